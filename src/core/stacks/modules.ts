// A root module and the local modules that it calls, at any depth.
import { type Block, type Expression, findBlocks, findLocal, literal } from './expression.ts';
import { mergeOverrides } from './overrides.ts';
import { resolveFrom } from './paths.ts';
import type { SourceFile, SourceTree } from './source-tree.ts';
import { anchorPath, type Bound, evaluate, isKnown, type Names, possibleTexts } from './values.ts';

export interface RemoteModule {
  name: string;
  source: string;
  version: string | undefined;
}

export interface LocalModule {
  directory: string;
  files: SourceFile[];
  names: Names;
  /** The `module` blocks that call it, each with the names of the module that holds the block. */
  callers: { block: Block; names: Names }[];
}

export interface ModuleTree {
  modules: LocalModule[];
  remoteModules: RemoteModule[];
  /** Why there may be more modules than these. */
  uncertainties: string[];
}

/** The values that a root variable may have. `undefined` among them stands for any other. */
export type VariableValues = (
  name: string,
  declaredDefault: Expression | undefined,
) => (Expression | undefined)[];

/** `roots` hold the root module's files: the stack's own directory, and a Terragrunt unit's source. */
export function readModules(tree: SourceTree, roots: string[], values: VariableValues): ModuleTree {
  const found: ModuleTree = { modules: [], remoteModules: [], uncertainties: [] };
  const add = (directory: string): LocalModule => {
    const known = found.modules.find((module) => module.directory === directory);
    if (known) return known;
    const files = tree.moduleFiles(directory);
    const callers: LocalModule['callers'] = [];
    const names = moduleNames(
      { directory, files, callers },
      roots,
      roots.includes(directory) ? values : undefined,
    );
    const module = { directory, files, callers, names };
    found.modules.push(module);
    return module;
  };
  for (const directory of roots.flatMap((root) => tree.followLinks(root))) add(directory);

  // The list grows as modules call further modules.
  for (const { directory, files, names } of found.modules) {
    for (const block of findBlocks([mergeOverrides(files)], 'module')) {
      const [name = ''] = block.labels;
      const expression = block.attributes.get('source');
      for (const source of expression ? possibleTexts(expression, names) : []) {
        if (!isKnown(source)) {
          found.uncertainties.push(`module ${name} in ${directory} computes its source`);
        } else if (/^\.\.?[/\\]/.test(source)) {
          const called = resolveFrom(directory, source);
          for (const path of called === undefined ? [] : tree.followLinks(called)) {
            add(path).callers.push({ block, names });
          }
        } else {
          found.remoteModules.push({
            name,
            source,
            version: evaluate(block.attributes.get('version'), names),
          });
        }
      }
    }
  }
  return found;
}

const UNKNOWN_VALUE: Expression = { kind: 'other', items: [] };

/** `rootValues` is undefined for a child module, whose variables come from its callers. */
function moduleNames(
  { directory, files, callers }: Omit<LocalModule, 'names'>,
  roots: string[],
  rootValues: VariableValues | undefined,
): Names {
  const bodies = [mergeOverrides(files)];
  const names: Names = {
    resolve([kind, name = '', ...steps]) {
      const here = (expression: Expression | undefined): Bound => ({
        expression: expression ?? UNKNOWN_VALUE,
        names,
        steps,
      });
      if (kind === 'local') return [here(findLocal(bodies, name))];
      if (kind === 'path') {
        // Terragrunt copies a unit and its source into one directory, so a root path is either.
        const directories = name === 'module' && !rootValues ? [directory] : roots;
        return directories.map((path) => here(literal(anchorPath(path))));
      }
      if (kind !== 'var') return [];
      const declared = findBlocks(bodies, 'variable').find(({ labels }) => labels[0] === name);
      const fallback = declared?.attributes.get('default');
      if (rootValues) return rootValues(name, fallback).map(here);
      return callers.map((caller) => {
        const argument = caller.block.attributes.get(name);
        return argument ? { expression: argument, names: caller.names, steps } : here(fallback);
      });
    },
  };
  return names;
}
