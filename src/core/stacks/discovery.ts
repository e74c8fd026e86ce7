import { basename, dirname } from 'node:path/posix';
import picomatch from 'picomatch';
import { unique } from '../collections.ts';
import { code, codeList } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import { changedPaths, textBefore, type ChangedFile, type ChangedFiles } from './changed-files.ts';
import { surrounds } from './path-pattern.ts';
import { isConfiguration, isStackFile, isToolFile, TERRAGRUNT_FILE } from './paths.ts';
import { findStacks, listDeclaredUnits } from './roots.ts';
import { buildScope, globMatcher, splitGlobs, watchedPaths } from './scope.ts';
import type { SourceTree } from './source-tree.ts';
import { findBackend, type StackCode } from './stack.ts';
import type { TerragruntSurvey } from './terragrunt/answers.ts';
import { readEarlierStackFile } from './terragrunt/stack-file.ts';
import { assignWaves, findUpstreams } from './waves.ts';

export interface Discovery {
  /** In the order of their waves. */
  affected: { directory: string; wave: number }[];
  /** Root modules whose code the change removes. Their resources remain. */
  deleted: string[];
  /** Configuration and var files that the change edits, and that belong to no stack. */
  unowned: string[];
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

export interface DiscoveryFacts {
  /** Without changes, every stack is affected. */
  changes: ChangedFiles | undefined;
  /** What the pull request changed before its last push, and which directories still have a plan on it. */
  earlier?: { changes: ChangedFiles | undefined; hasPlan: (directory: string) => boolean };
  terragrunt?: TerragruntSurvey;
}

export function discoverStacks(
  tree: SourceTree,
  { within, globs, watch }: Search,
  facts: DiscoveryFacts,
): Discovery {
  const { changes, earlier, terragrunt } = facts;
  const isWanted = directoryMatcher(within, globs);
  const foundUnits = terragrunt?.kind === 'answered' ? terragrunt.units : [];
  const stacks = findStacks(tree, {
    isWanted,
    isListed: splitGlobs(globs).wanted.length > 0,
    foundUnits,
  });
  if (tree.unreadable.size > 0) throw missingFiles([...tree.unreadable]);

  // A stack that the pull request no longer changes may have been applied from it, and then needs a plan to undo that.
  const changed = changedPaths(
    [...(changes?.files ?? []), ...(earlier?.changes?.files ?? [])],
    tree,
  );
  const watched = watchedPaths(changed, watch);
  const exclusions = { paths: [], watch: watch.filter((glob) => glob.startsWith('!')) };
  const filesOf = (stack: StackCode): string[] => buildScope(tree, stack, exclusions)(changed);
  const touched = new Map(stacks.map((stack) => [stack, filesOf(stack)]));
  const affectsAll = !changes?.complete || watched.length > 0;
  const excluded = new Set(
    foundUnits.filter((unit) => unit.isExcluded).map((unit) => unit.directory),
  );
  const affected = stacks
    .filter(({ directory }) => !excluded.has(directory))
    .filter(
      (stack) =>
        affectsAll ||
        stack.uncertainties.length > 0 ||
        touched.get(stack)?.length ||
        earlier?.hasPlan(stack.directory),
    );

  const upstreams = findUpstreams(stacks, foundUnits);
  const waves = assignWaves(new Set(affected.map((stack) => stack.directory)), upstreams);

  const isExcludedFile = globMatcher(splitGlobs(watch).excluded);
  const owned = new Set([...watched, ...[...touched.values()].flat()]);
  let unowned = (changes?.files ?? [])
    .filter(
      ({ path, blob }) =>
        blob !== undefined && isToolFile(path) && !owned.has(path) && !isExcludedFile(path),
    )
    .map(({ path }) => path);
  if (unowned.length > 0) {
    // A stack outside this job's search is another job's, and so are its files.
    const others = findStacks(tree, {
      isWanted: (directory) => !isWanted(directory),
      isListed: false,
      foundUnits,
    });
    const theirs = new Set(others.flatMap(filesOf));
    unowned = unowned.filter((path) => !theirs.has(path));
  }

  return {
    affected: [...waves]
      .map(([directory, wave]) => ({ directory, wave }))
      .sort((a, b) => a.wave - b.wave),
    deleted: changes ? findDeletedStacks(tree, changes, stacks, isWanted) : [],
    unowned,
    notes: [
      changes?.complete === false &&
        'GitHub could not list every changed file, so every stack is included.',
      ...describeTerragruntGaps(tree, terragrunt, affected),
      ...affected.flatMap((stack) =>
        describeUncertainties(stack, upstreams.get(stack.directory)?.uncertain ?? false),
      ),
    ].filter((note) => note !== false),
  };
}

/** For files that git tracks and the checkout lacks. Taking them for empty would drop stacks, or plan to destroy their resources. */
export function missingFiles(paths: string[]): Failure {
  return new Failure({
    reason: 'bad-input',
    cause: `The checkout lacks ${codeList(paths)}, which git tracks. That happens with a sparse checkout, and Planseal cannot tell what is in those files.`,
    next: 'Add their directories to `sparse-checkout` in this job’s `actions/checkout` step, or remove that setting, and commit that.',
  });
}

function describeTerragruntGaps(
  tree: SourceTree,
  survey: TerragruntSurvey | undefined,
  affected: StackCode[],
): string[] {
  if (survey?.kind !== 'unavailable') return [];
  const unlisted = listDeclaredUnits(tree).filter(({ directory }) => directory === undefined);
  const files = unique(unlisted.flatMap(({ stackFiles }) => stackFiles[0]?.path ?? []));
  return [
    affected.some(({ unit }) => unit) &&
      `Terragrunt was not asked, because ${survey.why}. So every unit that may be affected is listed, and their order may be incomplete.`,
    files.length > 0 &&
      `**Some units of ${codeList(files)} are not listed, and will not be planned.** Only Terragrunt can tell which they are, and it was not asked, because ${survey.why}.`,
  ].filter((note) => note !== false);
}

function describeUncertainties(
  { directory, uncertainties }: StackCode,
  hasUnknownUpstream: boolean,
): string[] {
  return [
    uncertainties.length > 0 &&
      `${code(directory)} is included to be safe: ${codeList(uncertainties)}.`,
    hasUnknownUpstream &&
      `${code(directory)} depends on a stack that its code does not clearly name, so its wave may be too low.`,
  ].filter((note) => note !== false);
}

function directoryMatcher(within: string, globs: string[]): (directory: string) => boolean {
  const { wanted, excluded } = splitGlobs(globs);
  const isListed = picomatch(wanted, { dot: true });
  const isExcluded = picomatch(excluded, { dot: true });
  return (directory) =>
    surrounds(within, [directory]) &&
    (wanted.length === 0 || isListed(directory)) &&
    !isExcluded(directory);
}

function findDeletedStacks(
  tree: SourceTree,
  changes: ChangedFiles,
  remaining: StackCode[],
  isWanted: (directory: string) => boolean,
): string[] {
  const wasRootFile = (file: ChangedFile): boolean => {
    if (basename(file.path) === TERRAGRUNT_FILE) return true;
    const text = textBefore(file, tree);
    const before = text === undefined ? undefined : tree.parse(file.path, text);
    return !before?.valid || findBackend([before.body]) !== undefined;
  };
  const removed = changes.files
    .filter(
      ({ path, blob }) => blob === undefined && isConfiguration(path) && isWanted(dirname(path)),
    )
    .filter(
      (file) => !tree.index.filesIn(dirname(file.path)).some(isConfiguration) && wasRootFile(file),
    )
    .map((file) => dirname(file.path));

  // A unit is also gone when its stack file no longer lists it.
  const undeclared = changes.files
    .filter(({ path }) => isStackFile(path))
    .flatMap((file) => readEarlierStackFile(tree, file.path, textBefore(file, tree) ?? ''))
    .flatMap(({ directory }) => directory ?? [])
    .filter(
      (directory) =>
        isWanted(directory) && !remaining.some((stack) => stack.directory === directory),
    );
  return unique([...removed, ...undeclared]).sort();
}
