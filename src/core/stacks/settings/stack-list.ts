// What the settings file makes of a directory: one stack, one for each environment, or none.
import { basename } from 'node:path/posix';
import picomatch from 'picomatch';
import { differingKeys, remember, unique } from '../../collections.ts';
import { sha256 } from '../../digest.ts';
import { type JsonObject, jsonText } from '../../json.ts';
import { type Key, parseKey } from '../../key.ts';
import type { SettingsEdit } from '../changed-files.ts';
import {
  isAutomaticVarFile,
  isBackendFile,
  isConfiguration,
  type PathIndex,
  resolveFrom,
} from '../paths.ts';
import { splitGlobs } from '../scope.ts';
import { listTargetFiles, readToolArguments } from './arguments.ts';
import type { StackEnv } from './env.ts';
import { Inputs } from './inputs.ts';
import { PLAN_KEYS, STACK_KEYS } from './keys.ts';
import type { Layer, Setting, SettingsFile } from './settings-file.ts';

/** Which of a directory's stacks is meant. `environment` is empty for a stack without one. */
export interface StackPlace {
  directory: string;
  environment: string;
}

/** A directory in an environment, with all that the file says about it. */
export interface ListedStack extends StackPlace {
  name: string;
  inputs: Record<string, Setting>;
  env: StackEnv;
  matrix: JsonObject;
  /** Stacks, or directories in the same environment. */
  after: Setting[];
}

/** Compiling a glob is slow, and every directory is tried on every entry. */
const matchers = new WeakMap<Layer, (directory: string) => boolean>();

export function matchesEntry(entry: Layer, directory: string): boolean {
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

function findEntries(file: SettingsFile, directory: string): Layer[] {
  return file.stacks.filter((entry) => matchesEntry(entry, directory));
}

function lastOf<Key extends keyof Layer>(layers: Layer[], key: Key): Layer[Key] | undefined {
  return layers.findLast((layer) => layer[key] !== undefined)?.[key];
}

export function isIgnored(file: SettingsFile, directory: string): boolean {
  return lastOf([file.defaults, ...findEntries(file, directory)], 'ignore') === true;
}

/** The stacks that a directory has, or would have if it were not ignored. */
export function listStacksIn(file: SettingsFile, directory: string): ListedStack[] {
  const named = lastOf([file.defaults, ...findEntries(file, directory)], 'environments') ?? [];
  const environments = named.length > 0 ? unique(named.map(({ text }) => text)) : [''];
  return environments.map((environment) => describeStack(file, { directory, environment }));
}

/** Undefined when the file ignores the directory, or does not give it that environment. */
function findStackAt(file: SettingsFile, place: StackPlace): ListedStack | undefined {
  if (isIgnored(file, place.directory)) return undefined;
  return listStacksIn(file, place.directory).find(
    ({ environment }) => environment === place.environment,
  );
}

/** Whether the file now asks for another plan than one that was made with these settings. */
export function asksForOtherPlan(
  file: SettingsFile,
  place: StackPlace,
  planned: Record<string, string>,
): boolean {
  const stack = findStackAt(file, place);
  return !stack || differingKeys(planned, pickPlanSettings(stack)).length > 0;
}

/** A record has no room for the settings that a stack was planned with, so it holds this digest of them. */
export function digestPlanSettings(settings: Record<string, string>): string {
  return sha256(JSON.stringify(settings)).slice(0, 8);
}

/** Each stack is asked for many times, under every version of the file. */
const described = new WeakMap<SettingsFile, Map<string, ListedStack>>();

export function describeStack(file: SettingsFile, place: StackPlace): ListedStack {
  const known = remember(described, file, () => new Map<string, ListedStack>());
  return remember(known, `${place.directory}\n${place.environment}`, () => layOver(file, place));
}

/** Lays `defaults`, the environment and each matching entry over each other. */
function layOver(file: SettingsFile, { directory, environment }: StackPlace): ListedStack {
  const entries = findEntries(file, directory).filter(
    ({ only }) => only?.includes(environment) ?? true,
  );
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
    env: Object.fromEntries(
      layers
        .flatMap(({ env }) => Object.entries(env))
        .map(([name, text]) => [name, fillText(text)]),
    ),
    matrix: JSON.parse(JSON.stringify(matrix), (_, value: unknown) =>
      typeof value === 'string' ? fillText(value) : value,
    ) as JsonObject,
    after: [file.defaults, ...entries].flatMap((layer) => layer.after).map(fill),
  };
}

/** All that the file puts before a stack: stacks and directories, and then environments. */
export function listAfter(file: SettingsFile, { after, environment }: ListedStack): string[] {
  return [...after, ...(file.environments.get(environment)?.after ?? [])].map(({ text }) => text);
}

/** The directories that the file names by a plain path, which makes them stacks even without a `backend` block. */
export function listPlainDirectories(file: SettingsFile): Setting[] {
  return file.stacks
    .flatMap(({ dirs }) => dirs)
    .filter(
      ({ text }) => !text.startsWith('!') && !picomatch.scan(text).isGlob && !isIgnored(file, text),
    );
}

/** The var files, backend files and lists of targets that a stack names, from the repository's root. */
export function listNamedFiles({ directory, inputs }: ListedStack): string[] {
  const settings = new Inputs({}, inputs);
  return [
    ...settings.list('var-file'),
    ...settings.list('backend-config').filter(isBackendFile),
    ...listTargetFiles(inputs['plan-args'] ? readToolArguments(settings, {}, []).plan : []),
  ].flatMap((path) => resolveFrom(directory, path) ?? []);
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
  return (stack) => {
    const own = listNamedFiles(stack);
    return index
      .ownedBy(stack.directory)
      .filter(
        (path) =>
          named.has(path) &&
          !own.includes(path) &&
          !isAutomaticVarFile(path) &&
          !isConfiguration(path),
      );
  };
}

/** A stack's values for some keys, without their lines, so that two versions of the file can be compared. */
export function pickSettings({ inputs }: ListedStack, keys: string[]): Record<string, string> {
  return Object.fromEntries(keys.flatMap((key) => (inputs[key] ? [[key, inputs[key].text]] : [])));
}

/** All that decides what a stack's plan holds. A secret is in it only by its name. */
export function pickPlanSettings(stack: ListedStack): Record<string, string> {
  const env = Object.entries(stack.env).map(([name, value]) => [`env.${name}`, value] as const);
  return {
    ...pickSettings(stack, PLAN_KEYS),
    ...Object.fromEntries(env.sort(([a], [b]) => (a < b ? -1 : 1))),
  };
}

/** Undefined when the file gives the stack none. */
export function readPublicKey({ inputs }: ListedStack): Key | undefined {
  const key = inputs['public-key'] && parseKey(inputs['public-key'].text);
  return key?.kind === 'age' ? key : undefined;
}

/** Whether an edit of the file adds the stack, or says anything else about it. A version that does not parse may have. */
export function editsSettingsOf({ before, after }: SettingsEdit, place: StackPlace): boolean {
  if (!before || !after) return true;
  const describe = (file: SettingsFile): string => {
    const stack = describeStack(file, place);
    const isListed = findStackAt(file, place) !== undefined;
    return jsonText([
      isListed,
      stack.name,
      pickSettings(stack, STACK_KEYS),
      pickPlanSettings(stack),
      Object.entries(stack.matrix).sort(([a], [b]) => (a < b ? -1 : 1)),
    ]);
  };
  return describe(before) !== describe(after);
}
