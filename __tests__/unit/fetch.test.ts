import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, expect, test } from '@jest/globals';
import { fetchWhole } from '../../src/adapters/github/fetch.ts';

let server;

async function serve(handle) {
  server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

afterEach(() => {
  delete process.env.http_proxy;
  server.close().closeAllConnections();
});

test.each([
  ['POST', 307, 'POST é'],
  ['DELETE', 301, 'DELETE é'],
  ['POST', 303, 'GET '],
])('a %s that is answered %i arrives as %j', async (method, status, arrives) => {
  const url = await serve(async (request, reply) => {
    const body = await text(request);
    if (request.url === '/') reply.writeHead(status, { location: '/moved' });
    reply.end(`${request.method} ${body}`);
  });
  const response = await fetchWhole(url, { method, headers: {}, body: 'é' });
  expect(await response.text()).toBe(arrives);
});

test('a request can be given up while a proxy keeps it waiting', async () => {
  process.env.http_proxy = await serve();
  const controller = new AbortController();
  const request = { method: 'GET', headers: {}, signal: controller.signal };
  const response = fetchWhole('http://api.localhost:8080', request);
  const [, socket] = await once(server, 'connect');
  controller.abort(new Error('Too late.'));
  await expect(response).rejects.toThrow('Too late.');
  socket.destroy();
});
