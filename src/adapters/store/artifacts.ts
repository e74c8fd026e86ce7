import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ArtifactClient } from '@actions/artifact';
import type { Unzipped } from 'fflate';
import { unzip } from '../../core/archive.ts';
import { ENVELOPE_FILE } from '../../core/envelope/artifact-names.ts';
import { joinChunks } from '../../core/envelope/bytes.ts';
import {
  type FetchedEnvelope,
  MAX_ENVELOPE_BYTES,
  type SpooledFile,
} from '../../core/envelope/envelope.ts';
import type { Key } from '../../core/key.ts';
import { Failure, type Message } from '../../core/outcome.ts';
import { type Client, MAX_ATTEMPTS, withRetries } from '../github/client.ts';
import { GitHubFailure, ignoreMissing } from '../github/errors.ts';
import { fetchInto } from '../github/fetch.ts';
import { openEnvelope } from '../runner/envelope-file.ts';
import type { Scratch } from '../runner/scratch.ts';
import { unpackZip } from '../runner/zip-file.ts';

const MAX_REPORT_BYTES = 256 * 1024 * 1024;

/** The client is most of the bundle and most steps never use it, so it is loaded on demand. */
async function loadArtifactClient(): Promise<ArtifactClient> {
  return (await import('@actions/artifact')).default;
}

/** The client wraps every error in a plain one, with no status. Treat all but a full quota as transient. */
function rethrowAsFailure(action: string, error: unknown): never {
  throw /quota/i.test((error as Error).message)
    ? new Failure(QUOTA_USED_UP)
    : new GitHubFailure(action, error);
}

export const QUOTA_USED_UP: Message = {
  reason: 'github',
  cause: 'The artifact storage quota is used up.',
  next: 'Delete old artifacts or raise the spending limit, and re-run this job once GitHub has recounted, which can take 12 hours.',
};

/** The days, or the repository's own limit if that is lower. */
export function allowedRetention(days: number): number {
  return Math.min(days, Number(process.env.GITHUB_RETENTION_DAYS) || Infinity);
}

function nameForAttempt(name: string, attempt: number): string {
  return attempt === 0 ? name : `${name}-${attempt + 1}`;
}

/** Returns the name that was used, which has a suffix if the upload had to be repeated. */
export async function uploadArtifact(
  scratch: Scratch,
  { name, files, retentionDays }: Upload,
): Promise<{ id: number; name: string }> {
  const client = await loadArtifactClient();
  const folder = scratch.folder('upload');
  for (const [file, content] of Object.entries(files)) {
    const path = join(folder, file);
    if (typeof content === 'object' && 'location' in content) copyFileSync(content.location, path);
    else writeFileSync(path, content, { mode: 0o600 });
  }
  const paths = Object.keys(files).map((file) => join(folder, file));
  let nameTried = name;
  return withRetries(
    async (attempt) => {
      // An upload that broke off is not listed, but its name stays taken.
      nameTried = nameForAttempt(name, attempt);
      const { id = 0 } = await client
        .uploadArtifact(nameTried, paths, folder, { retentionDays, compressionLevel: 0 })
        .catch((error: unknown) => rethrowAsFailure('upload an artifact', error));
      return { id, name: nameTried };
    },
    async () => {
      const listed = await client.listArtifacts().catch(() => undefined);
      return listed?.artifacts.findLast((artifact) => artifact.name === nameTried);
    },
  );
}

type RawArtifact = Awaited<ReturnType<Client['rest']['actions']['getArtifact']>>['data'];

function toArtifact(raw: RawArtifact, now: number): Artifact {
  return {
    id: raw.id,
    name: raw.name,
    runId: raw.workflow_run?.id ?? 0,
    // GitHub sets `expired` only some time after the artifact's time is up.
    expired: raw.expired || Date.parse(raw.expires_at ?? '') <= now,
    size: raw.size_in_bytes,
    createdAt: raw.created_at === null ? undefined : Date.parse(raw.created_at),
  };
}

export async function listOwnArtifacts(runId: number): Promise<Artifact[]> {
  const client = await loadArtifactClient();
  const { artifacts } = await withRetries(() =>
    client
      .listArtifacts()
      .catch((error: unknown) => rethrowAsFailure('list the run’s artifacts', error)),
  );
  return artifacts.map(({ id, name, size, createdAt }) => ({
    id,
    name,
    size,
    runId,
    expired: false,
    createdAt: createdAt?.getTime(),
  }));
}

