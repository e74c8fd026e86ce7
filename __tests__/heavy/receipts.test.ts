// Receipts, and the manual's commands for keeping and checking them.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect } from '@jest/globals';
import { read } from '../support/project.ts';
import { fileIn, planned, scenario } from '../support/scenario.ts';
import { command, data, service, stack, variable } from '../support/stacks.ts';

const [KEEP, CHECK] = [...read('docs/day-two.md').matchAll(/```bash\n([^]*?)```/g)].map(
  ([, script]) => script,
);

scenario(
  'receipts say who approved what, and their serials show a write from outside',
  async (world) => {
    const { github } = world;
    github.tokens.set('the-auditors-token', { login: 'auditor', permissions: { actions: 'read' } });
    const env = {
      PATH: process.env.PATH,
      GH_TOKEN: 'the-auditors-token',
      GITHUB_API_URL: github.url,
      GITHUB_REPOSITORY: github.name,
    };
    const audit = async () =>
      (await promisify(execFile)('bash', ['-c', KEEP + CHECK], { cwd: world.outside(), env }))
        .stdout;

    const first = await planned(world, service(1));
    expect((await first.run.deploy()).receipt).toBeUndefined();
    const { submitted_at: at } = first.pull.approve();
    const job = await first.run.approve().deploy({ approval: 'both' });
    first.pull.merge();
    const receipt = JSON.parse(job.receipt);
    expect(receipt).toEqual({
      version: 1,
      repository: github.name,
      stack: 'app',
      'plan-id': first.plan.id,
      commit: first.pull.head,
      'pr-number': first.pull.number,
      run: expect.stringContaining(`/runs/${first.run.id}`),
      at: expect.stringMatching(/^[\d-]+T[\d:]+Z$/),
      outcome: 'applied',
      reason: null,
      approvers: [
        { login: 'reviewer', kind: 'environment' },
        { login: 'reviewer', kind: 'review', at },
      ],
      emergency: null,
      changes: [{ address: 'terraform_data.service', action: 'create' }],
      'serial-before': 0,
      'serial-after': expect.any(Number),
    });
    expect(
      JSON.parse(fileIn(github.artifacts.find(({ name }) => name.includes('receipt')))),
    ).toEqual(receipt);

    const keyed =
      variable('password', 'default = "a-secret-as-a-key"') +
      data('keyed', 1, 'for_each = toset([var.password])');
    const second = await planned(
      world,
      stack(data('service', 1) + keyed + command('broken', 'false')),
    );
    const partial = await second.run.approve().deploy();
    second.pull.merge();
    expect(JSON.parse(partial.receipt)).toMatchObject({
      outcome: 'failed',
      reason: 'partial',
      changes: [
        { status: 'failed' },
        { address: 'terraform_data.keyed["(hidden)"]', status: 'finished' },
      ],
    });
    expect(await audit()).toBe('');

    world.terminal()('state', 'rm', 'terraform_data.broken');
    const third = await planned(world, service(3));
    await third.run.approve().deploy();
    expect(await audit()).toMatch(
      new RegExp(`^app: serial \\d+ became \\d+ before .*/runs/${third.run.id}\n$`),
    );
    expect(readdirSync(world.outside('receipts'))).toHaveLength(3);
  },
);
