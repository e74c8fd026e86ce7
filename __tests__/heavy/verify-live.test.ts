// An old plan is checked against the real resources and its data sources before it is applied.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { unzipSync } from 'fflate';
import { writeFiles } from '../support/repository.ts';
import { planned, scenario, withEachTool } from '../support/scenario.ts';
import { data, encryptedStack, localFile, stack } from '../support/stacks.ts';
import { settings, Team } from '../support/team.ts';

const HOURS_LATER = { seconds: 2 * 3600 };
const CHECK = '::group::Verify the live resources';

function read(name) {
  return `data "local_file" "${name}" { filename = "$OUTSIDE/${name}.txt" }\n`;
}

scenario('a fix by hand under an old plan is not overwritten', async (world) => {
  world.given(stack(localFile('config', '"one"')));
  const { pull, run } = await planned(world, stack(localFile('config', '"two"')));
  writeFileSync(world.outside('config.txt'), 'hotfix');
  expect(await run.approve().deploy({}, HOURS_LATER)).toEnd('stale/live-drift');
  expect(readFileSync(world.outside('config.txt'), 'utf8')).toBe('hotfix');

  const again = pull.run();
  await again.plan();
  const applied = await again.approve().deploy();
  expect(applied).toEnd('applied');
  expect(applied.log).not.toContain(CHECK);
});

scenario('a changed answer stops the plan, and one that always changes does not', async (world) => {
  // `token` answers with its shell's process id, so no two plans agree on it.
  const code = `${read('image')}${read('unused')}
locals { image = data.local_file.image.content }
${data('service', '{ image = local.image, at = plantimestamp() }')}
data "local_command" "token" {
  command   = "sh"
  arguments = ["-c", "echo $$"]
}
${data('session', 'data.local_command.token.stdout')}`;
  writeFiles(world.outside(), { 'image.txt': 'first', 'unused.txt': 'first' });
  const { pull, run } = await planned(world, stack(code));

  writeFiles(world.outside(), { 'image.txt': 'second', 'unused.txt': 'second' });
  expect(await run.approve().deploy({}, HOURS_LATER)).toEnd('stale/live-drift');
  expect(pull.comment).toContain(
    '- `data.local_file.image` has another answer, which alters `terraform_data.service`.',
  );
  expect(pull.comment).not.toMatch(/(unused|token)` has another answer/);

  writeFiles(world.outside(), { 'image.txt': 'first' });
  const applied = await run.deploy();
  expect(applied).toEnd('applied');
  expect(applied.log).toContain(CHECK);
});

scenario('a targeted plan passes, though only its job had the archive’s source', async (world) => {
  const code = `data "archive_file" "code" {
  type        = "zip"
  source_dir  = "\${path.module}/built"
  output_path = "\${path.module}/code.zip"
}
resource "local_file" "shipped" {
  source   = data.archive_file.code.output_path
  filename = "$OUTSIDE/shipped.zip"
}
${read('missing')}`;
  const prepare = (workspace) => writeFiles(workspace, { 'app/built/index.js': 'built' });
  const { run } = await planned(world, stack(code), { target: 'local_file.shipped' }, { prepare });
  expect(await run.approve().deploy({}, HOURS_LATER)).toEnd('applied');
  const shipped = unzipSync(readFileSync(world.outside('shipped.zip')));
  expect(Object.keys(shipped)).toEqual(['index.js']);
});

scenario('OpenTofu applies with an ephemeral resource and an encrypted upstream', async (world) => {
  world.inputs.tool = 'tofu';
  world.env.TF_VAR_phrase = 'a passphrase that is long enough';
  const encrypted = (code) => encryptedStack(code)['app/main.tf'];
  world.given(stack(encrypted('output "host" { value = "db-one" }'), 'db'), { directory: 'db' });
  const reader = encrypted(`data "terraform_remote_state" "db" {
  backend = "local"
  config  = { path = "$OUTSIDE/db.tfstate" }
}
ephemeral "random_password" "session" { length = 16 }
${localFile('host', 'data.terraform_remote_state.db.outputs.host')}`).replace(
    'state {',
    'remote_state_data_sources {\n default { method = method.aes_gcm.main }\n}\nstate {',
  );
  const { run } = await planned(world, stack(reader));
  const applied = await run.approve().deploy({ 'verify-live': true });
  expect(applied).toEnd('applied');
  expect(applied.log).toContain(CHECK);
  expect(readFileSync(world.outside('host.txt'), 'utf8')).toBe('db-one');
});

scenario(
  'a young plan is checked once a stack that it comes after has been applied',
  async (world) => {
    const net = (text) => stack(localFile('image', `"${text}"`), 'net');
    const team = new Team(world).given(
      { ...net('first'), ...settings({ stacks: [{ dirs: 'app', after: 'net' }] }), ...stack('') },
      'net',
    );
    const pull = await team.open({
      ...net('second'),
      ...stack(read('image') + data('service', 'data.local_file.image.content')),
    });
    pull.approve();
    expect(await team.play(pull.merge())).toEqual([
      ['apply net: applied'],
      ['apply app: stale/live-drift', 'red'],
      ['plan app: planned'],
    ]);
    await team.follow(pull);
    expect(world.state()).toEqual({ service: 'second' });
  },
);
withEachTool(
  '`verify-live` stops for an object that the plan touches, and for no other',
  async (world) => {
    const files = (text) => stack(localFile('touched', text) + localFile('bystander', '"same"'));
    world.given(files('"one"'));
    const { pull, run } = await planned(world, files('"two"'));
    rmSync(world.outside('bystander.txt'));
    expect(await run.approve().deploy({ 'verify-live': true })).toEnd('applied');

    const next = pull.push(files('"three"')).run();
    await next.plan();
    rmSync(world.outside('touched.txt'));
    expect(await next.approve().deploy({ 'verify-live': true })).toEnd('stale/live-drift');
    expect(pull.comment).toContain('- `local_file.touched` was deleted.');
  },
);

scenario('an apply that fails without moving the state leaves other plans alone', async (world) => {
  world.given(stack(localFile('existing', '"text"')));
  const { run } = await planned(world, {
    'app/bad.tf': localFile('bad', '"text"').replace('bad.txt', 'existing.txt/below'),
  });
  const { pull: other } = await planned(world, { 'app/queue.tf': data('queue', 1) });
  expect(await run.approve().deploy()).toEnd('failed/partial');
  expect(other.comment).toContain('Waiting for approval');
});
