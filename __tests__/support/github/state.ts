// All that GitHub holds of one repository. The stand-in serves this over HTTP, and the fakes read it directly.

const LEVELS = ['none', 'read', 'write'];
const DAY_MS = 86_400_000;
/** GitHub has been seen to cut a status's link here, while its answer to the request held it whole. */
const MAX_LINK_LENGTH = 1024;

export class Refusal extends Error {
  constructor(status, message, headers = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

export function found(value) {
  if (value === undefined) throw new Refusal(404, 'Not Found');
  return value;
}

/** `need` is such as `statuses:write`. */
export function allows({ permissions }, need) {
  const [scope, level] = need.split(':');
  return (
    scope === 'metadata' || LEVELS.indexOf(permissions[scope] ?? 'none') >= LEVELS.indexOf(level)
  );
}

export function isWrite({ kind, method, name }) {
  return kind === 'api' && method !== 'GET' && name !== 'graphql';
}

function checkedBody(body) {
  if (body.length > 65_536) {
    throw new Refusal(422, 'Validation Failed: Body is too long (maximum is 65536 characters)');
  }
  return body;
}

export class GitHubState {
  name = 'example/infra';
  private = true;
  /** Write access, by login. Anyone else can only read. */
  writers = ['author', 'reviewer', 'second-reviewer'];
  /** For each `org/team`, the state of each login's membership. */
  teams = {};
  pulls = [];
  issues = [];
  comments = [];
  statuses = [];
  runs = [];
  artifacts = [];
  reactions = [];
  dispatches = [];
  /** Whose token sent each of those, by its inputs. */
  dispatchers = new Map();
  /** What has moved each branch, oldest first. */
  activity = [];
  /** Workflow files that can be dispatched, with their inputs. */
  workflows = { 'infra.yml': ['pr-number', 'stack'] };
  tokens = new Map();

  /** Every request, with its `kind` (`api` or `artifact`), `name`, `time` and answer. */
  requests = [];
  /** Things that no correct client, or no correct stand-in, does. Any one fails the test. */
  violations = [];
  /**
   * May return `{ status, headers, message }`, `{ status, body }`, `{ drop: true }`, or `{ cut: true }` for
   * half an answer. With `after: true`, the request is carried out first.
   */
  intercept = () => undefined;
  preventsSelfReview = false;
  quotaFull = false;
  hourlyLimit = 1000;
  maxTreeEntries = 100_000;
  /** Where GitHub's behaviour is not documented, tests run under each reading. */
  readings = {
    viewerHasBotSuffix: true,
    approvalsOutliveAttempt: true,
    runHeadIsPullHead: true,
    queueCommitsHavePulls: true,
  };

  /** Whole seconds, and it moves only when told to. */
  now = Math.floor(Date.now() / 1000) * 1000;
  #lastId = 1000;

  constructor(repository) {
    this.repository = repository;
  }

  nextId() {
    return ++this.#lastId;
  }

  advance(seconds) {
    this.now += seconds * 1000;
  }

  get time() {
    return new Date(this.now).toISOString().replace('.000', '');
  }

  nameOf(fork) {
    return fork ? 'outsider/infra' : this.name;
  }

  /** Moves a branch, and notes who did. `type` is left out for a push. */
  moveBranch(branch, after, login, type, repository = this.name) {
    const before = this.repository.resolve(`refs/heads/${branch}`);
    const isForced = before && !type && !this.repository.contains(after, before);
    const pushType = isForced ? 'force_push' : 'push';
    this.activity.push({
      repository,
      ref: `refs/heads/${branch}`,
      before: before ?? '0'.repeat(40),
      after,
      login,
      activity_type: type ?? (before ? pushType : 'branch_creation'),
      timestamp: this.time,
    });
    this.repository.setBranch(branch, after);
  }

  /** Newest first. */
  listActivity({ repository = this.name, ref, actor, type, isRecent }) {
    return this.activity
      .filter((it) => it.repository === repository && (ref ?? it.ref) === it.ref)
      .filter(
        (it) => (actor ?? it.login) === it.login && (type ?? it.activity_type) === it.activity_type,
      )
      .filter((it) => !isRecent || Date.parse(it.timestamp) > this.now - 90 * DAY_MS)
      .reverse();
  }

  /** The heads that forced pushes have taken from a pull request, oldest first. */
  listDropped({ branch }) {
    return this.listActivity({ ref: `refs/heads/${branch}`, type: 'force_push' })
      .map(({ before }) => before)
      .reverse();
  }

  listPullsOfCommit(sha) {
    const { repository, readings } = this;
    if (this.lookupLag-- > 0) return [];
    const brought = (pull) =>
      (readings.queueCommitsHavePulls || !pull.queued) &&
      repository.contains(pull.mergeCommit, sha) &&
      !repository.contains(pull.mergedOnto, sha);
    return repository.contains('main', sha)
      ? this.pulls.filter((pull) => pull.mergedAt && brought(pull))
      : this.pulls.filter(
          (pull) => (pull.state === 'open' || pull.mergedAt) && repository.contains(pull.head, sha),
        );
  }

  /** A comment on an issue takes another permission than one on a pull request. */
  permissionToComment(number, level) {
    return `${this.issues.some((it) => it.number === Number(number)) ? 'issues' : 'pull-requests'}:${level}`;
  }

  addComment(number, login, body) {
    const comment = {
      id: this.nextId(),
      number,
      login,
      body: checkedBody(body),
      createdAt: this.time,
      updatedAt: this.time,
    };
    this.comments.push(comment);
    return comment;
  }

  editComment(comment, body) {
    return Object.assign(comment, {
      body: checkedBody(body),
      updatedAt: this.time,
      editedAt: this.time,
    });
  }

  commentUrl({ number, id }) {
    return `https://github.com/${this.name}/pull/${number}#issuecomment-${id}`;
  }

  addIssue(login, title, body) {
    if (title.length > 256) throw new Refusal(422, 'Validation Failed');
    const number = this.pulls.length + this.issues.length + 1;
    this.issues.push({ number, login, title, body: checkedBody(body), state: 'open' });
    return this.issues.at(-1);
  }

  editIssue(issue, changes) {
    return Object.assign(issue, changes, { body: checkedBody(changes.body) });
  }

  issueUrl({ number }) {
    return `https://github.com/${this.name}/issues/${number}`;
  }

  addStatus(sha, login, { state, context, description = null, target_url = null }) {
    if (description?.length > 140) {
      throw new Refusal(422, 'description is too long (maximum is 140 characters)');
    }
    if (context.length > 255 || /[\u{10000}-\u{10ffff}]/u.test(`${context}${description}`)) {
      throw new Refusal(422, 'Validation Failed');
    }
    if (
      this.statuses.length >= 1000 &&
      this.statuses.filter((it) => it.sha === sha && it.context === context).length >= 1000
    ) {
      throw new Refusal(
        422,
        'Validation Failed: This SHA and context has reached the maximum number of statuses.',
      );
    }
    if (!this.repository.resolve(sha)) throw new Refusal(422, `No commit found for SHA: ${sha}`);
    const link = target_url?.slice(0, MAX_LINK_LENGTH) ?? null;
    const status = {
      id: this.nextId(),
      sha,
      login,
      state,
      context,
      description,
      target_url: link,
      createdAt: this.time,
    };
    this.statuses.push(status);
    return { ...status, target_url };
  }

  /** The newest of each context, whatever the case of its name. */
  listNewestStatuses(sha) {
    const own = this.statuses.filter((status) => status.sha === sha);
    return [...new Map(own.map((status) => [status.context.toLowerCase(), status])).values()];
  }

  addArtifact(artifact) {
    const expiresAt = new Date(this.now + artifact.days * DAY_MS).toISOString().replace('.000', '');
    this.artifacts.push(
      Object.assign(artifact, { id: this.nextId(), createdAt: this.time, expiresAt }),
    );
    return artifact;
  }

  dispatch(workflow, ref, inputs, login) {
    const declared = found(this.workflows[workflow]);
    if (Object.keys(inputs).some((name) => !declared.includes(name))) {
      throw new Refusal(422, 'Unexpected inputs provided');
    }
    if (!this.repository.resolve(`refs/heads/${ref}`)) {
      throw new Refusal(422, `No ref found for: ${ref}`);
    }
    this.dispatches.push({ workflow, ref, inputs });
    this.dispatchers.set(inputs, login);
  }

  /** The commit that GitHub says a run is of. */
  headOf({ event }) {
    return (this.readings.runHeadIsPullHead && event.head) || event.sha;
  }
}
