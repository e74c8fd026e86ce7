import type { DeploymentApproval } from '../../core/gate/approval.ts';
import { ranReviewedWorkflow, type Origin } from '../../core/gate/origin.ts';
import type { GitHub } from './client.ts';
import { isOnBranch } from './commits.ts';
import { ignoreMissing } from './errors.ts';

/** The environment approvals that this run has had. */
export async function readDeploymentApprovals(github: GitHub): Promise<DeploymentApproval[]> {
  // A repository whose GitHub plan has no environments may not have this route either.
  const response = await github.rest.actions
    .getReviewsForRun({ ...github.repo, run_id: github.run.id })
    .catch(ignoreMissing);
  return (response?.data ?? [])
    .filter(({ state }) => state === 'approved')
    .map(({ user, comment, environments }) => ({
      login: user.login.toLowerCase(),
      comment,
      environments: environments.map(({ name = '' }) => name.toLowerCase()),
    }));
}

/** When this run began, in milliseconds. A re-run keeps the first attempt's time. */
export async function readRunCreationTime(github: GitHub): Promise<number> {
  const { data } = await github.rest.actions.getWorkflowRun({
    ...github.repo,
    run_id: github.run.id,
  });
  return Date.parse(data.created_at);
}

/** Whether the environment has GitHub's setting "Prevent self-review". */
export async function preventsSelfReview(github: GitHub, environment: string): Promise<boolean> {
  const response = await github.rest.repos
    .getEnvironment({ ...github.repo, environment_name: environment })
    .catch(ignoreMissing);
  const rules = response?.data.protection_rules ?? [];
  return rules.some((rule) => 'prevent_self_review' in rule && rule.prevent_self_review === true);
}

/** A job with `if: always()` runs on after a cancellation, and nothing but the other jobs' conclusions tells it so. */
export async function wasRunCancelled(github: GitHub): Promise<boolean> {
  const jobs = await github.paginate(github.rest.actions.listJobsForWorkflowRun, {
    ...github.repo,
    run_id: github.run.id,
    per_page: 100,
  });
  return jobs.some(({ conclusion }) => conclusion === 'cancelled');
}

export async function isRunning(github: GitHub, runId: number): Promise<boolean> {
  const response = await github.rest.actions
    .getWorkflowRun({ ...github.repo, run_id: runId })
    .catch(ignoreMissing);
  return response !== undefined && response.data.status !== 'completed';
}

/** Where a run's workflow came from. `plan` gives the commit under review, and the branch that it is for. */
export async function readOrigin(
  github: GitHub,
  runId: number,
  plan: { commit: string; base: string | undefined },
): Promise<Origin> {
  const { data: run } = await github.rest.actions.getWorkflowRun({ ...github.repo, run_id: runId });
  // GitHub's description promises a head repository, but a deleted fork leaves null.
  const source = run.head_repository as { id: number } | null;
  const origin: Origin = {
    runId,
    event: run.event,
    actor: run.actor?.login.toLowerCase(),
    commit: run.head_sha,
    fromFork: source?.id !== run.repository.id,
    onTrunk: false,
  };
  // Looking into a branch's history costs requests, so it is done only when the answer depends on it.
  if (ranReviewedWorkflow(origin, plan.commit)) return origin;
  const branch = run.head_branch ?? '';
  const hasTrunkName =
    branch === plan.base || branch === (await readRepository(github)).defaultBranch;
  // The name alone proves nothing: a tag can be called `main` too.
  return { ...origin, onTrunk: hasTrunkName && (await isOnBranch(github, origin.commit, branch)) };
}

/** Most events carry these facts. A scheduled run has to ask. */
export async function readRepository(
  github: GitHub,
): Promise<{ private: boolean; defaultBranch: string }> {
  const { run } = github;
  if (run.private !== undefined && run.defaultBranch !== undefined) {
    return { private: run.private, defaultBranch: run.defaultBranch };
  }
  const { data } = await github.rest.repos.get(github.repo);
  return { private: data.private, defaultBranch: data.default_branch };
}

/** The request is never repeated, since a second dispatch would plan twice. */
export async function dispatchWorkflow(
  github: GitHub,
  workflow: string,
  ref: string,
  inputs: Record<string, string>,
): Promise<void> {
  await github.rest.actions.createWorkflowDispatch({
    ...github.repo,
    workflow_id: workflow,
    ref,
    inputs,
  });
}
