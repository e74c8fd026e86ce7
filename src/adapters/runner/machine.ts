import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from 'node:fs';
import * as path from 'node:path';
import type { Environment } from '../../core/environment.ts';
import { parentDirectories, STACK_FILE } from '../../core/stacks/paths.ts';
import type { Machine } from '../../core/stacks/settings/settings.ts';

/** A setup action's wrapper is a script. The real programs are tens of megabytes. */
const MAX_WRAPPER_BYTES = 8 * 1024 * 1024;

export function workspaceDirectory(): string {
  return realpathSync.native(process.env.GITHUB_WORKSPACE ?? process.cwd());
}

/** `to` as seen from `from`, with forward slashes, so that a stack has one name on every system. */
export function portablePath(from: string, to: string, system: path.PlatformPath = path): string {
  return system.relative(from, to).split(system.sep).join('/') || '.';
}

export function isInside(root: string, target: string): boolean {
  const relative = portablePath(root, target);
  return !/^\.\.(\/|$)/.test(relative) && !path.isAbsolute(relative);
}

/** Those of the absolute paths that lie inside `root`, as paths from there. */
export function pathsInside(root: string, files: string[]): string[] {
  return files.filter((file) => isInside(root, file)).map((file) => portablePath(root, file));
}

function resolveDirectory(given: string): string {
  const directory = path.resolve(workspaceDirectory(), given.replaceAll('\\', '/'));
  return existsSync(directory) ? realpathSync.native(directory) : directory;
}

export function isDirectory(directory: string): boolean {
  return existsSync(directory) && statSync(directory).isDirectory();
}

/** Returns undefined when the file cannot be read. */
export function readText(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
}

/** The root of the git checkout that holds a directory of the workspace. */
export function findCheckoutRoot(given: string): string | undefined {
  const workspace = workspaceDirectory();
  let found: string | undefined;
  // The outermost one within the workspace, since a stack may lie in a submodule.
  for (let at = resolveDirectory(given); isInside(workspace, at); at = path.dirname(at)) {
    if (existsSync(path.join(at, '.git'))) found = at;
    if (at === workspace) break;
  }
  return found;
}

/** The checkouts in the workspace's folders, for a workspace that is none itself. */
export function listCheckoutsInWorkspace(directory = workspaceDirectory(), depth = 4): string[] {
  if (existsSync(path.join(directory, '.git'))) return [directory];
  const folders =
    depth === 0
      ? []
      : readdirSync(directory, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.flatMap(({ name }) =>
    listCheckoutsInWorkspace(path.join(directory, name), depth - 1),
  );
}

/** The files that a command could be, in the order that a shell would try them. */
export function candidatePaths(
  command: string,
  environment: Environment,
  cwd: string,
  system: path.PlatformPath = path,
): string[] {
  const name = system.sep === '\\' && !/\.exe$/i.test(command) ? `${command}.exe` : command;
  if (/[/\\]/.test(command)) return [system.resolve(cwd, name)];
  const directories = (environment.PATH ?? environment.Path ?? '')
    .split(system.delimiter)
    .filter(Boolean);
  return directories.map((directory) => system.resolve(cwd, directory, name));
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * Looks past the wrappers of setup-terraform and setup-opentofu, to the `-bin` that they call.
 * They change exit codes, swallow signals, and copy all that the tool prints into step outputs.
 */
export function findProgram(command: string): string | undefined {
  const name = /^(terraform|tofu)$/.exec(command)?.[0];
  const home = name && process.env[`${name.toUpperCase()}_CLI_PATH`];
  for (const file of candidatePaths(command, process.env, workspaceDirectory())) {
    const real = file.replace(/(?<=[/\\](?:terraform|tofu))(\.exe)?$/, '-bin$1');
    if (isExecutable(real)) return real;
    if (!isExecutable(file)) continue;
    // The wrapper may have been linked or copied away from its home.
    const atHome = home && path.join(home, path.basename(real));
    return atHome && statSync(file).size < MAX_WRAPPER_BYTES && isExecutable(atHome)
      ? atHome
      : file;
  }
  return undefined;
}

export const machine: Machine = {
  hasProgram: (command) => findProgram(command) !== undefined,
  locate(given) {
    const directory = resolveDirectory(given ?? '.');
    const root = findCheckoutRoot(given ?? '.');
    // Left out, the directory is the repository's root, wherever in the workspace that has been checked out.
    if (root === undefined && given === undefined && listCheckoutsInWorkspace().length > 0) {
      return { path: '.', exists: true };
    }
    if (root === undefined) return { path: undefined, exists: isDirectory(directory) };
    // A unit of a Terragrunt stack file does not exist until it is generated.
    const relative = portablePath(root, directory);
    const isGenerated = parentDirectories(relative).some((parent) =>
      existsSync(path.join(root, parent, STACK_FILE)),
    );
    return { path: relative, exists: isDirectory(directory) || isGenerated };
  },
};
