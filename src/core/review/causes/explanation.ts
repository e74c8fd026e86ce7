// Sets a plan beside the pull request's edits, for the review to say why each resource changes.
import { basename, dirname } from 'node:path/posix';
import { groupBy, unique } from '../../collections.ts';
import { leafValues } from '../../json.ts';
import { type ChangedFiles, textBefore, undoChanges } from '../../stacks/changed-files.ts';
import type { Body } from '../../stacks/expression.ts';
import {
  isAutomaticVarFile,
  isModuleFile,
  isNote,
  isVarFile,
  LOCK_FILE,
  parentDirectories,
} from '../../stacks/paths.ts';
import { NO_SETTINGS_FILE, type SettingsFile } from '../../stacks/settings/settings-file.ts';
import {
  describeStack,
  pickPlanSettings,
  pickSettings,
  type StackPlace,
} from '../../stacks/settings/stack-list.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';
import type { StackCode } from '../../stacks/stack.ts';
import { VERSION_KEYS } from '../../stacks/versions/ranges.ts';
import { isVersionFile } from '../../stacks/versions/version-files.ts';
import type { Change } from '../plan/changes.ts';
import { findExpressions } from '../plan/configuration.ts';
import type { PlanDocument } from '../plan/document.ts';
import { withoutKeys } from '../plan/provisioners.ts';
import { type Cause, findCauses } from './causes.ts';
import { findEdit, readArgument, type Versions } from './definitions.ts';
import type { VariableOrigin } from './dependence.ts';
import { createModuleReader, listParts, type Module, readPart } from './modules.ts';

/** What a plan job knows of its pull request. */
export interface PullContext {
  /** The URL under which the planned commit's files can be seen. */
  filesUrl: string;
  isMerged: boolean;
  /** The other pull requests that have merged, and whose changes to the stack are not applied. */
  waiting: number[];
}

export interface Explanation extends Omit<PullContext, 'isMerged'> {
  causes: Map<Change, Cause>;
}

/** A tracked var file by its path, or the names that something else sets. */
export type GivenVariables = string | Extract<VariableOrigin, { names: string[] }>;

export interface ExplanationFacts {
  pull: PullContext;
  changes: ChangedFiles;
  tree: SourceTree;
  stack: StackCode & StackPlace;
  engine: string;
  document: PlanDocument;
  /** In the tool's order, where a later one wins. */
  variables: GivenVariables[];
  backendFiles: string[];
  unpinned: string[];
  /** Whether `before-plan` may have made code or var files. */
  hasBuild: boolean;
  readDownloaded: (key: string) => Body[] | undefined;
}

export function explainChanges(
  planned: Change[],
  facts: ExplanationFacts,
): Explanation | undefined {
  const { pull, changes, tree, stack, document } = facts;
  const varFiles = facts.variables.filter((it) => typeof it === 'string');
  const isOwnCode = (path: string): boolean =>
    varFiles.includes(path) ||
    stack.files.some((file) => tree.followLinks(file.path).includes(path)) ||
    (stack.modules.includes(dirname(path)) && (isModuleFile(path) || isAutomaticVarFile(path)));
  const edited = changes.files.filter(
    ({ path }) =>
      (isModuleFile(path) || isVarFile(path) || path.endsWith('.hcl')) && isOwnCode(path),
  );
  // Without the earlier code, not even "edited here" can be said.
  if (!changes.complete || edited.some((it) => textBefore(it, tree) === undefined)) {
    return undefined;
  }

  const before = undoChanges(tree, edited);
  // A var file that the pull request deletes may have set any variable.
  const deleted = edited
    .filter(({ path, blob }) => blob === undefined && isAutomaticVarFile(path))
    .map(({ path }) => path);
  const hasSource =
    !stack.unit || stack.unit.sources.length > 0 || tree.moduleFiles(stack.directory).length > 0;
  const readModule = createModuleReader({
    before,
    now: tree,
    directories: hasSource ? [stack.directory, stack.sourceDirectory] : [],
    engine: facts.engine,
    readDownloaded: facts.readDownloaded,
  });
  const origins = [...deleted, ...facts.variables]
    .reverse()
    .map((it): VariableOrigin =>
      typeof it === 'string'
        ? { kind: 'file', read: (name) => readValue(before, tree, it, name) }
        : it,
    );

  const isAllInDoubt =
    deleted.length > 0 ||
    editsSurroundings(facts) ||
    edited.some(({ path }) =>
      [tree, before].some((it) => it.index.hasFile(path) && !it.file(path).valid),
    ) ||
    listModules(readModule, '').some(editsStructure);
  const namesEditedFile = createFileTest(facts);
  const causes = findCauses(planned, {
    readModule,
    origins,
    isUnit: stack.unit !== undefined,
    unpinned: facts.unpinned,
    mayReadOwnWork: pull.isMerged,
    isPlanned: (address) => findExpressions(document, address) !== undefined,
    isInDoubt: (change) =>
      isAllInDoubt || namesEditedFile(change) || (facts.hasBuild && change.action === 'delete'),
  });
  return { causes, filesUrl: pull.filesUrl, waiting: pull.waiting };
}

