// A checkout can lack what git tracks: Git LFS leaves a pointer, a submodule an empty folder, and a sparse
// checkout nothing. The tool would deploy the pointer, or destroy what `fileset` no longer finds.
import { allExpressions, type Body } from '../../stacks/expression.ts';
import { matchPattern, type PathPattern } from '../../stacks/path-pattern.ts';
import { isToolFile, parentDirectories, PathIndex, resolveFrom } from '../../stacks/paths.ts';
import { globMatcher, type ScopeSpec, splitGlobs } from '../../stacks/scope.ts';
import type { StackCode } from '../../stacks/stack.ts';
import { runsPrograms } from './module-code.ts';

export interface MissingContent {
  /** A file, or a whole submodule. */
  path: string;
  /** The input of `actions/checkout` that would bring it. */
  setting: CheckoutSetting;
}

export interface StackUse {
  code: Pick<StackCode, 'modules' | 'references'>;
  scope: Pick<ScopeSpec, 'paths' | 'watch'>;
  /** The stack's tracked files. */
  files: string[];
  /** All of its code, with the modules that it downloads. */
  bodies: Body[];
  /** The strings in its variables and its planned changes. */
  values: string[];
}

/** Leaves out only what the stack is known not to read, and what `watch` excludes. */
export function findUsedContent(missing: MissingContent[], stack: StackUse): MissingContent[] {
  const { code, scope, bodies } = stack;
  const isWatched = globMatcher(scope.watch);
  const isExcluded = globMatcher(splitGlobs(scope.watch).excluded);
  const patterns = [...code.references, ...scope.paths.map(exactly), ...listBareNames(stack)];
  const index = new PathIndex(
    missing.map(({ path }) => path),
    stack.files,
  );
  const named = new Set(patterns.flatMap((pattern) => matchPattern(pattern, index)));
  // Planseal does not read scripts, so a program may use any file of the stack.
  const readByPrograms = new Set(runsPrograms(bodies) ? stack.files : []);

  return missing.filter(({ path, setting }) => {
    if (isExcluded(path)) return false;
    if (named.has(path) || isWatched(path) || isToolFile(path)) return true;
    if ([path, ...parentDirectories(path)].some((it) => readByPrograms.has(it))) return true;
    return setting === 'submodules' && patterns.some((pattern) => mayReachInto(pattern, path));
  });
}

function exactly(path: string): PathPattern {
  return { kind: 'exact', path };
}

/** A word such as `assets` does not tie a folder to a stack, but a provider may well take it for a path. */
function listBareNames({ code, bodies, values }: StackUse): PathPattern[] {
  const expressions = bodies.flatMap((body) => [...allExpressions(body)]);
  // Of the folder that `fileset` is given, only what its glob matches is read.
  const searched = new Set(
    expressions.flatMap((it) => (it.kind === 'call' && it.name === 'fileset' ? it.items : [])),
  );
  const literals = expressions.flatMap((it) =>
    it.kind === 'literal' && !searched.has(it) ? it.text : [],
  );
  const paths = [...new Set([...literals, ...values])].flatMap((text) =>
    code.modules.flatMap((module) => resolveFrom(module, text) ?? []),
  );
  const isOwnOrAbove = (path: string): boolean =>
    code.modules.some((module) => [module, ...parentDirectories(module)].includes(path));
  return paths.filter((path) => !isOwnOrAbove(path)).map(exactly);
}

/** An empty submodule does not show which files it has, so any pattern that leads into it counts. */
function mayReachInto(pattern: PathPattern, submodule: string): boolean {
  const start = pattern.kind === 'exact' ? pattern.path : pattern.directory;
  if ([start, ...parentDirectories(start)].includes(submodule)) return true;
  return (
    pattern.kind === 'glob' &&
    pattern.reach === 'spelled' &&
    start !== '.' &&
    parentDirectories(submodule).includes(start) &&
    pattern.glob.slice(start.length + 1).includes('/')
  );
}

/** An input of `actions/checkout` that decides what a tracked path holds on disk. */
export type CheckoutSetting = 'lfs' | 'sparse-checkout' | 'submodules';
