// Who has put a change of their own into a pull request, besides its author.
import { listBranchMoves, listForkMoves } from '../../adapters/github/activity.ts';
import { GitHub } from '../../adapters/github/client.ts';
import { compareCommits } from '../../adapters/github/commits.ts';
import { listRecentlyMerged } from '../../adapters/github/pulls.ts';
import { bringsOwnChange, traceBranch, type BranchMove } from '../../core/gate/pushes.ts';
import type { Pull } from '../../core/trigger/pull.ts';

/** The people who are looked for, and what they have done to any branch. */
export interface Suspects {
  logins: string[];
  moves: BranchMove[];
}

/** `commits` are the pull request's. Returns undefined when its branch's activity does not tell. */
export async function readPushers(
  github: GitHub,
  pull: Pull,
  commits: string[],
  { logins, moves: theirs }: Suspects,
): Promise<string[] | undefined> {
  const others = logins.filter((login) => login !== pull.author);
  if (others.length === 0) return [];

  const isEnough = (moves: BranchMove[]): boolean => traceBranch(moves, pull.head) !== undefined;
  const moves = pull.fork
    ? await listForkMoves(github, pull, isEnough)
    : await listBranchMoves(github, pull.headBranch, isEnough);
  // A fork that cannot be looked into is its author's own repository, and all that comes from it is theirs.
  if (!moves) return [];
  const trail = traceBranch(moves, pull.head);
  if (!trail) return undefined;

  // A pull request that was merged into this one's branch brings its author's change.
  const merged = trail.some(({ kind }) => kind === 'merge' || kind === 'queue')
    ? await listRecentlyMerged(github, pull.headBranch)
    : [];

  // The branch may have been made from another, and so hold what someone pushed there.
  const inherited = theirs.filter(
    ({ branch, after }) =>
      branch !== pull.headBranch && branch !== pull.base && commits.includes(after),
  );
  const isFirstPush = ({ after, at }: BranchMove): boolean =>
    !trail.some((move) => move.after === after && move.at < at);

  const pushers = new Set<string>();
  for (const move of [...trail, ...inherited.filter(isFirstPush)]) {
    const author = merged.find(({ mergeCommit }) => mergeCommit === move.after)?.author;
    const suspects = others.filter((it) => [move.by, author].includes(it) && !pushers.has(it));
    if (suspects.length > 0 && (await isOwnChange(github, pull, move))) {
      for (const login of suspects) pushers.add(login);
    }
  }
  return [...pushers];
}

async function isOwnChange(github: GitHub, pull: Pull, move: BranchMove): Promise<boolean> {
  const after = await compareCommits(github, pull.baseSha, move.after);
  if (move.kind === 'creation') return !after.complete || after.files.length > 0;

  const before = await compareCommits(github, pull.baseSha, move.before);
  const [from, to] = [before.range?.[0], after.range?.[0]];
  if (from === undefined || to === undefined) return true;
  const fromBase =
    from === to ? { files: [], complete: true } : await compareCommits(github, from, to);
  return bringsOwnChange({ before, after, fromBase });
}
