// A repository on the stand-in, with its people, its runs and its Terraform state.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { binOf, MIRROR, PLATFORM } from '../../scripts/tools.js';
import { repositoryOf } from './github/rest.ts';
import { GitHubStandIn } from './github/server.ts';
import { Issue, PullRequest } from './pull-request.ts';
import { git, GIT_ENV, Repository, writeFiles } from './repository.ts';
import { runBuiltAction } from './runner.ts';

export const PRIVATE_KEY = await generateX25519Identity();
export const PUBLIC_KEY = await identityToRecipient(PRIVATE_KEY);

class Run {
  attempt = 1;
  approvals = [];
  /** Those of the jobs that have ended. */
  conclusions = [];

  constructor(world, event) {
    Object.assign(this, { world, event, id: world.github.nextId(), createdAt: world.github.time });
  }

  job(inputs, options) {
    return this.world.runJob(this, inputs, options);
  }

  async plan(inputs, options) {
    const job = await this.job(
      {
        mode: 'plan',
        'encryption-key': PUBLIC_KEY,
        ...this.world.inputs,
        ...this.event.payload.inputs,
        ...inputs,
      },
      options,
    );
    this.planId = job['plan-id'];
    return { ...job, id: job['plan-id'], short: job['plan-id']?.slice(0, 12) };
  }

  /** With no `plan-id`, as after a merge. */
  apply(inputs, options) {
    return this.job(
      { mode: 'apply', 'encryption-key': PRIVATE_KEY, ...this.world.inputs, ...inputs },
      options,
    );
  }

  /** The README's apply job: this run's plan, under the environment `production`. */
  deploy(inputs, options) {
    return this.apply({ 'plan-id': this.planId, environment: 'production', ...inputs }, options);
  }

  approve(
    environment = 'production',
    { login = 'reviewer', comment = '', state = 'approved' } = {},
  ) {
    this.approvals.push({ environment, login, comment, state });
    return this;
  }

  /** Re-running all jobs puts the earlier attempts' artifacts out of reach. */
  rerun({ all = false } = {}) {
    const { github } = this.world;
    this.attempt++;
    this.conclusions = [];
    this.hasEnded = false;
    if (!github.readings.approvalsOutliveAttempt) this.approvals = [];
    if (all) github.artifacts = github.artifacts.filter(({ run }) => run !== this);
    return this;
  }
}

export class World {
  /** Inputs that every plan and apply job gets. */
  inputs = { 'working-directory': 'app' };
  env = {};
  cleanUps = [];

  static async create() {
    const world = new World();
    world.directory = realpathSync(mkdtempSync(join(tmpdir(), 'planseal-test-')));
    world.repository = new Repository(join(world.directory, 'origin'));
    world.github = await new GitHubStandIn(world.repository).listen();
    mkdirSync(world.outside());
    world.useMirror(MIRROR);
    return world;
  }

  runJob(run, inputs, options) {
    return runBuiltAction(this, run, inputs, options);
  }

  async close() {
    for (const cleanUp of this.cleanUps) await cleanUp();
    this.github.close();
    rmSync(this.directory, { recursive: true, force: true });
  }

  useMirror(mirror) {
    writeFileSync(
      join(this.directory, 'cli.tfrc'),
      `provider_installation {\n  filesystem_mirror { path = "${mirror}" }\n}\n`,
    );
  }

  /** Uses a copy of the `local` provider that a test may alter. Returns each version's directory. */
  useOwnProvider() {
    const local = (mirror, version) =>
      join(mirror, 'registry.terraform.io/hashicorp/local', version, PLATFORM);
    const own = (version = '2.9.0') => local(this.outside('mirror'), version);
    cpSync(local(MIRROR, '2.9.0'), own(), { recursive: true });
    this.useMirror(this.outside('mirror'));
    return own;
  }

