// The next steps that several messages share. Which one works depends on the situation: a re-run,
// for one, repeats the old commit and the old workflow.
import { code } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import type { NextStepContext } from '../rounds/next-step-context.ts';

/** What a message says. Where `next` is left out, the step is to get a new plan. */
export type Words = Pick<Message, 'cause'> &
  Partial<Pick<Message, 'next' | 'detail' | 'planSpent'>>;

export const RERUN = 're-run this job';

/** For the next steps of a message that follows an apply. */
export function afterAnApply(situation: NextStepContext): NextStepContext {
  return { ...situation, mayHoldApplyResults: true };
}

const PUSH_ANY_COMMIT = 'push a commit to the pull request, even an empty one';

/** For a run whose plan is no longer needed. Only a pull request's own run can turn a required check green. */
export function turnCheckGreen({ pull }: NextStepContext): string {
  if (pull?.state !== 'open') return 'Nothing is left to apply.';
  return `Nothing is left to apply. If this check has to be green, ${PUSH_ANY_COMMIT}.`;
}

/** This and the next function return a clause, in lower case, for a sentence to be built around. */
export function planTheTip({ pull, base, replanCommand }: NextStepContext): string {
  if (replanCommand !== undefined) {
    return `comment ${code(replanCommand)}, and approve the new plan.`;
  }
  const branch = base === undefined ? 'the branch' : code(base);
  const how = pull ? `with \`pr-number\` ${pull.number}` : 'or push to it';
  return `plan the tip of ${branch}: run the planning workflow by hand ${how}, and approve the new plan.`;
}

export function updateBranch({ base }: NextStepContext): string {
  return `update this branch from ${code(base ?? 'its base')}. That push makes a new plan to approve.`;
}

function getNewPlan(situation: NextStepContext): string {
  const { pull, plan, plansMergedCode, mayHoldApplyResults } = situation;
  if (pull?.state === 'closed') return 'reopen the pull request, which plans it again.';
  const isPastRerun = pull?.state === 'merged' && !plansMergedCode;
  if (isPastRerun || situation.replanCommand !== undefined) return planTheTip(situation);
  if (mayHoldApplyResults) {
    return pull?.state === 'open'
      ? `${PUSH_ANY_COMMIT}, and approve the new plan.`
      : planTheTip(situation);
  }
  if (plan) return `re-run all jobs of [the planning run](${plan.runUrl}), and approve that plan.`;
  return pull ? 'push a commit to the pull request.' : planTheTip(situation);
}

/** The step that gets a new plan, as a sentence. */
export function replan(situation: NextStepContext): string {
  if (situation.pull?.state === 'closed') return capitalize(getNewPlan(situation));
  return `To get a new plan, ${getNewPlan(situation)}`;
}

/** The same, as the sentence that follows a first step. */
export function thenReplan(situation: NextStepContext): string {
  return `Then ${getNewPlan(situation)}`;
}

/** The sentence that follows a step which edits the workflow or the code. A re-run would not see the edit. */
export function stepAfterEdit(situation: NextStepContext): string {
  if (situation.pull?.state !== 'merged') return 'Push that change, which plans again.';
  return `Merge that change, and ${planTheTip(situation)}`;
}

/** The same, for a fix that may lie in the repository's settings instead. */
export function stepAfterFix(situation: NextStepContext): string {
  return `${stepAfterEdit(situation)} If no file had to change, ${getNewPlan(situation)}`;
}

export function capitalize(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1);
}
