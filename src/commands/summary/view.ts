// All that the summary job shows of a pull request, rendered from one reading of it.

import type { Checkout } from '../../adapters/git/checkout.ts';
import { isBeingRestored, listShowings } from '../../core/approval/publication.ts';
import { groupBy } from '../../core/collections.ts';
import type { Pull } from '../../core/events/pull.ts';
import {
  type Marker,
  type Page,
  pageText,
  REVIEW_LIMIT,
  sealFoundPage,
  sealPage,
  sealVisiblePage,
} from '../../core/ledger/comment.ts';
import { isAttempt, NO_STACK, type Recorded, type Round } from '../../core/ledger/events.ts';
import { type Conversation, listComments, type Snapshot } from '../../core/ledger/snapshot.ts';
import { findLastWord, listOpenRounds, stackHistory } from '../../core/ledger/state.ts';
import { READY_CONTEXT, statusContext } from '../../core/ledger/statuses.ts';
import { codeList, counted } from '../../core/markdown.ts';
import { green, red, type Result } from '../../core/outcome.ts';
import { describeAnswer, explainIdle } from '../../core/render/answers.ts';
import { discoveryNotes } from '../../core/render/discovery.ts';
import { renderNotice } from '../../core/render/notice.ts';
import { judgeQueueReadiness, judgeReadiness } from '../../core/render/readiness.ts';
import { renderStatus } from '../../core/render/stack-statuses.ts';
import { hasRow, renderSummaryReview, type SummaryRow } from '../../core/render/summary-comment.ts';
import { describeNextStep } from '../../core/render/summary-next-step.ts';
import { fillStatusCells } from '../../core/render/summary-status-cells.ts';
import { renderSummaryStatus } from '../../core/render/summary-status.ts';
import { shortDigest } from '../../core/review/plan/review.ts';
import { type Answer, answerRequest } from '../../core/rounds/answers.ts';
import {
  type PullSummary,
  type RoundEnd,
  type StackSummary,
  summarizePull,
} from '../../core/rounds/pull-summary.ts';
import type { RoundRequest } from '../../core/rounds/request.ts';
import type { Discovery } from '../../core/stacks/discovery.ts';
import type { RemovedStack } from '../../core/stacks/removed.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import type { Job } from '../job/services.ts';
import { type Display, isOwnWrite, type WantedComment } from '../publish.ts';
import { displayStacks } from '../publish/stacks.ts';
import { assess, type Assessment, type AssessmentOptions } from '../shared/assessment.ts';

const MAX_MESSAGES = 3;

export interface SummaryContext extends Pick<AssessmentOptions, 'terragrunt'> {
  request: RoundRequest;
  /** What `discover` gave this run to do. */
  round: Round | undefined;
  end: Omit<RoundEnd, 'pull'>;
  /** The stacks that this run had a job for on other pull requests. */
  movedElsewhere: string[];
  /** In a merge queue, the pull request that is queued. */
  queued: Snapshot | undefined;
}

export interface SummaryView {
  summary: PullSummary;
  display: Display;
  result: Result;
}

