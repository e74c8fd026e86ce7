// Where an apply would deploy the wrong thing or lose something, it refuses, or keeps what would be lost.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { Decrypter } from 'age-encryption';
import { git } from '../support/repository.ts';
import { program, WAITING } from '../support/runner.ts';
import { fileIn, planned, scenario, surfaces } from '../support/scenario.ts';
import { command, data, service, stack, variable, WAIT_FOR_GO } from '../support/stacks.ts';
import { Team } from '../support/team.ts';
import { PRIVATE_KEY } from '../support/world.ts';

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 16\n`;

function keptArtifact({ github }) {
  return github.artifacts.find(({ name }) => name.startsWith('planseal-state-v1-local-'));
}

async function keptResources(world) {
  const decrypter = new Decrypter();
  decrypter.addIdentity(PRIVATE_KEY);
  const state = JSON.parse(await decrypter.decrypt(fileIn(keptArtifact(world)), 'text'));
  return state.resources.map(({ name }) => name).sort();
}

scenario('a pointer that nothing names is no alarm, and a folder left out is', async (world) => {
  world.push({ 'site/index.html': 'Hello.' });
  const { pull } = await planned(world, { ...service(2), 'app/diagram.png': POINTER });
  expect(pull.comment).not.toContain('LFS');

  const pages = stack(data('pages', 'fileset("${path.module}/../site", "**")'));
  const prepare = (workspace) => git(workspace, 'sparse-checkout', 'set', 'app');
  const refused = await pull.push(pages).run().plan({}, { prepare });
  expect(refused).toEnd('failed/bad-input');
  expect(refused.error).toContain('The sparse checkout leaves out `site/index.html`.');
});

scenario('a state in the checkout is kept, and the comment’s steps move it', async (world) => {
  const { pull, run } = await planned(world, { 'app/main.tf': data('service', 2) });
  expect(await run.approve().deploy()).toEnd('applied');
  const artifact = keptArtifact(world);
  expect(pull.comment).toContain(`gh run download ${run.id} --name ${artifact.name}`);

  const terminal = world.terminal({ ref: pull.push(service(2)).head });
  const { cwd, env } = terminal.options;
  writeFileSync(`${cwd}/terraform.tfstate.age`, fileIn(artifact));
  writeFileSync(`${cwd}/key.txt`, PRIVATE_KEY);
  const [steps] = /^age --decrypt[^`]*/m.exec(pull.comment);
  const PATH = `${program('age').replace(/\/age$/, '')}:${env.PATH}`;
  execFileSync('sh', ['-ec', steps], { cwd, env: { ...env, PATH }, stdio: 'pipe' });
  expect(world.state()).toEqual({ service: 2 });
});

scenario('a partial apply keeps a workspace’s state, and its advice keeps that', async (world) => {
  world.inputs.workspace = 'staging';
  const code =
    data('first', 1) + command('second', 'exit 1', 'depends_on = [terraform_data.first]');
  const { pull, run } = await planned(world, { 'app/main.tf': code });
  const partial = await run.approve().deploy();
  expect(partial).toEnd('failed/partial');
  expect(await keptResources(world)).toEqual(['first', 'second']);
  expect(pull.comment).toContain(keptArtifact(world).name);

  const repeated = await run.rerun().deploy();
  expect(repeated).toEnd('stale/already-started');
  for (const { error } of [partial, repeated]) {
    expect(error).toContain('push a commit to the pull request, even an empty one');
    expect(error).not.toContain('re-run all jobs');
  }
});

scenario('the post step keeps the state when the main step was killed', async (world) => {
  const code =
    data('first', 1) + command('slow', WAIT_FOR_GO, 'depends_on = [terraform_data.first]');
  const { run } = await planned(world, { 'app/main.tf': code });
  const during = ({ child, until }) => until(WAITING).then(() => child.kill('SIGKILL'));
  await run.approve().deploy({}, { during });
  expect(await keptResources(world)).toContain('first');
});

scenario('a state that cannot be uploaded is in the log, and the job is red', async (world) => {
  const { run } = await planned(world, { 'app/main.tf': data('service', 2) });
  world.github.intercept = ({ name, body }) =>
    /CreateArtifact/.test(name) &&
    body.includes('planseal-state') && { status: 403, body: { msg: 'insufficient usage' } };
  const job = await run.approve().deploy();
  expect(job).toEnd('failed/state-not-saved');
  expect(job.log).toContain('-----BEGIN AGE ENCRYPTED FILE-----');
  expect(job.error).toContain('1 of 1 change finished');
});

scenario('a secret that only the apply job has is never applied as empty', async (world) => {
  const code = variable('password', 'sensitive = true') + data('database', 'var.password');
  const [unset, set] = ['', 'the-real-password'].map((it) => ({ env: { TF_VAR_password: it } }));
  const { pull, run } = await planned(world, stack(code), {}, unset);
  expect(pull.comment).toContain('**A secret is empty in this plan:** `password`.');
  const refused = await run.approve().deploy({}, set);
  expect(refused).toEnd('failed/bad-input');
  expect(refused.error).toMatch(/empty value for `password`.*Give the plan job the same value/s);
  expect(world.state()).toEqual({});

  await run.rerun({ all: true }).plan({}, set);
  expect(pull.comment).not.toContain('A secret is empty');
  expect(await run.approve().deploy({}, set)).toEnd('applied');
  expect(world.state()).toEqual({ database: 'the-real-password' });
  expect(surfaces(world, refused)).not.toContain('the-real-password');
});

scenario(
  'a change that holds the plan job’s own path is refused before it starts',
  async (world) => {
    const { run } = await planned(world, stack(data('first', 1) + data('where', 'path.cwd')));
    const refused = await run.approve().deploy();
    expect(refused).toEnd('failed/bad-input');
    expect(refused.error).toContain('the old path is in `terraform_data.where`');
    expect(world.state()).toEqual({});
  },
);

scenario(
  'an archive outside the checkout is built again, or the plan is refused',
  async (world) => {
    const code = `data "archive_file" "code" {
  type        = "zip"
  source_file = "$OUTSIDE/index.js"
  output_path = "$OUTSIDE/code.zip"
}
resource "local_file" "shipped" {
  source   = data.archive_file.code.output_path
  filename = "$OUTSIDE/shipped.zip"
}`;
    writeFileSync(world.outside('index.js'), 'reviewed');
    const { run } = await planned(world, stack(code));
    const reviewed = readFileSync(world.outside('code.zip'));
    rmSync(world.outside('code.zip'));

    writeFileSync(world.outside('index.js'), 'edited');
    expect(await run.approve().deploy()).toEnd('failed/bad-input');
    expect(existsSync(world.outside('shipped.zip'))).toBe(false);
    writeFileSync(world.outside('index.js'), 'reviewed');
    expect(await run.deploy()).toEnd('applied');
    expect(readFileSync(world.outside('shipped.zip'))).toEqual(reviewed);
  },
);

scenario('the summary comment says where a state from the runner is kept', async (world) => {
  const team = new Team(world);
  const pull = await team.open({
    'app/main.tf': `terraform {\n backend "local" {}\n}\n${data('service', 1)}`,
  });
  pull.approve();
  await team.play(pull.merge());
  const { name } = world.github.artifacts.find((it) => it.name.includes('-local-'));
  expect(pull.comment).toContain(`It is kept in the artifact \`${name}\``);
});
