import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ArtifactClient } from '@actions/artifact';
import { unzip } from '../envelope/archive.ts';
import { MAX_ENVELOPE_BYTES } from '../envelope/envelope.ts';
import { Failure } from '../outcome.ts';
import type { Scratch } from '../runner/scratch.ts';
import { retrying, type GitHub } from './client.ts';
import { GitHubFailure, ignoreMissing } from './errors.ts';
import type { AnswerTo } from './routes.ts';

export interface Artifact {
  id: number;
  /** The run that uploaded it, on GitHub's word. */
  runId: number;
  expired: boolean;
  size: number;
}

let loading: Promise<ArtifactClient> | undefined;

/** The client is most of the bundle, so it loads on demand. Call this early to load it beside other work. */
export function artifactClient(): Promise<ArtifactClient> {
  return (loading ??= import('@actions/artifact').then((module) => {
    // Node loads a whole HTTP client when this is first read. Now is a better time than mid-upload.
    Reflect.get(globalThis, 'FormData');
    return new module.DefaultArtifactClient();
  }));
}

/** The client's errors say little, so all but a full quota count as passing. */
function translated(request: string): (error: unknown) => never {
  return (error) => {
    if (!/quota/i.test((error as Error).message)) throw new GitHubFailure(request, error);
    throw new Failure({
      reason: 'github',
      cause: 'The artifact storage quota is used up.',
      next: 'Delete old artifacts or raise the spending limit, and re-run this job once GitHub has recounted, which can take 12 hours.',
    });
  };
}

/** The days, or the repository's own limit if that is lower. */
export function allowedRetention(days: number): number {
  return Math.min(days, Number(process.env.GITHUB_RETENTION_DAYS) || Infinity);
}

export interface Upload {
  name: string;
  file: string;
  bytes: Uint8Array;
  /** Zero is the longest that the repository allows. */
  retentionDays: number;
}

export async function uploadArtifact(
  scratch: Scratch,
  { name, file, bytes, retentionDays }: Upload,
): Promise<{ id: number; name: string }> {
  const client = await artifactClient();
  const path = scratch.write(file, bytes);
  let tried = name;
  return retrying(
    async (attempt) => {
      // An upload that broke off keeps its name, without being listed.
      tried = attempt === 0 ? name : `${name}-${attempt + 1}`;
      const { id = 0 } = await client
        .uploadArtifact(tried, [path], dirname(path), { retentionDays, compressionLevel: 0 })
        .catch(translated('upload an artifact'));
      return { id, name: tried };
    },
    async () => {
      const listed = await client.listArtifacts().catch(() => undefined);
      return listed?.artifacts.findLast((artifact) => artifact.name === tried);
    },
  );
}

type RawArtifact = AnswerTo<'GET /actions/artifacts/{artifact_id}'>;

function artifactOf({ now }: GitHub, raw: RawArtifact): Artifact {
  // An artifact can still be downloaded for a while after its time is up.
  const expired = raw.expired || Date.parse(raw.expires_at ?? '') <= now;
  return { id: raw.id, runId: raw.workflow_run?.id ?? 0, expired, size: raw.size_in_bytes };
}

export async function getArtifact(
  github: GitHub,
  id: number | undefined,
): Promise<Artifact | undefined> {
  if (id === undefined) return undefined;
  const raw = await github
    .request('GET /actions/artifacts/{artifact_id}', { artifact_id: id })
    .catch(ignoreMissing);
  return raw && artifactOf(github, raw);
}

/** The first to bear the name: anyone can upload a namesake once the name is known. */
export async function findArtifact(github: GitHub, name: string): Promise<Artifact | undefined> {
  const { artifacts } = await github.request('GET /actions/artifacts', { name, per_page: 100 });
  const [first] = artifacts.toSorted((a, b) => a.id - b.id);
  return first && artifactOf(github, first);
}

/** Undefined when the artifact holds no such file. Nothing is unpacked onto the disk. */
function fileIn(archive: Uint8Array, file: string): Uint8Array | undefined {
  return unzip(archive, MAX_ENVELOPE_BYTES, (name) => name === file)?.[file];
}

/** From any run. One request does it, which spares apply the loading of the artifact client. */
export async function downloadFile(
  github: GitHub,
  id: number,
  file: string,
): Promise<Uint8Array | undefined> {
  const archive = await github.request('GET /actions/artifacts/{artifact_id}/{archive_format}', {
    artifact_id: id,
    archive_format: 'zip',
  });
  return fileIn(new Uint8Array(archive as ArrayBuffer), file);
}

/** From this attempt of this run. It does not count against the token's rate limit. */
export async function downloadOwnFile(
  scratch: Scratch,
  id: number,
  file: string,
): Promise<Uint8Array | undefined> {
  const client = await artifactClient();
  return retrying(async () => {
    const path = scratch.folder('download');
    await client
      .downloadArtifact(id, { path, skipDecompress: true })
      .catch(translated('download an artifact'));
    return fileIn(readFileSync(join(path, readdirSync(path)[0] ?? '')), file);
  });
}

export async function deleteArtifact(github: GitHub, id: number | undefined): Promise<void> {
  if (id !== undefined) {
    await github
      .request('DELETE /actions/artifacts/{artifact_id}', { artifact_id: id })
      .catch(ignoreMissing);
  }
}