  /** Commits to the repository behind `REMOTE_MODULE`. */
  releaseModule(files) {
    writeFiles(this.outside('module'), files);
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Release']]) {
      git(this.outside('module'), ...args);
    }
  }

  /** As when a state is deleted and made anew. */
  changeLineage() {
    const file = this.outside('app.tfstate');
    writeFileSync(file, readFileSync(file, 'utf8').replace(/("lineage": ?")[^"]+/, '$1another'));
  }

  /** A path outside every checkout, where state and "real objects" live. Files write it as `$OUTSIDE`. */
  outside(name = '') {
    return join(this.directory, 'outside', name);
  }

  located(files) {
    const locate = (content) =>
      typeof content === 'string' ? content.replaceAll('$OUTSIDE', this.outside()) : content;
    return Object.fromEntries(
      Object.entries(files).map(([path, content]) => [path, locate(content)]),
    );
  }

  environment(tools = []) {
    const pinned = [...tools, 'terraform', 'opentofu', 'terragrunt', 'conftest'].map((tool) =>
      tool.startsWith('/') ? tool : binOf(tool),
    );
    return {
      PATH: [...pinned, '/usr/bin', '/bin', process.env.PATH].join(':'),
      HOME: this.directory,
      TF_CLI_CONFIG_FILE: join(this.directory, 'cli.tfrc'),
      CHECKPOINT_DISABLE: '1',
      AWS_EC2_METADATA_DISABLED: 'true',
      ...GIT_ENV,
      ...this.env,
    };
  }

  get tip() {
    return this.repository.resolve('main');
  }

  run(event) {
    this.github.advance(5);
    const payload = {
      repository: { ...repositoryOf(this.github), default_branch: 'main' },
      ...event.payload,
    };
    this.github.runs.push(new Run(this, { ...event, payload }));
    return this.github.runs.at(-1);
  }

  /** Commits straight to a branch, and returns the `push` run. */
  push(files, branch = 'main', login = 'author') {
    return this.pushed(
      this.repository.commit(
        this.repository.resolve(branch) ?? 'main',
        this.located(files),
        'Commit directly',
      ),
      branch,
      login,
    );
  }

  pushed(sha, branch = 'main', login = 'author', type = undefined) {
    const before = this.repository.resolve(branch) ?? '0'.repeat(40);
    this.github.moveBranch(branch, sha, login, type);
    return this.run({
      name: 'push',
      sha,
      ref: `refs/heads/${branch}`,
      branch,
      actor: login,
      payload: { before, after: sha },
    });
  }

  dispatch(inputs = {}, branch = 'main', name = 'workflow_dispatch') {
    return this.run({
      name,
      sha: this.repository.resolve(branch),
      ref: `refs/heads/${branch}`,
      branch,
      actor: this.github.dispatchers.get(inputs) ?? 'author',
      payload: { inputs },
    });
  }

  schedule() {
    return this.dispatch({}, 'main', 'schedule');
  }

  /** The newest of Planseal's issues of this kind: `overview` or `drift`. */
  issue(kind) {
    const found = this.github.issues.findLast(({ body }) =>
      body.startsWith(`<!-- planseal:v1 kind=${kind}`),
    );
    return found && new Issue(this, found.number);
  }

  openPull(files, options = {}) {
    return new PullRequest(this, files, options);
  }

  /** Queues pull requests. Returns each one's `merge_group` run, and `land`, which merges all in one push. */
  queue(...pulls) {
    let sha = this.tip;
    const entries = pulls.map((pull) => {
      const onto = sha;
      sha = pull.mergedCommit(onto, 'squash');
      const ref = `refs/heads/gh-readonly-queue/main/pr-${pull.number}-${onto}`;
      const payload = {
        merge_group: { head_ref: ref, head_sha: sha, base_ref: 'refs/heads/main', base_sha: onto },
      };
      return {
        pull,
        onto,
        sha,
        run: this.run({ name: 'merge_group', sha, ref, branch: ref.slice(11), payload }),
      };
    });
    const land = () => {
      for (const entry of entries) {
        Object.assign(entry.pull, { queued: true }).markMerged(entry.onto, entry.sha);
      }
      return this.pushed(sha, 'main', 'author', 'merge_queue_merge');
    };
    return { runs: entries.map(({ run }) => run), land };
  }

  /** Someone at a terminal, in a checkout of `ref`. Returns a function that runs the tool there. */
  terminal({
    directory = this.inputs['working-directory'],
    ref = this.tip,
    tool = this.inputs.tool ?? 'terraform',
    tools,
    env,
    init = [],
  } = {}) {
    const checkout = join(this.directory, `terminal-${this.github.nextId()}`);
    this.repository.checkOut(ref, checkout);
    const options = {
      cwd: join(checkout, directory),
      env: { ...this.environment(tools), ...env },
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 1 << 30,
    };
    const terminal = Object.assign((...args) => execFileSync(tool, args, options), {
      options,
      tool,
    });
    if (init) terminal('init', '-input=false', ...init);
    return terminal;
  }

  /** Commits to main, and applies that by hand. */
  given(files, options, ...flags) {
    this.push(files);
    const terminal = this.terminal(options);
    terminal('apply', '-auto-approve', '-input=false', ...flags);
    return terminal;
  }

  /** Applies main's code to one workspace. */
  applyByHand(directory, workspace, variables) {
    const terminal = this.terminal({ directory });
    terminal('workspace', 'select', '-or-create', workspace);
    terminal(
      'apply',
      '-auto-approve',
      ...Object.entries(variables).map(([name, value]) => `-var=${name}=${value}`),
    );
  }

  /** The `input` of each `terraform_data` in a state, or else its attributes, by name. */
  state(name = 'app') {
    const file = this.outside(`${name}.tfstate`);
    const { resources = [] } = existsSync(file)
      ? JSON.parse(readFileSync(file, 'utf8') || '{}')
      : {};
    const managed = resources.filter(
      ({ mode, instances }) => mode === 'managed' && instances.length > 0,
    );
    return Object.fromEntries(
      managed.map(({ name, instances: [{ attributes }] }) => [
        name,
        attributes.input?.value ?? attributes,
      ]),
    );
  }
}
