// Who has put a change of their own into a pull request, besides its author.
import type { GitHub } from '../../adapters/github/github.ts';
import { type BranchMove, bringsOwnChange, traceBranch } from '../../core/approval/pushes.ts';
import type { Pull } from '../../core/events/pull.ts';

const SAME_BATCH_MS = 60_000;

/** The people who are looked for, and what they have done to any branch. */
export interface Suspects {
  logins: string[];
  moves: BranchMove[];
}

/** False when it is plain, without a request, that none of them did. A fork's activity is its own. */
export function mayHavePushed({ fork, headBranch }: Pull, { moves }: Suspects): boolean {
  return fork || moves.some(({ branch }) => branch === headBranch);
}

/**
 * `commits` are the pull request's, and `within` numbers those that it was merged into.
 * Returns undefined when its branch's activity does not tell.
 */
export async function readPushers(
  github: GitHub,
  pull: Pull,
  commits: string[],
  suspects: Suspects,
  within: number[] = [],
): Promise<string[] | undefined> {
  const { logins, moves: theirs } = suspects;
  const others = logins.filter((login) => login !== pull.author);
  if (others.length === 0 || pull.isIssue) return [];

  const moves = pull.fork
    ? await github.listForkMoves(pull)
    : await github.listBranchMoves(pull.headBranch, 'all');
  // A fork that cannot be looked into is its author's own repository, and all that comes from it is theirs.
  if (!moves) return [];
  const trail = traceBranch(moves, pull.head);
  if (!trail) return undefined;

  // A pull request that was merged into this one's branch brings the change of its author and its pushers.
  const merged = trail.some(({ kind }) => kind === 'merge' || kind === 'queue')
    ? await github.listRecentlyMerged(pull.headBranch)
    : [];

  // The branch may have been made from another, and so hold what someone pushed there.
  const inherited = theirs.filter(
    ({ branch, after }) =>
      branch !== pull.headBranch && branch !== pull.base && commits.includes(after),
  );
  const isFirstPush = ({ after, at }: BranchMove): boolean =>
    !trail.some((move) => move.after === after && move.at < at);

  const outer = [...within, pull.number];
  const readMakersOf = async (inner: Pull): Promise<string[]> => {
    const isWorthAsking = !outer.includes(inner.number) && mayHavePushed(inner, suspects);
    const pushed = isWorthAsking ? await readPushers(github, inner, [], suspects, outer) : [];
    return [inner.author, ...(pushed ?? logins)];
  };

  const pushers = new Set<string>();
  for (const move of [...trail, ...inherited.filter(isFirstPush)]) {
    const behind = [move.by];
    for (const inner of listLandedPulls(move, merged)) behind.push(...(await readMakersOf(inner)));
    const found = others.filter((it) => behind.includes(it) && !pushers.has(it));
    if (found.length > 0 && (await isOwnChange(github, pull, move))) {
      for (const login of found) pushers.add(login);
    }
  }
  return [...pushers];
}

/** A merge queue can land several pull requests in one move, which names only the last one's commit. */
function listLandedPulls({ kind, after, at }: BranchMove, merged: Pull[]): Pull[] {
  return merged.filter(
    ({ mergeCommit, mergedAt = 0 }) =>
      mergeCommit === after || (kind === 'queue' && Math.abs(mergedAt - at) <= SAME_BATCH_MS),
  );
}

async function isOwnChange(github: GitHub, pull: Pull, move: BranchMove): Promise<boolean> {
  const after = await github.compareCommits(pull.baseSha, move.after);
  if (move.kind === 'creation') return !after.complete || after.files.length > 0;

  const before = await github.compareCommits(pull.baseSha, move.before);
  const [from, to] = [before.range?.[0], after.range?.[0]];
  if (from === undefined || to === undefined) return true;
  const fromBase =
    from === to ? { files: [], complete: true } : await github.compareCommits(from, to);
  return bringsOwnChange({ before, after, fromBase });
}
