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
  type StackGraph,
  type UpstreamLink,
} from '../ledger/graph.ts';
import {
  findJobFailure,
  hasEndedSince,
  latestAttempt,
  latestAttempts,
  listClaims,
  planState,
} from '../ledger/state.ts';
import type { Reason } from '../outcome.ts';
import { changesAnyOutput } from '../review/plan/upstream.ts';
import { discoverUnordered, type DiscoveryFacts } from '../stacks/discovery.ts';
import type { FoundStack } from '../stacks/roots.ts';
import type { Preview } from '../stacks/settings/rule-history.ts';
import type { SettingsFile } from '../stacks/settings/settings-file.ts';
import type { StackPlace } from '../stacks/settings/stack-list.ts';
import type { SourceTree } from '../stacks/source-tree.ts';

export type Position =
  | {
      kind: 'applied';
      approvers: string[];
      isEmergency?: boolean;
      keptState?: { artifact: string; runUrl: string };
    }
  | { kind: 'empty' }
  /** It has a plan that can be applied. */
  | { kind: 'planned'; plan: Recorded<Planned> }
  /** `isLost` says that the run which began the apply has ended without a result. */
  | { kind: 'applying'; plan: Recorded<Planned>; isLost: boolean }
  /** It reads an output that `upstream` changes. Its plan, if it has one, was made too early. */
  | { kind: 'provisional'; upstream: string }
  /** It has no plan, and will need one if the plan of `upstream` is applied. */
  | { kind: 'needs-plan-later'; upstream: string }
  /** The pull request touches it, and no job has recorded anything for it. */
  | { kind: 'unplanned' }
  /** Its plan is done with, but a comment had limited that plan to a part of the work. */
  | { kind: 'limited' }
  /** The pull request's base is not the branch that applies it, so its plan is only for reading. */
  | { kind: 'preview'; preview: Preview }
  | { kind: 'stale' | 'failed' | 'partly-applied'; reason: Reason };

export type StackStatus = Position & {
  stack: string;
  directory: string;
  attempt: Recorded<Attempt> | undefined;
  /** Set while the last that was heard of the stack is a red job. */
  failure: Recorded<JobFailure> | undefined;
  /** The stacks that come before it, at any distance, and are not settled. */
  waitsFor: string[];
};

export interface StackStatusFacts extends PullGraph {
  records: Recorded[];
  /** Why a plan that the ledger calls good no longer fits, as far as the caller can tell. */
  findStaleReason?: (attempt: Recorded<Planned | Empty>) => Reason | undefined;
  findPreview?: FindPreview;
}

/** The stacks that the pull request touches, those that were planned on it, and those that read an output which it changes. */
export function assessStacks(facts: StackStatusFacts): StackStatus[] {
  const { graph, records } = facts;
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
      const own = considerUpstreams(findOwnPosition(stack, history, facts), history, upstreams);
      positions.set(stack, own && considerBranch(own, graph.get(stack), facts));
    }
    return positions.get(stack);
  };

  return [...graph.values()].flatMap(({ name, directory }) => {
    const position = locate(name);
    if (!position) return [];
    const failure = findJobFailure(getHistory(name));
    const isPast = failure?.isEarly === true || ['applied', 'applying'].includes(position.kind);
    return {
      ...position,
      stack: name,
      directory,
      attempt: latestAttempt(getHistory(name)),
      failure: isPast ? undefined : failure,
      waitsFor: [...listAllUpstreams(graph, name)].filter(
        (upstream) => upstream !== name && holdsOthersBack(locate(upstream)),
      ),
    };
  });
}

/** Settled means applied, or planned and empty. */
export function isSettled({ kind }: Position): boolean {
  return kind === 'applied' || kind === 'empty';
}

export function holdsOthersBack(position: Position | undefined): boolean {
  return (
    position !== undefined &&
    !['needs-plan-later', 'preview'].includes(position.kind) &&
    !isSettled(position)
  );
}

export function getUsablePlan(position: Position): Recorded<Planned> | undefined {
  return position.kind === 'planned' || position.kind === 'applying' ? position.plan : undefined;
}

/** Going by the stack's own records. Undefined when it is no part of the pull request. */
function findOwnPosition(
  stack: string,
  history: Recorded[],
  { touched, records, findStaleReason }: StackStatusFacts,
): Position | undefined {
  const attempt = latestAttempt(history);
  if (!attempt) return touched.includes(stack) ? { kind: 'unplanned' } : undefined;
  if (attempt.kind === 'failed') {
    const { deferredTo: upstream, reason } = attempt;
    return upstream === undefined ? { kind: 'failed', reason } : { kind: 'provisional', upstream };
  }

  const unlessLimited = (done: Position): Position =>
    limitsPlan(attempt.flags) ? { kind: 'limited' } : done;
  const state = planState(history, attempt);
  switch (state.kind) {
    case 'applied': {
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
function considerBranch(
  own: Position,
  place: StackPlace | undefined,
  { findPreview }: StackStatusFacts,
): Position | undefined {
  if (['applied', 'applying', 'partly-applied', 'empty'].includes(own.kind)) return own;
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
    if (!position || !holdsOthersBack(position)) return false;
    const plan = getUsablePlan(position);
    // Without the upstream's plan, do not add readers that the change leaves alone.
    return plan
      ? readsAnyOf(link, plan.changedOutputs)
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
      readsAnyOf(link, plan.changedOutputs),
  );
}

function readsAnyOf({ reads }: UpstreamLink, changed: string[] | null): boolean {
  return reads.some(({ outputs }) => changesAnyOutput(changed, outputs));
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
    return { ...position, stack, directory, attempt: undefined, failure: undefined, waitsFor: [] };
  });
}

/** For a job of one stack that needs to know of the others. It searches the whole repository, and does not ask Terragrunt. */
export function assessPull(
  tree: SourceTree,
  file: SettingsFile,
  {
    records,
    findPreview,
    ...facts
  }: Pick<DiscoveryFacts, 'changes' | 'dependencies' | 'history'> &
    Pick<StackStatusFacts, 'records' | 'findPreview'>,
): { all: FoundStack[]; graph: StackGraph; stackStatuses: StackStatus[] } {
  const discovery = discoverUnordered(
    tree,
    { within: '.', globs: [], watch: [] },
    { ...facts, file, planned: listPlannedDirectories(records) },
  );
  const pull = buildGraph(discovery, records);
  return {
    all: discovery.all,
    graph: pull.graph,
    stackStatuses: assessStacks({ ...pull, records, findPreview }),
  };
}

export function listPlannedDirectories(records: Recorded[]): string[] {
  return unique(records.filter(isAttempt).map(({ scope }) => scope.directory));
}

/** The stacks whose last attempt on any of a pull request's commits was not empty, with their directories where those are no names. */
export function listOpenStacks(ledger: Recorded[]): string[] {
  const open = [...latestAttempts(ledger).values()].filter(({ kind }) => kind !== 'empty');
  return unique(open.flatMap(({ stack, scope }) => [stack, scope.directory]));
}
