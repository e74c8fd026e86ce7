// The fakes of GitHub and of the store, against the real adapters and clients on the stand-in.
import { mkdirSync, readFileSync } from 'node:fs';
import { afterAll, expect } from '@jest/globals';
import { Client } from '../../src/adapters/github/client.ts';
import { createGitHub } from '../../src/adapters/github/github.ts';
import { Scratch } from '../../src/adapters/runner/scratch.ts';
import { createStore } from '../../src/adapters/store/store.ts';
import { parseRun } from '../../src/core/events/event.ts';
import { open } from '../support/envelopes.ts';
import { fakeGitHub } from '../support/fakes/github.ts';
import { createCaller } from '../support/fakes/requests.ts';
import { fakeStore } from '../support/fakes/store.ts';
import { PERMISSIONS, stepEnvironment } from '../support/runner.ts';
import { service } from '../support/stacks.ts';
import { contract } from './compare.ts';

const ALL = { ...PERMISSIONS, issues: 'write', members: 'read' };
const PAGE = {
  marker: { kind: 'drift', stack: 'app' },
  heading: '### Heading',
  status: 'Status',
  review: 'Review',
};
const STATUS = {
  context: 'planseal-ledger',
  state: 'success',
  description: 'Words',
  link: 'https://github.com/run#a=b',
};
const KEY = { kind: 'passphrase', passphrase: 'the passphrase of the contract' };

/** The methods that no contract has called yet. */
const uncalled = new Set([...Object.keys(createGitHub({})), ...Object.keys(createStore({}))]);
afterAll(() => expect([...uncalled]).toEqual([]));

/** Returns a function that calls a method of either interface, and notes its answer. */
function connect(world, see, isReal, run, permissions = ALL) {
  const { github } = world;
  const environment = stepEnvironment(github, run, {}, { permissions });
  const secret = environment.INPUT_TOKEN;
  let methods;
  if (isReal) {
    Object.assign(process.env, environment, { GITHUB_WORKSPACE: world.directory });
    const client = new Client(secret, parseRun(environment, run.event.payload));
    const folder = world.outside(`scratch-${secret}`);
    mkdirSync(folder);
    methods = { ...createGitHub(client), ...createStore(client, new Scratch(folder)) };
  } else {
    const token = { ...github.tokens.get(secret), secret };
    const call = createCaller(github, token);
    methods = { ...fakeGitHub(github, token, run.id, call), ...fakeStore(github, run.id, call) };
  }
  const ask = (name, ...args) => {
    uncalled.delete(name);
    return methods[name](...args);
  };
  return Object.assign((name, ...args) => see(name, ask(name, ...args)), { ask });
}

contract('pull requests, with their reviews, comments and statuses', async (world, see, isReal) => {
  world.push(service(1));
  const [current, merged, closed, conflicting] = [
    { 'a.md': 'a' },
    service(2),
    { 'b.md': 'b' },
    service(3),
  ].map((files) => world.openPull(files));
  const call = connect(world, see, isReal, current.run());
  const dropped = current.head;
  await call('createStatus', dropped, STATUS);
  current
    .forcePush(world.repository.commit('main', { 'a.md': 'b' }, 'Amend'))
    .push({ 'c.md': 'c' }, 'reviewer');
  await call('createStatus', current.head, STATUS);
  await call('createStatus', current.head, {
    ...STATUS,
    state: 'failure',
    link: STATUS.link + 'x'.repeat(1100),
  });
  for (const state of ['APPROVED', 'COMMENTED', 'CHANGES_REQUESTED']) {
    current.review('reviewer', state, 'Text');
  }
  current.edit(current.say('reviewer', '/apply'), () => '/replan');
  current.say('other[bot]', 'Hello');
  merged.merge();
  closed.state = 'closed';
  current.testMerge();

  for (const { number } of [current, merged, closed, conflicting, { number: 9 }]) {
    await call('readPull', number);
    await call('getPull', number);
  }
  for (const which of ['unmerged', 'merged']) await call('listPulls', 'main', which);
  for (const commit of [merged.mergeCommit, current.head]) await call('listPullsOfCommit', commit);
  await call('listRecentlyMerged', 'main');
  await call('listNumbered', [current.number, merged.number]);
  await call('createStatus', world.tip, { ...STATUS, context: 'planseal-branch' });
  await call('listIndexed', [current.head, world.tip, 'f'.repeat(40)]);
  const [first] = await call('listStatuses', current.head, 0);
  await call('listStatuses', current.head, first.id);
  for (const branch of ['main', current.branch]) await call('listBranchMoves', branch, 'all');
  await call('listMovesBy', 'reviewer', 'main');
  await call('listForkMoves', { headRepository: 'outsider/infra', headBranch: 'change' });
  await call('now');
});

