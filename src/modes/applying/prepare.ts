// Between the gate and the apply: `init`, and the checks that need it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { differingKeys } from '../../collections.ts';
import type { CarriedFile, Contents } from '../../envelope/envelope.ts';
import type { Manifest } from '../../envelope/manifest.ts';
import type { Objection } from '../../gate/objection.ts';
import { otherTool } from '../../gate/verdict.ts';
import { code } from '../../markdown.ts';
import { variablesOf } from '../../plan/document.ts';
import { jsonText } from '../../plan/json.ts';
import { isMocked } from '../../plan/upstream.ts';
import type { Checkout } from '../../runner/checkout.ts';
import { restoreFile } from '../../runner/files.ts';
import { portablePath } from '../../runner/machine.ts';
import { LOCK_FILE, resolveFrom } from '../../stacks/paths.ts';
import { readStack } from '../../stacks/stack.ts';
import { isTerragrunt } from '../../terraform/cli.ts';
import { engineDirectory, remoteModuleDigests, workspaceFile } from '../../terraform/layout.ts';
import type { Tool } from '../../terraform/tool.ts';
import { backendCredentials, backendFlags, readBackendConfig } from '../../terraform/variables.ts';
import type { Job } from '../job.ts';
import { checkPlan, checkUpstreams } from './last-checks.ts';
import { applyArguments, variablesFor } from './variables.ts';

/** All that `apply` is run with. */
export interface Ready {
  tool: Tool;
  planFile: string;
  flags: string[];
  env: NodeJS.ProcessEnv;
  /** Where Terraform itself runs. */
  where: string;
}

const OTHER_PROVIDERS =
  /match any of the checksums|locked provider|previously-selected version|lock file is read-only|Inconsistent dependency lock/i;
export async function prepare(
  job: Job,
  checkout: Checkout,
  contents: Contents,
  bare: Tool,
): Promise<Ready | Objection> {
  const { settings, scratch } = job;
  const { manifest } = contents;
  const mocked = manifest.upstreams.find(isMocked);
  if (mocked) return { reason: 'upstream-changed', upstream: mocked.name, outputs: 'mocked' };
  const mismatch = otherTool(manifest.tool, await bare.version());
  if (mismatch) return mismatch;
  const planFile = scratch.write('plan.tfplan', contents.plan);
  let tool = bare.with({
    variables: variablesFor(job, checkout, manifest, manifest.plaintext?.variables),
  });
  if (!(await initialise(job, checkout, contents, tool))) return { reason: 'providers-changed' };

  const where = await engineDirectory(tool);
  const carried = contents.carried.map((file) =>
    relocated(file, manifest, portablePath(checkout.root, where)),
  );
  const remoteSource =
    isTerragrunt(tool.setup.command) && 'terraform.source' in manifest.code.remoteModules;
  const modules = await remoteModuleDigests(
    where,
    remoteSource,
    new Set(carried.map(({ path }) => join(checkout.root, path))),
  );
  const names = differingKeys(manifest.code.remoteModules, modules);
  if (names.length > 0) return { reason: 'code-changed', what: 'modules', names };
  for (const file of carried) restoreFile(checkout.root, file);

  const readsPlan = !manifest.plaintext || settings.verifyLive || settings.policyCommand.length > 0;
  const shown = readsPlan ? await tool.show(planFile) : undefined;
  const variables =
    manifest.plaintext?.variables ??
    jsonText(shown ? variablesOf(shown.document, manifest.ephemeralVariables) : {});
  if (!manifest.plaintext) {
    tool = tool.with({ variables: variablesFor(job, checkout, manifest, variables) });
  }

  const objection =
    (await checkUpstreams(job, checkout, manifest, tool)) ??
    (shown && (await checkPlan(job, contents, tool, shown)));
  if (objection) return objection;
  // A refresh runs the data sources again, which may rewrite what the plan generated.
  if (settings.verifyLive || manifest.upstreams.length > 0) {
    for (const file of carried) restoreFile(checkout.root, file);
  }
  warnOfOtherPath(job, checkout, manifest);
  return { tool, planFile, where, ...applyArguments(job, manifest, tool, variables) };
}

/** Returns false when the planned providers cannot be had. */
async function initialise(
  { settings, scratch, log }: Job,
  { root }: Checkout,
  { manifest, lockFile }: Contents,
  tool: Tool,
): Promise<boolean> {
  const path = resolveFrom(manifest.directory, LOCK_FILE) ?? LOCK_FILE;
  if (lockFile) restoreFile(root, { path, mode: 0o644, content: lockFile });
  else rmSync(join(root, path), { force: true });
  // A workspace that an earlier step selected must not receive this plan.
  rmSync(workspaceFile(tool.setup.directory), { force: true });

  const backendConfig = [
    ...manifest.backendConfig,
    ...readBackendConfig(tool.setup.directory, settings.args.backendConfig),
  ];
  log.hide(backendCredentials(backendConfig).values());
  const flags = [...manifest.initArgs, ...settings.args.init].filter(
    (flag) => !/^-(upgrade|lockfile)\b/.test(flag),
  );
  const errors = await tool.init(
    [
      ...backendFlags(backendConfig, scratch),
      ...flags,
      ...(lockFile ? ['-lockfile=readonly'] : []),
    ],
    { createWorkspace: true },
  );
  if (
    errors.some(({ summary, detail }) =>
      OTHER_PROVIDERS.test(`${summary} ${detail}`.replace(/\s+/g, ' ')),
    )
  ) {
    return false;
  }
  if (errors.length > 0) throw tool.failure('init', 'init', errors);
  return true;
}

/** Terragrunt's cache has another name in each checkout. */
function relocated(
  file: CarriedFile,
  { location: { toolDirectory } }: Manifest,
  now: string,
): CarriedFile {
  const cache = /^.*\.terragrunt-cache\/[^/]+\/[^/]+\//;
  const [was, is] = [toolDirectory, now].map((path) => cache.exec(`${path}/`)?.[0]);
  return was && is && file.path.startsWith(was)
    ? { ...file, path: is + file.path.slice(was.length) }
    : file;
}

function warnOfOtherPath(
  { log }: Job,
  { root, tree }: Checkout,
  { location, directory }: Manifest,
): void {
  if (
    root === location.checkout ||
    !readStack(tree, directory).files.some(({ text }) => /\babspath\(|\bpath\.cwd\b/.test(text))
  ) {
    return;
  }
  log.warn(
    `The plan was made in ${code(location.checkout)}, and this checkout is ${code(root)}. The code uses \`abspath\` or \`path.cwd\`, so the apply may fail part of the way. Use \`path.module\`, or the same path in both jobs.`,
  );
}
