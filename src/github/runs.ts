import type { Deployment } from '../gate/approval.ts';
import { isTrusted, type Origin } from '../gate/origin.ts';
import type { GitHub } from './client.ts';
import { isOnBranch } from './commits.ts';

/** The environment approvals that this run has had. */
export async function readDeployments(github: GitHub): Promise<Deployment[]> {
  const reviews = await github.request('GET /actions/runs/{run_id}/approvals', {
    run_id: github.run.id,
  });
  return reviews
    .filter(({ state }) => state === 'approved')
    .map(({ user, comment, environments }) => ({
      login: user.login.toLowerCase(),
      comment,
      environments: environments.map(({ name = '' }) => name.toLowerCase()),
    }));
}

export async function runCreatedAt(github: GitHub): Promise<number> {
  const run = await github.request('GET /actions/runs/{run_id}', { run_id: github.run.id });
  return Date.parse(run.created_at);
}

/** `base` is the branch that the plan is for, beside the default branch. */
export async function originOf(
  github: GitHub,
  runId: number,
  reviewedCommit: string,
  base: string | undefined,
): Promise<Origin> {
  const run = await github.request('GET /actions/runs/{run_id}', { run_id: runId });
  // GitHub's description promises a head repository, but a deleted fork leaves null.
  const from = run.head_repository as { id: number } | null;
  const origin = {
    runId,
    event: run.event,
    commit: run.head_sha,
    ownCode: from?.id === run.repository.id,
    onTrunk: false,
  };
  if (isTrusted(origin, runId, reviewedCommit)) return origin;
  // The name alone proves nothing: a tag can be called `main` too.
  const branch = run.head_branch ?? '';
  const named = branch === base || branch === (await repositoryFacts(github)).defaultBranch;
  return { ...origin, onTrunk: named && (await isOnBranch(github, origin.commit, branch)) };
}

export async function repositoryFacts(
  github: GitHub,
): Promise<{ private: boolean; defaultBranch: string }> {
  const { run } = github;
  if (run.private !== undefined && run.defaultBranch !== undefined) {
    return { private: run.private, defaultBranch: run.defaultBranch };
  }
  // The empty path is the repository's own.
  const repository = await github.request('GET ', {});
  return { private: repository.private, defaultBranch: repository.default_branch };
}

/** Sent once: a second dispatch would plan twice. */
export async function dispatch(
  github: GitHub,
  workflow: string,
  ref: string,
  inputs: Record<string, string>,
): Promise<void> {
  await github.request('POST /actions/workflows/{workflow_id}/dispatches', {
    workflow_id: workflow,
    ref,
    inputs,
  });
}
