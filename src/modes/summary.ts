import { unique } from '../collections.ts';
import { historyOf, isAttempt, progressOf } from '../gate/history.ts';
import type { Recorded } from '../gate/record.ts';
import { downloadFile, downloadOwnFile } from '../github/artifacts.ts';
import { overviewComment, putComment, readConversation } from '../github/comments.ts';
import { ignoreMissing } from '../github/errors.ts';
import { readLedger, writeRecord } from '../github/statuses.ts';
import { codeList, counted } from '../markdown.ts';
import { isStop, skipped, type Result } from '../outcome.ts';
import { parseBrief, type Brief } from '../report/brief.ts';
import { pageText, REVIEW_LIMIT, sealOf, sealShownIn, type Page } from '../report/comment.ts';
import { discoveryNotes } from '../report/discovery.ts';
import { overviewStatus, renderOverview, troubleOf, type Leg } from '../report/overview.ts';
import type { Checkout } from '../runner/checkout.ts';
import { setOutputs } from '../runner/outputs.ts';
import { discoverStacks } from '../stacks/discovery.ts';
import { landingsOf, readChanges } from './changes.ts';
import { openCheckout, type Job } from './job.ts';
import { screen } from './screen.ts';
import { BRIEF_FILE } from './storage.ts';
import { namedPull, pushedPull, recordsOf, targetOf, type Target } from './target.ts';

const DOWNLOADS_AT_ONCE = 8;

/** Keeps one comment for all stacks, and is red when any of them is. */
export async function summary(job: Job): Promise<Result> {
  const { trigger } = job.run;
  const declined = await screen(job, () => true);
  if (declined) return declined;

  const [checkout, named] = await Promise.all([
    openCheckout(job),
    trigger.kind === 'queue' ? undefined : namedPull(job, { fresh: true }),
  ]);
  if (trigger.kind === 'pull' && named && named.head !== trigger.pull.head) {
    return skipped('A newer commit has overtaken this run.');
  }
  const pulls = [];
  if (named || trigger.kind !== 'push') pulls.push(named);
  else for await (const { pull } of landingsOf(job, await pushedPull(job))) pulls.push(pull);

  const results: Result[] = [];
  for (const pull of pulls.reverse()) {
    results.push(await summarize(job, checkout, targetOf(job, pull, checkout.head)));
  }
  return results.find(isStop) ?? (results.at(-1) as Result);
}

async function summarize(job: Job, checkout: Checkout, target: Target): Promise<Result> {
  const { settings, github, run } = job;
  const { pull, commit } = target;
  const posts = pull && settings.comment !== 'never' ? pull : undefined;
  const [changes, ledger, conversation] = await Promise.all([
    readChanges(job, pull),
    readLedger(github, commit),
    readConversation(github, posts?.number),
  ]);
  const discovery = discoverStacks(checkout.tree, changes, settings.search);
  const records = recordsOf(target, ledger.records);
  const legs = legsOf(
    records,
    discovery.affected.map(({ directory }) => directory),
    run.trigger.kind === 'queue',
  );

  // The review changes only with the plans, so that results can be added without unsealing it.
  const upto = Math.max(0, ...legs.map(({ attempt }) => attempt?.id ?? 0));
  const existing = overviewComment(conversation);
  const last = records.findLast(({ state }) => state === 'summary');
  const kept =
    existing && last?.upto === upto && last.review === sealShownIn(existing) ? existing : undefined;
  const sealed =
    kept ?? renderOverview(await withBriefs(job, legs), discoveryNotes(discovery), REVIEW_LIMIT);
  const page: Page = { ...sealed, status: overviewStatus(legs, commit, run.url) };
  job.summary.show(pageText(page));

  const worthPosting = existing !== undefined || legs.length > 0 || discovery.deleted.length > 0;
  const posted =
    posts && worthPosting
      ? await putComment(github, posts.number, existing, {
          ...page,
          marker: { kind: 'summary', stack: '' },
        })
      : undefined;
  const troubled = legs.filter(troubleOf).map(({ stack }) => stack);
  const entry = {
    state: 'summary',
    pr: pull?.number,
    upto,
    review: posted && sealOf(page),
    reason: troubled.length > 0 ? 'incomplete' : undefined,
  } as const;
  const message = `${counted(legs.length, 'stack')}${troubled.length > 0 ? `, of which ${troubled.length} failed, went stale or never reported` : ''}`;
  await writeRecord(github, { commit, stack: '', entry, words: message });

  setOutputs({
    'comment-url': posted?.url,
    'has-changes': legs.some(
      ({ attempt, progress }) => attempt?.plan !== undefined && progress.kind === 'waiting',
    ),
  });
  if (troubled.length === 0) return { outcome: 'summarized', message: `${message}.` };
  return {
    reason: 'incomplete',
    cause: `${message}: ${codeList(troubled)}.`,
    next: 'Open those stacks’ jobs and follow the next step that each gives, then run this job again.',
  };
}

/** Each stack that has a record, and each affected directory that has none. */
function legsOf(records: Recorded[], affected: string[], queued: boolean): Leg[] {
  const attempts = queued
    ? records
        .filter(({ state }) => state === 'queued')
        .map((it): Recorded => ({ ...it, state: it.reason ? 'failed' : 'empty' }))
    : records.filter(isAttempt);
  const reported = new Set(attempts.map(({ dir }) => dir));
  return unique([
    ...attempts.map(({ stack }) => stack),
    ...affected.filter((directory) => !reported.has(directory)),
  ]).map((stack) => {
    const attempt = historyOf(attempts, stack).at(-1);
    return { stack, attempt, progress: progressOf(historyOf(records, stack), attempt) };
  });
}

function withBriefs(job: Job, legs: Leg[]): Promise<Leg[]> {
  return job.log.group('Fetch the stacks’ reports', async () => {
    const briefed: Leg[] = [];
    for (let at = 0; at < legs.length; at += DOWNLOADS_AT_ONCE) {
      const batch = legs.slice(at, at + DOWNLOADS_AT_ONCE);
      briefed.push(
        ...(await Promise.all(
          batch.map(async (leg) => ({ ...leg, brief: await briefFor(job, leg.attempt) })),
        )),
      );
    }
    return briefed;
  });
}

async function briefFor(
  { github, scratch, run }: Job,
  attempt: Recorded | undefined,
): Promise<Brief | undefined> {
  if (attempt?.report === undefined) return undefined;
  const id = attempt.report;
  const isOwn = attempt.runUrl === run.url && run.attempt === 1;
  // A brief that has expired leaves its row without detail.
  const bytes = await (isOwn
    ? downloadOwnFile(scratch, id, BRIEF_FILE)
    : downloadFile(github, id, BRIEF_FILE).catch(ignoreMissing));
  return bytes && parseBrief(new TextDecoder().decode(bytes));
}
