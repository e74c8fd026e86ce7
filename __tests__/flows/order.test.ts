// A stack waits for another of the same pull request whose plan changes an output that it read.
import { expect } from '@jest/globals';
import { flow } from '../support/scenario.ts';
import { data, stack } from '../support/stacks.ts';

const network = ({ id = 'old', other = 'old', more = '' }) =>
  stack(
    `output "id" { value = "${id}" }\noutput "other" { value = "${other}" }\n${more}`,
    'network',
  );
const app = (version) =>
  stack(
    'data "terraform_remote_state" "net" {\n backend = "local"\n config = { path = "$OUTSIDE/network.tfstate" }\n}\n' +
      data('service', `"${version}-\${data.terraform_remote_state.net.outputs.id}"`),
  );
const NETWORK = { 'working-directory': 'network' };

async function planBoth(world, changes) {
  world.inputs.approval = 'none';
  world.given({ ...network({}), ...app('v1') }, { directory: 'network' });
  const pull = world.openPull({ ...network(changes), ...app('v2') });
  const run = pull.run();
  await run.plan();
  await run.plan(NETWORK);
  return { pull, run };
}

flow('an app whose job starts first does not apply the network’s old value', async (world) => {
  const { pull } = await planBoth(world, { id: 'new' });
  const push = pull.merge();
  const early = await push.apply();
  expect(early).toEnd('refused/upstream-pending');
  expect(early.error).toContain('Apply `network` first');
  expect(await push.apply(NETWORK)).toEnd('applied');
  const again = world.dispatch({ 'pr-number': pull.number });
  await again.plan();
  expect(await again.apply({ 'pr-number': pull.number })).toEnd('applied');
  expect(world.state()).toEqual({ service: 'v2-new' });
});

flow('it does not wait for a change to an output that it does not read', async (world) => {
  const { run } = await planBoth(world, { other: 'new' });
  expect(await run.apply()).toEnd('applied');
});

flow('an upstream that failed to plan may change any output', async (world) => {
  const { run } = await planBoth(world, { more: data('broken', 'var.missing') });
  expect(await run.apply()).toEnd('refused/upstream-pending');
});

flow('so may one that has not been planned yet', async (world) => {
  const { pull } = await planBoth(world, { other: 'new' });
  const run = pull.push({ 'README.md': '' }).run();
  await run.plan();
  expect((await run.apply()).error).toContain('`network` has no plan');
  await run.plan(NETWORK);
  expect(await run.apply()).toEnd('applied');
});
