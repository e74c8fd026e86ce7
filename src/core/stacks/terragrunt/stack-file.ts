// A `terragrunt.stack.hcl` lists units, which Terragrunt generates from templates. They are not
// tracked, so this works out where each will be and which template it is made from.
import { dirname, join } from 'node:path/posix';
import { isLiteral, literal } from '../expression.ts';
import {
  GENERATED_FOLDER,
  isModuleFile,
  parentDirectories,
  STACK_FILE,
  TERRAGRUNT_FILE,
  type PathIndex,
} from '../paths.ts';
import type { SourceFile, SourceTree } from '../source-tree.ts';
import { evaluate, possibleTexts, UNKNOWN, type Names } from '../values.ts';
import { findDirectories, isRemoteSource, unitNames } from './names.ts';

const MAX_NESTING = 5;

export interface DeclaredUnit {
  /** Undefined when the stack file computes its path. */
  directory: string | undefined;
  /** The tracked directories that it may be copied from. Empty for a remote template. */
  templates: string[];
  /** The stack files that lead to it, outermost first. */
  stackFiles: SourceFile[];
  /** Whether it may be copied from anywhere, or stands for a whole stack that could not be read. */
  isOpaque: boolean;
}

/** The units of a tracked stack file, with those of the local stacks that it nests. */
export function readStackFile(tree: SourceTree, path: string): DeclaredUnit[] {
  return expand(tree, dirname(path), [tree.file(path)]);
}

/** `directory` is where the last of `stackFiles` ends up, which for a nested one is not where it is tracked. */
function expand(
  tree: SourceTree,
  directory: string | undefined,
  stackFiles: SourceFile[],
): DeclaredUnit[] {
  const file = stackFiles.at(-1);
  if (!file?.valid || stackFiles.length > MAX_NESTING) {
    return [{ directory: undefined, templates: [], stackFiles, isOpaque: true }];
  }
  const home = dirname(file.path);
  const names = stackFileNames(tree, file);

  return file.body.blocks
    .filter(({ type }) => type === 'unit' || type === 'stack')
    .flatMap(({ type, attributes }): DeclaredUnit[] => {
      const path = evaluate(attributes.get('path'), names);
      const folder = isLiteral(attributes.get('no_dot_terragrunt_stack'), 'true')
        ? ''
        : GENERATED_FOLDER;
      const place =
        directory === undefined || path === undefined ? undefined : join(directory, folder, path);
      const sources = possibleTexts(attributes.get('source') ?? literal(UNKNOWN), names)
        .filter((source) => !isRemoteSource(source))
        .map((source) => findDirectories(source, home, tree.index));
      const templates = sources.flatMap((directories) => directories ?? []);
      if (type === 'unit') {
        return [{ directory: place, templates, stackFiles, isOpaque: sources.includes(undefined) }];
      }

      const nested = templates
        .map((template) => join(template, STACK_FILE))
        .filter((it) => tree.index.hasFile(it));
      if (nested.length === 0) {
        return [
          { directory: undefined, templates, stackFiles, isOpaque: sources.includes(undefined) },
        ];
      }
      return nested.flatMap((inner) => expand(tree, place, [...stackFiles, tree.file(inner)]));
    });
}

export function stackFileNames(
  { index }: SourceTree,
  file: SourceFile,
  searched: string[] = [],
): Names {
  return unitNames(
    { index, directory: dirname(file.path), files: [file], included: [], searched },
    file,
  );
}

/** The tracked stack file that would generate a directory. Undefined for a directory that is tracked itself. */
export function findGeneratingStackFile(index: PathIndex, directory: string): string | undefined {
  if (
    index.hasFile(join(directory, TERRAGRUNT_FILE)) ||
    index.ownedBy(directory).some(isModuleFile)
  ) {
    return undefined;
  }
  return parentDirectories(directory)
    .map((parent) => join(parent, STACK_FILE))
    .find((path) => index.hasFile(path));
}

/** The units of the text that a stack file had before a change. */
export function readEarlierStackFile(tree: SourceTree, path: string, text: string): DeclaredUnit[] {
  return expand(tree, dirname(path), [{ path, text, ...tree.parse(path, text) }]);
}
