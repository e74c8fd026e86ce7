import type { GitHub } from '../../adapters/github/client.ts';
import { findStackComment, readConversation } from '../../adapters/github/comments.ts';
import { readDeploymentApprovals } from '../../adapters/github/runs.ts';
import { readHistory, readRecords } from '../../adapters/github/statuses.ts';
import type { CommentMode } from '../../core/config/settings.ts';
import type { PostedComment } from '../../core/formats/comment.ts';
import type { ReadyStatus } from '../../core/formats/ready-status.ts';
import { fingerprintApproval } from '../../core/gate/deployments.ts';
import { markedCommit } from '../../core/lifecycle/comment-repair.ts';
import type { Recorded } from '../../core/lifecycle/events.ts';
import { latestAttempt, stackHistory } from '../../core/lifecycle/state.ts';
import { targetRecords, type Target } from '../../core/lifecycle/target.ts';
import { parsePreviousPlan, type PreviousPlan } from '../../core/report/difference.ts';
import { refreshTarget } from '../shared/pulls.ts';

/** How things stand on GitHub just before a plan is published. */
export interface PullSnapshot {
  /** The planned commit, with the pull request as it is now. */
  target: Target;
  /** The records of every stack, and those of this one. */
  records: Recorded[];
  history: Recorded[];
  ready: ReadyStatus[];
  comment: PostedComment | undefined;
  /** The plan that this one replaces. */
  previous:
    (PreviousPlan & { artifact: number | undefined; commit: string | undefined }) | undefined;
  /** The commit that the pull request was at before the planned one, where that is known. */
  follows: string | undefined;
  /** The fingerprints of the environment approvals that this run already has. They cannot be for this plan. */
  approvals: string[];
}

export async function readPullSnapshot(
  github: GitHub,
  planned: Target,
  stack: string,
  commentMode: CommentMode,
): Promise<PullSnapshot> {
  const hasOwnComments = commentMode === 'always' || commentMode === 'changes';
  const [target, { records, ready }, conversation, deployments] = await Promise.all([
    refreshTarget(github, planned),
    readRecords(github, planned.commit),
    readConversation(github, hasOwnComments ? planned.pull?.number : undefined),
    readDeploymentApprovals(github),
  ]);
  const history = stackHistory(targetRecords(planned, records), stack);
  const comment = findStackComment(conversation, stack);
  const previous = await findPreviousPlan(github, stack, { target, history, comment });
  const { trigger } = github.run;
  const earlierCommits = [
    comment && markedCommit(comment.marker),
    trigger.kind === 'pull' ? trigger.before : undefined,
  ];
  const follows = earlierCommits.find(
    (commit) => commit !== undefined && commit !== planned.commit,
  );
  return {
    target,
    records: targetRecords(planned, records),
    history,
    comment,
    previous,
    follows,
    ready,
    approvals: deployments.map(fingerprintApproval),
  };
}

/** The comment knows most about the plan that it shows. Without a comment, the records have to do. */
async function findPreviousPlan(
  github: GitHub,
  stack: string,
  { target, history, comment }: Pick<PullSnapshot, 'target' | 'history' | 'comment'>,
): Promise<PullSnapshot['previous']> {
  if (comment?.marker.plan !== undefined) {
    return {
      ...parsePreviousPlan(comment.review, comment.marker.plan),
      artifact: comment.marker.artifact,
      commit: markedCommit(comment.marker),
    };
  }

  // A new commit has no records yet. The event names the commit before it, which may have.
  const { trigger } = github.run;
  const before =
    trigger.kind === 'pull' && !comment && history.length === 0 ? trigger.before : undefined;
  const attempt = latestAttempt(
    before ? await readHistory(github, { ...target, commit: before }, stack) : history,
  );
  if (attempt?.kind !== 'planned') return undefined;
  return {
    id: attempt.planId,
    digest: attempt.changesDigest,
    artifact: attempt.envelopeArtifact,
    commit: attempt.commit,
  };
}
