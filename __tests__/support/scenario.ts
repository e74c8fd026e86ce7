import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { FakeWorld } from './fakes/world.ts';
import { service } from './stacks.ts';
import { World } from './world.ts';

export const TOOLS = ['terraform', 'tofu'];

function withWorld(Kind, name, play, timeout) {
  test.concurrent(
    name,
    async () => {
      const world = await Kind.create();
      try {
        await play(world);
      } finally {
        await world.close();
      }
    },
    timeout,
  );
}

/**
 * A test that runs the real commands in this process, on fakes. With FLOWS=built it runs as a scenario
 * instead, which shows whether the fakes have misled it.
 */
export function flow(name, play) {
  withWorld(process.env.FLOWS === 'built' ? World : FakeWorld, name, play);
}

/** A test that runs `dist/`, with the real tools, git and clients, against the stand-in. */
export function scenario(name, play, timeout) {
  withWorld(World, name, play, timeout);
}

/** The same, once with Terraform and once with OpenTofu. */
export function withEachTool(name, play) {
  for (const tool of TOOLS) {
    scenario(`${name} (${tool})`, (world) => {
      world.inputs.tool = tool;

      return play(world, tool);
    });
  }
}

expect.extend({
  /** `toEnd('applied')` or `toEnd('stale/expired')`. A mismatch shows the job's log. */
  toEnd(job, expected) {
    const actual = [job.outcome, job.reason].filter(Boolean).join('/');
    return {
      pass: actual === expected,
      message: () =>
        `Expected ${expected}, and the job ended with ${actual}.\n\n${job.log.slice(-6000)}`,
    };
  },
});

/** Opens a pull request and plans it. */
export async function planned(world, files = service(2), inputs = {}, options = {}) {
  const pull = world.openPull(files);
  const run = pull.run();
  const plan = await run.plan(inputs, options);
  expect(plan).toEnd('planned');
  return { pull, run, plan };
}

export function ranInit(job) {
  return job.log.includes('::group::Initialise');
}

/** Everything that people, or later steps, can read. */
export function surfaces({ github }, ...jobs) {
  const written = github.requests
    .filter(({ kind }) => kind === 'api')
    .map(({ body }) => body.toString());
  const steps = jobs
    .flatMap((job) => [job, job.post])
    .flatMap(({ log, summary, stepOutputs }) => [log, summary, stepOutputs]);
  const stored = [...(github.blobs?.values() ?? [])]
    .filter(({ content }) => content)
    .flatMap(({ content }) => Object.values(unzipSync(content)))
    .map((bytes) => Buffer.from(bytes).toString('latin1'));
  return [...written, ...steps, ...stored].join('\n');
}

/** The stacks in a discover job's matrix. */
export function discovered(job) {
  expect(job).toEnd('discovered');
  return JSON.parse(job.matrix).include.map(({ stack }) => stack);
}

/** Holds the next request of this name back until `act` is done. Resolves to what `act` returns. */
export function meanwhile({ github }, name, act) {
  return new Promise((resolve, reject) => {
    github.intercept = async (request) => {
      if (request.name !== name) return;
      github.intercept = () => undefined;
      await Promise.resolve(act()).then(resolve, reject);
    };
  });
}

/** An artifact's one file. */
export function fileIn(artifact) {
  return Buffer.from(Object.values(unzipSync(artifact.content))[0]);
}

/** The artifacts that hold a plan or a state. */
export function storedPlans({ github }) {
  return github.artifacts.filter(({ name }) => /^planseal-([\da-f]{64}|state-)/.test(name));
}
