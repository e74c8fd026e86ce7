import { dirname } from 'node:path/posix';
import picomatch from 'picomatch';
import { groupBy, unique } from '../collections.ts';
import { type ChangedFiles, changedPaths } from './changed-files.ts';
import { type DeletedStack, describeDeleted, findDeletedStacks } from './deleted.ts';
import {
  describeTerragruntGaps,
  describeUncertainties,
  describeUnplacedReads,
  missingFiles,
} from './gaps.ts';
import { listCommandPaths } from './named-paths.ts';
import { assignWaves, orderStacks, type Predecessors } from './order.ts';
import { surrounds } from './path-pattern.ts';
import { isToolFile } from './paths.ts';
import { findStacks, type FoundStack, listPossibleStacks } from './roots.ts';
import { buildScope, globMatcher, type Scope, splitGlobs, watchedPaths } from './scope.ts';
import { sharedName } from './settings/choose-stack.ts';
import { findIdleRules, type IdleRule } from './settings/idle-rules.ts';
import { Inputs } from './settings/inputs.ts';
import type { RuleHistory } from './settings/rule-history.ts';
import { NO_SETTINGS_FILE, type SettingsFile } from './settings/settings-file.ts';
import {
  editsSettingsOf,
  findFilesOfOthers,
  isIgnored,
  type ListedStack,
  listNamedFiles,
  listPlainDirectories,
  listStacksIn,
} from './settings/stack-list.ts';
import type { SourceTree } from './source-tree.ts';
import { readStackCode, type StackCode } from './stack.ts';
import { describeStates } from './states/states.ts';
import type { TerragruntAnswer } from './terragrunt/answers.ts';
import { findUpstreams } from './upstreams.ts';
import { createVersionEditTest } from './versions/versions.ts';

export interface Discovery {
  /** In the order of their waves. */
  affected: WaveStack[];
  /** The names of those that only an earlier commit of the pull request has changed. */
  reverted: string[];
  /** Every stack that was found, affected or not. */
  all: FoundStack[];
  /** Also for the stacks that lie outside the search. */
  predecessors: Map<string, Predecessors>;
  /** What the settings file says of no stack. */
  idleRules: IdleRule[];
  deleted: DeletedStack[];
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
  /** The names and directories of the stacks whose last attempt on the pull request was not empty. */
  open?: string[];
  file?: SettingsFile;
  /** The other versions of that file, whose `after` holds too. */
  history?: RuleHistory;
  /** Directories that have been planned, which makes them stacks. */
  planned?: string[];
  /** The dependencies of Terragrunt units, as a plan has sealed them. */
  dependencies?: Map<string, string[]>;
  terragrunt?: TerragruntAnswer;
}

export function discoverStacks(tree: SourceTree, search: Search, facts: DiscoveryFacts): Discovery {
  const { affected, ...rest } = discoverUnordered(tree, search, facts);
  if (tree.unreadable.size > 0) throw missingFiles([...tree.unreadable]);
  return {
    ...rest,
    affected: putInWaves(
      rest,
      affected.map(({ name }) => name),
    ),
  };
}

export type WaveStack = ListedStack & { wave: number };

/** The stacks of these names, in the order of their waves. */
export function putInWaves(
  { all, predecessors }: Pick<Discovery, 'all' | 'predecessors'>,
  names: string[],
): WaveStack[] {
  const waves = assignWaves(new Set(names), predecessors);
  return all
    .filter(({ listed }) => waves.has(listed.name))
    .map(({ listed }) => ({ ...listed, wave: waves.get(listed.name) ?? 0 }))
    .sort((a, b) => a.wave - b.wave);
}

/** A discovery before its stacks are put in waves. */
export interface UnorderedDiscovery extends Omit<Discovery, 'affected'> {
  affected: ListedStack[];
}

