// Which plan an apply is about. It is always chosen from the records, never by looking for the
// newest artifact: anyone who can run a workflow can upload one of those.
import {
  asksToApply,
  type Command,
  listApprovedIds,
  matchesAnyId,
  type NamedStack,
} from '../events/commands.ts';
import type { Pull } from '../events/pull.ts';
import type { Attempt, Planned, Recorded } from '../ledger/events.ts';
import { latestAttempt, stackHistory } from '../ledger/state.ts';

/** What the job's inputs say about the plan that it wants. */
export interface PlanQuery {
  stack: string;
  /** A whole id or a short one. Without it, the stack's latest attempt is meant. */
  planId: string | undefined;
}

export function selectAttempt(
  records: Recorded[],
  { stack, planId }: PlanQuery,
): Recorded<Attempt> | undefined {
  if (planId === undefined) return latestAttempt(stackHistory(records, stack));
  return plansWithIds(records, [planId]).at(-1);
}

function plansWithIds(records: Recorded[], ids: string[]): Recorded<Planned>[] {
  return records
    .filter((record) => record.kind === 'planned')
    .filter((plan) => matchesAnyId(plan.planId, ids));
}

/** What a comment asks of one stack's apply job. */
export type CommentRequest =
  { kind: 'apply' } | { kind: 'apply-approved'; ids: string[] } | { kind: 'nothing' };

export function interpretComment(
  commands: Command[],
  stack: NamedStack,
  pull: { isOpen: boolean; isCheckedOut: boolean },
): CommentRequest {
  const applies = commands.filter((command) => command.name === 'apply');
  if (applies.some((command) => asksToApply(command, stack))) return { kind: 'apply' };
  // After the merge, `/approve` also applies. Before it, that holds only in a workflow that checks
  // out the pull request for the purpose, and only if the comment asks to apply no other stack.
  if (pull.isOpen && (applies.length > 0 || !pull.isCheckedOut)) return { kind: 'nothing' };
  return { kind: 'apply-approved', ids: listApprovedIds(commands) };
}

export type ApprovedSelection =
  | { kind: 'selected'; attempt: Recorded<Attempt> | undefined }
  /** The ids are those of other stacks' plans. */
  | { kind: 'other-stacks' }
  /** The ids are of no plan of this commit, although the stack has one. */
  | { kind: 'unknown-ids'; currentPlanId: string };

/** The stack's plan among those that an `/approve` names. */
export function selectApprovedPlan(
  records: Recorded[],
  ids: string[],
  query: PlanQuery,
): ApprovedSelection {
  const named = plansWithIds(records, ids);
  const own = named.findLast((plan) => plan.stack === query.stack);
  if (own) return { kind: 'selected', attempt: own };
  if (named.length > 0) return { kind: 'other-stacks' };
  const current = selectAttempt(records, query);
  if (current?.kind === 'planned') return { kind: 'unknown-ids', currentPlanId: current.planId };
  return { kind: 'selected', attempt: current };
}

/** The pull request that a push merged, or else the open one whose head it is. */
export function selectPushedPull(
  candidates: Pull[],
  branch: string,
  commit: string,
): Pull | undefined {
  const wasMerged = (pull: Pull): boolean => pull.state === 'merged' && pull.base === branch;
  const wasUpdated = (pull: Pull): boolean =>
    pull.state === 'open' && pull.head === commit && pull.headBranch === branch && !pull.fork;
  return candidates.find(wasMerged) ?? candidates.find(wasUpdated);
}

/**
 * One push can land several pull requests. Apply goes through them, newest first, and stops at the
 * first for which this is true. Without a plan, that one then ends in a refusal, not in silence.
 */
export function concernsStack(change: {
  attempt: Attempt | undefined;
  overlookedDirectory: string | undefined;
  touchesStack: boolean;
}): boolean {
  const { attempt, overlookedDirectory, touchesStack } = change;
  return (
    attempt?.kind === 'planned' || (!attempt && overlookedDirectory !== undefined) || touchesStack
  );
}
