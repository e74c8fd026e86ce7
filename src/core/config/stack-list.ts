// What the settings file makes of a directory: one stack, one for each environment, or none.
import { basename } from 'node:path/posix';
import picomatch from 'picomatch';
import { differingKeys, unique } from '../collections.ts';
import { jsonText, type JsonObject } from '../json.ts';
import { isConfiguration, resolveFrom, type PathIndex } from '../stacks/paths.ts';
import { splitGlobs } from '../stacks/scope.ts';
import {
  RULE_KEYS,
  STACK_KEYS,
  type Layer,
  type Setting,
  type SettingsFile,
} from './settings-file.ts';

/** Which of a directory's stacks is meant. `environment` is empty for a stack without one. */
export interface StackPlace {
  directory: string;
  environment: string;
}

/** A directory in an environment, with all that the file says about it. */
export interface ListedStack extends StackPlace {
  name: string;
  inputs: Record<string, Setting>;
  matrix: JsonObject;
  /** Stacks, or directories in the same environment. */
  after: Setting[];
}

/** Compiling a glob is slow, and every directory is tried on every entry. */
const matchers = new WeakMap<Layer, (directory: string) => boolean>();

function matchesEntry(entry: Layer, directory: string): boolean {
  let matches = matchers.get(entry);
  if (!matches) {
    const { wanted, excluded } = splitGlobs(entry.dirs.map(({ text }) => text).filter(Boolean));
    const [isWanted, isExcluded] = [
      picomatch(wanted, { dot: true }),
      picomatch(excluded, { dot: true }),
    ];
    // No glob matches the root's name, `.`, though `**` means it too.
    matches = (path) =>
      (isWanted(path) || (path === '.' && wanted.includes('**'))) && !isExcluded(path);
    matchers.set(entry, matches);
  }
  return matches(directory);
}

function entriesFor(file: SettingsFile, directory: string): Layer[] {
  return file.stacks.filter((entry) => matchesEntry(entry, directory));
}

function lastOf<Key extends keyof Layer>(layers: Layer[], key: Key): Layer[Key] | undefined {
  return layers.findLast((layer) => layer[key] !== undefined)?.[key];
}

export function isIgnored(file: SettingsFile, directory: string): boolean {
  return lastOf([file.defaults, ...entriesFor(file, directory)], 'ignore') === true;
}

/** The stacks that a directory has, unless it is ignored. */
export function listStacksIn(file: SettingsFile, directory: string): ListedStack[] {
  const named = lastOf([file.defaults, ...entriesFor(file, directory)], 'environments') ?? [];
  const environments = named.length > 0 ? unique(named.map(({ text }) => text)) : [''];
  return environments.map((environment) => describeStack(file, { directory, environment }));
}

/** Lays `defaults`, the environment and each matching entry over each other. */
export function describeStack(
  file: SettingsFile,
  { directory, environment }: StackPlace,
): ListedStack {
  const entries = entriesFor(file, directory);
  const ofEnvironment = file.environments.get(environment);
  const layers = [file.defaults, ...(ofEnvironment ? [ofEnvironment] : []), ...entries];
  const values = { environment, dir: directory, basename: basename(directory) };
  const fillText = (text: string): string =>
    text.replace(/\{(environment|dir|basename)\}/g, (_, name: keyof typeof values) => values[name]);
  const fill = ({ text, line }: Setting): Setting => ({ text: fillText(text), line });

  const inputs = Object.fromEntries(
    layers
      .flatMap((layer) => Object.entries(layer.inputs))
      .map(([key, value]) => [key, fill(value)]),
  );
  const workspace = inputs.workspace?.text === 'default' ? undefined : inputs.workspace?.text;
  const suffix = environment || workspace;
  const matrix = Object.fromEntries(layers.flatMap((layer) => Object.entries(layer.matrix)));
  return {
    name:
      fillText(lastOf(layers, 'name')?.text ?? '') ||
      (suffix ? `${directory}:${suffix}` : directory),
    directory,
    environment,
    inputs,
    matrix: JSON.parse(JSON.stringify(matrix), (_, value: unknown) =>
      typeof value === 'string' ? fillText(value) : value,
    ) as JsonObject,
    after: [file.defaults, ...entries].flatMap((layer) => layer.after).map(fill),
  };
}

