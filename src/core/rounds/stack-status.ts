// Where each stack of a pull request stands. The rounds, the summary comment and the gate's check of
// the order all start from here.
import { groupBy, unique } from '../collections.ts';
import { limitsPlan } from '../events/replan-flags.ts';
import type { FindPreview } from '../gate/branch.ts';
import {
  type Attempt,
  type Empty,
  isApply,
  isAttempt,
  type JobFailure,
  type Planned,
  type Recorded,
} from '../ledger/events.ts';
import {
  buildGraph,
  listAllUpstreams,
  type PullGraph,
  readsAnyOf,
  type UpstreamLink,
} from '../ledger/graph.ts';
import {
  findJobFailure,
  hasEndedSince,
  isUnverified,
  knows,
  latestAttempt,
  latestAttempts,
  listClaims,
  planState,
} from '../ledger/state.ts';
import type { Work } from '../ledger/work.ts';
import type { Reason } from '../outcome.ts';
import {
  discoverUnordered,
  type DiscoveryFacts,
  type Search,
  type UnorderedDiscovery,
} from '../stacks/discovery.ts';
import type { StackPlace } from '../stacks/settings/stack-list.ts';
import type { SourceTree } from '../stacks/source-tree.ts';
import { isDestroy } from './applies.ts';
import { type Branch, listAwaited, type StackStanding } from './branch.ts';
import { considerOtherWork } from './merged-position.ts';
import { getComingPlan, holdsOthersBack, isSettled, type Position } from './position.ts';

export type StackStatus = Position & {
  stack: string;
  directory: string;
  attempt: Recorded<Attempt> | undefined;
  /** Set while the last that was heard of the stack is a red job. */
  failure: Recorded<JobFailure> | undefined;
  /** The stacks that come before it, at any distance, and are not settled. */
  waitsFor: string[];
  /** Those of them that other work has left behind on the branch. */
  heldBy: { stack: string; standing: StackStanding }[];
  /** The other merged work that a plan of it carries. */
  carries: Work[];
};

export interface StackStatusFacts extends PullGraph {
  records: Recorded[];
  /** Why a plan that the ledger calls good no longer fits, as far as the caller can tell. */
  findStaleReason?: (attempt: Recorded<Planned | Empty>) => Reason | undefined;
  findPreview?: FindPreview;
  /** The branch, and the pull request's place among its work. A plan job knows of neither. */
  branch?: Branch;
  work?: Work | undefined;
}

/** The stacks that the pull request touches, those that were planned on it, and those that read an output which it changes. */
export function assessStacks(facts: StackStatusFacts): StackStatus[] {
  const { graph, records, branch, work } = facts;
  const histories = groupBy(records, ({ stack }) => stack);
  const getHistory = (stack: string): Recorded[] => histories.get(stack) ?? [];

  // A stack's position depends on its upstreams'. The first entry ends a cycle, should `after` make one.
  const positions = new Map<string, Position | undefined>();
  const locate = (stack: string): Position | undefined => {
    if (!positions.has(stack)) {
      positions.set(stack, undefined);
      const upstreams = (graph.get(stack)?.upstreams ?? []).map((link) => ({
        link,
        position: locate(link.name),
        history: getHistory(link.name),
      }));
      const history = getHistory(stack);
      const own = considerUpstreams(
        checkDeferral(findOwnPosition(stack, history, facts), history, upstreams, branch),
        history,
        upstreams,
      );
      const placed = own && considerBase(own, graph.get(stack), facts);
      positions.set(
        stack,
        branch && work?.landing
          ? considerOtherWork(placed, { stack, work, history, branch, graph })
          : placed,
      );
    }
    return positions.get(stack);
  };

  return [...graph.values()].flatMap(({ name, directory }) => {
    const position = locate(name);
    if (!position) return [];
    const failure = findJobFailure(getHistory(name));
    const isPast =
      failure?.isEarly === true ||
      ['applied', 'applying', 'carried', 'finished', 'gone'].includes(position.kind);
    const ownWaits = [...listAllUpstreams(graph, name)].filter(
      (upstream) => upstream !== name && holdsOthersBack(locate(upstream)),
    );

    // Before the merge, an upstream that this pull request has a plan for is going to be settled by it.
    const isLeftToOthers = (upstream: string, { host }: StackStanding): boolean =>
      work?.landing
        ? host !== work
        : [undefined, 'needs-plan-later'].includes(locate(upstream)?.kind);
    const awaited =
      branch && !isSettled(position) && position.kind !== 'preview'
        ? listAwaited(branch, graph, name)
        : [];
    const heldBy = awaited.flatMap((stack) => {
      const standing = branch?.standings.get(stack);
      return standing && isLeftToOthers(stack, standing) ? { stack, standing } : [];
    });
    const owing = (branch?.standings.get(name)?.debts ?? []).map((debt) => debt.work);
    return {
      ...position,
      stack: name,
      directory,
      attempt: position.kind === 'gone' ? undefined : latestAttempt(getHistory(name)),
      failure: isPast ? undefined : failure,
      waitsFor: unique([...ownWaits, ...heldBy.map(({ stack }) => stack)]),
      heldBy,
      carries: unique(owing).filter((other) => other !== work),
    };
  });
}

