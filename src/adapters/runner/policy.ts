import { join } from 'node:path/posix';
import { stripVTControlCharacters } from 'node:util';
import type { PolicyRun } from '../../core/envelope/plan-result.ts';
import { Failure } from '../../core/outcome.ts';
import { CANCELLED } from '../../core/render/tool-errors.ts';
import { fillSecrets, listMissingSecrets, type StackEnv } from '../../core/stacks/settings/env.ts';
import { findProgram, pathsInside, workspaceDirectory } from './machine.ts';
import { childEnvironment, Execution } from './process.ts';
import type { Step } from './step.ts';

/** The paths, from the checkout's root, that a command's words would be if they named files. */
export function listNamedPaths(root: string, command: string[]): string[] {
  return pathsInside(
    root,
    command.map((word) => join(workspaceDirectory(), word.replace(/^-[\w-]+=/, ''))),
  );
}

/** Runs `policy-command` in the workspace, with the path of the plan's JSON as its last argument. */
export async function runPolicy(
  step: Step,
  command: string[],
  planJson: string,
  env: StackEnv,
): Promise<PolicyRun> {
  // The policy may be an earlier version's, and the workflow need not give that version's secrets any more.
  const available = Object.entries(env).filter(
    ([, value]) => listMissingSecrets([value], process.env).length === 0,
  );
  const file = step.scratch.write('plan.json', planJson);
  return runCommand(step, 'Policy', [...command, file], {
    cwd: workspaceDirectory(),
    env: fillSecrets(Object.fromEntries(available), process.env),
    clean: (text) => text.replaceAll(file, 'plan.json'),
  });
}

export interface CommandOptions {
  cwd: string;
  /** Laid over the job's. An undefined value takes a variable away. */
  env?: NodeJS.ProcessEnv;
  clean?: (text: string) => string;
  /** The secrets among what it has written to disk. */
  findSecrets?: () => string[];
}

/** Runs shell commands of the settings file, and stops at the first that fails. */
export function runScript(
  step: Step,
  title: string,
  script: string,
  options: CommandOptions,
): Promise<PolicyRun> {
  return runCommand(step, title, ['bash', '-e', '-o', 'pipefail', '-c', script], options);
}

/** Runs a program of the user's. What it prints is shown only once its secrets have been hidden. */
async function runCommand(
  { log, scratch, cancelled }: Step,
  title: string,
  [program = '', ...args]: string[],
  { cwd, env, clean = (text) => text, findSecrets }: CommandOptions,
): Promise<PolicyRun> {
  const execution = new Execution(scratch.folder('command'));
  const exit = await execution.run(
    {
      file: findProgram(program) ?? program,
      args,
      cwd,
      env: { ...childEnvironment(), ...env },
      asGroup: true,
    },
    cancelled,
  );
  if (exit.interrupted) throw new Failure(CANCELLED);
  log.hide(findSecrets?.() ?? []);
  const output = log.secrets
    .scrub(clean(stripVTControlCharacters(execution.readStdout() + execution.readStderr())))
    .trim();
  log.fold(title, output);
  return { program, exitCode: exit.code, output };
}
