// The artifact service and its blob storage, as @actions/artifact speaks to them.
import { createHash, randomUUID } from 'node:crypto';
import { found, Refusal } from './state.ts';

const DAY_MS = 86_400_000;

export function runtimeToken(run, job) {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  return `${part({ alg: 'none' })}.${part({ scp: `Actions.GenericRead:0 Actions.Results:run-${run.id}:${job}` })}.signature`;
}

export function serveArtifacts(github, request) {
  github.blobs ??= new Map();
  if (request.name.startsWith('blob')) return serveBlob(github, request);
  const claims = JSON.parse(Buffer.from(request.headers.authorization.split('.')[1], 'base64url'));
  const body = JSON.parse(request.body);
  const runId = /Actions\.Results:run-(\d+)/.exec(claims.scp)[1];
  if (body.workflow_run_backend_id !== `run-${runId}`) {
    throw new Refusal(403, 'the token is for another run');
  }
  const run = found(github.runs.find(({ id }) => id === Number(runId)));
  return { status: 200, body: METHODS[request.name](github, run, body) };
}

const METHODS = {
  CreateArtifact(github, run, { name, expires_at, workflow_job_run_backend_id: job }) {
    if (github.quotaFull) throw new Refusal(403, 'insufficient usage to create artifact');
    // Whether a later attempt may reuse a name is not documented, so here it may not.
    if ([...github.blobs.values()].some((blob) => blob.run === run && blob.name === name)) {
      throw new Refusal(409, 'an artifact with this name already exists on the workflow run');
    }
    const days = expires_at ? Math.round((Date.parse(expires_at) - Date.now()) / DAY_MS) : 90;
    const path = `/blobs/container/${randomUUID()}.zip`;
    const url = `${github.storageUrl}${path}?sig=${randomUUID()}`;
    github.blobs.set(path, { run, job, name, days, url, blocks: new Map() });
    return { ok: true, signed_upload_url: url };
  },

  FinalizeArtifact(github, run, { name, size, hash }) {
    const blob = found(
      [...github.blobs.values()].find((it) => it.run === run && it.name === name && it.content),
    );
    const digest = `sha256:${createHash('sha256').update(blob.content).digest('hex')}`;
    if (Number(size) !== blob.content.length || hash !== digest) {
      throw new Refusal(400, 'the size or hash does not match');
    }
    if (!blob.id) github.addArtifact(blob);
    return { ok: true, artifact_id: String(blob.id) };
  },

  ListArtifacts(github, run, { name_filter: name, id_filter: id }) {
    const matching = github.artifacts.filter(
      (it) => it.run === run && (name ?? it.name) === it.name && Number(id ?? it.id) === it.id,
    );
    return {
      artifacts: matching.map((it) => ({
        workflow_run_backend_id: `run-${run.id}`,
        workflow_job_run_backend_id: it.job,
        database_id: String(it.id),
        name: it.name,
        size: String(it.content.length),
        created_at: it.createdAt,
      })),
    };
  },

  GetSignedArtifactURL(github, run, { name, workflow_job_run_backend_id: job }) {
    return {
      signed_url: found(
        github.artifacts.find((it) => it.run === run && it.job === job && it.name === name),
      ).url,
    };
  },
};

function serveBlob(github, { method, url, headers, body }) {
  if (headers.authorization) throw new Error('A token was sent to blob storage.');
  const blob = found(github.blobs.get(url.pathname));
  if (url.searchParams.get('sig') !== new URL(blob.url).searchParams.get('sig')) {
    throw new Refusal(403, 'bad signature');
  }
  if (method === 'GET') {
    return {
      status: 200,
      headers: { 'content-type': 'application/zip' },
      body: found(github.artifacts.find((it) => it === blob)).content,
    };
  }
  if (blob.id) throw new Refusal(409, 'the artifact is final');
  if (url.searchParams.get('comp') === 'block') {
    blob.blocks.set(url.searchParams.get('blockid'), body);
  } else {
    blob.content = Buffer.concat(
      [...body.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)].map(([, id]) =>
        blob.blocks.get(id),
      ),
    );
  }
  return { status: 201 };
}