export async function viewSummary(
  job: Job,
  settings: Settings,
  checkout: Checkout,
  snapshot: Snapshot,
  context: SummaryContext,
): Promise<SummaryView> {
  const { run } = job;
  const { request, round, end, terragrunt, queued } = context;
  const { pull, records } = snapshot;
  const judge = async (it: Snapshot): Promise<{ assessment: Assessment; summary: PullSummary }> => {
    const assessment = await assess(job, settings, checkout, it, {
      terragrunt,
      checksStore: it.pull?.state === 'open',
      retires: end.hasRounds,
    });
    return { assessment, summary: summarizePull(assessment, { ...end, pull: it.pull }) };
  };
  const { assessment, summary } = await judge(snapshot);
  const { stacks } = summary;

  const moved = round && [
    ...round.plan,
    ...round.apply,
    ...summary.nextRound,
    ...context.movedElsewhere,
  ];
  const answer = answerRequest(request, { ...assessment, pull, hasRounds: end.hasRounds, moved });
  const { page, comments } = await renderComment(
    job,
    snapshot,
    assessment.discovery,
    end.hasRounds ? assessment.removed : undefined,
    summary,
    answer,
  );

  const troubled = stacks.filter(({ isTrouble }) => isTrouble).map(({ stack }) => stack);
  const total = counted(stacks.length, 'stack');
  const description =
    troubled.length > 0
      ? `${total}, of which ${troubled.length} failed, went stale or never reported`
      : total;
  const statuses = [
    renderStatus(
      statusContext(NO_STACK),
      { state: troubled.length > 0 ? 'failure' : 'success', description },
      run.url,
    ),
  ];

  const readiness = judgeReadiness({
    ...summary,
    findExpiry: assessment.findExpiry,
    mistake: answer.idle.map(explainIdle)[0],
    isPlanning: listOpenRounds(records).some(({ plan }) => plan.length > 0),
  });
  if (queued) {
    const ofPull = await judge(queued);
    const verdict = judgeQueueReadiness(
      readiness,
      // Work that is ahead in the queue is unfinished for a while, and after the merge the rounds wait for it anyway.
      judgeReadiness({
        ...ofPull.summary,
        stacks: ofPull.summary.stacks.map((it) => ({ ...it, heldBy: [] })),
        findExpiry: ofPull.assessment.findExpiry,
      }),
    );
    statuses.push(renderStatus(READY_CONTEXT, verdict, run.url));
  } else if (pull?.state === 'open') statuses.push(renderStatus(READY_CONTEXT, readiness, run.url));

  const approvals = new Map(stacks.map(({ stack, consent }) => [stack, consent]));
  const own = await displayStacks(job, snapshot, [...approvals.keys()], (stack) =>
    approvals.get(stack),
  );
  const notices =
    pull?.state === 'merged' && end.hasRounds && job.comment !== 'never'
      ? listNotices(summary, pull, snapshot.conversation)
      : [];
  const cause = `${description}: ${codeList(troubled)}.`;
  return {
    summary,
    // `planseal-ready` goes first, since it is the one that a merge waits for.
    display: {
      comments: [...comments, ...own.comments, ...notices],
      // A run that only brings the overview up to date has nothing to say of its commit.
      statuses:
        !pull && stacks.length === 0 && run.trigger.kind === 'other'
          ? []
          : [...statuses.toReversed(), ...own.statuses],
    },
    result: {
      ...(troubled.length > 0
        ? red({ reason: 'incomplete', cause, next: describeNextStep(summary) })
        : green('summarized', `${description}.`)),
      outputs: {
        hasChanges: stacks.some(({ kind }) => kind === 'planned' || kind === 'provisional'),
      },
      jobSummary: pageText(page),
    },
  };
}

/** A new notice if one is due, and those that overlapping runs have written twice. */
function listNotices(
  summary: PullSummary,
  pull: Pull,
  conversation: Conversation,
): WantedComment[] {
  const notice = renderNotice(summary, pull, conversation);
  const written = groupBy(
    conversation.own.filter(({ marker }) => marker.kind === 'notice'),
    ({ marker }) => marker.digest,
  );
  return [
    ...[...written.values()].map((existing) => ({ comment: existing[0], existing })),
    ...(notice ? [{ comment: notice, existing: [] }] : []),
  ];
}