/** A plan that failed for lack of what an upstream was to make has simply failed, if that upstream turns out to have nothing to apply. */
function checkDeferral(
  own: Position | undefined,
  history: Recorded[],
  upstreams: LinkedStack[],
  branch: Branch | undefined,
): Position | undefined {
  const attempt = latestAttempt(history);
  if (own?.kind !== 'provisional' || !attempt) return own;
  const mayHelp = ({ link, position }: LinkedStack): boolean => {
    const { debts = [], applies = [] } = branch?.standings.get(link.name) ?? {};
    return (
      (position !== undefined && position.kind !== 'empty') ||
      debts.length > 0 ||
      applies.some(({ end }) => !end || !knows(attempt, end))
    );
  };
  return upstreams.length === 0 || upstreams.some(mayHelp)
    ? own
    : { kind: 'failed', reason: 'plan' };
}

/** Going by the stack's own records. Undefined when it is no part of the pull request. */
function findOwnPosition(
  stack: string,
  history: Recorded[],
  { touched, records, findStaleReason }: StackStatusFacts,
): Position | undefined {
  const attempt = latestAttempt(history);
  if (!attempt) return touched.includes(stack) ? { kind: 'unplanned' } : undefined;
  if (attempt.retiresFrom !== undefined && !touched.includes(stack)) return { kind: 'gone' };
  if (attempt.kind === 'failed') {
    const { deferredTo: upstream, reason } = attempt;
    return upstream === undefined ? { kind: 'failed', reason } : { kind: 'provisional', upstream };
  }

  const unlessLimited = (done: Position): Position =>
    limitsPlan(attempt.flags) ? { kind: 'limited' } : done;
  const state = planState(history, attempt);
  switch (state.kind) {
    case 'applied': {
      if (isUnverified(history, state.end)) return { kind: 'unverified' };
      const { approvers, isEmergency, stateArtifact: artifact, runUrl } = state.end;
      const keptState = artifact === undefined ? undefined : { artifact, runUrl };
      return unlessLimited({ kind: 'applied', approvers, isEmergency, keptState });
    }
    case 'partly-applied':
      return { kind: 'partly-applied', reason: state.end.reason };
    case 'outdated':
      return { kind: 'stale', reason: state.reason };
    case 'applying': {
      const isLost = hasEndedSince(records, state.start);
      return { kind: 'applying', plan: attempt as Recorded<Planned>, isLost };
    }
    case 'waiting': {
      const failure = findJobFailure(history);
      if (failure?.planSpent) return { kind: 'failed', reason: failure.reason };
      const reason = state.lastStale?.reason ?? findStaleReason?.(attempt);
      if (reason) return { kind: 'stale', reason };
      return attempt.kind === 'planned'
        ? { kind: 'planned', plan: attempt }
        : unlessLimited({ kind: 'empty' });
    }
  }
}

