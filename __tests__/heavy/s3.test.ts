// The S3 backend with `use_lockfile`, on MinIO.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect } from '@jest/globals';
import { writeFiles } from '../support/repository.ts';
import { cancel, program, WAITING } from '../support/runner.ts';
import { fileIn, planned, scenario, surfaces, withEachTool } from '../support/scenario.ts';
import { startMinio } from '../support/services.ts';
import { command, data, WAIT_FOR_GO } from '../support/stacks.ts';
import { PRIVATE_KEY } from '../support/world.ts';

withEachTool('of two plans that race to apply, exactly one wins', async (world) => {
  const { backend } = await startMinio(world);
  world.given({ 'app/main.tf': backend + data('service', 1) });
  const pulls = ['a', 'b'].map((name) =>
    world.openPull({ [`app/${name}.tf`]: command(name, `sleep 2; echo ${name} >> $OUTSIDE/ran`) }),
  );
  const runs = pulls.map((pull) => pull.run());
  for (const run of runs) expect(await run.plan()).toEnd('planned');
  const jobs = await Promise.all(runs.map((run) => run.approve().deploy()));
  expect(jobs.map(({ outcome, reason }) => `${outcome} ${reason}`).sort()).toEqual([
    'applied ',
    // The loser is stopped by the winner's start if it sees that in time, and otherwise by the tool.
    expect.stringMatching(/^stale (state-changed|unmerged-apply|already-started)$/),
  ]);
  expect(readFileSync(world.outside('ran'), 'utf8')).toBe(
    jobs[0].outcome === 'applied' ? 'a\n' : 'b\n',
  );
});

withEachTool('a cancelled apply releases the lock in the bucket', async (world) => {
  const { backend } = await startMinio(world);
  const { run } = await planned(world, {
    'app/main.tf':
      backend +
      data('first', 1) +
      command('second', WAIT_FOR_GO, 'depends_on = [terraform_data.first]'),
  });
  const during = async (step) => {
    await step.until(WAITING);
    const locked = await world
      .push({ 'other/main.tf': backend })
      .plan({ 'working-directory': 'other', 'lock-timeout': '1s' });
    expect(locked.error).toMatch(/Lock `[\w-]{36}` is held by .* for `OperationTypeApply`/);
    await cancel(step);
  };
  expect(await run.approve().deploy({}, { during })).toEnd('failed/interrupted');
  expect(await run.rerun({ all: true }).plan({ 'lock-timeout': '0' })).toMatchObject({
    outcome: 'planned',
    'to-add': '1',
    'to-replace': '1',
  });
});

for (const [tool, quotaFull] of [
  ['terraform', false],
  ['tofu', false],
  ['terraform', true],
]) {
  scenario(
    `when the backend is lost during an apply, the stated steps recover the state (${tool}, uploads fail: ${quotaFull})`,
    async (world) => {
      world.inputs.tool = tool;
      const minio = await startMinio(world);
      const code =
        minio.backend +
        command('made', WAIT_FOR_GO) +
        'resource "random_password" "p" { length = 30 }';
      const { pull, run, plan } = await planned(world, { 'app/main.tf': code });
      const during = async ({ until }) => {
        await until(WAITING);
        await minio.stop();
        world.github.quotaFull = quotaFull;
        writeFiles(world.outside(), { go: '' });
      };
      const lost = await run.approve().deploy({}, { during });
      expect(lost).toEnd('failed/state-not-saved');
      expect(readdirSync(`${lost.workspace}/app`)).not.toContain('errored.tfstate');

      await minio.start();
      world.github.quotaFull = false;
      const terminal = world.terminal({ ref: pull.head, tools: [dirname(program('age'))] });
      const steps = /```sh\n([^]*?)\n```/.exec(pull.comment)[1].split('\n');
      const name = quotaFull
        ? undefined
        : /^gh run download \d+ --name (\S+)$/.exec(steps.shift())[1];
      const saved = quotaFull
        ? /-----BEGIN AGE[^]*END AGE ENCRYPTED FILE-----/.exec(lost.log)[0]
        : fileIn(world.github.artifacts.find((it) => it.name === name));
      writeFileSync(`${terminal.options.cwd}/errored.tfstate.age`, saved);
      writeFileSync(`${terminal.options.cwd}/key.txt`, PRIVATE_KEY);
      const [, lock] = /"ID":"([\w-]+)"/.exec(
        readFileSync(world.outside('minio/state/app.tflock/xl.meta'), 'latin1'),
      );
      for (const step of steps) {
        execFileSync('sh', ['-c', step.replace('LOCK_ID', `-force ${lock}`)], terminal.options);
      }

      const [, password] = /"result": ?("(?:[^"\\]|\\.)*")/.exec(terminal('state', 'pull'));
      expect(surfaces(world, plan, lost)).not.toContain(JSON.parse(password));
      expect(await run.rerun({ all: true }).plan()).toEnd('no-changes');
    },
  );
}

scenario(
  'a credential in `backend-config` is warned about and masked, and is no part of the name',
  async (world) => {
    const { backend } = await startMinio(world);
    const { AWS_ACCESS_KEY_ID: id, AWS_SECRET_ACCESS_KEY: secret } = world.env;
    world.env = { AWS_REGION: 'us-east-1' };
    const { pull, run, plan } = await planned(
      world,
      { 'app/main.tf': backend + data('service', 2) },
      { 'backend-config': `access_key=${id}\nsecret_key=${secret}` },
    );
    expect(pull.comment).toMatch(
      /### `app`:[^]*frozen into the plan file:\*\* `access_key` and `secret_key`/,
    );
    const applied = await run.approve().deploy();
    expect(applied).toEnd('applied');
    for (const job of [plan, applied]) expect(job.masks).toContain(secret);
    expect(surfaces(world, plan, applied)).not.toContain(secret);
  },
);
