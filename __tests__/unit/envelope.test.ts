// What goes into an envelope comes out again, and damage is never taken for anything else.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { unpackZip } from '../../src/adapters/runner/zip-file.ts';
import { sha256 } from '../../src/core/digest.ts';
import { open, scratch, seal } from '../support/envelopes.ts';

const NONE = { kind: 'none' };
const { contents } = await open(
  readFileSync(new URL('../fixtures/v3/envelope.age', import.meta.url)),
  { kind: 'passphrase', passphrase: 'the passphrase of the fixtures' },
);

async function sealFiles(files) {
  const carried = [];
  for (const [path, bytes] of Object.entries(files)) {
    carried.push({ ...(await scratch.spool([bytes])), path, mode: 0o644 });
  }
  return seal({ ...contents, carried }, NONE);
}

const digestsOf = (files) => Object.entries(files).map(([path, bytes]) => [path, sha256(bytes)]);
const digestsIn = ({ carried }) =>
  carried.map(({ path, location }) => [path, sha256(readFileSync(location))]);

test('files come back as they were, and another reader of zips agrees', async () => {
  const files = {
    empty: Buffer.alloc(0),
    'zip in a/zip.zip': Buffer.from(zipSync({ inner: Buffer.from('text') })),
    'größe/数据 ': Buffer.from('text'),
    'several chunks': Buffer.alloc(1_200_000, 'abc'),
  };
  const { bytes } = await sealFiles(files);
  const opened = (await open(bytes, NONE)).contents;
  expect(digestsIn(opened)).toEqual(digestsOf(files));
  expect(sha256(opened.plan)).toBe(sha256(contents.plan));
  const byOther = unzipSync(bytes);
  for (const [path, content] of Object.entries(files)) {
    expect(sha256(byOther[`files/${path}`])).toBe(sha256(content));
  }
});

test('a zip that is cut off or has a wrong byte never gives other files, even under its own id', async () => {
  const files = { 'build.zip': Buffer.alloc(3000, 'abc') };
  const { id, bytes } = await sealFiles(files);
  // The list of entries is at the end, and a fault there is the likeliest to upset a reader.
  const place = fc.oneof(
    fc.nat(bytes.length - 1),
    fc.nat(300).map((back) => bytes.length - 1 - back),
  );
  await fc.assert(
    fc.asyncProperty(place, fc.boolean(), async (at, isCut) => {
      const damaged = isCut
        ? bytes.subarray(0, at)
        : Buffer.from(bytes).fill(bytes[at] ^ 1, at, at + 1);
      expect(await open(damaged, NONE, id)).toEqual({ kind: 'altered' });
      const opened = await open(damaged, NONE);
      if (opened.kind === 'open') expect(digestsIn(opened.contents)).toEqual(digestsOf(files));
      else expect(opened.kind).toBe('altered');
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a zip that unpacks past the limit is refused, also when it understates its size', async () => {
  const zip = Buffer.from(zipSync({ zeros: new Uint8Array(1_000_000) }));
  const unpack = async (limit) => unpackZip(scratch, await scratch.spool([zip]), limit);
  expect([...(await unpack(1_000_000)).keys()]).toEqual(['zeros']);
  expect(await unpack(999_999)).toBeUndefined();
  zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + 24);
  expect(await unpack(1000)).toBeUndefined();
});

test('a fault of the disk is not taken for a damaged zip', async () => {
  const zip = await scratch.spool([zipSync({ file: Buffer.from('text') })]);
  const gone = scratch.part('gone');
  gone.remove();
  await expect(unpackZip(gone, zip, 1000)).rejects.toThrow('ENOENT');

  const full = {
    [Symbol.asyncIterator]: () => ({ next: () => Promise.reject({ code: 'ENOSPC' }) }),
  };
  await expect(scratch.spool(full)).rejects.toThrow('no room');
});
