// Partial applies, locks, cancellation and dying runners.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import { expectGolden } from '../support/golden.ts';
import { adds } from '../support/ledger.ts';
import { writeFiles } from '../support/repository.ts';
import { CANCEL_WHEN_WAITING, program, WAITING } from '../support/runner.ts';
import { fileIn, planned, scenario, storedPlans, withEachTool } from '../support/scenario.ts';
import { command, data, localFile, service, stack, WAIT_FOR_GO } from '../support/stacks.ts';
import { PRIVATE_KEY } from '../support/world.ts';

const chain = (middle) =>
  stack(
    data('first', 1) +
      command('second', middle, 'depends_on = [terraform_data.first]') +
      data('third', 'terraform_data.second.id'),
  );

withEachTool(
  'a partial apply leaves a receipt, and fixing it applies the rest',
  async (world, tool) => {
    const { pull, run } = await planned(world, chain('exit 3'));
    const failed = await run.approve().deploy();
    expect(failed).toEnd('failed/partial');
    expect(failed['replan-required']).toBe('true');
    expectGolden(
      'partial',
      pull.comment.replace(tool === 'tofu' ? 'OpenTofu' : 'Terraform', 'Terraform'),
    );
    expect(storedPlans(world)).toEqual([]);
    expect(await run.rerun().approve().deploy()).toEnd('stale/already-started');
    expect(pull.comment).toContain('Partly applied');

    const fixed = pull.push(chain('true')).run();
    expect(await fixed.plan()).toMatchObject({ 'to-replace': '1', 'to-add': '2' });
    expect(await fixed.approve().deploy()).toEnd('applied');
  },
);

withEachTool('a held lock is waited for, named, and never forced', async (world) => {
  const terminal = world.given(service(1));
  const { pull, run } = await planned(world);
  // An apply that is waiting for its "yes" holds the lock.
  const holder = spawn(
    terminal.tool,
    ['apply', '-replace=terraform_data.service'],
    terminal.options,
  );
  let said = '';
  while (!said.includes('Enter a value')) said += await once(holder.stdout, 'data');

  const locked = await run.approve().deploy({ 'lock-timeout': '1s' });
  expect(locked).toEnd('failed/locked');
  expect(locked['replan-required']).toBe('false');
  expect(pull.comment).toMatch(
    /Lock `([\w-]+)` is held by `\S+@\S+` for `OperationTypeApply`, taken 0 minutes ago[^]*confirmed[^]*force-unlock \1/,
  );
  expect(pull.check('planseal/app').state).toBe('success');
  expect(await world.openPull(service(3)).run().plan({ 'lock-timeout': '0' })).toEnd(
    'failed/locked',
  );

  const during = ({ until }) =>
    until(/::group::Apply\n\w+ 1\./).then(() => holder.stdin.end('no\n'));
  expect(await run.deploy({}, { during })).toEnd('applied');
});

withEachTool('a cancelled apply saves its state, unlocks, and reports', async (world) => {
  const { pull, run } = await planned(world, chain(WAIT_FOR_GO));
  const cancelled = await run.approve().deploy({}, CANCEL_WHEN_WAITING);
  expect(cancelled).toEnd('failed/interrupted');
  expect(cancelled.log).not.toMatch(/Two interrupts/i);
  expect(pull.comment).toMatch(
    /stopped and saved its state\. 1 of 3 changes finished[^]*\+ terraform_data.first[^]*Never started: 1/,
  );
  expect(Object.keys(world.state())).toEqual(['first', 'second']);
  expect(await run.rerun({ all: true }).plan({ 'lock-timeout': '0' })).toEnd('planned');
});

