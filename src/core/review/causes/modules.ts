// A stack's modules, each as the pull request has it and as it was before.
import { memoized, unique } from '../../collections.ts';
import type { Body } from '../../stacks/expression.ts';
import { resolveFrom } from '../../stacks/paths.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';
import { chooseFiles } from '../../stacks/states/states.ts';
import { evaluate, NO_NAMES } from '../../stacks/values.ts';
import { type CodeFile, type Definitions, listDefinitions, type Versions } from './definitions.ts';

export interface CodeVersions {
  before: SourceTree;
  now: SourceTree;
  /** The root module's. A Terragrunt unit has its own, and that of its source. */
  directories: string[];
  engine: string;
  /** The code of a module that the repository does not have, by its key. */
  readDownloaded: (key: string) => Body[] | undefined;
}

export interface Module {
  /** Empty for the root, or such as `app.db`. */
  key: string;
  /** Empty for one that is downloaded. */
  directories: string[];
  before: Definitions;
  now: Definitions;
  /** The module that calls it, and the name of that call there, such as `module.db`. */
  caller: { module: Module; name: string } | undefined;
}

export function createModuleReader(code: CodeVersions): (key: string) => Module {
  const readLocal = memoized((list): Pick<Module, 'before' | 'now'> => {
    const read = (tree: SourceTree): Definitions =>
      listDefinitions(
        list.split('\0').flatMap((directory) => chooseFiles(tree, directory, code.engine)),
      );
    return { before: read(code.before), now: read(code.now) };
  });
  const readDownloaded = (key: string): Pick<Module, 'before' | 'now'> => {
    const files = (code.readDownloaded(key) ?? []).map((body): CodeFile => ({
      path: undefined,
      text: '',
      body,
    }));
    const definitions = listDefinitions(files);
    return { before: definitions, now: definitions };
  };

  const readModule = memoized((key): Module => {
    const names = key.split('.');
    const caller =
      key === ''
        ? undefined
        : {
            module: readModule(names.slice(0, -1).join('.')),
            name: `module.${names.at(-1) ?? ''}`,
          };
    const directories = caller
      ? findCalledDirectory(caller.module, caller.name)
      : unique(code.directories);
    const definitions =
      directories.length > 0 ? readLocal(directories.join('\0')) : readDownloaded(key);
    return { key, directories, caller, ...definitions };
  });
  return readModule;
}

function findCalledDirectory(caller: Module, name: string): string[] {
  const source = readSource(caller, name) ?? '';
  const from = caller.directories.at(-1);
  const directory =
    from !== undefined && /^\.\.?[/\\]/.test(source) ? resolveFrom(from, source) : undefined;
  return directory === undefined ? [] : [directory];
}

/** Undefined for a source that is computed. */
export function readSource(caller: Module, name: string): string | undefined {
  const { before, now } = readPart(caller, name, 'source');
  return evaluate((now[0] ?? before[0])?.expressions[0], NO_NAMES);
}

export function readPart({ before, now }: Module, name: string, part: string): Versions {
  return { before: before.get(name)?.get(part) ?? [], now: now.get(name)?.get(part) ?? [] };
}

/** The arguments and blocks that a definition has in either version. */
export function listParts({ before, now }: Module, name: string): string[] {
  return unique([...(now.get(name)?.keys() ?? []), ...(before.get(name)?.keys() ?? [])]);
}
