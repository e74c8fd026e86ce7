// Writes the summary comment, and then the record that seals it.
import pMap from 'p-map';
import { downloadFile, downloadOwnFile } from '../../adapters/github/artifacts.ts';
import { GitHub } from '../../adapters/github/client.ts';
import { deleteComment, listSummaryComments, putComment } from '../../adapters/github/comments.ts';
import { ignoreMissing } from '../../adapters/github/errors.ts';
import { writeRecord } from '../../adapters/github/statuses.ts';
import { Scratch } from '../../adapters/runner/scratch.ts';
import type { Step } from '../../adapters/runner/step.ts';
import type { CommentMode } from '../../core/config/settings.ts';
import { BRIEF_FILE, MESSAGE_FILE } from '../../core/formats/artifact-names.ts';
import { parseBrief } from '../../core/formats/brief.ts';
import {
  pageText,
  REVIEW_LIMIT,
  sealPage,
  sealVisiblePage,
  type Marker,
  type Page,
} from '../../core/formats/comment.ts';
import { sealFoundPage } from '../../core/gate/publication.ts';
import { digestOpenStacks } from '../../core/lifecycle/comment-repair.ts';
import {
  isAttempt,
  SUMMARY_STACK,
  type Recorded,
  type RoundOrigin,
  type Summarized,
} from '../../core/lifecycle/events.ts';
import { codeList, counted } from '../../core/markdown.ts';
import { green, red, type Result } from '../../core/outcome.ts';
import { shortDigest } from '../../core/plan/review.ts';
import { describeAnswer } from '../../core/report/answers.ts';
import { discoveryNotes } from '../../core/report/discovery.ts';
import { hasRow, renderSummaryReview, type SummaryRow } from '../../core/report/summary-comment.ts';
import { describeNextStep } from '../../core/report/summary-next-step.ts';
import { fillStatusCells } from '../../core/report/summary-status-cells.ts';
import { renderSummaryStatus } from '../../core/report/summary-status.ts';
import type { Answer } from '../../core/rounds/answers.ts';
import { listOpenStacks, type Outlook, type StackOutlook } from '../../core/rounds/outlook.ts';
import type { PullSources, PullState } from '../shared/pull-state.ts';

const DOWNLOADS_AT_ONCE = 8;
const MAX_MESSAGES = 3;

export interface SummaryContent {
  state: PullState;
  outlook: Outlook;
  /** What to say of the comment that started this run. */
  answer: Answer;
  origin: RoundOrigin | undefined;
  comment: CommentMode;
}

