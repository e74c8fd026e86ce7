// Under `max-jobs`, several stacks take turns in one job.
import { readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { MIRROR, PLATFORM } from '../../scripts/tools.js';
import { CANCEL_WHEN_WAITING, WAITING } from '../support/runner.ts';
import { scenario } from '../support/scenario.ts';
import { command, localFile, service, stack, WAIT_FOR_GO } from '../support/stacks.ts';
import { stackStatuses, Team } from '../support/team.ts';

scenario(
  'stacks share a job from the plan to the drift check, and one’s failure stops no other',
  async (world) => {
    const team = new Team(world);
    team.inputs.discover = { 'max-jobs': 1 };
    const pull = await team.open({
      ...service(1, 'a'),
      ...stack(command('broken', 'exit 1'), 'b'),
      ...stack(localFile('c', '"c"'), 'c'),
    });
    const plan = team.last.jobs['a\nb\nc'];
    expect([plan.outcome, plan['to-add'], plan['plan-id']]).toEqual(['planned', '3', undefined]);
    expect(plan.summary).toMatch(/### `a`[^]*### `b`[^]*### `c`/);
    const installed = `c/.terraform/providers/registry.terraform.io/hashicorp/local/2.9.0/${PLATFORM}`;
    expect(readlinkSync(join(plan.workspace, installed))).not.toContain(MIRROR);

    pull.approve();
    expect(await team.play(pull.merge())).toEqual([['apply a\nb\nc: failed/partial', 'red']]);
    expect(stackStatuses(pull)).toEqual({
      a: expect.stringContaining('applied, approved'),
      b: expect.stringContaining('partly applied'),
      c: expect.stringContaining('applied, approved'),
    });

    writeFileSync(world.outside('c.txt'), 'by hand');
    const drift = await world.schedule().job({ mode: 'drift', stack: 'a\nc', comment: 'never' });
    expect([drift.outcome, drift.drifted]).toEqual(['drifted', '1']);
    expect(
      await world.schedule().job({ mode: 'drift', stack: 'a\nc', 'working-directory': 'a' }),
    ).toEnd('failed/bad-input');
  },
);

async function plannedThree(world) {
  world.inputs = { stack: 'a\nb\nc', approval: 'none' };
  const pull = world.openPull({
    ...service(1, 'a'),
    ...stack(command('slow', WAIT_FOR_GO), 'b'),
    ...service(1, 'c'),
  });
  const run = pull.run();
  expect(await run.plan()).toEnd('planned');
  return { pull, run };
}

scenario(
  'a cancellation stops the stack that is being applied, and starts no other',
  async (world) => {
    const { run } = await plannedThree(world);
    expect(await run.apply({}, CANCEL_WHEN_WAITING)).toEnd('failed/interrupted');
    expect([world.state('a'), world.state('c')]).toEqual([{ service: 1 }, {}]);
  },
);

scenario(
  'the post step reports the stack whose turn it was when the step was killed',
  async (world) => {
    const { pull, run } = await plannedThree(world);
    await run.apply(
      {},
      { during: ({ until, child }) => until(WAITING).then(() => child.kill('SIGKILL')) },
    );
    expect([...'abc'].map((name) => pull.check(`planseal/${name}`).description)).toEqual([
      expect.stringMatching(/^Applied/),
      expect.stringMatching(/^Not fully applied: interrupted/),
      expect.stringMatching(/^Planned/),
    ]);
  },
);
