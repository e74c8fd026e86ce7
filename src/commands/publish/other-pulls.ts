// Once a merge has changed a stack's code, or an apply has moved its state, the plans of that stack on
// open pull requests can never be applied. Their authors are told now, so that they do not find out only after merging.

import type { Checkout } from '../../adapters/git/checkout.ts';
import type { ListedPull } from '../../adapters/github/pull-queries.ts';
import { bestEffort } from '../../adapters/runner/best-effort.ts';
import {
  buildBatch,
  getPlanId,
  NO_PULL,
  NO_STACK,
  type Recorded,
  type Stale,
} from '../../core/ledger/events.ts';
import type { StackGraph, StackNode } from '../../core/ledger/graph.ts';
import { nameText } from '../../core/ledger/report.ts';
import { mayHaveStack } from '../../core/ledger/signpost.ts';
import { listComments, type Snapshot } from '../../core/ledger/snapshot.ts';
import {
  listOpenRounds,
  selectRecords,
  stackHistory,
  stateHasMoved,
} from '../../core/ledger/state.ts';
import { type PostedStatus, READY_CONTEXT, statusContext } from '../../core/ledger/statuses.ts';
import type { Work } from '../../core/ledger/work.ts';
import { andMore, clip } from '../../core/markdown.ts';
import type { Readiness } from '../../core/render/readiness.ts';
import { explainRefusal } from '../../core/render/refusals.ts';
import { describeStale, renderStatus } from '../../core/render/stack-statuses.ts';
import { redStatus } from '../../core/render/status.ts';
import { markRowsStale } from '../../core/render/summary-status-cells.ts';
import { renderOutdatedStatus } from '../../core/render/summary-status.ts';
import { buildNextStepContext, sharesRun } from '../../core/rounds/next-step-context.ts';
import {
  findOutdatedPlans,
  findPlansLeftBehind,
  listApplies,
  listStacksOutdatedBy,
  type OutdatedPlan,
} from '../../core/rounds/outdated.ts';
import { findCommentSubject } from '../../core/rounds/publishing.ts';
import type { StackSpec } from '../../core/stacks/settings/stack-spec.ts';
import type { Job } from '../job/services.ts';
import { type Display, publish, record } from '../publish.ts';
import type { BranchReading } from '../shared/branch.ts';
import { addSettingsEdit } from '../shared/changes.ts';
import { type OtherPull, recallOtherPulls } from '../shared/pulls.ts';
import { displayStacks } from './stacks.ts';

/** Each costs about eight requests. Any beyond this only have their `planseal-ready` turned red. */
const MAX_PULLS_TOLD = 20;

/** `appliers` are the pull requests whose applies in these runs are news. */
export async function tellOfApplies(
  job: Job,
  spec: StackSpec,
  appliers: Snapshot[],
  runUrls: string[],
  readGraph: () => StackGraph,
): Promise<void> {
  const [first] = appliers;
  const applies = appliers.flatMap(listApplies).filter(({ end }) => runUrls.includes(end.runUrl));
  // A cancelled job has only seconds left, and needs them for its own report.
  if (!first || applies.length === 0 || job.cancelled.aborted) return;
  await bestEffort(
    job.log,
    'Other pull requests could not be told that their plans are stale.',
    async () => {
      const graph: StackGraph = applies.some(({ plan }) => plan?.changedOutputs?.length !== 0)
        ? readGraph()
        : new Map<string, StackNode>();
      const others = await listOpenPulls(job, first, listStacksOutdatedBy(applies, graph));
      await tell(job, spec, others, first.pull?.state === 'merged', (_, records) =>
        Promise.resolve(findOutdatedPlans(records, applies, graph)),
      );
    },
  );
}

/** Tells those whose `planseal-ready` is older than a merge or a push that has changed one of their stacks. */
export async function tellOfLandings(
  job: Job,
  spec: StackSpec,
  checkout: Checkout,
  snapshot: Snapshot,
  { works, work: own, graph }: BranchReading,
): Promise<void> {
  const { github } = job;
  const landed = works.filter(
    (work) => work.landing?.touched.length && (work === own || !work.isFinished),
  );
  const listNews = (other: OtherPull): Work[] => {
    const ready = findReady(other);
    const isNews = ({ landing }: Work): boolean =>
      landing !== undefined &&
      ready !== undefined &&
      ready.state !== 'failure' &&
      ready.at <= landing.at + 1000 &&
      landing.touched.some((stack) => other.signpost && mayHaveStack(other.signpost, stack));
    return landed.filter(isNews);
  };
  const findOutdated = async (other: OtherPull, records: Recorded[]): Promise<OutdatedPlan[]> => {
    for (const { pull, push, landing } of listNews(other)) {
      const changes = await addSettingsEdit(
        github,
        await github.compareCommits(
          pull?.baseSha ?? push?.before,
          pull?.head ?? push?.commit ?? '',
        ),
      );
      const theirs = await github.compareCommits(other.pull.baseSha, other.pull.head);
      const outdated = findPlansLeftBehind(
        records,
        { pull: pull?.number ?? NO_PULL, at: landing?.at ?? 0, changes },
        theirs,
        checkout,
        graph,
      );
      if (outdated.length > 0) return outdated;
    }
    return [];
  };
  if (landed.length === 0) return;
  await bestEffort(
    job.log,
    'Open pull requests could not be told that their plans are stale.',
    async () => {
      const others = await listOpenPulls(
        job,
        snapshot,
        landed.flatMap(({ landing }) => landing?.touched ?? []),
      );
      await tell(
        job,
        spec,
        others.filter((other) => listNews(other).length > 0),
        true,
        findOutdated,
      );
    },
  );
}

