// Where each stack of a pull request stands. The rounds, the summary comment and the gate's check of
// the order all start from here.
import { groupBy, unique } from '../collections.ts';
import type { SettingsFile } from '../config/settings-file.ts';
import type { StackPlace } from '../config/stack-list.ts';
import type { FindPreview, Preview } from '../gate/branch.ts';
import {
  isAttempt,
  type Attempt,
  type Empty,
  type Planned,
  type Recorded,
  type Setback,
} from '../lifecycle/events.ts';
import { latestAttempt, planState } from '../lifecycle/state.ts';
import type { Reason } from '../outcome.ts';
import { changesAnyOutput } from '../plan/upstream.ts';
import { discoverUnordered, type DiscoveryFacts } from '../stacks/discovery.ts';
import type { FoundStack } from '../stacks/roots.ts';
import type { SourceTree } from '../stacks/source-tree.ts';
import { limitsPlan } from '../trigger/replan-flags.ts';
import {
  buildGraph,
  listAllUpstreams,
  type PullGraph,
  type StackGraph,
  type UpstreamLink,
} from './graph.ts';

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
  | { kind: 'foreseen'; upstream: string }
  /** The pull request touches it, and no job has recorded anything for it. */
  | { kind: 'unplanned' }
  /** Its plan is done with, but a comment had limited that plan to a part of the work. */
  | { kind: 'limited' }
  /** The pull request's base is not the branch that applies it, so its plan is only for reading. */
  | { kind: 'preview'; preview: Preview }
  | { kind: 'stale' | 'failed' | 'incomplete'; reason: Reason };

export type StackStatus = Position & {
  stack: string;
  directory: string;
  attempt: Recorded<Attempt> | undefined;
  /** Set while the last that was heard of the stack is a red job. */
  setback: Recorded<Setback> | undefined;
  /** The stacks that come before it, at any distance, and are not settled. */
  waitsFor: string[];
};

export interface StackStatusFacts extends PullGraph {
  records: Recorded[];
  /** Why a plan that its records call good no longer fits, as far as the caller can tell. */
  findMisfit?: (attempt: Recorded<Planned | Empty>) => Reason | undefined;
  findPreview?: FindPreview;
  /** A run whose jobs are known to have ended. */
  endedRun?: string;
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
    const newest = getHistory(name).at(-1);
    return {
      ...position,
      stack: name,
      directory,
      attempt: latestAttempt(getHistory(name)),
      setback: newest?.kind === 'setback' && position.kind !== 'applied' ? newest : undefined,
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
    !['foreseen', 'preview'].includes(position.kind) &&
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
  { touched, records, findMisfit, endedRun }: StackStatusFacts,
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
      const {
        approvers = [],
        isEmergency,
        stateArtifact: artifact,
        runUrl = '',
      } = history.findLast((record) => record.kind === 'applied') ?? {};
      const keptState = artifact === undefined ? undefined : { artifact, runUrl };
      return unlessLimited({ kind: 'applied', approvers, isEmergency, keptState });
    }
    case 'incomplete':
      return { kind: 'incomplete', reason: state.end.reason };
    case 'outdated':
      return { kind: 'stale', reason: state.stale.reason };
    case 'applying': {
      // A run's summary comes after all its other jobs.
      const { runUrl, id } = state.start;
      const isLost =
        runUrl === endedRun ||
        records.some(
          (record) => record.kind === 'summary' && record.runUrl === runUrl && record.id > id,
        );
      return { kind: 'applying', plan: attempt as Recorded<Planned>, isLost };
    }
    case 'waiting': {
      const newest = history.at(-1);
      if (newest?.kind === 'setback' && newest.planSpent) {
        return { kind: 'failed', reason: newest.reason };
      }
      const reason = state.lastStale?.reason ?? findMisfit?.(attempt);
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
  if (['applied', 'applying', 'incomplete', 'empty'].includes(own.kind)) return own;
  const preview = place && findPreview?.(place);
  if (!preview) return own;
  return own.kind === 'foreseen' ? undefined : { kind: 'preview', preview };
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
  const current =
    own?.kind === 'applied'
      ? history.findLast(({ kind }) => kind === 'applied')
      : latestAttempt(history);
  const changed = upstreams.find((upstream) => hasChangedInput(upstream, current?.id ?? 0));
  if (changed) return { kind: 'provisional', upstream: changed.link.name };
  if (own?.kind === 'applied') return own;

  const changing = upstreams.find(({ link, position }) => {
    if (!position || !holdsOthersBack(position)) return false;
    const plan = getUsablePlan(position);
    // Without a plan, an upstream may change any output. That is too vague to foretell a stack by.
    return plan
      ? readsAnyOf(link, plan.changedOutputs)
      : own !== undefined && readsAnyOf(link, null);
  });
  return changing ? { kind: own ? 'provisional' : 'foreseen', upstream: changing.link.name } : own;
}

/** Whether an apply of the upstream, later than the record `since`, changed an output that the stack reads. */
function hasChangedInput({ link, history }: LinkedStack, since: number): boolean {
  const applied = history.flatMap((record) =>
    (record.kind === 'applied' || record.kind === 'incomplete') && record.id > since
      ? record.planId
      : [],
  );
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
    return { ...position, stack, directory, attempt: undefined, setback: undefined, waitsFor: [] };
  });
}

/** For a job of one stack that needs to know of the others. It searches the whole repository, and does not ask Terragrunt. */
export function assessPull(
  tree: SourceTree,
  file: SettingsFile,
  {
    records,
    findMisfit,
    findPreview,
    ...facts
  }: Pick<DiscoveryFacts, 'changes' | 'dependencies' | 'history'> &
    Pick<StackStatusFacts, 'records' | 'findMisfit' | 'findPreview'>,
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
    stackStatuses: assessStacks({ ...pull, records, findMisfit, findPreview }),
  };
}

export function listPlannedDirectories(records: Recorded[]): string[] {
  return unique(records.filter(isAttempt).map(({ scope }) => scope.directory));
}
