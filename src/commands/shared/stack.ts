// Getting a stack ready to plan, which plan, drift and the merge queue's check share.
import { join } from 'node:path';
import type { Checkout } from '../../adapters/git/checkout.ts';
import { isDirectory, pathsInside, readText } from '../../adapters/runner/machine.ts';
import type { Step } from '../../adapters/runner/step.ts';
import { workspaceFile } from '../../adapters/terraform/layout.ts';
import { Tool } from '../../adapters/terraform/tool.ts';
import {
  backendCredentials,
  backendFlags,
  findGivenSecrets,
  locateFile,
  locateVariables,
  readBackendConfig,
  variableFlags,
} from '../../adapters/terraform/variables.ts';
import { badInputs, missingDirectory } from '../../core/config/problems.ts';
import type { StackSpec } from '../../core/config/stack-spec.ts';
import type { BackendConfig } from '../../core/formats/manifest.ts';
import { code } from '../../core/markdown.ts';
import type { ScopeSpec } from '../../core/stacks/scope.ts';
import type { SourceTree } from '../../core/stacks/source-tree.ts';
import type { StackCode } from '../../core/stacks/stack.ts';

/** A stack, found in a checkout. */
export interface ResolvedStack {
  spec: StackSpec;
  code: StackCode;
  /** The absolute path of its directory. */
  path: string;
  scope: ScopeSpec;
}

export function resolveStack(checkout: Checkout, spec: StackSpec): ResolvedStack {
  const path = join(checkout.root, spec.directory);
  const varFiles = spec.args.variables
    .filter((source) => source.kind === 'file')
    .map(({ file }) => file);
  const backendFiles = spec.args.backendConfig.filter((item) => !item.includes('='));
  const files = [...varFiles, ...backendFiles].map((file) => locateFile(path, file));
  return {
    spec,
    code: checkout.readStackCode(spec.directory),
    path,
    scope: {
      directory: spec.directory,
      paths: pathsInside(checkout.root, files),
      watch: spec.watch,
    },
  };
}

/** Runs `init`, and returns the tool that is now ready. Throws when that fails. */
export async function initialiseStack(
  step: Step,
  tree: SourceTree,
  stack: ResolvedStack,
  options: { createWorkspace: boolean },
): Promise<{ tool: Tool; backendConfig: BackendConfig }> {
  const { spec, path } = stack;
  if (!isDirectory(path)) {
    throw badInputs([`\`working-directory\` ${missingDirectory(spec.workingDirectory)}.`]);
  }
  refuseSelectedWorkspace(stack);
  const variables = locateVariables(path, spec.args.variables, 'plan');
  const backendConfig = readBackendConfig(path, spec.args.backendConfig);
  step.log.hide(findGivenSecrets(path, variables, stack.code, tree));
  step.log.hide(backendCredentials(backendConfig).values());

  const tool = new Tool(step, {
    command: spec.tool ?? 'terraform',
    directory: path,
    sourceDirectory: stack.code.sourceDirectory,
    workspace: spec.workspace,
    variables: variableFlags(variables),
  });
  const errors = await tool.init(
    [...backendFlags(backendConfig, step.scratch), ...spec.args.init],
    options,
  );
  if (errors.length > 0) throw tool.failure('init', 'init', errors);
  return { tool, backendConfig };
}

/** After an earlier step's `workspace select`, the tool would plan that workspace under the default one's name. */
function refuseSelectedWorkspace({ spec, code: stackCode, path }: ResolvedStack): void {
  // The `remote` backend selects a workspace by itself.
  if (spec.workspace !== 'default' || stackCode.backend === 'remote') return;
  const selected = readText(workspaceFile(path))?.trim() ?? 'default';
  if (selected === 'default') return;
  const fix = spec.stated.workspace
    ? 'Remove that step'
    : `Set \`workspace: ${selected}\`, which also names the stack`;
  throw badInputs([
    `\`workspace\` is \`default\`, but an earlier step selected ${code(selected)}. ${fix}.`,
  ]);
}
