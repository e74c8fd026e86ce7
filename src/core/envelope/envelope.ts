// An envelope is a zip of the plan file and all that travels with it, encrypted with age.
// It can have hundreds of megabytes, so `adapters/runner/envelope-file.ts` makes and opens it on the disk.
import { getChild, parseJson } from '../json.ts';
import type { Key } from '../key.ts';
import { Failure } from '../outcome.ts';
import { parseAs } from '../schema.ts';
import { type Manifest, MANIFEST_VERSION, manifestSchema } from './manifest.ts';

export const MAX_CARRIED_BYTES = 256 * 1024 * 1024;
export const MAX_CARRIED_FILES = 20_000;
export const MAX_ENVELOPE_BYTES = 1024 * 1024 * 1024;

/** A file in the step's private directory. */
export interface SpooledFile {
  location: string;
  /** Its SHA-256. That of an envelope is the plan's id. */
  digest: string;
}

/** A file that the plan generated, or that `include` names. Its path starts at the repository's root. */
export interface CarriedFile extends SpooledFile {
  path: string;
  mode: number;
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

/** Undefined for what is no manifest. Throws for a later format. */
export function parseManifest(text: string): Manifest | undefined {
  const stored = parseJson(text);
  const version = getChild(stored, 'version');
  if (typeof version === 'number' && version > MANIFEST_VERSION) {
    throw new Failure({
      reason: 'unsupported',
      cause: `The plan was stored by a later release of Planseal, in format ${version}.`,
      next: 'Use the same release of Planseal in the apply job as in the plan job.',
    });
  }
  return parseAs(manifestSchema, stored);
}
