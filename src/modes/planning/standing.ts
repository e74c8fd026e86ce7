import { signatureOf } from '../../gate/approval.ts';
import { historyOf, latestAttempt } from '../../gate/history.ts';
import type { Recorded } from '../../gate/record.ts';
import { commentFor, readConversation, type Posted } from '../../github/comments.ts';
import { getPull } from '../../github/pulls.ts';
import { readDeployments } from '../../github/runs.ts';
import { readLedger } from '../../github/statuses.ts';
import { predecessorIn, type Predecessor } from '../../report/difference.ts';
import type { Job } from '../job.ts';
import { recordsOf, type Target } from '../target.ts';

/** How things stand on GitHub just before a plan is published. */
export interface Standing {
  /** With the pull request as it is now. */
  target: Target;
  history: Recorded[];
  comment: Posted | undefined;
  /** The plan that this one replaces. */
  predecessor: (Predecessor & { artifact: number | undefined }) | undefined;
  /** The environment approvals that this run already has. */
  approvals: string[];
}

export async function readStanding(job: Job, planned: Target): Promise<Standing> {
  const { github, settings, run } = job;
  const stack = settings.stack.name;
  const comments = settings.comment === 'always' || settings.comment === 'changes';
  const historyAt = async (commit: string): Promise<Recorded[]> =>
    historyOf(recordsOf(planned, (await readLedger(github, commit)).records), stack);
  const [pull, history, conversation, deployments] = await Promise.all([
    // A merged pull request has no more to learn.
    planned.pull?.state === 'open' ? getPull(github, planned.pull.number) : planned.pull,
    historyAt(planned.commit),
    readConversation(github, comments ? planned.pull?.number : undefined),
    readDeployments(github),
  ]);
  const comment = commentFor(conversation, { kind: 'plan', stack });

  let predecessor: Standing['predecessor'];
  if (comment?.marker.plan !== undefined) {
    predecessor = {
      ...predecessorIn(comment.review, comment.marker.plan),
      artifact: comment.marker.artifact,
    };
  } else {
    const earlierHead =
      run.trigger.kind === 'pull' && !comment && history.length === 0
        ? run.trigger.before
        : undefined;
    const attempt = latestAttempt(
      earlierHead === undefined ? history : await historyAt(earlierHead),
    );
    predecessor =
      attempt?.plan === undefined
        ? undefined
        : { id: attempt.plan, digest: attempt.changes, artifact: attempt.artifact };
  }
  return {
    target: { ...planned, pull },
    history,
    comment,
    predecessor,
    approvals: deployments.map(signatureOf),
  };
}
