// Which directories of a repository are stacks.
import { basename, dirname, join } from 'node:path/posix';
import { unique } from '../collections.ts';
import { code } from '../markdown.ts';
import { isOnlyLinkedTo, listLinkTargets } from './linked-files.ts';
import { isConfiguration, isStackFile, ROLES_FOLDER, TERRAGRUNT_FILE } from './paths.ts';
import { findNearest } from './settings/problems.ts';
import { badSettings, type SettingsFile } from './settings/settings-file.ts';
import {
  isIgnored,
  type ListedStack,
  listPlainDirectories,
  listStacksIn,
} from './settings/stack-list.ts';
import { parsedBodies, type SourceTree } from './source-tree.ts';
import { findBackend, readStackCode, type StackCode } from './stack.ts';
import type { StackStates } from './states/states.ts';
import type { FoundUnit } from './terragrunt/answers.ts';
import {
  type DeclaredUnit,
  findGeneratingStackFile,
  readStackFile,
} from './terragrunt/stack-file.ts';

/** A stack as the settings file describes it, with what its code says. */
export interface FoundStack {
  listed: ListedStack;
  stackCode: StackCode;
  states: StackStates;
}

export interface RootSearch {
  isWanted: (directory: string) => boolean;
  /** Whether globs name the stacks. Then a directory needs no `backend` block to be one. */
  isListed: boolean;
  /** The directories that the settings file names, which need none either. */
  plain?: string[];
  /** Empty when Terragrunt was not asked. */
  foundUnits: FoundUnit[];
}

export function findStacks(
  tree: SourceTree,
  { isWanted, isListed, plain = [], foundUnits }: RootSearch,
): StackCode[] {
  const { index } = tree;
  const found = new Map(foundUnits.map((unit) => [unit.directory, unit]));
  const declared = listDeclaredUnits(tree);
  const generated = [
    ...declared.flatMap(({ directory }) => directory ?? []),
    ...found.keys(),
  ].filter((directory) => findGeneratingStackFile(index, directory) !== undefined);
  // A job must never manage its own roles.
  const tracked = unique(index.paths.filter(isConfiguration).map(dirname)).filter(
    (directory) => isWanted(directory) && !directory.startsWith(`${ROLES_FOLDER}/`),
  );
  const linkTargets = listLinkTargets(tree);
  const isRoot = (directory: string): boolean =>
    index.hasFile(join(directory, TERRAGRUNT_FILE)) ||
    (hasBackend(tree, directory) && !isOnlyLinkedTo(tree, directory, linkTargets));

  const stacks = unique([
    ...tracked.filter((directory) => isListed || plain.includes(directory) || isRoot(directory)),
    ...generated.filter(isWanted),
  ])
    .sort()
    .map((directory) =>
      readStackCode(tree, directory, {
        paths: found.get(directory)?.files,
        modules: found.get(directory)?.sources,
      }),
    );

  // What a Terragrunt unit includes, takes as its source or is generated from is a part of that unit.
  const parts = new Set(declared.flatMap(({ templates }) => templates));
  for (const { directory, unit } of stacks) {
    const includes = [...(unit?.includes ?? []), ...(found.get(directory)?.includes ?? [])];
    const parents = includes.filter((path) => basename(path) === TERRAGRUNT_FILE).map(dirname);
    for (const part of [...parents, ...(unit?.knowsSource ? unit.sources : [])]) {
      if (part !== directory) parts.add(part);
    }
  }
  return stacks.filter(({ directory }) => !parts.has(directory) || plain.includes(directory));
}

/** The stacks of every directory that has a configuration. Nothing is parsed to tell a root module from any other. */
export function listPossibleStacks(
  tree: SourceTree,
  file: SettingsFile,
  foundUnits: FoundUnit[] = [],
): ListedStack[] {
  const directories = unique([
    ...tree.index.paths.filter(isConfiguration).map(dirname),
    ...[...listDeclaredUnits(tree), ...foundUnits].flatMap(({ directory }) => directory ?? []),
  ]);
  const unknown = listPlainDirectories(file).find(({ text }) => !directories.includes(text));
  if (unknown) {
    const { text, line } = unknown;
    const nearest =
      directories.length > 0
        ? `The nearest directory that does is ${code(findNearest(text, directories))}. `
        : '';
    throw badSettings([
      {
        line,
        text: `\`dirs\` names ${code(text)}, which holds no configuration that git tracks. ${nearest}If its code is generated, commit at least one file of it, such as its \`backend\` block`,
      },
    ]);
  }
  return directories
    .filter((directory) => !isIgnored(file, directory))
    .flatMap((directory) => listStacksIn(file, directory));
}

/** The same, except that where several would have the given name, only the root modules among them stay. */
export function listStacksForName(
  tree: SourceTree,
  file: SettingsFile,
  name: string | undefined,
): ListedStack[] {
  const possible = listPossibleStacks(tree, file);
  const namesakes = possible
    .filter((stack) => stack.name === name)
    .map(({ directory }) => directory);
  if (namesakes.length < 2) return possible;
  const plain = listPlainDirectories(file).map(({ text }) => text);
  const roots = findStacks(tree, {
    isWanted: (directory) => namesakes.includes(directory),
    isListed: false,
    plain,
    foundUnits: [],
  });
  return possible.filter(
    (stack) => stack.name !== name || roots.some(({ directory }) => directory === stack.directory),
  );
}

/** The stack files that Terragrunt is run on. One that another stack file nests is only its template. */
export function listRootStackFiles(tree: SourceTree): string[] {
  const all = tree.index.paths.filter(isStackFile);
  const nested = all
    .flatMap((path) => readStackFile(tree, path))
    .flatMap(({ stackFiles }) => stackFiles.slice(1));
  return all.filter((path) => !nested.some((file) => file.path === path));
}

export function listDeclaredUnits(tree: SourceTree): DeclaredUnit[] {
  return listRootStackFiles(tree).flatMap((path) => readStackFile(tree, path));
}

function hasBackend(tree: SourceTree, directory: string): boolean {
  const files = tree.moduleFiles(directory);
  if (files.some(({ valid, text }) => !valid && /\b(backend|cloud)\b/.test(text))) return true;
  const backend = findBackend(parsedBodies(files));
  if (backend?.body.attributes.size !== 0 || !/(^|\/)modules\//.test(directory)) {
    return backend !== undefined;
  }
  // Terragrunt's modules carry an empty `backend` block for it to fill in.
  return !tree.index.paths.some((path) => basename(path) === TERRAGRUNT_FILE);
}
