// Gathers the work on a branch, for `core/rounds/branch.ts` to judge. It reads the ledgers of what is
// unfinished, and of finished work only where that may bear on it. So the cost does not grow with the history.

import type { Checkout } from '../../adapters/git/checkout.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import { remember } from '../../core/collections.ts';
import type { FindPreview } from '../../core/gate/branch.ts';
import { findRefusal, isOfCurrentCode } from '../../core/gate/checks.ts';
import type { Evidence } from '../../core/gate/evidence.ts';
import { foreseeEvidence } from '../../core/gate/keyless.ts';
import {
  type Effect,
  type Empty,
  NO_PULL,
  type Planned,
  type Recorded,
  type Retirement,
} from '../../core/ledger/events.ts';
import { type StackGraph, withAbsent, withRetired } from '../../core/ledger/graph.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { buildWork, findRecordedEffect, type Work } from '../../core/ledger/work.ts';
import type { FitsBranch } from '../../core/rounds/applies.ts';
import { assessBranch, type Branch, type BranchFacts } from '../../core/rounds/branch.ts';
import { findLandedEffect } from '../../core/rounds/effect.ts';
import type { Lag } from '../../core/rounds/lag.ts';
import { createPlaceFinder } from '../../core/rounds/places.ts';
import { listCommands } from '../../core/rounds/request.ts';
import { listOpenQuestions } from '../../core/rounds/unfinished.ts';
import type { Discovery, Search } from '../../core/stacks/discovery.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { describeStack, isIgnored } from '../../core/stacks/settings/stack-list.ts';
import type { StackSettings } from '../../core/stacks/settings/stack-spec.ts';
import { findHeirOfState } from '../../core/stacks/removed.ts';
import type { Job } from '../job/services.ts';
import { type IndexReading, readIndex } from './branch-index.ts';
import { WorkReader } from './works.ts';

/** What the job has found out about the stacks, and about its own pull request. */
export interface BranchView {
  discovery: Pick<Discovery, 'all' | 'predecessors'>;
  search: Search;
  graph: StackGraph;
  effect: Effect;
  findPreview: FindPreview;
  /** What the branch has that the checkout lacks. Undefined when the checkout is not of that branch. */
  baseDiff: Comparison | undefined;
  /** What that means for the job. */
  lag: Lag;
  /** False when the checkout's code says nothing of the plans. */
  judgesCode: boolean;
  /** Whether the workflow can retire a stack. */
  retires: boolean;
}

export interface BranchReading extends Branch, IndexReading {
  /** The job's own pull request or issue. */
  work: Work | undefined;
  /** With the stacks that are being retired. */
  graph: StackGraph;
  findStaleReason: BranchFacts['findStaleReason'];
  lag: Lag;
}

type StackSettingsSource = Pick<Settings, 'file' | 'readSpecOf'>;

export async function readBranch(
  job: Job,
  settings: StackSettingsSource,
  checkout: Checkout,
  snapshot: Snapshot,
  view: BranchView,
): Promise<BranchReading> {
  const { pull, ledger, records } = snapshot;
  const reading = await readIndex(job, snapshot);
  const { index } = reading;
  // Whoever asks to apply a pull request that no round has looked at may know better than the index.
  const isAskedFor =
    job.run.trigger.kind === 'push' ||
    (listCommands(job.run.trigger).some(({ name }) => name === 'apply') &&
      !findRecordedEffect(records));
  const isAccountedFor =
    !isAskedFor &&
    index !== undefined &&
    (pull?.mergedAt ?? Infinity) < index.upTo.at &&
    !index.pulls.includes(pull?.number ?? NO_PULL);

  // A checkout can be older than the branch, and have stacks that are gone by now.
  const { lag } = view;
  const staying = view.discovery.all.filter(({ listed }) => !lag.mayBeGone(listed.directory));
  const present = { tree: checkout.tree, file: settings.file, stacks: staying };
  const keepRetirements = (work: Work): Work => {
    const isWanted = (retirement: Retirement): boolean =>
      !isIgnored(settings.file, retirement.directory) && !findHeirOfState(present, retirement);
    const retired = view.retires ? work.landing?.retired?.filter(isWanted) : [];
    return { ...work, landing: work.landing && { ...work.landing, retired } };
  };
  const work =
    pull &&
    keepRetirements(
      buildWork(pull, ledger, findLandedEffect(view.effect, records, isAccountedFor)),
    );
  const source = new WorkReader(job, settings, checkout, snapshot, view, reading);
  const unfinished = [
    ...(work ? [work] : []),
    ...(await source.readUnfinished()).map(keepRetirements),
  ];

  const judge = createJudge(job, settings, checkout, view);
  const describe = (works: Work[]): BranchFacts => {
    const findPlace = createPlaceFinder({ ...view, works });
    const graph = works.reduce((all, { landing, isFinished }) => {
      if (!landing || isFinished) return all;
      const retired = landing.retired?.filter(({ name }) => findPlace(name) === 'gone');
      const touched = landing.touched.filter((name) => findPlace(name) !== 'elsewhere');
      return withRetired(withAbsent(all, touched), { ...landing, retired });
    }, view.graph);
    return { ...judge, works, graph, findPlace, lag };
  };
  const finished = await source.readFinished(
    listOpenQuestions(describe(unfinished), work),
    unfinished,
  );
  const facts = describe([...unfinished, ...finished]);
  return {
    ...assessBranch(facts),
    ...reading,
    work,
    graph: facts.graph,
    findStaleReason: judge.findStaleReason,
    lag,
  };
}

/** The gate's own checks say whether a plan still fits, as far as this job has their evidence. */
function createJudge(
  { github }: Job,
  { file, readSpecOf }: StackSettingsSource,
  checkout: Checkout,
  { graph, discovery, baseDiff, judgesCode }: BranchView,
): Pick<BranchFacts, 'fits' | 'findStaleReason' | 'hasAfterApply'> {
  const listed = new Map(discovery.all.map((stack) => [stack.listed.name, stack.listed]));
  const code = judgesCode ? { checkout, baseDiff } : undefined;
  const readSpec = (
    stack: string,
    directory = graph.get(stack)?.directory ?? stack,
  ): StackSettings =>
    readSpecOf(listed.get(stack) ?? describeStack(file, { directory, environment: '' })).spec;
  const foresee = (attempt: Recorded<Planned | Empty>, work: Work, withCode: boolean): Evidence =>
    foreseeEvidence(
      attempt,
      { ...work, conversation: { own: [], events: [] } },
      {
        now: github.now(),
        file,
        index: checkout.tree.index,
        since: baseDiff,
        spec: readSpec(attempt.stack, attempt.scope.directory),
        code: withCode ? code : undefined,
      },
    );
  // Reading a stack's code is slow, and a branch is judged more than once.
  const fitting = new Map<Recorded, boolean>();
  const fits: FitsBranch = (plan, work) =>
    remember(fitting, plan, () => isOfCurrentCode(foresee(plan, work, true)));
  return {
    fits,
    // Once a pull request has merged, an empty plan that no longer fits is a matter of its debts.
    findStaleReason: (attempt, work) =>
      findRefusal(foresee(attempt, work, attempt.kind === 'planned' && !fits(attempt, work)))
        ?.reason,
    hasAfterApply: (stack) => listed.get(stack)?.inputs['after-apply'] !== undefined,
  };
}