export function discoverUnordered(
  tree: SourceTree,
  { within, globs, watch }: Search,
  facts: DiscoveryFacts,
): UnorderedDiscovery {
  const { changes, open = [], terragrunt, file = NO_SETTINGS_FILE } = facts;
  const isSearched = directoryMatcher(within, globs);
  const isWanted = (directory: string): boolean =>
    isSearched(directory) && !isIgnored(file, directory);
  const foundUnits = terragrunt?.kind === 'answered' ? terragrunt.units : [];
  const plain = [...listPlainDirectories(file).map(({ text }) => text), ...(facts.planned ?? [])];
  const modules = findStacks(tree, {
    isWanted,
    isListed: splitGlobs(globs).wanted.length > 0,
    plain,
    foundUnits,
  });
  const possible = listPossibleStacks(tree, file, foundUnits);
  const filesOfOthers = findFilesOfOthers(possible, tree.index);
  const listStacks = (found: StackCode[]): FoundStack[] =>
    found.flatMap((stackCode) =>
      listStacksIn(file, stackCode.directory).map((listed) => ({
        listed,
        stackCode,
        states: describeStates(tree, listed, stackCode, () => filesOfOthers(listed)),
      })),
    );
  const stacks = listStacks(modules);
  for (const [one, other] of groupBy(
    stacks.map(({ listed }) => listed),
    ({ name }) => name,
  ).values()) {
    if (other) throw sharedName(one, other);
  }

  const changed = changedPaths(changes?.files ?? [], tree);
  const watched = watchedPaths(changed, watch);
  const exclusions = watch.filter((glob) => glob.startsWith('!'));
  const listFiles = (stack: FoundStack): string[] =>
    describeScope(tree, stack, exclusions, filesOfOthers(stack.listed))(changed);
  const touched = new Map(stacks.map((stack) => [stack, listFiles(stack)]));
  const edit = changes?.settingsEdit;
  const affectsAll = !changes?.complete || watched.length > 0;
  const excluded = new Set(
    foundUnits.filter((unit) => unit.isExcluded).map((unit) => unit.directory),
  );
  const editsVersionOf = createVersionEditTest(tree, changes);
  const isEdited = (stack: FoundStack): boolean =>
    affectsAll ||
    stack.stackCode.uncertainties.length > 0 ||
    Boolean(touched.get(stack)?.length) ||
    editsVersionOf(stack) ||
    (edit !== undefined && editsSettingsOf(edit, stack.listed));
  // A stack that the pull request no longer changes may have been applied from it, and then needs a plan to undo that.
  const affected = stacks.filter(
    (stack) =>
      !excluded.has(stack.listed.directory) &&
      (isEdited(stack) || open.includes(stack.listed.name)),
  );

  const dependencies =
    facts.dependencies ?? new Map(foundUnits.map((unit) => [unit.directory, unit.dependencies]));

  // `after` may name a stack outside this job's search. A mere module may share a name with a stack, and is left out then.
  const names = new Set(stacks.map(({ listed }) => listed.name));
  const orderable = [
    ...stacks.map(({ listed }) => listed),
    ...possible.filter(({ name }) => !names.has(name)),
  ];

  const upstreams = findUpstreams(stacks, orderable, dependencies);

  const unsearched = possible.filter(({ directory }) => !isSearched(directory));

  const isExcludedFile = globMatcher(splitGlobs(watch).excluded);
  const owned = new Set([...watched, ...[...touched.values()].flat()]);
  let unowned = (changes?.files ?? [])
    .filter(
      ({ path, blob }) =>
        blob !== undefined &&
        tree.index.hasFile(path) &&
        isToolFile(path) &&
        !owned.has(path) &&
        !isExcludedFile(path) &&
        !isIgnored(file, dirname(path)),
    )
    .map(({ path }) => path);
  if (unowned.length > 0) {
    // A stack outside this job's search is another job's, and so are its files.
    const others = findStacks(tree, {
      isWanted: (directory) => !isSearched(directory),
      isListed: false,
      plain,
      foundUnits,
    });
    const theirs = new Set(listStacks(others).flatMap(listFiles));
    unowned = unowned.filter((path) => !theirs.has(path));
  }

  return {
    affected: affected.map(({ listed }) => listed),
    reverted: affected
      .filter((stack) => open.includes(stack.listed.name) && !isEdited(stack))
      .map(({ listed }) => listed.name),
    all: stacks.filter(({ listed }) => !excluded.has(listed.directory)),
    predecessors: orderStacks(file, orderable, upstreams, facts.history),
    idleRules: findIdleRules(file, [...stacks.map(({ listed }) => listed), ...unsearched], edit),
    deleted: changes
      ? findDeletedStacks(tree, changes, modules, isWanted).map((directory) =>
          describeDeleted(file, changes, directory),
        )
      : [],
    unowned,
    notes: [
      changes?.complete === false &&
        'GitHub could not list every changed file, so every stack is included.',
      ...describeTerragruntGaps(
        tree,
        terragrunt,
        affected.map(({ stackCode }) => stackCode),
      ),
      ...unique(affected.flatMap(({ stackCode }) => describeUncertainties(stackCode))),
      ...describeUnplacedReads(tree, stacks, affected, upstreams),
    ].filter((note) => note !== false),
  };
}

function describeScope(
  tree: SourceTree,
  { listed, stackCode }: FoundStack,
  exclusions: string[],
  others: string[],
): Scope {
  const paths = [
    ...listNamedFiles(listed),
    ...['before-plan', 'after-apply'].flatMap((key) =>
      listCommandPaths(tree.index, listed.directory, listed.inputs[key]?.text ?? ''),
    ),
  ];
  const watch = [...new Inputs({}, listed.inputs).globs('watch'), ...exclusions];
  // A var file can name further files. Those in the stack's own directory have been read already.
  const outside = paths.filter((path) => !tree.index.ownedBy(listed.directory).includes(path));
  const references =
    outside.length > 0 ? readStackCode(tree, listed.directory, { paths }).references : [];
  return buildScope(
    tree,
    { ...stackCode, references: [...stackCode.references, ...references] },
    { paths, watch, others },
  );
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
