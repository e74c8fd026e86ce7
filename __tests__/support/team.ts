// Plays docs/workflows/team.yml job by job, with the built action. heavy/act.test.ts runs the file itself.
import { parse as parseYaml, stringify } from 'yaml';
import { read } from './project.ts';
import { data, stack } from './stacks.ts';

export const entriesOf = (matrix) => (matrix ? JSON.parse(matrix).include : []);
const ending = (job) => [job.outcome, job.reason].filter(Boolean).join('/');

const { jobs } = parseYaml(read('docs/workflows/team.yml'));
export const TEAM_PERMISSIONS = Object.fromEntries(
  Object.entries(jobs).map(([name, { permissions }]) => [name, permissions]),
);

/** What `discover` and `summary` check out for a comment on an open pull request. Otherwise it is the event's commit. */
export function findEventRef({ world, event: { payload } }) {
  if (!payload.issue?.pull_request || payload.issue.state !== 'open') return undefined;
  const pull = world.github.pulls.find(({ number }) => number === payload.issue.number);
  return pull.hasConflict ? pull.head : pull.testMerge();
}

export function settings(value) {
  return { '.github/planseal.yml': stringify(value) };
}

/** A stack that gives its outputs as they are written, in HCL. */
export function network(outputs, more = '', directory = 'network') {
  const blocks = Object.entries(outputs).map(
    ([name, value]) => `output "${name}" { value = ${value} }\n`,
  );
  return stack(blocks.join('') + more, directory);
}

/** A stack whose service is `VERSION-OUTPUT`, from an output of `from`. It passes that on as `id`. */
export function reader(directory, version, output = 'id', from = 'network') {
  const value = `data.terraform_remote_state.up.outputs.${output}`;
  return stack(
    `data "terraform_remote_state" "up" {\n backend = "local"\n config = { path = "$OUTSIDE/${from}.tfstate" }\n}\n` +
      data('service', `"${version}-\${${value}}"`) +
      `output "id" { value = ${value} }\n`,
    directory,
  );
}

export class Team {
  /** Further inputs, by mode. */
  inputs = {};
  permissions = TEAM_PERMISSIONS;
  /** Further options of every job. */
  options = {};
  /** The stacks whose jobs end before Planseal's step, as when a cloud login fails. */
  broken = [];
  /** The stacks whose jobs never start, because someone cancels the run. */
  cancelled = [];

  constructor(world) {
    this.world = world;
    world.inputs = {};
  }

  /** Commits to main, and applies these directories by hand, in order. */
  given(files, ...directories) {
    this.world.push(files);
    for (const directory of directories) {
      this.world.terminal({ directory })('apply', '-auto-approve');
    }
    return this;
  }

  /** A run's first job alone, and its last. What comes between is up to the test. */
  discover(run) {
    return run.job({ mode: 'discover' }, { permissions: this.permissions.discover });
  }

  summarize(run) {
    const inputs = { mode: 'summary', 'replan-workflow': 'infra.yml' };
    return run.job(inputs, { permissions: this.permissions.summary });
  }

  /** One run. `did` has a line for each plan and apply job, such as `apply app: applied`. */
  async round(run, { seconds = () => 5 } = {}) {
    const { payload } = run.event;
    const event = { ref: findEventRef(run) };
    const discover = await run.job(
      { mode: 'discover', ...payload.inputs, ...this.inputs.discover },
      { ...event, permissions: this.permissions.discover, ...this.options },
    );

    const round = { discover, did: [], jobs: {} };
    for (const mode of ['plan', 'apply']) {
      for (const [index, entry] of entriesOf(discover[`${mode}-matrix`]).entries()) {
        if (this.cancelled.includes(entry.stack)) {
          run.conclusions.push('cancelled');
          round.did.push(`${mode} ${entry.stack}: cancelled`);
          continue;
        }
        if (this.broken.includes(entry.stack)) {
          round.did.push(`${mode} ${entry.stack}: broken`);
          continue;
        }
        const inputs = {
          stack: entry.stack,
          'pr-number': entry['pr-number'],
          comment: 'summary',
          ...this.inputs[mode],
        };
        const permissions = this.permissions[mode];
        round.jobs[entry.stack] = await run[mode](inputs, {
          ref: entry.ref,
          permissions,
          seconds: seconds(mode, index),
          ...this.options,
        });
        round.did.push(`${mode} ${entry.stack}: ${ending(round.jobs[entry.stack])}`);
      }
    }
    round.summary = await run.job(
      {
        mode: 'summary',
        'replan-workflow': 'infra.yml',
        ...payload.inputs,
        ...this.inputs.summary,
      },
      { ...event, permissions: this.permissions.summary, ...this.options },
    );
    run.hasEnded = true;
    return round;
  }

  /** That run, and every round that follows from it. Returns what each did, ending in `red` if its summary was. */
  async play(first, options) {
    const story = [];
    for (let run = first; run;) {
      this.last = await this.round(run, options);
      const { did, summary } = this.last;
      story.push([...did, ...(summary.code === 0 ? [] : ['red'])]);
      const next = this.world.github.dispatches.shift();
      run = next && this.world.dispatch(next.inputs, next.ref);
      if (story.length > 12) throw new Error(`The rounds do not end: ${JSON.stringify(story)}`);
    }
    return story;
  }

  /** Opens a pull request, and plays its first round. */
  async open(files, options) {
    const pull = this.world.openPull(files, options);
    [pull.firstRound] = await this.play(pull.run());
    return pull;
  }

  /** Types the command that the comment's "Next" line gives. */
  follow(pull, login = 'reviewer') {
    return this.play(pull.command(login, nextCommand(pull)));
  }
}

export function nextStep(pull) {
  return /^\*\*Next:\*\* (.*)/m.exec(pull.comment)[1];
}

export function nextCommand(pull) {
  const [, command] =
    /`(\/.*?)`/.exec(nextStep(pull)) ?? /```text\n(\/approve .*)/.exec(pull.comment) ?? [];
  if (!command) throw new Error(`The comment gives no command:\n${pull.comment}`);
  return command;
}

/** The last cell of each row, by stack. */
export function stackStatuses(pull) {
  return Object.fromEntries(
    [...pull.comment.matchAll(/^\| `(.*?)` \|.*<!-- planseal:now -->(.*) \|$/gm)].map(
      ([, name, now]) => [name, now],
    ),
  );
}

/** The status `planseal-ready` of a pull request's head, as `STATE: DESCRIPTION`. */
export function ready({ world, head }) {
  const status = world.github.statuses.findLast(
    ({ sha, context }) => sha === head && context === 'planseal-ready',
  );
  return status && `${status.state}: ${status.description}`;
}

/** The overview's rows, by stack: the state, what brought it about, and the next step. */
export function overviewRows(world) {
  const rows = [
    ...(world.issue('overview')?.text ?? '').matchAll(
      /^\| `(.*?)` \| (.*?) \| .*? \| (.*?) \| (.*) \|$/gm,
    ),
  ];
  return Object.fromEntries(rows.map(([, name, ...cells]) => [name, cells]));
}
