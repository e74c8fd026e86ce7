// An approval passes to a plan that is provably the same, and to no other.
import { cpSync, writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { zipSync } from 'fflate';
import { open, seal } from '../support/envelopes.ts';
import { fileIn, planned, scenario, withEachTool } from '../support/scenario.ts';
import {
  command,
  data,
  encryptedStack,
  localFile,
  service,
  stack,
  variable,
} from '../support/stacks.ts';
import { ready, settings, Team } from '../support/team.ts';

/** A stack with a state, and a pull request whose plan of it is approved. */
async function approved(world, files = service(2), inputs = {}) {
  world.given(service(1));
  world.inputs['keep-approvals'] = true;
  const first = await planned(world, files, inputs);
  first.pull.approve();
  return first;
}

withEachTool(
  'it is kept through a README push, an update, a re-run, a failure and a rebase',
  async (world) => {
    const { pull, plan } = await approved(world);
    const expectKept = async (run) => {
      expect(await run.plan()).toEnd('planned');
      expect(pull.comment).toContain(
        `The approval of plan \`${plan.short}\` by \`reviewer\` is kept`,
      );
    };

    await expectKept(pull.push({ 'README.md': 'More words' }).run());
    world.push(service(1, 'other'));
    const run = pull.updateBranch().run();
    await expectKept(run);
    expect(await run.rerun({ all: true }).plan({ 'var-file': 'missing.tfvars' })).toEnd(
      'failed/plan',
    );
    await expectKept(run.rerun({ all: true }));
    await expectKept(
      pull.forcePush(world.repository.commit('main', world.located(service(2)), 'Rebase')).run(),
    );

    const job = await pull.merge().apply();
    expect(job).toEnd('applied');
    expect(JSON.parse(job.receipt).approvers).toMatchObject([
      { login: 'reviewer', 'kept-from': plan.id },
    ]);
  },
);

scenario(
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

/** Its value is unknown until apply, so the review shows nothing of the expression. */
const unseen = (expression) =>
  data('fresh', 1) + data('policy', `"\${terraform_data.fresh.id} \${${expression}}"`);
const secret = variable('password', 'sensitive = true') + data('service', 'var.password');
const remote = 'module "remote" { source = "git::file://$OUTSIDE/module" }';
const dataSource = 'data "local_file" "it" { filename = "$OUTSIDE/answer" }\n';

const OTHER_PLANS = {
  secret: {
    code: secret,
    first: { var: 'password=the-first-one' },
    second: { var: 'password=the-other-one' },
  },
  variable: {
    code: variable('role') + unseen('var.role'),
    first: { var: 'role=reader' },
    second: { var: 'role=admin' },
  },
  'provisioner command': {
    code: command('it', 'true'),
    push: stack(command('it', 'echo other')),
    why: 'files differ',
  },
  local: {
    code: `locals { role = "reader" }\n${unseen('local.role')}`,
    push: stack(`locals { role = "admin" }\n${unseen('local.role')}`),
    why: 'files differ',
  },
  'data source value': {
    code: dataSource + unseen('data.local_file.it.content'),
    set: (world, value) => writeFileSync(world.outside('answer'), value),
  },
  module: {
    code: remote,
    set: (world, value) => world.releaseModule({ 'main.tf': unseen(`"${value}"`) }),
  },
  provider: {
    code: localFile('it', '"text"'),
    set(world, value) {
      world.provider ??= world.useOwnProvider();
      if (value === 'second') {
        cpSync(world.provider(), world.provider('2.9.1'), { recursive: true });
      }
    },
    why: '',
  },
  flag: { code: data('service', 2), second: { 'plan-args': '-refresh=false' } },
  time: { code: unseen('plantimestamp()') },
  workflow: { code: data('service', 2), push: { '.github/workflows/infra.yml': 'on: push' } },
  state: {
    code: data('service', 2),
    set: (world, value) =>
      value === 'second' &&
      world.terminal()('apply', '-auto-approve', '-replace=terraform_data.service'),
    why: 'state has moved',
  },
};

for (const [
  name,
  {
    code,
    first,
    second = first,
    push = { 'README.md': 'More' },
    set,
    why = 'review does not show',
  },
] of Object.entries(OTHER_PLANS)) {
  scenario(`it is not kept after another ${name}`, async (world) => {
    set?.(world, 'first');
    const { pull } = await approved(world, stack(code), first);
    set?.(world, 'second');

    expect(await pull.push(push).run().plan(second)).toEnd('planned');
    expect(pull.comment).toMatch(new RegExp(`No approval of plan .* is kept, because .*${why}`));
    expect(await pull.merge().apply()).toEnd('refused/unapproved');
  });
}

scenario(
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

scenario('an encrypted state shows its lineage, so its plans have no proof', async (world) => {
  Object.assign(world, {
    inputs: { ...world.inputs, tool: 'tofu' },
    env: { TF_VAR_phrase: 'a phrase of sixteen characters' },
  });
  world.given(encryptedStack(data('service', 1)));
  await planned(world, encryptedStack(data('service', 2)));
  expect(world.github.statuses.at(-1).target_url).toMatch(/state=planned(?!.*proof=)/);
});

scenario('neither a dismissed review nor `allow-destroy` is kept', async (world) => {
  world.inputs.protect = 'terraform_data.service';
  const { pull, plan } = await approved(world, stack(data('other', 1)));
  pull.approve('reviewer', `allow-destroy ${plan.short}`);
  const run = pull.push({ 'README.md': 'More' }).run();
  await run.plan();
  expect(await run.apply()).toEnd('refused/protected');

  for (const review of pull.reviews) review.state = 'DISMISSED';
  expect(await run.apply()).toEnd('refused/unapproved');
});

scenario(
  'apply checks the claim against the envelope, and against the plan file in it',
  async (world) => {
    const key = { kind: 'none' };
    world.inputs['encryption-key'] = 'none';
    const { pull } = await approved(world, stack(variable('role') + unseen('var.role')), {
      var: 'role=reader',
      comment: 'never',
    });
    const openPlan = ({ id }) =>
      open(fileIn(world.github.artifacts.find(({ name }) => name.includes(id))), key);
    const proofIn = ({ target_url: link }) => /proof=[^&]+/.exec(link)[0];
    const honest = {
      status: world.github.statuses.at(-1),
      ...(await openPlan({ id: world.github.runs.at(-1).planId })),
    };

    // A plan job that has been tampered with makes another plan, and gives its record the approved plan's proof.
    const run = pull.run();
    const other = await run.plan({ var: 'role=admin', comment: 'never' });
    const status = world.github.statuses.at(-1);
    status.target_url = status.target_url.replace(proofIn(status), proofIn(honest.status));
    expect(await run.apply()).toEnd('refused/unapproved');

    // It also gives the manifest the approved plan's digest.
    const { contents } = await openPlan(other);
    const forged = await seal(
      { ...contents, manifest: { ...contents.manifest, proof: honest.contents.manifest.proof } },
      key,
    );
    world.github.artifacts.find(({ name }) => name.includes(other.id)).content = Buffer.from(
      zipSync({ 'envelope.age': forged.bytes }),
    );
    status.description = status.description.replace(other.id, forged.id);
    expect(await run.apply()).toEnd('refused/tampered');
    expect(world.state()).toEqual({ service: 1 });
  },
);
