// Makes and opens an envelope by streaming, so that the files which travel with a plan are never in memory.
import { createReadStream, readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { decryptStream, detectKeyKind, encryptStream } from '../../core/envelope/cipher.ts';
import {
  type CarriedFile,
  type EnvelopeContents,
  MAX_ENVELOPE_BYTES,
  type OpenedEnvelope,
  parseManifest,
  type SpooledFile,
} from '../../core/envelope/envelope.ts';
import {
  type Manifest,
  MANIFEST_VERSION,
  type UnsealedManifest,
} from '../../core/envelope/manifest.ts';
import type { Key } from '../../core/key.ts';
import { LOCK_FILE } from '../../core/stacks/paths.ts';
import type { Scratch } from './scratch.ts';
import { throwUnlessDamage, toWebStream, unpackZip, writeZip } from './zip-file.ts';

const MANIFEST_ENTRY = 'manifest.json';
const PLAN_ENTRY = 'plan.tfplan';

/** Tools that read a zip take a backslash in a name for a slash. */
function nameEntry(path: string): string {
  return `files/${path.replaceAll('\\', '/')}`;
}

export async function sealEnvelope(
  scratch: Scratch,
  {
    manifest,
    plan,
    lockFile,
    carried,
  }: Omit<EnvelopeContents, 'manifest'> & { manifest: UnsealedManifest },
  key: Key,
): Promise<{ envelope: SpooledFile; manifest: Manifest }> {
  const listed = carried.map(({ path, mode, digest }) => ({ path, mode, digest }));
  const full: Manifest = { version: MANIFEST_VERSION, ...manifest, carried: listed };
  const entries = new Map<string, Uint8Array | SpooledFile>([
    [MANIFEST_ENTRY, Buffer.from(JSON.stringify(full))],
    [PLAN_ENTRY, plan],
  ]);
  if (lockFile) entries.set(LOCK_FILE, lockFile);
  for (const file of carried) entries.set(nameEntry(file.path), file);
  const envelope = await scratch.spool(await encryptStream(writeZip(entries), key));
  return { envelope, manifest: full };
}

/** Checks the file against the plan's id before anything reads it. Throws for a later format. */
export async function openEnvelope(
  scratch: Scratch,
  { location, digest }: SpooledFile,
  planId: string,
  key: Key,
): Promise<OpenedEnvelope> {
  if (digest !== planId) return { kind: 'altered' };
  const planned = detectKeyKind(await buffer(createReadStream(location, { end: 39 })));
  // So a job that has a key never accepts plaintext.
  const plain =
    planned === key.kind && (await decryptStream(toWebStream(createReadStream(location)), key));
  if (!plain) return { kind: 'wrong-key', keys: { planned, given: key.kind } };

  const archive = await scratch.spool(plain).catch(throwUnlessDamage);
  const entries = archive && (await unpackZip(scratch, archive, MAX_ENVELOPE_BYTES));
  const contents = entries && readContents(entries);
  return contents ? { kind: 'open', contents } : { kind: 'altered' };
}

function readContents(entries: Map<string, SpooledFile>): EnvelopeContents | undefined {
  const read = (name: string): Buffer | undefined => {
    const entry = entries.get(name);
    return entry && readFileSync(entry.location);
  };
  const manifest = parseManifest(read(MANIFEST_ENTRY)?.toString() ?? '');
  const plan = read(PLAN_ENTRY);
  if (!manifest || !plan) return undefined;

  const carried: CarriedFile[] = [];
  for (const { path, mode, digest } of manifest.carried) {
    const entry = entries.get(nameEntry(path));
    if (entry?.digest !== digest) return undefined;
    carried.push({ ...entry, path, mode });
  }
  return { manifest, plan, lockFile: read(LOCK_FILE), carried };
}
