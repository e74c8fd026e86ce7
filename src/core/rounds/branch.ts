// Where each stack stands on a branch. Before its merge a pull request is a proposal. After it, the
// branch is what is wanted, and the truth belongs to the stack, whichever pull requests brought its work.
// Rounds, the gate, `planseal-ready`, the comments and the overview all read this.

import { groupBy, memoized, reachable, unique } from '../collections.ts';
import { limitsPlan } from '../events/replan-flags.ts';
import {
  type Empty,
  NO_STACK,
  type Planned,
  type Recorded,
  type Retirement,
} from '../ledger/events.ts';
import { listReadLinks, readsAnyOf, type StackGraph, type UpstreamLink } from '../ledger/graph.ts';
import { findJobFailure, findWaitingPlan, knows, stackHistory } from '../ledger/state.ts';
import type { Work } from '../ledger/work.ts';
import type { Reason } from '../outcome.ts';
import {
  type FitsBranch,
  isDestroy,
  listChangedOutputs,
  listSettlements,
  listStackApplies,
  type Settlement,
  type StackApply,
} from './applies.ts';
import { type Debt, findNoteOfPayment, listDebts, pays } from './debts.ts';
import type { Lag } from './lag.ts';

export interface BranchFacts {
  works: Work[];
  graph: StackGraph;
  fits: FitsBranch;
  /** Why a plan that its own ledger calls good no longer fits, as far as the caller can tell. */
  findStaleReason: (attempt: Recorded<Planned | Empty>, work: Work) => Reason | undefined;
  /** `gone` is a name that is no stack's any more, and `elsewhere` a stack that merges into another branch apply. */
  findPlace: (stack: string) => 'here' | 'gone' | 'elsewhere';
  lag: Pick<Lag, 'mayLack' | 'cannotRead' | 'isCurrent'>;
  hasAfterApply: (stack: string) => boolean;
}

export interface StackStanding {
  /** What it is behind by, oldest first. */
  debts: Debt[];
  /** The debts that have been paid, with no note of that in their ledger yet. `by` is undefined for a stack that is simply gone. */
  paid: { debt: Debt; by: Work | undefined }[];
  applies: StackApply[];
  settlements: Settlement[];
  isGone: boolean;
  /** For a stack that is gone: the work that renamed it or took it away, if that is known. */
  remover?: Work;
  /** A plan of merged work that can be applied now, and would settle it. */
  offer: Recorded<Planned> | undefined;
  /** Where its work goes on: with the apply that is running, the plan that is on offer, or else the newest work that waits for it. */
  host: Work | undefined;
}

export interface Branch {
  works: Work[];
  /** Only the stacks that some of those works bear on. */
  standings: Map<string, StackStanding>;
}

export function assessBranch(facts: BranchFacts): Branch {
  const { works, graph, fits, findPlace, hasAfterApply } = facts;
  const byStack = groupBy(
    works.flatMap((work) =>
      [...groupBy(work.ledger, ({ stack }) => stack)].map(([stack, history]) => ({
        stack,
        work,
        history,
      })),
    ),
    ({ stack }) => stack,
  );
  const getApplies = memoized((stack) => listStackApplies(byStack.get(stack) ?? []));
  const indexBy = (list: (work: Work) => string[]): ((stack: string) => Work[]) => {
    const groups = groupBy(
      works.flatMap((work) => list(work).map((stack) => ({ stack, work }))),
      ({ stack }) => stack,
    );
    return (stack) => groups.get(stack)?.map(({ work }) => work) ?? [];
  };
  const touching = indexBy(({ landing }) => landing?.touched ?? []);
  const retiring = indexBy(({ landing }) => landing?.retired?.map(({ name }) => name) ?? []);
  const named = works.flatMap(({ landing }) => [
    ...(landing?.touched ?? []),
    ...(landing?.removed ?? []),
  ]);
  const readers = [...graph.keys()].filter((stack) =>
    listReadLinks(graph, stack).some(({ name }) => getApplies(name).length > 0),
  );

  const standings = new Map<string, StackStanding>();
  for (const stack of unique([...byStack.keys(), ...named, ...readers]).filter(
    (name) => name !== NO_STACK,
  )) {
    const all = byStack.get(stack) ?? [];
    const place = findPlace(stack);
    const isGone = place === 'gone';
    const applies = getApplies(stack);
    const settlements = listSettlements(all, applies, fits);
    const retiredBy = isGone && !hasMovedState(stack, facts) ? retiring(stack) : [];
    const owed =
      place === 'elsewhere'
        ? []
        : listDebts({ stack, touchedBy: touching(stack), retiredBy, graph, getApplies });
    const judged = owed
      .filter(
        (debt) =>
          !findNoteOfPayment(debt, all.find(({ work }) => work === debt.work)?.history ?? []),
      )
      .map((debt) => ({
        debt,
        by: settlements.find((it) => pays(it, debt, hasAfterApply(stack)))?.work,
      }));
    const debts = judged.filter(({ by }) => !by).map(({ debt }) => debt);

    const offers = all.flatMap(({ work }) => {
      const plan = findOffer(stack, work, facts, getApplies);
      return plan && (plan.retiresFrom !== undefined) === isGone ? [{ work, plan }] : [];
    });
    const offer = offers.sort((a, b) => a.plan.id - b.plan.id).at(-1);
    const running = applies.findLast(({ end, work }) => !end && work.landing);
    const host = running?.work ?? offer?.work ?? findNewest(debts.map(({ work }) => work));
    standings.set(stack, {
      debts,
      paid: judged.filter(({ by }) => by),
      applies,
      settlements,
      isGone,
      offer: offer?.plan,
      host,
    });
  }

  handOverGoneStacks(standings, facts);
  findHostsForPushes(standings, graph);
  return { works, standings };
}

