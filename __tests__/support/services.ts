// Real S3 and AWS servers, on loopback, for as long as one test needs them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { program } from './runner.ts';

const CREDENTIALS = {
  AWS_ACCESS_KEY_ID: 'loopback-access',
  AWS_SECRET_ACCESS_KEY: 'loopback-secret',
  AWS_REGION: 'us-east-1',
};

async function freeAddress() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return { port, url: `http://127.0.0.1:${port}` };
}

/** Returns a function that kills the server. The world calls it too, when it closes. */
async function serve(world, file, args, env, readyUrl) {
  const child = spawn(file, args, { env: { ...world.environment(), ...env }, stdio: 'ignore' });
  const ended = once(child, 'exit');
  const stop = () => child.kill('SIGKILL') && ended;
  world.cleanUps.push(stop);
  for (let tries = 0; !(await fetch(readyUrl).catch(() => undefined))?.ok; tries++) {
    if (tries > 600 || child.exitCode !== null) throw new Error(`${file} did not start.`);
    await sleep(100);
  }
  return stop;
}

export async function startMinio(world) {
  const { port, url } = await freeAddress();
  mkdirSync(world.outside('minio/state'), { recursive: true });
  const env = {
    MINIO_ROOT_USER: CREDENTIALS.AWS_ACCESS_KEY_ID,
    MINIO_ROOT_PASSWORD: CREDENTIALS.AWS_SECRET_ACCESS_KEY,
    MINIO_UPDATE: 'off',
    MINIO_BROWSER: 'off',
  };
  const args = ['server', '--quiet', '--address', `127.0.0.1:${port}`, world.outside('minio')];
  const start = () =>
    serve(world, program('minio-server', 'minio'), args, env, `${url}/minio/health/cluster`);
  Object.assign(world.env, CREDENTIALS);
  const backend = `terraform {
  backend "s3" {
    bucket                      = "state"
    key                         = "app"
    endpoints                   = { s3 = "${url}" }
    use_path_style              = true
    use_lockfile                = true
    max_retries                 = 1
    skip_credentials_validation = true
    skip_requesting_account_id  = true
    skip_metadata_api_check     = true
  }
}
`;
  return { backend, start, stop: await start() };
}

/** Returns the provider's block, `byHand`, which calls a JSON API as the console would, and `reset`, which deletes everything. */
export async function startMoto(world, env = {}) {
  const { port, url } = await freeAddress();
  await serve(
    world,
    program('moto', 'moto_server'),
    ['-H', '127.0.0.1', '-p', String(port)],
    env,
    `${url}/moto-api/`,
  );
  Object.assign(world.env, CREDENTIALS, { AWS_ENDPOINT_URL: url });
  const provider = `provider "aws" {
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true
  s3_use_path_style           = true
}
`;
  const byHand = async (service, target, body) => {
    const authorization = `AWS4-HMAC-SHA256 Credential=loopback-access/20260101/us-east-1/${service}/aws4_request, SignedHeaders=host, Signature=0`;
    const headers = {
      authorization,
      'x-amz-target': target,
      'content-type': 'application/x-amz-json-1.1',
    };
    const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
  };
  const reset = () => fetch(`${url}/moto-api/reset`, { method: 'POST' });
  return { provider, byHand, reset };
}
