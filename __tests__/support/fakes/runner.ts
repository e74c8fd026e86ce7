// Runs a job's real commands in this process, on the fakes. It returns what `runBuiltAction` does.

import { getJobSummary, listOutputs } from '../../../src/action/outputs.ts';
import { Log } from '../../../src/adapters/runner/log.ts';
import { resumeJob, runJob } from '../../../src/commands/job.ts';
import { readLog, stepEnvironment } from '../runner.ts';
import { fakeGit, fakeMachine } from './git.ts';
import { fakeGitHub } from './github.ts';
import { createCaller } from './requests.ts';
import { fakeStore } from './store.ts';
import { fakeTerraform } from './terraform.ts';

const RED = ['stale', 'refused', 'failed'];

/**
 * Options: `ref`, `env`, `permissions`, `login`, `seconds` and `beforePost`, as for the built action. The
 * simulator also gives `pause`, which is awaited before every effect and may return a fault, `cancelled`,
 * and `killed`, which resolves to `step` or `runner` when the job loses that.
 */
export async function runInProcess(world, run, inputs, options = {}) {
  const { github } = world;
  const unsupported = ['prepare', 'workspace', 'tools', 'action', 'during'].filter(
    (name) => options[name],
  );
  if (unsupported.length > 0) {
    throw new Error(`Only the built action can take the option ${unsupported}.`);
  }
  github.advance(options.seconds ?? 5);
  const environment = {
    ...world.env,
    ...stepEnvironment(github, run, inputs, options),
    ...options.env,
  };
  const first = github.requests.length;

  let note;
  const journal = {
    read: () => note && JSON.parse(note),
    write: (notes) => void (note = JSON.stringify(notes)),
    clear: () => void (note = undefined),
  };
  const runStep = async (play, killed) => {
    const printed = [];
    const runner = createFakeRunner(world, run, { ...options, environment, journal, printed });
    const result = await Promise.race([play(runner), ...(killed ? [killed] : [])]);
    const log = readLog(printed.join('\n'));
    if (typeof result === 'string') return { ...log, lost: result, code: null, outputs: {} };
    const outputs = result ? listOutputs(result) : {};
    const summary = result ? getJobSummary(result) : '';
    return {
      ...log,
      code: RED.includes(outputs.outcome) ? 1 : 0,
      outputs,
      stepOutputs: JSON.stringify(outputs),
      summary,
    };
  };

  const main = await runStep(runJob, options.killed);
  await options.beforePost?.();
  const post = main.lost === 'runner' ? { log: '', outputs: {} } : await runStep(resumeJob);
  run.conclusions.push(main.code === 0 ? 'success' : 'failure');

  const job = {
    ...main,
    outputs: undefined,
    ...main.outputs,
    post,
    requests: github.requests.slice(first),
  };
  if (/did not expect/.test(main.log + post.log)) {
    throw new Error(
      `The action met an unexpected error.\n\n${main.log}\n${post.log}`.replaceAll('%0A', '\n'),
    );
  }
  return job;
}

function createFakeRunner(
  world,
  run,
  { environment, journal, printed, pause, cancelled, ref = run.event.sha },
) {
  const { github, repository } = world;
  const command = (name) => (text) =>
    printed.push(`::${name}::${text.replaceAll('%', '%25').replaceAll('\n', '%0A')}`);
  const output = {
    setSecret: command('add-mask'),
    info: (text) => printed.push(text),
    error: command('error'),
    warning: command('warning'),
    notice: command('notice'),
    startGroup: command('group'),
    endGroup: () => undefined,
    group(title, work) {
      command('group')(title);
      return work();
    },
  };
  return {
    environment,
    event: run.event.payload,
    machine: fakeMachine(repository, ref),
    git: fakeGit(repository, ref),
    cancelled: cancelled ?? new AbortController().signal,
    journal,
    createLog: () => new Log(output),
    connect(secret) {
      const token = { permissions: {}, ...github.tokens.get(secret), secret };
      const call = createCaller(github, token, pause);
      return {
        github: fakeGitHub(github, token, run.id, call),
        openWorkplace: (_, log) => ({
          store: fakeStore(github, run.id, call),
          terraform: fakeTerraform(world, log, { run, environment, pause }),
        }),
      };
    },
    clearWorkplace: () => undefined,
    sleep: async () => undefined,
    guard: (work) => work,
  };
}
