// Terragrunt's path functions and locals, as far as it takes to tell which files a unit may read.
// Any other function is unknown, which widens the answer.
import { dirname, join, relative } from 'node:path/posix';
import { unique } from '../../collections.ts';
import { findLocal } from '../expression.ts';
import { matchPattern, toPatterns } from '../path-pattern.ts';
import {
  isConfiguration,
  isStackFile,
  parentDirectories,
  TERRAGRUNT_FILE,
  type PathIndex,
} from '../paths.ts';
import type { SourceFile } from '../source-tree.ts';
import { anchorPath, isKnown, UNKNOWN, type Names } from '../values.ts';

export interface UnitContext {
  index: PathIndex;
  /** The unit's directory. */
  directory: string;
  /** The unit's files, as far as they have been found. The first is its own. */
  files: SourceFile[];
  /** The files that it includes. */
  included: string[];
  /** Gains each place where `find_in_parent_folders` looked in vain: a new file there would be found instead. */
  searched: string[];
}

export function unitNames(context: UnitContext, file: SourceFile): Names {
  const names: Names = {
    call: (name, args) => callPathFunction(name, args, context, file),
    resolve([root, ...steps]) {
      // `local.env.locals.x` and `include.root.locals.x` lead to another file. Any of the unit's may be meant.
      const foreign = steps.indexOf('locals');
      const [name = '', ...rest] = steps.slice(foreign + 1);
      if (foreign < 0 && root !== 'local') return [];
      return (foreign < 0 ? [file] : context.files.filter((other) => other !== file)).flatMap(
        (holder) => {
          const expression = findLocal([holder.body], name);
          return expression
            ? {
                expression,
                steps: rest,
                names: holder === file ? names : unitNames(context, holder),
              }
            : [];
        },
      );
    },
  };
  return names;
}

function callPathFunction(
  name: string,
  args: string[],
  context: UnitContext,
  file: SourceFile,
): string[] | undefined {
  const { directory } = context;
  const isOwnFile = file === context.files[0];
  const folder = isOwnFile ? directory : dirname(file.path);
  const parents =
    isOwnFile && context.included.length > 0 ? context.included.map(dirname) : [folder];
  // In a file that is included, "here" is the unit's directory. In one that is only read, it is that file's own.
  const here = context.included.includes(file.path) ? directory : folder;
  const between = (from: string, to: string): string => relative(`/${from}`, `/${to}`) || '.';

  switch (name) {
    case 'get_repo_root':
      return [anchorPath('.')];
    case 'get_terragrunt_dir':
      return [anchorPath(here)];
    case 'get_original_terragrunt_dir':
      return [anchorPath(directory)];
    case 'get_parent_terragrunt_dir':
      return parents.map(anchorPath);
    case 'get_path_to_repo_root':
      return [between(here, '.')];
    case 'get_path_from_repo_root':
      return [here];
    case 'path_relative_to_include':
      return parents.map((parent) => between(parent, directory));
    case 'path_relative_from_include':
      return parents.map((parent) => between(directory, parent));
    case 'find_in_parent_folders':
      return unique([here, directory].map((start) => findInParentFolders(context, start, args)));
    default:
      return undefined;
  }
}

function findInParentFolders(
  { index, searched }: UnitContext,
  from: string,
  [name = TERRAGRUNT_FILE, fallback]: string[],
): string {
  if (name === UNKNOWN) searched.push(...listSettingsAbove(index, from));
  if (!isKnown(name)) return `${UNKNOWN}/${name}`;
  for (const candidate of parentDirectories(from).map((above) => join(above, name))) {
    if (index.under(candidate).length > 0) return anchorPath(candidate);
    searched.push(candidate);
  }
  return fallback ?? `${UNKNOWN}/${name}`;
}

/** What `find_in_parent_folders` may find, for code that does not show what it looks for. */
export function listSettingsAbove(index: PathIndex, directory: string): string[] {
  return parentDirectories(directory)
    .flatMap((above) => index.filesIn(above))
    .filter((path) => /\.(hcl|json|tfvars|ya?ml)$/.test(path));
}

/** Such as `git::https://…`, `tfr:///…` or anything with a `?ref=`. */
export function isRemoteSource(source: string): boolean {
  return /^(\w+::|\w+:\/\/|git@|github\.com\/|bitbucket\.org\/)|\?(ref|version)=/.test(source);
}

/** The tracked directories that a source or dependency could be. Undefined when nothing at all is known of it. */
export function findDirectories(
  text: string,
  base: string,
  index: PathIndex,
): string[] | undefined {
  if (!/\w/.test(text) && !isKnown(text)) return undefined;
  return toPatterns(text.replaceAll('//', '/'), base, []).flatMap((pattern) => {
    if (pattern.kind === 'exact') return pattern.path;
    const matches = matchPattern({ ...pattern, reach: 'folder' }, index);
    return unique(
      matches.filter((path) => isConfiguration(path) || isStackFile(path)).map(dirname),
    );
  });
}
