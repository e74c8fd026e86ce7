// One seed is one history of a busy team. The real commands run in it, on the fakes.
//
//   1. People act at random while jobs run and faults strike.
//   2. The faults stop. People re-run what died, and do what the comments and the overview say.
//   3. In the end every stack must be as main says.
//
// `observer.ts` checks the promises all the while, and this file those about what comes next.

import { FakeWorld } from '../support/fakes/world.ts';
import { overviewRows, ready, stackStatuses } from '../support/team.ts';
import { Actions } from './actions.ts';
import { Estate } from './estate.ts';
import { Faults } from './faults.ts';
import { BrokenPromise, Observer } from './observer.ts';
import { People } from './people.ts';
import { Random } from './random.ts';
import { Scheduler } from './scheduler.ts';
import { forgetAnswers } from './shortcuts.js';

const START = Date.UTC(2030, 0, 1);
const MAX_TURNS = 28;
const MAX_STEPS_TO_FOLLOW = 80;
const MAX_EFFECTS_TO_SETTLE = 20_000;

class Simulation {
  story = [];
  #pagesRead = 0;

  constructor(seed) {
    const random = new Random(seed);
    const world = new FakeWorld();
    world.github.now = START;
    const estate = new Estate(random, world);
    const maxJobs = random.pick([1, 2, 256]);
    const tell = (text, job) => this.story.push({ text, job });
    tell(
      `Seed ${seed}: max-jobs is ${maxJobs}, keep-approvals is ${estate.keepsApprovals}, and the environments are ${JSON.stringify(estate.environments)}.`,
    );
    estate.create();
    Object.assign(this, { random, world, tell, estate, maxJobs });
    this.scheduler = new Scheduler(random, random.pick([0.02, 0.2, 0.8]));
    this.observer = new Observer(this);
    this.actions = new Actions(this);
    this.faults = new Faults(this, random.pick([0, 0.002, 0.01, 0.02]));
    this.people = new People(this);
    world.witness = {
      planned: (facts) => this.observer.planned(facts),
      applied: (plan, facts) => this.observer.applied(plan, facts),
      fails: ({ note }) => this.faults.breaksApply(note.stack),
      failsCheck: (stack) => {
        const fails = this.faults.breaksApply(`the check of ${stack}`);
        this.observer.checked(stack, !fails);
        return fails;
      },
    };
  }

