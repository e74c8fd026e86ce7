// Once an apply has moved a state, the plans of that stack on other pull requests can never be applied.
// Their authors are told now, so that they do not find out only after merging.

import { bestEffort } from '../../adapters/runner/best-effort.ts';
import { buildBatch, getPlanId, NO_STACK } from '../../core/ledger/events.ts';
import { listAllUpstreams, type StackGraph, type StackNode } from '../../core/ledger/graph.ts';
import { nameText } from '../../core/ledger/report.ts';
import { mayHaveStack } from '../../core/ledger/signpost.ts';
import { listComments, type Snapshot } from '../../core/ledger/snapshot.ts';
import {
  latestAttempts,
  listOpenRounds,
  stackHistory,
  stateHasMoved,
} from '../../core/ledger/state.ts';
import { READY_CONTEXT, statusContext } from '../../core/ledger/statuses.ts';
import type { Target } from '../../core/ledger/target.ts';
import { andMore, clip } from '../../core/markdown.ts';
import { explainRefusal } from '../../core/render/refusals.ts';
import { describeStale, renderStatus } from '../../core/render/stack-statuses.ts';
import { redStatus } from '../../core/render/status.ts';
import { markRowsStale } from '../../core/render/summary-status-cells.ts';
import { renderOutdatedStatus } from '../../core/render/summary-status.ts';
import { buildNextStepContext, sharesRun } from '../../core/rounds/next-step-context.ts';
import {
  findOutdatedPlans,
  type FinishedApply,
  listApplies,
  listStacksOutdatedBy,
  type OutdatedPlan,
} from '../../core/rounds/outdated.ts';
import { findCommentSubject } from '../../core/rounds/publishing.ts';
import type { StackSpec } from '../../core/stacks/settings/stack-spec.ts';
import type { Job } from '../job/services.ts';
import { type Display, publish, record } from '../publish.ts';
import { listOtherPulls } from '../shared/pulls.ts';
import { displayStacks } from './stacks.ts';

/** Each costs about eight requests. Any beyond this learn that they are stale when they are applied. */
const MAX_PULLS_TOLD = 20;

/** `applier` is the pull request whose applies in these runs are news. */
export async function tellOtherPulls(
  job: Job,
  spec: StackSpec,
  applier: Snapshot,
  runUrls: string[],
  readGraph: () => StackGraph,
): Promise<void> {
  const applies = listApplies(applier).filter(({ end }) => runUrls.includes(end.runUrl));
  // A cancelled job has only seconds left, and needs them for its own report.
  if (applies.length === 0 || job.cancelled.aborted) return;

  await bestEffort(
    job.log,
    'Other pull requests could not be told that their plans are stale.',
    async () => {
      const graph: StackGraph = applies.some(({ plan }) => plan?.changedOutputs?.length !== 0)
        ? readGraph()
        : new Map<string, StackNode>();
      const stacks = listStacksOutdatedBy(applies, graph);
      const others = (await listOtherPulls(job, applier, 'unmerged')).filter(
        ({ pull, signpost }) =>
          pull.state === 'open' &&
          signpost &&
          stacks.some((stack) => mayHaveStack(signpost, stack)),
      );
      for (const { pull } of others.slice(0, MAX_PULLS_TOLD)) {
        const theirs = await job.ledgers.readPull(pull.number);
        const outdated = findOutdatedPlans(theirs.records, applies, graph);
        if (outdated.length === 0) continue;
        const recorded = await recordOutdated(job, spec, theirs, outdated);
        const names = outdated.map(({ attempt }) => attempt.stack);
        await publish(job, recorded, (snapshot) => displayOutdated(job, snapshot, names, applier));
      }
      if (others.length > MAX_PULLS_TOLD) {
        job.log.info(
          `${others.length - MAX_PULLS_TOLD} more pull requests were not told that their plans are stale.`,
        );
      }
    },
  );
}

/** A plan that was still being made could not be told, and the summary that was to tell it may have died. So a pull request's own summary asks too. */
export async function askOtherPulls(
  job: Job,
  spec: StackSpec,
  snapshot: Snapshot,
  graph: StackGraph,
): Promise<Snapshot> {
  const stacks = [...latestAttempts(snapshot.records).keys()];
  const since = snapshot.records.find(({ commit }) => commit === snapshot.commit)?.at ?? 0;
  const applies: FinishedApply[] = [];
  for (const { pull, signpost } of stacks.length > 0
    ? await listOtherPulls(job, snapshot, 'merged')
    : []) {
    if (!signpost?.hasApplies || signpost.until <= since) continue;
    const bearsOn = (stack: string): boolean =>
      [stack, ...listAllUpstreams(graph, stack)].some((it) => mayHaveStack(signpost, it));
    if (stacks.some(bearsOn)) {
      applies.push(...listApplies(await job.ledgers.readPull(pull.number)));
    }
  }
  const outdated = findOutdatedPlans(snapshot.records, applies, graph);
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
  applier: Target,
): Promise<Display> {
  const { comments, statuses } = await displayStacks(job, snapshot, stacks);
  const stale = stacks
    .flatMap(
      (stack) => findCommentSubject(stackHistory(snapshot.records, stack), snapshot.commit) ?? [],
    )
    .filter(({ attempt }) => attempt?.commit === snapshot.commit)
    .flatMap(({ lastWord }) => (lastWord.kind === 'stale' ? lastWord : []));
  const [first, ...others] = stale;
  if (!first) return { comments, statuses };

  const names = clip(first.stack, 40) + andMore(stale.length - 1);
  const failure = { state: 'failure', description: `${names}: ${describeStale(first)}` } as const;
  const failed = [READY_CONTEXT, statusContext(NO_STACK)]
    .filter((context) =>
      snapshot.statuses.some((it) => it.context === context && it.state !== 'failure'),
    )
    .map((context) => renderStatus(context, failure, job.run.url));

  // A round that is under way is about to write that comment itself.
  const existing = listComments(snapshot.conversation, NO_STACK);
  const [kept] = existing;
  if (kept && listOpenRounds(snapshot.records).length === 0) {
    const status = renderOutdatedStatus([first, ...others], applier.pull?.state === 'merged');
    comments.push({
      existing,
      comment: { ...kept, status, review: markRowsStale(kept.review, stale) },
    });
  }
  return { comments, statuses: [...statuses, ...failed] };
}
