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
import { listSharingStacks, type Mode, type Settings } from '../core/config/settings.ts';
import { parseJson } from '../core/json.ts';
import { Failure, red, type Outputs, type Result } from '../core/outcome.ts';
import { explainError } from '../core/report/errors.ts';
import { combineResults } from '../core/report/shared-job.ts';
import { CANCELLED } from '../core/report/tool-errors.ts';
import { readRun } from '../core/trigger/event.ts';
import { readInputs } from './inputs.ts';
import { logResult, writeOutputs, writeResult } from './outputs.ts';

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

/** One stack's turn in a step. `stack` is undefined when the step's inputs are for only one. */
interface Turn {
  stack: string | undefined;
  scratch: Scratch;
}

function* listTurns(scratch: Scratch): Generator<Turn> {
  const stacks = listSharingStacks(process.env);
  if (stacks.length === 0) yield { stack: undefined, scratch };
  for (const [at, stack] of stacks.entries()) yield { stack, scratch: scratch.part(`stack-${at}`) };
}

export async function runMainStep(): Promise<void> {
  const scratch = Scratch.create();
  const isShared = listSharingStacks(process.env).length > 0;
  if (isShared) process.env.TF_PLUGIN_CACHE_DIR ??= scratch.folder('providers');

  const step = new StepRunner();
  let isNeededLater = false;
  for (const turn of listTurns(scratch)) {
    await step.run(turn, (settings, services) => {
      writeOutputs(DEFAULT_OUTPUTS[settings.mode] ?? {});
      return COMMANDS[settings.mode](settings, services);
    });
    // An apply that may still be running needs its files, so those are left to the post step.
    const note = openApplyJournal(turn.scratch).read();
    if (note?.kind !== 'running') turn.scratch.remove();
    isNeededLater ||= note !== undefined;
  }
  // A stack's note lies beside its own directory, and so within the step's.
  if (isShared && !isNeededLater) scratch.remove();
  step.finish();
}

/** Reports an apply that the main step could not, and removes whatever that step left behind. */
export async function runPostStep(): Promise<void> {
  const scratch = Scratch.reopen();
  if (!scratch) return;
  const step = new StepRunner();
  for (const turn of listTurns(scratch)) {
    const journal = openApplyJournal(turn.scratch);
    const note = journal.read();
    if (note) await step.run(turn, (settings, services) => resumeApply(note, settings, services));
    journal.clear();
  }
  scratch.remove();
  step.finish();
}

/** Runs a command for each stack of the step, and hands their results to the runner as one. */
class StepRunner {
  private readonly cancelled = listenForCancellation();
  private readonly results: { stack: string | undefined; result: Result }[] = [];
  private runUrl = '';

  /** The one error boundary. Whatever a command throws becomes a red result, and the next stack still has its turn. */
  async run({ stack, scratch }: Turn, command: (typeof COMMANDS)[Mode]): Promise<void> {
    const step: Step = { log: new Log(), scratch, cancelled: this.cancelled };
    const environment = { ...process.env, ...(stack !== undefined && { INPUT_STACK: stack }) };
    if (stack !== undefined) step.log.info(`Stack ${stack}`);

    let result: Result;
    try {
      if (this.cancelled.aborted && this.results.length > 0) throw new Failure(CANCELLED);
      const event = parseJson(readText(process.env.GITHUB_EVENT_PATH ?? '') ?? '{}');
      const run = readRun(environment, event);
      this.runUrl = run.url;
      const settings = await readInputs(environment, run, step.log);
      const services = { run, step, github: new GitHub(settings.token, run) };
      result = await Promise.race([command(settings, services), listenForUncaughtException()]);
    } catch (error) {
      result = red(explainError(error, step.log.secrets));
    }
    logResult(result, step.log, stack);
    this.results.push({ stack, result });
  }

  finish(): void {
    const [first, ...rest] = this.results.map(({ stack = '', result }) => ({ stack, result }));
    if (!first) return;
    const result = rest.length > 0 ? combineResults([first, ...rest], this.runUrl) : first.result;
    writeResult(result, this.runUrl);
    exit(result);
  }
}

/** Rejects with what a library throws from an event handler, which no `catch` could reach. */
function listenForUncaughtException(): Promise<never> {
  process.removeAllListeners('uncaughtException');
  return new Promise((_, reject) => process.on('uncaughtException', reject));
}

/** A library that failed can leave timers behind, which would keep the step alive. So exit once the log is flushed. */
function exit(result: Result): void {
  process.stdout.write('', () => process.exit(result.kind === 'green' ? 0 : 1));
}
