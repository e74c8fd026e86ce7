// Puts this checkout as the plan job left its own: providers, modules and generated files.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { differingKeys } from '../../collections.ts';
import type { Contents } from '../../envelope/envelope.ts';
import type { Objection } from '../../gate/objection.ts';
import type { Checkout } from '../../runner/checkout.ts';
import { restoreFile } from '../../runner/files.ts';
import { portablePath } from '../../runner/machine.ts';
import { LOCK_FILE, resolveFrom } from '../../stacks/paths.ts';
import { isTerragrunt } from '../../terraform/cli.ts';
import {
  engineDirectory,
  inOwnCache,
  remoteModuleDigests,
  UNIT_SOURCE,
  workspaceFile,
} from '../../terraform/layout.ts';
import type { Tool } from '../../terraform/tool.ts';
import { backendCredentials, backendFlags, readBackendConfig } from '../../terraform/variables.ts';
import type { Job } from '../job.ts';

export interface Reinstated {
  /** Where Terraform itself runs. */
  where: string;
  restoreFiles: () => void;
}

const OTHER_PROVIDERS =
  /match any of the checksums|locked provider|previously-selected version|lock file is read-only|Inconsistent dependency lock/i;

export async function reinstate(
  job: Job,
  checkout: Checkout,
  contents: Contents,
  tool: Tool,
): Promise<Reinstated | Objection> {
  const { root } = checkout;
  const { code: planned, location } = contents.manifest;
  if (!(await initialiseAsPlanned(job, checkout, contents, tool))) {
    return { reason: 'providers-changed' };
  }

  const where = await engineDirectory(tool);
  const carried = contents.carried.map((file) => ({
    ...file,
    path: inOwnCache(file.path, location.toolDirectory, portablePath(root, where)),
  }));
  const modules = await remoteModuleDigests(
    where,
    isTerragrunt(tool.setup.command) && UNIT_SOURCE in planned.remoteModules,
    new Set(carried.map(({ path }) => join(root, path))),
  );
  const names = differingKeys(planned.remoteModules, modules);
  if (names.length > 0) return { reason: 'code-changed', what: 'modules', names };

  const restoreFiles = (): void => carried.forEach((file) => restoreFile(root, file));
  restoreFiles();
  return { where, restoreFiles };
}

/** Returns false when the planned providers cannot be had. */
async function initialiseAsPlanned(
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
  const locked = lockFile ? ['-lockfile=readonly'] : [];
  const errors = await tool.init([...backendFlags(backendConfig, scratch), ...flags, ...locked], {
    createWorkspace: true,
  });
  if (errors.length === 0) return true;
  const texts = errors.map(({ summary, detail }) => `${summary} ${detail}`.replace(/\s+/g, ' '));
  if (texts.some((text) => OTHER_PROVIDERS.test(text))) return false;
  throw tool.failure('init', 'init', errors);
}