contract('comments and issues', async (world, see, isReal) => {
  const pull = world.openPull(service(1));
  const call = connect(world, see, isReal, pull.run());
  const { id } = await call('putComment', 1, undefined, PAGE);
  await call('putComment', 1, id, { ...PAGE, status: 'Edited' });
  await call('deleteComment', id);
  await call('deleteComment', id);
  await call('putComment', 1, id, PAGE);
  await call('putComment', 1, undefined, { ...PAGE, review: 'x'.repeat(70_000) });
  const asked = pull.say('reviewer', '/apply');
  for (const text of ['First', 'Second']) await call('putReply', 1, asked.id, text);
  await call('acknowledge', asked.id);
  await see(
    'conversation',
    call.ask('readPull', 1).then(({ conversation }) => conversation),
  );

  await call('openIssue', 'Title', PAGE);
  await call('updateIssue', 2, 'Other title', PAGE, 'closed');
  for (const state of ['open', 'closed']) await call('listIssues', state);

  // An issue takes commands only if its marker names a commit.
  await call('openIssue', 'Title', { ...PAGE, marker: { ...PAGE.marker, commit: world.tip } });
  world.issue('drift').command('reviewer', '/replan app');
  await call('putComment', 3, undefined, PAGE);
  for (const number of [2, 3]) await call('readPull', number);
  await connect(world, see, isReal, world.issue('drift').command('reviewer', '/apply'), {
    contents: 'read',
    statuses: 'read',
    'pull-requests': 'write',
  })('readPull', 3);
  const { comments, reactions } = world.github;
  await see('stored', [comments.map(({ body }) => body), reactions]);
});

contract('commits, people and runs', async (world, see, isReal) => {
  world.push({
    ...service(1),
    'gone.md': 'Text\n',
    'run.sh': '#!/bin/sh\n',
    link: { target: 'app' },
  });
  const pull = world.openPull({ 'gone.md': null, 'new.md': 'Other\n' });
  const run = pull
    .run()
    .approve('Production', { comment: 'Fine' })
    .approve('staging', { state: 'rejected' });
  const before = world.tip;
  world.openPull({ 'later.md': 'Later\n' }).merge();
  world.github.teams = { 'org/team': { reviewer: 'active', author: 'pending' } };
  const call = connect(world, see, isReal, run);

  for (const base of ['main', 'gone', undefined]) await call('readTips', base);
  for (const range of [
    [before, pull.head],
    [pull.head, world.tip],
    [before, world.tip],
    ['f'.repeat(40), world.tip],
  ]) {
    await call('compareCommits', ...range);
  }
  await see(
    'tree',
    call
      .ask('listTree', before)
      .then((tree) => [...tree].map(([path, { mode }]) => [path, mode]).sort()),
  );
  await call('readBlob', (await call.ask('listTree', before)).get('gone.md').blob);
  await call('readFirstParent', pull.head);
  world.github.maxTreeEntries = 1;
  await call('listTree', world.tip);
  world.github.maxTreeEntries = 100_000;
  for (const commit of [before, pull.head]) await call('readFile', commit, 'gone.md');

  for (const name of ['getLogin', 'isPrivate', 'readDeploymentApprovals', 'wasRunCancelled']) {
    await call(name);
  }
  for (const login of ['reviewer', 'author', 'outsider']) {
    await call('hasWriteAccess', login);
    await call('isTeamMember', 'org/team', login);
  }
  await call('preventsSelfReview', 'production');
  run.conclusions.push('cancelled');
  await call('wasRunCancelled');
  for (const id of [run.id, 1]) await call('readRun', id);
  for (const inputs of [{ stack: 'app' }, { other: '' }]) {
    await call('dispatchWorkflow', 'infra.yml', 'main', inputs);
  }
  await see('dispatches', world.github.dispatches);
});

