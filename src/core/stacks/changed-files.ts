import { dirname } from 'node:path/posix';
import { applyPatch, parsePatch, reversePatch } from 'diff';
import { isConfiguration, PathIndex } from './paths.ts';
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

export function changedPaths(files: ChangedFile[], tree: SourceTree): PathIndex {
  const paths = files.map((file) => file.path);
  return new PathIndex(paths, tree.index.paths);
}

/** What a file held before the change: '' if it is new, undefined if that cannot be told. */
export function textBefore(change: ChangedFile, tree: SourceTree): string | undefined {
  if (change.added) return '';
  const now = change.renamedTo ?? change.path;
  const text = tree.index.hasFile(now) ? tree.file(now).text : '';
  if (change.patch === undefined) return change.renamedTo === undefined ? undefined : text;
  try {
    const [patch] = parsePatch(change.patch);
    const before = patch ? applyPatch(text, reversePatch(patch)) : false;
    return before === false ? undefined : before;
  } catch {
    return undefined;
  }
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
