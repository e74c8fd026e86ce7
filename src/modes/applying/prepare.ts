// Between the gate and the apply: `init`, and the checks that need it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { differingKeys } from '../../collections.ts';
import type { CarriedFile, Contents } from '../../envelope/envelope.ts';
import type { Manifest } from '../../envelope/manifest.ts';
import type { Objection } from '../../gate/objection.ts';
import { code } from '../../markdown.ts';
import { Failure } from '../../outcome.ts';
import { variablesOf } from '../../plan/document.ts';
import { liveDriftOf } from '../../plan/drift.ts';
import { isObject, jsonText, parseJson } from '../../plan/json.ts';
import { versionOf } from '../../plan/state.ts';
import { isAtLeast } from '../../plan/transcript.ts';
import { changedOutputs, isMocked } from '../../plan/upstream.ts';
import type { Checkout } from '../../runner/checkout.ts';
import { restoreFile } from '../../runner/files.ts';
import { portablePath } from '../../runner/machine.ts';
import { runPolicy } from '../../runner/policy.ts';
import { LOCK_FILE, resolveFrom } from '../../stacks/paths.ts';
import { readStack } from '../../stacks/stack.ts';
import { isTerragrunt } from '../../terraform/cli.ts';
import { engineDirectory, remoteModuleDigests, workspaceFile } from '../../terraform/layout.ts';
import { refresh, stateVersionOf } from '../../terraform/refresh.ts';
import type { Shown, Tool } from '../../terraform/tool.ts';
import { currentOutputs } from '../../terraform/upstreams.ts';
import {
  backendCredentials,
  backendFlags,
  givenSecrets,
  locateVariables,
  readBackendConfig,
  variableFlags,
} from '../../terraform/variables.ts';
import type { Job } from '../job.ts';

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
/** Linux allows one variable 128 KiB, and Windows 32 KiB. */
const MAX_ENVIRONMENT_VALUE = 30_000;

export async function prepare(
  job: Job,
  checkout: Checkout,
  contents: Contents,
  bare: Tool,
): Promise<Ready | Objection> {
  const { settings, scratch } = job;
  const { manifest } = contents;
  if (manifest.upstreams.some(isMocked)) {
    return {
      reason: 'upstream-changed',
      upstream: manifest.upstreams.find(isMocked)?.name ?? '',
      outputs: 'mocked',
    };
  }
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
  if (!manifest.plaintext)
    tool = tool.with({ variables: variablesFor(job, checkout, manifest, variables) });

  const objection =
    (await checkUpstreams(job, checkout, manifest, tool)) ??
    (shown && (await checkPlan(job, contents, tool, shown)));
  if (objection) return objection;
  // A refresh runs the data sources again, which may rewrite what the plan generated.
  if (settings.verifyLive || manifest.upstreams.length > 0)
    for (const file of carried) restoreFile(checkout.root, file);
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
  )
    return false;
  if (errors.length > 0) throw tool.failure('init', 'init', errors);
  return true;
}

/**
 * The plan's own values come last, so that nothing in this job can contradict them. Of the job's
 * values only the ephemeral ones count, or all while an encrypted plan has yet to be read.
 */
function variablesFor(
  { settings, scratch, log }: Job,
  { root, tree }: Checkout,
  manifest: Manifest,
  planned: string | undefined,
): string[] {
  const { directory, ephemeralVariables: ephemeral } = manifest;
  const wanted = settings.args.variables.filter(
    (it) =>
      planned === undefined || ('file' in it ? ephemeral.length > 0 : ephemeral.includes(it.name)),
  );
  const own = locateVariables(join(root, directory), wanted, 'bad-input');
  log.hide(givenSecrets(join(root, directory), own, readStack(tree, directory), tree));
  const file =
    planned === undefined || planned === '{}'
      ? []
      : [{ file: scratch.write('plan.tfvars.json', planned) }];
  return variableFlags([...own, ...file]);
}

/** Older versions refuse variable flags beside a saved plan, and OpenTofu 1.11 can insist on them. */
function applyArguments(
  { settings }: Job,
  manifest: Manifest,
  tool: Tool,
  variables: string,
): Pick<Ready, 'flags' | 'env'> {
  const flags = [`-lock-timeout=${settings.lockTimeout}s`, ...settings.args.apply];
  const isTofu = manifest.tool.engine === 'tofu';
  if (manifest.ephemeralVariables.length > 0 || (isTofu && isAtLeast(manifest.tool, 11)))
    return { flags: [...flags, ...tool.setup.variables], env: {} };
  // Older OpenTofu still needs the variables that its encryption is configured with.
  const values = isTofu ? parseJson(variables) : undefined;
  const strings = Object.entries(isObject(values) ? values : {}).flatMap(([name, value]) =>
    typeof value === 'string' && value.length < MAX_ENVIRONMENT_VALUE && !value.includes('\0')
      ? [[`TF_VAR_${name}`, value] as const]
      : [],
  );
  return { flags, env: Object.fromEntries(strings) };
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

async function checkUpstreams(
  job: Job,
  { root }: Checkout,
  { upstreams }: Manifest,
  tool: Tool,
): Promise<Objection | undefined> {
  const now = await currentOutputs(job, tool, root, upstreams);
  for (const upstream of upstreams) {
    const outputs = changedOutputs(upstream, now.get(upstream.name) ?? {});
    if (outputs.length > 0)
      return {
        reason: 'upstream-changed',
        upstream: job.log.secrets.scrubAddress(upstream.name),
        outputs,
      };
  }
  return undefined;
}

/** This job's own `policy-command`, and `verify-live`. */
async function checkPlan(
  job: Job,
  { manifest, plan }: Contents,
  tool: Tool,
  shown: Shown,
): Promise<Objection | undefined> {
  const { settings, log } = job;
  const refusal =
    settings.policyCommand.length > 0
      ? (await runPolicy(job, settings.policyCommand, shown.json())).refusal
      : undefined;
  if (refusal) throw new Failure(refusal);
  if (!settings.verifyLive) return undefined;

  const live = await refresh(tool, 'Verify the live objects');
  const drift = liveDriftOf(shown.document, live.document, {
    secrets: log.secrets,
    showValues: settings.showValues ?? manifest.showValues,
  });
  if (drift.length === 0) return undefined;
  const byAnotherApply =
    (await stateVersionOf(plan, tool)) !== versionOf((await tool.pullState()).state);
  return byAnotherApply ? { reason: 'state-changed' } : { reason: 'live-drift', drift };
}

function warnOfOtherPath(
  { log }: Job,
  { root, tree }: Checkout,
  { location, directory }: Manifest,
): void {
  if (
    root === location.checkout ||
    !readStack(tree, directory).files.some(({ text }) => /\babspath\(|\bpath\.cwd\b/.test(text))
  )
    return;
  log.warn(
    `The plan was made in ${code(location.checkout)}, and this checkout is ${code(root)}. The code uses \`abspath\` or \`path.cwd\`, so the apply may fail part of the way. Use \`path.module\`, or the same path in both jobs.`,
  );
}
