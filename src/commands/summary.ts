import pMap from 'p-map';
import { openCheckout, type Checkout } from '../adapters/git/checkout.ts';
import { downloadFile, downloadOwnFile } from '../adapters/github/artifacts.ts';
import type { GitHub } from '../adapters/github/client.ts';
import {
  deleteComment,
  listSummaryComments,
  putComment,
  readConversation,
  type Conversation,
} from '../adapters/github/comments.ts';
import { ignoreMissing } from '../adapters/github/errors.ts';
import { readRecords, writeRecord } from '../adapters/github/statuses.ts';
import type { Scratch } from '../adapters/runner/scratch.ts';
import type { Step } from '../adapters/runner/step.ts';
import type { CommentMode, Settings } from '../core/config/settings.ts';
import { BRIEF_FILE } from '../core/formats/artifact-names.ts';
import { parseBrief, type Brief } from '../core/formats/brief.ts';
import {
  pageText,
  REVIEW_LIMIT,
  sealPage,
  sealVisiblePage,
  type Marker,
  type Page,
  type PostedComment,
} from '../core/formats/comment.ts';
import { digestDirectories } from '../core/lifecycle/comment-repair.ts';
import {
  isAttempt,
  SUMMARY_STACK,
  type Planned,
  type Recorded,
  type Summarized,
} from '../core/lifecycle/events.ts';
import {
  findTrouble,
  getLatestReport,
  getStoredPlan,
  isInState,
  isSummarySettled,
  listOpenDirectories,
  listStackStatuses,
  type StackStatus,
} from '../core/lifecycle/stack-status.ts';
import { chooseTarget, pullTarget, targetRecords, type Target } from '../core/lifecycle/target.ts';
import { codeList, counted } from '../core/markdown.ts';
import { green, red, type Result } from '../core/outcome.ts';
import { discoveryNotes } from '../core/report/discovery.ts';
import {
  renderSummaryReview,
  renderSummaryStatus,
  type SummaryRow,
} from '../core/report/summary-comment.ts';
import type { Pull } from '../core/trigger/pull.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { readChanges, splitPush } from './shared/changes.ts';
import { findAffectedStacks, surveyUnits, type DiscoveryRequest } from './shared/discovery.ts';
import { findPushedPull, readEventPull, readNamedPull, refreshTarget } from './shared/pulls.ts';
import type { Services } from './shared/services.ts';

const DOWNLOADS_AT_ONCE = 8;
const MAX_ROUNDS = 4;

type SummarySettings = Pick<Settings, 'stack' | 'file' | 'search' | 'comment' | 'prNumber'>;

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
  const checkout = await openCheckout(settings.stack.workingDirectory, run);
  const named =
    trigger.kind === 'queue' ? undefined : await readNamedPull(github, trigger, settings.prNumber);
  if (trigger.kind === 'pull' && named && named.head !== trigger.pull.head) {
    return green('skipped', 'A newer commit has overtaken this run.');
  }

  const queued =
    trigger.kind === 'queue' ? await readEventPull(github, trigger, undefined) : undefined;
  const terragrunt = await surveyUnits(step, checkout, named ?? queued, settings.stack.tool);

  // A push can land several pull requests, and each has its own comment. The last one gives the outputs.
  const summarizePull = (pull: Pull | undefined): Promise<Result> =>
    summarizeUntilSettled(github, step, checkout, chooseTarget(run, pull, checkout.head), {
      ...settings,
      terragrunt,
    });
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

type SummaryOptions = Pick<Settings, 'search' | 'comment' | 'file'> &
  Pick<DiscoveryRequest, 'terragrunt'>;

/** What the summary is made from. */
interface SummarySources {
  target: Target;
  records: Recorded[];
  /** The summary comments, oldest first. There are several only when two first runs have posted at once. */
  comments: PostedComment[];
  conversation: Conversation;
}

async function readSources(
  github: GitHub,
  target: Target,
  comment: CommentMode,
): Promise<SummarySources> {
  const conversation = await readConversation(
    github,
    comment === 'never' ? undefined : target.pull?.number,
  );
  const records = targetRecords(target, (await readRecords(github, target.commit)).records);
  return { target, records, conversation, comments: listSummaryComments(conversation) };
}

/** Other runs write the same comment, and GitHub cannot make an edit conditional. So each run checks its work, and redoes it if need be. */
async function summarizeUntilSettled(
  github: GitHub,
  step: Step,
  checkout: Checkout,
  target: Target,
  options: SummaryOptions,
): Promise<Result> {
  let sources = await readSources(github, target, options.comment);
  for (let round = 1; ; round++) {
    const result = await summarize(github, step, checkout, sources, options);
    if (result.outputs?.commentUrl === undefined || round === MAX_ROUNDS) return result;
    const { pull } = await refreshTarget(github, target);
    const now = await readSources(github, pull ? pullTarget(pull) : target, options.comment);
    if (isSummarySettled(sources, now)) return result;
    sources = now;
  }
}

async function summarize(
  github: GitHub,
  step: Step,
  checkout: Checkout,
  sources: SummarySources,
  options: SummaryOptions,
): Promise<Result> {
  const { run } = github;
  const { target, records, conversation } = sources;
  const commentOn = options.comment === 'never' ? undefined : target.pull;
  const inQueue = run.trigger.kind === 'queue';

  // Work out which stacks should have reported, and where each one stands.
  const changes = await readChanges(github, run, target.pull, checkout);
  const discovery = await findAffectedStacks(github, checkout.tree, {
    ...options,
    changes,
    comments: conversation.own,
  });
  // Discovery cannot see the var files that a plan job is given, but its record names them.
  const namedByPlans = new Set(records.filter(isAttempt).flatMap(({ scope }) => scope.paths));
  discovery.unowned = discovery.unowned.filter((path) => !namedByPlans.has(path));
  const statuses = listStackStatuses(records, discovery.affected, inQueue);

  // Approvals are checked against the review's seal, so the review is rewritten only when a plan has changed.
  const newestAttempt = Math.max(0, ...statuses.map((status) => getLatestReport(status)?.id ?? 0));
  const [existing, ...duplicates] = sources.comments;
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
  const hasNews = statuses.length + discovery.deleted.length + discovery.unowned.length > 0;
  const marker: Marker = {
    kind: 'summary',
    stack: SUMMARY_STACK,
    open: digestDirectories(listOpenDirectories(statuses)),
  };
  const posted =
    commentOn && (existing ?? hasNews)
      ? await putComment(github, commentOn.number, existing, { ...page, marker })
      : undefined;
  for (const { id } of duplicates) await deleteComment(github, id);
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
  await writeRecord(github, target, SUMMARY_STACK, { event, description });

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
