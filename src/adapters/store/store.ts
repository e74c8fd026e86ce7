// Where plans, reports and receipts are kept. The tests have a fake of this, which is held to the same contract.

import type { Unzipped } from 'fflate';
import { ENVELOPE_FILE, envelopeArtifactName } from '../../core/envelope/artifact-names.ts';
import type { EnvelopeContents, FetchedEnvelope } from '../../core/envelope/envelope.ts';
import type { Manifest, UnsealedManifest } from '../../core/envelope/manifest.ts';
import type { Key } from '../../core/key.ts';
import type { Client } from '../github/client.ts';
import { sealEnvelope } from '../runner/envelope-file.ts';
import type { Scratch } from '../runner/scratch.ts';
import {
  allowedRetention,
  type Artifact,
  deleteArtifact,
  fetchEnvelope,
  findArtifact,
  getArtifact,
  listArtifactsOfRun,
  listOwnArtifacts,
  readArtifact,
  readOwnArtifact,
  type Upload,
  uploadArtifact,
} from './artifacts.ts';

export const AS_LONG_AS_ALLOWED = 0;

export interface Store {
  /** The days, or the repository's own limit if that is lower. */
  allowedRetention: (days: number) => number;

  // These are about this job's own run. They need no permission, and do not count against the token's allowance.
  /** Returns the name that was used, which has a suffix if the upload had to be repeated. */
  upload: (upload: Upload) => Promise<{ id: number; name: string }>;
  listOwn: () => Promise<Artifact[]>;
  readOwn: (id: number) => Promise<Unzipped>;
  saveEnvelope: (
    contents: Omit<EnvelopeContents, 'manifest'> & { manifest: UnsealedManifest },
    key: Key,
    retentionDays: number,
  ) => Promise<{ planId: string; manifest: Manifest; artifact: number }>;

  // These are about any run, and cost a request each. What has been deleted is undefined.
  listOfRun: (runId: number) => Promise<Artifact[]>;
  get: (id: number) => Promise<Artifact | undefined>;
  findByName: (name: string) => Promise<Artifact | undefined>;
  read: (id: number) => Promise<Unzipped | undefined>;
  remove: (id: number) => Promise<void>;
  /** Downloads a plan's envelope, checks it against the plan's id, and decrypts it. */
  fetchEnvelope: (
    artifact: Artifact | undefined,
    planId: string,
    key: Key,
  ) => Promise<FetchedEnvelope>;
  /** The same for another stack's plan, of which nothing is left on the disk. */
  readManifest: (
    artifact: Artifact | undefined,
    planId: string,
    key: Key,
  ) => Promise<Manifest | undefined>;
}

export function createStore(client: Client, scratch: Scratch): Store {
  return {
    allowedRetention,
    upload: (upload) => uploadArtifact(scratch, upload),
    listOwn: () => listOwnArtifacts(client.run.id),
    readOwn: (id) => readOwnArtifact(scratch, id),
    async saveEnvelope(contents, key, retentionDays) {
      const { envelope, manifest } = await sealEnvelope(scratch, contents, key);
      const name = envelopeArtifactName(envelope.digest);
      const { id } = await uploadArtifact(scratch, {
        name,
        files: { [ENVELOPE_FILE]: envelope },
        retentionDays,
      });
      return { planId: envelope.digest, manifest, artifact: id };
    },
    listOfRun: (runId) => listArtifactsOfRun(client, runId),
    get: (id) => getArtifact(client, id),
    findByName: (name) => findArtifact(client, name),
    read: (id) => readArtifact(client, id),
    remove: (id) => deleteArtifact(client, id),
    fetchEnvelope: (...request) => fetchEnvelope(client, scratch, ...request),
    async readManifest(...request) {
      const part = scratch.part('other-plan');
      const envelope = await fetchEnvelope(client, part, ...request).finally(() => part.remove());
      return envelope.kind === 'open' ? envelope.contents.manifest : undefined;
    },
  };
}
