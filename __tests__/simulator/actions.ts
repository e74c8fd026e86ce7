// GitHub Actions, as far as docs/workflows/team.yml needs it. Runs overlap, and so do the jobs of a matrix.

import { entriesOf, findEventRef, TEAM_PERMISSIONS } from '../support/team.ts';
import { Random } from './random.ts';

/** A key pair would be new in each process, and a seed could then not be replayed. */
const KEY = 'the passphrase of the simulator';

/** Jobs with the same permissions share a token, since working out a new secret's spellings is slow. */
const TOKEN_IDS = Object.fromEntries(
  Object.keys(TEAM_PERMISSIONS).map((mode) => [mode, new Random(mode).uuid()]),
);

const isGreen = (result) => result?.code === 0;

export class Actions {
  runs = [];
  /** The jobs that have been started or are waiting for a runner. */
  jobs = [];

  constructor({ world, scheduler, tell, observer, maxJobs }) {
    Object.assign(this, { world, scheduler, tell, observer, maxJobs });
  }

  start(run, pull) {
    Object.assign(run, { pull, results: new Map() });
    this.runs.push(run);
    this.scheduler.start(this.#play(run));
    return run;
  }

  /** Without `all`, only the jobs that were not green are run again, and those that need them. */
  rerun(run, login, all) {
    Object.assign(run.rerun({ all }), { rerunBy: login, isCancelled: false });
    if (all || !isGreen(run.results.get('discover'))) run.results.clear();
    run.results.delete('summary');
    this.scheduler.start(this.#play(run));
  }

  /** A job that is running gets a signal, and a moment to end. `summary` starts all the same. */
  cancel(run, effectsLeft) {
    run.isCancelled = true;
    for (const job of this.jobs.filter((it) => it.run === run && it.isRunning)) {
      job.controller.abort();
      job.effectsLeft = effectsLeft;
    }
  }

  /** `lost` is `step` or `runner`. Only a job's main step can be killed. */
  kill(job, lost) {
    this.scheduler.forget(job);
    job.isRunning = false;
    job.die(lost);
  }

  startDispatched() {
    for (const { inputs, ref } of this.world.github.dispatches.splice(0)) {
      const run = this.start(
        this.world.dispatch(inputs, ref),
        this.world.github.pulls.find(({ number }) => number === Number(inputs['pr-number'])),
      );
      this.tell(`Run ${run.id} is dispatched for #${inputs['pr-number'] ?? 'none'}.`);
    }
  }

  async #play(run) {
    const { inputs } = run.event.payload;
    const discover = await this.#runJob(run, 'discover', {
      mode: 'discover',
      'max-jobs': this.maxJobs,
      ...inputs,
    });

    const jobs = ['plan', 'apply'].flatMap((mode) =>
      entriesOf(isGreen(discover) && discover[`${mode}-matrix`]).map(
        ({ stack, ref, 'pr-number': number }) =>
          this.#runJob(
            run,
            `${mode} ${stack.replaceAll('\n', '+')} of #${number}`,
            { mode, stack, 'pr-number': number, comment: 'summary', 'encryption-key': KEY },
            ref,
          ),
      ),
    );
    await Promise.all(jobs);

    await this.#runJob(run, 'summary', {
      mode: 'summary',
      'replan-workflow': 'infra.yml',
      ...inputs,
    });
    run.hasEnded = true;
  }

  async #runJob(run, name, inputs, ref) {
    if (isGreen(run.results.get(name))) return run.results.get(name);
    const { scheduler } = this;
    const job = { run, name, inputs, controller: new AbortController() };
    this.jobs.push(job);

    const fault = await scheduler.hold(job, { name: 'start' });
    let result = { code: 1, outcome: 'failed before Planseal ran' };
    if (run.isCancelled && name !== 'summary') result = { code: 1, outcome: 'cancelled' };
    else if (!fault) {
      Object.assign(job, { isRunning: true, ref: ref ?? findEventRef(run) ?? run.event.sha });
      this.observer.jobStarted(job);
      result = await run.job(inputs, {
        ref: job.ref,
        permissions: TEAM_PERMISSIONS[inputs.mode],
        tokenId: TOKEN_IDS[inputs.mode],
        // The fakes do not read this token, and making one for each job is slow.
        env: { ACTIONS_RUNTIME_TOKEN: '' },
        seconds: 1,
        pause: (request) => scheduler.hold(job, request),
        cancelled: job.controller.signal,
        killed: new Promise((resolve) => (job.die = resolve)),
        beforePost: () => (job.isRunning = false),
      });
    }
    if (run.isCancelled && name !== 'summary') run.conclusions.push('cancelled');

    this.jobs.splice(this.jobs.indexOf(job), 1);
    run.results.set(name, result);
    const ending = result.lost
      ? `its ${result.lost} is lost`
      : [result.outcome, result.reason].filter(Boolean).join('/');
    this.tell(`    ${run.id} ${name}: ${ending}`, result);
    return result;
  }
}
