import { basename, dirname } from 'node:path/posix';
import picomatch from 'picomatch';
import { unique } from '../collections.ts';
import { code, codeList } from '../markdown.ts';
import { changedPaths, textBefore, type ChangedFiles } from './changed-files.ts';
import { isConfiguration, parentDirectories, TERRAGRUNT_FILE } from './paths.ts';
import { buildScope, splitGlobs, watched } from './scope.ts';
import { parsedBodies, type SourceTree } from './source-tree.ts';
import { findBackend, isUnit, readStackCode, type StackCode } from './stack.ts';
import { assignWaves, findUpstreams } from './waves.ts';

export interface Discovery {
  /** In the order of their waves. */
  affected: { directory: string; wave: number }[];
  /** Root modules whose code the change removes. Their resources remain. */
  deleted: string[];
  /** Markdown: where discovery could not be sure, and what it did about that. */
  notes: string[];
}

export interface Search {
  /** The directory to look in. */
  within: string;
  /** These replace the search for root modules. */
  globs: string[];
  watch: string[];
}

/** With no `changes`, every stack is affected. */
export function discoverStacks(
  tree: SourceTree,
  changes: ChangedFiles | undefined,
  { within, globs, watch }: Search,
): Discovery {
  const wanted = directoryMatcher(within, globs);
  const stacks = findStacks(tree, wanted, splitGlobs(globs).wanted.length > 0);
  const changed = changedPaths(changes?.files ?? [], tree);
  const all = !changes?.complete || watched(changed, watch).length > 0;
  const extras = { paths: [], watch: watch.filter((glob) => glob.startsWith('!')) };
  const affected = stacks.filter(
    (stack) =>
      all || stack.uncertainties.length > 0 || buildScope(tree, stack, extras)(changed).length > 0,
  );
  const upstreams = findUpstreams(stacks);
  const waves = assignWaves(new Set(affected.map((stack) => stack.directory)), upstreams);
  const unread = tree.index.paths.filter((path) =>
    /(^|\/)terragrunt\.(hcl\.json|stack\.hcl)$/.test(path),
  );
  return {
    affected: [...waves]
      .map(([directory, wave]) => ({ directory, wave }))
      .sort((a, b) => a.wave - b.wave),
    deleted: changes ? deletedStacks(tree, changes).filter(wanted) : [],
    notes: [
      ...(changes?.complete === false
        ? ['GitHub could not list every changed file, so every stack is included.']
        : []),
      ...(unread.length > 0
        ? [`No stack is listed for ${codeList(unread)}: only \`terragrunt.hcl\` is read.`]
        : []),
      ...affected.flatMap((stack) =>
        notesOn(stack, upstreams.get(stack.directory)?.uncertain ?? false),
      ),
    ],
  };
}

function notesOn({ directory, uncertainties }: StackCode, uncertain: boolean): string[] {
  const notes: string[] = [];
  if (uncertainties.length > 0) {
    notes.push(`${code(directory)} is included to be safe: ${codeList(uncertainties)}.`);
  }
  if (uncertain) {
    notes.push(
      `${code(directory)} reads a remote state that its code does not tie to one stack, so its wave may be too low.`,
    );
  }
  return notes;
}

function directoryMatcher(within: string, globs: string[]): (directory: string) => boolean {
  const { wanted, excluded } = splitGlobs(globs);
  const [matches, excludes] = [
    picomatch(wanted, { dot: true }),
    picomatch(excluded, { dot: true }),
  ];
  return (directory) =>
    [directory, ...parentDirectories(directory)].includes(within) &&
    (wanted.length === 0 || matches(directory)) &&
    !excludes(directory);
}

function findStacks(
  tree: SourceTree,
  wanted: (directory: string) => boolean,
  listed: boolean,
): StackCode[] {
  const hasUnits = tree.index.paths.some((path) => basename(path) === TERRAGRUNT_FILE);
  const isRoot = (directory: string): boolean => {
    const files = tree.moduleFiles(directory);
    const unreadable = files.some(({ body, text }) => !body && /\b(backend|cloud)\b/.test(text));
    const backend = findBackend(parsedBodies(files));
    // Terragrunt's modules carry an empty `backend` block for it to fill in.
    const awaitsUnit =
      hasUnits && backend?.body.attributes.size === 0 && /(^|\/)modules\//.test(directory);
    return isUnit(tree, directory) || unreadable || (backend !== undefined && !awaitsUnit);
  };
  const stacks = unique(tree.index.paths.filter(isConfiguration).map(dirname))
    .filter((directory) => wanted(directory) && (listed || isRoot(directory)))
    .sort()
    .map((directory) => readStackCode(tree, directory));

  // What a Terragrunt unit includes, or takes as its source, is a part of that unit.
  const parts = new Set(
    stacks.flatMap(({ directory, sourceDirectory, unit }) =>
      [
        ...(unit?.includes ?? []).filter((path) => basename(path) === TERRAGRUNT_FILE).map(dirname),
        sourceDirectory,
      ].filter((part) => part !== directory),
    ),
  );
  return stacks.filter(({ directory }) => !parts.has(directory));
}

function deletedStacks(tree: SourceTree, changes: ChangedFiles): string[] {
  const gone = changes.files.filter((file) => {
    if (file.blob !== undefined || !isConfiguration(file.path)) return false;
    const directory = dirname(file.path);
    if (isUnit(tree, directory) || tree.moduleFiles(directory).length > 0) return false;
    if (basename(file.path) === TERRAGRUNT_FILE) return true;
    const text = textBefore(file, tree);
    const body = text === undefined ? undefined : tree.parse(file.path, text);
    return !body || findBackend([body]) !== undefined;
  });
  return unique(gone.map((file) => dirname(file.path))).sort();
}
