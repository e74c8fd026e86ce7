import { code } from '../markdown.ts';
import { byReview, type ApprovalPolicy } from '../settings/approval.ts';

/** What decides which next step works. */
export interface Situation {
  pull: { number: number; state: 'open' | 'merged' | 'closed' } | undefined;
  /** The branch that the code lands on. */
  base: string | undefined;
  plan: { id: string | undefined; runUrl: string } | undefined;
  /** Whether this run made the plan after the merge, so that re-running it plans merged code. */
  plansMergedCode: boolean;
  /** Whether this is a push, repeated after a later run has planned the branch's tip. */
  laterPlan: boolean;
  policy: ApprovalPolicy;
}

export const RERUN = 're-run this job';

export function needsPull({ pull, policy }: Situation): boolean {
  return !pull && byReview(policy);
}

export function planTheTip({ pull, base }: Situation): string {
  const branch = base === undefined ? 'the branch' : code(base);
  return pull
    ? `Plan the tip of ${branch}: run the planning workflow by hand with \`pr-number\` ${pull.number}, and approve the new plan.`
    : `Plan the tip of ${branch}: run the planning workflow by hand or push to it, and approve the new plan.`;
}

export function updateBranch({ base }: Situation): string {
  return `Update this branch from ${code(base ?? 'its base')}. That push makes a new plan to approve.`;
}

/** The step that gets a new plan. */
export function replan(situation: Situation): string {
  const { pull, plan, plansMergedCode } = situation;
  if (pull?.state === 'closed') return 'Reopen the pull request, which plans it again.';
  if (pull?.state === 'merged' && !plansMergedCode) return planTheTip(situation);
  if (plan) {
    return `To get a new plan, re-run all jobs of [the planning run](${plan.runUrl}), and approve that plan.`;
  }
  return pull ? 'To get a new plan, push a commit to the pull request.' : planTheTip(situation);
}

/** `replan`, as the sentence after a first step. */
export function thenReplan(situation: Situation): string {
  return `Then ${lowerFirst(replan(situation)).replace(/^to get a new plan, /, '')}`;
}

/** The sentence after a step that edits the workflow or the code. A re-run would not see the edit. */
export function afterEdit(situation: Situation): string {
  if (situation.pull?.state !== 'merged') return 'Push that change, which plans again.';
  return `Merge that change, and ${lowerFirst(planTheTip(situation))}`;
}

export function lowerFirst(sentence: string): string {
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}