scenario(
  'a tool that outlives the runner’s ten seconds gets one interrupt, and the post step reports',
  async (world) => {
    // It takes its time to stop, as a provider in the middle of a request does.
    writeFiles(world.outside(), {
      slow: `#!/bin/bash\n[ "$1" = apply ] || exec terraform "$@"\ntrap 'echo INT >> ${world.outside('signals')}' INT TERM\nterraform "$@" & tool=$!\nwait $tool\nuntil [ -e ${world.outside('post')} ]; do sleep 0.1; done\nkill -TERM $tool; wait $tool\n`,
    });
    const { pull, run } = await planned(world, chain(WAIT_FOR_GO), { tool: world.outside('slow') });
    const killed = await run.approve().deploy(
      {},
      {
        ...CANCEL_WHEN_WAITING,
        beforePost: () => writeFiles(world.outside(), { post: '' }),
      },
    );
    expect(killed.signal).toBe('SIGKILL');
    expect(readFileSync(world.outside('signals'), 'utf8')).toBe('INT\n');
    expect(killed.post.outputs).toMatchObject({ outcome: 'failed', reason: 'interrupted' });
    expect(pull.comment).toContain('stopped and saved its state. 1 of 3 changes finished');
    expect(Object.keys(world.state())).toContain('first');
  },
);

scenario(
  'after a hard kill of the step and the tool, the plan is never replayed',
  async (world) => {
    const { pull, run } = await planned(
      world,
      chain(`echo $PPID > $OUTSIDE/tool; echo once >> $OUTSIDE/count; ${WAIT_FOR_GO}`),
    );
    const during = async ({ child, until }) => {
      await until(WAITING);
      while (!pull.comment.includes('**Applying**')) await sleep(20);
      child.kill('SIGKILL');
      process.kill(-Number(readFileSync(world.outside('tool'), 'utf8')), 'SIGKILL');
    };
    // GitHub hears nothing more from this runner.
    const beforePost = () => (world.github.intercept = () => ({ status: 401 }));
    const killed = await run.approve().deploy({}, { during, beforePost });
    expect(killed.post.error).toContain('killed before it could save its state');
    expect(pull.comment).toContain('its runner was lost');

    world.github.intercept = () => undefined;
    const again = await run.rerun().approve().deploy();
    expect(again).toEnd('stale/already-started');
    expect(readFileSync(world.outside('count'), 'utf8')).toBe('once\n');
  },
);

scenario('a cancellation before the apply leaves the plan good', async (world) => {
  const { run } = await planned(world);
  let step;
  world.github.intercept = async (request) => {
    if (!adds('started', request)) return;
    step.child.kill('SIGINT');
    await sleep(200);
  };
  expect(await run.approve().deploy({}, { during: (given) => (step = given) })).toEnd(
    'failed/interrupted',
  );
  world.github.intercept = () => undefined;
  expect(world.state()).toEqual({});
  expect(await run.deploy()).toEnd('applied');
});

scenario(
  'the state is backed up, encrypted, on request and when a provider changes',
  async (world) => {
    const terminal = world.given(stack(localFile('config', '"one"')));
    const before = JSON.parse(terminal('state', 'pull'));
    const lock = readFileSync(`${terminal.options.cwd}/.terraform.lock.hcl`, 'utf8');
    world.push({ 'app/.terraform.lock.hcl': lock.replace('2.9.0', '2.5.0') });
    const { pull, run, plan } = await planned(world, {
      ...stack(localFile('config', '"two"')),
      'app/.terraform.lock.hcl': lock,
    });

    world.github.quotaFull = true;
    expect(await run.approve().deploy()).toEnd('failed/github');
    expect(world.state().config.content).toBe('one');
    world.github.quotaFull = false;
    expect(await run.deploy()).toEnd('applied');
    expect(storedPlans(world)).toMatchObject([
      { name: `planseal-state-v1-backup-${plan.short}-1`, days: 30 },
    ]);
    expect(pull.comment).toContain(storedPlans(world)[0].name);

    writeFileSync(world.outside('key.txt'), PRIVATE_KEY);
    execFileSync(
      program('age'),
      ['-d', '-i', world.outside('key.txt'), '-o', world.outside('backup')],
      { input: fileIn(storedPlans(world)[0]) },
    );
    terminal('state', 'push', '-force', world.outside('backup'));
    expect(JSON.parse(terminal('state', 'pull')).resources).toEqual(before.resources);

    const again = pull.run();
    await again.plan();
    expect(await again.approve().deploy({ 'backup-state': false })).toEnd('applied');
    expect(storedPlans(world)).toHaveLength(1);
    expect(existsSync(world.outside('config.txt'))).toBe(true);
  },
);
