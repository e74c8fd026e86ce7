// Terragrunt gives a unit made-up `mock_outputs` where it has no real ones. A plan that took any in
// would write them to real resources, so it is shown but never applied.
import {
  getChild,
  isEmpty,
  isObject,
  jsonText,
  leafValues,
  type Json,
  type JsonObject,
} from '../../json.ts';
import { allExpressions, descendants, type Body } from '../expression.ts';
import type { SourceFile } from '../source-tree.ts';
import { outputsInReference } from '../used-outputs.ts';
import type { RenderedConfiguration, RenderedDependency } from './answers.ts';

export interface DependencyFacts {
  name: string;
  block: RenderedDependency;
  /** The outputs in the dependency's state. Undefined when Terragrunt does not fetch them. */
  real: JsonObject | undefined;
  /** The outputs that the code reads. Null when it may read all. */
  used: string[] | null;
}

export function fetchesOutputs({ enabled, skip }: RenderedDependency): boolean {
  return enabled !== false && skip !== true;
}

/** `unit` has the unit's files, and its configuration as Terragrunt rendered it. */
export function usesMocks(
  { name, block, real, used }: DependencyFacts,
  unit: { files: SourceFile[]; rendered: RenderedConfiguration },
): boolean {
  // The code reads outputs that the state does not show, so whatever it got was not checked against anything.
  if (real && Object.keys(real).length === 0) return used?.length !== 0;
  const allowedCommands = block.mock_outputs_allowed_terraform_commands ?? [];
  if (allowedCommands.length > 0 && !allowedCommands.includes('plan')) return false;
  const mocks = Object.entries(isObject(block.mock_outputs) ? block.mock_outputs : {})
    .filter(([output]) => used?.includes(output) ?? true)
    .filter(([output, mock]) => replacesRealValue(mock, getChild(real, output), block, real));
  if (mocks.length === 0 || block.enabled !== false) return mocks.length > 0;

  // A dependency that is switched off is mostly read in a conditional, which is switched off with it.
  // Then its mock counts only if it turns up in what Terraform is given.
  const given = jsonText([
    unit.rendered.inputs ?? null,
    unit.rendered.generate ?? null,
  ]).toLowerCase();
  const turnsUp = [...leafValues(mocks.map(([, mock]) => mock))].some(
    (leaf) => leaf !== '' && given.includes(leaf.toLowerCase()),
  );
  return turnsUp || unit.files.some(({ body }) => readsOutsideConditional(body, name));
}

/** Whether Terragrunt takes this mock, in whole or in part, in place of the real value. */
function replacesRealValue(
  mock: Json,
  value: Json | undefined,
  block: RenderedDependency,
  real: JsonObject | undefined,
): boolean {
  if (real === undefined) return true;
  const strategy =
    block.mock_outputs_merge_strategy_with_state ??
    (block.mock_outputs_merge_with_state ? 'shallow' : 'no_merge');
  if (strategy === 'no_merge') return false;
  return strategy === 'shallow' ? value === undefined : addsKeys(mock, value);
}

function addsKeys(mock: Json, value: Json | undefined): boolean {
  // A deep merge also fills in values that are there but empty.
  if (isEmpty(value)) return value === undefined || !isEmpty(mock);
  return (
    isObject(mock) &&
    isObject(value) &&
    Object.entries(mock).some(([key, item]) => addsKeys(item, getChild(value, key)))
  );
}

function readsOutsideConditional(body: Body, name: string): boolean {
  const all = [...allExpressions(body)];
  const guarded = new Set(
    all.filter(({ kind }) => kind === 'conditional').flatMap((it) => [...descendants(it)]),
  );
  return all.some(
    (it) =>
      it.kind === 'reference' &&
      !guarded.has(it) &&
      outputsInReference(it.steps, ['dependency', name]).length > 0,
  );
}
