// The files from which tfenv, tenv, asdf and mise take a tool's version. The nearest one above a stack counts.
import { basename, join } from 'node:path/posix';
import { parse as parseToml } from 'smol-toml';
import { getChild, isObject, type Json } from '../../json.ts';
import { code } from '../../markdown.ts';
import { Failure } from '../../outcome.ts';
import { parentDirectories } from '../paths.ts';
import type { SourceTree } from '../source-tree.ts';
import { VERSION_KEYS, type VersionKey } from './ranges.ts';

/** A version as a file has it. */
export interface Pin {
  path: string;
  text: string;
}

/** In the order in which they win, within one directory. */
const SHARED_FILES = [
  '.mise.toml',
  'mise.toml',
  'mise/config.toml',
  '.mise/config.toml',
  '.config/mise.toml',
  '.config/mise/config.toml',
  '.tool-versions',
];
/** Each program's names in those files. mise can put a source in front, as in `aqua:hashicorp/terraform`. */
const NAMES: Record<VersionKey, RegExp> = {
  'terraform-version': /^(\w+:(hashicorp\/)?)?terraform$/,
  'opentofu-version': /^(\w+:(opentofu\/)?)?(open)?tofu$/,
  'terragrunt-version': /^(\w+:(gruntwork-io\/)?)?terragrunt$/,
};

export function isVersionFile(path: string): boolean {
  return [...SHARED_FILES, ...VERSION_KEYS.map((key) => `.${key}`)].some((name) =>
    `/${path}`.endsWith(`/${name}`),
  );
}

/** Throws for a file that cannot be read, since it may be the one that counts. */
export function findPin(tree: SourceTree, directory: string, key: VersionKey): Pin | undefined {
  const paths = [directory, ...parentDirectories(directory)].flatMap((at) =>
    [`.${key}`, ...SHARED_FILES].map((name) => join(at, name)),
  );
  for (const path of paths.filter((it) => tree.index.hasFile(it))) {
    const text = readPin(path, tree.readText(path), key);
    // `system` leaves the choice to the machine.
    if (text !== undefined && text !== 'system') return { path, text };
  }
  return undefined;
}

function readPin(path: string, content: string | undefined, key: VersionKey): string | undefined {
  if (content === undefined) throw badVersionFile(path, key, 'is left out by a sparse checkout');
  if (content.includes('\0')) throw badVersionFile(path, key, 'is not UTF-8 text');
  const lines = content.split(/\r\n?|\n/).map((line) => line.trim());
  if (path.endsWith('.toml')) return readMiseFile(path, lines.join('\n'), key);

  const entries = lines.map((line) => line.replace(/\s*#.*/, '')).filter(Boolean);
  if (basename(path) !== '.tool-versions') return entries[0];
  return entries.map((line) => line.split(/\s+/)).find(([name = '']) => NAMES[key].test(name))?.[1];
}

/** A tool has a version, a table with one, or a list of those whose first is the default. */
function readMiseFile(path: string, content: string, key: VersionKey): string | undefined {
  let tools: Json | undefined;
  try {
    tools = parseToml(content).tools as Json | undefined;
  } catch {
    throw badVersionFile(path, key, 'is not valid TOML');
  }
  const [, given] =
    Object.entries(isObject(tools) ? tools : {}).find(([name]) => NAMES[key].test(name)) ?? [];
  const first = Array.isArray(given) ? given[0] : given;
  const version = isObject(first) ? getChild(first, 'version') : first;
  if (version === undefined) return undefined;
  if (typeof version !== 'string') {
    throw badVersionFile(path, key, 'gives a version without quotes');
  }
  return version.replace(/^prefix:/, '');
}

export function badVersionFile(path: string, key: VersionKey, problem: string): Failure {
  return new Failure({
    reason: 'bad-input',
    cause: `${code(path)} ${problem}, so Planseal cannot tell which version to install.`,
    next: `Correct that, or give the stack the key ${code(key)} in the settings file, and commit it.`,
  });
}
