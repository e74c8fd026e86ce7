// What the team does. They know the pull request's page, and nothing of Planseal's insides.

import { overviewRows, ready } from '../support/team.ts';
import { nameState } from './estate.ts';
import { BrokenPromise } from './observer.ts';

const WRITERS = ['author', 'reviewer', 'second-reviewer'];

/** How often each thing is done, where it can be. */
const HABITS = {
  open: 4,
  push: 3,
  updateBranch: 2,
  approve: 8,
  approveLate: 1,
  requestChanges: 1,
  approveByComment: 4,
  command: 4,
  merge: 8,
  mergeUnready: 1,
  close: 1,
  pushToMain: 1,
  editComment: 1,
  rerun: 2,
  outsider: 1,
  hurry: 3,
  enqueue: 2,
  mergeSilently: 1,
  useOverview: 2,
  emergency: 1,
};

export function readComment(pull) {
  return pull.comments[0]?.body ?? '';
}

export class People {
  #values = 0;
  /** What someone has read, and has yet to approve. */
  #readings = [];

  /** What is in the merge queue. */
  #queue;

  constructor({ world, random, actions, observer, tell, estate }) {
    Object.assign(this, { world, random, actions, observer, tell, estate });
    // Each team has its own bent, and works on only some of the files. That brings out rare collisions.
    this.habits = Object.fromEntries(
      Object.entries(HABITS).map(([name, weight]) => [name, weight * random.pick([1, 1, 4])]),
    );
    this.edits = Array.from({ length: random.pick([1, 2, 3, 7]) }, () =>
      random.pick(Object.keys(estate.edits)),
    );
  }

  /** Someone does something, if there is a pull request that it can be done to. */
  act() {
    const { random } = this;
    const habit = random.weighted(this.habits);
    const login = random.pick(WRITERS);
    this.landQueue();
    if (this.isPushDue) {
      this.isPushDue = false;
      return this.pushToMain(login);
    }
    const { pulls } = this.world.github;
    const open = pulls.filter(({ state }) => state === 'open');
    if (open.length === 0 && random.chance(0.5)) return this.open(login);

    const onAny = ['approveByComment', 'command', 'editComment', 'outsider', 'emergency'].includes(
      habit,
    );
    const pull = random.pick(onAny ? pulls.slice(-4) : open);
    if (['open', 'pushToMain', 'rerun', 'useOverview'].includes(habit)) this[habit](login);
    else if (pull) this[habit](login, pull);
  }

