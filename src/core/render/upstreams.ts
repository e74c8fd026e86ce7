// Why a stack may not be applied, where another stack is the cause.
import type { RefusalFor } from '../gate/refusal.ts';
import { code, codeList } from '../markdown.ts';
import type { Deferral } from '../rounds/deferral.ts';
import type { NextStepContext } from '../rounds/next-step-context.ts';
import { thenReplan, type Words } from './next-steps.ts';

export function upstreamPending(
  { upstream, why, hasPlan, leftBy }: RefusalFor<'upstream-pending'>,
  situation: NextStepContext,
): Words {
  const name = code(upstream);
  if (leftBy) {
    return {
      cause: `This stack ${why === 'after' ? 'comes after' : 'reads outputs of'} ${name}, which is behind its branch: the work of ${leftBy.slice(0, 3).join(', ')} is not fully applied there.`,
      next: `Plan and apply ${name} first, on a pull request that has merged. ${why === 'after' ? 'Then re-run this job.' : thenReplan(situation)}`,
    };
  }
  const first = hasPlan
    ? `Apply ${name} first.`
    : `${name} has no plan that can be applied, so plan and apply it first.`;
  if (why === 'after') {
    return {
      cause: `This stack comes after ${name}, which is part of this pull request and has not been applied.`,
      next: `${first} Then re-run this job.`,
    };
  }
  return {
    cause: `This plan read outputs of ${name}, which this pull request ${hasPlan ? 'changes' : 'may change'} and has not applied.`,
    next: `${first} ${thenReplan(situation)}`,
  };
}

export function upstreamChanged(
  refusal: RefusalFor<'upstream-changed'>,
  situation: NextStepContext,
): Words {
  const upstream = code(refusal.upstream);
  if (refusal.why === 'outputs') {
    return {
      cause: `The plan read ${codeList(refusal.outputs) || 'an output'} from ${upstream}, and an apply has changed that since.`,
    };
  }
  return {
    cause: `The plan was made with mock outputs for ${upstream}.`,
    next: `Apply that stack, so that it has every output which this one reads. If the dependency is switched off or has \`skip_outputs\`, stop reading its mocks instead. ${thenReplan(situation)}`,
  };
}

export function explainDeferral(
  { upstream, outputs }: Deferral,
  situation: NextStepContext,
): string {
  const cause =
    outputs.length > 0
      ? `This stack reads ${codeList(outputs)}, which ${code(upstream)} declares in this pull request and does not have yet.`
      : `A data source of this stack could not be read. It comes after ${code(upstream)}, which has changes to apply that may be what it looks for.`;
  const next =
    situation.replanCommand === undefined
      ? `Apply that stack. ${thenReplan(situation)}`
      : 'It is planned once that stack has been applied.';
  return `**Deferred.** ${cause} ${next}`;
}
