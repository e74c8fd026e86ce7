// What a stack's records on a pull request say of that pull request's own work on the stack.
import {
  isAttempt,
  isDeferred,
  type Attempt,
  type Planned,
  type Recorded,
} from '../lifecycle/events.ts';
import { findLastSettling, planState, stackHistory } from '../lifecycle/state.ts';
import { allowsDestroy, approves } from '../trigger/commands.ts';
import type { ApprovalEvent, People } from './approval.ts';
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

/** Among a pull request's records, those of other stacks than this one. Oldest first. */
export function listOutputChanges(records: Recorded[], stack: string): OutputChange[] {
  const plans = records.filter((record) => record.kind === 'planned');
  return records.flatMap((applied) => {
    const hasRun = applied.kind === 'applied' || applied.kind === 'incomplete';
    if (!hasRun || applied.stack === stack) return [];
    const plan = plans.find(({ planId }) => planId === applied.planId);
    return plan && plan.changedOutputs?.length !== 0 ? [{ plan, applied }] : [];
  });
}

/** Who is behind the output changes that a plan may follow from. */
interface OutputCauses {
  /** Those who asked for such an apply of their own accord. */
  askers: string[];
  /** Whether one was the pull request's own work. */
  hasOwnWork: boolean;
}

/** The records do not say which outputs a stack reads, so any that changed since it was last settled counts. */
export function findOutputCauses(
  records: Recorded[],
  plan: Recorded<Planned>,
  mergedAt: number,
): OutputCauses {
  const before = ({ id }: Recorded): Recorded[] => records.filter((record) => record.id < id);
  const since = findLastSettling(stackHistory(before(plan), plan.stack))?.id ?? 0;
  const causes: OutputCauses = { askers: [], hasOwnWork: false };
  for (const { applied, plan: upstream } of listOutputChanges(before(plan), plan.stack)) {
    if (applied.id < since) continue;
    const { request, stack } = upstream;
    const isOwnWork = !request || isUnfinished(before(upstream), stack, mergedAt);
    causes.hasOwnWork ||= isOwnWork;
    if (request && (request.isCustom || !isOwnWork)) causes.askers.push(...request.by);
  }
  return causes;
}

/** Whether a merged pull request has planned the stack by itself, and no apply or empty plan of it has ended that. */
export function isUnfinished(records: Recorded[], stack: string, mergedAt: number): boolean {
  const history = stackHistory(records, stack);
  const attempts = history.filter(isAttempt);
  if (attempts.some((it) => it.at >= mergedAt && repeatsFinishedWork(records, it))) return false;
  const settled = findLastSettling(history)?.id ?? 0;
  // An empty plan can go stale before its merge, and then the pull request's work is still to do.
  const isReopened =
    history.some(({ kind, id }) => kind === 'stale' && id > settled) &&
    !history.some(({ kind }) => kind === 'applied');
  return attempts.some(({ request, id }) => !request && (id > settled || isReopened));
}

function repeatsFinishedWork(records: Recorded[], attempt: Recorded<Attempt>): boolean {
  if (attempt.kind === 'empty' || attempt.request) return false;
  const earlier = records.filter(({ id }) => id < attempt.id);
  const history = stackHistory(earlier, attempt.stack);
  const settling = findLastSettling(history);
  if (!settling || !stillHolds(history, settling)) return false;
  if (settling.kind === 'planned') return true;

  // A round may follow an empty plan with another. A re-run needs a cause, and a failed attempt may have been one.
  const mayBeRerun = attempt.kind === 'failed' || (attempt.job?.attempt ?? 1) > 1;
  const hasCause = listOutputChanges(earlier, attempt.stack).some(
    ({ applied }) => applied.id > settling.id,
  );
  return mayBeRerun && !hasCause;
}

/** Whether a plan was applied and has not been undone, or was empty and has not gone stale. */
function stillHolds(history: Recorded[], attempt: Recorded<Attempt>): boolean {
  const state = planState(history, attempt);
  return attempt.kind === 'empty'
    ? state.kind === 'waiting' && !state.lastStale
    : state.kind === 'applied';
}

/** Whether its last plan by itself, or a later whole one, needs no apply or had the approval for one to begin. */
export function hasPassedGate(history: Recorded[]): boolean {
  const whole = history.filter(isAttempt).filter(({ flags }) => flags.length === 0);
  const since = whole.findLast(({ request }) => !request)?.id ?? 0;
  return whole.some(
    (attempt) =>
      attempt.id >= since &&
      (stillHolds(history, attempt) || 'start' in planState(history, attempt)),
  );
}

/** Who still approves its last whole plan, or one with the same changes. A destroy of something protected must have been allowed. */
export function listPlanApprovers(
  history: Recorded[],
  { events, writers }: Omit<People, 'teams'>,
): string[] {
  const plans = history
    .filter((record) => record.kind === 'planned')
    .filter(({ flags }) => flags.length === 0);
  const alike = plans.filter(({ changesDigest }) => changesDigest === plans.at(-1)?.changesDigest);
  const isApproval = (event: ApprovalEvent, plan: Recorded<Planned>): boolean => {
    if (plan.destroysProtected && !allowsDestroy(event.body, plan.planId)) return false;
    if (event.kind === 'comment') return !event.edited && approves(event.body, plan.planId);
    return event.kind === 'approval' && event.commit === plan.commit && event.at > plan.at;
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
