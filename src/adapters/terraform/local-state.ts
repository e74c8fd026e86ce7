// With the local backend the state is a file, and a runner's files do not outlast its job.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { getChild } from '../../core/json.ts';
import { isInside, workspaceDirectory } from '../runner/machine.ts';
import type { ToolSetup } from './cli.ts';
import { readBackend } from './layout.ts';

/** The state's file, if it lies where the next job will not find it. Call it after `init`. */
export function findStateOnRunner(
  checkoutRoot: string,
  toolDirectory: string,
  { workspace }: Pick<ToolSetup, 'workspace'>,
): string | undefined {
  const file = findLocalStateFile(toolDirectory, workspace);
  if (file === undefined) return undefined;
  // A hosted runner is thrown away whole. Any other empties only the job's own directories.
  if (process.env.RUNNER_ENVIRONMENT === 'github-hosted') return file;
  const temporary = [checkoutRoot, workspaceDirectory(), toolDirectory, process.env.RUNNER_TEMP];
  const real = followLinks(file);
  return temporary.some((it) => it && isInside(followLinks(it), real)) ? file : undefined;
}

export function findLocalStateFile(directory: string, workspace: string): string | undefined {
  const backend = readBackend(directory);
  if ((getChild(backend, 'type') ?? 'local') !== 'local') return undefined;
  const setting = (name: string, fallback: string): string => {
    const value = getChild(getChild(backend, 'config'), name);
    return resolve(directory, typeof value === 'string' && value !== '' ? value : fallback);
  };
  if (workspace === 'default') return setting('path', 'terraform.tfstate');
  return join(setting('workspace_dir', 'terraform.tfstate.d'), workspace, 'terraform.tfstate');
}

/** The real path of a file that need not exist yet. */
function followLinks(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(followLinks(dirname(path)), basename(path));
}
