// Reads a Terragrunt unit without running Terragrunt. That cannot be exact, so it aims to miss nothing:
// it finds every file that the unit may read. Terragrunt's own answers, where a job has them, come in
// as `Knowledge`. They say nothing of `file()`, for which this reading is always needed.
import { basename, dirname, join } from 'node:path/posix';
import { unique } from '../../collections.ts';
import { findBlocks, literal } from '../expression.ts';
import type { Knowledge } from '../knowledge.ts';
import { findNamedPaths } from '../named-paths.ts';
import { matchPattern, type PathPattern, toPatterns } from '../path-pattern.ts';
import { LOCK_FILE, TERRAGRUNT_FILE } from '../paths.ts';
import { parsedBodies, type SourceFile, type SourceTree } from '../source-tree.ts';
import { configuredAddress, type StateAddress } from '../states/address.ts';
import { meaningsOf } from '../states/exact.ts';
import { evaluate, isKnown, possibleTexts } from '../values.ts';
import {
  findDirectories,
  isRemoteSource,
  listSettingsAbove,
  type UnitContext,
  unitNames,
} from './names.ts';
import {
  type DeclaredUnit,
  findGeneratingStackFile,
  readStackFile,
  stackFileNames,
} from './stack-file.ts';

export interface UnitDependency {
  directory: string;
  /** Undefined for an entry of `dependencies`, which gives an order and no outputs. */
  name: string | undefined;
  /** False when an `enabled` that only Terragrunt can evaluate may switch it off. */
  isCertain: boolean;
}

export interface Unit {
  /** The unit's own file, and those that it includes or reads as configuration. */
  files: SourceFile[];
  includes: string[];
  references: PathPattern[];
  /** The local directories that its `source` may be. */
  sources: string[];
  /** False when the source is computed in a way that this reading cannot follow to one place. */
  knowsSource: boolean;
  /** For a unit of a stack file: the directories that it may be generated from. */
  templates: string[];
  dependencies: UnitDependency[];
  /** Whether some dependency's path could not be worked out. */
  hasUnknownDependency: boolean;
  state: StateAddress | undefined;
  /** Why it may read files that are not listed. */
  uncertainties: string[];
}

/** Returns undefined for a directory that is no unit. */
export function readUnit(tree: SourceTree, directory: string, known: Knowledge): Unit | undefined {
  const { index } = tree;
  const ownPath = join(directory, TERRAGRUNT_FILE);
  const declared = findDeclarations(tree, directory);
  if (!declared && !index.hasFile(ownPath)) return undefined;

  const templates = unique((declared ?? []).flatMap((unit) => unit.templates));
  const ownPaths =
    declared && !known.generated
      ? templates
          .map((template) => join(template, TERRAGRUNT_FILE))
          .filter((path) => index.hasFile(path))
      : [ownPath];
  const context: UnitContext = {
    index,
    directory,
    files: ownPaths.map(tree.file),
    included: [],
    searched: [],
  };
  const own = [...context.files];
  const uncertainties = declared?.some(({ isOpaque }) => isOpaque)
    ? ['its stack file computes its source']
    : [];

  // A template in another repository cannot be read, so unless Terragrunt has said what it includes, that may be anything above it.
  const isUnseen = ownPaths.length === 0 && known.paths === undefined;
  if (isUnseen) context.searched.push(...listSettingsAbove(index, directory));
  const references = readFiles(tree, context, known.paths ?? [], uncertainties);
  for (const file of unique((declared ?? []).flatMap((unit) => unit.stackFiles))) {
    const bases = [dirname(file.path)];
    const names = stackFileNames(tree, file, context.searched);
    references.push(
      { kind: 'exact', path: file.path },
      ...findNamedPaths(file.body, { names, bases, own: bases }),
    );
  }

  // A file that is merely read, such as another unit's, says nothing about this unit's source or state.
  const settingFiles = [...own, ...context.included.map(tree.file)];
  const [stateFile] = settingFiles.filter(
    ({ body }) => findBlocks([body], 'remote_state').length > 0,
  );
  const [remoteState] = findBlocks(parsedBodies(settingFiles), 'remote_state');
  const source = known.modules?.length
    ? { sources: known.modules, knowsSource: true }
    : readSource(context, settingFiles);
  if (source.sources.length === 0 && !source.knowsSource) {
    uncertainties.push(`${ownPath} computes its source`);
  }

  return {
    files: context.files,
    includes: context.included,
    references: [
      ...references,
      ...context.searched.map((path): PathPattern => ({ kind: 'exact', path })),
    ],
    ...source,
    templates,
    ...readDependencyBlocks(context, settingFiles),
    state:
      stateFile &&
      remoteState &&
      configuredAddress(remoteState, directory, meaningsOf(unitNames(context, stateFile))),
    uncertainties,
  };
}

