// Jobs of one pull request overlap, and GitHub cannot make the edit of a comment conditional. So a job
// that has written a stack's comment then checks it against the records, and puts it right if its own
// write, or another's, came out of order. Whoever writes last also checks last.
import { downloadFile } from '../../adapters/github/artifacts.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import {
  deleteComment,
  editComment,
  listStackComments,
  readConversation,
} from '../../adapters/github/comments.ts';
import { ignoreMissing } from '../../adapters/github/errors.ts';
import { readHistory } from '../../adapters/github/statuses.ts';
import { REVIEW_FILE } from '../../core/formats/artifact-names.ts';
import type { Comment, PostedComment } from '../../core/formats/comment.ts';
import { parseStoredReview } from '../../core/formats/stored-review.ts';
import {
  buildMarker,
  decideCommentRepair,
  type CommentRepair,
} from '../../core/lifecycle/comment-repair.ts';
import type { Recorded } from '../../core/lifecycle/events.ts';
import { pullTarget, type Target } from '../../core/lifecycle/target.ts';
import { stackHeading } from '../../core/report/review.ts';
import { recordedStatus } from '../../core/report/status.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { refreshTarget } from './pulls.ts';

const MAX_ROUNDS = 4;

export interface Settled {
  pull: Pull;
  /** The stack's history on the pull request's head. */
  history: Recorded[];
  comment: PostedComment | undefined;
}

/** `written` is what this job has just put in the comment. `isResult` says that it tells how this job's own apply ended. */
export async function settleComment(
  github: GitHub,
  target: Target & { pull: Pull },
  written: PostedComment,
  { isResult = false } = {},
): Promise<Settled> {
  const { stack } = written.marker;
  for (let round = 1; ; round++) {
    const conversation = await readConversation(github, target.pull.number);
    const pull = (await refreshTarget(github, target)).pull ?? target.pull;
    const history = await readHistory(github, pullTarget(pull), stack);
    const [kept, ...duplicates] = listStackComments(conversation, stack);
    if (!kept) return { pull, history, comment: undefined };

    const repair = decideCommentRepair({ kept, duplicates, written, isResult, history });
    if (repair.kind !== 'none' && round <= MAX_ROUNDS) {
      await editComment(github, kept.id, await buildRepairedComment(github, repair));
    }
    for (const { id } of duplicates) await deleteComment(github, id);
    if (repair.kind === 'none' || round > MAX_ROUNDS) return { pull, history, comment: kept };
  }
}

async function buildRepairedComment(
  github: GitHub,
  repair: Exclude<CommentRepair, { kind: 'none' }>,
): Promise<Comment> {
  if (repair.kind === 'copy') return repair.comment;
  const { attempt, state } = repair;
  const status = recordedStatus(attempt, state);
  if (repair.kind === 'restate') return { ...repair.comment, status };

  const marker = buildMarker(attempt.stack, attempt);
  const bytes =
    attempt.kind === 'planned'
      ? await downloadFile(github, attempt.envelopeArtifact, REVIEW_FILE).catch(ignoreMissing)
      : undefined;
  const stored = bytes && parseStoredReview(new TextDecoder().decode(bytes));
  if (stored) {
    return { ...stored, marker, status: state.kind === 'waiting' ? stored.status : status };
  }
  return { marker, heading: stackHeading(attempt.stack, 'see its run'), status, review: '' };
}