async function renderComment(
  job: Job,
  snapshot: Snapshot,
  discovery: Discovery,
  removed: RemovedStack[] | undefined,
  summary: PullSummary,
  answer: Answer,
): Promise<{ page: Page; comments: WantedComment[] }> {
  const { pull, commit, records, conversation } = snapshot;
  const { stacks } = summary;
  const existing = listComments(conversation, NO_STACK);
  const [kept] = existing;

  // Discovery cannot see the var files that a plan job is given, but its event names them.
  const namedByPlans = new Set(records.filter(isAttempt).flatMap(({ scope }) => scope.paths));
  const unowned = discovery.unowned.filter((path) => !namedByPlans.has(path));

  // Approvals are checked against the review's seal, so the review is rewritten only when a plan has changed.
  const marker: Marker = {
    kind: 'summary',
    stack: NO_STACK,
    digest: shortDigest(stacks.filter(hasRow).map(({ stack }) => stack)),
  };
  const upTo = Math.max(0, ...stacks.map(({ attempt }) => attempt?.id ?? 0));
  const showings = records
    .filter((record) => record.kind === 'shown')
    .filter((it) => it.stack === NO_STACK && it.upTo === upTo);
  const isCurrent =
    kept?.marker.digest === marker.digest &&
    showings.some(({ seal }) => kept && seal === sealVisiblePage(kept)) &&
    !stacks.some(({ attempt }) => attempt?.kind === 'planned' && isBeingRestored(attempt, records));
  const rows = kept && isCurrent ? [] : await fetchBriefs(job, stacks);
  const { heading, review } =
    kept && isCurrent
      ? kept
      : renderSummaryReview(rows, discoveryNotes({ ...discovery, unowned }, removed), REVIEW_LIMIT);

  const details = {
    commit,
    runUrl: job.run.url,
    messages: await fetchMessages(job, stacks, records),
    answer: describeAnswer(answer),
  };
  const page = {
    heading,
    status: renderSummaryStatus(summary, details),
    review: fillStatusCells(review, summary),
  };
  const comment = { ...page, marker };

  // Without a comment, the plans are shown in this job's summary.
  if (!pull || job.comment === 'never') {
    const isNew = pull !== undefined && upTo > 0 && showings.length === 0;
    return {
      page,
      comments: isNew
        ? [{ comment, existing, isOnlyRecorded: true, shown: { kind: 'shown', upTo } }]
        : [],
    };
  }
  const hasNews = [
    stacks,
    removed ?? discovery.deleted,
    unowned,
    summary.newIdleRules,
    answer.idle,
  ].some(({ length }) => length > 0);
  if (!kept && !hasNews) return { page, comments: [] };
  if (isCurrent) return { page, comments: [{ comment, existing }] };

  const seal = sealPage(page);
  const isRelied = stacks.some(
    ({ attempt }) => attempt?.kind === 'planned' && listShowings(attempt, records).length > 0,
  );
  const lacks = rows
    .filter(
      ({ kind, attempt, brief }) =>
        !brief &&
        !['applied', 'unverified'].includes(kind) &&
        attempt?.kind === 'planned' &&
        attempt.shownIn === 'summary',
    )
    .map(({ stack }) => stack);
  const foundSeal = kept && isOwnWrite(job, kept) ? undefined : sealFoundPage(kept);
  return {
    page,
    comments: [
      {
        comment,
        existing,
        showing: isRelied ? { kind: 'showing', upTo, seal, foundSeal } : undefined,
        shown: { kind: 'shown', upTo, seal, foundSeal, lacks },
      },
    ],
  };
}

async function fetchBriefs({ reports }: Job, stacks: StackSummary[]): Promise<SummaryRow[]> {
  const rows: SummaryRow[] = [];
  for (const stack of stacks) {
    const { attempt } = stack;
    const text =
      attempt?.kind === 'planned' && attempt.shownIn === 'summary'
        ? await reports.findText(attempt)
        : undefined;
    rows.push({ ...stack, brief: text?.brief });
  }
  return rows;
}

/** What the first few red jobs said, by stack. Those that changed something come first, for their receipts. */
async function fetchMessages(
  { reports }: Job,
  stacks: StackSummary[],
  records: Recorded[],
): Promise<Map<string, string>> {
  const troubled = stacks
    .filter(({ isTrouble, attempt }) => isTrouble && attempt?.shownIn !== 'comment')
    .toSorted((a, b) => Number(b.kind === 'partly-applied') - Number(a.kind === 'partly-applied'));
  const messages = new Map<string, string>();
  for (const { stack, attempt, failure } of troubled) {
    const lastWord = attempt ? findLastWord(stackHistory(records, stack), attempt) : undefined;
    const event =
      failure ??
      (lastWord?.kind === 'planned' || lastWord?.kind === 'empty' ? undefined : lastWord);
    const text = event && (await reports.findText(event));
    if (text) messages.set(stack, text.status);
    if (messages.size === MAX_MESSAGES) break;
  }
  return messages;
}
