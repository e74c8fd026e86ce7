// A saved plan holds its variables, yet some tools ask for them again, and refuse any that differ.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from '../../../core/envelope/manifest.ts';
import { isObject, type Json, jsonText, parseJson } from '../../../core/json.ts';
import { codeList } from '../../../core/markdown.ts';
import { Failure } from '../../../core/outcome.ts';
import { explainWrongVariables } from '../../../core/render/job-setup.ts';
import type { PlanDocument } from '../../../core/review/plan/document.ts';
import {
  findEmptySecrets,
  findIgnoredVariables,
  findWrongVariables,
  type GivenValue,
} from '../../../core/review/plan/given-variables.ts';
import { isAtLeast } from '../../../core/review/plan/transcript.ts';
import { isAutomaticVarFile, isVarFile } from '../../../core/stacks/paths.ts';
import type { VariableSource } from '../../../core/stacks/settings/arguments.ts';
import type { StackSpec } from '../../../core/stacks/settings/stack-spec.ts';
import { readStackCode } from '../../../core/stacks/stack.ts';
import type { Checkout } from '../../git/checkout.ts';
import { portablePath, readText } from '../../runner/machine.ts';
import type { Step } from '../../runner/step.ts';
import { isTerragrunt, type ToolSetup } from '../cli.ts';
import { renderUnit } from '../terragrunt.ts';
import type { Tool } from '../tool.ts';
import {
  findGivenSecrets,
  listEnvironmentVariables,
  locateFile,
  locateVariables,
  variableFlags,
} from '../variables.ts';

/** Linux allows one environment variable 128 KiB, and Windows 32 KiB. */
const MAX_ENVIRONMENT_VALUE = 30_000;

/**
 * The flags that give the tool the plan's own values, `planned`. They come last, so that nothing in
 * this job can contradict them. Of the job's values only the ephemeral ones are used, which no plan
 * holds. Until an encrypted plan has been read, `planned` is undefined, and all of the job's are used.
 */
export function buildVariableFlags(
  { scratch, log }: Step,
  checkout: Checkout,
  stack: StackSpec,
  setup: ToolSetup,
  { directory, code: sealed, ephemeralVariables: ephemeral }: Manifest,
  planned: string | undefined,
): string[] {
  const maySetEphemeral = (source: VariableSource): boolean =>
    source.kind === 'file' ? ephemeral.length > 0 : ephemeral.includes(source.name);
  const wanted = stack.args.variables.filter(
    (source) => planned === undefined || maySetEphemeral(source),
  );
  const sources = locateVariables(setup.directory, wanted, 'bad-input');
  log.hide(
    findGivenSecrets(
      setup,
      sources,
      readStackCode(checkout.tree, directory, sealed),
      checkout.tree,
    ),
  );
  if (planned !== undefined && planned !== '{}') {
    sources.push({ kind: 'file', file: scratch.write('plan.tfvars.json', planned) });
  }
  return variableFlags(sources);
}

/**
 * Someone who gives apply another value, such as a role that may write, must not be left thinking that
 * it was used. Throws when the plan's own value is plainly not the one that is meant.
 */
export async function checkGivenVariables(
  { log, scratch }: Step,
  checkout: Checkout,
  stack: StackSpec,
  manifest: Manifest,
  { document, tool }: { document: PlanDocument; tool: Tool },
): Promise<void> {
  const ephemeral = manifest.ephemeralVariables;
  // A unit's `inputs` can read the job's environment. Asking for them is slow, so it is done only on need.
  const asksForInputs =
    isTerragrunt(tool.setup.command) && findEmptySecrets(document, ephemeral).length > 0;
  const inputs = asksForInputs ? (await renderUnit(tool, scratch)).inputs : undefined;
  const given = readGivenVariables(checkout, stack, tool.setup, manifest, inputs);

  const wrong = findWrongVariables(given, document, ephemeral);
  if (wrong.length > 0) throw new Failure(explainWrongVariables(wrong));
  const ignored = findIgnoredVariables(given, document, ephemeral);
  if (ignored.length === 0) return;
  log.warn(
    `This job gives ${codeList(ignored)} another value than the plan has, and that is ignored: a saved plan keeps its variables. To let the two jobs differ, declare the variable with \`ephemeral = true\`.`,
  );
}

/** The value that each variable would have if this job planned. The sources are in the tool's order, and the last wins. */
function readGivenVariables(
  { root, tree, index }: Checkout,
  stack: StackSpec,
  setup: ToolSetup,
  manifest: Manifest,
  unitInputs: Json | undefined,
): Map<string, GivenValue> {
  type Entry = [name: string, value: GivenValue];
  const { directory } = setup;
  const fromText = (name: string, text: string, isInput: boolean): Entry => {
    const parsed = tree.parse('var.tfvars', `value = ${text}\n`).body.attributes.get('value');
    return [name, { text, parsed, isInput, isCommitted: false }];
  };
  const fromFile = (given: string, isInput: boolean): Entry[] => {
    const file = locateFile(directory, given);
    const isCommitted = index.has(portablePath(root, file));
    const { attributes } = tree.parse(given, readText(file) ?? '').body;
    return [...attributes].map(([name, parsed]) => [name, { parsed, isInput, isCommitted }]);
  };

  const automatic = readdirSync(directory).filter(isAutomaticVarFile).sort();
  const isAuto = (name: string): boolean => name.includes('.auto.');
  const ofPlanJob = manifest.code.paths.filter(isVarFile).map((path) => join(root, path));
  return new Map([
    ...Object.entries(isObject(unitInputs) ? unitInputs : {})
      .filter(([, value]) => value !== null)
      .map(([name, value]) =>
        fromText(name, typeof value === 'string' ? value : jsonText(value), false),
      ),
    ...listEnvironmentVariables(setup).map(({ name, value }) => fromText(name, value, false)),
    ...[...automatic.filter((name) => !isAuto(name)), ...automatic.filter(isAuto)].flatMap((file) =>
      fromFile(file, false),
    ),
    ...ofPlanJob.flatMap((file) => fromFile(file, false)),
    ...stack.args.variables.flatMap((source) =>
      source.kind === 'file'
        ? fromFile(source.file, true)
        : [fromText(source.name, source.value, true)],
    ),
  ]);
}

/** Older versions refuse variable flags beside a saved plan, while OpenTofu 1.11 can insist on them. */
export function buildApplyArguments(
  stack: StackSpec,
  { tool, ephemeralVariables }: Manifest,
  variableArgs: string[],
  planned: string,
): { flags: string[]; env: NodeJS.ProcessEnv } {
  const flags = [`-lock-timeout=${stack.lockTimeout}s`, ...stack.args.apply];
  const isTofu = tool.engine === 'tofu';
  if (ephemeralVariables.length > 0 || (isTofu && isAtLeast(tool, 11))) {
    return { flags: [...flags, ...variableArgs], env: {} };
  }
  // An older OpenTofu still needs the variables that configure its encryption, so it gets them another way.
  return { flags, env: isTofu ? asEnvironment(parseJson(planned)) : {} };
}

function asEnvironment(variables: Json | undefined): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = {};
  for (const [name, value] of Object.entries(isObject(variables) ? variables : {})) {
    const fits =
      typeof value === 'string' && value.length < MAX_ENVIRONMENT_VALUE && !value.includes('\0');
    if (fits) env[`TF_VAR_${name}`] = value;
  }
  return env;
}
