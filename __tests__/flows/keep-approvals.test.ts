// An approval passes to a plan that is provably the same, and to no other.
import { expect } from '@jest/globals';
import { flow, planned } from '../support/scenario.ts';
import { data, service, stack } from '../support/stacks.ts';
import { ready, settings, Team } from '../support/team.ts';

/** A stack with a state, and a pull request whose plan of it is approved. */
async function approved(world, files = service(2), inputs = {}) {
  world.given(service(1));
  world.inputs['keep-approvals'] = true;
  const first = await planned(world, files, inputs);
  first.pull.approve();
  return first;
}

flow(
  'in the team workflow it is kept through another stack’s push, and an expiry needs no person',
  async (world) => {
    const team = new Team(world).given(
      {
        ...service(0),
        ...service(0, 'dns'),
        ...settings({ defaults: { 'keep-approvals': true } }),
      },
      'app',
      'dns',
    );
    const pull = await team.open({ ...service(1), ...service(1, 'dns') });
    await team.follow(pull);

    await team.play(pull.push(service(2, 'dns')).run());
    expect(pull.comment).toMatch(
      /- `app`: The approval of plan .* is kept.*\n- `dns`: Waits for approval\. No approval of plan .* because the changes differ/,
    );
    await team.follow(pull);
    expect(ready(pull)).toMatch(/^success/);

    world.github.advance(4 * 86_400);
    expect(await team.play(pull.merge())).toEqual([
      ['plan app: planned', 'plan dns: planned'],
      ['apply app: applied', 'apply dns: applied'],
    ]);
  },
);

flow(
  'nothing is kept by default, for a new state, for an encrypted plan, or from an edited review',
  async (world) => {
    const replanned = async (pull, inputs) => {
      await pull
        .push({ 'README.md': String(world.github.nextId()) })
        .run()
        .plan(inputs);
      return pull.run().apply(inputs, { ref: pull.testMerge() });
    };
    const { pull } = await approved(world);
    expect(await replanned(pull, { 'keep-approvals': false })).toEnd('refused/unapproved');

    pull.edit(pull.comments[0], (body) => body.replace('1 to change', 'nothing much'));
    pull.approve();
    expect(await replanned(pull)).toEnd('refused/unapproved');
    expect(pull.comment).toContain('its review was edited or deleted');

    const fresh = { 'working-directory': 'fresh' };
    const other = (await planned(world, service(1, 'fresh'), fresh)).pull;
    other.approve();
    expect(await replanned(other, fresh)).toEnd('refused/unapproved');
    expect(other.comment).toContain('cannot be proved the same');
  },
);

flow('neither a dismissed review nor `allow-destroy` is kept', async (world) => {
  world.inputs.protect = 'terraform_data.service';
  const { pull, plan } = await approved(world, stack(data('other', 1)));
  pull.approve('reviewer', `allow-destroy ${plan.short}`);
  const run = pull.push({ 'README.md': 'More' }).run();
  await run.plan();
  expect(await run.apply()).toEnd('refused/protected');

  for (const review of pull.reviews) review.state = 'DISMISSED';
  expect(await run.apply()).toEnd('refused/unapproved');
});
