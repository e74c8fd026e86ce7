// Which files are a stack's, and whether the gate sees the bytes that the tool will read.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { git, writeFiles } from '../support/repository.ts';
import { program } from '../support/runner.ts';
import { discovered, planned, scenario } from '../support/scenario.ts';
import { backend, command, data, service, stack, variable } from '../support/stacks.ts';

const script = (word) => `#!/bin/sh\necho ${word} > $OUTSIDE/ran\n`;
const HEREDOC = data(
  'run',
  1,
  'provisioner "local-exec" {\n command = <<-EOT\n set -e\n cd ../scripts\n ./run.sh\n EOT\n }',
);

for (const [form, code] of [
  ['after a shell', command('run', 'bash ../scripts/run.sh')],
  ['before a semicolon', command('run', '${path.module}/../scripts/run.sh; true')],
  ['in a heredoc, after `cd`', HEREDOC],
]) {
  scenario(`a script that is named ${form} is not run once it has been edited`, async (world) => {
    world.push({ 'scripts/run.sh': script('reviewed'), 'docs/notes.txt': '' });
    const { pull } = await planned(world, stack(code));
    pull.approve();
    world.push({ 'scripts/run.sh': script('unreviewed') });
    expect(await pull.merge().apply()).toEnd('stale/code-changed');
    expect(existsSync(world.outside('ran'))).toBe(false);
  });
}

scenario('an edit to a file that the code does not name stops nothing', async (world) => {
  world.push({ 'scripts/run.sh': script('reviewed'), 'scripts/other.sh': '' });
  const { pull } = await planned(world, stack(command('run', 'bash ../scripts/run.sh')));
  pull.approve();
  world.push({ 'scripts/other.sh': 'edited', 'src/index.js': '' });
  expect(await pull.merge().apply()).toEnd('applied');
  expect(readFileSync(world.outside('ran'), 'utf8')).toBe('reviewed\n');
});

scenario('a path that only a variable of the plan gives is watched too', async (world) => {
  world.push({ 'scripts/run.sh': script('reviewed') });
  const code = variable('script') + command('run', 'sh ${var.script}');
  const { pull } = await planned(world, stack(code), { var: 'script=../scripts/run.sh' });
  pull.approve();
  world.push({ 'scripts/run.sh': script('unreviewed') });
  expect(await pull.merge().apply()).toEnd('stale/code-changed');
});

scenario('discover follows a path with spaces, and a glob over Markdown', async (world) => {
  world.push({
    ...stack(data('policy', 'file("../policies/read only.json")'), 'iam'),
    ...stack(data('pages', 'fileset("${path.module}/runbooks", "*.md")'), 'wiki'),
    'policies/read only.json': '{}',
    'wiki/runbooks/outage.md': '',
  });
  const after = async (files) =>
    discovered(await world.openPull(files).run().job({ mode: 'discover' }));
  expect(await after({ 'policies/read only.json': '[]' })).toEqual(['iam']);
  expect(await after({ 'wiki/runbooks/outage.md': 'Edited.' })).toEqual(['wiki']);
  expect(await after({ 'wiki/README.md': 'Edited.', 'policies/other.json': '' })).toEqual([]);
});

scenario('a directory that stacks only link to is no stack', async (world) => {
  const linked = (name) => ({
    [`${name}/backend.tf`]: { target: '../shared/backend.tf' },
    [`${name}/main.tf`]: data('service', 1),
  });
  const pull = world.openPull({
    'shared/backend.tf': backend(),
    ...linked('dev'),
    ...linked('prod'),
  });
  expect(discovered(await pull.run().job({ mode: 'discover' }))).toEqual(['dev', 'prod']);
});

scenario('a changed file that belongs to no stack is named on the pull request', async (world) => {
  world.push(service(1));
  const pull = world.openPull({ 'env/prod.tfvars': 'size = 3', 'stray/main.tf': data('x', 1) });
  const run = pull.run();
  const discover = await run.job({ mode: 'discover' });
  expect(discovered(discover)).toEqual([]);
  expect(discover.warnings).toContain('env/prod.tfvars');
  await run.job({ mode: 'summary' });
  expect(pull.comment).toMatch(/env\/prod\.tfvars.*stray\/main\.tf/s);
});

const sparse = (...directories) => ({
  prepare: (workspace) => git(workspace, 'sparse-checkout', 'set', ...directories),
});

