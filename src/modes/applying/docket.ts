// Telling the record, the comment and the job summary what has become of a plan.
import type { Entry, Recorded } from '../../gate/record.ts';
import { deleteArtifact } from '../../github/artifacts.ts';
import { editComment, putComment, rereadComment, type Posted } from '../../github/comments.ts';
import { writeRecord } from '../../github/statuses.ts';
import { pageText } from '../../report/comment.ts';
import { headingOf } from '../../report/review.ts';
import { setOutputs } from '../../runner/outputs.ts';
import { bestEffort, type Job } from '../job.ts';
import type { Target } from '../target.ts';

/** The plan that an apply is about, and where it is shown. Plain data, so the post step can have it. */
export interface Docket {
  target: Target;
  stack: string;
  subject: Recorded | undefined;
  /** The stack's own comment, whichever plan it shows. */
  comment: Posted | undefined;
  /** Whether an earlier job has applied it. */
  applied: boolean;
}

export interface Notice {
  record?: { entry: Entry; words: string };
  /** The comment's new status. */
  status?: string;
  /** Whether to delete the envelope. */
  discard?: boolean;
}

export function record(
  { github }: Job,
  { target, stack, subject }: Docket,
  entry: Entry,
  words: string,
): Promise<number> {
  return writeRecord(github, {
    commit: subject?.commit ?? target.commit,
    stack,
    entry: { ...entry, pr: target.pull?.number, plan: subject?.plan },
    words,
  });
}

export function showInSummary(
  { summary }: Job,
  { stack, subject, comment }: Docket,
  status: string,
): void {
  const own = comment && comment.marker.plan === subject?.plan ? comment : undefined;
  summary.show(pageText({ heading: headingOf(stack, 'apply'), review: '', ...own, status }));
}

/** Each part is tried whatever becomes of the others. Returns the parts that failed. */
export async function deliver(
  job: Job,
  docket: Docket,
  notice: Notice,
  { reread = false } = {},
): Promise<Notice> {
  const { record: writing, status, discard } = notice;
  const [recorded, commented, discarded] = await Promise.all([
    !writing ||
      bestEffort(job, 'The commit status could not be written.', () =>
        record(job, docket, writing.entry, writing.words),
      ),
    status === undefined ||
      bestEffort(job, 'The comment could not be updated.', () =>
        setStatus(job, docket, status, reread),
      ),
    !discard ||
      bestEffort(job, 'The plan’s artifact could not be deleted, and stays until it expires.', () =>
        deleteArtifact(job.github, docket.subject?.artifact),
      ),
  ]);
  return {
    ...(!recorded && { record: writing }),
    ...(!commented && { status }),
    ...(!discarded && { discard }),
  };
}

/** The review stays as it is, and a comment that has moved on to another plan is left alone. */
async function setStatus(
  { github, settings }: Job,
  { target, stack, subject, comment }: Docket,
  status: string,
  reread: boolean,
): Promise<void> {
  if (!target.pull || settings.comment === 'never') return;
  const current = comment && reread ? await rereadComment(github, comment.id) : comment;
  let posted: Posted | undefined;
  if (current && (!subject || current.marker.plan === subject.plan)) {
    posted = await editComment(github, current.id, { ...current, status });
  } else if (!comment && subject?.plan === undefined && settings.comment !== 'summary') {
    const page = { heading: headingOf(stack, 'no plan'), status, review: '' };
    posted = await putComment(github, target.pull.number, undefined, {
      ...page,
      marker: { kind: 'plan', stack },
    });
  }
  setOutputs({ 'comment-url': posted?.url });
}
