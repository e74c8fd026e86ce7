// Runs whose checkout is older than the branch, which has renamed, added or deleted a stack since.

import { expect } from '@jest/globals';
import { flow } from '../support/scenario.ts';
import { land } from '../support/site.ts';
import { backend, data, service } from '../support/stacks.ts';
import { nextCommand, nextStep, overviewRows, stackStatuses, Team } from '../support/team.ts';

const DONE = 'Nothing. All is done.';

const moved = (code) => ({ app: null, 'web/backend.tf': backend('app'), 'web/main.tf': code });

flow('a late run does not finish a merge whose new stack its checkout lacks', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  await land(team, { 'README.md': 'The first round.' });
  const late = world.push({ 'README.md': 'Text' });
  world.openPull(service(1, 'dns')).merge();
  await team.play(late);
  await land(team, { 'README.md': 'Other text' });
  expect(Object.keys(overviewRows(world))).toEqual(['dns']);
});

flow(
  'a late run keeps the destroy of a stack that its checkout has under an old name',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    await land(team, { 'README.md': 'The first round.' });
    const late = world.push({ 'README.md': 'Text' });
    await land(team, service(2));
    await land(team, moved(data('service', 3)));
    await team.play(world.push({ web: null }));
    await team.play(late);
    await land(team, { 'README.md': 'Other text' });
    expect(Object.keys(overviewRows(world))).toEqual(['web']);
  },
);

flow(
  'a late summary does not call work done whose stack a push has renamed since',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    await team.play(world.push({ 'README.md': 'So that the branch has an index.' }));
    const pull = world.openPull(service(2));
    const run = pull.run();
    await team.round(run);
    pull.merge();
    world.push(moved(data('service', 3)));
    await team.summarize(run);
    expect(nextStep(pull)).not.toBe(DONE);
  },
);

flow('a late run does not take a stack’s earlier name for the heir of its state', async (world) => {
  const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app', 'dns');
  const first = await team.open(service(2, 'dns'));
  await team.play(first.merge());
  const late = first.command('reviewer', '/apply');
  await team.play(world.push(moved(data('service', 1))));
  const second = world.openPull({ ...service(3, 'dns'), web: null });
  team.broken = ['dns', 'web'];
  await team.play(second.merge());
  team.broken = [];

  await team.play(late);
  expect(second.comment).not.toContain('goes on as');
  expect(await team.play(second.command('reviewer', '/apply'))).toEqual([['plan dns: planned']]);
  await team.play(second.command('second-reviewer', nextCommand(second)));
  expect(Object.keys(overviewRows(world))).toEqual(['web']);
});

for (const [what, files, name] of [
  ['renamed', moved(data('service', 3)), 'web'],
  ['added', service(1, 'dns'), 'dns'],
]) {
  flow(`a late summary does not call a merge done that has ${what} a stack`, async (world) => {
    const team = new Team(world).given(service(1), 'app');
    const first = await land(team, { 'README.md': 'The first round.' });
    const late = first.command('reviewer', '/apply');
    const pull = world.openPull(files);
    const dead = pull.merge();
    await team.discover(dead);
    dead.hasEnded = true;
    await team.round(late);
    expect(Object.keys(stackStatuses(pull))).toContain(name);
    expect(nextStep(pull)).not.toBe(DONE);
  });
}

flow('a summary does not finish a merge that lands while it reads the branch', async (world) => {
  const team = new Team(world).given(service(1), 'app');
  await land(team, { 'README.md': 'The first round.' });
  const pull = await team.open(service(1, 'dns'));
  const run = world.push({ 'README.md': 'Text' });
  await team.discover(run);
  world.github.intercept = ({ name }) => {
    if (name === 'repos/list-activities' && !pull.mergedAt) pull.merge();
  };
  await team.summarize(run);
  expect(pull.mergedAt).toBeDefined();
  await land(team, { 'README.md': 'Other text' });
  expect(Object.keys(overviewRows(world))).toEqual(['dns']);
});

flow(
  'a late summary does not call work done whose stack an unseen merge has renamed',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    await team.play(world.push({ 'README.md': 'So that the branch has an index.' }));
    const pull = world.openPull(service(2));
    const run = pull.run();
    await team.round(run);
    pull.merge();
    world.openPull(moved(data('service', 3))).merge();
    await team.summarize(run);
    expect(nextStep(pull)).not.toBe(DONE);
  },
);

flow('a late run begins no round for a merge that its checkout lacks', async (world) => {
  const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app', 'dns');
  const first = await team.open(service(4, 'dns'));
  await team.play(first.merge());
  const late = first.command('reviewer', '/apply');
  world.openPull({ ...moved(data('service', 3)), ...service(2, 'dns') }).merge();
  const { did } = await team.round(late);
  expect(did).toEqual([]);
  await team.play(world.push({ 'README.md': 'Text' }));
  expect(Object.keys(overviewRows(world)).sort()).toEqual(['dns', 'web']);
});

flow('a late summary writes nothing on a merge that no round has looked at', async (world) => {
  const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app', 'dns');
  await land(team, { 'README.md': 'The first round.' });
  const late = world.push(service(2, 'dns'));
  const pull = world.openPull({ 'dns/more.tf': data('more', 1), ...service(1, 'web') });
  pull.merge();
  await team.round(late);
  expect(pull.comments).toEqual([]);
  await team.play(pull.command('reviewer', '/apply'));
  expect(Object.keys(stackStatuses(pull)).sort()).toEqual(['dns', 'web']);
});

flow(
  'a late summary does not take a second deletion of a renamed stack for its end',
  async (world) => {
    const team = new Team(world).given(service(1), 'app');
    await land(team, { 'README.md': 'The first round.' });
    const deletion = await team.open({ app: null });
    const pull = await team.open(service(2));
    await team.play(pull.merge());
    const late = pull.command('reviewer', '/apply');
    await team.discover(late);
    world.push(moved(data('service', 3)));
    await team.discover(deletion.merge());
    await team.summarize(late);
    expect([world.state(), nextStep(pull)]).toEqual([
      { service: 1 },
      expect.not.stringContaining(DONE),
    ]);
  },
);

flow('a round whose checkout lacks a pull request’s last push keeps its destroy', async (world) => {
  const team = new Team(world).given({ ...service(1), ...service(1, 'dns') }, 'app', 'dns');
  const pull = await team.open(service(2, 'dns'));
  const [late, ref] = [pull.command('author', '/apply dns'), pull.testMerge()];
  await team.play(pull.push({ app: null }).run());
  await late.job({ mode: 'discover' }, { ref, permissions: team.permissions.discover });
  late.hasEnded = true;
  pull.approve('reviewer', /allow-destroy [\da-f ]+/.exec(pull.comment)[0]);
  await team.play(pull.merge());
  expect([world.state(), world.state('dns'), nextStep(pull)]).toEqual([{}, { service: 2 }, DONE]);
});
