// Saves what today's build stores, for later releases to open: `npx tsx scripts/fixture.ts v2`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { writeFiles } from '../__tests__/support/repository.ts';
import { data, variable } from '../__tests__/support/stacks.ts';
import { World } from '../__tests__/support/world.ts';
import { ROOT } from './tools.js';

const directory = join(ROOT, '__tests__', 'fixtures', process.argv[2]);
mkdirSync(directory);
const save = (name, content) => writeFileSync(join(directory, name), content);
const world = await World.create();
const saveArtifact = (pattern) => {
  const { content } = world.github.artifacts.find(({ name }) => pattern.test(name));
  for (const [name, bytes] of Object.entries(unzipSync(content))) save(name, bytes);
};

try {
  world.inputs['encryption-key'] = 'the passphrase of the fixtures';
  const state = JSON.stringify({
    version: 4,
    serial: 1,
    lineage: 'fixture',
    outputs: {},
    resources: [],
  });
  const pull = world.openPull({
    'app/main.tf': variable('password', 'sensitive = true') + data('service', 'var.password'),
    'app/terraform.tfstate': state,
  });
  const prepare = (workspace) => writeFiles(workspace, { 'build/run.sh': '#!/bin/sh\n' });
  const inputs = { var: 'password=not-a-real-one', include: 'build', watch: 'policy/**' };
  await pull.run().plan({ ...inputs, comment: 'summary' }, { prepare });
  saveArtifact(/report/);

  const run = pull.run();
  await run.plan(inputs, { prepare });
  saveArtifact(new RegExp(run.planId));
  await run.approve().deploy({ 'backup-state': true });
  saveArtifact(/backup/);
  save('comment.md', pull.comment);
  save(
    'statuses.json',
    `${JSON.stringify(
      world.github.statuses.map(({ createdAt, ...status }) => ({
        ...status,
        created_at: createdAt,
      })),
      null,
      2,
    )}\n`,
  );
} finally {
  await world.close();
}
