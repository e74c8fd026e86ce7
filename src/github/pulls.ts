import type { Remark } from '../gate/approval.ts';
import { contextOf } from '../gate/record.ts';
import { readAs } from '../plan/schema.ts';
import { badInputs } from '../settings/problems.ts';
import { pullOf, pullSchema, type Pull } from '../settings/pull.ts';
import type { GitHub } from './client.ts';
import { ignoreMissing } from './errors.ts';

const REVIEW_KINDS: Record<string, Remark['kind'] | undefined> = {
  APPROVED: 'approval',
  CHANGES_REQUESTED: 'change-request',
  DISMISSED: 'dismissed',
};

function parsed({ run }: GitHub, raw: unknown): Pull {
  const pull = readAs(pullSchema, raw);
  if (!pull) throw new Error('GitHub described a pull request in an unknown form.');
  return pullOf(pull, run.repository);
}

export async function getPull(github: GitHub, number: number): Promise<Pull> {
  const raw = await github
    .request('GET /pulls/{pull_number}', { pull_number: number })
    .catch(ignoreMissing);
  if (!raw) {
    throw badInputs([`\`pr-number\` is ${number}, and this token can see no such pull request.`]);
  }
  return parsed(github, raw);
}

/** This index can lag behind a merge. */
export async function pullsOfCommit(github: GitHub, commit: string): Promise<Pull[]> {
  const pulls = await github.request('GET /commits/{commit_sha}/pulls', {
    commit_sha: commit,
    per_page: 100,
  });
  return pulls.map((raw) => parsed(github, raw));
}

export async function recentlyMerged(github: GitHub, base: string): Promise<Pull[]> {
  const pulls = await github.request('GET /pulls', {
    base,
    state: 'closed',
    sort: 'updated',
    direction: 'desc',
    per_page: 100,
  });
  return pulls.map((raw) => parsed(github, raw)).filter(({ state }) => state === 'merged');
}

/** People's reviews that take a side. One that only comments is left out. */
export async function readReviews(github: GitHub, pull: number): Promise<Remark[]> {
  const reviews = await github.list('GET /pulls/{pull_number}/reviews', { pull_number: pull });
  return reviews.flatMap(({ user, state, body, submitted_at: submitted, commit_id: commit }) => {
    const kind = REVIEW_KINDS[state];
    return kind && submitted && user?.type === 'User'
      ? { login: user.login.toLowerCase(), kind, body, at: Date.parse(submitted), commit }
      : [];
  });
}

export async function canWrite(github: GitHub, username: string): Promise<boolean> {
  const access = await github
    .request('GET /collaborators/{username}/permission', { username })
    .catch(ignoreMissing);
  return access?.permission === 'write' || access?.permission === 'admin';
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

interface OpenPull {
  number: number;
  headRefOid: string;
  headRefName: string;
  baseRefOid: string;
  isCrossRepository: boolean;
  author: { login: string } | null;
  commits: {
    nodes: { commit: { status: { context: { targetUrl: string | null } | null } | null } }[];
  };
}

/** Among the 100 most recently updated, the open pull requests that seem to have a plan waiting. One request. */
export async function pullsWithPlans(github: GitHub, base: string, stack: string): Promise<Pull[]> {
  const { repository } = await github.query<{
    repository: { pullRequests: { nodes: OpenPull[] } };
  }>(OPEN_PULLS, { base, context: contextOf(stack) });
  return repository.pullRequests.nodes
    .filter(({ commits }) =>
      /&(state=planned|state=withdrawn|edits=1)&/.test(
        commits.nodes[0]?.commit.status?.context?.targetUrl ?? '',
      ),
    )
    .map((pull) => ({
      number: pull.number,
      state: 'open',
      author: pull.author?.login.toLowerCase() ?? '',
      head: pull.headRefOid,
      headBranch: pull.headRefName,
      base,
      baseSha: pull.baseRefOid,
      mergeCommit: undefined,
      fork: pull.isCrossRepository,
    }));
}