/** A push has no conversation, so it cannot host a plan. */
function findNewest(works: Work[]): Work | undefined {
  const order = ({ landing, pull }: Work): number => (landing?.at ?? 0) + (pull?.number ?? 0) / 1e9;
  return works
    .filter(({ pull }) => pull)
    .sort((a, b) => order(a) - order(b))
    .at(-1);
}

/** Whether a stack that is still there has been planned on the state that this one's destroy was planned on. */
function hasMovedState(stack: string, { works, findPlace }: BranchFacts): boolean {
  const plans = works
    .filter(({ landing }) => landing)
    .flatMap(({ records }) => records.filter((it) => it.kind === 'planned' || it.kind === 'empty'));
  const place = plans.findLast(
    (it) => it.stack === stack && it.retiresFrom !== undefined,
  )?.statePlace;
  return (
    place !== undefined &&
    plans.some((it) => it.statePlace === place && findPlace(it.stack) !== 'gone')
  );
}

function findOffer(
  stack: string,
  work: Work,
  { graph, findStaleReason }: BranchFacts,
  getApplies: (stack: string) => StackApply[],
): Recorded<Planned> | undefined {
  const history = stackHistory(work.records, stack);
  const plan = work.landing && findWaitingPlan(history);
  if (!plan || limitsPlan(plan.flags) || (isDestroy(plan) && plan.retiresFrom === undefined)) {
    return undefined;
  }
  const isSpent =
    findJobFailure(history)?.planSpent === true ||
    history.some((it) => it.kind === 'stale' && it.planId === plan.planId);
  return isSpent || findOvertaking(plan, work, graph, getApplies) || findStaleReason(plan, work)
    ? undefined
    : plan;
}

/** The stack whose apply by other work has made a plan useless: its own, or an upstream whose output it read. */
export function findOvertaking(
  attempt: Recorded<Planned | Empty>,
  own: Work,
  graph: StackGraph,
  getApplies: (stack: string) => StackApply[],
): string | undefined {
  const { stack } = attempt;
  const listLater = (name: string): StackApply[] =>
    getApplies(name).filter(({ work, end }) => work !== own && end && !knows(attempt, end));
  const hasMovedState = ({ plan, start, end }: StackApply): boolean =>
    (end?.kind === 'applied' || (end?.kind === 'partly-applied' && end.movedState === true)) &&
    (attempt.id < start.id || attempt.stateVersion === plan?.stateVersion);
  if (listLater(stack).some(hasMovedState)) return stack;
  return listReadLinks(graph, stack).find((link) =>
    listLater(link.name).some((apply) => readsAnyOf(link, listChangedOutputs(apply))),
  )?.name;
}

