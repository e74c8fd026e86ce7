// Which files belong to a stack. The fingerprint, `base-moved` and discovery all ask here.
import picomatch from 'picomatch';
import { unique } from '../collections.ts';
import { parentDirectories, type PathIndex } from './paths.ts';
import type { SourceTree } from './source-tree.ts';
import type { StackCode } from './stack.ts';

/** What it takes to work out a stack's files: its directory, and what it depends on beyond what its code shows. */
export interface ScopeSpec {
  directory: string;
  /** Var files, backend files, and local modules that only `init` revealed. */
  paths: string[];
  watch: string[];
}

/** Picks a stack's files out of any list of paths. */
export type Scope = (paths: PathIndex) => string[];

const STATE_OR_CACHE = /(^|\/)(\.terraform|\.terragrunt-cache)\/|\.tfstate(\.backup)?$/;
const NOT_CODE = /\.(md|markdown)$|^\.github\//i;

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
  const [isWanted, isExcluded] = [matchWithContents(wanted), matchWithContents(excluded)];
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
export function watched(paths: PathIndex, watch: string[]): string[] {
  if (watch.length === 0) return [];
  const spelledOut = globMatcher(watch.filter((glob) => NOT_CODE.test(glob)));
  return paths.paths
    .filter(globMatcher(watch))
    .filter((path) => !NOT_CODE.test(path) || spelledOut(path));
}

export function buildScope(
  tree: SourceTree,
  stack: StackCode,
  extras: Omit<ScopeSpec, 'directory'>,
): Scope {
  const own = stack.modules.flatMap((module) => tree.index.ownedBy(module));
  const named = unique([...stack.references, ...extras.paths]);
  const inside = [...own, ...named.flatMap((path) => tree.index.under(path))];
  const linked = [...named, ...inside].flatMap((path) => tree.followLinks(path).slice(1));
  const references = [...named, ...linked];
  const excluded = matchWithContents(splitGlobs(extras.watch).excluded);

  return (paths) => {
    // A submodule or a link is one entry, which stands for everything beneath it.
    const exact = [...stack.modules, ...references]
      .flatMap((path) => [path, ...parentDirectories(path)])
      .filter((path) => paths.hasFile(path));
    const beneath = [
      ...stack.modules.flatMap((module) => paths.ownedBy(module)),
      ...references.flatMap((path) => paths.under(path)),
    ].filter((path) => !NOT_CODE.test(path));
    return unique([...exact, ...beneath, ...watched(paths, extras.watch)])
      .filter((path) => !STATE_OR_CACHE.test(path) && !excluded(path))
      .sort();
  };
}
