// What `before-plan` builds is what is applied.
import { expect } from '@jest/globals';
import { unzipSync } from 'fflate';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../support/repository.ts';
import { program } from '../support/runner.ts';
import { discovered, planned, scenario, surfaces } from '../support/scenario.ts';
import { backend, command, data, service, stack, variable } from '../support/stacks.ts';
import { entriesOf, settings, Team, TEAM_PERMISSIONS } from '../support/team.ts';

const building = (commands, more) =>
  settings({ stacks: [{ dirs: 'app', 'before-plan': commands, ...more }] });
const PACKAGES = 'mkdir -p src/node_modules/left && echo pad > src/node_modules/left/index.js';
const archive = (more = '') =>
  `data "archive_file" "code" {\n type = "zip"\n source_dir = "\${path.module}/src"\n output_path = "\${path.module}/code.zip"\n ${more}\n}\n` +
  command(
    'ship',
    'cp ./code.zip $OUTSIDE/',
    'triggers_replace = data.archive_file.code.output_sha',
  );
const shipped = (world) => Object.keys(unzipSync(readFileSync(world.outside('code.zip')))).sort();

scenario(
  'the build travels without its packages, and apply does not build again',
  async (world) => {
    const { run } = await planned(world, {
      ...building([
        'echo run >> $OUTSIDE/builds',
        PACKAGES,
        'date +%N > bundle.js; echo noise > build.log',
        'cp bundle.js $OUTSIDE/built',
      ]),
      ...stack(
        archive() +
          command(
            'bundle',
            'cp ./bundle.js $OUTSIDE/applied',
            'triggers_replace = filesha256("bundle.js")',
          ),
      ),
      'app/src/index.js': '',
    });
    const job = await run.approve().deploy({ 'verify-live': 'true' });
    expect(job).toEnd('applied');
    const read = (name) => readFileSync(world.outside(name), 'utf8');
    expect([read('builds'), read('applied')]).toEqual(['run\n', read('built')]);
    expect(shipped(world)).toEqual(['index.js', 'node_modules/left/index.js']);
    expect(
      ['src/node_modules', 'build.log'].filter((path) =>
        existsSync(join(job.workspace, 'app', path)),
      ),
    ).toEqual([]);
  },
);

scenario('packages do travel when the apply itself packs them', async (world) => {
  const { run } = await planned(world, {
    ...building(PACKAGES),
    ...stack(data('first', 1) + archive('depends_on = [terraform_data.first]')),
    'app/src/index.js': '',
  });
  expect(await run.approve().deploy()).toEnd('applied');
  expect(shipped(world)).toEqual(['index.js', 'node_modules/left/index.js']);
});

scenario(
  'generated code, its var file and an edit of a tracked file are applied',
  async (world) => {
    const commands = [
      'cp -r ../templates/. .',
      'for f in *.in m/*.in; do mv $f ${f%.in}; done',
      'echo 2 > size.txt',
      'echo 3 > m/own.txt',
    ];
    const { run } = await planned(world, {
      ...building(commands, { 'var-file': 'values.tfvars' }),
      'app/backend.tf': backend(),
      'app/size.txt': '1',
      'templates/main.tf.in': `module "m" { source = "./m" }\n${variable('name')}${data('service', '[var.name, trimspace(file("size.txt"))]')}`,
      'templates/values.tfvars.in': 'name = "web"',
      'templates/m/main.tf.in': data('inner', 'trimspace(file("${path.module}/own.txt"))'),
    });
    expect(await run.approve().deploy()).toEnd('applied');
    expect(world.state()).toEqual({ service: ['web', '2'], inner: '3' });
  },
);

scenario('a Terragrunt unit’s build reaches a source from another repository', async (world) => {
  world.releaseModule({
    'main.tf':
      world.located({ it: backend() }).it + data('service', 'file("${path.module}/built.txt")'),
  });
  const { run } = await planned(world, {
    ...building([PACKAGES, 'printf built > built.txt'], {
      tool: 'terragrunt',
      'terraform-version': '1.15.5',
    }),
    'app/terragrunt.hcl': 'terraform {\n source = "git::file://$OUTSIDE/module//."\n}\n',
  });
  const job = await run.approve().deploy();
  expect(job).toEnd('applied');
  expect(world.state()).toEqual({ service: 'built' });
  expect(JSON.parse(readFileSync(world.outside('app.tfstate'), 'utf8')).terraform_version).toBe(
    '1.15.5',
  );
});

