import { type Pull, pullSchema, toPull } from '../../core/events/pull.ts';
import type { Failure } from '../../core/outcome.ts';
import { parseAs } from '../../core/schema.ts';
import { badInputs } from '../../core/stacks/settings/problems.ts';
import type { Client } from './client.ts';
import { ignoreMissing } from './errors.ts';

function parsePull(client: Client, raw: unknown): Pull {
  const pull = parseAs(pullSchema, raw);
  if (!pull) throw new Error('GitHub described a pull request in an unknown form.');
  return toPull(pull, client.run.repository);
}

export async function getPull(client: Client, number: number): Promise<Pull> {
  const response = await client.rest.pulls
    .get({ ...client.repo, pull_number: number })
    .catch(ignoreMissing);
  if (!response) throw noSuchPull(number);
  return parsePull(client, response.data);
}

export function noSuchPull(number: number): Failure {
  return badInputs([
    `\`pr-number\`, or the event, names #${number}, and this token can see no such pull request.`,
  ]);
}

/** GitHub's index from commits to pull requests. It can lag a few seconds behind a merge. */
export async function listPullsOfCommit(client: Client, commit: string): Promise<Pull[]> {
  const { data } = await client.rest.repos.listPullRequestsAssociatedWithCommit({
    ...client.repo,
    commit_sha: commit,
    per_page: 100,
  });
  return data.map((raw) => parsePull(client, raw));
}

/** The merged ones among the 100 closed pull requests that were updated last. */
export async function listRecentlyMerged(client: Client, base: string): Promise<Pull[]> {
  const { data } = await client.rest.pulls.list({
    ...client.repo,
    base,
    state: 'closed',
    sort: 'updated',
    direction: 'desc',
    per_page: 100,
  });
  return data.map((raw) => parsePull(client, raw)).filter(({ state }) => state === 'merged');
}

export async function hasWriteAccess(client: Client, username: string): Promise<boolean> {
  const response = await client.rest.repos
    .getCollaboratorPermissionLevel({ ...client.repo, username })
    .catch(ignoreMissing);
  const permission = response?.data.permission;
  return permission === 'write' || permission === 'admin';
}
