// The instances of a stack's modules and data sources, each with the meaning that names have in it.
import { type Block, type Body, findBlocks, findLocal } from '../expression.ts';
import { resolveFrom } from '../paths.ts';
import { anchorPath } from '../values.ts';
import { asText, isFields, type Meanings, stepInto, type Value, valueOf } from './exact.ts';
import { withType } from './variables.ts';

export interface ModuleInstance {
  directory: string;
  body: Body;
  meanings: Meanings;
}

export interface RootModule {
  /** Where the tool runs. */
  directory: string;
  body: Body;
  /** Undefined when the settings file does not give one, since a workflow's step may. */
  workspace: string | undefined;
  readVariable: (declared: Block) => Value;
}

/** More instances of one block than this are taken as one that is unknown. */
const MAX_INSTANCES = 32;
const MAX_MODULES = 256;

export function describeRoot(root: RootModule): ModuleInstance {
  return instantiate(root.directory, root.body, root, root.readVariable);
}

/** The root, and the local modules that it calls at any depth. `isComplete` is false when there are too many to go through. */
export function listModuleInstances(
  root: RootModule,
  sourceDirectory: string,
  readModule: (directory: string) => Body,
): { modules: ModuleInstance[]; isComplete: boolean } {
  const modules = [{ ...describeRoot(root), directory: sourceDirectory }];
  // The list grows as modules call further modules.
  for (const caller of modules) {
    for (const block of findBlocks([caller.body], 'module')) {
      const source = asText(valueOf(block.attributes.get('source'), caller.meanings));
      if (source === undefined || modules.length > MAX_MODULES) {
        return { modules, isComplete: false };
      }
      const directory = /^\.\.?[/\\]/.test(source) && resolveFrom(caller.directory, source);
      if (!directory) continue;
      const body = readModule(directory);
      for (const outside of listInstances(block, caller.meanings)) {
        const readArgument = (declared: Block): Value => {
          const given = block.attributes.get(declared.labels[0] ?? '');
          return withType(valueOf(given ?? declared.attributes.get('default'), outside), declared);
        };
        modules.push(instantiate(directory, body, root, readArgument));
      }
    }
  }
  return { modules, isComplete: true };
}

/** One for each instance that `count` or `for_each` gives a block. Where only the tool knows those, one whose key is unknown. */
export function listInstances(block: Block, meanings: Meanings): Meanings[] {
  const { attributes } = block;
  // OpenTofu can also switch a block off.
  const [lifecycle] = findBlocks([block], 'lifecycle');
  if (asText(valueOf(lifecycle?.attributes.get('enabled'), meanings)) === 'false') return [];
  const withName = (root: string, entries: [string, Value][]): Meanings => ({
    read: (steps) =>
      steps[0] === root
        ? stepInto({ entries: new Map(entries), isOpen: false }, steps.slice(1))
        : meanings.read(steps),
  });
  const count = Number(asText(valueOf(attributes.get('count'), meanings)));
  if (count <= MAX_INSTANCES) {
    return Array.from({ length: count }, (_, at) => withName('count', [['index', String(at)]]));
  }
  const pairs = listPairs(valueOf(attributes.get('for_each'), meanings));
  if (!pairs || pairs.length > MAX_INSTANCES) return [meanings];
  return pairs.map(([key, value]) =>
    withName('each', [
      ['key', key],
      ['value', value],
    ]),
  );
}

function listPairs(collection: Value): [key: Value, value: Value][] | undefined {
  if (Array.isArray(collection)) return collection.map((item) => [item, item]);
  return isFields(collection) && !collection.isOpen ? [...collection.entries] : undefined;
}

function instantiate(
  directory: string,
  body: Body,
  root: RootModule,
  readVariable: RootModule['readVariable'],
): ModuleInstance {
  const known = new Map<string, Value>();
  const readName = (kind: string | undefined, name: string): Value => {
    if (kind === 'local') return valueOf(findLocal([body], name), meanings);
    if (kind === 'path') return anchorPath(name === 'module' ? directory : root.directory);
    if (kind === 'terraform') return name === 'workspace' ? root.workspace : undefined;
    const declared = findBlocks([body], 'variable').find(({ labels }) => labels[0] === name);
    return kind === 'var' && declared ? readVariable(declared) : undefined;
  };
  const meanings: Meanings = {
    read([kind, name = '', ...steps]) {
      const key = `${kind} ${name}`;
      if (!known.has(key)) {
        // The first entry ends a cycle of locals.
        known.set(key, undefined);
        known.set(key, readName(kind, name));
      }
      return stepInto(known.get(key), steps);
    },
  };
  return { directory, body, meanings };
}
