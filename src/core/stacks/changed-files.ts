import { dirname } from 'node:path/posix';
import { applyPatch, parsePatch, reversePatch } from 'diff';
import { groupBy, unique } from '../collections.ts';
import { isConfiguration, PathIndex, resolveFrom } from './paths.ts';
import type { Scope } from './scope.ts';
import type { SettingsFile } from './settings/settings-file.ts';
import type { SourceTree } from './source-tree.ts';

export interface ChangedFile {
  path: string;
  /** The git object that the file is afterwards. Undefined when it was removed. */
  blob: string | undefined;
  added: boolean;
  /** Hunks in unified format. GitHub leaves them out for large and binary changes. */
  patch?: string;
  /** Where a removed file went, when it was renamed. */
  renamedTo?: string;
}

export interface ChangedFiles {
  files: ChangedFile[];
  /** False when GitHub cut the list short. */
  complete: boolean;
  /** Set when the change edits the settings file. */
  settingsEdit?: SettingsEdit;
}

/** The settings file as two commits have it. A version that does not parse is undefined. */
export interface SettingsEdit {
  before: SettingsFile | undefined;
  after: SettingsFile | undefined;
}

type Blobs = ReadonlyMap<string, { blob: string }>;

/** For a change that GitHub does not list whole. A file that is gone counts as renamed when a new one has its content. */
export function listTreeChanges(before: Blobs, after: Blobs): ChangedFile[] {
  const added = groupBy(
    [...after.keys()].filter((path) => !before.has(path)),
    (path) => after.get(path)?.blob,
  );
  const findNewPath = (path: string): string | undefined => {
    const same = added.get(before.get(path)?.blob) ?? [];
    // Many stacks have equal files, so the path that ends most like the old one is taken.
    const likeness = same.map((other) => countSharedEnd(path, other));
    return same.splice(likeness.indexOf(Math.max(...likeness)), 1)[0];
  };
  return unique([...before.keys(), ...after.keys()])
    .filter((path) => before.get(path)?.blob !== after.get(path)?.blob)
    .map((path) => ({
      path,
      blob: after.get(path)?.blob,
      added: !before.has(path),
      renamedTo: after.has(path) ? undefined : findNewPath(path),
    }));
}

function countSharedEnd(one: string, other: string): number {
  let count = 0;
  while (count < one.length && one.at(-1 - count) === other.at(-1 - count)) count++;
  return count;
}

export function changedPaths(files: ChangedFile[], tree: SourceTree): PathIndex {
  const paths = files.map((file) => file.path);
  return new PathIndex(paths, tree.index.paths);
}

/** What a file held before the change: '' if it is new, undefined if that cannot be told. */
export function textBefore(change: ChangedFile, tree: SourceTree): string | undefined {
  if (change.added) return '';
  const now = change.renamedTo ?? change.path;
  return undoPatch(change, tree.index.hasFile(now) ? tree.file(now).text : '');
}

function undoPatch(change: ChangedFile, text: string): string | undefined {
  if (change.patch === undefined) return change.renamedTo === undefined ? undefined : text;
  try {
    const [patch] = parsePatch(change.patch);
    const before = patch ? applyPatch(text, reversePatch(patch)) : false;
    return before === false ? undefined : before;
  } catch {
    return undefined;
  }
}

/** Stands in for an earlier text that cannot be told. It does not parse, so nobody takes the file to have been empty. */
const UNKNOWN_TEXT = '\0';

/** The tree as it was before these files were changed. */
export function undoChanges(tree: SourceTree, files: ChangedFile[]): SourceTree {
  // A comparison shows a symbolic link as a file that holds nothing but another file's path.
  const undo = (change: ChangedFile): string => {
    const link = tree.links.get(change.renamedTo ?? change.path);
    const text = link === undefined ? textBefore(change, tree) : undoPatch(change, link);
    return text ?? UNKNOWN_TEXT;
  };
  const texts = new Map(files.map((it) => [it.path, it.added ? undefined : undo(it)]));
  const { index } = tree.withFiles(texts);
  const links = new Map(tree.links);
  for (const [path, text] of texts) {
    const target = text && resolveFrom(dirname(path), text);
    if (target && index.hasFile(target)) links.set(path, text);
    else links.delete(path);
  }
  return tree.withFiles(texts, links);
}

/** Whether a change touches a stack's files. A list that is missing or cut short may. */
export function touches(
  changes: ChangedFiles | undefined,
  scope: Scope,
  tree: SourceTree,
): boolean {
  return !changes?.complete || scope(changedPaths(changes.files, tree)).length > 0;
}

/** Whether it may edit one of these files. */
export function mayEdit(changes: ChangedFiles | undefined, paths: string[]): boolean {
  return !changes?.complete || changes.files.some(({ path }) => paths.includes(path));
}

/** The directories between which the change moves configuration files. */
export function listMovedDirectories(
  changes: ChangedFiles | undefined,
): { from: string; to: string }[] {
  return (changes?.files ?? [])
    .flatMap(({ path, renamedTo }) =>
      renamedTo !== undefined && isConfiguration(path)
        ? { from: dirname(path), to: dirname(renamedTo) }
        : [],
    )
    .filter(({ from, to }) => from !== to);
}
