// The way an apply ended, in words: for the step, for the comment and for the job summary.
import { shortId } from '../digest.ts';
import type { PolicyRun } from '../envelope/plan-result.ts';
import { pageText } from '../ledger/comment.ts';
import { getPlanId, isApply } from '../ledger/events.ts';
import { code, codeList, fence } from '../markdown.ts';
import { green, type Message, type Outputs, red, type Result } from '../outcome.ts';
import type { ApplyResult, PlanRef } from '../rounds/apply-result.ts';
import type { ApplyContext } from '../rounds/consequences.ts';
import type { NextStepContext } from '../rounds/next-step-context.ts';
import type { Receipt } from '../rounds/receipt.ts';
import { APPLY_AFTER_FIX } from '../stacks/settings/problems.ts';
import { explainIncomplete } from './incomplete-apply.ts';
import { afterAnApply, stepAfterEdit, stepAfterFix } from './next-steps.ts';
import { explainRefusal } from './refusals.ts';
import { stackHeading } from './review.ts';
import { appliedStatus, redStatus } from './status.ts';

interface Delivery {
  runUrl: string;
  /** The workflow that has been asked for a new plan, if one has. */
  dispatched?: string;
  receipt: Receipt | undefined;
}

/** Returns the step's result, and the status that the plan's comment would show. */
export function describeApply(
  ref: PlanRef,
  ending: ApplyResult,
  context: ApplyContext,
  { runUrl, dispatched, receipt }: Delivery,
): { result: Result; status: string | undefined } {
  const { frozenCredentials = [], counts } = ref.sealed ?? {};
  const planId = getPlanId(ref.attempt);
  const situation = mayHoldApplyResults(ending, context)
    ? afterAnApply(context.situation)
    : context.situation;
  let result = toResult(ending, { ...context, situation });
  if (result.kind === 'red' && result.message.credentialRefused && frozenCredentials.length > 0) {
    result = red(explainFrozenCredentials(result.message, frozenCredentials, situation));
  }
  if (result.kind === 'red' && dispatched !== undefined) {
    const next = `${code(dispatched)} has been asked for a new plan. Review and approve it when it appears.`;
    result = red({ ...result.message, next });
  }

  let status: string | undefined;
  if (result.kind === 'red') status = redStatus(result.message, planId, runUrl);
  if (ending.kind === 'applied') status = appliedStatus(ending, runUrl);
  const outputs: Outputs = {
    planId,
    hasChanges: planId !== undefined,
    counts,
    receipt: receipt && JSON.stringify(receipt),
    rootOutputs: ending.kind === 'applied' ? ending.rootOutputs : undefined,
  };
  return {
    result: { ...result, outputs, jobSummary: status && renderJobSummary(ref, status) },
    status,
  };
}

/** Whether the run that made the plan may have a receipt or a copy of a state among its artifacts. */
function mayHoldApplyResults(ending: ApplyResult, { attempt, history }: ApplyContext): boolean {
  if (ending.kind === 'rejected' && ending.backup) return true;
  if (ending.kind === 'refused' && ending.refusal.reason === 'already-started') return true;
  // A plan for a summary comment shares its run with other stacks, whose applies this job does not see.
  if (attempt?.shownIn === 'summary') return true;
  return history.filter(isApply).some(({ runUrl }) => runUrl === attempt?.runUrl);
}

function toResult(ending: ApplyResult, context: ApplyContext): Result {
  switch (ending.kind) {
    case 'applied':
      return green('applied', `Plan ${code(shortId(ending.planId))} was applied.`);
    case 'already-applied':
      return green('already-applied', 'This plan has been applied already.');
    case 'verified':
      return green('applied', 'This plan had been applied, and `after-apply` has now passed.');
    case 'held':
      return green(
        'skipped',
        'The stack has `apply: on-command`, so its plan is held until a comment says `/apply` and its name.',
      );
    case 'overtaken':
      return green(
        'skipped',
        `${explainRefusal(ending.refusal, context.situation).cause} A later round goes on with it.`,
      );
    case 'no-changes':
      return green('no-changes', 'The plan is empty, so there is nothing to apply.');
    case 'refused':
    case 'rejected':
      return red(explainRefusal(ending.refusal, context.situation));

    case 'failed':
      return red(withStepAfterFix(ending.message, context));
    case 'untouched':
      return red(ending.message);
    case 'partly-applied':
      return red({ ...explainIncomplete(ending, context.situation), planSpent: true });
  }
}

/** A credential in `backend-config` is saved in the plan file and wins over this job's own, so no re-run can help. */
function explainFrozenCredentials(
  message: Message,
  names: string[],
  situation: NextStepContext,
): Message {
  return {
    ...message,
    cause: `The backend did not accept its credentials, and nothing was changed. ${codeList(names)} came from \`backend-config\`, so the plan file holds the plan job’s value, which may have expired since.`,
    next: `A new plan is needed. Take it out of \`backend-config\`, and pass it to both jobs in the backend’s environment variable instead. ${stepAfterEdit(situation)}`,
    planSpent: true,
  };
}

/** Adds what has to follow the fix that a failure asks for. */
function withStepAfterFix(
  message: Message,
  { trigger, situation, askedById }: ApplyContext,
): Message {
  if (message.planSpent) return { ...message, next: `${message.next} ${stepAfterFix(situation)}` };
  // When a merge started this apply and the fault may lie in the workflow, fixing that starts no new apply.
  const startedByMerge = trigger === 'push' && situation.pull?.state === 'merged' && !askedById;
  const mayBeWorkflow = message.reason === 'bad-input' || message.reason === 'init';
  return startedByMerge && mayBeWorkflow
    ? { ...message, next: `${message.next} ${APPLY_AFTER_FIX}` }
    : message;
}

/** The review is repeated from the comment, if that shows this plan. */
function renderJobSummary({ stack, attempt, comment }: PlanRef, status: string): string {
  if (comment && comment.marker.plan === getPlanId(attempt)) {
    return pageText({ ...comment, status });
  }
  return pageText({ heading: stackHeading(stack, 'apply'), status, review: '' });
}

export function explainFailedVerification(
  { exitCode, output }: PolicyRun,
  stack: string,
  { replanCommand }: NextStepContext,
): Message {
  const again =
    replanCommand === undefined ? 're-run this job' : `comment ${code(`/apply ${stack}`)}`;
  return {
    reason: 'after-apply',
    cause: `The plan was applied, and then \`after-apply\` failed with exit code ${exitCode ?? 'none'}. The stacks that come after this one wait.`,
    next: `To run it again, ${again}. If the code or the check is at fault, mend that in a pull request.`,
    detail: output && fence(output, 'text', 6000),
  };
}
