import { basename, dirname, join, relative, resolve } from 'node:path/posix';
import {
  blocksOf,
  descendants,
  evaluate,
  expressionsOf,
  isLiteral,
  literal,
  localOf,
  type Bindings,
  type Body,
  type Expression,
} from './expression.ts';
import { ancestorsOf, TERRAGRUNT_FILE } from './paths.ts';
import type { SourceFile, SourceTree } from './source-tree.ts';
import { configuredAddress, type StateAddress } from './state-address.ts';

export interface Dependency {
  name: string;
  directory: string;
  /** False when Terragrunt only orders the units, and fetches no outputs. */
  readsOutputs: boolean;
}

export interface Unit {
  /** The unit's own file, and those that it includes or reads as configuration. */
  files: SourceFile[];
  /** Other paths that it reads, or would read if they existed. */
  references: string[];
  source: { kind: 'local'; directory: string } | { kind: 'remote' } | undefined;
  dependencies: Dependency[];
  state: StateAddress | undefined;
  /** What could not be worked out without running Terragrunt. */
  doubts: string[];
}

const REMOTE_SOURCE = /^(\w+::|\w+:\/\/|git@|github\.com\/|bitbucket\.org\/)|\?(ref|version)=/;

export function readUnit(tree: SourceTree, directory: string): Unit {
  const own = tree.file(join(directory, TERRAGRUNT_FILE));
  const unit: Unit = {
    files: [own],
    references: [],
    source: undefined,
    dependencies: [],
    state: undefined,
    doubts: [],
  };
  // Expressions are evaluated as if the repository were mounted at "/".
  const inRepository = (path: string): string => resolve('/', directory, path).slice(1) || '.';

  // The list grows as files name further files.
  for (const { path, body } of unit.files) {
    if (!body) continue;
    const bindings = bindingsOf(tree, directory, path, body, unit.references);
    const pathOf = (expression: Expression | undefined, what: string): string[] => {
      const value = evaluate(expression, bindings);
      if (value === undefined) unit.doubts.push(`${path} computes ${what}`);
      return value === undefined ? [] : [inRepository(value)];
    };

    for (const expression of expressionsOf(body)) {
      const named = inRepository(evaluate(expression, bindings) ?? '');
      if (!tree.index.hasFile(named)) continue;
      unit.references.push(named);
      const known = unit.files.some((file) => file.path === named);
      if (named.endsWith('.hcl') && !known) unit.files.push(tree.file(named));
    }
    for (const include of blocksOf([body], 'include')) {
      unit.references.push(...pathOf(include.attributes.get('path'), 'the path of an include'));
    }
    for (const { labels, attributes } of blocksOf([body], 'dependency')) {
      if (isLiteral(attributes.get('enabled'), 'false')) continue;
      const readsOutputs = !isLiteral(attributes.get('skip_outputs'), 'true');
      for (const target of pathOf(attributes.get('config_path'), 'the path of a dependency')) {
        unit.dependencies.push({ name: labels[0] ?? '', directory: target, readsOutputs });
      }
    }
    for (const { attributes } of blocksOf([body], 'dependencies')) {
      const paths = attributes.get('paths');
      for (const item of paths?.kind === 'other' ? paths.items : []) {
        for (const target of pathOf(item, 'the path of a dependency')) {
          unit.dependencies.push({ name: '', directory: target, readsOutputs: false });
        }
      }
    }
    const source = blocksOf([body], 'terraform')[0]?.attributes.get('source');
    if (source && !unit.source) {
      const parts = [...descendants(source)].map((part) => evaluate(part, bindings) ?? '');
      const remote = parts.some((part) => REMOTE_SOURCE.test(part));
      const [local] = remote ? [] : pathOf(source, 'its source');
      unit.source = local === undefined ? { kind: 'remote' } : { kind: 'local', directory: local };
    }
    const [remoteState] = blocksOf([body], 'remote_state');
    if (remoteState) unit.state ??= configuredAddress(remoteState, directory, bindings);
  }
  return unit;
}

/** Terragrunt's path functions. Each place where a search looks is added to `searched`. */
function bindingsOf(
  tree: SourceTree,
  directory: string,
  file: string,
  body: Body,
  searched: string[],
): Bindings {
  const here = resolve('/', directory);
  const parent = resolve('/', dirname(file));
  const findAbove = (name = TERRAGRUNT_FILE, fallback?: string): string | undefined => {
    for (const candidate of ancestorsOf(directory).map((above) => join(above, name))) {
      if (tree.index.under(candidate).length > 0) return `/${candidate}`;
      searched.push(candidate);
    }
    return fallback;
  };
  const functions: Record<string, (...args: string[]) => string | undefined> = {
    find_in_parent_folders: findAbove,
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
  };
  const bindings: Bindings = {
    call: (name, args) => (Object.hasOwn(functions, name) ? functions[name]?.(...args) : undefined),
    reference(reference) {
      const [root, name = '', locals, key = ''] = reference.split('.');
      if (root === 'local' && locals === undefined) return localOf([body], name);
      if (root !== 'include' || locals !== 'locals') return undefined;
      const include = blocksOf([body], 'include').find(({ labels }) => labels[0] === name);
      const path = evaluate(include?.attributes.get('path'), {
        ...bindings,
        reference: () => undefined,
      });
      const included = resolve(here, path ?? '').slice(1);
      const other = tree.index.hasFile(included) && included !== file && tree.file(included).body;
      if (!other) return undefined;
      const theirs = bindingsOf(
        tree,
        directory,
        included,
        { ...other, blocks: blocksOf([other], 'locals') },
        searched,
      );
      const value = evaluate(localOf([other], key), theirs);
      return value === undefined ? undefined : literal(value);
    },
  };
  return bindings;
}
