import pMap from 'p-map';
import { openCheckout } from '../adapters/git/checkout.ts';
import { downloadFile, downloadOwnFile } from '../adapters/github/artifacts.ts';
import type { GitHub } from '../adapters/github/client.ts';
import { findSummaryComment, putComment, readConversation } from '../adapters/github/comments.ts';
import { ignoreMissing } from '../adapters/github/errors.ts';
import { readRecords, writeRecord } from '../adapters/github/statuses.ts';
import type { Scratch } from '../adapters/runner/scratch.ts';
import type { Step } from '../adapters/runner/step.ts';
import type { Settings } from '../core/config/settings.ts';
import { BRIEF_FILE } from '../core/formats/artifact-names.ts';
import { parseBrief, type Brief } from '../core/formats/brief.ts';
import {
  pageText,
  REVIEW_LIMIT,
  sealPage,
  sealVisiblePage,
  type Marker,
  type Page,
} from '../core/formats/comment.ts';
import type { Planned, Recorded, Summarized } from '../core/lifecycle/events.ts';
import {
  findTrouble,
  getLatestReport,
  getStoredPlan,
  isInState,
  listStackStatuses,
  type StackStatus,
} from '../core/lifecycle/stack-status.ts';
import { chooseTarget, targetRecords, type Target } from '../core/lifecycle/target.ts';
import { codeList, counted } from '../core/markdown.ts';
import { green, red, type Result } from '../core/outcome.ts';
import { discoveryNotes } from '../core/report/discovery.ts';
import {
  renderSummaryReview,
  renderSummaryStatus,
  type SummaryRow,
} from '../core/report/summary-comment.ts';
import { discoverStacks } from '../core/stacks/discovery.ts';
import type { SourceTree } from '../core/stacks/source-tree.ts';
import type { Pull } from '../core/trigger/pull.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { readChanges, splitPush } from './shared/changes.ts';
import { findPushedPull, readNamedPull } from './shared/pulls.ts';
import type { Services } from './shared/services.ts';

const DOWNLOADS_AT_ONCE = 8;

type SummarySettings = Pick<Settings, 'stack' | 'search' | 'comment' | 'prNumber'>;

/** Keeps one comment for all of a pull request's stacks, and is red when any of them is. */
export async function summary(
  settings: SummarySettings,
  { run, github, step }: Services,
): Promise<Result> {
  const { trigger } = run;
  const declined = await authorizeTrigger(github, step.log, trigger, {
    accepts: () => true,
    acknowledges: false,
  });
  if (declined) return declined;

  // In a merge queue the records are on the queue's commit, not on the pull request.
  const checkout = await openCheckout(settings.stack.workingDirectory);
  const named =
    trigger.kind === 'queue' ? undefined : await readNamedPull(github, trigger, settings.prNumber);
  if (trigger.kind === 'pull' && named && named.head !== trigger.pull.head) {
    return green('skipped', 'A newer commit has overtaken this run.');
  }

  // A push can land several pull requests, and each has its own comment. The last one gives the outputs.
  const summarizePull = (pull: Pull | undefined): Promise<Result> =>
    summarize(github, step, checkout.tree, chooseTarget(run, pull, checkout.head), settings);
  if (named || trigger.kind !== 'push') return summarizePull(named);
  const tip = await findPushedPull(github, run);
  const [, ...earlier] = await splitPush(github, run, trigger.before, tip);
  const results = await pMap(earlier.toReversed(), ({ pull }) => summarizePull(pull), {
    concurrency: 1,
  });
  const last = await summarizePull(tip);
  return {
    ...last,
    ...(results.find(({ kind }) => kind === 'red') ?? last),
    outputs: last.outputs,
  };
}

async function summarize(
  github: GitHub,
  step: Step,
  tree: SourceTree,
  target: Target,
  settings: Pick<Settings, 'search' | 'comment'>,
): Promise<Result> {
  const { run } = github;
  const commentOn = settings.comment === 'never' ? undefined : target.pull;

  // Work out which stacks should have reported, and where each one stands.
  const discovery = discoverStacks(
    tree,
    await readChanges(github, run, target.pull),
    settings.search,
  );
  const records = targetRecords(target, (await readRecords(github, target.commit)).records);
  const affected = discovery.affected.map(({ directory }) => directory);
  const statuses = listStackStatuses(records, affected, run.trigger.kind === 'queue');

  // Approvals are checked against the review's seal, so the review is rewritten only when a plan has changed.
  const newestAttempt = Math.max(0, ...statuses.map((status) => getLatestReport(status)?.id ?? 0));
  const existing = findSummaryComment(await readConversation(github, commentOn?.number));
  const lastSummary = records.findLast((record) => record.kind === 'summary');
  const isCurrent =
    existing &&
    lastSummary?.newestAttempt === newestAttempt &&
    lastSummary.seal === sealVisiblePage(existing);
  const review = isCurrent
    ? existing
    : renderSummaryReview(
        await fetchBriefs(github, step, statuses),
        discoveryNotes(discovery),
        REVIEW_LIMIT,
      );
  const page: Page = { ...review, status: renderSummaryStatus(statuses, target.commit, run.url) };

  // Post the comment, and then the record that seals it.
  const worthPosting =
    existing !== undefined || statuses.length > 0 || discovery.deleted.length > 0;
  const marker: Marker = { kind: 'summary', stack: '' };
  const posted =
    commentOn && worthPosting
      ? await putComment(github, commentOn.number, existing, { ...page, marker })
      : undefined;
  const troubled = statuses.filter(findTrouble).map(({ stack }) => stack);
  const reason = troubled.length > 0 ? 'incomplete' : undefined;
  const total = counted(statuses.length, 'stack');
  const description = reason
    ? `${total}, of which ${troubled.length} failed, went stale or never reported`
    : total;
  const event: Summarized = {
    kind: 'summary',
    newestAttempt,
    seal: posted && sealPage(page),
    reason,
  };
  await writeRecord(github, target, '', { event, description });

  const next =
    'Open those stacks’ jobs and follow the next step that each gives, then run this job again.';
  const hasChanges = statuses.some(
    (status) => getStoredPlan(status) && isInState(status, 'waiting'),
  );
  return {
    ...(reason
      ? red({ reason, cause: `${description}: ${codeList(troubled)}.`, next })
      : green('summarized', `${description}.`)),
    outputs: { commentUrl: posted?.url, hasChanges },
    jobSummary: pageText(page),
  };
}

function fetchBriefs(
  github: GitHub,
  { log, scratch }: Step,
  statuses: StackStatus[],
): Promise<SummaryRow[]> {
  const addBrief = async (status: StackStatus): Promise<SummaryRow> => ({
    ...status,
    brief: await fetchBrief(github, scratch, getStoredPlan(status)),
  });
  return log.group('Fetch the stacks’ briefs', () =>
    pMap(statuses, addBrief, { concurrency: DOWNLOADS_AT_ONCE }),
  );
}

/** Returns undefined when the plan has no brief, or it has expired. Its row then has no detail. */
async function fetchBrief(
  github: GitHub,
  scratch: Scratch,
  stored: Recorded<Planned> | undefined,
): Promise<Brief | undefined> {
  if (stored?.briefArtifact === undefined) return undefined;
  const isOwn = stored.runUrl === github.run.url && github.run.attempt === 1;
  const bytes = isOwn
    ? await downloadOwnFile(scratch, stored.briefArtifact, BRIEF_FILE)
    : await downloadFile(github, stored.briefArtifact, BRIEF_FILE).catch(ignoreMissing);
  return bytes && parseBrief(new TextDecoder().decode(bytes));
}
