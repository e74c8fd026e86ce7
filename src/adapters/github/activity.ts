// A commit's author is whatever its maker typed. The repository's activity says who really pushed.
import type { BranchMove } from '../../core/gate/pushes.ts';
import { GitHub } from './client.ts';

/** How many pages of a branch's activity are read at most. */
const MAX_PAGES = 5;

const KINDS = {
  push: 'push',
  force_push: 'push',
  branch_creation: 'creation',
  branch_deletion: 'deletion',
  pr_merge: 'merge',
  merge_queue_merge: 'queue',
} as const;

/** What has moved a branch, newest first. Reading ends with the page after which `isEnough` holds. */
export async function listBranchMoves(
  github: GitHub,
  branch: string,
  isEnough: (moves: BranchMove[]) => boolean,
  filter: { actor?: string; time_period?: 'quarter' } = {},
): Promise<BranchMove[]> {
  const query = { ...github.repo, ref: `refs/heads/${branch}`, per_page: 100, ...filter };
  const moves: BranchMove[] = [];
  let pages = 0;
  for await (const { data } of github.paginate.iterator(github.rest.repos.listActivities, query)) {
    moves.push(
      ...data.map(({ activity_type: type, actor, before, after, timestamp }) => ({
        kind: KINDS[type],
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
