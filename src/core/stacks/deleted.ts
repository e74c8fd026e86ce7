import { basename, dirname } from 'node:path/posix';
import { unique } from '../collections.ts';
import {
  type ChangedFiles,
  listMovedDirectories,
  textBefore,
  undoChanges,
} from './changed-files.ts';
import { isConfiguration, isStackFile, TERRAGRUNT_FILE } from './paths.ts';
import type { SettingsFile } from './settings/settings-file.ts';
import { listStacksIn } from './settings/stack-list.ts';
import type { SourceTree } from './source-tree.ts';
import { findBackend, type StackCode } from './stack.ts';
import { readEarlierStackFile } from './terragrunt/stack-file.ts';

/** The root modules whose code a change removes. */
export function findDeletedStacks(
  tree: SourceTree,
  changes: ChangedFiles,
  remaining: StackCode[],
  isWanted: (directory: string) => boolean,
): string[] {
  const emptied = changes.files
    .filter(({ blob }) => blob === undefined)
    .map(({ path }) => path)
    .filter((path) => isConfiguration(path) && isWanted(dirname(path)))
    .filter((path) => !tree.index.filesIn(dirname(path)).some(isConfiguration));
  const before = emptied.length > 0 ? undoChanges(tree, changes.files) : tree;
  const wasRootFile = (path: string): boolean => {
    if (basename(path) === TERRAGRUNT_FILE) return true;
    const { valid, body } = before.file(path);
    return !valid || findBackend([body]) !== undefined;
  };
  const removed = emptied.filter(wasRootFile).map(dirname);

  // A unit is also gone when its stack file no longer lists it.
  const undeclared = changes.files
    .filter(({ path }) => isStackFile(path))
    .flatMap((file) => readEarlierStackFile(tree, file.path, textBefore(file, tree) ?? ''))
    .flatMap(({ directory }) => directory ?? [])
    .filter(
      (directory) =>
        isWanted(directory) && !remaining.some((stack) => stack.directory === directory),
    );
  return unique([...removed, ...undeclared]).sort();
}

/** A root module whose code a change removes. Its resources remain. */
export interface DeletedStack {
  directory: string;
  /** The stacks that it had. */
  names: string[];
  /** Where its files went, if git takes the change for a rename. */
  movedTo: string | undefined;
}

export function describeDeleted(
  present: SettingsFile,
  changes: ChangedFiles,
  directory: string,
): DeletedStack {
  const file = changes.settingsEdit?.before ?? present;
  return {
    directory,
    names: listStacksIn(file, directory).map(({ name }) => name),
    movedTo: listMovedDirectories(changes).find(({ from }) => from === directory)?.to,
  };
}
