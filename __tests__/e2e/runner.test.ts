// The action among the runner's other tenants: its log, its wrappers, and how it is shipped.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { ROOT } from '../../scripts/tools.js';
import { writeFiles } from '../support/repository.ts';
import { program } from '../support/runner.ts';
import { planned, scenario, surfaces, withEachTool } from '../support/scenario.ts';
import { command, data, service, stack } from '../support/stacks.ts';
import { PRIVATE_KEY } from '../support/world.ts';

scenario('the packed action runs with no node_modules', async (world) => {
  const tarball = execFileSync('npm', ['pack', '--silent', '--pack-destination', world.outside()], {
    cwd: ROOT,
    encoding: 'utf8',
  }).trim();
  execFileSync('tar', ['-xzf', tarball], { cwd: world.outside() });
  const action = world.outside('package');
  expect(existsSync(`${action}/action.yml`)).toBe(true);
  const { run } = await planned(world, service(2), {}, { action });
  expect(await run.approve().deploy({}, { action })).toEnd('applied');
});

withEachTool('a setup action’s wrapper is bypassed', async (world, tool) => {
  const real = program(tool === 'tofu' ? 'opentofu' : tool, tool);
  // As the real wrappers do, it copies all output into the step's outputs and turns exit code 2 into 0.
  const wrapper = `#!/bin/sh\nout=$("$0-bin" "$@"); code=$?\necho "[command]$0"; echo "$out"; echo "stdout=$out" >> "$GITHUB_OUTPUT"\n[ $code = 2 ] && exit 0; exit $code\n`;
  writeFiles(world.outside('setup'), { [tool]: wrapper, [`${tool}-bin`]: { target: real } });
  const options = {
    tools: [world.outside('setup')],
    env: { [`${tool.toUpperCase()}_CLI_PATH`]: world.outside('setup') },
  };
  const { run, plan } = await planned(world, service(2), {}, options);
  expect(plan.stepOutputs).not.toContain('stdout');
  expect(await run.approve().deploy({}, options)).toEnd('applied');
});

withEachTool(
  'with debug logging on, a replaced password and the plan’s JSON reach no surface',
  async (world) => {
    const password = (length) => stack(`resource "random_password" "db" { length = ${length} }`);
    world.given(password(24));
    const old = world.state().db.result;
    const env = { RUNNER_DEBUG: '1', ACTIONS_STEP_DEBUG: 'true', TF_LOG: 'trace' };
    const { run, plan } = await planned(world, password(32), {}, { env });
    const applied = await run.approve().deploy({}, { env });
    expect(applied).toEnd('applied');
    for (const text of [old, world.state().db.result, 'format_version', PRIVATE_KEY]) {
      expect(surfaces(world, plan, applied)).not.toContain(text);
    }
  },
);

scenario('a plan’s JSON that does not parse is not quoted', async (world) => {
  writeFiles(world.outside(), {
    broken: `#!/bin/sh\n[ "$1" = show ] && echo '{"format_version":"1.2","x": hunter2hunter2}' && exit\nexec terraform "$@"\n`,
  });
  const job = await world
    .openPull(service(2))
    .run()
    .plan({ tool: world.outside('broken') });
  expect(job).toEnd('failed/unsupported');
  expect(surfaces(world, job)).not.toContain('hunter2');
});

scenario(
  'what the tool prints cannot command the runner, and the tool never sees the key',
  async (world) => {
    const script = `printf 'a\\r::error::forged\\n  ::stop-commands::x\\nb ##[set-output name=outcome;]forged\\n'; env > $OUTSIDE/env`;
    const { run } = await planned(world, stack(command('noisy', script)));
    const applied = await run.approve().deploy();
    expect(applied).toEnd('applied');
    expect(applied.log).toContain('forged');
    expect(
      applied.commands.filter(({ name }) => !/^(debug|add-mask|group|endgroup)$/.test(name)),
    ).toEqual([]);
    expect(readFileSync(world.outside('env'), 'utf8')).not.toMatch(
      /AGE-SECRET|ghs_|ACTIONS_RUNTIME_TOKEN|GITHUB_OUTPUT/,
    );
  },
);

scenario('progress is shown as it happens, interleaved, in groups', async (world) => {
  const waits = command('slow', 'while [ ! -e $OUTSIDE/go ]; do sleep 0.05; done');
  const { run } = await planned(world, stack(waits + data('quick', 1)));
  const during = async ({ until }) => {
    await until(/terraform_data.slow: Creating/);
    await until(/terraform_data.quick: Creation complete/);
    writeFiles(world.outside(), { go: '' });
  };
  const applied = await run.approve().deploy({}, { during });
  expect(applied).toEnd('applied');
  expect(applied.commands.filter(({ name }) => name === 'group').map(({ text }) => text)).toEqual([
    'Initialise',
    'Apply',
    'Store the report',
    'Store the receipt',
  ]);
});

scenario(
  'a failed init is reported on the pull request, and on the line at fault',
  async (world) => {
    const pull = world.openPull(stack('\n\n\nresource "nameless" {}\n'));
    const job = await pull.run().plan();
    expect(job).toEnd('failed/init');
    expect(pull.comment).toContain('Missing name for resource');
    expect(job.commands).toContainEqual(
      expect.objectContaining({ name: 'error', file: 'app/main.tf', line: '4' }),
    );
  },
);

scenario(
  'a step that finishes leaves no variable, and nothing for its post step to say',
  async (world) => {
    const { run, plan } = await planned(world);
    const [refused, applied] = [await run.deploy(), await run.approve().deploy()];
    expect([refused.outcome, applied.outcome]).toEqual(['refused', 'applied']);
    for (const { exported, post } of [plan, refused, applied]) {
      expect([exported, post.code, post.log, post.stepOutputs]).toEqual([{}, 0, '', '']);
    }
  },
);

scenario('GitHub Enterprise Server is unsupported before any work', async (world) => {
  const job = await world
    .openPull(service(2))
    .run()
    .plan({}, { env: { GITHUB_SERVER_URL: 'https://git.example.com' } });
  expect(job).toEnd('failed/unsupported');
  expect(job.error).toContain('Enterprise Server');
  expect(job.requests).toEqual([]);
});

scenario(
  'a stack keeps its name when the repository is checked out into a subdirectory',
  async (world) => {
    const pull = world.openPull(service(2));
    const run = pull.run();
    const workspace = world.outside('workspace');
    world.repository.checkOut(run.event.sha, `${workspace}/source`);
    expect(await run.plan({ 'working-directory': 'source\\app' }, { workspace })).toEnd('planned');
    expect(pull.comment).toContain('### `app`');
    expect(await run.approve().deploy()).toEnd('applied');
  },
);
