// The story of a round.
//
// Each run of the team workflow is one round for a pull request. Its four kinds of job do this:
//
//   1. `discover` (commands/discover.ts) turns the event into a request (request.ts), reads the pull
//      request's ledger, and works out where each stack stands (stack-status.ts). `decideRound` below
//      then chooses the jobs. They are added to the ledger as a `round` event, and all that the plan jobs
//      need to know of GitHub is left for them in an artifact.
//   2. `plan` (commands/plan.ts) asks GitHub nothing. It leaves an envelope for each plan, and one
//      report with its events and its reviews.
//   3. `apply` (commands/apply.ts) trusts neither of those jobs. It reads GitHub for itself, passes the
//      checks (gate/checks.ts), claims its plans in the ledger, applies them, and adds what came of it.
//   4. `summary` (commands/summary.ts) adds the run's reports to the ledger, with those of any earlier
//      run whose summary died (results.ts). It then renders the comment and the statuses from the ledger
//      (commands/publish.ts). If more can be done without a person, it starts the next round.
//
// Before the merge a round only plans. After it, a stack is planned or applied once all that come
// before it are settled, so a rollout takes one round for each step of its order.
import { limitsPlan } from '../events/replan-flags.ts';
import {
  isAttempt,
  type Planned,
  type Reach,
  type Recorded,
  type Round,
} from '../ledger/events.ts';
import { listAllUpstreams, type StackGraph } from '../ledger/graph.ts';
import { latestAttempt, listOpenRounds, planState, stackHistory } from '../ledger/state.ts';
import { findReach, isWithin, listNamedStacks, type ReachFacts } from './reach.ts';
import type { RoundRequest } from './request.ts';
import type { Position, StackStatus } from './stack-status.ts';

export type RoundJobs = Pick<Round, 'plan' | 'apply'>;

export interface RoundFacts {
  graph: StackGraph;
  stackStatuses: StackStatus[];
  records: Recorded[];
  /** Whether a plan is known to lack its approval. */
  lacksApproval: (plan: Recorded<Planned>) => boolean;
}

/** What `discover` gives its run to do. Throws for a name that is no stack's. */
export function decideRound(
  request: RoundRequest,
  attempt: number,
  facts: RoundFacts & ReachFacts,
): Round {
  const { action, commands, stack, continues } = request;
  const touched = facts.discovery.affected.map(({ name }) => name);
  const reach = continues ? continues.reach : findReach(request, facts);
  // Whoever re-runs a round asks for it.
  const isAsked = !continues || attempt > 1;
  const round = { kind: 'round' as const, touched, reach, isAsked };
  if (action === 'advance') return { ...round, ...findDueJobs(reach, isAsked, facts) };

  const replans = commands.filter(({ name }) => name === 'replan');
  return {
    ...round,
    plan: listNamedStacks({ commands: replans, stack }, facts.discovery),
    apply: [],
  };
}

/** After the merge: all that can be done now. Unless a person asks, a stack is left to a round that is already at work on it. */
export function findDueJobs(reach: Reach, isAsked: boolean, facts: RoundFacts): RoundJobs {
  const others = isAsked ? [] : listOpenRounds(facts.records);
  const taken = new Set(others.flatMap(({ plan, apply }) => [...plan, ...apply]));
  const inTurn = facts.stackStatuses.filter(
    ({ stack, waitsFor }) => waitsFor.length === 0 && isWithin(reach, stack) && !taken.has(stack),
  );
  const pick = (isDue: typeof mayPlan): string[] =>
    inTurn.filter((status) => isDue(status, isAsked, facts)).map(({ stack }) => stack);
  return { plan: pick(mayPlan), apply: pick(mayApply) };
}

export function needsPlan({ kind }: Position): boolean {
  return ['unplanned', 'provisional', 'limited', 'stale', 'failed', 'partly-applied'].includes(
    kind,
  );
}

/** Once the stack's turn has come. */
export function mayPlan(
  status: StackStatus,
  isAsked: boolean,
  { graph, records }: RoundFacts,
): boolean {
  if (!needsPlan(status) || listUnmetFlags(status, records).length > 0) return false;
  if (isAsked) return true;
  if (status.kind === 'failed' && status.attempt?.afterMerge) return false;
  if (status.kind === 'partly-applied' || status.failure?.isSilent) return false;

  // This is why rounds end: a stack gets one plan after the merge, and one more for each apply before it.
  const upstreams = listAllUpstreams(graph, status.stack);
  const lastUpstreamApply =
    records.findLast(({ kind, stack }) => kind === 'applied' && upstreams.has(stack))?.id ?? 0;
  return !stackHistory(records, status.stack)
    .filter(isAttempt)
    .some(
      ({ afterMerge, flags, seen }) =>
        afterMerge && !limitsPlan(flags) && seen >= lastUpstreamApply,
    );
}

/**
 * The flags that a comment asked for, if their plan has not been carried out. A round would plan without
 * them, and might then call the stack settled although, say, nothing was destroyed.
 */
export function listUnmetFlags({ attempt, kind }: StackStatus, records: Recorded[]): string[] {
  if (!attempt || kind === 'limited') return [];
  return planState(stackHistory(records, attempt.stack), attempt).kind === 'applied'
    ? []
    : attempt.flags;
}

function mayApply(status: StackStatus, isAsked: boolean, facts: RoundFacts): boolean {
  if (status.kind !== 'planned') return false;
  const { plan, failure } = status;
  if (!isAsked && failure && failure.reason !== 'upstream-pending') return false;
  // A plan that was merged without its approval is listed all the same, so that its refusal is red.
  return !facts.lacksApproval(plan) || wasOfferedBeforeMerge(status, facts);
}

/** If an upstream that it reads was planned after the merge, its own plan was provisional until then. */
function wasOfferedBeforeMerge(
  { stack, attempt }: StackStatus,
  { graph, records }: RoundFacts,
): boolean {
  const read = (graph.get(stack)?.upstreams ?? []).filter(({ reads }) => reads.length > 0);
  const attempts = [attempt, ...read.map(({ name }) => latestAttempt(stackHistory(records, name)))];
  return !attempts.some((it) => it?.afterMerge);
}

/**
 * Whether these runs have moved some stack on since a round last followed from them. A round that has
 * not must not start another.
 */
export function madeProgress(records: Recorded[], runUrls: string[]): boolean {
  const lastFollower =
    records.findLast((record) => record.kind === 'round' && !record.isAsked)?.id ?? 0;
  const own = records.filter(({ runUrl }) => runUrls.includes(runUrl));
  const since = own.findLast(({ kind, id }) => kind === 'next-round' && id < lastFollower)?.id ?? 0;
  return own.some(
    ({ kind, id }) => id > since && ['planned', 'empty', 'applied', 'stale'].includes(kind),
  );
}
