// Terragrunt's path functions and locals, evaluated as if the repository were mounted at "/".
import { basename, dirname, join, relative, resolve } from 'node:path/posix';
import {
  evaluate,
  findBlocks,
  findLocal,
  literal,
  type Bindings,
  type Body,
  type Expression,
} from './expression.ts';
import { parentDirectories, resolveWithin, TERRAGRUNT_FILE } from './paths.ts';
import type { SourceTree } from './source-tree.ts';

const MAX_HOPS = 4;

export interface UnitContext {
  tree: SourceTree;
  directory: string;
  /** Gains each place where a search for a file looked in vain. */
  searched: string[];
}

export function unitBindings(context: UnitContext, file: string, body: Body, hops = 0): Bindings {
  const { tree, directory } = context;
  const functions = pathFunctions(context, file);

  /** `key` among the locals of the file that `path` names. */
  const foreignLocal = (path: Expression | undefined, key: string): Expression | undefined => {
    if (hops >= MAX_HOPS) return undefined;
    const named = evaluate(path, unitBindings(context, file, body, hops + 1));
    const other = resolveWithin(directory, named ?? '');
    const theirs = tree.index.hasFile(other) ? tree.file(other).body : undefined;
    const value =
      theirs && evaluate(findLocal([theirs], key), unitBindings(context, other, theirs, hops + 1));
    return value === undefined ? undefined : literal(value);
  };

  return {
    call: (name, args) => (Object.hasOwn(functions, name) ? functions[name]?.(...args) : undefined),
    reference(reference) {
      const [root, name = '', locals, key = ''] = reference.split('.');
      const local = root === 'local' ? findLocal([body], name) : undefined;
      if (locals !== 'locals') return locals === undefined ? local : undefined;
      if (local?.kind === 'call' && local.name === 'read_terragrunt_config') {
        return foreignLocal(local.items[0], key);
      }
      const include =
        root === 'include'
          ? findBlocks([body], 'include').find(({ labels }) => labels[0] === name)
          : undefined;
      return include && foreignLocal(include.attributes.get('path'), key);
    },
  };
}

function pathFunctions(
  { tree, directory, searched }: UnitContext,
  file: string,
): Record<string, (...args: string[]) => string | undefined> {
  const here = resolve('/', directory);
  const parent = resolve('/', dirname(file));
  return {
    find_in_parent_folders(name = TERRAGRUNT_FILE, fallback?: string) {
      for (const candidate of parentDirectories(directory).map((above) => join(above, name))) {
        if (tree.index.under(candidate).length > 0) return `/${candidate}`;
        searched.push(candidate);
      }
      return fallback;
    },
    get_terragrunt_dir: () => here,
    get_original_terragrunt_dir: () => here,
    get_parent_terragrunt_dir: () => parent,
    get_repo_root: () => '/.',
    get_path_to_repo_root: () => relative(here, '/') || '.',
    get_path_from_repo_root: () => directory,
    path_relative_to_include: () => relative(parent, here) || '.',
    path_relative_from_include: () => relative(here, parent) || '.',
    dirname: (path = '') => dirname(path),
    basename: (path = '') => basename(path),
    format: (pattern = '', ...args) => pattern.replace(/%[sv]/g, () => args.shift() ?? ''),
  };
}
