// Tasks that come after the first apply, and that need the real tool or git. Each types the very comment that a message gives.

import { expect } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { writeFiles } from '../support/repository.ts';
import { discovered, planned, scenario, surfaces } from '../support/scenario.ts';
import { backend, command, data, localFile, service, stack } from '../support/stacks.ts';
import { nextCommand, settings, Team } from '../support/team.ts';

async function withMergedPull(world, files, ...directories) {
  const team = new Team(world).given(files, ...directories);
  const merged = await team.open({ 'README.md': '' });
  await team.play(merged.merge());
  return { team, merged };
}

scenario(
  'a comment replaces one resource of a stack that the pull request does not touch',
  async (world) => {
    const { team, merged } = await withMergedPull(
      world,
      { ...stack(data('web', 1, 'for_each = toset(["a b", "c"])')), ...service(1, 'dns') },
      'app',
      'dns',
    );
    const ask = (text) => team.play(merged.command('author', text));
    expect(await ask('/replan app dns')).toEqual([
      ['plan app: no-changes', 'plan dns: no-changes'],
    ]);
    expect(await ask(`/replan app -replace='terraform_data.web["a b"]'`)).toEqual([
      ['plan app: planned'],
    ]);
    expect(merged.comment).toContain('**`author` asked for** `-replace=terraform_data.web["a b"]`');
    expect(team.last.jobs.app['to-replace']).toBe('1');

    const offered = nextCommand(merged);
    for (const wrong of [
      '/replan app -var=a=1',
      '/replan app -target terraform_data.web',
      '/replan -destroy',
      '/replan ap',
    ]) {
      expect(await ask(wrong)).toEqual([[]]);
      expect(team.last.discover).toEnd('failed/bad-input');
      expect([merged.comment, nextCommand(merged)]).toEqual([
        expect.stringContaining('That command did nothing'),
        offered,
      ]);
    }
    expect(await team.follow(merged)).toEqual([['apply app: applied']]);
  },
);

scenario('the drift issue gives the comment that corrects the drift', async (world) => {
  const { team, merged } = await withMergedPull(world, stack(localFile('page', '"right"')), 'app');
  writeFileSync(world.outside('page.txt'), 'wrong');
  const run = world.schedule();
  const found = await run.job({ mode: 'discover' });
  expect([discovered(found), found['plan-matrix'], found['apply-matrix']]).toEqual([
    ['app'],
    '',
    '',
  ]);
  const drift = () =>
    run.job(
      { mode: 'drift', stack: 'app' },
      { permissions: { contents: 'read', issues: 'write' } },
    );
  expect(await drift()).toEnd('drifted');
  await team.play(merged.command('author', /`(\/replan .*?)`/.exec(world.issue('drift').text)[1]));
  await team.follow(merged);
  expect(await drift()).toEnd('in-sync');
});

scenario('a renamed directory keeps its state and its rules', async (world) => {
  const code = Array.from({ length: 8 }, (_, index) => data(`r${index}`, index)).join('');
  const team = new Team(world).given(
    { ...stack(code), ...settings({ stacks: [{ dirs: 'ap*', 'required-approvals': 2 }] }) },
    'app',
  );
  const pull = await team.open({
    app: null,
    'orders/backend.tf': backend('app'),
    'orders/main.tf': code + data('new', 1),
  });
  expect(pull.comment).toMatch(
    /1 to add[^]*`app` goes on as `orders`[^]*changes the stack’s rules/,
  );
  pull.approve();
  expect(await team.play(pull.merge())).toEqual([['apply orders: refused/unapproved', 'red']]);
  expect(await team.follow(pull, 'second-reviewer')).toEqual([['apply orders: applied']]);
});

scenario(
  'private modules and a provider cache work through the step’s environment',
  async (world) => {
    world.releaseModule({
      'main.tf': localFile('note', '"text"') + command('leak', 'echo $TF_TOKEN_app_terraform_io'),
    });
    writeFiles(world.outside(), { 'cache/.keep': '' });
    Object.assign(world.env, {
      TF_TOKEN_app_terraform_io: 'the-registry-token',
      TF_PLUGIN_CACHE_DIR: world.outside('cache'),
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: `url.file://${world.outside()}/.insteadOf`,
      GIT_CONFIG_VALUE_0: 'https://127.0.0.1:9/',
    });
    const { pull, run, plan } = await planned(
      world,
      stack('module "m" { source = "git::https://127.0.0.1:9/module" }'),
    );
    expect(pull.comment).not.toContain('Carried');
    const applied = await run.approve().deploy();
    expect(applied).toEnd('applied');
    expect(applied.log).toContain('from the shared cache directory');
    expect(surfaces(world, plan, applied)).not.toContain('the-registry-token');
  },
);
