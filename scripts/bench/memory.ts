// The memory of the action's own process, and how it grows with the plan.
import { randomBytes } from 'node:crypto';
import { writeFiles } from '../../__tests__/support/repository.ts';
import { data, service, stack } from '../../__tests__/support/stacks.ts';
import { measured, report } from './measure.ts';

export async function growth(world) {
  const planOf = (count) => {
    const items = data(
      'item',
      '{ name = "item-${count.index}", size = count.index }',
      `count = ${count}`,
    );
    return measured(
      world,
      (options) => world.openPull(stack(items)).run().plan({}, options),
      'planned',
    );
  };
  const [small, large] = [await planOf(5000), await planOf(50_000)];
  const rise = (key, unit) =>
    `${small[key].toFixed(1)} to ${large[key].toFixed(1)} ${unit}: ${(large[key] / small[key]).toFixed(1)} times`;
  report(
    'From 5,000 to 50,000 resources',
    `own CPU ${rise('cpu', 's')}; memory ${rise('megabytes', 'MB')}`,
  );
}

export async function carried(world) {
  const run = world.openPull(service(1)).run();
  const prepare = (workspace) => writeFiles(workspace, { 'build.zip': randomBytes(200e6) });
  const plan = await measured(
    world,
    (options) => run.plan({ include: 'build.zip' }, { ...options, prepare }),
    'planned',
  );
  const apply = await measured(world, (options) => run.approve().deploy({}, options), 'applied');
  report(
    'With 200 MB of carried files',
    `${plan.megabytes.toFixed(0)} MB in plan, ${apply.megabytes.toFixed(0)} MB in apply`,
  );
}
