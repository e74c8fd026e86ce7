import { unique } from '../collections.ts';
import type { Gain } from '../gate/base.ts';
import type { ChangedFile } from '../stacks/changed-files.ts';
import type { GitHub } from './client.ts';
import { ignoreMissing } from './errors.ts';

/** A comparison lists no more files than this. */
const MAX_FILES = 300;

export interface Comparison extends Gain {
  /** The commits that only `to` has, oldest first. */
  commits: string[];
  /** Whether `to` has all of `from`. */
  contains: boolean;
}

const UNKNOWN: Comparison = { files: [], complete: false, pulls: [], commits: [], contains: false };

/** What `to` has changed since it parted from `from`. Incomplete when GitHub cannot tell. */
export async function compare(
  github: GitHub,
  from: string | undefined,
  to: string,
): Promise<Comparison> {
  if (from === undefined) return UNKNOWN;
  const comparison = await github
    .request('GET /compare/{basehead}', { basehead: `${from}...${to}` })
    .catch(ignoreMissing);
  if (!comparison) return UNKNOWN;
  const { files: listed = [], commits, status, merge_base_commit: parting } = comparison;
  const files = listed.flatMap(
    ({ filename: path, previous_filename: old, status: how, sha, patch }): ChangedFile[] => [
      {
        path,
        blob: how === 'removed' ? undefined : (sha ?? ''),
        added: how === 'added' || old !== undefined,
        patch,
      },
      ...(how === 'renamed' && old !== undefined
        ? [{ path: old, blob: undefined, added: false, patch, renamedTo: path }]
        : []),
    ],
  );
  const rest =
    listed.length < MAX_FILES
      ? []
      : await differenceOfTrees(github, parting.sha, commits.at(-1)?.sha ?? to);
  const known = new Set(files.map(({ path }) => path));
  return {
    files: [...files, ...(rest ?? []).filter(({ path }) => !known.has(path))],
    complete: rest !== undefined,
    pulls: unique(commits.flatMap(({ commit }) => pullNamedIn(commit.message))),
    commits: commits.map(({ sha }) => sha),
    contains: status === 'ahead' || status === 'identical',
  };
}

export async function isOnBranch(github: GitHub, commit: string, branch: string): Promise<boolean> {
  const ref = await github
    .request('GET /git/ref/{ref}', { ref: `heads/${branch}` })
    .catch(ignoreMissing);
  const tip = ref?.object.sha;
  return tip !== undefined && (tip === commit || (await compare(github, commit, tip)).contains);
}

function pullNamedIn(message: string): number[] {
  const [, merged, squashed] =
    /^(?:Merge pull request #(\d+)|.*\(#(\d+)\)(?:\n|$))/.exec(message) ?? [];
  return (merged ?? squashed) === undefined ? [] : [Number(merged ?? squashed)];
}

/** Undefined when a tree is too large for GitHub to list. */
async function differenceOfTrees(
  github: GitHub,
  from: string,
  to: string,
): Promise<ChangedFile[] | undefined> {
  const [before, after] = await Promise.all(
    [from, to].map(async (commit) => {
      const listing = await github
        .request('GET /git/trees/{tree_sha}', { tree_sha: commit, recursive: 'true' })
        .catch(ignoreMissing);
      if (!listing || listing.truncated) return undefined;
      return new Map(
        listing.tree.filter(({ type }) => type !== 'tree').map(({ path, sha }) => [path, sha]),
      );
    }),
  );
  if (!before || !after) return undefined;
  return unique([...before.keys(), ...after.keys()])
    .filter((path) => before.get(path) !== after.get(path))
    .map((path) => ({ path, blob: after.get(path), added: !before.has(path) }));
}
