import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { REVIEW_FILE } from '../../src/core/formats/artifact-names.ts';
import { service } from './stacks.ts';
import { World } from './world.ts';

export const TOOLS = ['terraform', 'tofu'];

/** A test with a world of its own. */
export function scenario(name, play, timeout) {
  test.concurrent(
    name,
    async () => {
      const world = await World.create();
      try {
        await play(world);
      } finally {
        await world.close();
      }
    },
    timeout,
  );
}

/** The same, once with Terraform and once with OpenTofu. */
export function withEachTool(name, play) {
  for (const tool of TOOLS) {
    scenario(`${name} (${tool})`, (world) => {
      world.inputs.tool = tool;
      world.takesNoShortcuts = true;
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

/** An artifact's main file. Beside an envelope there may also be a copy of its review. */
export function fileIn(artifact) {
  const [, content] = Object.entries(unzipSync(artifact.content)).find(
    ([name]) => name !== REVIEW_FILE,
  );
  return Buffer.from(content);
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

/** Every artifact but the receipts, which are meant to stay. */
export function storedPlans({ github }) {
  return github.artifacts.filter(({ name }) => !name.includes('receipt'));
}
