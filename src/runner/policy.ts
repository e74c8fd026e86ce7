import { code, fence } from '../markdown.ts';
import { Failure, type Stop } from '../outcome.ts';
import { CANCELLED } from '../report/faults.ts';
import { findProgram, workspaceDirectory } from './machine.ts';
import { childEnvironment, Execution, withoutColours } from './process.ts';
import type { Step } from './step.ts';

export interface PolicyResult {
  /** Scrubbed, and without colours. */
  output: string;
  refusal: Stop | undefined;
}

/** Runs `policy-command` in the workspace, with the plan's JSON as its last argument. */
export async function runPolicy(
  { log, scratch, cancelled }: Step,
  [command = '', ...args]: string[],
  json: string,
): Promise<PolicyResult> {
  const file = scratch.write('plan.json', json);
  const execution = new Execution(scratch.folder('policy'));
  const program = {
    file: findProgram(command) ?? command,
    args: [...args, file],
    cwd: workspaceDirectory(),
    env: childEnvironment(),
    asGroup: true,
  };
  const exit = await execution.run(program, cancelled);
  if (exit.interrupted) throw new Failure(CANCELLED);

  const printed = withoutColours(execution.stdout + execution.stderr).replaceAll(file, 'plan.json');
  const output = log.secrets.scrub(printed).trim();
  log.fold('Policy', output);
  const refusal: Stop = {
    reason: 'policy',
    cause: `${code(command)} rejected the plan, with exit code ${exit.code ?? 'none'}.`,
    next: 'Change the code, in an open pull request, until the policy passes.',
    detail: output && fence(output, 'text', 6000),
  };
  return { output, refusal: exit.code === 0 ? undefined : refusal };
}
