// What single stacks show: their own comments, and their statuses.

import type { ApprovalVerdict } from '../../core/approval/consent.ts';
import { listShowings } from '../../core/approval/publication.ts';
import { groupBy } from '../../core/collections.ts';
import { buildMarker, sealFoundPage, showsSameAttempt } from '../../core/ledger/comment.ts';
import { LEDGER_VERSION } from '../../core/ledger/pages.ts';
import { listComments, type Snapshot } from '../../core/ledger/snapshot.ts';
import { READY_CONTEXT } from '../../core/ledger/statuses.ts';
import { withApprovalNote } from '../../core/render/consent.ts';
import { PLANNING } from '../../core/render/readiness.ts';
import { renderStackStatuses, renderStatus } from '../../core/render/stack-statuses.ts';
import { recordedStatus } from '../../core/render/status.ts';
import {
  awaitsSummary,
  type CommentSubject,
  findCommentSubject,
} from '../../core/rounds/publishing.ts';
import type { Job } from '../job/services.ts';
import { type Display, isOwnWrite, publish, type WantedComment } from '../publish.ts';

export type FindApproval = (stack: string) => ApprovalVerdict | undefined;

/** For a job that is not the summary. It cannot say that the pull request is ready, but it can take that back. */
export function publishStacks(job: Job, first: Snapshot, stacks: string[]): Promise<Snapshot> {
  return publish(job, first, async (snapshot) => {
    const { comments, statuses } = await displayStacks(job, snapshot, stacks);
    const planning = awaitsSummary(snapshot)
      ? [renderStatus(READY_CONTEXT, PLANNING, job.run.url)]
      : [];
    return { comments, statuses: [...statuses, ...planning] };
  });
}

export async function displayStacks(
  job: Job,
  snapshot: Snapshot,
  stacks: string[],
  findApproval?: FindApproval,
): Promise<Display> {
  const comments: WantedComment[] = [];
  const histories = groupBy(snapshot.ledger, ({ stack }) => stack);
  for (const stack of job.comment === 'never' || !snapshot.pull ? [] : stacks) {
    const subject = findCommentSubject(histories.get(stack) ?? [], snapshot.commit);
    const wanted = subject && (await renderComment(job, snapshot, subject));
    if (!wanted) continue;
    const approval = findApproval?.(stack);
    const { comment } = wanted;
    comments.push(
      approval
        ? { ...wanted, comment: { ...comment, status: withApprovalNote(comment.status, approval) } }
        : wanted,
    );
  }
  return { comments, statuses: renderStackStatuses(snapshot, stacks) };
}

/** Undefined when the stack has no comment of its own, or has one that must be left as it is. */
async function renderComment(
  job: Job,
  snapshot: Snapshot,
  { attempt, state, lastWord }: CommentSubject,
): Promise<WantedComment | undefined> {
  const existing = listComments(snapshot.conversation, lastWord.stack);
  const [kept] = existing;
  const marker = buildMarker(attempt, lastWord);

  // An apply job has found no plan for this commit. An older commit's review may stay below its words.
  if (!attempt) {
    if (kept?.marker.event === marker.event) return undefined;
    const text = await job.reports.findText(lastWord);
    if (text?.heading === undefined) return undefined;
    const page = kept ?? { heading: text.heading, review: '' };
    return {
      existing,
      comment: {
        ...page,
        status: text.status,
        marker: { ...marker, ...kept?.marker, event: marker.event },
      },
    };
  }
  if (attempt.shownIn !== 'comment') return undefined;

  // A review that someone has edited or deleted is not put back: apply has to find that, and refuse.
  const isNew =
    attempt.commit === snapshot.commit && listShowings(attempt, snapshot.ledger).length === 0;
  const found = isNew ? undefined : existing.find((it) => showsSameAttempt(it.marker, marker));
  const mayWrite = isNew || (kept !== undefined && isOwnWrite(job, kept));
  const { heading, review = '' } =
    found ?? (mayWrite ? await job.reports.findText(attempt) : undefined) ?? {};
  if (heading === undefined) return undefined;

  const isCurrent =
    found?.marker.event === marker.event ||
    (found?.marker.event === undefined && lastWord.version < LEDGER_VERSION);
  const status =
    found && isCurrent
      ? found.status
      : ((await job.reports.findText(lastWord))?.status ?? recordedStatus(attempt, state));
  return {
    existing,
    comment: { marker: found && isCurrent ? found.marker : marker, heading, status, review },
    shown: isNew ? { kind: 'shown', upTo: attempt.id, foundSeal: sealFoundPage(kept) } : undefined,
  };
}
