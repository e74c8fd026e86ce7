// Who has put a change of their own into a pull request, besides its author.
import { listBranchMoves } from '../../adapters/github/activity.ts';
import { GitHub } from '../../adapters/github/client.ts';
import { compareCommits } from '../../adapters/github/commits.ts';
import { listRecentlyMerged } from '../../adapters/github/pulls.ts';
import { bringsOwnChange, traceBranch, type BranchMove } from '../../core/gate/pushes.ts';
import type { Pull } from '../../core/trigger/pull.ts';

/** Looks only for these people. Returns undefined when the branch's activity does not tell. */
export async function readPushers(
  github: GitHub,
  pull: Pull,
  logins: string[],
): Promise<string[] | undefined> {
  const others = logins.filter((login) => login !== pull.author);
  if (others.length === 0) return [];
  // A fork's activity is not this repository's, and its maintainers may have pushed there.
  if (pull.fork) return undefined;

  const trace = (moves: BranchMove[]): BranchMove[] | undefined => traceBranch(moves, pull.head);
  const trail = trace(await listBranchMoves(github, pull.headBranch, (it) => Boolean(trace(it))));
  if (!trail) return undefined;

  // A pull request that was merged into this one's branch brings its author's change.
  const merged = trail.some(({ kind }) => kind === 'merge' || kind === 'queue')
    ? await listRecentlyMerged(github, pull.headBranch)
    : [];

  const pushers = new Set<string>();
  for (const move of trail) {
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
