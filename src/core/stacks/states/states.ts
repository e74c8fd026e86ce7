// The state that a stack uses, and those that it reads. Each stack is read with its own variables and workspace.
import { memoized } from '../../collections.ts';
import { type Block, type Body, type Expression, literal } from '../expression.ts';
import { mergeOverrides } from '../overrides.ts';
import { isBackendFile, resolveFrom } from '../paths.ts';
import { readToolArguments } from '../settings/arguments.ts';
import { Inputs } from '../settings/inputs.ts';
import type { ListedStack } from '../settings/stack-list.ts';
import type { SourceFile, SourceTree } from '../source-tree.ts';
import { findBackend, listStateSources, type StackCode, type StateSource } from '../stack.ts';
import { blockSettings, configuredAddress, type StatePlace, toStateAddress } from './address.ts';
import { asText, type Meanings, toFields, valueOf } from './exact.ts';
import { describeRoot, listInstances, listModuleInstances, type RootModule } from './instances.ts';
import { readRootVariable } from './variables.ts';

export interface OwnState extends StatePlace {
  /** Whether a backend file that the repository lacks may say otherwise. */
  isGuess: boolean;
}

export interface StateRead extends StateSource {
  /** Undefined where the code cannot say which state it is. */
  place: StatePlace | undefined;
}

/** Each is worked out when it is first asked for, since it may take var files and backend files that nothing else reads. */
export interface StackStates {
  getOwn: () => OwnState | undefined;
  getReads: () => StateRead[];
}

export function describeStates(
  tree: SourceTree,
  listed: ListedStack,
  stackCode: StackCode,
  listFilesOfOthers: () => string[],
): StackStates {
  const getFacts = once(() => {
    const inputs = new Inputs({}, listed.inputs);
    const { variables: given, backendConfig } = readToolArguments(inputs, {}, []);
    const readModule = memoized((directory) =>
      mergeOverrides(chooseFiles(tree, directory, inputs.text('tool'))),
    );
    const bodies = [stackCode.directory, stackCode.sourceDirectory];
    const root: RootModule = {
      directory: stackCode.directory,
      body: {
        attributes: new Map(),
        blocks: [...new Set(bodies)].flatMap((it) => readModule(it).blocks),
      },
      workspace: inputs.text('workspace'),
      readVariable: (declared) =>
        readRootVariable(declared, {
          tree,
          listed,
          stackCode,
          given,
          filesOfOthers: listFilesOfOthers(),
        }),
    };
    return { root, readModule, backendConfig };
  });

  return {
    getOwn: once(() => {
      const { root, backendConfig } = getFacts();
      const { unit, backend } = stackCode;
      // Terragrunt may generate a `backend` block, whose text is not read here.
      const own =
        unit && (unit.state ?? backend === undefined)
          ? unit.state && { ...unit.state, isGuess: false }
          : readBackend(tree, root, backendConfig);
      return own && { ...own, workspace: root.workspace };
    }),
    getReads: once(() => {
      if (stackCode.reads.length === 0) return [];
      const { root, readModule } = getFacts();
      const { modules, isComplete } = listModuleInstances(
        root,
        stackCode.sourceDirectory,
        readModule,
      );
      const reads = modules.flatMap(({ body, meanings }) =>
        listStateSources(body).flatMap(({ block, ...source }) =>
          listInstances(block, meanings).map((it) => ({
            ...source,
            place: readPlace(block, root.directory, it),
          })),
        ),
      );
      const unknown = stackCode.reads.map((source) => ({ ...source, place: undefined }));
      return isComplete ? reads : [...reads, ...unknown];
    }),
  };
}

function once<T>(compute: () => T): () => T {
  const remembered = memoized(compute);
  return () => remembered('');
}

/** Terraform passes over `.tofu` files. OpenTofu takes one in place of the `.tf` file of the same name. */
export function chooseFiles(
  tree: SourceTree,
  directory: string,
  tool: string | undefined,
): SourceFile[] {
  const files = tree.moduleFiles(tree.followLinks(directory).at(-1) ?? directory);
  const twinOf = ({ path }: SourceFile): string => path.replace(/\.tf(?=(\.json)?$)/, '.tofu');
  if (tool?.toLowerCase() === 'terraform') return files.filter((it) => twinOf(it) !== it.path);
  return files.filter((file) => !files.some((it) => it !== file && it.path === twinOf(file)));
}

function readPlace(block: Block, directory: string, meanings: Meanings): StatePlace | undefined {
  const address = configuredAddress(block, directory, meanings);
  const workspace = valueOf(block.attributes.get('workspace') ?? literal('default'), meanings);
  return address && { ...address, workspace: asText(workspace) };
}

/** The state that the `backend` block names once the settings file's `backend-config` is laid over it. */
function readBackend(
  tree: SourceTree,
  root: RootModule,
  backendConfig: string[],
): Omit<OwnState, 'workspace'> | undefined {
  const backend = findBackend([root.body]);
  const given = backendConfig.map((item) => readBackendItem(tree, root.directory, item));
  const settings = new Map(
    [backend && blockSettings(backend.body), ...given].flatMap((it) => [...(it ?? [])]),
  );
  const fields = toFields(settings, describeRoot(root).meanings);
  const address = toStateAddress(backend?.type ?? 'local', fields, root.directory);
  return address && { ...address, isGuess: given.includes(undefined) };
}

/** Undefined for a file that does not parse, or that git does not have because an earlier step of the job writes it. */
export function readBackendItem(
  tree: SourceTree,
  directory: string,
  item: string,
): Body['attributes'] | undefined {
  if (!isBackendFile(item)) {
    const [key = '', ...value] = item.split('=');
    return new Map<string, Expression>([[key, literal(value.join('='))]]);
  }
  const path = resolveFrom(directory, item);
  const file = path !== undefined && tree.index.hasFile(path) ? tree.file(path) : undefined;
  return file?.valid ? blockSettings(file.body) : undefined;
}
