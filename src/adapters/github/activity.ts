// A commit's author is whatever its maker typed. The repository's activity says who really pushed.
import type { BranchMove } from '../../core/approval/pushes.ts';
import type { Pull } from '../../core/events/pull.ts';
import type { Client } from './client.ts';
import { GitHubFailure, ignoreMissing } from './errors.ts';

/** How many pages of a branch's activity are read at most. */
const MAX_PAGES = 10;
const PAGE_SIZE = 100;

const KINDS = {
  push: 'push',
  force_push: 'push',
  branch_creation: 'creation',
  branch_deletion: 'deletion',
  pr_merge: 'merge',
  merge_queue_merge: 'queue',
} as const;

interface Filter {
  ref?: string;
  owner?: string;
  repo?: string;
  actor?: string;
  time_period?: 'quarter';
  activity_type?: keyof typeof KINDS;
}

/** Newest first. */
async function listMoves(
  client: Client,
  filter: Filter,
  maxPages = MAX_PAGES,
): Promise<BranchMove[]> {
  const query = { ...client.repo, per_page: PAGE_SIZE, ...filter };
  const moves: BranchMove[] = [];
  let pages = 0;
  for await (const { data } of client.paginate.iterator(client.rest.repos.listActivities, query)) {
    moves.push(
      ...data.map(({ activity_type: type, ref, actor, before, after, timestamp }) => ({
        kind: KINDS[type],
        branch: ref.replace(/^refs\/heads\//, ''),
        by: actor?.login.toLowerCase() ?? '',
        before,
        after,
        at: Date.parse(timestamp),
      })),
    );
    if (++pages === maxPages) break;
  }
  return moves;
}

export function listBranchMoves(
  client: Client,
  branch: string,
  extent: 'latest' | 'all',
): Promise<BranchMove[]> {
  return listMoves(client, { ref: `refs/heads/${branch}` }, extent === 'latest' ? 1 : MAX_PAGES);
}

/** Undefined when the token cannot see the fork, as with a private or a deleted one. */
export async function listForkMoves(
  client: Client,
  { headRepository, headBranch }: Pull,
): Promise<BranchMove[] | undefined> {
  const [owner, repo] = headRepository?.split('/') ?? [];
  if (repo === undefined) return undefined;
  return listMoves(client, { owner, repo, ref: `refs/heads/${headBranch}` }).catch(
    (error: unknown) =>
      error instanceof GitHubFailure && error.isDenied ? undefined : ignoreMissing(error),
  );
}

/** A person's latest moves of any branch in the last 90 days, and their direct pushes to `base` even if those came before. */
export async function listMovesBy(
  client: Client,
  actor: string,
  base: string,
): Promise<BranchMove[]> {
  const filter = { actor, time_period: 'quarter' } as const;
  const moves = await listMoves(client, filter);
  if (moves.length >= MAX_PAGES * PAGE_SIZE) {
    for (const type of ['push', 'force_push', 'branch_creation'] as const) {
      moves.push(
        ...(await listMoves(client, { ...filter, ref: `refs/heads/${base}`, activity_type: type })),
      );
    }
  }
  return moves.filter(({ by }) => by === actor);
}