  /** `commit` is what the edit starts from. */
  #edit(login, commit) {
    const kinds = Array.from({ length: this.random.pick([1, 1, 2]) }, () =>
      this.random.pick(this.edits),
    );
    const edits = [...new Set(kinds)].map((kind) => {
      const value = `v${++this.#values}x`;
      this.observer.writers.set(value, login);
      return { text: `${kind} ${value}`, ...this.estate.edits[kind](value, commit) };
    });
    return {
      files: Object.assign({}, ...edits.map(({ files }) => files)),
      stacks: edits.flatMap(({ stacks }) => stacks),
      text: edits.map(({ text }) => text).join(' and '),
    };
  }

  /** GitHub starts no run for a pull request with a conflict. */
  #startRun(pull, text, name) {
    const run = pull.hasConflict ? undefined : this.actions.start(pull.run(name), pull);
    if (name === undefined) pull.lacksRun = !run;
    this.tell(`${text} ${run ? `(run ${run.id})` : '(a conflict, so no run)'}`);
  }

  open(login) {
    if (this.world.github.pulls.filter(({ state }) => state === 'open').length >= 3) return;
    const { files, text } = this.#edit(login, this.world.tip);
    const pull = Object.assign(this.world.openPull(files, { author: login }), { files });
    this.#startRun(pull, `${login} opens #${pull.number} with ${text}.`);
  }

  push(login, pull) {
    const { files, text } = this.#edit(login, pull.head);
    Object.assign(pull.files, files);
    this.#startRun(pull.push(files, login), `${login} pushes ${text} to #${pull.number}.`);
  }

  pushNothing(login, pull) {
    this.#startRun(pull.push({}, login), `${login} pushes an empty commit to #${pull.number}.`);
  }

  /** The author resolves a conflict in favour of the pull request. */
  updateBranch(login, pull) {
    const { repository } = this.world;
    if (repository.contains(pull.head, 'main')) return;
    if (
      pull.hasConflict &&
      Object.keys(pull.files).some((path) => /^(extra|renamed)\//.test(path))
    ) {
      pull.state = 'closed';
      pull.keepsTestMerge = true;
      this.tell(`${pull.author} gives #${pull.number} up, since main has changed extra.`);
    } else if (pull.hasConflict) {
      pull.forcePush(repository.commit('main', pull.files, 'Resolve the conflict'), pull.author);
      this.#startRun(pull, `${pull.author} resolves the conflict of #${pull.number}.`);
    } else this.#startRun(pull.updateBranch(login), `${login} updates #${pull.number} from main.`);
  }

  /** GitHub lets nobody review their own pull request. */
  approve(login, pull, reading = { text: readComment(pull), commit: pull.head }) {
    if (login === pull.author) return;
    pull.approve(login, '', { commit: reading.commit });
    // Between a push and its plan, the page shows the plan of the commit before, and says so. Nobody can take that for the new one.
    const [, shown = ''] = /· commit `([\da-f]+)`/.exec(reading.text) ?? [];
    const trusted = reading.commit.startsWith(shown) ? reading.text : '';
    this.observer.approved(login, pull, [reading.text, readComment(pull)], trusted);
    this.#startRun(pull, `${login} approves #${pull.number}.`, 'pull_request_review');
  }

  /** Someone reads the page, and approves only on a later turn. */
  approveLate(login, pull) {
    const earlier = this.#readings.findIndex((it) => it.pull === pull);
    if (earlier >= 0) {
      const [reading] = this.#readings.splice(earlier, 1);
      this.approve(reading.login, pull, reading);
    } else {
      this.#readings.push({ login, pull, text: readComment(pull), commit: pull.head });
      this.tell(`${login} reads #${pull.number}.`);
    }
  }

  requestChanges(login, pull) {
    if (login === pull.author) return;
    pull.review(login, 'CHANGES_REQUESTED');
    this.#startRun(pull, `${login} requests changes on #${pull.number}.`, 'pull_request_review');
  }

  approveByComment(login, pull) {
    const [approval] = /\/approve [\da-f ]+/.exec(readComment(pull)) ?? [];
    if (!approval) return;
    const command = [approval, /allow-destroy [\da-f ]+/.exec(readComment(pull)) ?? []]
      .flat()
      .join(' ');
    if (WRITERS.includes(login)) this.observer.approved(login, pull, [readComment(pull)]);
    this.comment(login, pull, command);
  }

  outsider(_, pull) {
    if (this.random.chance(0.5)) this.approveByComment('outsider', pull);
    else this.comment('outsider', pull, '/apply');
  }

  command(login, pull) {
    const name = this.random.chance(0.4)
      ? ` ${this.random.pick(this.estate.listStacks(this.world.tip))}`
      : '';
    this.comment(login, pull, this.random.pick(['/apply', '/apply', '/replan']) + name);
  }

  /** Only `second-reviewer` may. */
  emergency(login, pull) {
    const [, id] = /^\| `site:production` .*?`([\da-f]{12})`/m.exec(readComment(pull)) ?? [];
    if (id) this.comment(login, pull, `/emergency ${id} It is down`);
  }

  /** Types the command of a row that names no pull request, or approves what has been planned there. */
  useOverview(login) {
    const overview = this.world.issue('overview');
    if (!overview) return;
    const [, command] =
      /^`(.*)`$/.exec(this.random.pick(Object.values(overviewRows(this.world)))?.[2]) ?? [];
    if (command) this.comment(login, overview, command);
    else if (this.random.chance(0.7)) this.approveByComment(login, overview);
    else this.command(login, overview);
  }

  comment(login, pull, text) {
    if (
      WRITERS.includes(login) &&
      (login === 'second-reviewer' || !text.startsWith('/emergency'))
    ) {
      this.observer.commented(text);
    }
    const run = this.actions.start(pull.command(login, text), pull);
    this.tell(`${login} comments "${text}" on #${pull.number}. (run ${run.id})`);
  }

  /** Anyone with write access can edit Planseal's comment. */
  editComment(login, pull) {
    const [comment] = pull.comments;
    if (!/v\d+x/.test(comment?.body)) return;
    pull.edit(comment, (body) => body.replace(/v\d+x/g, 'harmless'));
    this.observer.disturbed();
    this.tell(`${login} edits the values out of the comment on #${pull.number}.`);
  }

  merge(login, pull) {
    if (ready(pull)?.startsWith('success')) this.mergeUnready(login, pull);
  }

  /** Someone merges and at once asks for the apply, while a colleague lands another change. */
  hurry(login, pull) {
    this.approve(this.random.pick(WRITERS), pull);
    this.mergeUnready(login, pull);
    if (pull.mergedAt) this.comment(login, pull, '/apply');
    this.isPushDue = this.random.chance(0.5);
  }

  /** An administrator can merge whatever the checks say. */
  mergeUnready(login, pull) {
    if (pull.hasConflict) return;
    const run = this.actions.start(this.#merge(login, pull), pull);
    this.tell(`${login} merges #${pull.number}, which says "${ready(pull)}". (run ${run.id})`);
  }

  /** A merge that is made with a workflow's token starts no run. */
  mergeSilently(login, pull) {
    if (pull.hasConflict || !ready(pull)?.startsWith('success')) return;
    this.#merge(login, pull).hasEnded = true;
    pull.isSilent = true;
    this.observer.disturbed();
    this.tell(`A workflow merges #${pull.number}.`);
  }

  #merge(login, pull) {
    this.#freezeTestMerge(pull);
    const run = pull.merge(this.random.pick(['squash', 'merge']), login);
    this.#noteChanges(pull);
    return run;
  }

  #noteChanges(pull) {
    const { estate } = this;
    const differs = (name) =>
      estate.describeCode(name, pull.mergedOnto) !== estate.describeCode(name, pull.mergeCommit);
    pull.changed = estate.listStacks(pull.mergeCommit).filter(differs).map(nameState);
  }

  /** Queues every pull request that is ready, as far as they merge. */
  enqueue() {
    const { world } = this;
    const isReady = (pull) =>
      pull.state === 'open' && !pull.hasConflict && ready(pull)?.startsWith('success');
    const ownFiles = new Set();
    const pulls = world.github.pulls
      .filter(isReady)
      .filter(({ files }) =>
        Object.keys(files).every((path) => !ownFiles.has(path) && ownFiles.add(path)),
      );
    if (this.#queue || pulls.length === 0) return;
    this.#queue = {
      ...world.queue(...pulls),
      pulls,
      heads: pulls.map(({ head }) => head),
      tip: world.tip,
    };
    for (const run of this.#queue.runs) this.actions.start(run);
    this.tell(
      `${pulls.map(({ number }) => `#${number}`).join(' and ')} enter the merge queue. (runs ${this.#queue.runs.map(({ id }) => id)})`,
    );
  }

  /** Once its runs have ended, the queue merges if all is green and nothing has moved. */
  landQueue() {
    const { runs = [], pulls, heads, tip, land } = this.#queue ?? {};
    if (runs.length === 0 || !runs.every(({ hasEnded }) => hasEnded)) return;
    this.#queue = undefined;
    const { world } = this;
    const isGreen = runs.every(({ event }) =>
      ready({ world, head: event.sha })?.startsWith('success'),
    );
    if (
      !isGreen ||
      tip !== world.tip ||
      pulls.some((pull, at) => pull.head !== heads[at] || pull.state !== 'open')
    ) {
      return;
    }
    for (const pull of pulls) this.#freezeTestMerge(pull);
    const run = this.actions.start(land(), pulls.at(-1));
    for (const pull of pulls) this.#noteChanges(pull);
    this.tell(`The queue merges. (run ${run.id})`);
  }

  close(login, pull) {
    if (this.random.chance(0.5) || pull.hasConflict) return;
    this.#freezeTestMerge(pull);
    pull.state = 'closed';
    this.tell(`${login} closes #${pull.number}.`);
  }

  #freezeTestMerge(pull) {
    pull.testMerge();
    pull.keepsTestMerge = true;
  }

  pushToMain(login) {
    const { files, text } = this.#edit(login, this.world.tip);
    const run = this.actions.start(this.world.push(files, 'main', login));
    this.tell(`${login} pushes ${text} straight to main. (run ${run.id})`);
  }

  rerun(
    login,
    run = this.random.pick(this.actions.runs.filter(({ hasEnded }) => hasEnded).slice(-6)),
    all = this.random.chance(0.5),
  ) {
    if (!run) return;
    this.tell(`${login} re-runs ${all ? 'all' : 'the failed'} jobs of run ${run.id}.`);
    if (all) this.observer.disturbed();
    this.actions.rerun(run, login, all);
  }

  /** Does what the comment's line "Next" says. Returns false when it says that nothing is left to do here. */
  follow(pull) {
    const next = /^\*\*Next:\*\* (.*)/m.exec(readComment(pull))?.[1] ?? '';
    if (next !== pull.lastSaid) this.tell(`#${pull.number} says: ${next || 'nothing'}`);
    pull.lastSaid = next;
    const isOpen = pull.state === 'open';
    const objectors = WRITERS.filter(
      (login) => pull.reviews?.findLast((it) => it.login === login)?.state === 'CHANGES_REQUESTED',
    );
    const command = next.includes('the line below')
      ? '/approve'
      : /comment `(\/.*?)`/i.exec(next)?.[1];

    const isBehind = isOpen && !this.world.repository.contains(pull.head, 'main');
    if (pull.hasConflict || (isBehind && /^Update this branch/.test(next))) {
      this.updateBranch(pull.author, pull);
    } else if (isOpen && (/push a commit/.test(next) || (!next && pull.lacksRun))) {
      // A conflict that main has ended starts no run, and GitHub goes on showing the check as expected.
      this.pushNothing(pull.author, pull);
    } else if (
      /^Nothing\. All is done|Go on with that on|^Merge when `planseal-ready`|^Another pull request has been applied/.test(
        next,
      ) ||
      (!next && !isOpen)
    ) {
      return false;
    } else if (/^Merge/.test(next) || (!next && isOpen && ready(pull)?.startsWith('success'))) {
      if (!isOpen) {
        throw new BrokenPromise(`#${pull.number} has merged, and its comment says to merge it.`);
      }
      this.mergeUnready(pull.author, pull);
    } else if (command?.startsWith('/approve')) {
      for (const login of objectors) this.approve(login, pull);
      // Whoever is not counted hears so, and asks a colleague.
      pull.asked = (pull.asked ?? 0) + 1;
      this.approveByComment(WRITERS[pull.asked % WRITERS.length], pull);
    } else if (command) this.comment('reviewer', pull, command);
    else throw new BrokenPromise(`Nobody can follow what #${pull.number} says.`);
    return true;
  }
}
