// Which programs a stack needs, and in which versions. Planseal installs none. It tells the workflow.
import { basename, join } from 'node:path/posix';
import { canonicalText } from '../../json.ts';
import { code } from '../../markdown.ts';
import { Failure } from '../../outcome.ts';
import { type ChangedFiles, undoChanges } from '../changed-files.ts';
import { findBlocks } from '../expression.ts';
import { mergeOverrides } from '../overrides.ts';
import { LOCK_FILE } from '../paths.ts';
import type { FoundStack } from '../roots.ts';
import { parsedBodies, type SourceTree } from '../source-tree.ts';
import type { StackCode } from '../stack.ts';
import { chooseFiles } from '../states/states.ts';
import {
  findOldest,
  LATEST,
  parseVersion,
  type ToolVersions,
  toRange,
  VERSION_KEYS,
  type VersionKey,
  withoutRange,
} from './ranges.ts';
import { badVersionFile, findPin, isVersionFile, type Pin } from './version-files.ts';

type Stack = Pick<FoundStack, 'listed' | 'stackCode'>;

const ENGINE_KEYS = ['opentofu-version', 'terraform-version'] as const;
type EngineKey = (typeof ENGINE_KEYS)[number];

/** From the settings file, else the nearest version file, else the code. Throws for a version file that cannot be read. */
export function findVersions(tree: SourceTree, stack: Stack): ToolVersions {
  const tool = stack.listed.inputs.tool?.text.trim() ?? '';
  const usesTerragrunt = /^terragrunt/i.test(basename(tool));
  const engine = usesTerragrunt ? findEngineOfUnit(tree, stack) : toEngineKey(tool);
  return {
    [engine]: findVersion(tree, stack, engine),
    ...(usesTerragrunt && {
      'terragrunt-version': withoutRange(findVersion(tree, stack, 'terragrunt-version')),
    }),
  };
}

/** The same for code that nobody can correct any more, such as that of a stack which is being retired. */
export function findEarlierVersions(tree: SourceTree, stack: Stack): ToolVersions | undefined {
  try {
    return findVersions(tree, stack);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** Returns a function that says whether a change to a version file gives a stack another version. Those files also list other tools. */
export function createVersionEditTest(
  tree: SourceTree,
  changes: ChangedFiles | undefined,
): (stack: Stack) => boolean {
  const edited = (changes?.files ?? []).filter(({ path }) => isVersionFile(path));
  if (edited.length === 0) return () => false;
  const before = undoChanges(tree, edited);
  return (stack) =>
    canonicalText(findEarlierVersions(before, stack) ?? 'unknown before') !==
    canonicalText(findEarlierVersions(tree, stack) ?? 'unknown now');
}

function toEngineKey(program: string): EngineKey {
  return /tofu/i.test(basename(program)) ? 'opentofu-version' : 'terraform-version';
}

/** Terragrunt runs either. What chooses one outright comes first, and then what shows which one is in use. */
function findEngineOfUnit(tree: SourceTree, { listed, stackCode }: Stack): EngineKey {
  const [binary] = listUnitSettings(stackCode, 'terraform_binary');
  const chosen = listed.env.TG_TF_PATH ?? binary;
  if (chosen !== undefined) return toEngineKey(chosen);

  const stated = ENGINE_KEYS.filter((key) => listed.inputs[key]);
  const pinned =
    stated.length > 0 ? stated : ENGINE_KEYS.filter((key) => findPin(tree, listed.directory, key));
  const [first, second] = pinned;
  if (first && !second) return first;
  const lockPath = join(listed.directory, LOCK_FILE);
  const lockFile = tree.index.hasFile(lockPath) ? (tree.readText(lockPath) ?? '') : '';
  if (lockFile.includes('registry.opentofu.org/')) return 'opentofu-version';
  if (lockFile.includes('registry.terraform.io/')) return 'terraform-version';
  return first ?? 'terraform-version';
}

/**
 * Terragrunt takes OpenTofu wherever a runner has it. So where the settings give a unit a version of
 * only one of the two, and its files choose neither, this is the program to run.
 */
export function findStatedEngine(keys: VersionKey[], stackCode: StackCode): string | undefined {
  const [only, other] = ENGINE_KEYS.filter((key) => keys.includes(key));
  const isChosen = stackCode.unit?.files.some(({ body }) =>
    body.attributes.has('terraform_binary'),
  );
  if (!only || other || isChosen) return undefined;
  return only === 'opentofu-version' ? 'tofu' : 'terraform';
}

function findVersion(tree: SourceTree, { listed, stackCode }: Stack, key: VersionKey): string {
  const stated = listed.inputs[key];
  if (stated) return parseVersion(stated.text) ?? LATEST;
  // Where the constraints make no sense, the tool says so better than Planseal could.
  const readAllowed = (): string => toRange(listConstraints(tree, stackCode, key)) ?? LATEST;
  const pin = findPin(tree, listed.directory, key);
  return pin ? readPinned(pin, key, readAllowed) : readAllowed();
}

/** Besides versions, tfenv takes a pattern after `latest:`, and two words that refer to the code. */
function readPinned({ path, text }: Pin, key: VersionKey, readAllowed: () => string): string {
  if (text === 'latest-allowed') return readAllowed();
  if (text === 'min-required') return findOldest(readAllowed());
  const [, start] = /^latest:\^?(\d+(?:\\?\.\d+)?)(?:\\?\.\*?)?$/.exec(text) ?? [];
  const version = parseVersion(start?.replace('\\', '') ?? text);
  if (version === undefined) throw badVersionFile(path, key, `gives ${code(text)} as a version`);
  return version;
}

function listConstraints(tree: SourceTree, stackCode: StackCode, key: VersionKey): string[] {
  if (key === 'terragrunt-version') {
    return listUnitSettings(stackCode, 'terragrunt_version_constraint');
  }
  const tool = key === 'terraform-version' ? 'terraform' : 'tofu';
  const bodies = stackCode.modules.map((it) => mergeOverrides(chooseFiles(tree, it, tool)));
  const required = findBlocks(bodies, 'terraform').flatMap(({ attributes }) => {
    const constraint = attributes.get('required_version');
    return constraint?.kind === 'literal' ? constraint.text : [];
  });
  return [...required, ...listUnitSettings(stackCode, 'terraform_version_constraint')];
}

/** A unit's own value comes before those of the files that it includes. */
function listUnitSettings({ unit }: StackCode, name: string): string[] {
  const values = parsedBodies(unit?.files ?? []).map(({ attributes }) => attributes.get(name));
  return values.flatMap((value) => (value?.kind === 'literal' ? value.text : [])).slice(0, 1);
}

/** As a matrix entry has them, where a program that is not used has an empty text. */
export function withEveryKey(versions: ToolVersions): Record<VersionKey, string> {
  const entries = VERSION_KEYS.map((key) => [key, versions[key] ?? '']);
  return Object.fromEntries(entries) as Record<VersionKey, string>;
}
