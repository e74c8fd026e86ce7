// What can be done next for a pull request. Each run of the workflow is a round: `discover` asks this
// what the round's jobs are, and `summary` asks it whether to start another.
import { isAttempt, type Planned, type Recorded } from '../lifecycle/events.ts';
import { latestAttempt, planState, stackHistory } from '../lifecycle/state.ts';
import { limitsPlan } from '../trigger/replan-flags.ts';
import { listAllUpstreams, type StackGraph } from './graph.ts';
import type { Reach } from './reach.ts';
import type { Position, StackStatus } from './stack-status.ts';

/** What a run's event calls for. */
export type RoundCall =
  /** A plan of these stacks: those that a change touches, or that someone named. */
  | { kind: 'plan'; stacks: string[] }
  /** After the merge: all that can be done now, within `reach`. `isAsked` is false for a round that the last one started. */
  | { kind: 'advance'; isAsked: boolean; reach: Reach }
  | { kind: 'report' };

export interface Round {
  plan: string[];
  apply: string[];
}

export interface RoundFacts {
  graph: StackGraph;
  stackStatuses: StackStatus[];
  records: Recorded[];
  /** Whether a plan is known to lack its approval. */
  lacksApproval: (plan: Recorded<Planned>) => boolean;
}

export function decideRound(call: RoundCall, facts: RoundFacts): Round {
  if (call.kind !== 'advance') return { plan: call.kind === 'plan' ? call.stacks : [], apply: [] };
  const inTurn = facts.stackStatuses.filter(
    ({ stack, waitsFor }) => waitsFor.length === 0 && call.reach(stack),
  );
  const pick = (isDue: typeof mayPlan): string[] =>
    inTurn.filter((status) => isDue(status, call.isAsked, facts)).map(({ stack }) => stack);
  return { plan: pick(mayPlan), apply: pick(mayApply) };
}

export function needsPlan({ kind }: Position): boolean {
  return ['unplanned', 'provisional', 'limited', 'stale', 'failed', 'incomplete'].includes(kind);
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
  if (
    status.kind === 'incomplete' ||
    (status.setback && status.setback.messageArtifact === undefined)
  ) {
    return false;
  }

  // This is why rounds end: a stack gets one plan after the merge, and one more for each apply before it.
  const upstreams = listAllUpstreams(graph, status.stack);
  const lastUpstreamApply =
    records.findLast(({ kind, stack }) => kind === 'applied' && upstreams.has(stack))?.id ?? 0;
  return !stackHistory(records, status.stack)
    .filter(isAttempt)
    .some(
      ({ afterMerge, flags, id }) => afterMerge && !limitsPlan(flags) && id > lastUpstreamApply,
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
  const { plan, setback } = status;
  if (!isAsked && setback && setback.reason !== 'upstream-pending') return false;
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

/** Whether a run has moved some stack on. A round that has not must not start another. */
export function madeProgress(records: Recorded[], runUrl: string): boolean {
  const lastSummary = records.findLast(
    (record) => record.kind === 'summary' && record.runUrl === runUrl && record.startsRound,
  );
  return records.some(
    (record) =>
      record.runUrl === runUrl &&
      record.id > (lastSummary?.id ?? 0) &&
      ['planned', 'empty', 'applied', 'stale'].includes(record.kind),
  );
}
