// Getting a stack ready to plan, which plan, drift and the merge queue's check share.
import { join } from 'node:path';
import type { BackendConfig } from '../../../core/envelope/manifest.ts';
import { code } from '../../../core/markdown.ts';
import { missingFiles } from '../../../core/stacks/gaps.ts';
import { listCommandPaths } from '../../../core/stacks/named-paths.ts';
import { isBackendFile } from '../../../core/stacks/paths.ts';
import type { ScopeSpec } from '../../../core/stacks/scope.ts';
import { listTargetFiles } from '../../../core/stacks/settings/arguments.ts';
import { badInputs, missingDirectory } from '../../../core/stacks/settings/problems.ts';
import type { StackSpec } from '../../../core/stacks/settings/stack-spec.ts';
import { readStackCode, type StackCode } from '../../../core/stacks/stack.ts';
import { isExcludedFromPlan } from '../../../core/stacks/terragrunt/answers.ts';
import type { Checkout } from '../../git/checkout.ts';
import { isDirectory, pathsInside, readText } from '../../runner/machine.ts';
import type { Step } from '../../runner/step.ts';
import { buildStackEnv, isTerragrunt } from '../cli.ts';
import { workspaceFile } from '../layout.ts';
import { Tool } from '../tool.ts';
import {
  backendCredentials,
  backendFlags,
  findGivenSecrets,
  locateFile,
  locateVariables,
  readBackendConfig,
  variableFlags,
} from '../variables.ts';
import { runBeforePlan } from './before-plan.ts';
import { generateIfNeeded, type InspectedUnit, inspectUnit } from './unit.ts';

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
  const backendFiles = spec.args.backendConfig.filter(isBackendFile);
  const files = [...varFiles, ...backendFiles, ...listTargetFiles(spec.args.plan)].map((file) =>
    locateFile(path, file),
  );
  const scope = {
    directory: spec.directory,
    paths: [
      ...pathsInside(checkout.root, files),
      ...[spec.beforePlan, spec.rules.afterApply].flatMap((commands) =>
        listCommandPaths(checkout.tree.index, spec.directory, commands),
      ),
    ],
    modules: [],
    watch: spec.watch,
    others: spec.filesOfOthers,
  };
  return {
    spec,
    code: readStackCode(checkout.tree, spec.directory, scope),
    path,
    scope,
  };
}

/** The tool for a stack, without its variables. Creating it runs nothing. */
export function createTool(
  step: Step,
  { root }: Checkout,
  spec: StackSpec,
  stackCode: StackCode,
): Tool {
  return new Tool(step, {
    command: spec.tool ?? 'terraform',
    directory: join(root, spec.directory),
    sourceDirectory: stackCode.sourceDirectory,
    workspace: spec.workspace,
    env: buildStackEnv(spec, stackCode),
    variables: [],
  });
}

export type InitialisedStack =
  | { kind: 'ready'; tool: Tool; backendConfig: BackendConfig; unit: InspectedUnit | undefined }
  /** Terragrunt would not plan the unit, so `init` was not run. */
  | { kind: 'excluded'; unit: InspectedUnit };

/** Runs `init`. Before that, it runs `before-plan` if `builds` is set, and asks Terragrunt about a unit. Throws when a command fails. */
export async function initialiseStack(
  step: Step,
  checkout: Checkout,
  stack: ResolvedStack,
  options: { createWorkspace: boolean; builds: boolean },
): Promise<InitialisedStack> {
  const { spec, path } = stack;
  const { tree } = checkout;
  if (tree.unreadable.size > 0) throw missingFiles([...tree.unreadable]);
  let tool = createTool(step, checkout, spec, stack.code);
  const usesTerragrunt = isTerragrunt(tool.setup.command);
  const upstreams = stack.code.unit?.dependencies.map(({ directory }) => directory) ?? [];
  if (usesTerragrunt) await generateIfNeeded(tool, checkout, [spec.directory, ...upstreams]);
  if (!isDirectory(path)) {
    throw badInputs([`\`working-directory\` ${missingDirectory(spec.workingDirectory)}.`]);
  }
  refuseSelectedWorkspace(stack);

  const findSecrets = (declaring: StackCode): string[] =>
    findGivenSecrets(tool.setup, spec.args.variables, declaring, tree);
  if (options.builds && spec.beforePlan !== '') {
    await runBeforePlan(step, tool.setup, spec.beforePlan, () => findSecrets(stack.code));
  }

  const variables = locateVariables(path, spec.args.variables, 'plan');
  const backendConfig = readBackendConfig(path, spec.args.backendConfig);
  step.log.hide(findSecrets(stack.code));
  step.log.hide(backendCredentials(backendConfig).values());

  const unit = usesTerragrunt
    ? await inspectUnit(step.scratch, tool, checkout, spec.directory)
    : undefined;
  if (unit && isExcludedFromPlan(unit.rendered.exclude)) return { kind: 'excluded', unit };
  // Only now is it certain which module declares a unit's variables.
  const stackCode = unit ? readStackCode(tree, spec.directory, unit) : stack.code;
  if (unit) step.log.hide(findSecrets(stackCode));

  tool = tool.with({
    variables: variableFlags(variables),
    sourceDirectory: stackCode.sourceDirectory,
  });
  const errors = await tool.init(
    [...backendFlags(backendConfig, step.scratch), ...spec.args.init],
    options,
  );
  if (errors.length > 0) throw tool.failure('init', 'init', errors);
  return { kind: 'ready', tool, backendConfig, unit };
}

export const EXCLUDED = 'Terragrunt excludes this unit, so there is nothing to plan.';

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
