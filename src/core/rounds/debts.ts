// A stack is behind while its branch has something for it that no whole apply or empty plan has covered.
// Each such thing is a debt, of the piece of work that brought it.

import { limitsPlan } from '../events/replan-flags.ts';
import type { Finished, Recorded } from '../ledger/events.ts';
import { listReadLinks, readsAnyOf, type StackGraph } from '../ledger/graph.ts';
import { isUnverified } from '../ledger/state.ts';
import type { Work } from '../ledger/work.ts';
import { isDestroy, listChangedOutputs, type Settlement, type StackApply } from './applies.ts';

export type Debt = {
  work: Work;
  /** Since when, in milliseconds. */
  at: number;
} &
  /** The work changed the stack's code or settings, or retired it. */
  (
    | { kind: 'code' | 'retirement' }
    /** An apply of the stack is running, or left something undone. */
    | { kind: 'apply'; record: Recorded }
    /** Its `after-apply` has not passed. */
    | { kind: 'verification'; record: Recorded }
    /** An apply of an upstream changed an output that the stack reads. */
    | { kind: 'output'; record: Recorded; upstream: string }
  );

export interface DebtFacts {
  stack: string;
  /** The works whose landing touched the stack, and those that retired it. */
  touchedBy: Work[];
  retiredBy: Work[];
  graph: StackGraph;
  getApplies: (stack: string) => StackApply[];
}

/** Oldest first, paid or not. Only work that has landed and is not finished has any. */
export function listDebts({ stack, touchedBy, retiredBy, graph, getApplies }: DebtFacts): Debt[] {
  const ofLanding =
    (kind: 'code' | 'retirement') =>
    (work: Work): Debt => ({ kind, work, at: work.landing?.at ?? 0 });

  const ofApplies = getApplies(stack).flatMap(({ work, plan, start, end }): Debt[] => {
    if (end?.kind !== 'applied' || limitsPlan(plan?.flags ?? [])) {
      // A running apply has no end yet, so nothing can follow it.
      return [
        {
          kind: 'apply',
          work,
          at: start.at,
          record: end ?? { ...start, id: Infinity, at: Infinity },
        },
      ];
    }
    return isUnverified(work.ledger, end)
      ? [{ kind: 'verification', work, at: end.at, record: end }]
      : [];
  });

  // A stack that has been destroyed has no outputs to plan its readers with.
  const ofOutputs = listReadLinks(graph, stack).flatMap((link) =>
    getApplies(link.name).flatMap((apply): Debt[] => {
      const { work, plan, end } = apply;
      const changesInput =
        end && !(plan && isDestroy(plan)) && readsAnyOf(link, listChangedOutputs(apply));
      return changesInput
        ? [{ kind: 'output', work, at: end.at, record: end, upstream: link.name }]
        : [];
    }),
  );

  return [
    ...touchedBy.map(ofLanding('code')),
    ...retiredBy.map(ofLanding('retirement')),
    ...ofApplies,
    ...ofOutputs,
  ]
    .filter(({ work }) => work.landing !== undefined && !work.isFinished)
    .sort((a, b) => a.at - b.at);
}

/** `isVerified` says that the stack has `after-apply`, which an empty plan does not run. */
export function pays(
  { work, plan, holdsUntil, holdsOwnChange, follows }: Settlement,
  debt: Debt,
  isVerified: boolean,
): boolean {
  if ((plan.retiresFrom !== undefined) !== (debt.kind === 'retirement')) return false;
  switch (debt.kind) {
    case 'retirement':
      return true;
    case 'code':
      return work === debt.work ? holdsOwnChange : holdsUntil > debt.at;
    case 'verification':
      return follows(debt.record) && (plan.kind === 'planned' || !isVerified);
    default:
      return follows(debt.record);
  }
}

/** The ledger's own note that a debt has been paid. What paid it may be in a ledger that is no longer read. */
export function findNoteOfPayment(debt: Debt, history: Recorded[]): Recorded<Finished> | undefined {
  const id = 'record' in debt ? debt.record.id : 0;
  return history.filter((record) => record.kind === 'finished').find(({ upTo }) => upTo >= id);
}
