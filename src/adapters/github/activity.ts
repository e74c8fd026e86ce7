// A commit's author is whatever its maker typed. The repository's activity says who really pushed.
import type { BranchMove } from '../../core/gate/pushes.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { GitHub } from './client.ts';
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
  owner?: string;
  repo?: string;
  actor?: string;
  time_period?: 'quarter';
  activity_type?: keyof typeof KINDS;
}

/** What has moved a branch, or without one any branch, newest first. Reading ends with the page after which `isEnough` holds. */
export async function listBranchMoves(
  github: GitHub,
  branch: string | undefined,
  isEnough: (moves: BranchMove[]) => boolean,
  filter: Filter = {},
): Promise<BranchMove[]> {
  const query = {
    ...github.repo,
    ...(branch !== undefined && { ref: `refs/heads/${branch}` }),
    per_page: PAGE_SIZE,
    ...filter,
  };
  const moves: BranchMove[] = [];
  let pages = 0;
  for await (const { data } of github.paginate.iterator(github.rest.repos.listActivities, query)) {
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
    if (++pages === MAX_PAGES || isEnough(moves)) break;
  }
  return moves;
}

/** The same for a fork's branch. Undefined when the token cannot see the fork, as with a private or a deleted one. */
export async function listForkMoves(
  github: GitHub,
  { headRepository, headBranch }: Pull,
  isEnough: (moves: BranchMove[]) => boolean,
): Promise<BranchMove[] | undefined> {
  const [owner, repo] = headRepository?.split('/') ?? [];
  if (repo === undefined) return undefined;
  return listBranchMoves(github, headBranch, isEnough, { owner, repo }).catch((error: unknown) =>
    error instanceof GitHubFailure && error.isDenied ? undefined : ignoreMissing(error),
  );
}

/** A person's latest moves of any branch in the last 90 days, and their direct pushes to `base` even if those came before. */
export async function listMovesBy(
  github: GitHub,
  actor: string,
  base: string,
): Promise<BranchMove[]> {
  const filter = { actor, time_period: 'quarter' } as const;
  const moves = await listBranchMoves(github, undefined, () => false, filter);
  if (moves.length >= MAX_PAGES * PAGE_SIZE) {
    for (const type of ['push', 'force_push', 'branch_creation'] as const) {
      moves.push(
        ...(await listBranchMoves(github, base, () => false, { ...filter, activity_type: type })),
      );
    }
  }
  return moves.filter(({ by }) => by === actor);
}
