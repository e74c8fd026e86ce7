// Between the gate and the apply: `init`, and the checks that need it.
import type { Contents } from '../../envelope/envelope.ts';
import type { Manifest } from '../../envelope/manifest.ts';
import type { Objection } from '../../gate/objection.ts';
import { otherTool } from '../../gate/verdict.ts';
import { code } from '../../markdown.ts';
import { variablesOf } from '../../plan/document.ts';
import { jsonText } from '../../plan/json.ts';
import { isMocked } from '../../plan/upstream.ts';
import type { Checkout } from '../../runner/checkout.ts';
import type { Tool } from '../../terraform/tool.ts';
import type { Job } from '../job.ts';
import { checkPlan, checkUpstreams } from './last-checks.ts';
import { reinstate } from './reinstate.ts';
import { applyArguments, variablesFor } from './variables.ts';

/** All that `apply` is run with. */
export interface Ready {
  manifest: Manifest;
  tool: Tool;
  planFile: string;
  flags: string[];
  env: NodeJS.ProcessEnv;
  /** Where Terraform itself runs. */
  where: string;
}

export async function prepare(
  job: Job,
  checkout: Checkout,
  contents: Contents,
  bare: Tool,
): Promise<Ready | Objection> {
  const { settings, scratch } = job;
  const { manifest } = contents;
  const { plaintext, upstreams } = manifest;
  const mocked = upstreams.find(isMocked);
  if (mocked) return { reason: 'upstream-changed', upstream: mocked.name, outputs: 'mocked' };
  const mismatch = otherTool(manifest.tool, await bare.version());
  if (mismatch) return mismatch;

  const toolWith = (variables: string | undefined): Tool =>
    bare.with({ variables: variablesFor(job, checkout, manifest, variables) });
  const reader = toolWith(plaintext?.variables);
  const place = await reinstate(job, checkout, contents, reader);
  if ('reason' in place) return place;

  // A plan that OpenTofu encrypted tells its variables only when it is read.
  const planFile = scratch.write('plan.tfplan', contents.plan);
  const readsPlan = !plaintext || settings.verifyLive || settings.policyCommand.length > 0;
  const shown = readsPlan ? await reader.show(planFile) : undefined;
  const variables =
    plaintext?.variables ??
    jsonText(shown ? variablesOf(shown.document, manifest.ephemeralVariables) : {});
  const tool = plaintext ? reader : toolWith(variables);

  const objection =
    (await checkUpstreams(job, checkout, manifest, tool)) ??
    (shown && (await checkPlan(job, contents, tool, shown)));
  if (objection) return objection;
  // A refresh runs the data sources again, which may rewrite what the plan generated.
  if (settings.verifyLive || upstreams.length > 0) place.restoreFiles();
  warnOfOtherPath(job, checkout, manifest);
  const { flags, env } = applyArguments(job, manifest, tool, variables);
  return { manifest, tool, planFile, flags, env, where: place.where };
}

function warnOfOtherPath(
  { log }: Job,
  checkout: Checkout,
  { location, directory }: Manifest,
): void {
  const { files } = checkout.stack(directory);
  const usesPath = files.some(({ text }) => /\babspath\(|\bpath\.cwd\b/.test(text));
  if (checkout.root === location.checkout || !usesPath) return;
  log.warn(
    `The plan was made in ${code(location.checkout)}, and this checkout is ${code(checkout.root)}. The code uses \`abspath\` or \`path.cwd\`, so the apply may fail part of the way. Use \`path.module\`, or the same path in both jobs.`,
  );
}
