import { zipSync, type Zippable } from 'fflate';
import { sha256 } from '../digest.ts';
import { Failure } from '../outcome.ts';
import { childOf, parseJson } from '../plan/json.ts';
import { readAs } from '../plan/schema.ts';
import { LOCK_FILE } from '../stacks/paths.ts';
import { unzip } from './archive.ts';
import { decrypt, encrypt, keyKindOf } from './cipher.ts';
import type { Key } from './key.ts';
import { MANIFEST_VERSION, manifestSchema, type Manifest } from './manifest.ts';

export const MAX_CARRIED_BYTES = 256 * 1024 * 1024;
export const MAX_CARRIED_FILES = 20_000;
export const MAX_ENVELOPE_BYTES = 1024 * 1024 * 1024;

export interface CarriedFile {
  path: string;
  mode: number;
  content: Uint8Array;
}

export interface Contents {
  manifest: Manifest;
  /** Opaque: OpenTofu may have encrypted it. */
  plan: Uint8Array;
  lockFile: Uint8Array | undefined;
  carried: CarriedFile[];
}

/** The kind of key that sealed an envelope, and the kind that failed to open it. */
export type KeyKinds = Record<'planned' | 'given', Key['kind']>;

export type Opened =
  | { status: 'open'; contents: Contents }
  | { status: 'wrong-key'; keys: KeyKinds }
  | { status: 'altered' };

export interface Sealed {
  id: string;
  bytes: Uint8Array;
}

export async function seal(
  {
    manifest,
    plan,
    lockFile,
    carried,
  }: Omit<Contents, 'manifest'> & { manifest: Omit<Manifest, 'version' | 'carried'> },
  key: Key,
): Promise<Sealed> {
  const listed = carried.map(({ path, mode, content }) => ({
    path,
    mode,
    digest: sha256(content),
  }));
  const full: Manifest = { version: MANIFEST_VERSION, ...manifest, carried: listed };
  const entries: Zippable = {
    'manifest.json': new TextEncoder().encode(JSON.stringify(full)),
    'plan.tfplan': plan,
    ...(lockFile && { [LOCK_FILE]: lockFile }),
    ...Object.fromEntries(carried.map(({ path, content }) => [`files/${path}`, content])),
  };
  const bytes = await encrypt(zipSync(entries, { level: 0 }), key);
  return { id: sha256(bytes), bytes };
}

/** Checks the bytes against the id before anything reads them. Throws for a later format. */
export async function open({ id, bytes }: Sealed, key: Key): Promise<Opened> {
  if (sha256(bytes) !== id) return { status: 'altered' };
  const archive = await decrypt(bytes, key);
  if (!archive) {
    return { status: 'wrong-key', keys: { planned: keyKindOf(bytes), given: key.kind } };
  }

  const entries = unzip(archive, MAX_ENVELOPE_BYTES) ?? {};
  const stored = parseJson(new TextDecoder().decode(entries['manifest.json']));
  const version = childOf(stored, 'version');
  if (typeof version === 'number' && version > MANIFEST_VERSION) {
    throw new Failure({
      reason: 'unsupported',
      cause: `The plan was sealed by a later release of Planseal, in envelope format ${version}.`,
      next: 'Use the same release of Planseal in the apply job as in the plan job.',
    });
  }
  const manifest = readAs(manifestSchema, stored);
  const plan = entries['plan.tfplan'];
  if (!manifest || !plan) return { status: 'altered' };

  const carried: CarriedFile[] = [];
  for (const { path, mode, digest } of manifest.carried) {
    const content = entries[`files/${path}`];
    if (!content || sha256(content) !== digest) return { status: 'altered' };
    carried.push({ path, mode, content });
  }
  return { status: 'open', contents: { manifest, plan, lockFile: entries[LOCK_FILE], carried } };
}
