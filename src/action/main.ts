// The wiring: from the runner's variables to a command, and from its result back to the runner.
import { GitHub } from '../adapters/github/client.ts';
import { Log } from '../adapters/runner/log.ts';
import { readText } from '../adapters/runner/machine.ts';
import { listenForCancellation } from '../adapters/runner/process.ts';
import { Scratch } from '../adapters/runner/scratch.ts';
import type { Step } from '../adapters/runner/step.ts';
import { apply } from '../commands/apply.ts';
import { openApplyJournal } from '../commands/apply/journal.ts';
import { discover } from '../commands/discover.ts';
import { drift } from '../commands/drift.ts';
import { plan } from '../commands/plan.ts';
import { resumeApply } from '../commands/resume.ts';
import type { Services } from '../commands/shared/services.ts';
import { summary } from '../commands/summary.ts';
import type { Mode, Settings } from '../core/config/settings.ts';
import { parseJson } from '../core/json.ts';
import { red, type Outputs, type Result } from '../core/outcome.ts';
import { explainError } from '../core/report/errors.ts';
import { readRun, type Run } from '../core/trigger/event.ts';
import { readInputs } from './inputs.ts';
import { writeOutputs, writeResult } from './outputs.ts';

const COMMANDS: Record<Mode, (settings: Settings, services: Services) => Promise<Result>> = {
  plan,
  apply,
  drift,
  discover,
  summary,
};

/** Later jobs branch on these outputs, so they have a value even when the step fails. */
const DEFAULT_OUTPUTS: Partial<Record<Mode, Outputs>> = {
  plan: { hasChanges: false },
  discover: { hasChanges: false, matrix: '{"include":[]}', planMatrix: '', applyMatrix: '' },
};

export async function runMainStep(): Promise<void> {
  const scratch = Scratch.create();
  const result = await runStep(scratch, (settings, services) => {
    writeOutputs(DEFAULT_OUTPUTS[settings.mode] ?? {});
    return COMMANDS[settings.mode](settings, services);
  });
  // An apply that may still be running needs its files, so those are left to the post step.
  if (openApplyJournal(scratch).read()?.kind !== 'running') scratch.remove();
  exit(result);
}

/** Reports an apply that the main step could not, and removes whatever that step left behind. */
export async function runPostStep(): Promise<void> {
  const scratch = Scratch.reopen();
  if (!scratch) return;
  const journal = openApplyJournal(scratch);
  const note = journal.read();
  const result =
    note && (await runStep(scratch, (settings, services) => resumeApply(note, settings, services)));
  journal.clear();
  scratch.remove();
  if (result) exit(result);
}

/** The one error boundary. Whatever a command throws becomes a red result, and the outcome is always set. */
async function runStep(scratch: Scratch, command: (typeof COMMANDS)[Mode]): Promise<Result> {
  const step: Step = { log: new Log(), scratch, cancelled: listenForCancellation() };
  let run: Run | undefined;
  let result: Result;
  try {
    run = readRun(process.env, parseJson(readText(process.env.GITHUB_EVENT_PATH ?? '') ?? '{}'));
    const settings = await readInputs(run, step.log);
    const services = { run, step, github: new GitHub(settings.token, run) };
    result = await Promise.race([command(settings, services), uncaughtException()]);
  } catch (error) {
    result = red(explainError(error, step.log.secrets));
  }
  writeResult(result, step.log, run?.url ?? '');
  return result;
}

/** Rejects with what a library throws from an event handler, which no `catch` could reach. */
function uncaughtException(): Promise<never> {
  return new Promise((_, reject) => process.on('uncaughtException', reject));
}

/** A library that failed can leave timers behind, which would keep the step alive. So exit once the log is flushed. */
function exit(result: Result): void {
  process.stdout.write('', () => process.exit(result.kind === 'green' ? 0 : 1));
}
