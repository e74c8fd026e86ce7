// A plan of a checkout that is behind its base branch would undo what the base has gained.
import type { Pull } from '../events/pull.ts';
import type { Recorded, Started } from '../ledger/events.ts';
import { type ChangedFiles, changedPaths } from '../stacks/changed-files.ts';
import type { Scope } from '../stacks/scope.ts';
import type { SourceTree } from '../stacks/source-tree.ts';

/** What a branch has gained since it parted from a checkout. */
export interface BaseDiff extends ChangedFiles {
  /** The pull requests that its new commits name. */
  pulls: number[];
}

/** The stack's files that the base branch has changed, and this checkout has not. */
export interface MissingBaseChanges {
  /** Empty when GitHub could not list the changes. */
  files: string[];
  pulls: number[];
}

/** Returns undefined only when it is certain that the checkout lacks nothing of the stack. */
export function findMissingBaseChanges(
  diff: BaseDiff,
  scope: Scope,
  checkout: { tree: SourceTree; getBlobId: (path: string) => string | undefined },
): MissingBaseChanges | undefined {
  // After a squash merge the base holds the pull request's own work in a new commit. So a file
  // whose content is already the same is not missing.
  const different = diff.files.filter(({ path, blob }) => blob !== checkout.getBlobId(path));
  const files = scope(changedPaths(different, checkout.tree));
  return files.length > 0 || !diff.complete ? { files, pulls: diff.pulls } : undefined;
}

/**
 * A pull request that is applied before its merge leaves the state ahead of the base branch, and a plan
 * of any checkout that lacks its changes would undo them.
 */
export interface UnmergedApply {
  pull: Pull;
  claim: Recorded<Started>;
  /** What the applied commit has changed since it parted from the checkout. */
  diff: BaseDiff;
}

export function wouldUndo(
  { diff }: UnmergedApply,
  scope: Scope,
  checkout: Parameters<typeof findMissingBaseChanges>[2],
): boolean {
  // A workflow or the settings file can give the stack its variables.
  const withSettings: Scope = (index) => [
    ...scope(index),
    ...index.paths.filter((path) => path.startsWith('.github/')),
  ];
  return findMissingBaseChanges(diff, withSettings, checkout) !== undefined;
}