  /** Lets jobs go on for so many effects. Returns false if that was not enough for all to end. */
  async #run(effects) {
    const { scheduler, faults, actions, observer, random, world } = this;
    for (let count = 0; count < effects; count++) {
      await scheduler.settle();
      observer.check();
      actions.startDispatched();
      faults.strike();
      if (random.chance(0.2)) world.github.advance(1);
      if (
        !(await scheduler.step((job, request) => faults.meet(job, request))) &&
        world.github.dispatches.length === 0
      ) {
        return true;
      }
    }
    return false;
  }

  async #runToEnd() {
    do {
      for (const job of this.actions.jobs) job.isStalled = false;
      if (!(await this.#run(MAX_EFFECTS_TO_SETTLE))) {
        throw new BrokenPromise('The rounds do not end.');
      }
    } while (this.actions.jobs.length > 0);
  }

  /** All that can change whether a plan fits, and starts no run on its pull request. */
  #describeSurroundings() {
    const { faults, observer, world } = this;
    return [faults.count, observer.disturbances, observer.applies.length, world.tip].join();
  }

  /** Ready means that it applies: a review brings `planseal-ready` up to date, and if that is green, a merge must apply the plans. */
  async #tryReady() {
    const { world, random, people, faults, observer, actions } = this;
    const pull = random.pick(
      world.github.pulls.filter((it) => it.state === 'open' && !it.hasConflict),
    );
    if (!pull || faults.isSpent) return;
    await this.#runToEnd();

    if (random.chance(0.3)) faults.deleteArtifact();
    const before = this.#describeSurroundings();
    const faultsBefore = faults.count;
    for (const login of world.github.writers.filter(() => random.chance(0.7))) {
      people[random.chance(0.9) ? 'approve' : 'requestChanges'](login, pull);
    }
    if (actions.jobs.length === 0) return;
    await this.#runToEnd();
    if (before !== this.#describeSurroundings() || !ready(pull)?.startsWith('success')) return;

    const promised = Object.entries(pull.comments.length > 0 ? stackStatuses(pull) : {}).filter(
      ([, now]) => now.startsWith('approved'),
    );
    // A stack that waits for a command is not applied by the merge, and neither is one that follows a plan which has yet to be made.
    const isHeld = (stack) => this.estate.environments[stack.split(':')[1]]?.apply === 'on-command';
    people.mergeUnready(pull.author, pull);
    await this.#runToEnd();
    if (faults.count > faultsBefore) return;
    for (const [stack] of promised) {
      if (isHeld(stack) || observer.applies.some((it) => it.pull === pull && it.stack === stack)) {
        continue;
      }
      throw new BrokenPromise(`#${pull.number} was ready, and its merge did not apply ${stack}.`);
    }
  }

  /** A run whose summary died has said nothing, so it is red on the page, and someone re-runs it. */
  async #rerunSilent() {
    const isSilent = ({ results }) =>
      !['summarized', 'skipped'].includes(results.get('summary').outcome) &&
      !['incomplete', 'not-allowed'].includes(results.get('summary').reason);
    for (const run of this.actions.runs.filter(
      (it) => it.event.name !== 'merge_group' && isSilent(it),
    )) {
      this.people.rerun('reviewer', run, false);
      await this.#runToEnd();
    }
  }

  /** Does one thing that a page asks for. Returns false when none asks for anything. */
  #followOne() {
    const { world, people } = this;
    const overview = (this.overview ??= world.issue('overview'));
    const pages = [
      ...world.github.pulls.filter(({ state, mergedAt }) => mergedAt || state === 'open'),
      overview,
    ];
    // The page that has waited longest goes first.
    for (const page of pages.toSorted((a, b) => (a.followedAt ?? 0) - (b.followedAt ?? 0))) {
      page.followedAt = ++this.#pagesRead;
      if (people.follow(page)) return true;
    }
    const [, command, number] =
      Object.values(overviewRows(world))
        .map(([, , step]) => /^`(.*)`(?: on #(\d+))?$/.exec(step))
        .find(Boolean) ?? [];
    if (command) {
      people.comment(
        'author',
        pages.find((page) => page.number === Number(number)) ?? overview,
        command,
      );
    }
    return command !== undefined;
  }

  async #finish() {
    const { world, actions, observer, estate } = this;
    await this.#rerunSilent();
    // The manual says to comment on what a workflow has merged, and the schedule finds what has been closed.
    for (const pull of world.github.pulls.filter(({ isSilent }) => isSilent)) {
      this.people.comment('reviewer', pull, '/apply');
    }
    await this.#runToEnd();
    actions.start(world.schedule());

    for (let step = 0; step < MAX_STEPS_TO_FOLLOW; step++) {
      await this.#runToEnd();
      if (
        world.github.pulls.some(
          (pull) =>
            pull.state === 'closed' &&
            !pull.mergedAt &&
            !pull.isSeenClosed &&
            (pull.isSeenClosed = true),
        )
      ) {
        actions.start(world.schedule());
        await this.#runToEnd();
      }
      observer.overviewListsAll();
      if (this.#followOne()) continue;

      const unfinished = world.github.pulls.find(
        (pull) =>
          (pull.state === 'open' || pull.mergedAt) &&
          pull.lastSaid &&
          !pull.lastSaid.includes('All is done'),
      );
      if (unfinished) {
        throw new BrokenPromise(`#${unfinished.number} waits, and no page says what to do.`);
      }
      const [left] = [...estate.listDiffering(world.tip), ...Object.keys(overviewRows(world))];
      if (left) {
        throw new BrokenPromise(
          `Nothing is left to do, and ${left} differs from main or is on the overview.`,
        );
      }
      return;
    }
    throw new BrokenPromise('Following "Next" does not end.');
  }

  async play(maxTurns) {
    const { random, people, faults, world, actions } = this;
    // The push that sets Planseal up.
    const { rate } = faults;
    faults.rate = 0;
    actions.start(world.push({ 'README.md': 'Text' }));
    await this.#runToEnd();
    faults.rate = rate;

    const turns = Math.min(maxTurns, random.pick([6, 10, 14, MAX_TURNS]));
    for (let turn = 0; turn < turns; turn++) {
      if (random.chance(0.12)) await this.#tryReady();
      else people.act();
      if (random.chance(0.3)) for (const job of actions.jobs) job.isStalled = false;
      await this.#run(random.pick([0, 5, 20, 35, 60, 400, 400]));
    }

    this.tell('The faults stop.');
    faults.stop();
    await this.#runToEnd();
    await this.#finish();
  }
}

/** Returns the story, and the error if there was one. Ids come from `crypto.randomUUID`, so seeds cannot be played side by side. */
export async function simulate(seed, maxTurns = MAX_TURNS) {
  const ids = new Random(`ids of ${seed}`);
  crypto.randomUUID = () => ids.uuid();
  forgetAnswers();
  const simulation = new Simulation(seed);
  const error = await simulation.play(maxTurns).catch((it) => it);
  delete crypto.randomUUID;
  return {
    error,
    story: simulation.story,
    world: simulation.world,
    applies: simulation.observer.applies.length,
  };
}

/** The same failure with as few of people's turns as it takes. */
export async function shorten(seed) {
  for (let turns = 1; ; turns++) {
    const result = await simulate(seed, turns);
    if (result.error || turns === MAX_TURNS) return result;
  }
}

/** With `logs`, each job's log follows its line. */
export function tellStory({ story, error }, { logs = false } = {}) {
  const lines = story.flatMap(({ text, job }) =>
    logs && job?.log
      ? [text, `${job.log}\n${job.post.log}`.trim().replace(/^/gm, '        ')]
      : text,
  );
  return [
    ...lines,
    error instanceof BrokenPromise
      ? `BROKEN: ${error.message}`
      : (error?.stack ?? 'Every promise was kept.'),
  ].join('\n');
}
