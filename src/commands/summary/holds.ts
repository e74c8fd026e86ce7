// `planseal-ready` names unfinished merged work that would hold an open pull request back. That work
// starts no run on the pull request when it fails or is finished, so the branch's own summary sees to it.

import type { Checkout } from '../../adapters/git/checkout.ts';
import { NO_STACK } from '../../core/ledger/events.ts';
import { mayHaveStack } from '../../core/ledger/signpost.ts';
import { listComments, type Snapshot } from '../../core/ledger/snapshot.ts';
import { latestAttempts, listOpenRounds, selectRecords } from '../../core/ledger/state.ts';
import { READY_CONTEXT } from '../../core/ledger/statuses.ts';
import { HOLD_WORDS } from '../../core/render/other-work.ts';
import { judgeReadiness } from '../../core/render/readiness.ts';
import { renderStatus } from '../../core/render/stack-statuses.ts';
import { fillStatusCells } from '../../core/render/summary-status-cells.ts';
import { renderSummaryStatus } from '../../core/render/summary-status.ts';
import { isBehind, listAwaited } from '../../core/rounds/branch.ts';
import { summarizePull } from '../../core/rounds/pull-summary.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import type { Job } from '../job/services.ts';
import { type Display, publish } from '../publish.ts';
import { findReady } from '../publish/other-pulls.ts';
import { assess, type Assessment, type AssessmentOptions } from '../shared/assessment.ts';
import { recallOtherPulls } from '../shared/pulls.ts';

export async function updateHolds(
  job: Job,
  settings: Settings,
  checkout: Checkout,
  snapshot: Snapshot,
  { branch, graph }: Assessment,
  options: AssessmentOptions,
  isAtRest: boolean,
): Promise<void> {
  const isAnyBehind = [...branch.standings.keys()].some((stack) => isBehind(branch, stack));
  const held = isAnyBehind
    ? [...graph.keys()].filter((stack) => listAwaited(branch, graph, stack).length > 0)
    : [];
  for (const other of await recallOtherPulls(job, snapshot, 'unmerged')) {
    const { pull, signpost } = other;
    const ready = findReady(other);
    if (pull.state !== 'open' || !signpost || !ready) continue;
    const wasHeld = ready.description.includes(HOLD_WORDS);
    const candidates = held.filter((stack) => mayHaveStack(signpost, stack));
    // A rollout that is going well is over in minutes, so it is not worth a write.
    if (!wasHeld && (ready.state !== 'success' || candidates.length === 0 || !isAtRest)) continue;

    const attempts = latestAttempts(
      candidates.length > 0 ? selectRecords(await job.ledgers.recallLedger(other), pull.head) : [],
    );
    const isHeld = candidates.some(
      (stack) =>
        attempts.get(stack)?.kind === 'planned' &&
        listAwaited(branch, graph, stack).some((it) => !attempts.has(it)),
    );
    if (isHeld === wasHeld) continue;
    await publish(job, await job.ledgers.readPull(pull.number), (theirs) =>
      renderHold(job, settings, checkout, theirs, options),
    );
  }
}

/** This job has no checkout of that pull request, so it changes only a verdict that had nothing else against it. */
async function renderHold(
  job: Job,
  settings: Settings,
  checkout: Checkout,
  snapshot: Snapshot,
  options: AssessmentOptions,
): Promise<Display> {
  const ready = snapshot.statuses.find(({ context }) => context === READY_CONTEXT);
  if (
    snapshot.pull?.state !== 'open' ||
    !(ready?.state === 'success' || ready?.description.includes(HOLD_WORDS))
  ) {
    return { comments: [], statuses: [] };
  }
  const assessment = await assess(job, settings, checkout, snapshot, options);
  const whole = summarizePull(assessment, { ...NO_ROUND, pull: snapshot.pull });
  const summary = {
    ...whole,
    stacks: whole.stacks.filter(({ attempt }) => attempt),
    newIdleRules: [],
    brokenReads: [],
  };
  const isPlanning = listOpenRounds(snapshot.records).some(({ plan }) => plan.length > 0);
  const readiness = judgeReadiness({ ...summary, findExpiry: assessment.findExpiry, isPlanning });

  const existing = listComments(snapshot.conversation, NO_STACK);
  const [kept] = existing;
  const status = renderSummaryStatus(summary, {
    commit: snapshot.commit,
    runUrl: job.run.url,
    messages: new Map(),
    answer: undefined,
  });
  return {
    comments:
      kept && !isPlanning
        ? [
            {
              existing,
              comment: { ...kept, status, review: fillStatusCells(kept.review, summary) },
            },
          ]
        : [],
    statuses: [renderStatus(READY_CONTEXT, readiness, job.run.url)],
  };
}

const NO_ROUND = {
  runUrls: [],
  ownUrl: '',
  hasRounds: true,
  reach: [],
  released: [],
  dueElsewhere: [],
  wasCancelled: false,
};
