// The stacks that a change takes away, and what is to become of their resources.

import { dirname } from 'node:path/posix';
import { groupBy, unique } from '../collections.ts';
import { Failure } from '../outcome.ts';
import { type ChangedFiles, undoChanges } from './changed-files.ts';
import { discoverUnordered, type Discovery, type Search } from './discovery.ts';
import { isOnlyLinkedTo, listLinkTargets, listSharedFiles } from './linked-files.ts';
import { isConfiguration, isStackFile } from './paths.ts';
import type { FoundStack } from './roots.ts';
import type { SettingsFile } from './settings/settings-file.ts';
import {
  isIgnored,
  type ListedStack,
  listPlainDirectories,
  listStacksIn,
  type StackPlace,
} from './settings/stack-list.ts';
import type { SourceTree } from './source-tree.ts';
import { readStackCode } from './stack.ts';
import { findStateClaim, findUserOfState, mayRead, type StateClaim } from './states/owners.ts';
import { describeStates } from './states/states.ts';
import { findGeneratingStackFile } from './terragrunt/stack-file.ts';
import type { ToolVersions } from './versions/ranges.ts';
import { findEarlierVersions } from './versions/versions.ts';

/** The state of a stack that is gone. */
interface LeftState {
  state?: StateClaim;
  /** The files that the stack had through links, in directories that were no stacks. */
  sharedFiles?: string[];
}

export type RemovedStack = Pick<ListedStack, 'name' | 'directory' | 'environment'> &
  /** `after` are the others that must be destroyed first. `readBy` are stacks that stay, and still read its state. */
  (
    | (LeftState & {
        fate: 'destroyed';
        after: string[];
        readBy: string[];
        versions: ToolVersions | undefined;
      })
    /** Another stack uses its state now, or it has only been given another name. */
    | { fate: 'moved'; to: string }
    | { fate: 'ignored' }
    /** It had no environment to lose, and its directory now has these stacks. */
    | { fate: 'divided'; into: string[] }
  );

/** `present` is what `tree` has. */
export function findRemovedStacks(
  tree: SourceTree,
  search: Search,
  file: SettingsFile,
  changes: ChangedFiles,
  present: Pick<Discovery, 'all' | 'deleted'>,
): RemovedStack[] {
  const deleted = present.deleted.map(({ directory }) => directory);
  const before = changes.settingsEdit?.before ?? file;
  if (deleted.length === 0 && before.text === file.text) return [];

  const oldTree = undoChanges(tree, changes.files);
  const linkTargets = listLinkTargets(oldTree);
  const deletedRoots = deleted.filter((it) => !isOnlyLinkedTo(oldTree, it, linkTargets));
  const old = discoverEarlier(oldTree, search, before, deletedRoots);
  const inDirectory = groupBy(present.all, ({ listed }) => listed.directory);
  const lost = old.all.filter(({ listed: { name, directory } }) => {
    if (isIgnored(file, directory) || deleted.includes(directory)) return true;
    return inDirectory.get(directory)?.every(({ listed }) => listed.name !== name) ?? false;
  });
  const comesAfter = (stack: string, other: string): boolean => {
    const { reads = [], after = [] } = old.predecessors.get(stack) ?? {};
    return [...reads, ...after].some(({ name }) => name === other);
  };

  return lost.map((stack): RemovedStack => {
    const { name, directory, environment } = stack.listed;
    const place = { name, directory, environment };
    const sharedFiles = listSharedFiles(oldTree, directory).filter((path) =>
      old.all.every(({ listed }) => listed.directory !== dirname(path)),
    );
    const left = { state: findStateClaim(stack), ...(sharedFiles.length > 0 && { sharedFiles }) };
    const heir =
      inDirectory.get(directory)?.find(({ listed }) => listed.environment === environment) ??
      present.all.find((other) => other.listed.name === name) ??
      findHeirOfState({ tree, file, stacks: present.all }, left);
    if (heir) return { ...place, fate: 'moved', to: heir.listed.name };
    if (isIgnored(file, directory)) return { ...place, fate: 'ignored' };
    // The first settings file does this to directories that were never planned without their environments.
    const into = inDirectory.get(directory)?.map(({ listed }) => listed.name);
    if (environment === '' && into) return { ...place, fate: 'divided', into };
    const readers = deleted.includes(directory)
      ? present.all.filter(({ states }) =>
          states.getReads().some((read) => mayRead(read.place, stack.states.getOwn())),
        )
      : [];
    return {
      ...place,
      fate: 'destroyed',
      ...left,
      versions: findEarlierVersions(oldTree, stack),
      after: lost
        .map(({ listed }) => listed.name)
        .filter((other) => comesAfter(other, name) && !comesAfter(name, other)),
      readBy: readers.map(({ listed }) => listed.name),
    };
  });
}

