// Which plans are provably the same, by the real tool’s plan files.

import { cpSync, writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { zipSync } from 'fflate';
import { open, seal } from '../support/envelopes.ts';
import { ledgerOf, rewritePlan } from '../support/ledger.ts';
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

scenario('an encrypted state shows its lineage, so its plans have no proof', async (world) => {
  Object.assign(world, {
    inputs: { ...world.inputs, tool: 'tofu' },
    env: { TF_VAR_phrase: 'a phrase of sixteen characters' },
  });
  world.given(encryptedStack(data('service', 1)));
  const { pull } = await planned(world, encryptedStack(data('service', 2)));
  expect(ledgerOf(pull)[0].kind).toBe('planned');
  expect(ledgerOf(pull)[0].proof).toBeUndefined();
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
    const honest = {
      proof: ledgerOf(pull)[0].proof,
      ...(await openPlan({ id: world.github.runs.at(-1).planId })),
    };

    // A plan job that has been tampered with makes another plan, and gives its record the approved plan's proof.
    const run = pull.run();
    const other = await run.plan({ var: 'role=admin', comment: 'never' });
    rewritePlan(world, other.id, { proof: honest.proof });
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
    rewritePlan(world, other.id, { planId: forged.id });
    expect(await run.apply()).toEnd('refused/tampered');
    expect(world.state()).toEqual({ service: 1 });
  },
);