export async function listArtifactsOfRun(client: Client, runId: number): Promise<Artifact[]> {
  const query = { ...client.repo, run_id: runId, per_page: 100 };
  const listed = await client
    .paginate(client.rest.actions.listWorkflowRunArtifacts, query)
    .catch(ignoreMissing);
  return (listed ?? []).map((raw) => toArtifact(raw, client.now));
}

/** Returns undefined when it has been deleted. */
export async function getArtifact(client: Client, id: number): Promise<Artifact | undefined> {
  const response = await client.rest.actions
    .getArtifact({ ...client.repo, artifact_id: id })
    .catch(ignoreMissing);
  return response && toArtifact(response.data, client.now);
}

/** The oldest artifact that was uploaded under a name. Once a name is known, anyone can upload another that has it. */
export async function findArtifact(client: Client, name: string): Promise<Artifact | undefined> {
  const found: RawArtifact[] = [];
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const query = { ...client.repo, name: nameForAttempt(name, attempt), per_page: 100 };
    found.push(...(await client.rest.actions.listArtifactsForRepo(query)).data.artifacts);
  }
  const [oldest] = found.toSorted((a, b) => a.id - b.id);
  return oldest && toArtifact(oldest, client.now);
}

/** Nothing is unpacked onto the disk. A damaged zip, or one that is too large, has no files. */
function extractFiles(archive: Uint8Array): Unzipped {
  return unzip(archive, MAX_REPORT_BYTES) ?? {};
}

export async function readArtifact(client: Client, id: number): Promise<Unzipped | undefined> {
  const response = await client.rest.actions
    .downloadArtifact({
      ...client.repo,
      artifact_id: id,
      archive_format: 'zip',
      // Reading it as an `ArrayBuffer` would make two more copies.
      request: { parseSuccessResponseBody: false },
    })
    .catch(ignoreMissing);
  return response && extractFiles(await joinChunks(response.data as ReadableStream<Uint8Array>));
}

export async function readOwnArtifact(scratch: Scratch, id: number): Promise<Unzipped> {
  const client = await loadArtifactClient();
  return withRetries(async () => {
    const path = scratch.folder('download');
    await client
      .downloadArtifact(id, { path, skipDecompress: true })
      .catch((error: unknown) => rethrowAsFailure('download an artifact', error));
    const [archive = ''] = readdirSync(path);
    return extractFiles(readFileSync(join(path, archive)));
  });
}

/** Undefined when the artifact holds no envelope. Throws when it is gone. */
async function downloadEnvelope(
  client: Client,
  scratch: Scratch,
  id: number,
): Promise<SpooledFile | undefined> {
  let archive: SpooledFile | undefined;
  await client.rest.actions.downloadArtifact({
    ...client.repo,
    artifact_id: id,
    archive_format: 'zip',
    request: {
      parseSuccessResponseBody: false,
      fetch: fetchInto(async (body) => {
        archive = await scratch.spool(body);
      }),
    },
  });
  return archive && (await unpackZip(scratch, archive, MAX_ENVELOPE_BYTES))?.get(ENVELOPE_FILE);
}

/** Downloads a plan's envelope, checks it against the plan's id, and decrypts it. */
export async function fetchEnvelope(
  client: Client,
  scratch: Scratch,
  artifact: Artifact | undefined,
  planId: string,
  key: Key,
): Promise<FetchedEnvelope> {
  if (!artifact) return { kind: 'missing' };
  if (artifact.expired) return { kind: 'expired' };
  if (artifact.size > MAX_ENVELOPE_BYTES) return { kind: 'altered' };
  const envelope = await downloadEnvelope(client, scratch, artifact.id).catch((error: unknown) => {
    ignoreMissing(error);
    return 'missing' as const;
  });
  if (envelope === 'missing') return { kind: 'missing' };
  if (!envelope) return { kind: 'altered' };
  const opened = await openEnvelope(scratch, envelope, planId, key);
  return opened.kind === 'open' ? { ...opened, uploadedByRun: artifact.runId } : opened;
}

export async function deleteArtifact(client: Client, id: number): Promise<void> {
  await client.rest.actions
    .deleteArtifact({ ...client.repo, artifact_id: id })
    .catch(ignoreMissing);
}

export interface Artifact {
  id: number;
  name: string;
  /** The run that uploaded it, according to GitHub. */
  runId: number;
  expired: boolean;
  size: number;
  /** In milliseconds. */
  createdAt: number | undefined;
}

export interface Upload {
  name: string;
  /** By their names: their contents, or the files that hold them. */
  files: Record<string, string | Uint8Array | SpooledFile>;
  retentionDays: number;
}
