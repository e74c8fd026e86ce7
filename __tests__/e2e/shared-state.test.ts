// Two stacks that use one state would overwrite each other.
import { expect } from '@jest/globals';
import { ranInit, scenario } from '../support/scenario.ts';
import { data, service } from '../support/stacks.ts';
import { ready, settings } from '../support/team.ts';

const environments = ['staging', 'production'];
const site = (more) => settings({ stacks: [{ dirs: 'site', environments, ...more }] });

scenario(
  'the settings show that two environments share a state, unless the step parts them',
  async (world) => {
    world.inputs = {};
    const run = world
      .openPull({ ...service(1, 'site'), ...site({ var: 'unused={environment}' }) })
      .run();
    const job = await run.plan({ stack: 'site:staging' });
    expect(job).toEnd('failed/bad-input');
    expect([job.error, ranInit(job)]).toEqual([
      expect.stringContaining('`site:production` use the same state'),
      false,
    ]);

    const parted = world.openPull({ ...service(1, 'site'), ...site() }).run();
    for (const workspace of environments) {
      expect(await parted.plan({ stack: `site:${workspace}`, workspace })).toEnd('planned');
    }
  },
);

scenario('`init` shows it where the settings differ only in their spelling', async (world) => {
  world.inputs = {};
  const pull = world.openPull({
    'site/main.tf': `terraform {\n backend "local" {}\n}\n${data('service', 1)}`,
    'site/staging.tfbackend': 'path = "$OUTSIDE/site.tfstate"',
    'site/production.tfbackend': 'path = "$OUTSIDE/./site.tfstate"',
    ...site({ 'backend-config': '{environment}.tfbackend' }),
  });
  const run = pull.run();
  expect(await run.plan({ stack: 'site:staging' })).toEnd('planned');

  // Jobs run at the same time, so each may publish before it has seen the other.
  const hidden = world.github.statuses.splice(0);
  expect(await run.plan({ stack: 'site:production' })).toEnd('planned');
  world.github.statuses.unshift(...hidden);
  pull.approve();
  await run.job({ mode: 'summary' });
  expect(ready(pull)).toMatch(/^failure: .*bad-input/);
  expect(await run.apply({ stack: 'site:staging' })).toEnd('failed/bad-input');
  expect(await pull.run().plan({ stack: 'site:production' })).toEnd('failed/bad-input');
  expect(world.state('site')).toEqual({});
});
