// Runs the built action the way that GitHub's runner does: a fresh checkout, a main step, a post step.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { binOf, ROOT, TOOLS } from '../../scripts/tools.js';
import { runtimeToken } from './github/artifact-service.ts';

export const ACTION = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
export const PERMISSIONS = {
  contents: 'read',
  actions: 'write',
  'pull-requests': 'write',
  statuses: 'write',
};
export const WAITING = /\(local-exec\): waiting/;
const RED = ['stale', 'refused', 'failed'];

export function program(tool, name = tool) {
  const file = join(binOf(tool), name);
  if (!existsSync(file)) {
    throw new Error(`${file} is missing. Run the tests with npm, which installs it.`);
  }
  return file;
}

/** The variables and the token that a job of this run gets. */
export function jobEnvironment(
  github,
  run,
  { permissions = PERMISSIONS, login = 'github-actions[bot]', tokenId = crypto.randomUUID() },
) {
  const token = `ghs_${tokenId.replaceAll('-', '')}`;
  github.tokens.set(token, { login, permissions });
  return {
    token,
    env: {
      GITHUB_REPOSITORY: github.name,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
      GITHUB_API_URL: github.url,
      GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
      ACTIONS_RESULTS_URL: github.url,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(run, tokenId),
    },
  };
}

