import { unique } from '../collections.ts';
import { getChild } from '../json.ts';
import { type Block, type Body, type Expression, findBlocks, isLiteral } from './expression.ts';
import { jsonToExpression } from './json-syntax.ts';
import type { Knowledge } from './knowledge.ts';
import { readModules, type RemoteModule } from './modules.ts';
import { findNamedPaths } from './named-paths.ts';
import { mergeOverrides } from './overrides.ts';
import type { PathPattern } from './path-pattern.ts';
import { isVarFile } from './paths.ts';
import { parsedBodies, type SourceFile, type SourceTree } from './source-tree.ts';
import { blockSettings } from './states/address.ts';
import { readUnit, type Unit } from './terragrunt/unit.ts';
import { NO_NAMES } from './values.ts';

export interface Variable {
  name: string;
  sensitive: boolean;
  ephemeral: boolean;
  default: Expression | undefined;
}

/** A `terraform_remote_state` or `tfe_outputs` data source. */
export interface StateSource {
  type: string;
  name: string;
}

/** What a stack's code says about it, without running the tool. */
export interface StackCode {
  directory: string;
  /** Where its root module's code is. A Terragrunt unit can take that from another directory. */
  sourceDirectory: string;
  /** Its own directory, and those of its local modules at any depth. */
  modules: string[];
  /** The paths that its code names, such as a script or a shared template. */
  references: PathPattern[];
  /** The configuration files of those modules, and of its Terragrunt unit. */
  files: SourceFile[];
  remoteModules: RemoteModule[];
  variables: Variable[];
  backend: string | undefined;
  /** What its `backend` block says. `backend-config` can add to that. */
  backendSettings: Map<string, Expression>;
  /** `states/states.ts` says which states they read, since that depends on the stack's variables. */
  reads: StateSource[];
  unit: Unit | undefined;
  /** Why the lists above may be incomplete. */
  uncertainties: string[];
}

/** The `backend` or `cloud` block among a module's files. */
export function findBackend(bodies: Body[]): { type: string; body: Body } | undefined {
  const settings = findBlocks(bodies, 'terraform');
  const [block] = [...findBlocks(settings, 'backend'), ...findBlocks(settings, 'cloud')];
  return block && { type: block.labels[0] ?? 'remote', body: block };
}

export function readStackCode(
  tree: SourceTree,
  directory: string,
  known: Knowledge = {},
): StackCode {
  const unit = readUnit(tree, directory, known);
  const roots = unique([directory, ...(unit?.templates ?? []), ...(unit?.sources ?? [])]);
  const varFiles = unique([...tree.index.ownedBy(directory), ...(known.paths ?? [])])
    .filter((path) => isVarFile(path) && tree.index.hasFile(path))
    .map(tree.file);
  const rootFiles = roots.flatMap((root) => tree.moduleFiles(root));
  const backend = findBackend([mergeOverrides(rootFiles)]);

  // For files, a variable may have any value. For a module's source, only a definite value is of use, and the default is the best there is.
  const wide = readModules(tree, roots, (name, fallback) => {
    const planned = getChild(known.variables, name);
    if (planned !== undefined) return [jsonToExpression(planned)];
    return [fallback, ...varFiles.map(({ body }) => body.attributes.get(name)), undefined];
  });
  const { modules, remoteModules, uncertainties } = readModules(tree, roots, (_, fallback) => [
    fallback,
  ]);
  const revealed = unit
    ? []
    : (known.modules ?? []).flatMap((module) => readModules(tree, [module], () => []).modules);
  const allModules = [...wide.modules, ...revealed];
  const files = unique([...(unit?.files ?? []), ...allModules.flatMap((module) => module.files)]);

  const given = Object.entries(known.variables ?? {}).map(
    ([name, value]) => [name, jsonToExpression(value)] as const,
  );
  const valueBodies = [...parsedBodies(varFiles), { attributes: new Map(given), blocks: [] }];
  const references = [
    ...(unit?.references ?? []),
    ...valueBodies.flatMap((body) =>
      findNamedPaths(body, { names: NO_NAMES, bases: roots, own: roots }),
    ),
    ...allModules.flatMap(({ directory: module, files: moduleFiles, names }) =>
      moduleFiles.flatMap(({ body }) =>
        findNamedPaths(body, { names, bases: roots, own: [module, ...roots] }),
      ),
    ),
  ];

  const backendSettings = backend ? blockSettings(backend.body) : new Map<string, Expression>();
  return {
    directory,
    sourceDirectory: unit?.sources[0] ?? unit?.templates[0] ?? directory,
    modules: unique(allModules.map((module) => module.directory)),
    references: [
      ...new Map(references.map((pattern) => [JSON.stringify(pattern), pattern])).values(),
    ],
    files,
    remoteModules,
    variables: rootFiles.flatMap((file) => readVariables(tree, file)),
    backend: backend?.type,
    backendSettings,
    reads: modules
      .flatMap((module) => listStateSources(mergeOverrides(module.files)))
      .map(({ type, name }) => ({ type, name })),
    unit,
    uncertainties: [
      ...(unit?.uncertainties ?? []),
      ...uncertainties,
      ...files.filter(({ valid }) => !valid).map(({ path }) => `${path} does not parse`),
    ],
  };
}

export function listStateSources(body: Body): (StateSource & { block: Block })[] {
  return findBlocks([body], 'data').flatMap((block) => {
    const [type, name = ''] = block.labels;
    return type === 'terraform_remote_state' || type === 'tfe_outputs' ? { type, name, block } : [];
  });
}

function readVariables(tree: SourceTree, { path, text, body, valid }: SourceFile): Variable[] {
  // The grammar rejects a few valid forms, and may then lose the blocks around them. That must not
  // cost a file its `sensitive` variables, so in such a file each one is cut out and parsed alone.
  const cutOut = (): Body[] =>
    (text.match(/^variable (?:.*\}[ \t]*$|[^]*?^\})/gm) ?? []).map(
      (block) => tree.parse(path, block).body,
    );
  return findBlocks(valid ? [body] : cutOut(), 'variable').map(({ labels, attributes }) => ({
    name: labels[0] ?? '',
    sensitive: isLiteral(attributes.get('sensitive'), 'true'),
    ephemeral: isLiteral(attributes.get('ephemeral'), 'true'),
    default: attributes.get('default'),
  }));
}