/** The other open pull requests that may have a plan of one of these stacks. */
async function listOpenPulls(job: Job, snapshot: Snapshot, stacks: string[]): Promise<OtherPull[]> {
  const unmerged = await recallOtherPulls(job, snapshot, 'unmerged');
  return unmerged.filter(
    ({ pull, signpost }) =>
      pull.state === 'open' && signpost && stacks.some((stack) => mayHaveStack(signpost, stack)),
  );
}

export function findReady({ pull, commits }: ListedPull): PostedStatus | undefined {
  return commits
    .find(({ commit }) => commit === pull.head)
    ?.statuses.find(({ context }) => context === READY_CONTEXT);
}

/** `isMerged` says whether the cause is on the base branch already. */
async function tell(
  job: Job,
  spec: StackSpec,
  others: OtherPull[],
  isMerged: boolean,
  findOutdated: (other: OtherPull, records: Recorded[]) => Promise<OutdatedPlan[]>,
): Promise<void> {
  for (const other of others.slice(0, MAX_PULLS_TOLD)) {
    const theirs = await job.ledgers.readPull(other.pull.number);
    const outdated = theirs.pull?.state === 'open' ? await findOutdated(other, theirs.records) : [];
    if (outdated.length === 0) continue;
    const recorded = await recordOutdated(job, spec, theirs, outdated);
    const names = outdated.map(({ attempt }) => attempt.stack);
    await publish(job, recorded, (snapshot) => displayOutdated(job, snapshot, names, isMerged));
  }
  for (const other of others
    .slice(MAX_PULLS_TOLD)
    .filter((it) => (findReady(it)?.state ?? 'failure') !== 'failure')) {
    const [first, ...more] = await findOutdated(
      other,
      selectRecords(await job.ledgers.recallLedger(other), other.pull.head),
    );
    if (!first) continue;
    const failure = describeStalePlans({ ...first.event, stack: first.attempt.stack }, more.length);
    await job.github.createStatus(
      other.pull.head,
      renderStatus(READY_CONTEXT, failure, job.run.url),
    );
  }
}

function describeStalePlans(first: Stale & { stack: string }, more: number): Readiness {
  return {
    state: 'failure',
    description: `${clip(first.stack, 40)}${andMore(more)}: ${describeStale(first)}`,
  };
}

/** A plan that was still being made could not be told, and the summary that was to tell it may have died. So a pull request's own summary asks too. */
export async function askOtherPulls(
  job: Job,
  spec: StackSpec,
  snapshot: Snapshot,
  { works, work: own, graph }: BranchReading,
): Promise<Snapshot> {
  const outdated = findOutdatedPlans(
    snapshot.records,
    works.filter((work) => work !== own).flatMap(listApplies),
    graph,
  );
  return outdated.length > 0 ? recordOutdated(job, spec, snapshot, outdated) : snapshot;
}

async function recordOutdated(
  job: Job,
  spec: StackSpec,
  snapshot: Snapshot,
  outdated: OutdatedPlan[],
): Promise<Snapshot> {
  const { run } = job;
  const batch = buildBatch(
    run,
    snapshot.commit,
    outdated.map(({ attempt, event }) => [attempt.stack, event]),
  );
  const texts = outdated.map(({ attempt, refusal }) => {
    const situation = buildNextStepContext(
      run,
      { ...spec, name: attempt.stack },
      snapshot,
      attempt,
    );
    const message = explainRefusal(refusal, {
      ...situation,
      mayHoldApplyResults: sharesRun(attempt, snapshot.records),
    });
    return [
      nameText(attempt.stack, 'stale'),
      { status: redStatus(message, getPlanId(attempt), run.url) },
    ] as const;
  });
  job.reports.keep({ version: 1, batch, stacks: [], texts: Object.fromEntries(texts) });
  const recorded = await record(job, snapshot, [batch]);

  // Only a moved state is final. Apply reads the outputs again, and may find them as they were.
  await bestEffort(
    job.log,
    'A stale plan’s artifact could not be deleted, and stays until it expires.',
    async () => {
      for (const { attempt, event } of outdated) {
        if (attempt.kind === 'planned' && stateHasMoved(event.reason)) {
          await job.store.remove(attempt.envelopeArtifact);
        }
      }
    },
  );
  return recorded;
}

/** This job has no checkout of that pull request, so it cannot render its summary anew. It only marks what is stale. */
async function displayOutdated(
  job: Job,
  snapshot: Snapshot,
  stacks: string[],
  isMerged: boolean,
): Promise<Display> {
  const { comments, statuses } = await displayStacks(job, snapshot, stacks);
  const stale = stacks
    .flatMap(
      (stack) => findCommentSubject(stackHistory(snapshot.records, stack), snapshot.commit) ?? [],
    )
    .filter(({ attempt }) => attempt?.commit === snapshot.commit)
    .flatMap(({ lastWord }) => (lastWord.kind === 'stale' ? lastWord : []));
  const [first, ...others] = stale;
  if (!first || snapshot.pull?.state !== 'open') return { comments, statuses };

  const failure = describeStalePlans(first, others.length);
  const failed = [READY_CONTEXT, statusContext(NO_STACK)]
    .filter((context) =>
      snapshot.statuses.some((it) => it.context === context && it.state !== 'failure'),
    )
    .map((context) => renderStatus(context, failure, job.run.url));

  // A round that is under way is about to write that comment itself.
  const existing = listComments(snapshot.conversation, NO_STACK);
  const [kept] = existing;
  if (kept && listOpenRounds(snapshot.records).length === 0) {
    const status = renderOutdatedStatus([first, ...others], isMerged);
    comments.push({
      existing,
      comment: { ...kept, status, review: markRowsStale(kept.review, stale) },
    });
  }
  return { comments, statuses: [...statuses, ...failed] };
}