/** What an apply has done stays true, whichever run was allowed to do it. */
function considerBase(
  own: Position,
  place: StackPlace | undefined,
  { findPreview }: StackStatusFacts,
): Position | undefined {
  if (['applied', 'applying', 'partly-applied', 'unverified', 'empty'].includes(own.kind)) {
    return own;
  }
  const preview = place && findPreview?.(place);
  if (!preview) return own;
  return own.kind === 'needs-plan-later' ? undefined : { kind: 'preview', preview };
}

interface LinkedStack {
  link: UpstreamLink;
  position: Position | undefined;
  history: Recorded[];
}

function considerUpstreams(
  own: Position | undefined,
  history: Recorded[],
  upstreams: LinkedStack[],
): Position | undefined {
  if (own && !['applied', 'empty', 'planned'].includes(own.kind)) return own;

  // The gate has checked an applied plan against its upstreams, so only what came after that apply counts.
  const since =
    own?.kind === 'applied' ? listClaims(history).at(-1)?.id : latestAttempt(history)?.seen;
  const changed = upstreams.find((upstream) => hasChangedInput(upstream, since ?? 0));
  if (changed) return { kind: 'provisional', upstream: changed.link.name };
  if (own?.kind === 'applied') return own;

  const changing = upstreams.find(({ link, position }) => {
    if (!position || !holdsOthersBack(position) || position.kind === 'unverified') return false;
    const plan = getComingPlan(position);
    // Without the upstream's plan, do not add readers that the change leaves alone.
    return plan
      ? !isDestroy(plan) && readsAnyOf(link, plan.changedOutputs)
      : own !== undefined && readsAnyOf(link, null);
  });
  return changing
    ? { kind: own ? 'provisional' : 'needs-plan-later', upstream: changing.link.name }
    : own;
}

/** Whether an apply of the upstream, later than the record `since`, changed an output that the stack reads. */
function hasChangedInput({ link, history }: LinkedStack, since: number): boolean {
  const applied = history.filter(isApply).flatMap(({ id, planId }) => (id > since ? planId : []));
  return history.some(
    (plan) =>
      plan.kind === 'planned' &&
      applied.includes(plan.planId) &&
      !isDestroy(plan) &&
      readsAnyOf(link, plan.changedOutputs),
  );
}

/** On a merge queue's commit, each stack has only been checked. One that passed has nothing to show. */
export function assessQueue({ graph, touched }: PullGraph, records: Recorded[]): StackStatus[] {
  const checks = new Map(
    records.filter((record) => record.kind === 'queued').map((check) => [check.stack, check]),
  );
  return unique([...checks.keys(), ...touched]).map((stack) => {
    const reason = checks.get(stack)?.reason;
    const position: Position = reason
      ? { kind: 'failed', reason }
      : { kind: checks.has(stack) ? 'empty' : 'unplanned' };
    const directory = graph.get(stack)?.directory ?? stack;
    return {
      ...position,
      stack,
      directory,
      attempt: undefined,
      failure: undefined,
      waitsFor: [],
      heldBy: [],
      carries: [],
    };
  });
}

/** For a job of one stack that needs to know of the others. It searches the whole repository, and does not ask Terragrunt. */
export function findAllStacks(
  tree: SourceTree,
  records: Recorded[],
  facts: Pick<DiscoveryFacts, 'file' | 'changes' | 'dependencies' | 'history'>,
): PullGraph & { discovery: UnorderedDiscovery } {
  const discovery = discoverUnordered(tree, EVERYWHERE, {
    ...facts,
    planned: listPlannedDirectories(records),
  });
  return { discovery, ...buildGraph(discovery, records) };
}

export const EVERYWHERE: Search = { within: '.', globs: [], watch: [] };

export function listPlannedDirectories(records: Recorded[]): string[] {
  return unique(records.filter(isAttempt).map(({ scope }) => scope.directory));
}

/** The stacks whose last attempt on any of a pull request's commits was not empty, with their directories where those are no names. */
export function listOpenStacks(ledger: Recorded[]): string[] {
  const open = [...latestAttempts(ledger).values()].filter(
    ({ kind, retiresFrom }) => kind !== 'empty' && retiresFrom === undefined,
  );
  return unique(open.flatMap(({ stack, scope }) => [stack, scope.directory]));
}
