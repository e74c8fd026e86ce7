// Encryption, with the real age program as the peer.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { unzipSync } from 'fflate';
import { program } from '../support/runner.ts';
import {
  fileIn,
  planned,
  scenario,
  storedPlans,
  surfaces,
  withEachTool,
} from '../support/scenario.ts';
import { service, stack } from '../support/stacks.ts';
import { PRIVATE_KEY, PUBLIC_KEY } from '../support/world.ts';

withEachTool('the artifact is ciphertext, which the real age program opens', async (world) => {
  const { pull, run, plan } = await planned(
    world,
    stack('resource "tls_private_key" "key" { algorithm = "ED25519" }'),
    { 'retention-days': 1 },
  );
  await run.approve().deploy();
  pull.merge();
  const body = world.state().key.private_key_pem.split('\n')[1];
  const second = await world
    .openPull(stack('resource "tls_private_key" "key" { algorithm = "ECDSA" }'))
    .run()
    .plan();
  const envelope = fileIn(storedPlans(world)[0]);
  expect(envelope.toString('latin1')).toMatch(/^age-encryption\.org\/v1\n-> X25519 /);
  expect(surfaces(world, plan, second)).not.toContain(body);

  writeFileSync(world.outside('key.txt'), PRIVATE_KEY);
  const entries = unzipSync(
    execFileSync(program('age'), ['--decrypt', '--identity', world.outside('key.txt')], {
      input: envelope,
    }),
  );
  expect(Object.keys(entries).sort()).toEqual([
    '.terraform.lock.hcl',
    'manifest.json',
    'plan.tfplan',
  ]);
  expect(Buffer.from(unzipSync(entries['plan.tfplan']).tfstate).toString()).toContain(body);
});

scenario('a wrong key is refused, and the plan stays usable', async (world) => {
  const { run } = await planned(world);
  run.approve();
  for (const key of [await generateX25519Identity(), 'a passphrase that is long enough', 'none']) {
    expect(await run.deploy({ 'encryption-key': key })).toEnd('refused/wrong-key');
  }
  expect(await run.deploy()).toEnd('applied');
});

scenario('a plan job that holds a private key is told that it need not', async (world) => {
  const { pull, plan } = await planned(world, service(2), { 'encryption-key': PRIVATE_KEY });
  expect(plan.warnings).toContain('plan needs only the public one');
  expect((await pull.run().plan()).warnings).toBe('');
  const failed = await pull.push(stack('broken')).run().plan({ 'encryption-key': PRIVATE_KEY });
  expect([failed.outcome, failed.warnings]).toEqual(['failed', plan.warnings]);
});

scenario('keys can be rotated, since either side takes several', async (world) => {
  const keyFile = execFileSync(program('age', 'age-keygen'), { encoding: 'utf8', stdio: 'pipe' });
  const recipient = await identityToRecipient(keyFile.trim().split('\n').at(-1));
  const { run } = await planned(world, service(2), {
    'encryption-key': `${PUBLIC_KEY}\n${recipient}`,
  });
  expect(
    await run
      .approve()
      .deploy({ 'encryption-key': `${await generateX25519Identity()}\r\n${keyFile}` }),
  ).toEnd('applied');
});

scenario('post-quantum keys work, as the real age program makes and reads them', async (world) => {
  const file = world.outside('key.txt');
  const keygen = (...args) =>
    execFileSync(program('age', 'age-keygen'), args, { encoding: 'utf8', stdio: 'pipe' });
  keygen('-pq', '-o', file);
  const { run } = await planned(world, service(2), { 'encryption-key': keygen('-y', file) });
  const input = fileIn(world.github.artifacts[0]);
  expect(unzipSync(execFileSync(program('age'), ['-d', '-i', file], { input }))).toHaveProperty([
    'plan.tfplan',
  ]);
  expect(await run.approve().deploy({ 'encryption-key': readFileSync(file, 'utf8') })).toEnd(
    'applied',
  );
});

for (const key of ['correct horse battery staple', 'NONE']) {
  scenario(`the key can be "${key}"`, async (world) => {
    const { run } = await planned(world, service(2), { 'encryption-key': key });
    expect(fileIn(world.github.artifacts[0]).toString('latin1')).toMatch(
      key === 'NONE' ? /^PK/ : /^age-encryption\.org\/v1\n-> scrypt /,
    );
    expect(await run.approve().deploy()).toEnd('refused/wrong-key');
    expect(await run.deploy({ 'encryption-key': key })).toEnd('applied');
  });
}
