// What a stack's records on a pull request say of that pull request's own work on the stack.
import { allowsDestroy, approves } from '../events/commands.ts';
import {
  type Attempt,
  getPlanId,
  isApply,
  isAttempt,
  isDeferred,
  type Planned,
  type Recorded,
} from '../ledger/events.ts';
import { readsChangeOf, type StackGraph } from '../ledger/graph.ts';
import type { ApprovalEvent } from '../ledger/snapshot.ts';
import { findLastSettling, stackHistory, stillHolds } from '../ledger/state.ts';
import type { People } from './approval.ts';
import { describeForReview, locateShownPlan } from './publication.ts';
import { couldBeAbout, findWhyNotAbout } from './reviews.ts';
import { listStandings } from './standing.ts';

/**
 * A pull request can change a plan without editing the stack: through a workflow's variables, or an
 * output that the stack reads. Then a plan with changes was made on it that nobody asked for.
 */
export function hasUnaskedChanges(history: Recorded[]): boolean {
  return history
    .filter(isAttempt)
    .some((it) => !it.request && (it.kind === 'planned' || isDeferred(it)));
}

/** An apply, whole or partial, that changed an output. Rounds then plan the stacks that read it again. */
interface OutputChange {
  plan: Recorded<Planned>;
  applied: Recorded;
}

/** A pull request's records, and which of its stacks reads which. */
export interface PullWork {
  records: Recorded[];
  graph: StackGraph;
}

/** Those that change an output which this stack reads, oldest first. */
export function listOutputChanges({ records, graph }: PullWork, stack: string): OutputChange[] {
  const plans = records.filter((record) => record.kind === 'planned');
  return records.filter(isApply).flatMap((applied) => {
    const plan = plans.find(({ planId }) => planId === applied.planId);
    return plan && readsChangeOf(graph, stack, plan) ? [{ plan, applied }] : [];
  });
}

function before({ records, graph }: PullWork, { id }: Recorded): PullWork {
  return { records: records.filter((record) => record.id < id), graph };
}

/** Who is behind the output changes that a plan may follow from. */
interface OutputCauses {
  /** Those who asked for such an apply of their own accord. */
  askers: string[];
  /** Whether one was the pull request's own work. */
  hasOwnWork: boolean;
}

/** Any that came since the stack was last settled counts. */
export function findOutputCauses(
  work: PullWork,
  plan: Recorded<Planned>,
  mergedAt: number,
): OutputCauses {
  const earlier = before(work, plan);
  const since = findLastSettling(stackHistory(earlier.records, plan.stack))?.seen ?? 0;
  const causes: OutputCauses = { askers: [], hasOwnWork: false };
  for (const { applied, plan: upstream } of listOutputChanges(earlier, plan.stack)) {
    if (applied.id <= since) continue;
    const { request, stack } = upstream;
    const isOwnWork = !request || isUnfinished(before(work, upstream), stack, mergedAt);
    causes.hasOwnWork ||= isOwnWork;
    if (request && (request.isCustom || !isOwnWork)) causes.askers.push(...request.by);
  }
  return causes;
}

/** Whether a merged pull request has planned the stack by itself, and no apply or empty plan of it has ended that. */
export function isUnfinished(work: PullWork, stack: string, mergedAt: number): boolean {
  const history = stackHistory(work.records, stack);
  const attempts = history.filter(isAttempt);
  if (attempts.some((it) => it.at >= mergedAt && repeatsFinishedWork(work, it))) return false;
  const settled = findLastSettling(history)?.id ?? 0;
  // An empty plan can go stale before its merge, and then the pull request's work is still to do.
  const isReopened =
    history.some(({ kind, id }) => kind === 'stale' && id > settled) &&
    !history.some(({ kind, commit }) => kind === 'applied' && commit === attempts[0]?.commit);
  return attempts.some(({ request, id }) => !request && (id > settled || isReopened));
}

function repeatsFinishedWork(work: PullWork, attempt: Recorded<Attempt>): boolean {
  if (attempt.kind === 'empty' || attempt.request) return false;
  const earlier = before(work, attempt);
  const history = stackHistory(earlier.records, attempt.stack);
  const settling = findLastSettling(history);
  if (!settling || !stillHolds(history, settling)) return false;
  if (settling.kind === 'planned') return true;

  // A round may follow an empty plan with another. A re-run needs a cause, and a failed attempt may have been one.
  const mayBeRerun = attempt.kind === 'failed' || attempt.runAttempt > 1;
  const hasCause = listOutputChanges(earlier, attempt.stack).some(
    ({ applied }) => applied.id > settling.seen,
  );
  return mayBeRerun && !hasCause;
}

/** Whether its last plan by itself, or a later whole one, needs no apply or has had one. A claim is not enough: a job claims some plans before it has checked them. */
export function hasPassedGate(history: Recorded[]): boolean {
  const whole = history.filter(isAttempt).filter(({ flags }) => flags.length === 0);
  const since = whole.findLast(({ request }) => !request)?.id ?? 0;
  return whole.some(
    (attempt) =>
      attempt.id >= since &&
      (stillHolds(history, attempt) ||
        history.filter(isApply).some(({ planId }) => planId === getPlanId(attempt))),
  );
}

/** Who still approves its last whole plan, or one with the same changes. A destroy of something protected must have been allowed. */
export function listPlanApprovers(
  records: Recorded[],
  stack: string,
  { events, writers }: Omit<People, 'teams'>,
): string[] {
  const history = stackHistory(records, stack);
  const plans = history
    .filter((record) => record.kind === 'planned')
    .filter(({ flags }) => flags.length === 0);
  const alike = plans.slice(
    plans.findLastIndex(({ changesDigest }) => changesDigest !== plans.at(-1)?.changesDigest) + 1,
  );
  const isApproval = (event: ApprovalEvent, plan: Recorded<Planned>): boolean => {
    if (plan.destroysProtected && !allowsDestroy(event.body, plan.planId)) return false;
    const shown = describeForReview(plan, locateShownPlan(plan, records), {
      pull: undefined,
      makers: [],
      ledger: records,
    });
    return (
      shown.publishedAt !== undefined &&
      couldBeAbout(event, shown) &&
      !findWhyNotAbout(event, shown)
    );
  };
  const standings = listStandings(
    events.filter(
      (event) =>
        writers.includes(event.login) &&
        (event.kind !== 'comment' || alike.some(({ planId }) => approves(event.body, planId))),
    ),
  );
  if (standings.some(({ objects }) => objects)) return [];
  return standings
    .filter(({ approvals }) =>
      approvals.some((event) => alike.some((plan) => isApproval(event, plan))),
    )
    .map(({ login }) => login);
}