export async function publishSummary(
  github: GitHub,
  step: Step,
  { target, records, conversation }: PullSources,
  { state: { discovery }, outlook, answer, origin, comment }: SummaryContent,
): Promise<Result> {
  const { run } = github;
  const { stacks, startsRound } = outlook;
  const commentOn = comment === 'never' ? undefined : target.pull;
  const [existing, ...duplicates] = commentOn ? listSummaryComments(conversation) : [];

  // Discovery cannot see the var files that a plan job is given, but its record names them.
  const namedByPlans = new Set(records.filter(isAttempt).flatMap(({ scope }) => scope.paths));
  const unowned = discovery.unowned.filter((path) => !namedByPlans.has(path));

  // Approvals are checked against the review's seal, so the review is rewritten only when a plan has changed.
  const marker: Marker = {
    kind: 'summary',
    stack: SUMMARY_STACK,
    open: digestOpenStacks(listOpenStacks(stacks)),
    digest: shortDigest(stacks.filter(hasRow).map(({ stack }) => stack)),
  };
  const newestAttempt = Math.max(0, ...stacks.map(({ attempt }) => attempt?.id ?? 0));
  const lastSummary = records.findLast((record) => record.kind === 'summary');
  const isCurrent =
    existing?.marker.digest === marker.digest &&
    lastSummary?.newestAttempt === newestAttempt &&
    existing &&
    lastSummary.seal === sealVisiblePage(existing);
  const { heading, review } = isCurrent
    ? existing
    : renderSummaryReview(
        await fetchBriefs(github, step, stacks),
        discoveryNotes({ ...discovery, unowned }),
        REVIEW_LIMIT,
      );
  const messages = await fetchMessages(github, step.scratch, stacks);
  const page: Page = {
    heading,
    status: renderSummaryStatus(outlook, {
      commit: target.commit,
      runUrl: run.url,
      messages,
      answer: describeAnswer(answer),
    }),
    review: fillStatusCells(review, outlook),
  };

  const hasNews = [stacks, discovery.deleted, unowned, outlook.newIdleRules, answer.idle].some(
    ({ length }) => length > 0,
  );
  const posted =
    commentOn && (existing ?? hasNews)
      ? await putComment(github, commentOn.number, existing, { ...page, marker })
      : undefined;
  for (const { id } of duplicates) await deleteComment(github, id);

  const troubled = stacks.filter(({ isTrouble }) => isTrouble).map(({ stack }) => stack);
  const reason = troubled.length > 0 ? 'incomplete' : undefined;
  const total = counted(stacks.length, 'stack');
  const description = reason
    ? `${total}, of which ${troubled.length} failed, went stale or never reported`
    : total;
  const event: Summarized = {
    kind: 'summary',
    newestAttempt,
    seal: posted && sealPage(page),
    foundSeal: posted && sealFoundPage(duplicates.at(-1) ?? existing),
    reason,
    isWhole: stacks.every(({ attempt }) => attempt !== undefined),
    startsRound,
    origin,
  };
  await writeRecord(github, target, SUMMARY_STACK, { event, description });

  return {
    ...(reason
      ? red({
          reason,
          cause: `${description}: ${codeList(troubled)}.`,
          next: describeNextStep(outlook),
        })
      : green('summarized', `${description}.`)),
    outputs: {
      commentUrl: posted?.url,
      hasChanges: stacks.some(
        (status) => status.kind === 'planned' || status.kind === 'provisional',
      ),
    },
    jobSummary: pageText(page),
  };
}

function fetchBriefs(
  github: GitHub,
  { log, scratch }: Step,
  stacks: StackOutlook[],
): Promise<SummaryRow[]> {
  const addBrief = async (stack: StackOutlook): Promise<SummaryRow> => {
    const { attempt } = stack;
    const text =
      attempt?.kind === 'planned'
        ? await fetchText(github, scratch, attempt, attempt.briefArtifact, BRIEF_FILE)
        : undefined;
    return { ...stack, brief: text === undefined ? undefined : parseBrief(text) };
  };
  return log.group('Fetch the stacks’ briefs', () =>
    pMap(stacks, addBrief, { concurrency: DOWNLOADS_AT_ONCE }),
  );
}

/** What the first few red jobs said, by stack. Those that changed something come first, for their receipts. */
async function fetchMessages(
  github: GitHub,
  scratch: Scratch,
  stacks: StackOutlook[],
): Promise<Map<string, string>> {
  const setbacks = stacks
    .filter(({ isTrouble }) => isTrouble)
    .toSorted((a, b) => Number(b.kind === 'incomplete') - Number(a.kind === 'incomplete'))
    .flatMap(({ setback }) => (setback?.messageArtifact === undefined ? [] : setback));
  const messages = new Map<string, string>();
  for (const setback of setbacks.slice(0, MAX_MESSAGES)) {
    const text = await fetchText(github, scratch, setback, setback.messageArtifact, MESSAGE_FILE);
    if (text !== undefined) messages.set(setback.stack, text);
  }
  return messages;
}

/** Returns undefined when the record has no such artifact, or it has expired. */
async function fetchText(
  github: GitHub,
  scratch: Scratch,
  { runUrl }: Recorded,
  artifact: number | undefined,
  file: string,
): Promise<string | undefined> {
  if (artifact === undefined) return undefined;
  const isOwn = runUrl === github.run.url && github.run.attempt === 1;
  const bytes = isOwn
    ? await downloadOwnFile(scratch, artifact, file)
    : await downloadFile(github, artifact, file).catch(ignoreMissing);
  return bytes && new TextDecoder().decode(bytes);
}
