import { unique } from '../../core/collections.ts';
import type { BaseDiff } from '../../core/gate/base.ts';
import type { Tips } from '../../core/ledger/snapshot.ts';
import { type ChangedFile, listTreeChanges } from '../../core/stacks/changed-files.ts';
import type { IndexEntries } from '../git/git.ts';
import type { Client } from './client.ts';
import { GitHubFailure, ignoreMissing } from './errors.ts';
import { readRepository } from './runs.ts';

/** A comparison lists no more files than this. */
const MAX_FILES = 300;

export interface Comparison extends BaseDiff {
  /** The commits that only `to` has, oldest first. */
  commits: string[];
  /** Whether `from` is in the history of `to`. */
  contains: boolean;
  /** Whether only the two trees were compared, so that nothing is known of the commits. */
  byTrees?: boolean;
  /** The two commits between which the files differ. */
  range?: [before: string, after: string];
}

export const UNKNOWN_COMPARISON: Comparison = {
  files: [],
  complete: false,
  pulls: [],
  commits: [],
  contains: false,
};

/**
 * What `to` has changed since it parted from `from`. The result is incomplete when GitHub cannot tell.
 * On a large diff GitHub may refuse to compare at all. Then the two trees of `otherwise` are compared
 * instead, which by default also lists what only `from` has changed.
 */
export async function compareCommits(
  client: Client,
  from: string | undefined,
  to: string,
  otherwise?: [from: string, to: string],
): Promise<Comparison> {
  if (from === undefined) return UNKNOWN_COMPARISON;
  const response = await client.rest.repos
    .compareCommitsWithBasehead({ ...client.repo, basehead: `${from}...${to}` })
    .catch((error: unknown) => (isTooLarge(error) ? ('too-large' as const) : ignoreMissing(error)));
  if (!response) return UNKNOWN_COMPARISON;
  if (response === 'too-large') {
    const range = otherwise ?? [from, to];
    const files = await compareTrees(client, ...range);
    return {
      ...UNKNOWN_COMPARISON,
      files: files ?? [],
      complete: files !== undefined,
      byTrees: true,
      range,
    };
  }

  const { files: listed = [], commits, status, merge_base_commit: mergeBase } = response.data;
  const files = listed.flatMap(toChangedFiles);
  const wasCutShort = listed.length >= MAX_FILES;
  const fromTrees = wasCutShort
    ? await compareTrees(client, mergeBase.sha, commits.at(-1)?.sha ?? to)
    : [];
  const known = new Set(files.map(({ path }) => path));
  return {
    files: [...files, ...(fromTrees ?? []).filter(({ path }) => !known.has(path))],
    complete: fromTrees !== undefined,
    pulls: unique(commits.flatMap(({ commit }) => parseMergedPullNumber(commit.message) ?? [])),
    commits: commits.map(({ sha }) => sha),
    contains: status === 'ahead' || status === 'identical',
    range: [mergeBase.sha, to],
  };
}

function isTooLarge(error: unknown): boolean {
  return error instanceof GitHubFailure && [422, 500, 502, 503, 504].includes(error.status ?? 0);
}

interface ListedFile {
  filename: string;
  previous_filename?: string;
  status: string;
  sha: string | null;
  patch?: string;
}

/** A rename becomes two changes, since the old path and the new may belong to different stacks. */
function toChangedFiles({
  filename: path,
  previous_filename: oldPath,
  status,
  sha,
  patch,
}: ListedFile): ChangedFile[] {
  const blob = status === 'removed' ? undefined : (sha ?? '');
  const file = { path, blob, added: status === 'added' || oldPath !== undefined, patch };
  if (status !== 'renamed' || oldPath === undefined) return [file];
  return [file, { path: oldPath, blob: undefined, added: false, patch, renamedTo: path }];
}

/** From the subject that GitHub gives a merge commit or a squashed one. It is used only to name pull requests to people. */
function parseMergedPullNumber(message: string): number | undefined {
  const [subject = ''] = message.split('\n');
  const match = /^Merge pull request #(\d+)/.exec(subject) ?? /\(#(\d+)\)$/.exec(subject);
  return match ? Number(match[1]) : undefined;
}

/** Returns undefined when a tree is too large for GitHub to list. */
async function compareTrees(
  client: Client,
  from: string,
  to: string,
): Promise<ChangedFile[] | undefined> {
  const [before, after] = await Promise.all([listTree(client, from), listTree(client, to)]);
  return before && after && listTreeChanges(before, after);
}

/** Returns undefined when the tree is too large for GitHub to list. */
export async function listTree(client: Client, commit: string): Promise<IndexEntries | undefined> {
  const response = await client.rest.git
    .getTree({ ...client.repo, tree_sha: commit, recursive: 'true' })
    .catch(ignoreMissing);
  if (!response || response.data.truncated) return undefined;
  const files = response.data.tree.filter(({ type }) => type !== 'tree');
  return new Map(files.map(({ path, mode, sha }) => [path, { mode, blob: sha }]));
}

export async function readTips(client: Client, base: string | undefined): Promise<Tips> {
  const { defaultBranch } = await readRepository(client);
  const defaultTip = await readBranchTip(client, defaultBranch);
  if (defaultTip === undefined) throw new Error('The default branch has no commit.');
  if (base === undefined || base === defaultBranch) {
    return { defaultBranch, defaultTip, baseTip: base && defaultTip };
  }
  return { defaultBranch, defaultTip, baseTip: await readBranchTip(client, base) };
}

/** Undefined when there is no such branch. */
async function readBranchTip(client: Client, branch: string): Promise<string | undefined> {
  const response = await client.rest.git
    .getRef({ ...client.repo, ref: `heads/${branch}` })
    .catch(ignoreMissing);
  return response?.data.object.sha;
}

export async function readFirstParent(client: Client, commit: string): Promise<string | undefined> {
  const { data } = await client.rest.git.getCommit({ ...client.repo, commit_sha: commit });
  return data.parents[0]?.sha;
}

/** A file's text in a commit. Undefined when there is no such file. */
export async function readFileAt(
  client: Client,
  commit: string,
  path: string,
): Promise<string | undefined> {
  const response = await client.rest.repos
    .getContent({ ...client.repo, ref: commit, path })
    .catch(ignoreMissing);
  if (!response || Array.isArray(response.data) || response.data.type !== 'file') return undefined;
  // For a file of more than 1 MB, this route gives an empty content.
  const { encoding, content, sha } = response.data;
  return (
    encoding === 'base64' ? Buffer.from(content, 'base64') : await readBlob(client, sha)
  ).toString();
}

export async function readBlob(client: Client, blob: string): Promise<Buffer> {
  const { data } = await client.rest.git.getBlob({ ...client.repo, file_sha: blob });
  return Buffer.from(data.content, 'base64');
}
