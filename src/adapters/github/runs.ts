import type { DeploymentApproval } from '../../core/approval/approval.ts';
import type { Origin } from '../../core/gate/origin.ts';
import type { Client } from './client.ts';
import { ignoreMissing } from './errors.ts';

/** The environment approvals that this run has had. */
export async function readDeploymentApprovals(client: Client): Promise<DeploymentApproval[]> {
  // A repository whose GitHub plan has no environments may not have this route either.
  const response = await client.rest.actions
    .getReviewsForRun({ ...client.repo, run_id: client.run.id })
    .catch(ignoreMissing);
  return (response?.data ?? [])
    .filter(({ state }) => state === 'approved')
    .map(({ user, comment, environments }) => ({
      login: user.login.toLowerCase(),
      comment,
      environments: environments.map(({ name = '' }) => name.toLowerCase()),
    }));
}

/** Whether the environment has GitHub's setting "Prevent self-review". */
export async function preventsSelfReview(client: Client, environment: string): Promise<boolean> {
  const response = await client.rest.repos
    .getEnvironment({ ...client.repo, environment_name: environment })
    .catch(ignoreMissing);
  const rules = response?.data.protection_rules ?? [];
  return rules.some((rule) => 'prevent_self_review' in rule && rule.prevent_self_review === true);
}

/** A job with `if: always()` runs on after a cancellation, and nothing but the other jobs' conclusions tells it so. */
export async function wasRunCancelled(client: Client): Promise<boolean> {
  const jobs = await client.paginate(client.rest.actions.listJobsForWorkflowRun, {
    ...client.repo,
    run_id: client.run.id,
    per_page: 100,
  });
  return jobs.some(({ conclusion }) => conclusion === 'cancelled');
}

export async function readRun(client: Client, runId: number): Promise<WorkflowRun | undefined> {
  const response = await client.rest.actions
    .getWorkflowRun({ ...client.repo, run_id: runId })
    .catch(ignoreMissing);
  if (!response) return undefined;
  const run = response.data;
  // GitHub's description promises a head repository, but a deleted fork leaves null.
  const source = run.head_repository as { id: number } | null;
  return {
    runId,
    event: run.event,
    actor: run.actor?.login.toLowerCase(),
    commit: run.head_sha,
    branch: run.head_branch ?? undefined,
    fromFork: source?.id !== run.repository.id,
    attempt: run.run_attempt ?? 1,
    createdAt: Date.parse(run.created_at),
    hasEnded: run.status === 'completed',
  };
}

/** Most events carry these facts. A scheduled run has to ask. */
export async function readRepository(
  client: Client,
): Promise<{ private: boolean; defaultBranch: string }> {
  const { run } = client;
  if (run.private !== undefined && run.defaultBranch !== undefined) {
    return { private: run.private, defaultBranch: run.defaultBranch };
  }
  const { data } = await client.rest.repos.get(client.repo);
  return { private: data.private, defaultBranch: data.default_branch };
}

/** The request is never repeated, since a second dispatch would plan twice. */
export async function dispatchWorkflow(
  client: Client,
  workflow: string,
  ref: string,
  inputs: Record<string, string>,
): Promise<void> {
  await client.rest.actions.createWorkflowDispatch({
    ...client.repo,
    workflow_id: workflow,
    ref,
    inputs,
  });
}

export interface WorkflowRun extends Omit<Origin, 'onTrunk'> {
  branch: string | undefined;
  attempt: number;
  /** In milliseconds. A re-run keeps the first attempt's time. */
  createdAt: number;
  hasEnded: boolean;
}
