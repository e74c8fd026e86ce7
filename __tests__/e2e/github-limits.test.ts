// GitHub's limits and odd answers, and the advice that goes with them.
import { expect } from '@jest/globals';
import { sha256 } from '../../src/core/digest.ts';
import { discovered, planned, scenario } from '../support/scenario.ts';
import { data, service, stack, variable } from '../support/stacks.ts';

scenario(
  'a stack with 60 `watch` globs is planned and applied, though GitHub cuts long links',
  async (world) => {
    const watch = Array.from({ length: 60 }, (_, index) => `${sha256(String(index))}/**`).join(
      '\n',
    );
    const { pull, run } = await planned(world, service(1), { watch });
    expect(
      Math.max(...world.github.statuses.map(({ target_url: link }) => link.length)),
    ).toBeLessThan(1000);
    pull.approve();
    expect(await run.apply()).toEnd('applied');
  },
);

for (const status of [422, 503]) {
  scenario(`a comparison that always ends in ${status} is made from the trees`, async (world) => {
    world.push({ ...service(1), ...service(1, 'db') });
    world.github.intercept = ({ name }) =>
      name === 'repos/compare-commits-with-basehead' && { status };
    const pull = world.openPull(service(2));
    const run = pull.run();
    expect(discovered(await run.job({ mode: 'discover' }))).toEqual(['app']);
    expect(await run.plan()).toEnd('planned');
    world.push({ 'app/more.tf': data('more', 1) });
    expect(await run.approve().deploy()).toEnd('stale/base-moved');
  });
}

scenario(
  'a stack that moves beyond the 300 files which GitHub lists is not taken for deleted',
  async (world) => {
    const files = service(1, 'web');
    world.push(files);
    const pull = world.openPull({
      ...Object.fromEntries(Array.from({ length: 301 }, (_, at) => [`notes/${at}.md`, `${at}`])),
      web: null,
      ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`www/${path}`, text])),
    });
    const discover = await pull.run().job({ mode: 'discover' });
    expect(discovered(discover)).toEqual(['www/web']);
    expect(discover.warnings).toContain('`web` goes on as `www/web`');
  },
);

for (const type of ['RATE_LIMITED', 'RATE_LIMIT']) {
  scenario(
    `GraphQL’s ${type}, which comes in a 200, is reported as a rate limit`,
    async (world) => {
      const { pull, run, plan } = await planned(world);
      pull.say('reviewer', `/approve ${plan.short}`);
      world.github.intercept = ({ name }) =>
        name === 'graphql' && {
          status: 200,
          headers: {
            'x-ratelimit-remaining': '0',
            'x-ratelimit-reset': String(world.github.now / 1000 + 3000),
          },
          body: { errors: [{ type, message: 'API rate limit exceeded' }] },
        };
      const apply = await run.apply();
      expect(apply).toEnd('failed/github');
      expect(apply.error).toContain('rate limit is used up');
    },
  );
}

scenario('a 404 for a run’s approvals fails no plan, and approves nothing', async (world) => {
  world.github.intercept = ({ name }) => name === 'actions/get-reviews-for-run' && { status: 404 };
  const pull = world.openPull(service(1));
  const run = pull.run().rerun();
  expect(await run.plan()).toEnd('planned');
  expect(await run.deploy()).toEnd('refused/unapproved');
});

scenario('a variable that apply cannot use is named in a warning', async (world) => {
  const code = variable('role') + data('service', 'var.role');
  const { run } = await planned(world, stack(code), { var: 'role=reader' });
  const apply = await run.approve().deploy({ var: 'role=writer' });
  expect(apply.warnings).toContain('`role`');
  expect(world.state()).toEqual({ service: 'reader' });
});
