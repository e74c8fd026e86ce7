// The interface `Store`, in memory. contract.test.ts holds it to the real adapter.
// An envelope is not encrypted here. It names the keys that it is for, and opens only with one of those.

import { unzipSync, zipSync } from 'fflate';
import { QUOTA_USED_UP } from '../../../src/adapters/store/artifacts.ts';
import { sha256 } from '../../../src/core/digest.ts';
import { ENVELOPE_FILE, envelopeArtifactName } from '../../../src/core/envelope/artifact-names.ts';
import { parseManifest } from '../../../src/core/envelope/envelope.ts';
import { MANIFEST_VERSION } from '../../../src/core/envelope/manifest.ts';
import { Failure } from '../../../src/core/outcome.ts';
import { found } from '../github/state.ts';
import { PRIVATE_KEY, PUBLIC_KEY } from '../world.ts';

const RECIPIENTS = new Map([[PRIVATE_KEY, PUBLIC_KEY]]);

function listKeys({ kind, passphrase, recipients, identities }) {
  return kind === 'age'
    ? [...recipients, ...identities.map((it) => RECIPIENTS.get(it) ?? it)]
    : [passphrase ?? kind];
}

export function fakeStore(github, runId, call) {
  const run = github.runs.find(({ id }) => id === runId);
  const find = (id) => github.artifacts.find((it) => it.id === id);
  const service = { kind: 'artifact', method: 'POST' };
  const hasExpired = ({ expiresAt }) => Date.parse(expiresAt) <= github.now;
  const describe = (artifact) =>
    artifact && {
      id: artifact.id,
      name: artifact.name,
      runId: artifact.run.id,
      expired: hasExpired(artifact),
      size: Object.values(artifact.files).reduce((sum, { length }) => sum + length, 0),
      createdAt: Date.parse(artifact.createdAt),
    };
  const listOf = (id) => github.artifacts.filter((it) => it.run.id === id).map(describe);
  const read = (id) => call('actions/download-artifact', 'actions:read', () => find(id)?.files);

  async function upload({ name, files, retentionDays }) {
    if (github.quotaFull) throw new Failure(QUOTA_USED_UP);
    const bytes = Object.fromEntries(
      Object.entries(files).map(([file, content]) => [file, Buffer.from(content)]),
    );
    const artifact = {
      run,
      name,
      days: retentionDays || 90,
      files: bytes,
      get content() {
        return Buffer.from(zipSync(this.files));
      },
      set content(zip) {
        this.files = unzipSync(zip);
      },
    };
    await call('CreateArtifact', 'metadata', () => github.addArtifact(artifact), {
      ...service,
      body: { name },
      repeats: 'after-looking',
    });
    return { id: artifact.id, name };
  }

  async function fetchEnvelope(artifact, planId, key) {
    if (artifact?.expired) return { kind: 'expired' };
    const files = artifact && (await read(artifact.id));
    if (!files) return { kind: 'missing' };
    const bytes = files[ENVELOPE_FILE];
    if (!bytes || sha256(bytes) !== planId) return { kind: 'altered' };

    const { kind, keys, manifest, plan, lockFile } = JSON.parse(Buffer.from(bytes));
    if (!listKeys(key).some((it) => keys.includes(it))) {
      return { kind: 'wrong-key', keys: { planned: kind, given: key.kind } };
    }
    const contents = {
      manifest: parseManifest(manifest),
      plan: Buffer.from(plan),
      lockFile: lockFile && Buffer.from(lockFile),
      carried: [],
    };
    return { kind: 'open', contents, uploadedByRun: artifact.runId };
  }

  return {
    allowedRetention: (days) => Math.min(days, 90),
    upload,
    listOwn: () => call('ListArtifacts', 'metadata', () => listOf(runId), service),
    readOwn: (id) => call('blob GET', 'metadata', () => found(find(id)).files, service),
    async saveEnvelope({ manifest: unsealed, plan, lockFile }, key, retentionDays) {
      const manifest = { version: MANIFEST_VERSION, ...unsealed, carried: [] };
      const texts = {
        plan: Buffer.from(plan).toString(),
        lockFile: lockFile && Buffer.from(lockFile).toString(),
      };
      const text = JSON.stringify({
        kind: key.kind,
        keys: listKeys(key),
        manifest: JSON.stringify(manifest),
        ...texts,
      });
      const planId = sha256(text);
      const { id } = await upload({
        name: envelopeArtifactName(planId),
        files: { [ENVELOPE_FILE]: text },
        retentionDays,
      });
      return { planId, manifest, artifact: id };
    },
    listOfRun: (id) =>
      call('actions/list-workflow-run-artifacts', 'actions:read', () => listOf(id).reverse()),
    get: (id) => call('actions/get-artifact', 'actions:read', () => describe(find(id))),
    findByName: (name) =>
      call('actions/list-artifacts-for-repo', 'actions:read', () =>
        describe(github.artifacts.find((it) => it.name === name)),
      ),
    read,
    remove: (id) =>
      call(
        'actions/delete-artifact',
        'actions:write',
        () => void (github.artifacts = github.artifacts.filter((it) => it.id !== id)),
        { method: 'DELETE' },
      ),
    fetchEnvelope,
    readManifest: async (...request) => (await fetchEnvelope(...request)).contents?.manifest,
  };
}
