// Chooses the files that travel with a plan, and finds those that the apply may miss.
import { join, resolve } from 'node:path';
import type { CarriedFile } from '../../../core/envelope/envelope.ts';
import {
  findBuiltFiles,
  foldPackages,
  type BuiltFiles,
} from '../../../core/review/findings/built-files.ts';
import type { PlanDocument } from '../../../core/review/plan/document.ts';
import type { Body } from '../../../core/stacks/expression.ts';
import type { Knowledge } from '../../../core/stacks/knowledge.ts';
import {
  GENERATED_FOLDER,
  isModuleFile,
  isStateOrCache,
  isVarFile,
  parentDirectories,
} from '../../../core/stacks/paths.ts';
import { globMatcher, type ScopeSpec } from '../../../core/stacks/scope.ts';
import type { StackSpec } from '../../../core/stacks/settings/stack-spec.ts';
import { readStackCode } from '../../../core/stacks/stack.ts';
import type { Checkout } from '../../git/checkout.ts';
import { copyFilesToCarry, listCarriableFiles } from '../../runner/files.ts';
import { isInside, readText } from '../../runner/machine.ts';
import type { Scratch } from '../../runner/scratch.ts';
import { toolEnvironment, type ToolSetup } from '../cli.ts';

export interface PlannedFiles {
  spec: StackSpec;
  setup: ToolSetup;
  scope: ScopeSpec;
  learned: Knowledge;
  document: PlanDocument;
  readRemoteCode: () => Body[];
  /** When `before-plan` began, and when `plan` did, by the file system's clock. */
  times: Record<'build' | 'plan', number>;
}

export interface TravellingFiles {
  carried: CarriedFile[];
  /** What the code names, and neither git nor the plan has. */
  leftBehind: string[];
  /** All that `before-plan` wrote and that does not travel. */
  byProducts: string[];
}

export async function collectTravellingFiles(
  scratch: Scratch,
  checkout: Checkout,
  planned: PlannedFiles,
): Promise<TravellingFiles> {
  const { root, index } = checkout;
  const { spec, setup, scope, times } = planned;
  const debugLog = resolve(setup.directory, toolEnvironment(setup).TF_LOG_PATH ?? '');
  const all = (await listCarriableFiles(root)).filter(
    ({ path }) => !isInside(scratch.directory, join(root, path)) && join(root, path) !== debugLog,
  );
  const writtenSince = (time: number): string[] =>
    all.filter(({ stats }) => stats.ctimeMs > time).map(({ path }) => path);

  // A submodule is one entry of the index, which stands for all its files.
  const isTracked = (path: string): boolean =>
    [path, ...parentDirectories(path)].some((it) => index.has(it));
  const untracked = all
    .map(({ path }) => path)
    .filter((path) => !isTracked(path) && !isStateOrCache(path));
  const { needed, named } = findNamedAmong(checkout, untracked, planned);

  // What a build needs travels whatever its age, since `make` leaves alone what another stack of this job has made.
  const built =
    spec.beforePlan === '' ? [] : writtenSince(times.build).filter((it) => !isStateOrCache(it));
  const ownFiles = new Set(built.length > 0 ? checkout.listFiles(scope) : []);
  const wanted = [
    ...writtenSince(times.plan),
    ...(spec.beforePlan === '' ? [] : needed),
    ...built.filter((path) => ownFiles.has(path)),
  ];
  const carried = await copyFilesToCarry(scratch, root, all, new Set(wanted), spec.include);

  const travels = new Set(carried.map(({ path }) => path));
  const isWanted = globMatcher(['**', ...spec.include]);
  // Apply generates a unit of a stack file again by itself.
  const isMissed = (path: string): boolean =>
    !travels.has(path) && isWanted(path) && !path.includes(`${GENERATED_FOLDER}/`);
  return {
    carried,
    leftBehind: foldPackages(named.filter(isMissed)),
    byProducts: built.filter((path) => !travels.has(path) && !isTracked(path)),
  };
}

function findNamedAmong(
  { root, tree }: Checkout,
  untracked: string[],
  { spec, scope, learned, document, readRemoteCode }: PlannedFiles,
): BuiltFiles {
  if (untracked.length === 0) return { needed: [], named: [] };
  const generated = untracked.filter(
    (path) => spec.beforePlan !== '' && isModuleFile(path) && !path.includes('node_modules/'),
  );
  const asBuilt =
    generated.length > 0
      ? tree.withFiles(new Map(generated.map((path) => [path, readText(join(root, path))])))
      : tree;
  return findBuiltFiles({
    untracked,
    stackCode: readStackCode(asBuilt, spec.directory, { ...scope, ...learned }),
    remoteBodies: readRemoteCode(),
    varFiles: scope.paths.filter(isVarFile),
    document,
    root,
  });
}
