// How the tool is started: which file, with what environment, and through Terragrunt or not.
import { basename } from 'node:path';
import { badInputs, missingProgram } from '../../core/stacks/settings/problems.ts';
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

export function buildProgram(
  { command, directory: cwd, workspace, unitFile, dataDirectory }: ToolSetup,
  args: string[],
  extra: NodeJS.ProcessEnv = {},
): Program {
  const file = findProgram(command);
  if (file === undefined) throw badInputs([`\`tool\` ${missingProgram(command)}.`]);
  const inherited = Object.entries(childEnvironment()).filter(
    // The debug log holds secrets. It is kept only when the job sends it to a file of its own.
    ([name]) => name !== 'TF_WORKSPACE' && (!name.startsWith('TF_LOG') || process.env.TF_LOG_PATH),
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
    env: { ...env, ...quiet, ...unwrappedEngine(), ...(unitFile && { TG_CONFIG: unitFile }) },
    asGroup: true,
  };
}

/** Terragrunt's own choice of program stands, unless that would be a wrapper. */
function unwrappedEngine(): NodeJS.ProcessEnv {
  const chosen = process.env.TG_TF_PATH;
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
