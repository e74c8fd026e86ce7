// A saved plan holds its variables, yet some tools ask for them again, and refuse any that differ.
import { join } from 'node:path';
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { Log } from '../../adapters/runner/log.ts';
import { readText } from '../../adapters/runner/machine.ts';
import type { Step } from '../../adapters/runner/step.ts';
import {
  findGivenSecrets,
  locateFile,
  locateVariables,
  variableFlags,
} from '../../adapters/terraform/variables.ts';
import type { VariableSource } from '../../core/config/arguments.ts';
import type { StackSpec } from '../../core/config/stack-spec.ts';
import type { Manifest } from '../../core/formats/manifest.ts';
import { isObject, parseJson, type Json } from '../../core/json.ts';
import { codeList } from '../../core/markdown.ts';
import { findIgnoredVariables, type GivenValue } from '../../core/plan/given-variables.ts';
import { isAtLeast } from '../../core/plan/transcript.ts';
import { readStackCode } from '../../core/stacks/stack.ts';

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
  { directory, code: sealed, ephemeralVariables: ephemeral }: Manifest,
  planned: string | undefined,
): string[] {
  const maySetEphemeral = (source: VariableSource): boolean =>
    source.kind === 'file' ? ephemeral.length > 0 : ephemeral.includes(source.name);
  const wanted = stack.args.variables.filter(
    (source) => planned === undefined || maySetEphemeral(source),
  );
  const path = join(checkout.root, directory);
  const sources = locateVariables(path, wanted, 'bad-input');
  log.hide(
    findGivenSecrets(path, sources, readStackCode(checkout.tree, directory, sealed), checkout.tree),
  );
  if (planned !== undefined && planned !== '{}') {
    sources.push({ kind: 'file', file: scratch.write('plan.tfvars.json', planned) });
  }
  return variableFlags(sources);
}

/** Someone who gives apply another value, such as a role that may write, must not be left thinking that it was used. */
export function warnOfIgnoredVariables(
  log: Log,
  checkout: Checkout,
  stack: StackSpec,
  manifest: Manifest,
  planned: string,
): void {
  const directory = join(checkout.root, manifest.directory);
  const given = stack.args.variables.flatMap((source): [string, GivenValue][] => {
    if (source.kind === 'value') {
      return [
        [
          source.name,
          {
            text: source.value,
            parsed: checkout.tree
              .parse('var.tfvars', `value = ${source.value}\n`)
              .body.attributes.get('value'),
          },
        ],
      ];
    }
    const { body } = checkout.tree.parse(
      source.file,
      readText(locateFile(directory, source.file)) ?? '',
    );
    return [...body.attributes].map(([name, parsed]) => [name, { parsed }]);
  });
  const ignored = findIgnoredVariables(
    new Map(given),
    parseJson(planned),
    manifest.ephemeralVariables,
  );
  if (ignored.length === 0) return;
  log.warn(
    `This job gives ${codeList(ignored)} another value than the plan has, and that is ignored: a saved plan keeps its variables. To let the two jobs differ, declare the variable with \`ephemeral = true\`.`,
  );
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
