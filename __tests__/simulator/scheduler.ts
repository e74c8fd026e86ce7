// Owns the order of everything that jobs do. A job stops before each effect, and goes on only when it is chosen.

import { setImmediate } from 'node:timers/promises';

export class Scheduler {
  /** The effects that are held back, each with its `job`, its `request` and the way to `release` it. */
  waiting = [];
  #last;
  #error;

  /** `restlessness` is how likely it is that another job gets its turn after each effect. */
  constructor(random, restlessness) {
    Object.assign(this, { random, restlessness });
  }

  /** Resolves to the fault that the request meets, if it meets one. */
  hold(job, request) {
    return new Promise((release) => this.waiting.push({ job, request, release }));
  }

  /** What the job was about to do never happens. */
  forget(job) {
    this.waiting = this.waiting.filter((it) => it.job !== job);
  }

  /** Starts some work. What it throws ends the simulation. */
  start(work) {
    work.catch((error) => (this.#error ??= error));
  }

  /** The fakes do no real I/O, so one turn of the event loop takes every job to its next effect. */
  async settle() {
    await setImmediate();
    if (this.#error) throw this.#error;
  }

  /** Lets one effect happen. Returns false when there is none. */
  async step(chooseFault) {
    const listReady = () => this.waiting.filter(({ job }) => !job.isStalled);
    // A job that has just been killed may have a post step to come.
    if (listReady().length === 0) await this.settle();
    const { random, waiting } = this;
    const ready = listReady();
    if (ready.length === 0) return false;

    const same = !random.chance(this.restlessness) && ready.find(({ job }) => job === this.#last);
    const chosen = same || random.pick(ready);
    waiting.splice(waiting.indexOf(chosen), 1);
    this.#last = chosen.job;
    chosen.release(chooseFault(chosen.job, chosen.request));
    return true;
  }
}
