// Which files belong to a stack. The gate, `base-moved` and discovery all ask here.
import picomatch from 'picomatch';
import { unique } from '../collections.ts';
import type { Knowledge } from './knowledge.ts';
import { matchPattern, type PathPattern } from './path-pattern.ts';
import { isNote, isStateOrCache, parentDirectories, type PathIndex } from './paths.ts';
import type { SourceTree } from './source-tree.ts';
import { readStackCode, type StackCode } from './stack.ts';

/** What it takes to work out a stack's files again in another job: what the plan job knew beyond the code. */
export interface ScopeSpec {
  directory: string;
  /** Var files, backend files, and files that only Terragrunt or the plan's variables revealed. */
  paths: string[];
  /** Local modules that only `init` or Terragrunt revealed. */
  modules: string[];
  watch: string[];
  /** The files in its directory that only other stacks name, such as another environment's var file. */
  others?: string[];
}

/** Picks a stack's files out of any list of paths. */
export type Scope = (paths: PathIndex) => string[];

/** The globs that start with `!` exclude. */
export function splitGlobs(globs: string[]): { wanted: string[]; excluded: string[] } {
  return {
    wanted: globs.filter((glob) => !glob.startsWith('!')),
    excluded: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
  };
}

/** Matches what the globs name, and all beneath the directories that they name. */
export function globMatcher(globs: string[]): (path: string) => boolean {
  const { wanted, excluded } = splitGlobs(globs);
  const isWanted = matchWithContents(wanted);
  const isExcluded = matchWithContents(excluded);
  return (path) => isWanted(path) && !isExcluded(path);
}

function matchWithContents(globs: string[]): (path: string) => boolean {
  const matches = picomatch(
    globs.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
  return (path) => matches(path);
}

/** The paths that `watch` adds. Markdown and `.github/` count only when a glob spells them out. */
export function watchedPaths(paths: PathIndex, watch: string[]): string[] {
  if (watch.length === 0) return [];
  const spelledOut = globMatcher(watch.filter(isNote));
  return paths.paths.filter(globMatcher(watch)).filter((path) => !isNote(path) || spelledOut(path));
}

export function buildScope(
  tree: SourceTree,
  stack: StackCode,
  spec: Pick<ScopeSpec, 'paths' | 'watch' | 'others'>,
): Scope {
  const exactly = (path: string): PathPattern => ({ kind: 'exact', path });
  const named = [...stack.references, ...spec.paths.map(exactly)];
  const ownFiles = (paths: PathIndex): string[] =>
    stack.modules
      .flatMap((module) => paths.ownedBy(module))
      .filter((path) => !isNote(path) && !spec.others?.includes(path));
  const findStart = (pattern: PathPattern): string =>
    pattern.kind === 'exact' ? pattern.path : pattern.directory;

  const mayBeLinks = [
    ...named.map(findStart),
    ...ownFiles(tree.index),
    ...named.flatMap((it) => matchPattern(it, tree.index)),
  ];
  const linkTargets = unique(mayBeLinks.flatMap((path) => tree.followLinks(path).slice(1)));
  const patterns = [...named, ...linkTargets.map(exactly)];
  // A submodule or a link is one entry in git, which stands for everything beneath it.
  const containers = unique(
    [...stack.modules, ...patterns.map(findStart)].flatMap((path) => [
      path,
      ...parentDirectories(path),
    ]),
  );
  const isExcluded = matchWithContents(splitGlobs(spec.watch).excluded);

  return (paths) =>
    unique([
      ...ownFiles(paths),
      ...patterns.flatMap((pattern) => matchPattern(pattern, paths)),
      ...containers.filter((path) => paths.hasFile(path)),
      ...watchedPaths(paths, spec.watch),
    ])
      .filter((path) => !isStateOrCache(path) && !isExcluded(path))
      .sort();
}

/**
 * The plan job knows more than the code shows: its variables, the modules that `init` installed, and
 * what Terragrunt said. This adds to a scope whatever that reveals and a reading of the code would miss.
 */
export function extendScope(tree: SourceTree, spec: ScopeSpec, learned: Knowledge): ScopeSpec {
  const { directory } = spec;
  const fromCode = readStackCode(tree, directory, spec);
  const { modules: installed = [], paths: read = [] } = learned;
  const guessedRight = fromCode.unit
    ? fromCode.unit.sources.join() === installed.join()
    : installed.every((module) => fromCode.modules.includes(module));
  const modules = guessedRight
    ? []
    : installed.filter((module) => fromCode.unit ?? !fromCode.modules.includes(module));

  const withModules = { ...spec, modules };
  const covered = new Set(
    buildScope(tree, readStackCode(tree, directory, withModules), withModules)(tree.index),
  );
  const informed = readStackCode(tree, directory, {
    ...learned,
    modules,
    paths: [...spec.paths, ...read],
  });
  const paths = [
    ...read.map((path): PathPattern => ({ kind: 'exact', path })),
    ...informed.references,
  ].flatMap((pattern) => {
    const missed = matchPattern(pattern, tree.index).filter(
      (path) => !covered.has(path) && !isStateOrCache(path),
    );
    return pattern.kind === 'exact' && missed.length > 0 ? pattern.path : missed;
  });
  return { ...withModules, paths: unique([...spec.paths, ...paths]) };
}
