import { unique } from '../../collections.ts';
import { bearsOn, type ApprovalFacts } from '../../gate/approval.ts';
import type { Conversation } from '../../github/comments.ts';
import { canWrite, readReviews } from '../../github/pulls.ts';
import { readDeployments, runCreatedAt } from '../../github/runs.ts';
import { byEnvironment, byReview } from '../../settings/approval.ts';
import { badInputs } from '../../settings/problems.ts';
import type { Job } from '../job.ts';
import type { Found } from './locate.ts';

/** All that people have said which could approve the plan, or object to it. */
export async function readPeople(
  { settings, run, github }: Job,
  { target: { pull }, subject }: Found,
  conversation: Promise<Conversation>,
): Promise<Omit<ApprovalFacts, 'plan'>> {
  const policy = settings.approval;
  if (!pull && byReview(policy)) {
    throw badInputs([
      `\`approval\` is \`${policy.kind}\`, and this plan has no pull request to review. Set \`environment\` to approve the deployment instead.`,
    ]);
  }
  const [reviews, deployments, createdAt] = await Promise.all([
    pull && policy.kind !== 'environment' ? readReviews(github, pull.number) : [],
    byEnvironment(policy) ? readDeployments(github) : [],
    byEnvironment(policy) && subject.runUrl !== run.url ? runCreatedAt(github) : undefined,
  ]);
  const remarks =
    policy.kind === 'environment' ? [] : [...reviews, ...(await conversation).remarks];
  const bearing = remarks.filter((remark) => bearsOn(remark, subject.plan ?? ''));
  const writers: string[] = [];
  for (const login of unique(bearing.map((remark) => remark.login))) {
    if (await canWrite(github, login)) writers.push(login);
  }
  return {
    policy,
    pull,
    remarks,
    writers,
    deployments,
    run: { id: run.id, attempt: run.attempt, createdAt },
  };
}
