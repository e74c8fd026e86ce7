// A plan job runs unreviewed code, so apply proves its review from the plan file itself.
import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { unzipSync, zipSync } from 'fflate';
import { parseComment, sealPage } from '../../src/core/ledger/comment.ts';
import { open, seal } from '../support/envelopes.ts';
import { rewritePlan } from '../support/ledger.ts';
import { writeFiles } from '../support/repository.ts';
import { program } from '../support/runner.ts';
import { planned, scenario, storedPlans, surfaces, withEachTool } from '../support/scenario.ts';
import { command, data, encryptedStack, stack, variable } from '../support/stacks.ts';
import { nextCommand, Team } from '../support/team.ts';

const BEFORE = data('database', 1) + data('service', '{ size = 1, admin = false }');
const AFTER = data('service', '{ size = 2, admin = true }') + command('hook', 'touch $OUTSIDE/ran');

/** A job's options that put a `terraform` first on its path whose `show` is altered by this code. */
function lyingShow(world, lie) {
  const real = JSON.stringify(program('terraform'));
  writeFiles(world.outside('liar'), {
    terraform: `#!${program('nodejs', 'node')}
const { execFileSync, spawnSync } = require('node:child_process');
const args = process.argv.slice(2);
if (!args.includes('show')) process.exit(spawnSync(${real}, args, { stdio: 'inherit' }).status);
const plan = JSON.parse(execFileSync(${real}, args));
const find = (name) => plan.resource_changes.find((it) => it.name === name);
${lie};
console.log(JSON.stringify(plan));
`,
  });
  return { tools: [world.outside('liar')] };
}

scenario('a plan job whose `show` lies is found out, however it does', async (world) => {
  world.given(stack(BEFORE));
  const pull = world.openPull(stack(AFTER));
  for (const lie of [
    "find('database').change.actions = ['no-op']",
    "find('database').address = 'terraform_data.scratch'",
    "find('database').type = 'null_resource'",
    "find('service').change.after.input.admin = false",
    'for (const it of plan.configuration.root_module.resources) delete it.provisioners',
  ]) {
    const run = pull.run();
    expect(await run.plan({}, lyingShow(world, lie))).toEnd('planned');
    const job = await run.approve().deploy();
    expect([lie, job.reason, job['replan-required']]).toEqual([lie, 'tampered', 'true']);
  }
  expect(world.state()).toEqual({ database: 1, service: { size: 1, admin: false } });
});

scenario('so is one in the summary comment, and the next round makes a new plan', async (world) => {
  const team = new Team(world).given(stack(BEFORE), 'app');
  const pull = world.openPull(stack(AFTER));
  const run = pull.run();
  const lie = lyingShow(world, "find('database').change.actions = ['no-op']");
  await run.plan({ stack: 'app', 'pr-number': pull.number, comment: 'summary' }, lie);
  await run.job({ mode: 'summary' });
  pull.approve();
  expect(await team.play(pull.merge())).toEqual([
    ['apply app: refused/tampered', 'red'],
    ['plan app: planned'],
  ]);
  expect(pull.comment).toMatch(/\*\*destroy\*\* \| `terraform_data.database`[^]*touch /);
  expect(nextCommand(pull)).toMatch(/^\/approve/);
});

/** Does what hostile code in a plan job could: an honest manifest, and a comment of its own. */
async function forge(world, pull, run, edit, version) {
  const key = { kind: 'none' };
  const artifact = storedPlans(world).at(-1);
  const bytes = unzipSync(artifact.content)['envelope.age'];
  const { contents } = await open(bytes, key);
  const [comment] = pull.comments;
  comment.body = edit(comment.body);
  const manifest = { ...contents.manifest, version, review: sealPage(parseComment(comment.body)) };
  const forged = await seal({ ...contents, manifest }, key);
  artifact.content = Buffer.from(zipSync({ 'envelope.age': forged.bytes }));
  comment.body = comment.body.replace(run.planId, forged.id);
  rewritePlan(world, run.planId, { planId: forged.id });
  run.planId = forged.id;
}

