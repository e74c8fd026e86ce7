// One step of one job. Each of its stacks has a turn, and then the job hands in what it has to tell.

import type { Log } from '../adapters/runner/log.ts';
import type { Connection, Runner } from '../adapters/runner/runner.ts';
import { parseRun, type Run } from '../core/events/event.ts';
import { blocks } from '../core/markdown.ts';
import { Failure, type Outputs, red, type Result } from '../core/outcome.ts';
import { explainError } from '../core/render/errors.ts';
import { combineResults, type StackResult } from '../core/render/shared-job.ts';
import { messageText } from '../core/render/status.ts';
import { CANCELLED } from '../core/render/tool-errors.ts';
import { listSharingStacks, type Mode, type Settings } from '../core/stacks/settings/settings.ts';
import { apply, takeOverApply } from './apply.ts';
import { discover } from './discover.ts';
import { drift } from './drift.ts';
import { closeJob } from './job/deliver.ts';
import { readInputs } from './job/inputs.ts';
import { Ledgers } from './job/ledgers.ts';
import { createMemory, withMemory } from './job/memory.ts';
import { type JobNotes, Notebook } from './job/notes.ts';
import { Reports } from './job/reports.ts';
import type { Job, Services } from './job/services.ts';
import { plan } from './plan.ts';
import { summary } from './summary.ts';

type Handler = (settings: Settings, services: Services) => Promise<Result>;

const COMMANDS: Record<Mode, Handler> = { plan, apply, drift, discover, summary };

/** Later jobs branch on these outputs, so they have a value even when the step fails. */
const DEFAULT_OUTPUTS: Partial<Record<Mode, Outputs>> = {
  plan: { hasChanges: false },
  discover: { hasChanges: false, matrix: '{"include":[]}', planMatrix: '', applyMatrix: '' },
};

export type JobResult = Result & { runUrl: string };

export async function runJob(runner: Runner<JobNotes>): Promise<JobResult | undefined> {
  const turns = new Turns(runner);
  for (let turn = 0; turn < Math.max(1, turns.stacks.length); turn++) {
    await turns.take(turn, (settings, services) => {
      if (turn > 0 && runner.cancelled.aborted) throw new Failure(CANCELLED);
      return COMMANDS[settings.mode](settings, services);
    });
  }
  return turns.finish((job) => closeJob(job, { retries: false }));
}

/** The post step, for a main step that was killed or could not reach GitHub. It has a result only for an apply that it takes over. */
export async function resumeJob(runner: Runner<JobNotes>): Promise<JobResult | undefined> {
  const notes = runner.journal.read();
  if (!notes) return undefined;
  const turns = new Turns(runner);
  for (const running of notes.running) {
    await turns.take(running.turn, (settings, services) =>
      takeOverApply(running, settings, services),
    );
  }
  if (notes.running.length === 0) await turns.take(0, () => Promise.resolve(undefined));
  return turns.finish((job) => closeJob(job, { retries: true }));
}

class Turns {
  readonly stacks: string[];
  private readonly runner: Runner<JobNotes>;
  private readonly results: StackResult[] = [];
  /** Set once some turn's inputs have given a token. */
  private opened: { job: Job; connection: Connection } | undefined;
  private runUrl = '';

  constructor(runner: Runner<JobNotes>) {
    this.runner = runner;
    this.stacks = listSharingStacks(runner.environment);
  }

  /** The one error boundary. Whatever a command throws becomes a red result, and the next stack still has its turn. */
  async take(
    turn: number,
    command: (...given: Parameters<Handler>) => Promise<Result | undefined>,
  ): Promise<void> {
    const { runner } = this;
    const stack = this.stacks[turn];
    const environment = {
      ...runner.environment,
      ...(stack !== undefined && { INPUT_STACK: stack }),
    };
    const log = runner.createLog();
    const workplace = `stack-${turn}`;
    if (stack !== undefined) log.info(`Stack ${stack}`);

    let defaults: Outputs | undefined;
    let result: Result | undefined;
    try {
      const run = parseRun(environment, runner.event);
      this.runUrl = run.url;
      const settings = await readInputs(runner, environment, run, log);
      defaults = DEFAULT_OUTPUTS[settings.mode];
      const { job, connection } = (this.opened ??= this.openJob(settings, run, log));
      const services = { ...job, ...connection.openWorkplace(workplace, log), log, turn };
      result = await runner.guard(command(settings, services));
    } catch (error) {
      result = red(explainError(error, log.secrets));
    }

    // An apply that may still be running needs its files, so those are left to the post step.
    const isRunning = this.opened?.job.notebook.notes.running.some((it) => it.turn === turn);
    if (!isRunning) runner.clearWorkplace(workplace);
    if (!result) return;
    logResult(result, log, stack);
    this.results.push({
      stack: stack ?? '',
      result: { ...result, outputs: { ...defaults, ...result.outputs } },
    });
  }

  async finish(close: (job: Job) => Promise<void>): Promise<JobResult | undefined> {
    const { runUrl, opened } = this;
    const [first, ...rest] = this.results;
    const result =
      first && rest.length > 0 ? combineResults([first, ...rest], runUrl) : first?.result;
    try {
      if (opened) await this.runner.guard(close(opened.job));
      return result && { ...result, runUrl };
    } catch (error) {
      const log = opened?.job.log ?? this.runner.createLog();
      const failed = red(explainError(error, log.secrets));
      logResult(failed, log, undefined);
      return { ...failed, outputs: { hasChanges: false }, runUrl };
    }
  }

  private openJob(
    { token, comment }: Settings,
    run: Run,
    log: Log,
  ): { job: Job; connection: Connection } {
    const { git, cancelled, sleep, connect, journal } = this.runner;
    const connection = connect(token, run);
    const once = createMemory();
    const github = withMemory(connection.github, once);
    const { store } = connection.openWorkplace('job', log);
    const job: Job = {
      run,
      github,
      connectAs: (other) => connect(other, run).github,
      store,
      git,
      log,
      cancelled,
      sleep,
      comment,
      once,
      ledgers: new Ledgers(github, run),
      reports: new Reports({ run, store, once }),
      notebook: new Notebook(journal),
      written: new Map(),
      stacks: this.stacks,
    };
    return { job, connection };
  }
}

/** The log's last word on a command. `stack` is given when the step has several. */
function logResult(result: Result, log: Log, stack: string | undefined): void {
  if (result.kind === 'green') {
    log.info(result.text);
    return;
  }
  const { message } = result;
  log.annotate('error', blocks(messageText(message), message.detail), {
    title: `Planseal: ${message.reason}${stack === undefined ? '' : ` in ${stack}`}`,
  });
}