/** The entries of a stack file that may generate this directory. Undefined when no stack file does. */
function findDeclarations(tree: SourceTree, directory: string): DeclaredUnit[] | undefined {
  const stackFile = findGeneratingStackFile(tree.index, directory);
  if (stackFile === undefined) return undefined;
  const units = readStackFile(tree, stackFile);
  const exact = units.filter((unit) => unit.directory === directory);
  const possible = exact.length > 0 ? exact : units.filter((unit) => unit.directory === undefined);
  return possible.length > 0 ? possible : undefined;
}

/** Follows includes and read configurations from the unit's own file, and returns every path that they name. */
function readFiles(
  tree: SourceTree,
  context: UnitContext,
  knownPaths: string[],
  uncertainties: string[],
): PathPattern[] {
  const { index, directory, files } = context;
  const addFiles = (paths: string[]): void => {
    const configurations = paths.filter(
      (path) => path.endsWith('.hcl') && basename(path) !== LOCK_FILE && index.hasFile(path),
    );
    files.push(
      ...unique(configurations)
        .map(tree.file)
        .filter((file) => !files.includes(file)),
    );
  };
  const scan = (file: SourceFile): PathPattern[] => {
    const bases = file === files[0] ? [directory] : [directory, dirname(file.path)];
    return findNamedPaths(file.body, { names: unitNames(context, file), bases, own: bases });
  };

  for (const file of [...files]) {
    for (const { attributes } of findBlocks([file.body], 'include')) {
      const path = evaluate(attributes.get('path'), unitNames(context, file));
      const patterns = path === undefined ? [] : toPatterns(path, directory, []);
      context.included.push(...patterns.flatMap((pattern) => matchPattern(pattern, index)));
      if (path === undefined && knownPaths.length === 0) {
        uncertainties.push(`${file.path} computes the path of an include`);
      }
    }
  }
  addFiles([...context.included, ...knownPaths]);
  // The list grows as files name further files.
  for (const file of files) {
    const named = scan(file).filter((pattern) =>
      (pattern.kind === 'exact' ? pattern.path : pattern.glob).endsWith('.hcl'),
    );
    addFiles(named.flatMap((pattern) => matchPattern(pattern, index)));
  }
  // A path can be built from the locals of a file that was found later, so all are read once more.
  return files.flatMap((file): PathPattern[] => [
    { kind: 'exact', path: file.path },
    ...scan(file),
  ]);
}

function readSource(
  context: UnitContext,
  settingFiles: SourceFile[],
): Pick<Unit, 'sources' | 'knowsSource'> {
  for (const file of settingFiles) {
    const source = findBlocks([file.body], 'terraform')[0]?.attributes.get('source');
    if (!source) continue;
    const texts = possibleTexts(source, unitNames(context, file)).filter(
      (text) => !isRemoteSource(text),
    );
    const sources = unique(
      texts.flatMap((text) => findDirectories(text, context.directory, context.index) ?? []),
    );
    return { sources, knowsSource: texts.length <= 1 && texts.every(isKnown) };
  }
  return { sources: [], knowsSource: true };
}

function readDependencyBlocks(
  context: UnitContext,
  settingFiles: SourceFile[],
): Pick<Unit, 'dependencies' | 'hasUnknownDependency'> {
  const dependencies: UnitDependency[] = [];
  const seenNames = new Set<string | undefined>();
  let hasUnknownDependency = false;
  const readConfigurations = context.files.filter(
    (file) => !settingFiles.includes(file) && basename(file.path) !== TERRAGRUNT_FILE,
  );

  for (const file of [...settingFiles, ...readConfigurations]) {
    const isSetting = settingFiles.includes(file);
    const names = unitNames(context, file);
    for (const { type, labels, attributes } of file.body.blocks) {
      const paths = attributes.get(type === 'dependency' ? 'config_path' : 'paths');
      const enabled = evaluate(attributes.get('enabled') ?? literal('true'), names);
      // The unit's own block overrides an included one of the same name.
      const isOverridden = type === 'dependency' && isSetting && seenNames.has(labels[0]);
      if (type === 'dependency' && isSetting) seenNames.add(labels[0]);
      if (!paths || !type.startsWith('dependenc') || isOverridden || enabled === 'false') continue;

      const texts = possibleTexts(paths, names);
      hasUnknownDependency ||= !texts.every(isKnown);
      const isCertain = enabled === 'true' && (type === 'dependencies' || texts.length === 1);
      const base = isSetting ? context.directory : dirname(file.path);
      for (const path of texts
        .filter(isKnown)
        .flatMap((text) => findDirectories(text, base, context.index) ?? [])) {
        dependencies.push({ directory: toUnitDirectory(path), name: labels[0], isCertain });
      }
    }
  }
  return { dependencies, hasUnknownDependency };
}

/** A `config_path` may name a unit's directory or its file. */
export function toUnitDirectory(configPath: string): string {
  return configPath.endsWith('.hcl') ? dirname(configPath) : configPath;
}
