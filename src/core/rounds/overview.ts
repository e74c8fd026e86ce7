// The stacks that are not as their branch says, and what moves each on.

import { unique } from '../collections.ts';
import { sha256, shortId } from '../digest.ts';
import { writeReplanCommand } from '../events/replan-flags.ts';
import type { StackGraph } from '../ledger/graph.ts';
import type { Work } from '../ledger/work.ts';
import { type Reason, RED_OUTCOMES } from '../outcome.ts';
import { type Branch, findUnmergedApply, listAwaited, type StackStanding } from './branch.ts';
import { isHeld, listUnmetFlags, type RoundFacts } from './round.ts';

export interface OverviewRow {
  stack: string;
  state: 'behind' | 'held' | 'failed' | 'drifted' | 'unmerged';
  /** In milliseconds. */
  since: number;
  /** The work that brought it about, or the number of a drift issue. */
  by: Work[] | number;
  reason?: Reason;
  step:
    | { kind: 'running' }
    | { kind: 'waits'; stacks: string[] }
    /** `on` is the pull request or issue to type it on. Without it, any will do. */
    | { kind: 'command'; command: string; on?: number }
    | { kind: 'merge'; pull: number };
}

export interface DriftIssue {
  number: number;
  stack: string;
  since: number;
}

export interface OverviewFacts {
  branch: Branch;
  graph: StackGraph;
  assessWork: (work: Work) => RoundFacts;
  /** The stacks that a round is at work on, or is being started for. */
  busy: Set<string>;
  drift: DriftIssue[];
}

export function listOverviewRows(facts: OverviewFacts): OverviewRow[] {
  const { branch, drift } = facts;
  const rows = [...branch.standings].flatMap(([stack, standing]): OverviewRow[] => {
    const { debts, isGone } = standing;
    const [first] = debts;
    if (isGone && !debts.some(({ kind }) => kind === 'retirement')) return [];
    const unmerged = findUnmergedApply(standing);
    const ofDebts = first
      ? [
          {
            stack,
            since: first.at,
            by: unique(debts.map(({ work }) => work)),
            ...describeProgress(stack, standing, facts),
          },
        ]
      : [];
    if (!unmerged?.work.pull) return ofDebts;
    const { number, state } = unmerged.work.pull;
    const step: OverviewRow['step'] =
      state === 'open'
        ? { kind: 'merge', pull: number }
        : { kind: 'command', command: writeReplanCommand([stack]) };
    return [
      ...ofDebts,
      { stack, state: 'unmerged', since: unmerged.start.at, by: [unmerged.work], step },
    ];
  });
  // A drift check also reports merged code that has not been applied, which has its row already.
  const listed = new Set(rows.map(({ stack }) => stack));
  const drifted = drift
    .filter(({ stack }) => !listed.has(stack))
    .map(({ number, stack, since }): OverviewRow => ({
      stack,
      state: 'drifted',
      since,
      by: number,
      step: { kind: 'command', command: writeReplanCommand([stack]) },
    }));
  return [...rows, ...drifted].sort((a, b) => a.since - b.since || (a.stack < b.stack ? -1 : 1));
}

function describeProgress(
  stack: string,
  { host }: StackStanding,
  { branch, graph, assessWork, busy }: OverviewFacts,
): Pick<OverviewRow, 'state' | 'reason' | 'step'> {
  const facts = host && assessWork(host);
  const status = facts?.stackStatuses.find((it) => it.stack === stack);
  const type = (command: string): OverviewRow['step'] => ({
    kind: 'command',
    command,
    on: status && host?.pull?.number,
  });
  const waitsFor = status?.waitsFor ?? listAwaited(branch, graph, stack);
  const isLost = status?.kind === 'applying' && status.isLost;
  const ownReason =
    status?.kind === 'failed' || status?.kind === 'partly-applied' ? status.reason : undefined;
  const reason = isLost ? 'interrupted' : (ownReason ?? status?.failure?.reason);
  const state = reason && RED_OUTCOMES[reason] === 'failed' ? 'failed' : 'behind';

  if (busy.has(stack) || (status?.kind === 'applying' && !isLost)) {
    return { state: 'behind', step: { kind: 'running' } };
  }
  if (waitsFor.length > 0) return { state, reason, step: { kind: 'waits', stacks: waitsFor } };
  if (!facts || !status) return { state, step: type(writeReplanCommand([stack])) };
  if (status.kind === 'unverified') return { state, reason, step: type(`/apply ${stack}`) };
  if (status.kind !== 'planned') {
    return {
      state,
      reason,
      step: type(writeReplanCommand([stack], listUnmetFlags(status, facts.records))),
    };
  }

  const id = shortId(status.plan.planId);
  const lacksApproval =
    reason === 'unapproved' ||
    reason === 'protected' ||
    (!reason && facts.lacksApproval(status.plan));
  const approve = `/approve ${id}${status.plan.destroysProtected ? ` allow-destroy ${id}` : ''}`;
  return {
    state: isHeld(status, facts) && !reason ? 'held' : state,
    reason,
    step: type(lacksApproval ? approve : `/apply ${stack}`),
  };
}

/** One short digest for each row that needs a person. A closed overview opens again for one that it has not had. */
export function digestRows(rows: OverviewRow[]): string[] {
  return rows
    .filter(({ step }) => step.kind === 'command')
    .map(({ stack, state, since }) => sha256(`${stack} ${state} ${since}`).slice(0, 6));
}
