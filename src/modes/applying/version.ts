import { join } from 'node:path';
import { memoized } from '../../collections.ts';
import type { ToolVersion } from '../../plan/transcript.ts';
import { isDirectory } from '../../runner/machine.ts';
import { resolveFrom } from '../../stacks/paths.ts';
import { Tool } from '../../terraform/tool.ts';
import { inBackground, rootOf, type Job } from '../job.ts';

/** `path` is a stack's directory, by which a version manager chooses. The answer is kept. */
export type AskVersion = (command: string, path: string) => Promise<ToolVersion | undefined>;

/**
 * Gives no version where asking could run code that nobody has approved: a Terragrunt unit's hooks,
 * or a program given by its path. Those are asked after the gate.
 */
export function harmlessVersions(job: Job): AskVersion {
  const { planId, tool = 'terraform', stack } = job.settings;
  const within = memoized((directory) =>
    memoized((command) => {
      if (!/^(terraform|tofu)$/.test(command) || !isDirectory(directory)) return undefined;
      const setup = {
        command,
        directory,
        sourceDirectory: '.',
        workspace: 'default',
        variables: [],
      };
      return inBackground(new Tool(job, setup).version());
    }),
  );
  const ask: AskVersion = (command, path) =>
    within(join(rootOf(job), resolveFrom('.', path) ?? '.'))(command) ?? Promise.resolve(undefined);
  // A job that is given a plan is not about to be skipped, so the likeliest question is put at once.
  if (planId !== undefined) void ask(tool, stack.directory);
  return ask;
}
