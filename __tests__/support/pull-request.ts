// What people do to a pull request, and the events that follow.
import { commentOf, pullOf } from './github/rest.ts';

const isNotice = (body) => body.startsWith('<!-- planseal:v1 kind=notice');

/** One of Planseal's issues. */
export class Issue {
  constructor(world, number) {
    Object.assign(this, {
      world,
      number,
      stored: world.github.issues.find((it) => it.number === number),
    });
  }

  get text() {
    return this.stored.body;
  }

  get comments() {
    return this.world.github.comments.filter(
      ({ number, body }) => number === this.number && body.startsWith('<!-- planseal'),
    );
  }

  get comment() {
    return this.comments[0].body;
  }

  /** Comments, and returns the `issue_comment` run. */
  command(login, body) {
    const { world, number, stored } = this;
    world.github.advance(5);
    const comment = commentOf(world.github, world.github.addComment(number, login, body));
    const payload = {
      action: 'created',
      issue: { number, state: stored.state, body: stored.body },
      comment,
    };
    return world.run({
      name: 'issue_comment',
      sha: world.tip,
      ref: 'refs/heads/main',
      branch: 'main',
      actor: login,
      payload,
    });
  }
}

export class PullRequest {
  state = 'open';
  reviews = [];

  constructor(world, files, { author = 'author', base = 'main', fork = false, from = base }) {
    const { github, repository } = world;
    Object.assign(this, {
      world,
      author,
      base,
      fork,
      number: github.pulls.length + github.issues.length + 1,
      head: repository.resolve(from),
    });
    this.branch = `change-${this.number}`;
    github.pulls.push(this);
    this.push(files);
  }

  push(files, login) {
    return this.#moveTo(
      this.world.repository.commit(this.head, this.world.located(files), 'Change the stack'),
      login,
    );
  }

  updateBranch(login, method = 'merge') {
    const { repository } = this.world;
    const [onto, from] = method === 'merge' ? [this.head, this.base] : [this.base, this.head];
    return this.#moveTo(repository.merge(onto, from, method, `Merge ${this.base}`), login);
  }

  forcePush(commit, login) {
    return this.#moveTo(commit, login);
  }

  /** Changing the base starts no run. */
  retarget(base) {
    return Object.assign(this, { base, baseSha: this.world.repository.resolve(base) });
  }

  #moveTo(commit, login = this.author) {
    const { repository, github } = this.world;
    [this.before, this.head, this.baseSha] = [this.head, commit, repository.resolve(this.base)];
    github.moveBranch(this.branch, commit, login, undefined, github.nameOf(this.fork));
    Object.assign(this, { lastTestMerge: undefined, keepsTestMerge: false });
    github.advance(5);
    return this;
  }

  listCommits() {
    return this.world.repository.listCommits(this.baseSha, this.head);
  }

  /** The commit behind `refs/pull/N/merge`. GitHub may not make it anew when only the base moves, and `keepsTestMerge` does the same. */
  testMerge() {
    if (!this.keepsTestMerge) {
      this.lastTestMerge = this.world.repository.merge(this.base, this.head, 'merge', 'Test merge');
    }
    return this.lastTestMerge;
  }

  get hasConflict() {
    try {
      return (
        this.state === 'open' &&
        !this.world.repository.merge(this.base, this.head, 'merge', 'Test merge')
      );
    } catch {
      return true;
    }
  }

  /** A `pull_request` run of the present head. */
  run(name = 'pull_request', more = {}) {
    const { world, number, head, branch, fork, author: actor, before } = this;
    const payload = {
      action: 'synchronize',
      before,
      pull_request: pullOf(world.github, this),
      ...more,
    };
    const place =
      name !== 'pull_request_target'
        ? { sha: this.testMerge(), ref: `refs/pull/${number}/merge` }
        : { sha: world.tip, ref: 'refs/heads/main' };
    return world.run({ name, ...place, head, branch, fork, actor, payload });
  }

  review(login, state, body = '', { seconds = 5, commit = this.head } = {}) {
    const { github } = this.world;
    github.advance(seconds);
    this.reviews.push({
      id: github.nextId(),
      login,
      state,
      body,
      submitted_at: github.time,
      commit_id: commit,
    });
    return this.reviews.at(-1);
  }

  approve(login = 'reviewer', ...rest) {
    return this.review(login, 'APPROVED', ...rest);
  }

  say(login, body) {
    this.world.github.advance(5);
    return this.world.github.addComment(this.number, login, body);
  }

  /** Comments, and returns the `issue_comment` run. */
  command(login, body, details = {}) {
    const { world, number } = this;
    const payload = {
      action: 'created',
      issue: { number, state: this.state, pull_request: {} },
      comment: commentOf(world.github, Object.assign(this.say(login, body), details)),
    };
    return world.run({
      name: 'issue_comment',
      sha: world.tip,
      ref: 'refs/heads/main',
      branch: 'main',
      actor: login,
      payload,
    });
  }

  edit(comment, change) {
    this.world.github.advance(5);
    this.world.github.editComment(comment, change(comment.body));
  }

  get comments() {
    return this.world.github.comments.filter(
      ({ number, body }) =>
        number === this.number && body.startsWith('<!-- planseal') && !isNotice(body),
    );
  }

  /** The comments that mention people. */
  get notices() {
    return this.world.github.comments
      .filter(({ number, body }) => number === this.number && isNotice(body))
      .map(({ body }) => body);
  }

  /** The text of Planseal's one comment. */
  get comment() {
    if (this.comments.length !== 1) {
      throw new Error(`There are ${this.comments.length} comments by Planseal.`);
    }
    return this.comments[0].body;
  }

  /** The status that the merge box shows for a context. */
  check(context) {
    return this.world.github.statuses.findLast(
      (it) => it.sha === this.head && it.context === context,
    );
  }

  /** The commit that merging onto `onto` would give. */
  mergedCommit(onto, method) {
    const message =
      method === 'merge'
        ? `Merge pull request #${this.number}`
        : `Change the stack (#${this.number})`;
    return this.world.repository.merge(onto, this.head, method, message);
  }

  markMerged(onto, commit) {
    Object.assign(this, {
      state: 'closed',
      mergedAt: this.world.github.time,
      mergeCommit: commit,
      mergedOnto: onto,
    });
  }

  /** Merges, and returns the `push` run. */
  merge(method = 'squash', login = this.author) {
    const onto = this.world.repository.resolve(this.base);
    this.mergedBy = login;
    this.markMerged(onto, this.mergedCommit(onto, method));
    return this.world.pushed(this.mergeCommit, this.base, login, 'pr_merge');
  }
}
