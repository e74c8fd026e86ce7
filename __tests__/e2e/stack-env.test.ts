// The keys `env` and `public-key`.
import { expect } from '@jest/globals';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { existsSync, readFileSync } from 'node:fs';
import { planned, scenario, surfaces, withEachTool } from '../support/scenario.ts';
import { command, data, service, stack, variable } from '../support/stacks.ts';
import { settings, Team } from '../support/team.ts';
import { PRIVATE_KEY, PUBLIC_KEY } from '../support/world.ts';

const SECRET = 'plain words of no shape';

scenario('a secret reaches only the stack that names it, also in a shared job', async (world) => {
  const team = new Team(world);
  team.inputs.discover = { 'max-jobs': 1 };
  team.options.env = { PLANSEAL_SECRET_ORDERS: SECRET, COLOUR: 'of the job' };
  const spy = (name) => `env > ${world.outside(name)}; echo "$TF_VAR_note"`;
  const pull = await team.open({
    ...settings({
      defaults: {
        'before-plan': spy('{dir}-build'),
        'after-apply': spy('{dir}-check'),
        env: { COLOUR: 'red', SIZE: 1.5 },
      },
      stacks: [{ dirs: 'a', env: { COLOUR: '{dir}', TF_VAR_note: 'is {secrets.orders}' } }],
    }),
    ...stack(variable('note') + data('service', 'var.note') + command('spy', spy('a-apply')), 'a'),
    ...stack(command('spy', spy('b-apply')), 'b'),
  });
  const first = team.last;
  pull.approve();
  expect(await team.play(pull.merge())).toEqual([['apply a\nb: applied']]);
  expect(world.state('a').service).toBe(`is ${SECRET}`);

  for (const moment of ['build', 'apply', 'check']) {
    const [a, b] = [...'ab'].map((name) =>
      readFileSync(world.outside(`${name}-${moment}`), 'utf8').split('\n'),
    );
    expect(a).toEqual(expect.arrayContaining(['COLOUR=a', 'SIZE=1.5', `TF_VAR_note=is ${SECRET}`]));
    expect(b).toContain('COLOUR=red');
    expect([
      ...a.filter((it) => it.includes('PLANSEAL_SECRET')),
      ...b.filter((it) => it.includes(SECRET)),
    ]).toEqual([]);
  }
  const jobs = [first, team.last].flatMap((round) => [
    round.discover,
    ...Object.values(round.jobs),
    round.summary,
  ]);
  expect(surfaces(world, ...jobs)).not.toContain(SECRET);
});

withEachTool(
  'a missing secret is `bad-input` where it is needed, and spends no plan',
  async (world) => {
    world.push(settings({ stacks: [{ dirs: 'app', env: { TF_VAR_note: '{secrets.NOTE}' } }] }));
    const pull = world.openPull(stack(variable('note', 'ephemeral = true') + data('service', 1)));
    const run = pull.run();
    expect(await run.job({ mode: 'discover' })).toEnd('discovered');
    const empty = await run.plan({}, { env: { PLANSEAL_SECRET_NOTE: '' } });
    expect(empty).toEnd('failed/bad-input');
    expect(empty.error).toContain('`PLANSEAL_SECRET_NOTE: ${{ secrets.NOTE }}`');

    const plan = await run.plan(
      { 'encryption-key': 'none' },
      { env: { PLANSEAL_SECRET_NOTE: SECRET } },
    );
    expect(plan).toEnd('planned');
    const inputs = { 'encryption-key': 'none' };
    expect(await run.approve().deploy(inputs)).toEnd('failed/bad-input');
    expect(await run.deploy(inputs, { env: { PLANSEAL_SECRET_NOTE: 'another one' } })).toEnd(
      'applied',
    );
  },
);

scenario('a plan is stale once its `env` has changed', async (world) => {
  const withColour = (COLOUR) => settings({ defaults: { env: { COLOUR } } });
  world.push(withColour(''));
  const { pull } = await planned(world);
  pull.approve();
  world.push(withColour('red'));
  expect(await pull.merge().apply()).toEnd('stale/code-changed');
});

scenario(
  'a pull request’s `env` reaches neither the base’s policy nor an unapproved apply',
  async (world) => {
    const policy = { 'policy-command': 'bash ./policy.sh', env: { LIMIT: 'low' } };
    world.push({
      ...settings({ defaults: policy }),
      'policy.sh': 'echo "The limit is $LIMIT."; [ "$LIMIT" = high ]',
    });
    const loosened = world.openPull({
      ...settings({ defaults: { ...policy, env: { LIMIT: 'high' } } }),
      ...service(1),
    });
    const refused = await loosened.run().plan();
    expect(refused).toEnd('refused/policy');
    expect(refused.log).toContain('The limit is low.');

    world.push(settings({}));
    const log = world.outside('tool.log');
    const pull = world
      .openPull(service(1))
      .push(settings({ defaults: { env: { TF_LOG: 'info', TF_LOG_PATH: `${log}` } } }));
    const run = pull.run();
    expect(await run.plan()).toEnd('planned');
    const written = readFileSync(log, 'utf8');
    expect(await run.deploy()).toEnd('refused/unapproved');
    expect([existsSync(log), readFileSync(log, 'utf8')]).toEqual([true, written]);
  },
);

scenario(
  'each environment’s plan opens with its own key, which a pull request cannot swap',
  async (world) => {
    const staging = await generateX25519Identity();
    const stagingPublic = await identityToRecipient(staging);
    const withKeys = (production) =>
      settings({
        environments: {
          staging: { 'public-key': stagingPublic },
          production: { 'public-key': production },
        },
        defaults: {
          environments: ['staging', 'production'],
          workspace: '{environment}',
          approval: 'none',
        },
      });
    world.push({ ...withKeys(PUBLIC_KEY), ...service(1) });
    world.inputs = {};
    const run = world.openPull({ ...withKeys(stagingPublic), ...service(2) }).run();
    expect(await run.plan({ stack: 'app:staging' })).toEnd('planned');
    expect(await run.plan({ stack: 'app:production', 'encryption-key': '' })).toEnd('planned');

    for (const [stack, own, other] of [
      ['app:staging', staging, PRIVATE_KEY],
      ['app:production', PRIVATE_KEY, staging],
    ]) {
      expect(await run.apply({ stack, 'encryption-key': other })).toEnd('refused/wrong-key');
      expect(await run.apply({ stack, 'encryption-key': own })).toEnd('applied');
    }
  },
);
