// An apply job has only the committed files and those that travel with the plan. Yet the tool reads files
// again while it applies. So it matters which of the files that git does not have are named by the code.
import { dirname, join } from 'node:path/posix';
import { unique } from '../../collections.ts';
import { getChild, leafValues } from '../../json.ts';
import { type Body, literal } from '../../stacks/expression.ts';
import { findNamedPaths } from '../../stacks/named-paths.ts';
import { matchPattern, type PathPattern } from '../../stacks/path-pattern.ts';
import { isAutomaticVarFile, isModuleFile, PathIndex, resolveFrom } from '../../stacks/paths.ts';
import { parsedBodies } from '../../stacks/source-tree.ts';
import type { StackCode } from '../../stacks/stack.ts';
import { anchorPath, type Names, NO_NAMES } from '../../stacks/values.ts';
import { listWrittenTexts, type PlanDocument, plannedVariables } from '../plan/document.ts';
import { listArchives } from './archives.ts';
import { runsPrograms } from './module-code.ts';

export interface BuiltFacts {
  /** The files in the checkout that git does not have. */
  untracked: string[];
  /** The code as the tool read it, with any that was generated. */
  stackCode: StackCode;
  /** The code of the modules that the tool downloaded. */
  remoteBodies: Body[];
  /** The var files that the tool was given. */
  varFiles: string[];
  document: PlanDocument;
  /** The checkout's absolute path. */
  root: string;
}

export interface BuiltFiles {
  /** All that the apply may read. */
  needed: string[];
  /** Those that the code or a planned value plainly names, or that lie in a folder which it names. */
  named: string[];
}

const PACKAGES = /^(.*?(^|\/)node_modules)\//;

export function findBuiltFiles(facts: BuiltFacts): BuiltFiles {
  const { untracked, stackCode, document, varFiles } = facts;
  const index = new PathIndex(untracked);
  const toPath = (text: string): string[] => {
    const [base, path] = text.startsWith(`${facts.root}/`)
      ? ['.', text.slice(facts.root.length + 1)]
      : [stackCode.directory, text];
    const resolved = resolveFrom(base, path);
    return resolved === undefined ? [] : [resolved];
  };

  const archives = listArchives(document);
  const packedFolders = archives.flatMap((it) => it.sourceDirectory ?? []).flatMap(toPath);
  const packedFiles = archives.flatMap((it) => it.sourceFile ?? []).flatMap(toPath);
  const toBePacked = document.resource_changes
    .filter(({ type, change }) => type === 'archive_file' && change.actions.join() !== 'no-op')
    .flatMap(({ change }) => [...leafValues(getChild(change.after, 'source_dir'))].flatMap(toPath));
  const patterns = [...stackCode.references, ...findRemotePaths(facts)];
  const without = (paths: string[]): PathPattern[] =>
    patterns.filter((it) => it.kind !== 'exact' || !paths.includes(it.path));
  const values = [
    ...leafValues(plannedVariables(document, [])),
    ...listWrittenTexts(document).map(({ text }) => text),
  ];
  const asValues = unique(values)
    .filter((text) => text.length < MAX_PATH_LENGTH)
    .flatMap(toPath)
    .filter((path) => index.hasFile(path));

  // Packages count only where the code spells out their folder, or the apply itself packs them.
  const findFiles = (pattern: PathPattern): string[] =>
    matchPattern(pattern, index).filter(
      (path) => !PACKAGES.test(path) || JSON.stringify(pattern).includes('node_modules'),
    );
  const isCode = (path: string): boolean =>
    stackCode.modules.includes(dirname(path)) && (isModuleFile(path) || isAutomaticVarFile(path));
  // An archive that the plan has made travels itself. So the folder that it packs need not, unless a program may read that too.
  const mayRead = runsPrograms(parsedBodies(stackCode.files)) ? patterns : without(packedFolders);
  const plain = without([...packedFolders, ...packedFiles]).filter(
    (it) => it.kind === 'exact' || it.reach !== 'surroundings',
  );
  const certain = [...asValues, ...toBePacked.flatMap((path) => index.under(path))];
  return {
    needed: unique([
      ...certain,
      ...mayRead.flatMap(findFiles),
      ...untracked.filter((path) => isCode(path) || varFiles.includes(path)),
      ...stackCode.files.map(({ path }) => path).filter((path) => index.hasFile(path)),
    ]),
    named: unique([
      ...certain.filter((path) => !packedFiles.includes(path)),
      ...plain.flatMap((pattern) => matchPattern(pattern, index)),
    ]),
  };
}

const MAX_PATH_LENGTH = 4096;

/** A downloaded module reaches the stack's files through `path.root` and `path.cwd`, and a unit's source through `path.module` too. */
function findRemotePaths({ remoteBodies, stackCode: { directory } }: BuiltFacts): PathPattern[] {
  const start = { expression: literal(anchorPath(directory)), names: NO_NAMES, steps: [] };
  const names: Names = { resolve: ([kind]) => (kind === 'path' ? [start] : []) };
  const viewpoint = { names, bases: [directory], own: [directory] };
  return remoteBodies
    .flatMap((body) => findNamedPaths(body, viewpoint))
    .filter((it) => it.kind === 'exact' || it.reach === 'spelled');
}

/** For a message: one entry for each `node_modules`. */
export function foldPackages(paths: string[]): string[] {
  return unique(paths.map((path) => PACKAGES.exec(path)?.[1] ?? path));
}

/** Where Terragrunt puts its copies of those files that lie in a unit's directory. */
export function listCopiesInCache(paths: string[], unit: string, toolDirectory: string): string[] {
  const start = unit === '.' ? '' : `${unit}/`;
  return paths
    .filter((path) => path.startsWith(start))
    .map((path) => join(toolDirectory, path.slice(start.length)));
}
