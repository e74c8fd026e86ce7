// GitHub misbehaves. The heavy suite fails every request in turn.
import { expect } from '@jest/globals';
import { isAttempt } from '../../src/core/ledger/events.ts';
import { ledgerOf } from '../support/ledger.ts';
import { PERMISSIONS } from '../support/runner.ts';
import { planned, scenario, storedPlans } from '../support/scenario.ts';
import { service } from '../support/stacks.ts';

/** Answers the first request of each name with its fault. */
function failOnce(world, faults) {
  world.github.intercept = ({ name }) => {
    const fault = faults[name];
    delete faults[name];
    return fault;
  };
  return faults;
}

scenario('answers that are lost after the work was done lead to no duplicates', async (world) => {
  const faults = failOnce(world, {
    'issues/create-comment': { status: 502, after: true },
    'repos/create-commit-status': { drop: true, after: true },
    FinalizeArtifact: { drop: true, after: true },
    CreateArtifact: { drop: true, after: true },
    graphql: { status: 503 },
  });
  const { pull, run } = await planned(world);
  expect(faults).toEqual({});
  expect([
    pull.comments.length,
    ledgerOf(pull).filter(isAttempt).length,
    storedPlans(world).length,
  ]).toEqual([1, 1, 1]);
  expect(await run.approve().deploy()).toEnd('applied');
});

scenario('both kinds of rate limit are waited for, within a bound', async (world) => {
  const reset = (seconds) => ({
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(world.github.now / 1000 + seconds),
  });
  const faults = failOnce(world, {
    'issues/create-comment': {
      status: 403,
      headers: { 'retry-after': '1' },
      message: 'You have exceeded a secondary rate limit',
    },
    'repos/list-commit-statuses-for-ref': {
      status: 429,
      headers: reset(0),
      message: 'API rate limit exceeded',
    },
  });
  const { pull, run } = await planned(world);
  expect([faults, pull.comments.length]).toEqual([{}, 1]);

  failOnce(world, {
    'actions/get-artifact': {
      status: 403,
      headers: reset(3000),
      message: 'API rate limit exceeded',
    },
  });
  const limited = await run.approve().deploy();
  expect(limited).toEnd('failed/github');
  expect(limited.error).toContain('rate limit is used up');
});

scenario('long lists are read to their end', async (world) => {
  const pull = world.openPull(service(2));
  for (let count = 0; count < 149; count++) pull.say('outsider', 'Any news?');
  await pull.run().plan();
  const run = pull.run();
  await run.plan();
  for (let count = 0; count < 120; count++) {
    pull.review('outsider', 'APPROVED');
    world.github.statuses.push({
      ...world.github.statuses[0],
      id: world.github.nextId(),
      context: `ci/${count}`,
    });
  }
  pull.approve();
  expect(await run.apply()).toEnd('applied');
  expect(pull.comment).toContain('**Applied**');
});

scenario('each missing permission is reported with the line to add', async (world) => {
  const pull = world.openPull(service(2));
  for (const [scope, level, line] of [
    ['statuses', 'read', 'statuses: write'],
    ['pull-requests', 'read', 'pull-requests: write'],
    ['actions', 'none', 'actions: read'],
    ['contents', 'none', 'contents: read'],
  ]) {
    const job = await pull.run().plan({}, { permissions: { ...PERMISSIONS, [scope]: level } });
    expect(job).toEnd('failed/github');
    expect(job.error).toContain(`Add \`${line}\``);
    expect(job.id).toBeUndefined();
  }
  expect(storedPlans(world)).toEqual([]);
});

const UNAPPROVED = { approval: 'none' };

scenario('a plan whose upload was retried is found by its id in a later run', async (world) => {
  let failures = 1;
  world.github.intercept = ({ name }) => name === 'blob PUT' && failures-- > 0 && { status: 403 };
  const { plan } = await planned(world);
  expect(world.github.artifacts[0].name).not.toMatch(new RegExp(`${plan.id}$`));
  const later = world.dispatch();
  const ref = world.github.pulls[0].head;
  expect(await later.apply({ 'plan-id': plan.id, ...UNAPPROVED }, { ref })).toEnd('applied');
});

scenario('a commit with 1,000 statuses of the ledger asks for a new commit', async (world) => {
  const pull = world.openPull(service(1));
  for (let count = 0; count < 1000; count++) {
    world.github.addStatus(pull.head, 'app[bot]', { state: 'success', context: 'planseal-ledger' });
  }
  const plan = await pull.run().plan();
  expect(plan).toEnd('failed/github');
  expect(plan.error).toContain('Push a commit');
  expect(await pull.push({}).run().plan()).toEnd('planned');
});
