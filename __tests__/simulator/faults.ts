// What goes wrong with machines.

const HOUR_MS = 3_600_000;

export class Faults {
  /** How many there have been. */
  count = 0;
  #spentUntil = 0;

  /** `rate` is how likely each effect is to meet a fault. */
  constructor({ world, random, actions, tell }, rate) {
    Object.assign(this, { world, random, actions, tell, rate });
  }

  /** From now on nothing fails, and the token has its allowance again. */
  stop() {
    const { github } = this.world;
    this.rate = 0;
    github.now = Math.max(github.now, this.#spentUntil);
    for (const job of this.actions.jobs) Object.assign(job, { isStalled: false, outage: 0 });
  }

  get isSpent() {
    return this.world.github.now < this.#spentUntil;
  }

  #report(text) {
    this.count++;
    this.tell(`  ! ${text}`);
  }

  /** The fault that a job's request meets, in the form that the fakes take. */
  meet(job, { name, kind }) {
    const { random } = this;
    const label = `${job.run.id} ${job.name}`;
    if (name === 'start' && random.chance(this.rate * 4)) {
      this.#report(`${label} fails in an earlier step.`);
      return true;
    }
    if (!kind) return undefined;

    if (this.isSpent && kind === 'api' && name !== 'graphql') {
      this.count++;
      return {
        status: 403,
        message: 'API rate limit exceeded',
        headers: { 'x-ratelimit-reset': this.#spentUntil / 1000 },
      };
    }
    if (job.outage > 0) {
      job.outage--;
      return { status: 502 };
    }
    if (!random.chance(this.rate)) return undefined;

    if (random.chance(0.4)) {
      this.#report(`${label} loses the answer to ${name}.`);
      return { after: true };
    }
    job.outage = random.pick([0, 4, 8, 100]);
    this.#report(`${label} gets ${job.outage + 1} times a 502, starting with ${name}.`);
    return { status: 502, after: random.chance(0.3) };
  }

  /** Whether the provider fails on a resource. */
  breaksApply(stack) {
    const fails = this.random.chance(this.rate * 10);
    if (fails) this.#report(`The provider fails in ${stack}.`);
    return fails;
  }

  /** Those that come between two effects. */
  strike() {
    const { random, actions, world } = this;
    // A cancelled job is killed once its time is up.
    for (const job of actions.jobs) {
      if (job.isRunning && job.effectsLeft-- === 0) actions.kill(job, 'step');
    }
    if (!random.chance(this.rate)) return;

    const job = random.pick(actions.jobs.filter(({ isRunning }) => isRunning));
    const fault = random.weighted({
      step: 2,
      runner: 2,
      cancel: 2,
      stall: 4,
      artifact: 2,
      allowance: 1,
    });
    if (fault === 'allowance') {
      this.#spentUntil = world.github.now + HOUR_MS / 60;
      this.#report('The token’s allowance is spent.');
    } else if (fault === 'artifact') this.deleteArtifact();
    else if (job && fault === 'stall') {
      job.isStalled = true;
      this.tell(`  ! ${job.run.id} ${job.name} stalls.`);
    } else if (job && fault === 'cancel') {
      this.#report(`Run ${job.run.id} is cancelled.`);
      actions.cancel(job.run, random.below(12));
    } else if (job) {
      this.#report(`${job.run.id} ${job.name} loses its ${fault}.`);
      actions.kill(job, fault);
    }
  }

  deleteArtifact() {
    const { github } = this.world;
    const artifact = this.random.pick(github.artifacts.slice(-10));
    if (!artifact) return;
    github.artifacts = github.artifacts.filter((it) => it !== artifact);
    this.#report(
      `The artifact ${artifact.name.slice(0, 21)} of run ${artifact.run.id} is deleted.`,
    );
  }
}
