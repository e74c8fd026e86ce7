// What a planning job publishes. Planning takes minutes, so the pull request is read again first.
import type { CommentMode } from '../config/settings.ts';
import { checkPolicy } from '../gate/after-init.ts';
import type { MissingBaseChanges } from '../gate/base.ts';
import type { Refusal } from '../gate/refusal.ts';
import type { Message } from '../outcome.ts';
import type { PlanResult } from '../plan/result.ts';
import type { Target } from './target.ts';

/** What came of trying to plan a stack. */
export type Planning =
  | { kind: 'made'; result: PlanResult }
  | { kind: 'failed'; message: Message }
  /** Nothing was planned, because the checkout lacks changes of the base branch. */
  | { kind: 'behind-base'; missing: MissingBaseChanges };

export type Publication =
  /** The pull request has a newer commit, whose own run will publish. */
  | { kind: 'overtaken' }
  /** The job is red, and the record and the comment stay as they are. */
  | { kind: 'refuse'; refusal: Refusal }
  /** The job is red, and so are the record and the comment. That ends the stack's earlier plan. */
  | { kind: 'publish-refusal'; refusal: Refusal; result?: PlanResult }
  | { kind: 'publish-failure'; message: Message }
  | { kind: 'publish-empty'; result: PlanResult }
  | { kind: 'publish-plan'; result: PlanResult };

/** `target.commit` is what was planned, and `target.pull` the pull request as it is now. */
export function decidePublication(planning: Planning, { pull, commit }: Target): Publication {
  if (pull && pull.head !== commit) return { kind: 'overtaken' };
  if (pull?.state === 'closed') return { kind: 'refuse', refusal: { reason: 'pr-closed' } };

  switch (planning.kind) {
    case 'failed':
      return { kind: 'publish-failure', message: planning.message };
    case 'behind-base': {
      const refusal: Refusal = { reason: 'base-moved', missing: planning.missing };
      // After the merge this is an old run that someone re-ran. It must not end a good plan of the tip.
      return { kind: pull?.state === 'merged' ? 'refuse' : 'publish-refusal', refusal };
    }
    case 'made': {
      const { result } = planning;
      const refusal = result.policy && checkPolicy(result.policy);
      if (refusal) return { kind: 'publish-refusal', refusal, result };
      return { kind: result.hasChanges ? 'publish-plan' : 'publish-empty', result };
    }
  }
}

/** Whether a plan is shown in a comment of the stack's own. */
export function getsOwnComment(
  mode: CommentMode,
  plan: { isEmpty: boolean; hasComment: boolean },
): boolean {
  if (mode === 'changes') return !plan.isEmpty || plan.hasComment;
  return mode === 'always';
}
