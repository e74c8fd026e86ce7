// The way to GitHub: broken connections, redirects, proxies and TLS.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { expect } from '@jest/globals';
import { writeFiles } from '../support/repository.ts';
import { planned, scenario } from '../support/scenario.ts';
import { service, stack } from '../support/stacks.ts';

scenario('an answer that breaks off is asked for again, and never read as empty', async (world) => {
  const { pull, run, plan } = await planned(world);
  pull.say('reviewer', `/approve ${plan.short}`);
  pull.review('second-reviewer', 'CHANGES_REQUESTED');
  const cutOnce = (...names) => {
    const left = new Set(names);
    world.github.intercept = ({ name }) => (left.delete(name) ? { cut: true } : undefined);
    return left;
  };

  cutOnce('graphql');
  expect(await run.apply()).toEnd('refused/unapproved');

  pull.approve('second-reviewer');
  const uncut = cutOnce(
    'repos/list-commit-statuses-for-ref',
    'repos/compare-commits-with-basehead',
    'blob GET',
  );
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
  expect(lost.error).toContain('redirect count exceeded');
});

/** Returns the server's port. */
async function listen(world, server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  world.cleanUps.push(() => server.close());
  return server.address().port;
}

function forward(world, client, port) {
  const onward = connect(port, '127.0.0.1');
  for (const socket of [client, onward]) {
    socket.on('error', () => undefined);
    world.cleanUps.push(() => socket.destroy());
  }
  client.pipe(onward).pipe(client);
}

/** A proxy that leads only to one port, and notes what it was asked for. */
async function proxyTo(world, port) {
  const asked = new Set();
  const proxy = createServer().on('connect', ({ url }, client) => {
    asked.add(url);
    client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    forward(world, client, port);
  });
  return { url: `http://127.0.0.1:${await listen(world, proxy)}`, asked };
}

scenario('behind a proxy, the API is reached through it', async (world) => {
  const proxy = await proxyTo(world, new URL(world.github.url).port);
  const env = {
    http_proxy: proxy.url,
    no_proxy: '127.0.0.1',
    GITHUB_API_URL: 'http://api.localhost:8080',
  };
  const { run } = await planned(world, service(2), {}, { env });
  expect(await run.approve().deploy({}, { env })).toEnd('applied');
  expect([...proxy.asked]).toEqual(['api.localhost:8080']);
});

const CERTIFICATE = `resource "tls_private_key" "api" {
  algorithm   = "ECDSA"
  ecdsa_curve = "P256"
}
resource "tls_self_signed_cert" "certificate" {
  private_key_pem       = tls_private_key.api.private_key_pem
  validity_period_hours = 1
  allowed_uses          = ["server_auth", "digital_signature"]
  dns_names             = ["api.localhost"]
  ip_addresses          = ["127.0.0.1"]
  subject { common_name = "api.localhost" }
}`;

scenario('over TLS, direct or by proxy, only a trusted server gets the token', async (world) => {
  world.given(stack(CERTIFICATE, 'tls'), { directory: 'tls' });
  const { api, certificate } = world.state('tls');
  writeFiles(world.outside(), { 'trusted.pem': certificate.cert_pem });
  const front = createTlsServer(
    { key: api.private_key_pem, cert: certificate.cert_pem },
    (client) => forward(world, client, new URL(world.github.url).port),
  );
  const port = await listen(world, front);
  const proxy = await proxyTo(world, port);
  const direct = { GITHUB_API_URL: `https://127.0.0.1:${port}` };
  // The proxy leads only to the API, so the receipt's upload has to pass it by.
  const byProxy = {
    GITHUB_API_URL: 'https://api.localhost:8080',
    https_proxy: proxy.url,
    no_proxy: '127.0.0.1',
  };
  const trusting = (env) => ({
    env: { ...env, NODE_EXTRA_CA_CERTS: world.outside('trusted.pem') },
  });

  const { run } = await planned(world, service(2), {}, trusting(direct));
  run.approve();
  for (const job of await Promise.all([direct, byProxy].map((env) => run.deploy({}, { env })))) {
    expect(job).toEnd('failed/github');
    expect([job.error, job.requests]).toEqual([expect.stringContaining('self-signed'), []]);
  }
  expect(await run.deploy({}, trusting(byProxy))).toEnd('applied');
  expect([...proxy.asked]).toEqual(['api.localhost:8080']);
});
