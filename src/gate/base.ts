import { changedPaths, type ChangedFiles } from '../stacks/changed-files.ts';
import type { Scope } from '../stacks/scope.ts';
import type { SourceTree } from '../stacks/source-tree.ts';
import type { Lacking } from './objection.ts';

/** What a branch has gained since it parted from a checkout. */
export interface Gain extends ChangedFiles {
  pulls: number[];
}

/**
 * The base branch's changes to a stack that a checkout lacks. A file that already has the same
 * content is not lacking: after a squash, the base holds the pull request's own work in a new commit.
 */
export function lackingOf(
  gain: Gain,
  scope: Scope,
  { tree, blobOf }: { tree: SourceTree; blobOf: (path: string) => string | undefined },
): Lacking | undefined {
  const different = gain.files.filter(({ path, blob }) => blob !== blobOf(path));
  const files = scope(changedPaths(different, tree));
  return files.length > 0 || !gain.complete ? { files, pulls: gain.pulls } : undefined;
}