function readValue(before: SourceTree, now: SourceTree, path: string, name: string): Versions {
  const read = (tree: SourceTree): Versions['now'] => {
    const file = tree.index.hasFile(path) ? tree.file(path) : undefined;
    return file ? readArgument(file, file.body, name) : [];
  };
  return { before: read(before), now: read(now) };
}

/** Whether the pull request edits what can change any resource, or the code cannot be read with certainty. */
function editsSurroundings({ changes, tree, stack, backendFiles }: ExplanationFacts): boolean {
  const above = [stack.directory, ...parentDirectories(stack.directory)];
  const isSurrounding = (path: string): boolean =>
    path.startsWith('.github/workflows/') ||
    tree.links.has(path) ||
    backendFiles.includes(path) ||
    (above.includes(dirname(path)) && (basename(path) === LOCK_FILE || isVersionFile(path))) ||
    (stack.unit !== undefined && !isModuleFile(path) && !isNote(path));
  const { before, after } = changes.settingsEdit ?? {
    before: NO_SETTINGS_FILE,
    after: NO_SETTINGS_FILE,
  };
  const describe = (file: SettingsFile): string => {
    const listed = describeStack(file, stack);
    return JSON.stringify([
      pickPlanSettings(listed),
      pickSettings(listed, [...VERSION_KEYS]),
      listed.matrix,
    ]);
  };
  return (
    stack.uncertainties.length > 0 ||
    stack.files.some(({ path }) => path.endsWith('.json')) ||
    changes.files.some(({ path }) => isSurrounding(path)) ||
    !before ||
    !after ||
    describe(before) !== describe(after)
  );
}

/** The module and those of the repository that it calls. The tool has accepted the code, so there is no circle. */
function listModules(readModule: (key: string) => Module, key: string): Module[] {
  const module = readModule(key);
  if (module.directories.length === 0) return [];
  const calls = [...module.now.keys()]
    .filter((name) => name.startsWith('module.'))
    .map((name) => name.slice('module.'.length));
  return [
    module,
    ...calls.flatMap((call) => listModules(readModule, key === '' ? call : `${key}.${call}`)),
  ];
}

/** These blocks choose the state, the providers, or which real resource an address stands for. */
function editsStructure(module: Module): boolean {
  return ['terraform', 'moved', 'import', 'removed'].some((name) =>
    listParts(module, name).some((part) => findEdit(readPart(module, name, part))),
  );
}

/** A provider can read a file or folder that an argument names, and a build can make one out of any other. */
function createFileTest({
  changes,
  document,
  hasBuild,
}: ExplanationFacts): (change: Change) => boolean {
  const others = changes.files
    .map(({ path }) => path)
    .filter((path) => !isModuleFile(path) && !isVarFile(path) && !isNote(path));
  if (others.length === 0) return () => false;
  const names = new Set(unique(others.flatMap((path) => path.split('/'))));
  const mayBeEdited = (text: string): boolean =>
    /^[./]+$/.test(text) || names.has(basename(text)) || (hasBuild && /^[\w./-]+\.\w+$/.test(text));
  const naming = groupBy(
    document.resource_changes.filter(
      ({ change }) =>
        change.actions.join() !== 'no-op' && [...leafValues(change.after)].some(mayBeEdited),
    ),
    ({ address }) => withoutKeys(address),
  );
  return ({ address }) => naming.has(withoutKeys(address));
}
