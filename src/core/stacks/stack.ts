import { join } from 'node:path/posix';
import { unique } from '../collections.ts';
import {
  evaluate,
  findBlocks,
  findLocal,
  isLiteral,
  literal,
  type Bindings,
  type Body,
  type Expression,
} from './expression.ts';
import { findNamedPaths, resolveNamedPath } from './named-paths.ts';
import { resolveFrom, TERRAGRUNT_FILE } from './paths.ts';
import { parsedBodies, type SourceFile, type SourceTree } from './source-tree.ts';
import {
  blockSettings,
  configuredAddress,
  toStateAddress,
  type StateAddress,
} from './state-address.ts';
import { readUnit, type Unit } from './terragrunt.ts';

export interface RemoteModule {
  name: string;
  source: string;
  version: string | undefined;
}

export interface Variable {
  name: string;
  sensitive: boolean;
  ephemeral: boolean;
  default: Expression | undefined;
}

/** What a root module's code says about it, without running the tool. */
export interface StackCode {
  directory: string;
  /** Where its root module's code is. A Terragrunt unit can take that from another directory. */
  sourceDirectory: string;
  /** Its own directory, and those of its local modules at any depth. */
  modules: string[];
  /** Paths that those modules name, such as a shared template. They need not exist. */
  references: string[];
  /** The configuration files of those modules. */
  files: SourceFile[];
  remoteModules: RemoteModule[];
  variables: Variable[];
  backend: string | undefined;
  state: StateAddress | undefined;
  /** The states that it reads through `terraform_remote_state`. Undefined where code cannot say. */
  reads: (StateAddress | undefined)[];
  unit: Unit | undefined;
  /** Why the lists above may be incomplete. */
  uncertainties: string[];
}

export function isUnit(tree: SourceTree, directory: string): boolean {
  return tree.index.hasFile(join(directory, TERRAGRUNT_FILE));
}

/** The `backend` or `cloud` block among a module's files. */
export function findBackend(bodies: Body[]): { type: string; body: Body } | undefined {
  const settings = findBlocks(bodies, 'terraform');
  const [block] = [...findBlocks(settings, 'backend'), ...findBlocks(settings, 'cloud')];
  return block && { type: block.labels[0] ?? 'remote', body: block };
}

export function readStackCode(tree: SourceTree, directory: string): StackCode {
  const unit = isUnit(tree, directory) ? readUnit(tree, directory) : undefined;
  const sourceDirectory = unit?.source?.kind === 'local' ? unit.source.directory : directory;
  const roots = unique([directory, sourceDirectory]);
  const rootFiles = roots.flatMap((root) => tree.moduleFiles(root));
  const rootBodies = parsedBodies(rootFiles);
  const backend = findBackend(rootBodies);
  const rootBindings = moduleBindings(rootBodies, directory, directory);
  const stack: StackCode = {
    directory,
    sourceDirectory,
    modules: roots,
    references: [...(unit?.references ?? [])],
    files: [...(unit?.files ?? [])],
    remoteModules: [],
    variables: findBlocks(
      rootFiles.flatMap((file) => file.body ?? salvagedVariables(tree, file)),
      'variable',
    ).map(({ labels, attributes }) => ({
      name: labels[0] ?? '',
      sensitive: isLiteral(attributes.get('sensitive'), 'true'),
      ephemeral: isLiteral(attributes.get('ephemeral'), 'true'),
      default: attributes.get('default'),
    })),
    backend: backend?.type,
    state:
      unit?.state ??
      (backend
        ? toStateAddress(backend.type, blockSettings(backend.body), directory, rootBindings)
        : toStateAddress('local', new Map(), directory, rootBindings)),
    reads: [],
    unit,
    uncertainties: [...(unit?.uncertainties ?? [])],
  };
  // The list grows as modules call further modules.
  for (const module of stack.modules) readModule(tree, stack, module);
  for (const { path, body } of stack.files) {
    if (!body) stack.uncertainties.push(`${path} does not parse`);
  }
  return { ...stack, references: unique(stack.references) };
}

/** The parser rejects a few valid forms. One of those must not cost a file its `sensitive` variables. */
function salvagedVariables(tree: SourceTree, { path, text }: SourceFile): Body[] {
  return (text.match(/^variable (?:.*\}[ \t]*$|[^]*?^\})/gm) ?? []).flatMap(
    (block) => tree.parse(path, block) ?? [],
  );
}

function readModule(tree: SourceTree, stack: StackCode, directory: string): void {
  const files = tree.moduleFiles(directory);
  const bodies = parsedBodies(files);
  const bindings = moduleBindings(bodies, directory, stack.directory);
  const call = (target: string | undefined): void => {
    for (const module of target === undefined ? [] : tree.followLinks(target)) {
      if (!stack.modules.includes(module)) stack.modules.push(module);
    }
  };
  stack.files.push(...files);
  call(directory);

  const sources = new Set<string>();
  for (const { labels, attributes } of findBlocks(bodies, 'module')) {
    const name = labels[0] ?? '';
    if (!attributes.has('source')) continue;
    const source = evaluate(attributes.get('source'), bindings);
    if (source === undefined) {
      stack.uncertainties.push(`module ${name} in ${directory} computes its source`);
    } else if (/^\.\.?[/\\]/.test(source)) {
      sources.add(source);
      call(resolveFrom(directory, source));
    } else {
      const version = evaluate(attributes.get('version'), bindings);
      stack.remoteModules.push({ name, source, version });
    }
  }
  for (const block of findBlocks(bodies, 'data')) {
    if (block.labels[0] !== 'terraform_remote_state') continue;
    stack.reads.push(configuredAddress(block, stack.directory, bindings));
  }
  const resolveAnchor = (name: string): string | undefined =>
    evaluate({ kind: 'reference', name }, bindings);
  for (const path of files.flatMap(({ text }) => findNamedPaths(text, resolveAnchor, sources))) {
    stack.references.push(...resolveNamedPath(path, [directory, stack.directory], tree.index));
  }
}

function moduleBindings(bodies: Body[], module: string, root: string): Bindings {
  return {
    reference(reference) {
      const [kind, name = '', ...rest] = reference.split('.');
      if (rest.length > 0) return undefined;
      if (kind === 'path') return literal(`/${name === 'module' ? module : root}`);
      if (kind === 'local') return findLocal(bodies, name);
      if (kind !== 'var') return undefined;
      const variable = findBlocks(bodies, 'variable').find(({ labels }) => labels[0] === name);
      return variable?.attributes.get('default');
    },
  };
}
