// Generated files, variables, and the job's own environment.
import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { expect } from '@jest/globals';
import { unzipSync } from 'fflate';
import { writeFiles } from '../support/repository.ts';
import { fileIn, planned, scenario, surfaces, withEachTool } from '../support/scenario.ts';
import {
  backend,
  command,
  data,
  encryptedStack,
  localFile,
  service,
  stack,
  variable,
} from '../support/stacks.ts';

const ARCHIVE = `data "archive_file" "code" {
  type        = "zip"
  source_dir  = "\${path.module}/source"
  output_path = "\${path.module}/build/code.zip"
}
resource "local_file" "shipped" {
  source   = data.archive_file.code.output_path
  filename = "$OUTSIDE/shipped.zip"
}
`;

for (const [situation, committed] of [
  ['absent at apply', {}],
  ['committed in an older form', { 'app/build/code.zip': 'old' }],
]) {
  scenario(`a zip that the plan built is carried when it is ${situation}`, async (world) => {
    const { pull, run } = await planned(world, {
      ...stack(ARCHIVE),
      'app/source/index.js': 'new code',
      ...committed,
    });
    expect(pull.comment).toContain('**Carried to the apply job:** `app/build/code.zip`');
    expect(await run.approve().deploy({ 'verify-live': true })).toEnd('applied');
    expect(
      Buffer.from(unzipSync(readFileSync(world.outside('shipped.zip')))['index.js']).toString(),
    ).toBe('new code');
  });
}

scenario('`include` carries files with their modes, and never through a link', async (world) => {
  const prepare = (workspace) =>
    writeFiles(workspace, {
      'build/deploy.sh': `#!/bin/sh\ntouch ${world.outside('ran')}\n`,
      'build/notes.txt': '',
    });
  const { pull, run } = await planned(
    world,
    stack(command('deploy', '../build/deploy.sh')),
    { include: './build/\n!**/*.txt' },
    { prepare },
  );
  mkdirSync(world.outside('elsewhere'));
  const linked = {
    prepare: (workspace) => symlinkSync(world.outside('elsewhere'), `${workspace}/build`),
  };
  expect(await run.approve().deploy({}, linked)).toEnd('refused/tampered');
  expect(existsSync(world.outside('elsewhere/deploy.sh'))).toBe(false);

  const applied = await run.deploy();
  expect(applied).toEnd('applied');
  expect(statSync(`${applied.workspace}/build/deploy.sh`).mode & 0o777).toBe(0o755);
  expect([world.outside('ran'), `${applied.workspace}/build/notes.txt`].map(existsSync)).toEqual([
    true,
    false,
  ]);
  expect((await pull.run().plan({ include: 'bulid/**' })).error).toContain(
    '`bulid/**`, which matches no file',
  );
});

scenario('files and plans past the limits are refused', async (world) => {
  const prepare = (workspace) => {
    writeFiles(workspace, { 'huge.bin': '' });
    truncateSync(`${workspace}/huge.bin`, 2 ** 31);
  };
  const pull = world.openPull(service(2));
  const carrying = await pull.run().plan({ include: '*.bin' }, { prepare });
  expect(carrying).toEnd('failed/unsupported');
  expect(carrying.error).toMatch(/256 MiB.*`huge.bin`/);

  writeFiles(world.outside(), {
    vast: `#!/bin/sh\n[ "$1" = show ] && exec head -c 270000000 /dev/zero\nexec terraform "$@"\n`,
  });
  expect((await pull.run().plan({ tool: world.outside('vast') })).error).toContain(
    'JSON is larger than the limit of 256 MiB',
  );
});

scenario(
  'with no lock file committed, the planned provider is used though a newer one appears',
  async (world) => {
    const local = world.useOwnProvider();
    const { run } = await planned(world, stack(localFile('config', '"one"')));
    writeFiles(local('9.0.0'), { 'terraform-provider-local_v9.0.0': '#!/bin/sh\nexit 1\n' });

    writeFiles(local(), { extra: 'This changes the package.' });
    expect(await run.approve().deploy()).toEnd('stale/providers-changed');
    writeFiles(local(), { extra: null });
    const applied = await run.deploy();
    expect(applied).toEnd('applied');
    expect(applied.log).toContain('hashicorp/local v2.9.0');
  },
);

scenario('code that uses `abspath` is warned about when the checkout has moved', async (world) => {
  const { run, plan } = await planned(
    world,
    stack(data('service', 'basename(abspath(path.module))')),
  );
  const applied = await run.approve().deploy();
  for (const path of [plan.workspace, applied.workspace]) expect(applied.warnings).toContain(path);
  expect(applied.log.indexOf('abspath')).toBeLessThan(applied.log.indexOf('::group::Apply'));
});

withEachTool(
  'variables arrive byte for byte, whatever the apply job has lying about',
  async (world) => {
    const text = `a, b = "c" 'd' $HOME \\n {"json": [1]} é`;
    const types = {
      text: 'string',
      list: 'set(string)',
      map: 'map(number)',
      big: 'number',
      overridden: 'string',
    };
    const code = Object.entries(types).map(
      ([name, type]) =>
        variable(name, `type = ${type}`) +
        data(name, name === 'big' ? 'tostring(var.big)' : `var.${name}`),
    );
    const files = {
      ...stack(code.join('') + variable('unset', 'default = null')),
      'app/terraform.tfvars': 'overridden = "auto"',
      'app/prod.tfvars': 'overridden = "prod"\r\n',
    };
    const inputs = {
      var: `\r\n  text=${text}\r\nlist=["y, z", "x"]\n\nbig=12345678901234567891`,
      'var-file': 'prod.tfvars',
    };
    const { run } = await planned(world, files, inputs, {
      env: { TF_CLI_ARGS: `-var 'map={a=1}'` },
    });
    const env = {
      TF_VAR_text: 'other',
      TF_CLI_ARGS_apply: '-auto-approve -var=text=another',
      TF_CLI_ARGS: '-no-color',
    };
    expect(await run.approve().deploy({ var: 'big=1' }, { env })).toEnd('applied');
    expect(world.state()).toEqual({
      text,
      list: ['x', 'y, z'],
      map: { a: 1 },
      big: '12345678901234567891',
      overridden: 'prod',
    });
  },
);

