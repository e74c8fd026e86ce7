import { badInputs } from '../../core/config/problems.ts';
import { mayHoldWaitingPlan, statusContext } from '../../core/formats/record.ts';
import type { ApprovalEvent } from '../../core/gate/approval.ts';
import { parseAs } from '../../core/schema.ts';
import { pullSchema, toPull, type Pull } from '../../core/trigger/pull.ts';
import type { GitHub } from './client.ts';
import { ignoreMissing } from './errors.ts';

function parsePull(github: GitHub, raw: unknown): Pull {
  const pull = parseAs(pullSchema, raw);
  if (!pull) throw new Error('GitHub described a pull request in an unknown form.');
  return toPull(pull, github.run.repository);
}

export async function getPull(github: GitHub, number: number): Promise<Pull> {
  const response = await github.rest.pulls
    .get({ ...github.repo, pull_number: number })
    .catch(ignoreMissing);
  if (!response) {
    throw badInputs([
      `\`pr-number\`, or the event, names #${number}, and this token can see no such pull request.`,
    ]);
  }
  return parsePull(github, response.data);
}

/** GitHub's index from commits to pull requests. It can lag a few seconds behind a merge. */
export async function listPullsOfCommit(github: GitHub, commit: string): Promise<Pull[]> {
  const { data } = await github.rest.repos.listPullRequestsAssociatedWithCommit({
    ...github.repo,
    commit_sha: commit,
    per_page: 100,
  });
  return data.map((raw) => parsePull(github, raw));
}

/** The merged ones among the 100 closed pull requests that were updated last. */
export async function listRecentlyMerged(github: GitHub, base: string): Promise<Pull[]> {
  const { data } = await github.rest.pulls.list({
    ...github.repo,
    base,
    state: 'closed',
    sort: 'updated',
    direction: 'desc',
    per_page: 100,
  });
  return data.map((raw) => parsePull(github, raw)).filter(({ state }) => state === 'merged');
}

const REVIEW_KINDS: Record<string, 'approval' | 'change-request' | 'dismissed' | undefined> = {
  APPROVED: 'approval',
  CHANGES_REQUESTED: 'change-request',
  DISMISSED: 'dismissed',
};

/** The reviews by people that take a side. One that only comments is left out. */
export async function readReviews(github: GitHub, pull: number): Promise<ApprovalEvent[]> {
  const reviews = await github.paginate(github.rest.pulls.listReviews, {
    ...github.repo,
    pull_number: pull,
    per_page: 100,
  });
  return reviews.flatMap(({ user, state, body, submitted_at: submitted, commit_id: commit }) => {
    const kind = REVIEW_KINDS[state];
    if (!kind || !submitted || user?.type !== 'User') return [];
    return { kind, login: user.login.toLowerCase(), body, at: Date.parse(submitted), commit };
  });
}

export async function hasWriteAccess(github: GitHub, username: string): Promise<boolean> {
  const response = await github.rest.repos
    .getCollaboratorPermissionLevel({ ...github.repo, username })
    .catch(ignoreMissing);
  const permission = response?.data.permission;
  return permission === 'write' || permission === 'admin';
}

const OPEN_PULLS = `query ($owner: String!, $repo: String!, $base: String!, $context: String!) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, baseRefName: $base, first: 100, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes {
        number headRefOid headRefName baseRefOid isCrossRepository author { login }
        commits(last: 1) { nodes { commit { status { context(name: $context) { targetUrl } } } } }
      }
    }
  }
}`;

/** A pull request as GraphQL lists it. */
export interface ListedPull {
  number: number;
  headRefOid: string;
  headRefName: string;
  baseRefOid: string;
  isCrossRepository: boolean;
  author: { login: string } | null;
}

export function toListedPull(pull: ListedPull, base: string, state: Pull['state']): Pull {
  return {
    number: pull.number,
    state,
    author: pull.author?.login.toLowerCase() ?? '',
    head: pull.headRefOid,
    headBranch: pull.headRefName,
    base,
    baseSha: pull.baseRefOid,
    mergeCommit: undefined,
    fork: pull.isCrossRepository,
  };
}

interface OpenPull extends ListedPull {
  commits: {
    nodes: { commit: { status: { context: { targetUrl: string | null } | null } | null } }[];
  };
}

/** Among the 100 open pull requests that were updated last, those that seem to have a plan of the stack waiting. */
export async function listPullsWithPlans(
  github: GitHub,
  base: string,
  stack: string,
): Promise<Pull[]> {
  const { repository } = await github.graphql<{
    repository: { pullRequests: { nodes: OpenPull[] } };
  }>(OPEN_PULLS, { ...github.repo, base, context: statusContext(stack) });
  return repository.pullRequests.nodes
    .filter(({ commits }) =>
      mayHoldWaitingPlan(commits.nodes[0]?.commit.status?.context?.targetUrl ?? null),
    )
    .map((pull) => toListedPull(pull, base, 'open'));
}
