// The requests and the commands of one stack with a comment of its own.
import { readFileSync } from 'node:fs';
import { writeFiles } from '../../__tests__/support/repository.ts';
import { service } from '../../__tests__/support/stacks.ts';
import { describeRequests, report } from './measure.ts';

export async function requests(world) {
  writeFiles(world.outside(), {
    counting: `#!/bin/sh\necho "$1" >> ${world.outside('commands')}\nexec terraform "$@"\n`,
  });
  const count = async (name, start) => {
    writeFiles(world.outside(), { commands: '' });
    const job = await start({ tool: world.outside('counting') });
    const commands = readFileSync(world.outside('commands'), 'utf8').trim().replaceAll('\n', ', ');
    report(name, `${job.outcome}: ${describeRequests(job)}; runs ${commands}`);
  };
  const pull = world.openPull(service(1));
  await count('First plan', (inputs) => pull.run().plan(inputs));
  const run = pull.push(service(2)).run();
  await count('Plan that replaces another', (inputs) => run.plan(inputs));
  await count('Apply in the same run', (inputs) => run.approve().deploy(inputs));
  await pull.push(service(3)).run().plan();
  pull.approve();
  await count('Apply after the merge', (inputs) => pull.merge().apply(inputs));

  const kept = { 'keep-approvals': true };
  const next = world.openPull(service(4));
  await next.run().plan(kept);
  next.approve();
  await next.push({ 'README.md': 'Edited' }).run().plan(kept);
  await count('Apply with a kept approval', (inputs) => next.merge().apply({ ...inputs, ...kept }));
}