contract('a missing permission, a lost answer and an outage', async (world, see, isReal) => {
  const pull = world.openPull(service(1));
  const reader = connect(world, see, isReal, pull.run(), { contents: 'read' });
  await reader('createStatus', pull.head, STATUS);
  await reader('listStatuses', pull.head, 0);
  await reader('putComment', 1, undefined, PAGE);
  await reader('readRun', 1);
  await reader('remove', 1);

  const call = connect(world, see, isReal, pull.run());
  const writes = [
    ['createStatus', pull.head, STATUS],
    ['putComment', 1, undefined, PAGE],
    ['dispatchWorkflow', 'infra.yml', 'main', {}],
  ];
  for (const fault of [{ status: 502 }, { status: 502, after: true }]) {
    for (const write of writes) {
      const faults = [fault];
      world.github.intercept = ({ method, name }) =>
        method === 'POST' && name !== 'graphql' && faults.shift();
      await call(...write);
    }
  }
  const { statuses, comments, dispatches } = world.github;
  await see('written', [statuses.length, comments.length, dispatches.length]);
});

contract('artifacts and envelopes', async (world, see, isReal) => {
  const pull = world.openPull(service(1));
  const run = pull.run();
  const { ask } = connect(world, see, isReal, run);
  const describe = (it) =>
    it && {
      name: it.name,
      expired: it.expired,
      isOwn: it.runId === run.id,
      createdAt: it.createdAt,
    };

  await see('retention', [ask('allowedRetention', 3), ask('allowedRetention', 400)]);
  const { id } = await see(
    'upload',
    ask('upload', { name: 'note', files: { 'a.txt': 'Text' }, retentionDays: 1 }),
  );
  await see(
    'own',
    (await ask('listOwn')).map(({ name }) => name),
  );
  await see('of the run', (await ask('listOfRun', run.id)).map(describe));
  for (const name of ['readOwn', 'read']) await see(name, ask(name, id));
  for (const name of ['note', 'other']) await see(name, describe(await ask('findByName', name)));

  const manifest = await readFixtureManifest();
  const saved = await ask(
    'saveEnvelope',
    { manifest, plan: Buffer.from('The plan'), carried: [] },
    KEY,
    1,
  );
  const fetch = async (label, planId, key) => {
    const artifact = await ask('get', saved.artifact);
    const { kind, keys, contents, uploadedByRun } = await ask(
      'fetchEnvelope',
      artifact,
      planId,
      key,
    );
    await see(label, [
      kind,
      keys,
      contents?.plan,
      contents?.manifest.stack,
      uploadedByRun === run.id,
    ]);
    await see(label, (await ask('readManifest', artifact, planId, key))?.stack);
  };
  await fetch('whole', saved.planId, KEY);
  await fetch('another id', 'f'.repeat(64), KEY);
  await fetch('another key', saved.planId, { ...KEY, passphrase: 'another passphrase altogether' });
  world.github.advance(2 * 86_400);
  await fetch('expired', saved.planId, KEY);
  for (const artifact of [id, id, saved.artifact]) await see('remove', ask('remove', artifact));
  await fetch('deleted', saved.planId, KEY);
  await see('gone', ask('read', id));
});

async function readFixtureManifest() {
  const { contents } = await open(
    readFileSync(new URL('../fixtures/v3/envelope.age', import.meta.url)),
    { kind: 'passphrase', passphrase: 'the passphrase of the fixtures' },
  );
  return contents.manifest;
}
