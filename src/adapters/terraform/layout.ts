// What `init` leaves on disk.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import * as v from 'valibot';
import { sha256 } from '../../core/digest.ts';
import { getChild, type Json, parseJson } from '../../core/json.ts';
import { type ModuleCode, orderModuleFiles } from '../../core/review/findings/module-code.ts';
import { parseAs } from '../../core/schema.ts';
import type { Body } from '../../core/stacks/expression.ts';
import { isStateOrCache, TERRAGRUNT_FILE } from '../../core/stacks/paths.ts';
import type { SourceTree } from '../../core/stacks/source-tree.ts';
import { listFilesBeneath } from '../runner/files.ts';
import { isDirectory, isInside, readText } from '../runner/machine.ts';
import { isTerragrunt, type ToolSetup } from './cli.ts';

/** The name of a Terragrunt unit's downloaded source, among the remote modules. */
export const UNIT_SOURCE = 'terraform.source';

const moduleList = v.object({
  Modules: v.array(v.object({ Key: v.string(), Source: v.string(), Dir: v.string() })),
});

/** Where Terraform itself runs. Terragrunt runs it in a copy of the unit, which is the newest one in its cache. */
export async function findToolDirectory({ command, directory }: ToolSetup): Promise<string> {
  if (!isTerragrunt(command)) return directory;
  const cache = resolve(directory, process.env.TG_DOWNLOAD_DIR ?? '.terragrunt-cache');
  const [newest] = (await listFilesBeneath(cache))
    .filter(({ path }) => basename(path) === TERRAGRUNT_FILE && !path.includes('/.terraform/'))
    .sort((a, b) => b.stats.ctimeMs - a.stats.ctimeMs);
  return newest ? join(cache, dirname(newest.path)) : directory;
}

function dataDirectory(directory: string): string {
  return resolve(directory, process.env.TF_DATA_DIR ?? '.terraform');
}

/** Where `workspace select` leaves its choice. */
export function workspaceFile(directory: string): string {
  return join(dataDirectory(directory), 'environment');
}

/** What `init` has noted of the backend: its `type` and its `config`. Undefined when there is no `backend` block. */
export function readBackend(directory: string): Json | undefined {
  return getChild(
    parseJson(readText(join(dataDirectory(directory), 'terraform.tfstate')) ?? ''),
    'backend',
  );
}

export interface InstalledModules {
  /** Absolute directories. */
  local: string[];
  remote: Map<string, string>;
}

/** Empty for a stack that calls no module. */
function listModules(directory: string): v.InferOutput<typeof moduleList>['Modules'] {
  const text = readText(join(dataDirectory(directory), 'modules', 'modules.json'));
  return parseAs(moduleList, parseJson(text ?? ''))?.Modules ?? [];
}

/** Parses the code that the tool will run, with the modules that it downloaded. */
export function readModuleCode(directory: string, tree: SourceTree): ModuleCode {
  const parseFiles = (path: string): Body[] =>
    orderModuleFiles(isDirectory(path) ? readdirSync(path) : []).map(
      (name) => tree.parse(name, readText(join(path, name)) ?? '').body,
    );
  const called = listModules(directory).filter(({ Key }) => Key !== '');
  return new Map(
    [{ Key: '', Dir: '.' }, ...called].map(({ Key, Dir }) => [
      Key,
      parseFiles(resolve(directory, Dir)),
    ]),
  );
}

/** The code that the repository does not have: downloaded modules, and Terragrunt's copy of a unit with its source. */
export function readRemoteCode(directory: string, tree: SourceTree): Body[] {
  const isCopy = isStateOrCache(`${directory.replaceAll('\\', '/')}/`);
  const { remote } = readInstalledModules(directory);
  if (!isCopy && remote.size === 0) return [];
  return [...readModuleCode(directory, tree)].flatMap(([key, bodies]) =>
    isCopy || remote.has(`module.${key}`) ? bodies : [],
  );
}

export function readInstalledModules(directory: string): InstalledModules {
  const downloads = join(dataDirectory(directory), 'modules');
  const modules: InstalledModules = { local: [], remote: new Map() };
  for (const { Key: key, Source: source, Dir } of listModules(directory)) {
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
  const paths = (await listFilesBeneath(directory))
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

/** A digest of each downloaded module, and of a Terragrunt unit's downloaded source. The files in `except` are left out. */
export async function digestRemoteModules(
  directory: string,
  { includeUnitSource, except }: { includeUnitSource: boolean; except: string[] },
): Promise<Record<string, string>> {
  const carried = new Set(except);
  const digests: Record<string, string> = {};
  for (const [name, path] of readInstalledModules(directory).remote) {
    digests[name] = await digestOfDirectory(path, (file) => !carried.has(file));
  }
  if (includeUnitSource) {
    // Terragrunt generates configuration afresh in each job, and the plan file holds its own copy.
    const generated = /\.(tf|tofu|hcl|tfvars|tfstate|md)(\.\w+)?$|[/\\]\.terra[^/\\]*([/\\]|$)/;
    digests[UNIT_SOURCE] = await digestOfDirectory(
      directory,
      (file) => !carried.has(file) && !generated.test(file.slice(directory.length)),
    );
  }
  return digests;
}

/** The name of a generated unit's files, among the remote modules. Its template may have come from another repository. */
export const GENERATED_UNIT = 'unit.source';

/** Taken straight after `stack generate`, before anything else has written there. */
export async function digestGeneratedUnit(directory: string): Promise<Record<string, string>> {
  // Terragrunt's own notes hold absolute paths, and the values come from the stack file, which is tracked.
  const isBookkeeping = /[/\\](\.terra[^/\\]*|terragrunt\.values\.hcl)([/\\]|$)|\.md$/;
  return {
    [GENERATED_UNIT]: await digestOfDirectory(
      directory,
      (file) => !isBookkeeping.test(file.slice(directory.length)),
    ),
  };
}