scenario('a sparse checkout that lacks a stack’s files is an error that says so', async (world) => {
  world.push({ ...service(1, 'db'), 'scripts/run.sh': script('reviewed') });
  const { pull, run } = await planned(world, stack(command('run', 'sh ../scripts/run.sh')));
  const discover = await pull.run().job({ mode: 'discover' }, sparse('db'));
  expect(discover).toEnd('failed/bad-input');
  expect(discover.error).toContain('sparse');

  const apply = await run.approve().deploy({}, sparse('app'));
  expect(apply).toEnd('stale/code-changed');
  expect(apply.error).toContain('sparse-checkout');
});

scenario('a sparse checkout with all of the stack’s files applies', async (world) => {
  world.push(service(1, 'db'));
  const { run } = await planned(world, service(2), {}, sparse('app'));
  expect(await run.approve().deploy({}, sparse('app'))).toEnd('applied');
});

scenario('a Git LFS pointer is never deployed in place of its content', async (world) => {
  const lfs = (cwd, input, ...args) =>
    execFileSync(program('git-lfs'), args, {
      cwd,
      input,
      env: world.environment(['git-lfs']),
      stdio: 'pipe',
    });
  const content = 'the real content';
  git(world.outside(), 'init', 'store');
  const pointer = lfs(world.outside('store'), content, 'clean').toString();
  const withContent = {
    tools: ['git-lfs'],
    prepare(workspace) {
      lfs(workspace, '', 'install', '--local');
      lfs(workspace, content, 'clean');
      lfs(workspace, '', 'checkout');
    },
  };
  const files = {
    ...stack(command('ship', 'cp code.bin $OUTSIDE/')),
    '.gitattributes': '*.bin filter=lfs -text\n',
    'app/code.bin': pointer,
  };
  const { pull, run } = await planned(world, files, {}, withContent);
  const refused = await run.approve().deploy();
  expect(refused).toEnd('stale/code-changed');
  expect(refused.error).toContain('lfs: true');

  expect(await pull.run().plan()).toEnd('failed/bad-input');
  expect(pull.comment).toContain('Git LFS has left only pointers for `app/code.bin`');
  const again = pull.run();
  await again.plan({}, withContent);
  expect(await again.approve().deploy({}, withContent)).toEnd('applied');
  expect(readFileSync(world.outside('code.bin'), 'utf8')).toBe(content);
});

scenario('a submodule counts with the files that are in it', async (world) => {
  world.releaseModule({ 'run.sh': world.located({ it: script('reviewed') }).it });
  const { repository } = world;
  const pinned = git(world.outside('module'), 'rev-parse', 'HEAD');
  repository.git('update-index', '--add', '--cacheinfo', `160000,${pinned},vendor`);
  repository.git('commit', '--message=Add a submodule');
  repository.setBranch('main', repository.resolve('HEAD'));
  const cloned = (edits = {}) => ({
    prepare(workspace) {
      git(workspace, 'clone', '--quiet', world.outside('module'), 'vendor');
      writeFiles(workspace, edits);
    },
  });

  const { pull } = await planned(world, stack(command('run', 'sh ../vendor/run.sh')), {}, cloned());
  const deploy = async (options) => {
    const run = pull.run();
    await run.plan({}, cloned());
    return run.approve().deploy({}, options);
  };
  expect((await deploy({})).error).toContain('submodules');
  expect(await deploy(cloned({ 'vendor/run.sh': 'edited' }))).toEnd('stale/code-changed');
  expect(await deploy(cloned())).toEnd('applied');
});

scenario('a checkout in a subdirectory is found from the plan id alone', async (world) => {
  world.inputs = {};
  const pull = world.openPull(service(2));
  const run = pull.run();
  const inSubdirectory = () => {
    const workspace = world.outside(`workspace-${world.github.nextId()}`);
    world.repository.checkOut(run.event.sha, join(workspace, 'src'));
    return { workspace };
  };
  expect(await run.plan({ 'working-directory': 'src/app' }, inSubdirectory())).toEnd('planned');
  expect(await run.approve().deploy({}, inSubdirectory())).toEnd('applied');
});

scenario('a checkout that another user owns is read all the same', async (world) => {
  const options = { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } };
  const { run } = await planned(world, service(2), {}, options);
  expect(await run.approve().deploy({}, options)).toEnd('applied');
});

scenario('line endings that git converts are no change', async (world) => {
  const { run } = await planned(world);
  const prepare = (workspace) => {
    git(workspace, 'config', 'core.autocrlf', 'true');
    rmSync(join(workspace, 'app'), { recursive: true });
    git(workspace, 'checkout', '--', 'app');
    expect(readFileSync(join(workspace, 'app/main.tf'), 'utf8')).toContain('\r\n');
  };
  expect(await run.approve().deploy({}, { prepare })).toEnd('applied');
});
