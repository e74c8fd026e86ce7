// Stacks often share files through symbolic links to a common directory, its `backend` block among them.

import { basename, dirname, join } from 'node:path/posix';
import { unique } from '../collections.ts';
import { findBlocks } from './expression.ts';
import { isVarFile, LOCK_FILE, TERRAGRUNT_FILE } from './paths.ts';
import { parsedBodies, type SourceTree } from './source-tree.ts';
import { findBackend } from './stack.ts';

export function listLinkTargets(tree: SourceTree): Set<string> {
  return new Set([...tree.links.keys()].flatMap((link) => tree.followLinks(link).slice(1)));
}

/** A directory that others link to is no stack unless it has something of its own: resources, values or a lock file. */
export function isOnlyLinkedTo(
  tree: SourceTree,
  directory: string,
  linkTargets: Set<string>,
): boolean {
  if (linkTargets.size === 0 || tree.index.hasFile(join(directory, TERRAGRUNT_FILE))) return false;
  const files = tree.moduleFiles(directory);
  const unshared = files.filter(({ path }) => !linkTargets.has(path));
  if (unshared.length === files.length) return false;
  const bodies = parsedBodies(unshared);
  if (findBackend(bodies) || unshared.some(({ valid }) => !valid)) return false;
  const hasOwnResources =
    findBlocks(bodies, 'resource').length + findBlocks(bodies, 'module').length > 0;
  const hasOwnSettings = tree.index
    .filesIn(directory)
    .some((path) => !linkTargets.has(path) && (isVarFile(path) || basename(path) === LOCK_FILE));
  return !hasOwnResources && !hasOwnSettings;
}

/** The linked files of each such directory that the stack in `directory` links to. */
export function listSharedFiles(tree: SourceTree, directory: string): string[] {
  const linkTargets = listLinkTargets(tree);
  const common = unique(
    tree.index
      .filesIn(directory)
      .flatMap((path) => tree.followLinks(path).slice(1))
      .map(dirname),
  ).filter((other) => isOnlyLinkedTo(tree, other, linkTargets));
  return [...linkTargets].filter((path) => common.includes(dirname(path)));
}
