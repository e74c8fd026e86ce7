// An envelope is a zip of the plan file and all that travels with it, encrypted with age.
import { zipSync, type Zippable } from 'fflate';
import { sha256 } from '../digest.ts';
import { getChild, parseJson } from '../json.ts';
import { Failure } from '../outcome.ts';
import { parseAs } from '../schema.ts';
import { LOCK_FILE } from '../stacks/paths.ts';
import { unzip } from './archive.ts';
import { decrypt, detectKeyKind, encrypt } from './cipher.ts';
import type { Key } from './key.ts';
import {
  MANIFEST_VERSION,
  manifestSchema,
  type Manifest,
  type UnsealedManifest,
} from './manifest.ts';

export const MAX_CARRIED_BYTES = 256 * 1024 * 1024;
export const MAX_CARRIED_FILES = 20_000;
export const MAX_ENVELOPE_BYTES = 1024 * 1024 * 1024;

/** A file that the plan generated, or that `include` names. Its path starts at the repository's root. */
export interface CarriedFile {
  path: string;
  mode: number;
  content: Uint8Array;
}

export interface EnvelopeContents {
  manifest: Manifest;
  /** The tool's plan file. It is never looked into, since OpenTofu may have encrypted it. */
  plan: Uint8Array;
  lockFile: Uint8Array | undefined;
  carried: CarriedFile[];
}

/** The kind of key that sealed an envelope, and the kind that failed to open it. */
export type KeyKinds = Record<'planned' | 'given', Key['kind']>;

export type OpenedEnvelope =
  | { kind: 'open'; contents: EnvelopeContents }
  | { kind: 'wrong-key'; keys: KeyKinds }
  | { kind: 'altered' };

/** An envelope as it is found on GitHub. `missing` is one that has been deleted. */
export type FetchedEnvelope =
  | { kind: 'open'; contents: EnvelopeContents; uploadedByRun: number }
  | Exclude<OpenedEnvelope, { kind: 'open' }>
  | { kind: 'missing' }
  | { kind: 'expired' };

export interface SealedEnvelope {
  /** The SHA-256 of the bytes, which is the plan's id. */
  id: string;
  bytes: Uint8Array;
}

export async function sealEnvelope(
  {
    manifest,
    plan,
    lockFile,
    carried,
  }: Omit<EnvelopeContents, 'manifest'> & { manifest: UnsealedManifest },
  key: Key,
): Promise<SealedEnvelope & { manifest: Manifest }> {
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
  return { id: sha256(bytes), bytes, manifest: full };
}

/** Checks the bytes against the id before anything reads them. Throws for a later format. */
export async function openEnvelope(
  { id, bytes }: SealedEnvelope,
  key: Key,
): Promise<OpenedEnvelope> {
  if (sha256(bytes) !== id) return { kind: 'altered' };
  const archive = await decrypt(bytes, key);
  if (!archive) {
    return { kind: 'wrong-key', keys: { planned: detectKeyKind(bytes), given: key.kind } };
  }

  const entries = unzip(archive, MAX_ENVELOPE_BYTES) ?? {};
  const stored = parseJson(new TextDecoder().decode(entries['manifest.json']));
  const version = getChild(stored, 'version');
  if (typeof version === 'number' && version > MANIFEST_VERSION) {
    throw new Failure({
      reason: 'unsupported',
      cause: `The plan was sealed by a later release of Planseal, in envelope format ${version}.`,
      next: 'Use the same release of Planseal in the apply job as in the plan job.',
    });
  }
  const manifest = parseAs(manifestSchema, stored);
  const plan = entries['plan.tfplan'];
  if (!manifest || !plan) return { kind: 'altered' };

  const carried: CarriedFile[] = [];
  for (const { path, mode, digest } of manifest.carried) {
    const content = entries[`files/${path}`];
    if (!content || sha256(content) !== digest) return { kind: 'altered' };
    carried.push({ path, mode, content });
  }
  return { kind: 'open', contents: { manifest, plan, lockFile: entries[LOCK_FILE], carried } };
}
