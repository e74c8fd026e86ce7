import { join } from 'node:path';
import { memoized } from '../../collections.ts';
import type { ToolVersion } from '../../plan/transcript.ts';
import { isDirectory } from '../../runner/machine.ts';
import { resolveFrom } from '../../stacks/paths.ts';
import { Tool } from '../../terraform/tool.ts';
import { checkoutRoot, inBackground, type Job } from '../job.ts';

/** A version manager picks the tool by directory, so it is asked in the stack's. Paths are from the repository's root. */
export interface Versions {
  /**
   * Undefined where asking could run code that nobody has approved: a Terragrunt unit's hooks, or
   * a program given by its path. Those are asked after the gate.
   */
  of(command: string, directory: string): Promise<ToolVersion | undefined>;
  /** Asks the likeliest tool ahead of need. */
  soon(directory: string): void;
}

export function toolVersions(job: Job): Versions {
  const known = memoized((command) => memoized((directory) => ask(job, command, directory)));
  return {
    of: (command, directory) => known(command)(directory),
    soon: (directory) => void inBackground(known(job.settings.tool ?? 'terraform')(directory)),
  };
}

async function ask(job: Job, command: string, path: string): Promise<ToolVersion | undefined> {
  const directory = join(checkoutRoot(job), resolveFrom('.', path) ?? '.');
  if (!/^(terraform|tofu)$/.test(command) || !isDirectory(directory)) return undefined;
  const setup = { command, directory, sourceDirectory: '.', workspace: 'default', variables: [] };
  return new Tool(job, setup).version();
}
