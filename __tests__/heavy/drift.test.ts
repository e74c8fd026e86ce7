import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { isWrite } from '../support/github/state.ts';
import { expectGolden } from '../support/golden.ts';
import { scenario, surfaces, withEachTool } from '../support/scenario.ts';
import { data, localFile, service, stack } from '../support/stacks.ts';

const permissions = { contents: 'read', issues: 'write' };

function check(world, inputs) {
  return world.schedule().job({ mode: 'drift', ...world.inputs, ...inputs }, { permissions });
}

withEachTool(
  'drift opens one issue, stays quiet, and closes it when the stack is in sync',
  async (world) => {
    const { issues } = world.github;
    const terminal = world.given(stack(localFile('config', 'sensitive("the secret content")')));
    expect(await check(world)).toMatchObject({
      outcome: 'in-sync',
      'has-changes': 'false',
      drifted: '0',
    });
    expect(issues).toEqual([]);

    writeFileSync(world.outside('config.txt'), 'hotfix');
    const state = readFileSync(world.outside('app.tfstate'), 'utf8');
    const drifted = await check(world);
    expect(drifted).toMatchObject({
      outcome: 'drifted',
      drifted: '1',
      'comment-url': expect.stringContaining('/issues/1'),
    });
    expectGolden('drift', issues[0].body);
    expect((await check(world)).requests.filter(isWrite)).toEqual([]);
    expect([readFileSync(world.outside('app.tfstate'), 'utf8'), world.github.artifacts]).toEqual([
      state,
      [],
    ]);
    expect(surfaces(world, drifted)).not.toContain('the secret content');

    terminal('apply', '-auto-approve');
    expect(await check(world)).toEnd('in-sync');
    expect(issues).toMatchObject([{ state: 'closed', title: 'Drift in app: in sync' }]);
  },
);

scenario(
  'merged code is pending, and an issue that a person closed reopens only for news',
  async (world) => {
    const { issues } = world.github;
    world.given(service(1));
    world.push(service(2));
    expect(await check(world)).toMatchObject({
      outcome: 'pending',
      drifted: '0',
      'to-change': '1',
    });
    issues[0].state = 'closed';
    await check(world);
    expect(issues).toMatchObject([{ state: 'closed' }]);

    world.push(stack(data('service', 3)));
    await check(world);
    expect(issues).toMatchObject([{ state: 'open', body: expect.stringContaining('1 → 3') }]);
    await check(world, { stack: 'another name', comment: 'never' });
    expect(issues).toHaveLength(1);
  },
);