/** All variables of a step but those that name its files. */
export function stepEnvironment(github, run, inputs, options) {
  const { event } = run;
  const unknown = Object.keys(inputs).filter((name) => !ACTION.inputs[name]);
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}.`);
  const { token, env } = jobEnvironment(github, run, options);
  const given = Object.entries({ token, ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    String(value ?? ''),
  ]);
  return {
    ...env,
    ...Object.fromEntries(given),
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTOR: event.actor ?? 'author',
    GITHUB_TRIGGERING_ACTOR: run.rerunBy ?? event.actor ?? 'author',
    GITHUB_EVENT_NAME: event.name,
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_RETENTION_DAYS: '90',
  };
}

/**
 * Options: `ref` to check out, `workspace` to reuse, `prepare(workspace)` for earlier steps, `env`,
 * `tools` to put first on PATH, `permissions`, `login`, `action` (a directory), and
 * `during({ child, until })` to act while the main step runs.
 */
export async function runBuiltAction(world, run, inputs, options = {}) {
  const { github } = world;
  const { event } = run;
  const home = join(world.directory, `job-${github.nextId()}`);
  const [workspace, temp] = [options.workspace ?? join(home, 'infra'), join(home, 'temp')];
  mkdirSync(temp, { recursive: true });
  if (!options.workspace) world.repository.checkOut(options.ref ?? event.sha, workspace);
  await options.prepare?.(workspace);
  github.advance(options.seconds ?? 5);

  writeFileSync(join(home, 'event.json'), JSON.stringify(event.payload));
  const env = {
    ...world.environment(options.tools),
    ...stepEnvironment(github, run, inputs, options),
    GITHUB_EVENT_PATH: join(home, 'event.json'),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
    NODE_COMPILE_CACHE: join(TOOLS, 'compile-cache'),
    ...options.env,
  };

  const first = github.requests.length;
  const { action = ROOT } = options;
  const entry = (step) => [program('nodejs', 'node'), join(action, ACTION.runs[step])];
  const main = await runStep(entry('main'), join(home, 'main'), env, options.during);
  const leftByMain = readdirSync(temp).filter((name) => !name.endsWith('.json'));
  const state = Object.entries(main.state).map(([name, value]) => [`STATE_${name}`, value]);
  await options.beforePost?.();
  const post = await runStep(entry('post'), join(home, 'post'), {
    ...env,
    ...Object.fromEntries(state),
  });
  const job = {
    ...main,
    outputs: undefined,
    ...main.outputs,
    post,
    workspace,
    requests: github.requests.slice(first),
  };

  run.conclusions.push(main.code === 0 ? 'success' : 'failure');

  // What every job must satisfy, whatever the test is about.
  const problems = [
    ...github.violations.splice(0),
    ...[...(main.signal ? [] : leftByMain), ...readdirSync(temp)].map(
      (name) => `${name} was left on the runner.`,
    ),
    ...Object.keys(main.outputs)
      .filter((name) => !ACTION.outputs[name])
      .map((name) => `action.yml has no output ${name}.`),
    !main.signal &&
      (!job.outcome || RED.includes(job.outcome) !== (main.code !== 0)) &&
      `Outcome ${job.outcome} came with exit code ${main.code}.`,
    job.reason === 'internal' && 'The action met an unexpected error.',
    Buffer.byteLength(main.summary) > 1024 * 1024 && 'The summary is too large.',
  ].filter(Boolean);
  if (problems.length > 0) throw new Error(`${problems.join('\n')}\n\n${main.log}\n${post.log}`);
  return job;
}

async function runStep([file, ...args], directory, env, during) {
  mkdirSync(directory);
  const files = Object.fromEntries(
    ['OUTPUT', 'STATE', 'ENV', 'STEP_SUMMARY'].map((name) => [
      `GITHUB_${name}`,
      join(directory, name),
    ]),
  );
  for (const file of Object.values(files)) writeFileSync(file, '');
  const started = performance.now();
  const child = spawn(file, args, {
    cwd: env.GITHUB_WORKSPACE,
    env: { ...env, ...files },
  });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (printed += text));
  }
  const ended = new Promise((resolve) =>
    child.on('close', (code, signal) =>
      resolve({ code, signal, seconds: (performance.now() - started) / 1000 }),
    ),
  );
  const until = async (pattern) => {
    while (!pattern.test(printed)) {
      if (child.exitCode !== null) {
        throw new Error(`The step ended without printing ${pattern}.\n${printed}`);
      }
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  };
  const [exit] = await Promise.all([ended, during?.({ child, until, ended })]);

  const read = (name) => readFileSync(files[name], 'utf8');
  return {
    ...exit,
    ...readLog(printed),
    stepOutputs: read('GITHUB_OUTPUT'),
    outputs: pairsIn(read('GITHUB_OUTPUT')),
    state: pairsIn(read('GITHUB_STATE')),
    exported: pairsIn(read('GITHUB_ENV')),
    summary: read('GITHUB_STEP_SUMMARY'),
  };
}

function pairsIn(text) {
  return Object.fromEntries(
    [...text.matchAll(/^([\w-]+)<<(.+)\n([^]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );
}

/** The log is not masked here, so that tests see what Planseal hides by itself. */
export function readLog(printed) {
  const lines = printed.split(/\r\n?|\n/);
  const unescape = (text) =>
    text
      .replaceAll('%0A', '\n')
      .replaceAll('%3A', ':')
      .replaceAll('%2C', ',')
      .replaceAll('%25', '%');
  const commands = lines.flatMap((line) => {
    const [, name, properties = '', text] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ??
      /##\[([\w-]+)( [^\]]*)?\](.*)/.exec(line) ??
      [];
    const pairs = properties
      .split(',')
      .filter(Boolean)
      .map((pair) => pair.split(/=(.*)/, 2).map(unescape));
    return name ? { name, text: unescape(text), ...Object.fromEntries(pairs) } : [];
  });
  const named = (name) => commands.filter((command) => command.name === name);
  return {
    commands,
    masks: named('add-mask').map(({ text }) => text),
    warnings: named('warning')
      .map(({ text }) => text)
      .join('\n'),
    error: named('error').at(-1)?.text ?? '',
    log: lines.filter((line) => !line.startsWith('::add-mask::')).join('\n'),
  };
}

/** The runner's way to cancel: an interrupt, a terminate after 7.5 s, and a kill after 2.5 s more. */
export async function cancel({ child, ended }) {
  const timers = [
    setTimeout(() => child.kill('SIGTERM'), 7500),
    setTimeout(() => child.kill('SIGKILL'), 10_000),
  ];
  child.kill('SIGINT');
  await ended;
  timers.forEach(clearTimeout);
}

/** A job's options that cancel it once a provisioner has printed "waiting". */
export const CANCEL_WHEN_WAITING = {
  during: (step) => step.until(WAITING).then(() => cancel(step)),
};