/** What a stack was owed before it was renamed or taken away is now a part of the work that did so, and is finished with that. */
function handOverGoneStacks(
  standings: Map<string, StackStanding>,
  { works, lag }: BranchFacts,
): void {
  const isOwnDebt = ({ isGone, debts }: StackStanding, debt: Debt): boolean =>
    !isGone || debts.some(({ kind, work }) => kind === 'retirement' && work === debt.work);
  const busy = new Set(
    [...standings.values()].flatMap((it) =>
      it.debts.filter((debt) => isOwnDebt(it, debt)).map(({ work }) => work),
    ),
  );
  for (const [stack, standing] of standings) {
    if (!standing.isGone) continue;
    // One change may rename a stack, and a later one delete its old directory once more.
    const removers = listRemovers(works, stack);
    const known = removers.findLast((work) => busy.has(work)) ?? removers.at(-1);
    // An older checkout cannot read what later work did with the stack. It may have given it another name.
    const suspect = lag.isCurrent(works)
      ? undefined
      : works.findLast(known ? lag.cannotRead : lag.mayLack);
    const remover = known && busy.has(known) ? known : (suspect ?? known);
    const isOpen = (debt: Debt): boolean =>
      isOwnDebt(standing, debt) ||
      (remover !== undefined &&
        (remover === suspect || (remover !== debt.work && busy.has(remover))));
    const paid = standing.debts
      .filter((debt) => !isOpen(debt))
      .map((debt) => ({ debt, by: remover }));
    const host =
      standing.offer || standing.applies.some(({ end }) => !end)
        ? standing.host
        : findNewest(remover ? [remover] : []);
    standings.set(stack, {
      ...standing,
      debts: standing.debts.filter(isOpen),
      paid: [...standing.paid, ...paid],
      host,
      remover,
    });
  }
}

/** Oldest first. */
function listRemovers(works: Work[], stack: string): Work[] {
  return works
    .filter(({ landing }) => landing?.removed?.includes(stack))
    .sort((a, b) => (a.landing?.at ?? 0) - (b.landing?.at ?? 0));
}

/** A stack that only direct pushes have left behind is planned on the newest pull request that it holds back. */
function findHostsForPushes(standings: Map<string, StackStanding>, graph: StackGraph): void {
  const orphans = [...standings].filter(([, { debts, host }]) => debts.length > 0 && !host);
  const hosted =
    orphans.length > 0
      ? [...standings].filter(([, { debts, host }]) => debts.length > 0 && host)
      : [];
  const waits = hosted.map(([stack, { host }]) => ({
    host,
    awaited: listAwaited({ standings }, graph, stack, true),
  }));
  for (const [stack, standing] of orphans) {
    const host = findNewest(
      waits.flatMap((it) => (it.host && it.awaited.includes(stack) ? it.host : [])),
    );
    standings.set(stack, { ...standing, host });
  }
}

export function isBehind({ standings }: Pick<Branch, 'standings'>, stack: string): boolean {
  return (standings.get(stack)?.debts.length ?? 0) > 0;
}

/** Whether a stack that is behind may yet change an output that the link reads. Without a plan to look into, it may change any. */
export function mayChangeInput(branch: Pick<Branch, 'standings'>, link: UpstreamLink): boolean {
  const { offer, applies = [], debts = [] } = branch.standings.get(link.name) ?? {};
  const plan = applies.find(({ end }) => !end)?.plan ?? offer;
  return (
    debts.some(({ kind }) => kind !== 'verification') &&
    readsAnyOf(link, plan ? plan.changedOutputs : null)
  );
}

/**
 * The stacks that are behind and hold this one back: those that `after` puts before it, at any distance,
 * and those that may change what it reads. With `inTurn`, also all that those wait for.
 */
export function listAwaited(
  branch: Pick<Branch, 'standings'>,
  graph: StackGraph,
  stack: string,
  inTurn = false,
): string[] {
  const linksOf = (name: string): UpstreamLink[] => graph.get(name)?.upstreams ?? [];
  const ordered = (name: string): string[] =>
    linksOf(name)
      .filter(({ isOrdered }) => isOrdered)
      .map((link) => link.name);
  const direct = (name: string): string[] => [
    ...[...reachable(ordered(name), ordered)].filter((it) => it !== name && isBehind(branch, it)),
    ...linksOf(name)
      .filter((link) => mayChangeInput(branch, link))
      .map((link) => link.name),
  ];
  return inTurn ? [...reachable(direct(stack), direct)] : unique(direct(stack));
}

/** The apply of a pull request that has not merged, if that is what the stack's state holds. */
export function findUnmergedApply({ applies, settlements }: StackStanding): StackApply | undefined {
  const last = applies.at(-1);
  const isOver = settlements.some(
    ({ plan, follows }) => plan.kind === 'empty' && last?.end && follows(last.end),
  );
  return last && !last.work.landing && !last.work.isFinished && !isOver ? last : undefined;
}

/** The stacks that merged work has taken away, and whose destroy is owed or has been made. */
export function listRetirements({ works, standings }: Branch): Retirement[] {
  const isRetired = ({ name }: Retirement): boolean => {
    const { isGone = false, debts = [], settlements = [] } = standings.get(name) ?? {};
    return (
      isGone &&
      (debts.some(({ kind }) => kind === 'retirement') ||
        settlements.some(({ plan }) => plan.retiresFrom !== undefined))
    );
  };
  return works.flatMap(({ landing }) => landing?.retired ?? []).filter(isRetired);
}
