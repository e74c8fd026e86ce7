// Seals and opens envelopes as a step does, with a directory of their own.
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { openEnvelope, sealEnvelope } from '../../src/adapters/runner/envelope-file.ts';
import { Scratch } from '../../src/adapters/runner/scratch.ts';
import { sha256 } from '../../src/core/digest.ts';

export const scratch = new Scratch(mkdtempSync(join(tmpdir(), 'planseal-envelopes-')));
afterAll(() => scratch.remove());

export async function seal(contents, key) {
  const { envelope } = await sealEnvelope(scratch, contents, key);
  return { id: envelope.digest, bytes: readFileSync(envelope.location) };
}

export async function open(bytes, key, id = sha256(bytes)) {
  return openEnvelope(scratch, await scratch.spool([bytes]), id, key);
}
