// A plan file holds neither providers, nor downloaded modules, nor the files that the plan generated.
// This puts them back as the plan job had them.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { CarriedFile, EnvelopeContents } from '../../../core/envelope/envelope.ts';
import { checkProviders, checkRemoteModules } from '../../../core/gate/after-init.ts';
import { refuse, type Verdict } from '../../../core/gate/refusal.ts';
import type { Diagnostic } from '../../../core/review/plan/transcript.ts';
import { LOCK_FILE, resolveFrom } from '../../../core/stacks/paths.ts';
import type { ToolArguments } from '../../../core/stacks/settings/arguments.ts';
import { moveToOwnCache } from '../../../core/stacks/terragrunt/cache.ts';
import { restoreFiles } from '../../runner/files.ts';
import { portablePath } from '../../runner/machine.ts';
import type { Step } from '../../runner/step.ts';
import { isTerragrunt } from '../cli.ts';
import {
  digestRemoteModules,
  findToolDirectory,
  GENERATED_UNIT,
  UNIT_SOURCE,
  workspaceFile,
} from '../layout.ts';
import type { Tool } from '../tool.ts';
import { backendCredentials, backendFlags, readBackendConfig } from '../variables.ts';

export interface RestoredDirectory {
  /** Where Terraform itself runs. */
  toolDirectory: string;
  /** The generated files, at their paths in this checkout. */
  carried: CarriedFile[];
}

/** Refuses when the planned providers or modules cannot be had. Throws when `init` fails for another reason. */
export async function restoreWorkingDirectory(
  step: Step,
  root: string,
  args: ToolArguments,
  contents: EnvelopeContents,
  tool: Tool,
): Promise<Verdict<RestoredDirectory>> {
  const { manifest } = contents;
  const errors = await initialiseAsPlanned(step, root, args, contents, tool);
  const otherProviders = checkProviders(errors);
  if (otherProviders) return refuse(otherProviders);
  if (errors.length > 0) throw tool.failure('init', 'init', errors);

  const toolDirectory = await findToolDirectory(tool.setup);
  const carried = contents.carried.map((file) => ({
    ...file,
    path: moveToOwnCache(
      file.path,
      manifest.location.toolDirectory,
      portablePath(root, toolDirectory),
    ),
  }));
  // A generated unit has been checked before `init`, which writes into it.
  const plannedModules = Object.fromEntries(
    Object.entries(manifest.code.remoteModules).filter(([name]) => name !== GENERATED_UNIT),
  );
  const installed = await digestRemoteModules(toolDirectory, {
    includeUnitSource:
      isTerragrunt(tool.setup.command) && Object.hasOwn(plannedModules, UNIT_SOURCE),
    except: carried.map(({ path }) => join(root, path)),
  });
  const otherModules = checkRemoteModules(plannedModules, installed);
  if (otherModules) return refuse(otherModules);

  restoreFiles(root, carried);
  return { kind: 'pass', toolDirectory, carried };
}

/** Runs `init` with the plan's lock file and backend settings, and returns its errors. */
function initialiseAsPlanned(
  { scratch, log }: Step,
  root: string,
  args: ToolArguments,
  { manifest, lockFile }: EnvelopeContents,
  tool: Tool,
): Promise<Diagnostic[]> {
  const lockPath = resolveFrom(manifest.directory, LOCK_FILE) ?? LOCK_FILE;
  if (lockFile) {
    restoreFiles(root, [
      { path: lockPath, mode: 0o644, location: scratch.write(LOCK_FILE, lockFile) },
    ]);
  } else rmSync(join(root, lockPath), { force: true });
  // A workspace that an earlier step selected must not receive this plan.
  rmSync(workspaceFile(tool.setup.directory), { force: true });

  const backendConfig = [
    ...manifest.backendConfig,
    ...readBackendConfig(tool.setup.directory, args.backendConfig),
  ];
  log.hide(backendCredentials(backendConfig).values());
  const flags = [...manifest.initArgs, ...args.init].filter(
    (flag) => !/^-(upgrade|lockfile)\b/.test(flag),
  );
  if (lockFile) flags.push('-lockfile=readonly');
  return tool.init([...backendFlags(backendConfig, scratch), ...flags], { createWorkspace: true });
}
