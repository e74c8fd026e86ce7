// How the tool is started: which file, with what environment, and through Terragrunt or not.
import { basename } from 'node:path';
import { fillSecrets, type StackEnv } from '../../core/stacks/settings/env.ts';
import { badInputs, missingProgram } from '../../core/stacks/settings/problems.ts';
import type { StackSpec } from '../../core/stacks/settings/stack-spec.ts';
import type { StackCode } from '../../core/stacks/stack.ts';
import { findStatedEngine } from '../../core/stacks/versions/versions.ts';
import { findProgram } from '../runner/machine.ts';
import { childEnvironment, type Program } from '../runner/process.ts';

export interface ToolSetup {
  command: string;
  /** Absolute. */
  directory: string;
  /** The directory, from the repository's root, that diagnostics name files in. */
  sourceDirectory: string;
  workspace: string;
  /** `-var` and `-var-file` flags. OpenTofu needs them even to read an encrypted plan or state. */
  variables: string[];
  /** The stack's `env`, with its secrets. It is laid over the job's variables. */
  env?: StackEnv;
  /** A Terragrunt unit's file, when it is not `terragrunt.hcl`. */
  unitFile?: string;
  /** Stands in for `.terraform`, whatever TF_DATA_DIR the job has. */
  dataDirectory?: string;
  /** Keeps every variable that holds a secret out of the program's environment. */
  withoutSecrets?: boolean;
}

export function isTerragrunt(command: string): boolean {
  return /^terragrunt/i.test(basename(command));
}

/** The variables that the tool sees, but for those that Planseal adds. */
export function toolEnvironment({ env }: Pick<ToolSetup, 'env'>): NodeJS.ProcessEnv {
  return { ...childEnvironment(), ...env };
}

/** The stack's own variables for its tool. Throws when the step lacks one of their secrets. */
export function buildStackEnv(spec: StackSpec, stackCode: StackCode): StackEnv {
  const engine = process.env.TG_TF_PATH ?? findStatedEngine(spec.versionKeys, stackCode);
  const choosesEngine = stackCode.unit && engine !== undefined && findProgram(engine) !== undefined;
  return { ...(choosesEngine && { TG_TF_PATH: engine }), ...fillSecrets(spec.env, process.env) };
}

export function buildProgram(
  setup: ToolSetup,
  args: string[],
  extra: NodeJS.ProcessEnv = {},
): Program {
  const { command, directory: cwd, workspace, unitFile, dataDirectory } = setup;
  const given = toolEnvironment(setup);
  const file = findProgram(command);
  if (file === undefined) throw badInputs([`\`tool\` ${missingProgram(command)}.`]);
  const inherited = Object.entries(given).filter(
    // The debug log holds secrets. It is kept only when the job sends it to a file of its own.
    ([name]) => name !== 'TF_WORKSPACE' && (!name.startsWith('TF_LOG') || given.TF_LOG_PATH),
  );
  const env: NodeJS.ProcessEnv = {
    ...Object.fromEntries(inherited),
    // A `cloud` block that names its workspace refuses any TF_WORKSPACE but that name.
    ...(workspace !== 'default' && { TF_WORKSPACE: workspace }),
    ...(dataDirectory && { TF_DATA_DIR: dataDirectory }),
    TF_IN_AUTOMATION: '1',
    TF_INPUT: '0',
    CHECKPOINT_DISABLE: '1',
    ...extra,
  };
  if (!isTerragrunt(command)) return { file, args, cwd, env };
  const quiet = { TG_NON_INTERACTIVE: 'true', TG_NO_COLOR: 'true', TG_TF_FORWARD_STDOUT: 'true' };
  return {
    file,
    args,
    cwd,
    env: {
      ...env,
      ...quiet,
      ...unwrappedEngine(given.TG_TF_PATH),
      ...(unitFile && { TG_CONFIG: unitFile }),
    },
    asGroup: true,
  };
}

/** Terragrunt's own choice of program stands, unless that would be a wrapper. */
function unwrappedEngine(chosen: string | undefined): NodeJS.ProcessEnv {
  const file = chosen ? findProgram(chosen) : (findProgram('tofu') ?? findProgram('terraform'));
  return file !== undefined && /-bin(\.exe)?$/.test(file) ? { TG_TF_PATH: file } : {};
}

/** The JSON document that starts with `key`, without whatever a Terragrunt hook printed around it. */
export function extractDocument(output: string, key: string): string {
  const start = output.search(new RegExp(`\\{\\s*"${key}":`));
  if (start < 0) return '';
  // A state is printed over many lines, and a plan on one.
  const closing = /^\{\r?\n/.test(output.slice(start, start + 3)) ? '\n}' : '}\n';
  const end = output.indexOf(closing, start);
  return output.slice(start, end < 0 ? undefined : end + closing.length);
}
