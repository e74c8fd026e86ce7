// The one way from news to what people see. News is added to the ledger first. Comments and statuses
// are then rendered from the ledger, and never from what a job believes.
//
// Runs overlap, and GitHub cannot make a write conditional. So a job that has written reads the pull
// request again, and renders again if anything has changed. Whoever writes last has then read last.

import { bestEffort } from '../adapters/runner/best-effort.ts';
import {
  type Comment,
  composeComment,
  type PostedComment,
  sealPage,
} from '../core/ledger/comment.ts';
import {
  type Batch,
  buildBatch,
  type Showing,
  type Shown,
  type StackEvent,
} from '../core/ledger/events.ts';
import { isSameSnapshot, type Snapshot } from '../core/ledger/snapshot.ts';
import { listNewBatches } from '../core/ledger/state.ts';
import type { CommitStatus } from '../core/ledger/statuses.ts';
import {
  dropOvertaken,
  findNeedlessEnvelopes,
  findReplacedEnvelopes,
} from '../core/rounds/publishing.ts';
import type { Job } from './job/services.ts';

/** More passes mean that other runs keep adding news, and each of those publishes too. */
const MAX_PASSES = 6;

/** What should be on show. */
export interface Display {
  comments: WantedComment[];
  statuses: CommitStatus[];
}

export interface WantedComment {
  comment: Comment;
  /** The comments that have its place now, oldest first. The oldest is kept. */
  existing: PostedComment[];
  /** For a review that is new to its readers: what to add to the ledger before it is written, and after. */
  showing?: Showing;
  shown?: Shown;
  /** Set when the review is only in the job's summary, so that there is nothing to write. */
  isOnlyRecorded?: boolean;
}

/** Adds batches to the ledger, and deletes the plans that they replace. Returns the target as it is afterwards. */
export async function record(job: Job, snapshot: Snapshot, batches: Batch[]): Promise<Snapshot> {
  const news = listNewBatches(snapshot.ledger, batches);
  if (news.length === 0) return snapshot;

  const { taken, overtaken } = dropOvertaken(snapshot, news);
  await job.ledgers.append(snapshot, taken);
  const recorded = await job.ledgers.read(snapshot);

  const replaced = [
    ...overtaken,
    ...findReplacedEnvelopes(
      recorded,
      news.map(({ key }) => key),
    ),
    ...findNeedlessEnvelopes(recorded, news),
  ];
  await bestEffort(
    job.log,
    'A replaced plan can no longer be applied, but its artifact stays until it expires.',
    async () => {
      for (const artifact of replaced) await job.store.remove(artifact);
    },
  );
  return recorded;
}

/** Returns the target as it was last read. */
export async function publish(
  job: Job,
  first: Snapshot,
  render: (snapshot: Snapshot) => Promise<Display>,
): Promise<Snapshot> {
  let snapshot = first;
  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    if (!(await write(job, snapshot, await render(snapshot)))) break;
    const before = snapshot;
    snapshot = await job.ledgers.read(before);
    if (isSameSnapshot(before, snapshot)) break;
  }
  return snapshot;
}

/** Writes what differs. Returns whether there was anything. */
async function write(
  job: Job,
  snapshot: Snapshot,
  { comments, statuses }: Display,
): Promise<boolean> {
  const { github, ledgers, run } = job;
  const { pull, commit } = snapshot;
  const gather = (which: 'showing' | 'shown'): StackEvent[] =>
    comments.flatMap(({ comment, [which]: event }) =>
      event ? [[comment.marker.stack, event] as StackEvent] : [],
    );
  let hasWritten = false;

  await ledgers.append(snapshot, [buildBatch(run, commit, gather('showing'))]);
  for (const { comment, existing } of comments.filter(({ isOnlyRecorded }) => !isOnlyRecorded)) {
    const [kept, ...duplicates] = existing;
    if (pull && (!kept || composeComment(kept) !== composeComment(comment))) {
      const { id } = await github.putComment(pull.number, kept?.id, comment);
      job.written.set(id, sealPage(comment));
      hasWritten = true;
    }
    for (const { id } of duplicates) await github.deleteComment(id);
  }

  // A plan can be approved only from the time that it is shown, so the statuses wait for the next pass.
  const shown = gather('shown');
  if (shown.length > 0) {
    await ledgers.append(snapshot, [buildBatch(run, commit, shown)]);
    return true;
  }
  // An issue's commit is one of the branch's, and says nothing of it.
  for (const status of pull?.isIssue ? [] : statuses) {
    const found = snapshot.statuses.find(({ context }) => context === status.context);
    if (found?.state === status.state && found.description === status.description) continue;
    await github.createStatus(commit, status);
    hasWritten = true;
  }
  return hasWritten;
}

export function isOwnWrite({ written }: Job, comment: PostedComment): boolean {
  return written.get(comment.id) === sealPage(comment);
}