/** The change may be the repair of settings that named what is not there. Then only its deleted directories are looked at. */
function discoverEarlier(
  tree: SourceTree,
  search: Search,
  file: SettingsFile,
  deleted: string[],
): Pick<Discovery, 'all' | 'predecessors'> {
  try {
    return discoverUnordered(tree, search, {
      changes: { files: [], complete: true },
      file,
      planned: deleted,
    });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const all = deleted.flatMap((directory) =>
      listStacksIn(file, directory).map((listed) => readAlone(tree, listed)),
    );
    return { all, predecessors: new Map() };
  }
}

/** What a stack's own code says, with no look at the others. */
function readAlone(tree: SourceTree, listed: ListedStack): FoundStack {
  const stackCode = readStackCode(tree, listed.directory);
  return { listed, stackCode, states: describeStates(tree, listed, stackCode, () => []) };
}

/** For a stack that only `tree` still has. */
export function describeLeftState(tree: SourceTree, listed: ListedStack): LeftState {
  return {
    state: findStateClaim(readAlone(tree, listed)),
    sharedFiles: listSharedFiles(tree, listed.directory),
  };
}

/**
 * The stack that goes on with the state of one that is gone. When the last link to a shared `backend`
 * block is deleted, the directory of that block looks like a stack on the same state. But nobody has
 * given it that state, until it gets something of its own or the settings file names it.
 */
export function findHeirOfState(
  { tree, file, stacks }: { tree: SourceTree; file: SettingsFile; stacks: FoundStack[] },
  { state, sharedFiles }: LeftState,
): FoundStack | undefined {
  const shared = new Set(sharedFiles);
  const isLeftBehind = ({ listed: { directory } }: FoundStack): boolean =>
    isOnlyLinkedTo(tree, directory, shared) &&
    listPlainDirectories(file).every(({ text }) => text !== directory);
  return findUserOfState(
    stacks.filter((stack) => !isLeftBehind(stack)),
    state,
  );
}

/** The stacks that a change may have edited, and that later work has renamed or taken away. `tree` is the branch after both. */
export function listEditedAndGone(
  tree: SourceTree,
  file: SettingsFile,
  changes: ChangedFiles,
): string[] {
  const edited = changes.files
    .filter(({ path, blob }) => blob !== undefined && isConfiguration(path))
    .map(({ path }) => dirname(path));
  return unique(edited)
    .filter((directory) => !tree.index.filesIn(directory).some(isConfiguration))
    .flatMap((directory) => listStacksIn(file, directory).map(({ name }) => name));
}

/** Whether a branch has taken a stack away, and does not ask for its resources to be left alone. `tree` still has it, and `since` leads from there to the branch. */
export function isRetiredOnBase(
  place: StackPlace,
  tree: SourceTree,
  since: ChangedFiles,
  settings: SettingsFile,
): boolean {
  if (!since.complete || isIgnored(settings, place.directory)) return false;
  // A unit that Terragrunt generates has no files of its own, and goes with an edit of its stack file.
  const isGenerated = findGeneratingStackFile(tree.index, place.directory) !== undefined;
  const isDeleted = isGenerated
    ? since.files.some(({ path }) => isStackFile(path))
    : isDeletedBy(since, tree, place.directory);
  return (
    isDeleted ||
    !listStacksIn(settings, place.directory).some(
      ({ environment }) => environment === place.environment,
    )
  );
}

/** Whether changes that `tree` does not have yet leave a directory of it without any configuration. */
export function isDeletedBy(changes: ChangedFiles, tree: SourceTree, directory: string): boolean {
  const own = changes.files.filter(
    ({ path }) => dirname(path) === directory && isConfiguration(path),
  );
  return (
    own.length > 0 &&
    own.every(({ blob }) => blob === undefined) &&
    own.length === tree.index.filesIn(directory).filter(isConfiguration).length
  );
}
