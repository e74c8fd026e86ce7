// The way to GitHub: broken connections, redirects and proxies.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect } from '@jest/globals';
import { planned, scenario } from '../support/scenario.ts';
import { service } from '../support/stacks.ts';

scenario('an answer that breaks off is asked for again, and never read as empty', async (world) => {
  const { pull, run, plan } = await planned(world);
  pull.say('reviewer', `/approve ${plan.short}`);
  pull.review('second-reviewer', 'CHANGES_REQUESTED');
  const cutOnce = (...names) => {
    const left = new Set(names);
    world.github.intercept = ({ name }) => (left.delete(name) ? { cut: true } : undefined);
    return left;
  };

  cutOnce('pulls/list-reviews');
  expect(await run.apply()).toEnd('refused/unapproved');

  pull.approve('second-reviewer');
  const uncut = cutOnce('repos/list-commit-statuses-for-ref', 'issues/list-comments', 'blob GET');
  expect(await run.apply()).toEnd('applied');
  expect([...uncut]).toEqual([]);
});

scenario('a redirect is followed with the same request, but not for ever', async (world) => {
  const moved = ({ url }) => ({ status: 307, headers: { location: url.pathname + url.search } });
  const seen = new Set();
  world.github.intercept = (request) =>
    request.kind === 'api' && !seen.has(request.name) && seen.add(request.name) && moved(request);
  const { pull, plan } = await planned(world);
  expect(pull.comment).toContain(plan.short);

  world.github.intercept = (request) => request.name === 'graphql' && moved(request);
  const lost = await pull.run().plan();
  expect(lost).toEnd('failed/github');
  expect(lost.error).toContain('too many redirects');
});

scenario('behind a proxy, the API is reached through it', async (world) => {
  const asked = new Set();
  const proxy = createServer().on('connect', ({ url }, client) => {
    asked.add(url);
    const server = connect(new URL(world.github.url).port, '127.0.0.1');
    client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    for (const socket of [client, server]) socket.on('error', () => undefined);
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  world.cleanUps.push(() => proxy.close());
  const env = {
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    no_proxy: '127.0.0.1',
    GITHUB_API_URL: 'http://api.localhost:1',
  };

  const { run } = await planned(world, service(2), {}, { env });
  expect(await run.approve().deploy({}, { env })).toEnd('applied');
  expect([...asked]).toEqual(['api.localhost:1']);
});
