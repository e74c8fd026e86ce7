import { join } from 'node:path';
import { code } from '../../markdown.ts';
import type { Checkout } from '../../runner/checkout.ts';
import { isDirectory, isInside, portablePath, readText } from '../../runner/machine.ts';
import { badInputs, missingDirectory } from '../../settings/problems.ts';
import type { Extras, Scope } from '../../stacks/scope.ts';
import type { Stack } from '../../stacks/stack.ts';
import { workspaceFile } from '../../terraform/layout.ts';
import { Tool } from '../../terraform/tool.ts';
import {
  backendCredentials,
  backendFlags,
  givenSecrets,
  locateFile,
  locateVariables,
  readBackendConfig,
  variableFlags,
  type BackendConfig,
} from '../../terraform/variables.ts';
import type { Job } from '../job.ts';

/** The stack that this job's inputs name, in its checkout. */
export interface Site {
  checkout: Checkout;
  stack: Stack;
  /** Absolute. */
  directory: string;
  extras: Extras;
  scope: Scope;
}

export function siteOf({ settings }: Job, checkout: Checkout): Site {
  const { variables, backendConfig } = settings.args;
  const directory = join(checkout.root, settings.stack.directory);
  const files = [
    ...variables.flatMap((it) => ('file' in it ? it.file : [])),
    ...backendConfig.filter((it) => !it.includes('=')),
  ].map((file) => locateFile(directory, file));
  const extras = {
    paths: pathsIn(checkout, files),
    watch: settings.watch,
  };
  const stack = checkout.stack(settings.stack.directory);
  return {
    checkout,
    stack,
    directory,
    extras,
    scope: checkout.scope({ dir: stack.directory, ...extras }),
  };
}

/** Those of these absolute paths that lie in the checkout, from its root. */
export function pathsIn({ root }: Checkout, files: string[]): string[] {
  return files.filter((file) => isInside(root, file)).map((file) => portablePath(root, file));
}

export async function initialise(
  job: Job,
  { checkout, stack, directory }: Site,
): Promise<{ tool: Tool; backendConfig: BackendConfig }> {
  const { settings, log, scratch } = job;
  const { workspace, stated, given } = settings.stack;
  if (!isDirectory(directory)) {
    throw badInputs([`\`working-directory\` ${missingDirectory(given)}.`]);
  }
  const selected = readText(workspaceFile(directory))?.trim() ?? 'default';
  if (workspace === 'default' && selected !== workspace && stack.backend !== 'remote') {
    const fix = stated.workspace
      ? 'Remove that step'
      : `Set \`workspace: ${selected}\`, which also names the stack`;
    throw badInputs([
      `\`workspace\` is \`default\`, but an earlier step selected ${code(selected)}. ${fix}.`,
    ]);
  }
  const variables = locateVariables(directory, settings.args.variables, 'plan');
  const backendConfig = readBackendConfig(directory, settings.args.backendConfig);
  log.hide([
    ...givenSecrets(directory, variables, stack, checkout.tree),
    ...backendCredentials(backendConfig).values(),
  ]);

  const command = settings.tool ?? 'terraform';
  const tool = new Tool(job, {
    command,
    directory,
    sourceDirectory: stack.sourceDirectory,
    workspace,
    variables: variableFlags(variables),
  });
  const errors = await tool.init([...backendFlags(backendConfig, scratch), ...settings.args.init], {
    createWorkspace: settings.mode === 'plan',
  });
  if (errors.length > 0) throw tool.failure('init', 'init', errors);
  return { tool, backendConfig };
}
