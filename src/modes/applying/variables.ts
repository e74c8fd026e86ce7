// The variables that the tool is given beside a saved plan.
import { join } from 'node:path';
import type { Manifest } from '../../envelope/manifest.ts';
import { isObject, parseJson } from '../../plan/json.ts';
import { isAtLeast } from '../../plan/transcript.ts';
import type { Checkout } from '../../runner/checkout.ts';
import type { Tool } from '../../terraform/tool.ts';
import { givenSecrets, locateVariables, variableFlags } from '../../terraform/variables.ts';
import type { Job } from '../job.ts';

/** Linux allows one variable 128 KiB, and Windows 32 KiB. */
const MAX_ENVIRONMENT_VALUE = 30_000;

/**
 * The plan's own values come last, so that nothing in this job can contradict them. Of the job's
 * values only the ephemeral ones count, or all while an encrypted plan has yet to be read.
 */
export function variablesFor(
  { settings, scratch, log }: Job,
  checkout: Checkout,
  manifest: Manifest,
  planned: string | undefined,
): string[] {
  const { directory, ephemeralVariables: ephemeral } = manifest;
  const wanted = settings.args.variables.filter(
    (it) =>
      planned === undefined || ('file' in it ? ephemeral.length > 0 : ephemeral.includes(it.name)),
  );
  const absolute = join(checkout.root, directory);
  const own = locateVariables(absolute, wanted, 'bad-input');
  log.hide(givenSecrets(absolute, own, checkout.stack(directory), checkout.tree));
  const file =
    planned === undefined || planned === '{}'
      ? []
      : [{ file: scratch.write('plan.tfvars.json', planned) }];
  return variableFlags([...own, ...file]);
}

/** Older versions refuse variable flags beside a saved plan, and OpenTofu 1.11 can insist on them. */
export function applyArguments(
  { settings }: Job,
  manifest: Manifest,
  tool: Tool,
  variables: string,
): { flags: string[]; env: NodeJS.ProcessEnv } {
  const flags = [`-lock-timeout=${settings.lockTimeout}s`, ...settings.args.apply];
  const isTofu = manifest.tool.engine === 'tofu';
  if (manifest.ephemeralVariables.length > 0 || (isTofu && isAtLeast(manifest.tool, 11))) {
    return { flags: [...flags, ...tool.setup.variables], env: {} };
  }
  // Older OpenTofu still needs the variables that its encryption is configured with.
  const values = isTofu ? parseJson(variables) : undefined;
  const strings = Object.entries(isObject(values) ? values : {}).flatMap(([name, value]) =>
    typeof value === 'string' && value.length < MAX_ENVIRONMENT_VALUE && !value.includes('\0')
      ? [[`TF_VAR_${name}`, value] as const]
      : [],
  );
  return { flags, env: Object.fromEntries(strings) };
}