scenario('two stacks of one job both carry what only the first had to build', async (world) => {
  const team = new Team(world);
  team.inputs.discover = { 'max-jobs': 1 };
  const code = data('service', 'file("../built.txt")');
  const pull = await team.open({
    ...settings({
      defaults: { 'before-plan': '[ -e ../built.txt ] || printf once > ../built.txt' },
    }),
    ...stack(code, 'a'),
    ...stack(code, 'b'),
  });
  team.inputs.discover = {};
  pull.approve();
  expect(await team.play(pull.merge())).toEqual([['apply a: applied', 'apply b: applied']]);
});

scenario(
  'a failed build shows its output as text, has no token, and fails a drift check too',
  async (world) => {
    const commands = [
      'echo \'word = "plain hidden words"\' | tee secret.auto.tfvars',
      'echo "::error::forged"; echo \'``` @everyone\'',
      'env > $OUTSIDE/env',
      'false | cat',
      'touch $OUTSIDE/later',
    ];
    world.push({ ...building(commands), ...stack(variable('word', 'sensitive = true')) });
    const pull = world.openPull({ 'app/more.tf': data('service', 1) });
    const env = {
      GITHUB_TOKEN: 'a-token-of-the-job',
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'a-token-for-logins',
    };
    const job = await pull.run().plan({}, { env });
    expect(job).toEnd('failed/before-plan');
    expect(job.commands.filter(({ text }) => text === 'forged')).toEqual([]);
    expect(pull.comment).toMatch(/````text\n[^]*``` @everyone\n````/);
    expect(surfaces(world, job)).not.toContain('plain hidden words');
    expect(readFileSync(world.outside('env'), 'utf8')).not.toMatch(/TOKEN/i);
    expect(existsSync(world.outside('later'))).toBe(false);

    const permissions = TEAM_PERMISSIONS.drift;
    expect(await world.schedule().job({ ...world.inputs, mode: 'drift' }, { permissions })).toEnd(
      'failed/before-plan',
    );
  },
);

scenario('the sources that the commands name belong to the stack', async (world) => {
  world.push({
    ...building('cd ../lambda && sh ../build.sh'),
    ...service(1),
    'lambda/index.js': '',
    'build.sh': '',
    'other/index.js': '',
  });
  const listFor = async (path) =>
    discovered(
      await world
        .openPull({ [path]: '# edited' })
        .run()
        .job({ mode: 'discover' }),
    );
  expect([
    await listFor('lambda/new.js'),
    await listFor('build.sh'),
    await listFor('other/index.js'),
  ]).toEqual([['app'], ['app'], []]);
});

scenario('the plan names a file that an earlier step built, unless it travels', async (world) => {
  const prepare = (workspace) =>
    writeFiles(workspace, {
      'app/lambda.zip': 'built',
      'app/src/built.js': '',
      'app/unused.txt': '',
    });
  const files = stack(archive() + data('service', 'filesha256("${path.module}/lambda.zip")'));
  const { pull } = await planned(world, files, {}, { prepare });
  expect(pull.comment).toMatch(
    /will not have\*\* `app\/lambda.zip`, which the code names.*`include`/,
  );

  const run = pull.run();
  expect(await run.plan({ include: 'app/lambda.zip' }, { prepare })).toEnd('planned');
  expect(pull.comment).not.toContain('will not have');
  expect(await run.approve().deploy()).toEnd('applied');
});

scenario('a unit’s apply gets the version of Terragrunt that made its plan', async (world) => {
  // conda-forge's build calls itself `latest`. The makers' own builds answer like this.
  const script = `#!/bin/sh\n[ "$1" = --version ] && exec echo terragrunt version v1.0.6\nexec ${program('terragrunt')} "$@"\n`;
  mkdirSync(world.outside('bin'));
  writeFileSync(world.outside('bin/terragrunt'), script, { mode: 0o755 });
  const team = new Team(world);
  team.options.tools = [world.outside('bin')];
  const pull = await team.open({
    ...settings({ defaults: { tool: 'terragrunt' } }),
    ...service(1),
    'app/terragrunt.hcl': '',
  });
  pull.approve();
  const [entry] = entriesOf((await pull.merge().job({ mode: 'discover' }))['apply-matrix']);
  expect(entry).toMatchObject({
    'terraform-version': '',
    'opentofu-version': '1.11.5',
    'terragrunt-version': '1.0.6',
  });
});
