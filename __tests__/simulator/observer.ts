// Holds the product to its promises. It watches the tool, the states and the pull requests' pages, and
// knows nothing of the ledger or of the code's reasoning.

import { COMES_AFTER, listNewValues } from './estate.ts';

export class BrokenPromise extends Error {}

export class Observer {
  /** Who wrote each value. */
  writers = new Map();
  /** How many times something has happened that no run is told of. */
  disturbances = 0;
  applies = [];

  #approvals = [];
  /** The values that have been applied with the approval of someone other than their writer. */
  #vouchedFor = new Set();
  /** The commits whose code a stack's state has been found to match. */
  #settled = [];
  #jobs = [];
  #broken;

  constructor({ world, tell, keepsApprovals }) {
    Object.assign(this, { world, tell, keepsApprovals });
  }

  /** A fake must not see the error, so it is kept until the scheduler asks. */
  #require(holds, text) {
    if (!holds) this.#broken ??= new BrokenPromise(text);
  }

  /** Throws if a promise has been broken. */
  check() {
    for (const pull of this.world.github.pulls) this.#greenMeansDone(pull);
    if (this.#broken) throw this.#broken;
  }

  disturbed() {
    this.disturbances++;
  }

  /** `texts` are the comment as that person read it, and as it was when they approved. */
  approved(login, pull, ...texts) {
    this.#approvals.push({ login, pull, texts });
  }

  jobStarted(job) {
    this.#jobs.push(Object.assign(job, { tip: this.world.tip }));
  }

  planned({ spec: { name: stack }, checkout, pull, hasChanges }) {
    if (!hasChanges) this.#settled.push({ stack, commit: checkout.head });
    return { stack, commit: checkout.head, pull };
  }

  /** The tool has been given a plan. `isRejected` says that it found the plan stale, and did nothing. */
  applied(plan, { planId, run, isRejected, isWhole }) {
    const { stack, commit, pull: number } = plan.note;
    const name = `The plan ${planId.slice(0, 12)} of ${stack}`;
    this.#require(
      !this.applies.some((it) => it.planId === planId),
      `${name} was given to the tool again.`,
    );
    if (isRejected) return;

    const pull = this.world.github.pulls.find((it) => it.number === number);
    const job = this.#jobs.findLast(
      (it) =>
        it.run === run && it.inputs.mode === 'apply' && it.inputs.stack.split('\n').includes(stack),
    );
    this.tell(
      `  * ${name} is ${isWhole ? '' : 'partly '}applied, with ${listNewValues(plan).join(' ')}.`,
    );
    this.#require(pull.mergedAt, `${name} was applied before its merge.`);
    this.#seenByAnother(name, plan, planId, pull);
    this.#inOrder(name, stack, pull);
    this.#ofTheBranch(name, plan, job.tip);

    this.applies.push({ planId, stack, pull, isWhole });
    if (isWhole) this.#settled.push({ stack, commit });
  }

  #seenByAnother(name, plan, planId, pull) {
    const values = listNewValues(plan);
    const showsPlan = (text) => this.keepsApprovals || text.includes(planId.slice(0, 12));
    const showsValues = (text) => values.every((value) => text.includes(value));
    // Someone who found no plan of the stack on the page cannot have been misled by another.
    const misleads = (text) =>
      new RegExp(`^\\| \`${plan.note.stack}\` .*[\\da-f]{12}`, 'm').test(text) &&
      !showsValues(text);
    const approvers = this.#approvals
      .filter(
        ({ pull: own, texts }) =>
          own === pull &&
          texts.some((text) => showsPlan(text) && showsValues(text)) &&
          !misleads(texts[0]),
      )
      .map(({ login }) => login);
    this.#require(
      approvers.length > 0,
      `${name} was applied, and nobody who approved had seen it.`,
    );

    for (const value of values) {
      const writer = this.writers.get(value);
      const hasSecond = (some) => some.some((login) => login !== writer);
      const sawValue = this.#approvals
        .filter(({ texts }) => texts.some((text) => text.includes(value)))
        .map(({ login }) => login);
      this.#require(
        this.#vouchedFor.has(value) || hasSecond(sawValue),
        `${name} applied ${value} on the word of ${writer} alone.`,
      );
      this.#vouchedFor.add(value);
    }
  }

  #isSettled(stack, pull) {
    const { repository } = this.world;
    return this.#settled.some(
      (it) =>
        it.stack === stack &&
        [pull.head, pull.mergeCommit].some((own) => own && repository.contains(it.commit, own)),
    );
  }

  #inOrder(name, stack, pull) {
    // A reader has to wait only for an output.
    const isAwaited = (upstream) =>
      pull.stacks.has(upstream) && (upstream !== 'network' || 'network/main.tf' in pull.files);
    for (const upstream of (COMES_AFTER[stack] ?? []).filter(isAwaited)) {
      this.#require(
        this.#isSettled(upstream, pull),
        `${name} was applied before ${upstream} had #${pull.number}.`,
      );
    }
  }

  /** The plan must be of the stack's code as main had it when the job began, or at some time since. */
  #ofTheBranch(name, { note: { stack, commit } }, tip) {
    const { repository, github } = this.world;
    const describe = (it) => {
      const { tree } = repository.get(it);
      const isOwn = (path) =>
        path.startsWith(`${stack}/`) ||
        (path.startsWith('service/') && stack !== 'network' && stack !== 'app');
      return JSON.stringify([...tree].filter(([path]) => isOwn(path)));
    };
    const tips = github.activity.filter(
      ({ ref, after }) => ref === 'refs/heads/main' && repository.contains(after, tip),
    );
    this.#require(
      tips.some(({ after }) => describe(after) === describe(commit)),
      `${name} was of other code than main’s.`,
    );
  }

  #greenMeansDone(pull) {
    const text = pull.comments[0]?.body;
    if (text === pull.lastChecked) return;
    pull.lastChecked = text;
    if (!text?.includes('All is done')) return;
    for (const stack of pull.stacks) {
      this.#require(
        this.#isSettled(stack, pull),
        `#${pull.number} says that all is done, and ${stack} lacks its change.`,
      );
    }
  }
}
