import { signatureOf } from '../../gate/approval.ts';
import { latestAttempt } from '../../gate/history.ts';
import type { Recorded } from '../../gate/record.ts';
import { planComment, readConversation, type Posted } from '../../github/comments.ts';
import { readDeployments } from '../../github/runs.ts';
import { predecessorIn, type Predecessor } from '../../report/difference.ts';
import type { Job } from '../job.ts';
import { readHistory, withFreshPull, type Target } from '../target.ts';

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
  const { github, settings } = job;
  const comments = settings.comment === 'always' || settings.comment === 'changes';
  const [target, history, conversation, deployments] = await Promise.all([
    withFreshPull(job, planned),
    readHistory(job, planned, settings.stack.name),
    readConversation(github, comments ? planned.pull?.number : undefined),
    readDeployments(github),
  ]);
  const comment = planComment(conversation, settings.stack.name);
  const predecessor = await predecessorOf(job, { target, history, comment });
  return { target, history, comment, predecessor, approvals: deployments.map(signatureOf) };
}

/** The comment knows most about it. Without one, the record of this commit or the last must do. */
async function predecessorOf(
  job: Job,
  { target, history, comment }: Pick<Standing, 'target' | 'history' | 'comment'>,
): Promise<Standing['predecessor']> {
  const { plan, artifact } = comment?.marker ?? {};
  if (comment && plan !== undefined) return { ...predecessorIn(comment.review, plan), artifact };

  const { trigger } = job.run;
  const commit = trigger.kind === 'pull' && !comment && history.length === 0 && trigger.before;
  const attempt = latestAttempt(
    commit ? await readHistory(job, { ...target, commit }, job.settings.stack.name) : history,
  );
  if (attempt?.plan === undefined) return undefined;
  return { id: attempt.plan, digest: attempt.changes, artifact: attempt.artifact };
}

/** Whether this plan gets a comment of its own. Under `comment: changes`, an empty plan is not worth a new one. */
export function commentsOn(
  { settings }: Job,
  { target, comment }: Standing,
  { worthNew }: { worthNew: boolean },
): boolean {
  const wanted =
    settings.comment === 'always' ||
    (settings.comment === 'changes' && (worthNew || comment !== undefined));
  return wanted && target.pull !== undefined;
}
