// Paths in this folder are relative to the repository's root, with forward slashes. The root is ".".
import { basename, dirname, join } from 'node:path/posix';
import { groupBy, memoized } from '../collections.ts';

export const TERRAGRUNT_FILE = 'terragrunt.hcl';
export const STACK_FILE = 'terragrunt.stack.hcl';
/** Where Terragrunt generates a stack file's units. */
export const GENERATED_FOLDER = '.terragrunt-stack';
export const LOCK_FILE = '.terraform.lock.hcl';
/** Where `planseal init` puts the Terraform for the jobs' roles, which a person applies by hand. */
export const ROLES_FOLDER = '.github/planseal';

export function isModuleFile(path: string): boolean {
  return /(^|\/)[^./][^/]*\.(tf|tofu)(\.json)?$/.test(path);
}

export function isConfiguration(path: string): boolean {
  return isModuleFile(path) || basename(path) === TERRAGRUNT_FILE;
}

export function isStackFile(path: string): boolean {
  return basename(path) === STACK_FILE;
}

export function isVarFile(path: string): boolean {
  return /\.tfvars(\.json)?$/.test(path);
}

/** Whether a file is plainly meant for Terraform or Terragrunt, so that an edit to it should lead to a plan. */
export function isToolFile(path: string): boolean {
  if (path.startsWith(`${ROLES_FOLDER}/`)) return false;
  const isTerragruntFile = basename(path).startsWith('terragrunt.') && /\.hcl(\.json)?$/.test(path);
  return isModuleFile(path) || isVarFile(path) || isTerragruntFile || path.endsWith('.tfbackend');
}

/** What Terraform and Terragrunt keep for themselves. */
export function isStateOrCache(path: string): boolean {
  return /(^|\/)(\.terraform|\.terragrunt-cache)\/|\.tfstate(\.backup)?$/.test(path);
}

/** Markdown and workflows lie among a stack's files without being its code, unless the code names them. */
export function isNote(path: string): boolean {
  return /\.(md|markdown)$|^\.github\//i.test(path);
}

/** `path` as seen from `directory`, or undefined when it leaves the repository. */
export function resolveFrom(directory: string, path: string): string | undefined {
  const joined = join(directory, path.replaceAll('\\', '/')).replace(/(.)\/$/, '$1');
  return /^([/\\]|[a-z]:)/i.test(path) || /^\.\.(\/|$)/.test(joined) ? undefined : joined;
}

/** The directories above a path, nearest first, ending with the root. */
export function parentDirectories(path: string): string[] {
  const ancestors: string[] = [];
  for (let at = path; at !== dirname(at); at = dirname(at)) ancestors.push(dirname(at));
  return ancestors;
}

/** Paths, indexed so that a stack's share of them is found without reading them all. */
export class PathIndex {
  readonly paths: readonly string[];
  private readonly nearestModule: (directory: string) => string;
  private readonly owned: Map<string, string[]>;
  private readonly beneath: Map<string, { path: string }[]>;

  /** `others` are further paths of the repository, which help to tell where its modules are. */
  constructor(paths: readonly string[], others: readonly string[] = []) {
    const modules = new Set([...paths, ...others].filter(isConfiguration).map(dirname));
    this.nearestModule = memoized(
      (directory) =>
        [directory, ...parentDirectories(directory)].find((at) => modules.has(at)) ?? '',
    );
    this.paths = paths;
    this.owned = groupBy(paths, (path) => this.nearestModule(dirname(path)));
    this.beneath = groupBy(
      paths.flatMap((path) => [path, ...parentDirectories(path)].map((at) => ({ at, path }))),
      ({ at }) => at,
    );
  }

  /** A module's files: all beneath its directory, less those of the modules nested there. */
  ownedBy(directory: string): string[] {
    return this.owned.get(directory) ?? [];
  }

  /** The file of this name, or all beneath the directory of this name. */
  under(path: string): string[] {
    return (this.beneath.get(path) ?? []).map((entry) => entry.path);
  }

  /** Whether a file belongs to a module that lies beneath a directory, and not to that directory itself. */
  isInModuleBeneath(path: string, directory: string): boolean {
    return parentDirectories(this.nearestModule(dirname(path)) || '.').includes(directory);
  }

  /** The files directly in a directory. */
  filesIn(directory: string): string[] {
    return this.under(directory).filter((path) => dirname(path) === directory);
  }

  hasFile(path: string): boolean {
    return this.beneath.get(path)?.[0]?.path === path;
  }
}

/** With forward slashes, and without a leading `./` or a trailing slash. */
export function cleanGlob(glob: string): string {
  return glob
    .replaceAll('\\', '/')
    .replace(/^(!?)\.?\/(?=.)/, '$1')
    .replace(/(.)\/+$/, '$1');
}

/** Whether the tool loads a var file without being told to. */
export function isAutomaticVarFile(path: string): boolean {
  return /(^terraform|\.auto)\.tfvars(\.json)?$/.test(basename(path));
}

/** An item of `backend-config` is either `key=value` or a file. */
export function isBackendFile(item: string): boolean {
  return !item.includes('=');
}
