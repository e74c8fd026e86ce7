// A commit's author is whatever its maker typed. The repository's activity says who really pushed.
import type { BranchMove } from '../../core/gate/pushes.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { GitHub } from './client.ts';
import { GitHubFailure, ignoreMissing } from './errors.ts';

/** How many pages of a branch's activity are read at most. */
const MAX_PAGES = 10;

const KINDS = {
  push: 'push',
  force_push: 'push',
  branch_creation: 'creation',
  branch_deletion: 'deletion',
  pr_merge: 'merge',
  merge_queue_merge: 'queue',
} as const;

/** What has moved a branch, or without one any branch, newest first. Reading ends with the page after which `isEnough` holds. */
export async function listBranchMoves(
  github: GitHub,
  branch: string | undefined,
  isEnough: (moves: BranchMove[]) => boolean,
  filter: { owner?: string; repo?: string; actor?: string; time_period?: 'quarter' } = {},
): Promise<BranchMove[]> {
  const query = {
    ...github.repo,
    ...(branch !== undefined && { ref: `refs/heads/${branch}` }),
    per_page: 100,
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

/** What a person has done to any branch in the last 90 days, newest first. */
export async function listMovesBy(github: GitHub, actor: string): Promise<BranchMove[]> {
  const moves = await listBranchMoves(github, undefined, () => false, {
    actor,
    time_period: 'quarter',
  });
  return moves.filter(({ by }) => by === actor);
}