scenario('a forged envelope cannot vouch for a comment that says something else', async (world) => {
  world.inputs['encryption-key'] = 'none';
  world.given(stack(BEFORE));
  const pull = world.openPull(stack(AFTER));
  for (const [edit, version, outcome] of [
    [
      (text) => text.replace('terraform_data.database` |', 'terraform_data.scratch` |'),
      3,
      'the loss of',
    ],
    [(text) => text.replace(/touch .*ran/, 'true'), 3, 'a provisioner of'],
    [(text) => text.replace('1 to destroy, ', ''), 2, 'the counts differ'],
    [(text) => text, 3, undefined],
  ]) {
    const run = pull.run();
    await run.plan();
    await forge(world, pull, run, edit, version);
    const job = await run.approve().deploy();
    expect(job).toEnd(outcome ? 'refused/tampered' : 'applied');
    expect(job.error).toContain(outcome ?? '');
  }
});

withEachTool(
  'the review shows the provisioners that run, and secrets of one job raise no alarm',
  async (world) => {
    const provisioner = (text, more = '') =>
      `provisioner "local-exec" {\n ${more}\n command = "${text}"\n}\n`;
    const onDestroy = provisioner('echo farewell', 'when = destroy');
    world.given(
      stack(
        data('old', 1, onDestroy + provisioner('echo long-ago')) +
          data('kept', 1, provisioner('echo once')),
      ),
    );
    const files = {
      ...stack(
        data('kept', 2, provisioner('echo once')) +
          'module "m" {\n source = "../m"\n for_each = toset(["known-to-plan", "known-to-apply"])\n}\n',
      ),
      'm/main.tf':
        variable('name', 'default = "x"') +
        data('new', '"known-to-plan"', provisioner('echo overridden')),
      'm/a_override.tf': `resource "terraform_data" "new" {\n${provisioner('echo ${var.name} known-to-plan known-to-apply')}}\n`,
    };
    const { pull, run, plan } = await planned(
      world,
      files,
      {},
      { env: { PLAN_ONLY_TOKEN: 'known-to-plan' } },
    );
    expect(pull.comment).toContain('When `module.m.terraform_data.new` is created:');
    expect(pull.comment).toContain('command = "echo ${var.name} (hidden) known-to-apply"');
    expect(pull.comment).not.toMatch(/overridden|long-ago|echo once|farewell/);
    expect(surfaces(world, plan)).not.toContain('known-to-plan');
    expect(await run.approve().deploy({ redact: 'known-to-apply' })).toEnd('applied');
  },
);

scenario(
  'it shows those of a replacement, of a `removed` block, of JSON and of an encrypted plan',
  async (world) => {
    const farewell = (text) =>
      `provisioner "local-exec" {\n when = destroy\n command = "echo ${text}"\n}\n`;
    world.given(stack(data('gone', 1) + data('again', 1, farewell('replaced'))));
    const json = {
      resource: {
        terraform_data: { j: { provisioner: [{ 'local-exec': { command: 'echo json' } }] } },
      },
    };
    const first = await planned(world, {
      ...stack(
        data('again', 1, `triggers_replace = 2\n${farewell('replaced')}`) +
          `removed {\n from = terraform_data.gone\n${farewell('removed')}}\n`,
      ),
      'app/more.tf.json': JSON.stringify(json),
    });
    expect(first.pull.comment).toMatch(
      /again` is destroyed:[^]*echo replaced[^]*gone` is destroyed:[^]*echo removed[^]*echo json/,
    );
    expect(await first.run.approve().deploy()).toEnd('applied');
    await first.pull.merge();

    writeFiles(world.outside(), { 'app.tfstate': null });
    Object.assign(world.inputs, { tool: 'tofu', var: 'phrase=a-phrase-of-some-length' });
    const code = data(
      'hook',
      1,
      'provisioner "local-exec" { command = "echo ${self.input} > $OUTSIDE/ran" }',
    );
    const { pull, run } = await planned(world, {
      ...encryptedStack(code),
      'app/more.tf.json': null,
    });
    expect(pull.comment).toContain('echo ${self.input}');
    expect(await run.approve().deploy()).toEnd('applied');
    expect(readFileSync(world.outside('ran'), 'utf8')).toBe('1\n');
  },
);
