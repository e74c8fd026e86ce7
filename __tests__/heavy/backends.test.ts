// The real `http` backend, which takes a password and locks only when it is told where.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect } from '@jest/globals';
import { planned, scenario } from '../support/scenario.ts';
import { data } from '../support/stacks.ts';

const FILES = { 'app/main.tf': `terraform {\n backend "http" {}\n}\n${data('service', 1)}` };

async function startStateServer(world) {
  const store = { password: 'the-first-token', state: '' };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const isKnown = request.headers.authorization === `Basic ${btoa(`ci:${store.password}`)}`;
    if (isKnown && request.method === 'POST') store.state = body;
    response.writeHead(isKnown ? 200 : 401).end(isKnown ? store.state : '');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  world.cleanUps.push(() => server.close());
  store.url = `http://127.0.0.1:${server.address().port}`;
  Object.assign(world.env, { TF_HTTP_ADDRESS: store.url, TF_HTTP_USERNAME: 'ci' });
  return store;
}

scenario(
  'a token that is frozen into the plan and has expired asks for a new plan',
  async (world) => {
    const store = await startStateServer(world);
    const { run } = await planned(world, FILES, { 'backend-config': `password=${store.password}` });
    store.password = 'the-second-token';
    run.approve();
    for (const inputs of [{}, { 'backend-config': `password=${store.password}` }]) {
      const { outcome, error } = await run.deploy(inputs);
      expect([outcome, error]).toEqual([
        'failed',
        expect.stringMatching(/`password`.*new plan is needed.*environment variable/s),
      ]);
    }
  },
);

scenario('the review warns of a backend that does not lock', async (world) => {
  const store = await startStateServer(world);
  world.env.TF_HTTP_PASSWORD = store.password;
  const { pull } = await planned(world, FILES);
  expect(pull.comment).toContain('The `http` backend has no locking');
  await pull.run().plan({ 'backend-config': `lock_address=${store.url}` });
  expect(pull.comment).not.toContain('no locking');
});
