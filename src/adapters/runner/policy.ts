import { join } from 'node:path/posix';
import { stripVTControlCharacters } from 'node:util';
import type { PolicyRun } from '../../core/envelope/plan-result.ts';
import { Failure } from '../../core/outcome.ts';
import { CANCELLED } from '../../core/render/tool-errors.ts';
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
): Promise<PolicyRun> {
  const file = step.scratch.write('plan.json', planJson);
  return runCommand(step, 'Policy', [...command, file], {
    cwd: workspaceDirectory(),
    clean: (text) => text.replaceAll(file, 'plan.json'),
  });
}

/** Runs a program of the user's. What it prints is shown only once its secrets have been hidden. */
export async function runCommand(
  { log, scratch, cancelled }: Step,
  title: string,
  [program = '', ...args]: string[],
  {
    cwd,
    env,
    clean = (text) => text,
  }: { cwd: string; env?: NodeJS.ProcessEnv; clean?: (text: string) => string },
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
  const output = log.secrets
    .scrub(clean(stripVTControlCharacters(execution.readStdout() + execution.readStderr())))
    .trim();
  log.fold(title, output);
  return { program, exitCode: exit.code, output };
}