/** The directories that the file names by a plain path, which makes them stacks even without a `backend` block. */
export function listPlainDirectories(file: SettingsFile): Setting[] {
  return file.stacks
    .flatMap(({ dirs }) => dirs)
    .filter(
      ({ text }) => !text.startsWith('!') && !picomatch.scan(text).isGlob && !isIgnored(file, text),
    );
}

/** The var files and backend files that a stack names, from the repository's root. */
export function listNamedFiles({ directory, inputs }: ListedStack): string[] {
  const lines = (key: string): string[] =>
    (inputs[key]?.text ?? '').split('\n').map((line) => line.trim());
  return [...lines('var-file'), ...lines('backend-config').filter((line) => !line.includes('='))]
    .filter(Boolean)
    .flatMap((path) => resolveFrom(directory, path) ?? []);
}

/**
 * Returns a function that gives the files in a stack's directory which only other stacks name, such as
 * another environment's var file. A file that the tool loads by itself is never one of them.
 */
export function findFilesOfOthers(
  all: ListedStack[],
  index: PathIndex,
): (stack: ListedStack) => string[] {
  const named = new Set(all.flatMap(listNamedFiles));
  const loadsItself = (path: string): boolean =>
    /(^|\/)terraform\.tfvars(\.json)?$|\.auto\.tfvars(\.json)?$/.test(path);
  return (stack) => {
    const own = listNamedFiles(stack);
    return index
      .ownedBy(stack.directory)
      .filter(
        (path) =>
          named.has(path) && !own.includes(path) && !loadsItself(path) && !isConfiguration(path),
      );
  };
}

/** A stack's values for some keys, without their lines, so that two versions of the file can be compared. */
export function pickSettings({ inputs }: ListedStack, keys: string[]): Record<string, string> {
  return Object.fromEntries(keys.flatMap((key) => (inputs[key] ? [[key, inputs[key].text]] : [])));
}

/** The stack as an earlier file has it. An environment that the directory has since lost may have been renamed to this one, so it counts too. */
export function findEarlierSelves(
  earlier: SettingsFile,
  present: SettingsFile,
  place: StackPlace,
): ListedStack[] {
  const before = listStacksIn(earlier, place.directory);
  const same = before.filter(({ environment }) => environment === place.environment);
  if (same.length > 0) return same;
  const kept = listStacksIn(present, place.directory).map(({ environment }) => environment);
  return [
    describeStack(earlier, place),
    ...before.filter(({ environment }) => !kept.includes(environment)),
  ];
}

/** The rules of a stack that differ between two versions of the file. */
export function findChangedRules(
  earlier: SettingsFile,
  present: SettingsFile,
  place: StackPlace,
): string[] {
  const now = pickSettings(describeStack(present, place), RULE_KEYS);
  return unique(
    findEarlierSelves(earlier, present, place).flatMap((self) =>
      differingKeys(pickSettings(self, RULE_KEYS), now),
    ),
  );
}

/** Whether an earlier file lacks the stack, or says anything else about it. */
export function hasOtherSettings(earlier: SettingsFile, stack: ListedStack): boolean {
  const before = listStacksIn(earlier, stack.directory).find(
    ({ environment }) => environment === stack.environment,
  );
  const describe = (it: ListedStack): string =>
    JSON.stringify([it.name, pickSettings(it, STACK_KEYS)]);
  return (
    !before ||
    isIgnored(earlier, stack.directory) ||
    describe(before) !== describe(stack) ||
    differingKeys(flatten(before.matrix), flatten(stack.matrix)).length > 0
  );
}

function flatten(matrix: JsonObject): Record<string, string> {
  return Object.fromEntries(Object.entries(matrix).map(([key, value]) => [key, jsonText(value)]));
}
