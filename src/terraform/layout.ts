// What `init` leaves on disk.
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import * as v from 'valibot';
import { sha256 } from '../digest.ts';
import { childOf, parseJson } from '../plan/json.ts';
import { readAs } from '../plan/schema.ts';
import { filesBeneath } from '../runner/files.ts';
import { isInside, readText } from '../runner/machine.ts';
import { TERRAGRUNT_FILE } from '../stacks/paths.ts';
import { isTerragrunt } from './cli.ts';
import type { Tool } from './tool.ts';

/** The name of a Terragrunt unit's downloaded source, among the remote modules. */
export const UNIT_SOURCE = 'terraform.source';

const moduleList = v.object({
  Modules: v.array(v.object({ Key: v.string(), Source: v.string(), Dir: v.string() })),
});

/** Where Terraform itself runs. Terragrunt runs it in a copy of the unit, made last, in its cache. */
export async function engineDirectory({ setup: { command, directory } }: Tool): Promise<string> {
  if (!isTerragrunt(command)) return directory;
  const cache = resolve(directory, process.env.TG_DOWNLOAD_DIR ?? '.terragrunt-cache');
  const [newest] = (await filesBeneath(cache))
    .filter(({ path }) => basename(path) === TERRAGRUNT_FILE && !path.includes('/.terraform/'))
    .sort((a, b) => b.stats.ctimeMs - a.stats.ctimeMs);
  return newest ? join(cache, dirname(newest.path)) : directory;
}

/** Terragrunt's copy of a unit. It has another name in each checkout. */
const CACHE = /\.terragrunt-cache\/[^/]+\/[^/]+\//;

export function withoutCache(path: string): string {
  return path.replace(CACHE, '');
}

/** A path from a job whose `engineDirectory` was `was`, for one where it `is`. */
export function inOwnCache(path: string, was: string, is: string): string {
  const upToCache = new RegExp(`^.*${CACHE.source}`);
  const [from, to] = [was, is].map((directory) => upToCache.exec(`${directory}/`)?.[0]);
  return from && to && path.startsWith(from) ? to + path.slice(from.length) : path;
}

function dataDirectory(directory: string): string {
  return resolve(directory, process.env.TF_DATA_DIR ?? '.terraform');
}

/** Where `workspace select` leaves its choice. */
export function workspaceFile(directory: string): string {
  return join(dataDirectory(directory), 'environment');
}

/** The file that holds the state, when the backend is the local one. */
export function localStateFile(directory: string): string | undefined {
  const backend = childOf(
    parseJson(readText(join(dataDirectory(directory), 'terraform.tfstate')) ?? ''),
    'backend',
  );
  if ((childOf(backend, 'type') ?? 'local') !== 'local') return undefined;
  const path = childOf(childOf(backend, 'config'), 'path');
  return resolve(directory, typeof path === 'string' ? path : 'terraform.tfstate');
}

export interface InstalledModules {
  /** Absolute directories. */
  local: string[];
  remote: Map<string, string>;
}

export function installedModules(directory: string): InstalledModules {
  const downloads = join(dataDirectory(directory), 'modules');
  const listed = readAs(moduleList, parseJson(readText(join(downloads, 'modules.json')) ?? ''));
  const modules: InstalledModules = { local: [], remote: new Map() };
  for (const { Key: key, Source: source, Dir } of listed?.Modules ?? []) {
    const path = resolve(directory, Dir);
    if (!isInside(downloads, path)) modules.local.push(path);
    // The whole package counts: a module may reach beyond its own subdirectory.
    else if (!/^\.\.?[/\\]/.test(source)) {
      modules.remote.set(
        `module.${key}`,
        isInside(join(downloads, key), path) ? join(downloads, key) : path,
      );
    }
  }
  return modules;
}

async function digestOfDirectory(
  directory: string,
  counts: (file: string) => boolean,
): Promise<string> {
  const paths = (await filesBeneath(directory))
    .map(({ path }) => path)
    .filter((path) => counts(join(directory, path)));
  const lines: string[] = [];
  for (const path of paths.sort()) {
    // Line endings depend on the runner's git, and not on the module.
    const content = (await readFile(join(directory, path), 'latin1')).replaceAll('\r\n', '\n');
    lines.push(`${sha256(content)} ${path}`);
  }
  return sha256(lines.join('\n'));
}

/** A digest of each downloaded module, and of a Terragrunt unit's downloaded source. `carried` files are no part of them. */
export async function remoteModuleDigests(
  directory: string,
  remoteSource: boolean,
  carried: Set<string>,
): Promise<Record<string, string>> {
  const digests: Record<string, string> = {};
  for (const [name, path] of installedModules(directory).remote) {
    digests[name] = await digestOfDirectory(path, (file) => !carried.has(file));
  }
  if (remoteSource) {
    // Terragrunt generates configuration afresh in each job, and the plan file holds its own copy.
    const generated = /\.(tf|tofu|hcl|tfvars|tfstate|md)(\.\w+)?$|[/\\]\.terra[^/\\]*([/\\]|$)/;
    digests[UNIT_SOURCE] = await digestOfDirectory(
      directory,
      (file) => !carried.has(file) && !generated.test(file.slice(directory.length)),
    );
  }
  return digests;
}
