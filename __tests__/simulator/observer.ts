// Holds the product to its promises. It watches the tool, the states and the pull requests' pages, and
// knows nothing of the ledger or of the code's reasoning.

import { overviewRows } from '../support/team.ts';
import { listNewValues, nameState } from './estate.ts';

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

  /** The ids of the plans that an emergency has been declared for, and the pull requests on which `/apply` has named each stack. */
  #emergencies = [];
  #named = new Set();
  /** The stacks whose `after-apply` has failed since their last apply. */
  #unverified = new Set();

  constructor({ world, tell, estate }) {
    Object.assign(this, { world, tell, estate });
  }

  /** A fake must not see the error, so it is kept until the scheduler asks. */
  #require(holds, text) {
    if (!holds) this.#broken ??= new BrokenPromise(text);
  }

  /** Throws if a promise has been broken. */
  check() {
    const { comments, pulls } = this.world.github;
    // This runs after every effect, and few of those touch a comment.
    if (comments.some((it) => it.body !== it.lastSeen)) {
      for (const comment of comments) comment.lastSeen = comment.body;
      for (const pull of pulls) this.#greenMeansDone(pull);
    }
    if (this.#broken) throw this.#broken;
  }

  disturbed() {
    this.disturbances++;
  }

  /** `texts` are what the comment has shown that person. They approved at the time of the last, and took `trusted` for the plan of the commit that they approved. */
  approved(login, pull, texts, trusted = texts[0]) {
    this.#approvals.push({ login, pull, texts, trusted });
  }

  /** A writer has made a comment. */
  commented(text) {
    const [command, ...words] = text.split(' ');
    if (command === '/emergency') this.#emergencies.push(words[0]);
    if (command === '/apply') for (const word of words) this.#named.add(word);
  }

  checked(stack, passes) {
    if (passes) this.#unverified.delete(stack);
  }

  jobStarted(job) {
    this.#jobs.push(
      Object.assign(job, { tip: this.world.tip, appliesBefore: this.applies.length }),
    );
  }

  planned({ spec: { name: stack }, checkout, pull, hasChanges }) {
    if (!hasChanges) this.#settled.push({ name: stack, commit: checkout.head });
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

    const pull = this.world.github.pulls.find((it) => it.number === number) ?? {
      number,
      isIssue: true,
    };
    const job = this.#jobs.findLast(
      (it) =>
        it.run === run && it.inputs.mode === 'apply' && it.inputs.stack.split('\n').includes(stack),
    );
    this.tell(
      `  * ${name} is ${isWhole ? '' : 'partly '}applied, with ${listNewValues(plan).join(' ')}.`,
    );
    const { apply: timing, 'after-apply': check } =
      this.estate.environments[stack.split(':')[1]] ?? {};
    const isEarly = !pull.isIssue && !pull.mergedAt;
    const isEmergency = this.#emergencies.some((id) => planId.startsWith(id));
    const retires = plan.changes.length > 0 && plan.changes.every(({ after }) => !after);

    this.#require(
      !isEarly || (timing === 'before-merge' && this.#named.has(stack)),
      `${name} was applied before its merge.`,
    );
    this.#require(
      timing !== 'on-command' || this.#named.has(stack),
      `${name} was applied, and no command had named it.`,
    );
    if (isEmergency) for (const value of listNewValues(plan)) this.#vouchedFor.add(value);
    else {
      this.#seenByAnother(name, plan, planId, pull);
      this.#inOrder(name, stack, job);
    }
    this.#hasCurrentInputs(name, plan, job);
    if (retires) this.#isRetired(name, planId, job.tip);
    else if (timing !== 'before-merge') this.#ofTheBranch(name, plan, job.tip);

    this.applies.push({ planId, stack, pull, isWhole, isEarly });
    if (check) this.#unverified.add(stack);
    if (isWhole) this.#settled.push({ name: stack, commit });
  }

  /** Main's commits from `tip` on. */
  #listTipsSince(tip) {
    const { repository, github } = this.world;
    return github.activity
      .filter(({ ref, after }) => ref === 'refs/heads/main' && repository.contains(after, tip))
      .map(({ after }) => after);
  }

  #isRetired(name, planId, tip) {
    const isGone = (commit) =>
      !this.estate.listStacks(commit).some((it) => nameState(it) === 'extra');
    this.#require(
      this.#listTipsSince(tip).some(isGone),
      `${name} destroyed a state that main still uses.`,
    );
    this.#require(
      this.world.github.comments.some(
        ({ login, body }) =>
          !login.endsWith('[bot]') &&
          body.includes('allow-destroy') &&
          body.includes(planId.slice(0, 12)),
      ),
      `${name} destroyed a stack, and nobody had allowed that.`,
    );
  }

  /** A reader must have read the outputs that its upstream has, unless those changed while its job ran. */
  #hasCurrentInputs(name, { reads }, job) {
    const { engine } = this.world;
    const isCurrent = reads.every(
      ({ values }) =>
        JSON.stringify(values.outputs) ===
        JSON.stringify(engine.readState(values.config.path).outputs),
    );
    this.#require(
      isCurrent || this.applies.slice(job.appliesBefore).some(({ stack }) => stack === 'network'),
      `${name} had read an old output.`,
    );
  }

  #seenByAnother(name, plan, planId, pull) {
    const values = listNewValues(plan);
    const showsPlan = (text) => this.estate.keepsApprovals || text.includes(planId.slice(0, 12));
    const showsValues = (text) => values.every((value) => text.includes(value));
    // Someone who found no plan of the stack on the page cannot have been misled by another.
    const misleads = (text) =>
      new RegExp(`^\\| \`${plan.note.stack}\` .*[\\da-f]{12}`, 'm').test(text) &&
      !showsValues(text);
    const approvers = this.#approvals
      .filter(
        ({ pull: own, texts, trusted }) =>
          own.number === pull.number &&
          texts.some((text) => showsPlan(text) && showsValues(text)) &&
          !misleads(trusted),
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

  /** Whether the stack has been found to match its code as the pull request left it, or as main has had it since. */
  #isSettled(stack, pull) {
    const { estate, world } = this;
    const wanted = this.#listTipsSince(pull.mergeCommit);
    const holdsPull = ({ name, commit }) =>
      wanted.some((tip) => estate.describeCode(name, tip) === estate.describeCode(name, commit)) ||
      world.repository.contains(commit, pull.mergeCommit);
    return this.#settled.some((it) => nameState(it.name) === stack && holdsPull(it));
  }

  /** The environment before this one must have matched main at some time since the job began, whichever pull requests brought that about. */
  #inOrder(name, stack, job) {
    const earlier = this.estate.findEarlier(stack);
    const theirs = this.applies.filter((it) => it.stack === earlier);
    // What is applied before its merge is ahead of main, and not behind.
    if (
      !earlier ||
      theirs.at(-1)?.isEarly ||
      this.applies.slice(job.appliesBefore).some((it) => it.stack === earlier)
    ) {
      return;
    }
    this.#require(
      this.#listTipsSince(job.tip).some((tip) => this.estate.matches(earlier, tip)),
      `${name} was applied while ${earlier} was behind main.`,
    );
    this.#require(
      !this.#unverified.has(earlier),
      `${name} was applied before ${earlier} had passed its check.`,
    );
  }

  /** The plan must be of the stack's code as main had it when the job began, or at some time since. */
  #ofTheBranch(name, { note: { stack, commit } }, tip) {
    const describe = (it) => this.estate.describeCode(stack, it);
    this.#require(
      this.#listTipsSince(tip).some((it) => describe(it) === describe(commit)),
      `${name} was of other code than main’s.`,
    );
  }

  /** Nothing merged is forgotten. It holds whenever no run is at work, and none has died unheard. */
  overviewListsAll() {
    const listed = Object.keys(overviewRows(this.world)).map(nameState);
    for (const stack of this.estate.listDiffering(this.world.tip)) {
      this.#require(
        listed.includes(stack),
        `The overview does not list ${stack}, which differs from main.`,
      );
    }
    this.check();
  }

  #greenMeansDone(pull) {
    const text = pull.comments[0]?.body;
    if (text === pull.lastChecked) return;
    pull.lastChecked = text;
    if (!text?.includes('All is done')) return;
    const existing = this.estate.listStacks(this.world.tip).map(nameState);
    for (const stack of existing.filter((name) => pull.changed?.includes(name))) {
      this.#require(
        this.#isSettled(stack, pull),
        `#${pull.number} says that all is done, and ${stack} lacks its change.`,
      );
    }
  }
}
