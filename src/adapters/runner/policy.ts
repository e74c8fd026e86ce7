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
  { log, scratch, cancelled }: Step,
  [program = '', ...args]: string[],
  planJson: string,
): Promise<PolicyRun> {
  const file = scratch.write('plan.json', planJson);
  const execution = new Execution(scratch.folder('policy'));
  const exit = await execution.run(
    {
      file: findProgram(program) ?? program,
      args: [...args, file],
      cwd: workspaceDirectory(),
      env: childEnvironment(),
      asGroup: true,
    },
    cancelled,
  );
  if (exit.interrupted) throw new Failure(CANCELLED);

  const printed = stripVTControlCharacters(execution.readStdout() + execution.readStderr());
  const output = log.secrets.scrub(printed.replaceAll(file, 'plan.json')).trim();
  log.fold('Policy', output);
  return { program, exitCode: exit.code, output };
}
