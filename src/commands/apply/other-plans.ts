// Once an apply has moved the state, the stack's plans on other pull requests can never be applied.
// Their authors are told now, so that they do not find out only after merging.
import type { Checkout } from '../../adapters/git/checkout.ts';
import { deleteArtifact } from '../../adapters/github/artifacts.ts';
import { GitHub } from '../../adapters/github/client.ts';
import {
  editComment,
  findStackComment,
  findSummaryComment,
  readConversation,
} from '../../adapters/github/comments.ts';
import { listPullsWithPlans } from '../../adapters/github/pulls.ts';
import { readRecords, writeRecord, writeStatus } from '../../adapters/github/statuses.ts';
import { Log } from '../../adapters/runner/log.ts';
import type { Settings } from '../../core/config/settings.ts';
import type { StackSpec } from '../../core/config/stack-spec.ts';
import { encodeReadyStatus } from '../../core/formats/ready-status.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import {
  getPlanId,
  NO_PULL,
  SUMMARY_STACK,
  type Empty,
  type Planned,
  type Recorded,
  type Summarized,
} from '../../core/lifecycle/events.ts';
import { assessSituation, sharesRun } from '../../core/lifecycle/situation.ts';
import {
  findOutdatedPlan,
  latestAttempt,
  planState,
  stackHistory,
  type StateChange,
} from '../../core/lifecycle/state.ts';
import {
  pullTarget,
  targetRecords,
  type PlanRef,
  type Target,
} from '../../core/lifecycle/target.ts';
import { clip, code } from '../../core/markdown.ts';
import type { Message } from '../../core/outcome.ts';
import { explainRefusal } from '../../core/report/refusals.ts';
import { redStatus } from '../../core/report/status.ts';
import { markRowStale } from '../../core/report/summary-status-cells.ts';
import { listReaders } from '../../core/rounds/graph.ts';
import { assessPull } from '../../core/rounds/stack-status.ts';
import { bestEffort } from '../shared/best-effort.ts';
import type { PullSources } from '../shared/pull-state.ts';
import { settleComment } from '../shared/settle-comment.ts';

/** Each costs about eight requests. Any beyond this learn that they are stale when they are applied. */
const MAX_PULLS_TOLD = 20;

export async function invalidateOtherPlans(
  github: GitHub,
  log: Log,
  applied: Pick<PlanRef, 'target' | 'stack'>,
  change: StateChange,
  spec: StackSpec,
): Promise<void> {
  const { target, stack } = applied;
  const { base } = target;
  if (base === undefined) return;
  const by = { pull: target.pull?.number ?? NO_PULL, runUrl: github.run.url };

  await bestEffort(
    log,
    'Other pull requests could not be told that their plans are stale.',
    async () => {
      const waiting = await listPullsWithPlans(github, base, stack);
      const others = waiting.filter(({ number }) => number !== by.pull);
      for (const other of others.slice(0, MAX_PULLS_TOLD).map(pullTarget)) {
        const { records: all, ready } = await readRecords(github, other.commit);
        const records = targetRecords(other, all);
        const plan = findOutdatedPlan(stackHistory(records, stack), change);
        if (!plan) continue;
        const message = explainRefusal(
          { reason: 'state-changed', by },
          {
            ...assessSituation(github.run, spec, other, plan),
            mayHoldApplyResults: sharesRun(plan, records),
          },
        );
        await markOutdated(github, log, { target: other, plan, records, ready }, by.pull, message);
      }
      if (others.length > MAX_PULLS_TOLD) {
        log.info(
          `${others.length - MAX_PULLS_TOLD} more pull requests were not told that their plans are stale.`,
        );
      }
    },
  );
}

