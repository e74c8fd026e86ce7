// The words for what `verify-live` finds.
import type { RefusalFor } from '../gate/refusal.ts';
import { blocks } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import type { NextStepContext } from '../rounds/next-step-context.ts';
import { driftLine } from './drift.ts';
import { replan, RERUN, thenReplan, type Words } from './next-steps.ts';

const MAX_LINES = 10;

export function explainLiveDrift(
  { drift }: RefusalFor<'live-drift'>,
  situation: NextStepContext,
): Words {
  const lines = drift.slice(0, MAX_LINES).map(driftLine);
  if (drift.length > lines.length) lines.push(`- And ${drift.length - lines.length} more.`);
  if (drift.every(({ alters }) => alters)) {
    return {
      cause: 'This plan’s changes rest on data that has changed since it was made.',
      next: replan(situation),
      detail: blocks(
        lines.join('\n'),
        'If that data changes by itself every few minutes, add the attribute that takes it to `ignore_changes`, or set `verify-live: false`.',
      ),
    };
  }
  return {
    cause: 'Resources that this plan touches have changed outside Terraform since it was made.',
    next: `If those changes must stay, put them in the code, or in \`ignore_changes\` if something else manages them. ${thenReplan(situation)}`,
    detail: lines.join('\n'),
  };
}

/** `failure` is that of the fresh plan, with the tool's errors. */
export function explainFailedLiveCheck(failure: Message): Message {
  return {
    ...failure,
    cause:
      '`verify-live` could not make the plan with which it looks for changes outside Terraform, so nothing was applied.',
    next: `Fix the error below, and ${RERUN}. If only the plan job has what it takes to plan this stack, give this job the same, or set \`verify-live: false\`.`,
  };
}
