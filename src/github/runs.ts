import type { Deployment } from '../gate/approval.ts';
import { isTrusted, type Origin } from '../gate/origin.ts';
import type { GitHub } from './client.ts';
import { isOnBranch } from './commits.ts';

/** The environment approvals that this run has had. */
export async function readDeployments({ octokit, repo, run }: GitHub): Promise<Deployment[]> {
  const { data } = await octokit.rest.actions.getReviewsForRun({ ...repo, run_id: run.id });
  return data
    .filter(({ state }) => state === 'approved')
    .map(({ user, comment, environments }) => ({
      login: user.login.toLowerCase(),
      comment,
      environments: environments.map(({ name = '' }) => name.toLowerCase()),
    }));
}

export async function runCreatedAt({ octokit, repo, run }: GitHub): Promise<number> {
  const { data } = await octokit.rest.actions.getWorkflowRun({ ...repo, run_id: run.id });
  return Date.parse(data.created_at);
}

/** `base` is the branch that the plan is for, beside the default branch. */
export async function originOf(
  github: GitHub,
  runId: number,
  reviewedCommit: string,
  base: string | undefined,
): Promise<Origin> {
  const { data } = await github.octokit.rest.actions.getWorkflowRun({
    ...github.repo,
    run_id: runId,
  });
  // GitHub's description promises a head repository, but a deleted fork leaves null.
  const from = data.head_repository as { id: number } | null;
  const origin = {
    runId,
    event: data.event,
    commit: data.head_sha,
    ownCode: from?.id === data.repository.id,
    onTrunk: false,
  };
  if (isTrusted(origin, runId, reviewedCommit)) return origin;
  // The name alone proves nothing: a tag can be called `main` too.
  const branch = data.head_branch ?? '';
  const named = branch === base || branch === (await repositoryFacts(github)).defaultBranch;
  return { ...origin, onTrunk: named && (await isOnBranch(github, origin.commit, branch)) };
}

export async function repositoryFacts({
  octokit,
  repo,
  run,
}: GitHub): Promise<{ private: boolean; defaultBranch: string }> {
  if (run.private !== undefined && run.defaultBranch !== undefined) {
    return { private: run.private, defaultBranch: run.defaultBranch };
  }
  const { data } = await octokit.rest.repos.get(repo);
  return { private: data.private, defaultBranch: data.default_branch };
}

/** Sent once: a second dispatch would plan twice. */
export async function dispatch(
  { octokit, repo }: GitHub,
  workflow: string,
  ref: string,
  inputs: Record<string, string>,
): Promise<void> {
  await octokit.rest.actions.createWorkflowDispatch({
    ...repo,
    workflow_id: workflow,
    ref,
    inputs,
  });
}