/** The same for the plans of other stacks that read an output which the apply has changed. */
export async function invalidateReaders(
  github: GitHub,
  log: Log,
  { tree }: Checkout,
  { file, stack: spec }: Pick<Settings, 'file' | 'stack'>,
  { target, plan }: { target: Target; plan: Recorded<Planned> },
): Promise<void> {
  const { base } = target;
  if (base === undefined || plan.changedOutputs?.length === 0) return;
  const byPull = target.pull?.number ?? NO_PULL;
  const refusal: Refusal = {
    reason: 'upstream-changed',
    why: 'outputs',
    upstream: plan.stack,
    outputs: [],
  };

  await bestEffort(
    log,
    'The stacks that read this one could not be told that their plans are stale.',
    async () => {
      const { graph } = assessPull(tree, file, { changes: undefined, records: [plan] });
      let told = 0;
      for (const reader of listReaders(graph, plan).slice(0, MAX_PULLS_TOLD)) {
        const waiting = await listPullsWithPlans(github, base, reader);
        for (const other of waiting.filter(({ number }) => number !== byPull).map(pullTarget)) {
          if (told++ >= MAX_PULLS_TOLD) return;
          const { records: all, ready } = await readRecords(github, other.commit);
          const records = targetRecords(other, all);
          const history = stackHistory(records, reader);
          const theirs = latestAttempt(history);
          if (theirs?.kind !== 'planned' || planState(history, theirs).kind !== 'waiting') continue;
          const message = explainRefusal(refusal, {
            ...assessSituation(github.run, { ...spec, name: reader }, other, theirs),
            mayHoldApplyResults: sharesRun(theirs, records),
          });
          await markOutdated(
            github,
            log,
            { target: other, plan: theirs, records, ready },
            byPull,
            message,
          );
        }
      }
    },
  );
}

async function markOutdated(
  github: GitHub,
  log: Log,
  {
    target,
    plan,
    records,
    ready,
  }: Omit<PullSources, 'conversation'> & { plan: Recorded<Planned | Empty> },
  byPull: number,
  message: Message,
): Promise<void> {
  const { stack } = plan;
  const planId = getPlanId(plan);
  const runUrl = github.run.url;
  // Only a moved state is final. Apply reads the outputs again, and may find them as they were.
  const movedState = message.reason === 'state-changed';
  const description = `Stale, re-plan needed: ${byPull === NO_PULL ? 'an apply' : `#${byPull}`} changed ${movedState ? 'the state' : 'an output that it reads'}`;
  await bestEffort(log, 'The commit status could not be written.', () =>
    writeRecord(github, target, stack, {
      event: {
        kind: 'stale',
        planId,
        reason: message.reason,
        byPull: movedState ? byPull : undefined,
      },
      description,
    }),
  );
  if (ready.length > 0 && ready.at(-1)?.state !== 'failure') {
    await writeStatus(
      github,
      target.commit,
      encodeReadyStatus(
        { state: 'failure', description: `${clip(stack, 40)}: ${description}` },
        runUrl,
        false,
      ),
    );
  }
  if (plan.kind === 'planned' && movedState) {
    await bestEffort(
      log,
      'The plan’s artifact could not be deleted, and stays until it expires.',
      () => deleteArtifact(github, plan.envelopeArtifact),
    );
  }

  const conversation = await readConversation(github, target.pull?.number);
  const ownComment = findStackComment(conversation, stack, planId);
  if (ownComment && ownComment.marker.plan === planId) {
    const written = await editComment(github, ownComment.id, {
      ...ownComment,
      status: redStatus(message, planId, runUrl),
    });
    if (written && target.pull) {
      await settleComment(github, { ...target, pull: target.pull }, written);
    }
    return;
  }

  // One run may apply many stacks. The first to get here writes the summary's status for all of them.
  const summaryComment = findSummaryComment(conversation);
  const isInSummary = plan.kind === 'empty' || plan.briefArtifact !== undefined;
  const alreadyMarked = records.findLast(({ kind }) => kind === 'summary')?.runUrl === runUrl;
  if (!summaryComment || !isInSummary) return;
  const review = markRowStale(summaryComment.review, stack);
  if (alreadyMarked) {
    await editComment(github, summaryComment.id, { ...summaryComment, review });
    return;
  }
  const event: Summarized = {
    kind: 'summary',
    newestAttempt: undefined,
    seal: undefined,
    reason: 'incomplete',
    isWhole: records.findLast((record) => record.kind === 'summary')?.isWhole,
  };
  await writeRecord(github, target, SUMMARY_STACK, { event, description });
  const cause = `${code(stack)}, and any other stack whose check is red: ${message.cause}`;
  const status = redStatus({ ...message, cause }, undefined, runUrl);
  await editComment(github, summaryComment.id, { ...summaryComment, status, review });
}
