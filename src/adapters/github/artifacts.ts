import type { ArtifactClient } from '@actions/artifact';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzip } from '../../core/formats/archive.ts';
import { ENVELOPE_FILE } from '../../core/formats/artifact-names.ts';
import { joinChunks } from '../../core/formats/bytes.ts';
import {
  MAX_ENVELOPE_BYTES,
  type FetchedEnvelope,
  type SpooledFile,
} from '../../core/formats/envelope.ts';
import type { Key } from '../../core/formats/key.ts';
import { Failure } from '../../core/outcome.ts';
import { openEnvelope } from '../runner/envelope-file.ts';
import { Scratch } from '../runner/scratch.ts';
import { unpackZip } from '../runner/zip-file.ts';
import { GitHub, MAX_ATTEMPTS, withRetries } from './client.ts';
import { GitHubFailure, ignoreMissing } from './errors.ts';
import { fetchInto } from './fetch.ts';

export interface Artifact {
  id: number;
  /** The run that uploaded it, according to GitHub. */
  runId: number;
  expired: boolean;
  size: number;
}

/** The client is most of the bundle and most steps never use it, so it is loaded on demand. */
async function loadArtifactClient(): Promise<ArtifactClient> {
  return (await import('@actions/artifact')).default;
}

/** The client wraps every error in a plain one, with no status. Treat all but a full quota as transient. */
function rethrowAsFailure(action: string, error: unknown): never {
  if (!/quota/i.test((error as Error).message)) throw new GitHubFailure(action, error);
  throw new Failure({
    reason: 'github',
    cause: 'The artifact storage quota is used up.',
    next: 'Delete old artifacts or raise the spending limit, and re-run this job once GitHub has recounted, which can take 12 hours.',
  });
}

/** The days, or the repository's own limit if that is lower. */
export function allowedRetention(days: number): number {
  return Math.min(days, Number(process.env.GITHUB_RETENTION_DAYS) || Infinity);
}

export const AS_LONG_AS_ALLOWED = 0;

export interface Upload {
  name: string;
  /** By their names: their contents, or the files that hold them. */
  files: Record<string, string | Uint8Array | SpooledFile>;
  retentionDays: number;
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

type RawArtifact = Awaited<ReturnType<GitHub['rest']['actions']['getArtifact']>>['data'];

function toArtifact(raw: RawArtifact, now: number): Artifact {
  // GitHub sets `expired` only some time after the artifact's time is up.
  const expired = raw.expired || Date.parse(raw.expires_at ?? '') <= now;
  return { id: raw.id, runId: raw.workflow_run?.id ?? 0, expired, size: raw.size_in_bytes };
}

/** Returns undefined when it has been deleted. */
export async function getArtifact(github: GitHub, id: number): Promise<Artifact | undefined> {
  const response = await github.rest.actions
    .getArtifact({ ...github.repo, artifact_id: id })
    .catch(ignoreMissing);
  return response && toArtifact(response.data, github.now);
}

/** The oldest artifact that was uploaded under a name. Once a name is known, anyone can upload another that has it. */
export async function findArtifact(github: GitHub, name: string): Promise<Artifact | undefined> {
  const found: RawArtifact[] = [];
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const query = { ...github.repo, name: nameForAttempt(name, attempt), per_page: 100 };
    found.push(...(await github.rest.actions.listArtifactsForRepo(query)).data.artifacts);
  }
  const [oldest] = found.toSorted((a, b) => a.id - b.id);
  return oldest && toArtifact(oldest, github.now);
}

/** Returns undefined when the zip holds no such file. Nothing is unpacked onto the disk. */
function extractFile(archive: Uint8Array, file: string): Uint8Array | undefined {
  return unzip(archive, MAX_ENVELOPE_BYTES, (name) => name === file)?.[file];
}

/** A file of any run's artifact, through the REST API. */
export async function downloadFile(
  github: GitHub,
  id: number,
  file: string,
): Promise<Uint8Array | undefined> {
  const { data } = await github.rest.actions.downloadArtifact({
    ...github.repo,
    artifact_id: id,
    archive_format: 'zip',
    // Reading it as an `ArrayBuffer` would make two more copies.
    request: { parseSuccessResponseBody: false },
  });
  return extractFile(await joinChunks(data as ReadableStream<Uint8Array>), file);
}

/** A file that this attempt of this run uploaded. This way does not count against the token's rate limit. */
export async function downloadOwnFile(
  scratch: Scratch,
  id: number,
  file: string,
): Promise<Uint8Array | undefined> {
  const client = await loadArtifactClient();
  return withRetries(async () => {
    const path = scratch.folder('download');
    await client
      .downloadArtifact(id, { path, skipDecompress: true })
      .catch((error: unknown) => rethrowAsFailure('download an artifact', error));
    const [archive = ''] = readdirSync(path);
    return extractFile(readFileSync(join(path, archive)), file);
  });
}

/** Undefined when the artifact holds no envelope. */
async function downloadEnvelope(
  github: GitHub,
  scratch: Scratch,
  id: number,
): Promise<SpooledFile | undefined> {
  let archive: SpooledFile | undefined;
  await github.rest.actions.downloadArtifact({
    ...github.repo,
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
  github: GitHub,
  scratch: Scratch,
  artifact: Artifact | undefined,
  planId: string,
  key: Key,
): Promise<FetchedEnvelope> {
  if (!artifact) return { kind: 'missing' };
  if (artifact.expired) return { kind: 'expired' };
  if (artifact.size > MAX_ENVELOPE_BYTES) return { kind: 'altered' };
  const envelope = await downloadEnvelope(github, scratch, artifact.id);
  if (!envelope) return { kind: 'altered' };
  const opened = await openEnvelope(scratch, envelope, planId, key);
  return opened.kind === 'open' ? { ...opened, uploadedByRun: artifact.runId } : opened;
}

export async function deleteArtifact(github: GitHub, id: number): Promise<void> {
  await github.rest.actions
    .deleteArtifact({ ...github.repo, artifact_id: id })
    .catch(ignoreMissing);
}