scenario('the job’s environment cannot redirect a plan', async (world) => {
  const pull = world.openPull(service(2));
  const refused = await pull.run().plan({}, { env: { TF_CLI_ARGS_plan: '-state=other.tfstate' } });
  expect(refused.error).toContain('`TF_CLI_ARGS_plan` may not hold `-state`');
  const prepare = (workspace) => writeFiles(workspace, { 'app/.terraform/environment': 'prod' });
  const run = pull.run();
  expect((await run.plan({}, { prepare })).error).toContain('an earlier step selected `prod`');
  await run.plan();
  expect(await run.approve().deploy({}, { prepare })).toEnd('applied');
  expect(world.state()).toEqual({ service: 2 });
});

withEachTool('a missing ephemeral variable is named, and the plan stays usable', async (world) => {
  const code = variable('session', 'ephemeral = true') + variable('n') + data('service', 'var.n');
  const { run, plan } = await planned(world, stack(code), {
    var: 'session=for-the-plan\nn=2',
    'encryption-key': 'none',
  });
  expect(
    JSON.stringify(
      Object.values(unzipSync(fileIn(world.github.artifacts[0]))).map((bytes) =>
        Buffer.from(bytes).toString(),
      ),
    ),
  ).not.toContain('for-the-plan');
  const missing = await run.approve().deploy({ 'encryption-key': 'none' });
  expect(missing).toEnd('failed/apply');
  expect(missing.error).toMatch(/still good[^]*"session"/);
  const applied = await run.deploy({ var: 'session=for-the-apply\nn=5', 'encryption-key': 'none' });
  expect(applied).toEnd('applied');
  expect(world.state()).toEqual({ service: '2' });
  expect(surfaces(world, plan, applied)).not.toMatch(/for-the-(plan|apply)/);
});

scenario(
  'OpenTofu’s own encryption works, and its passphrase is not stored beside the plan',
  async (world) => {
    world.inputs = { ...world.inputs, tool: 'tofu', 'encryption-key': 'none' };
    const phrase = 'phrase=sixteen-characters-or-more';
    const { run, plan } = await planned(world, encryptedStack(data('service', 2)), { var: phrase });
    const missing = await run.approve().deploy();
    expect(missing).toMatchObject({ outcome: 'failed', 'replan-required': 'false' });
    expect(missing.error).toContain('var.phrase');
    const applied = await run.deploy({ var: phrase });
    expect(applied).toEnd('applied');
    expect(readFileSync(world.outside('app.tfstate'), 'utf8')).toContain('encrypted_data');
    const manifest = unzipSync(fileIn([...world.github.blobs.values()][0]))['manifest.json'];
    expect(surfaces(world, plan, applied) + Buffer.from(manifest)).not.toContain(
      'sixteen-characters',
    );
  },
);

scenario('var files are read as editors save them, or the cause is named', async (world) => {
  const text = 'n = "café"\r\n';
  const pull = world.openPull({
    'app/main.tf': backend() + variable('n') + data('service', 'var.n'),
    'app/with bom.tfvars': `\uFEFF${text}`,
    'app/cr.tfvars': 'n = 1\r',
    'app/wide.tfvars': Buffer.from(`\uFEFF${text}`, 'utf16le'),
  });
  await pull.run().plan({ 'var-file': '.\\with bom.tfvars' });
  expect(pull.comment).toContain('"café"');
  expect((await pull.run().plan({ 'var-file': 'cr.tfvars' })).error).toContain(
    'bare carriage return',
  );
  expect((await pull.run().plan({ 'var-file': 'wide.tfvars' })).error).toContain('saved as UTF-16');
  expect((await pull.run().plan({ 'var-file': 'a.tfvars, b.tfvars' })).error).toContain(
    'without commas',
  );
});

scenario('an earlier `init` that adds to the lock file is no change of code', async (world) => {
  const prepare = (workspace) =>
    writeFiles(workspace, { 'app/.terraform.lock.hcl': '# With this platform’s hashes.\n' });
  const { run } = await planned(
    world,
    { ...service(2), 'app/.terraform.lock.hcl': '' },
    {},
    { prepare },
  );
  expect(await run.approve().deploy()).toEnd('applied');
});

scenario('a state that would be lost with the runner is called out', async (world) => {
  const { pull } = await planned(world, { 'app/main.tf': data('service', 2) });
  expect(pull.comment).toContain('**The state is a file in the checkout,**');
});

scenario('one job can both plan and apply, in one checkout', async (world) => {
  const zip =
    'data "archive_file" "z" {\n type = "zip"\n source_file = "main.tf"\n output_path = "old.zip"\n}\n';
  const { run, plan } = await planned(world, {
    ...service(2),
    'app/zip.tf': zip,
    'app/old.zip': 'old',
    'app/.terraform.lock.hcl': '',
  });
  expect(await run.deploy({ approval: 'none' }, { workspace: plan.workspace })).toEnd('applied');
});
