// Two plans can show the same changes and still do different things, since a value that is unknown
// until apply hides what it is made of. A proof is a digest of all that goes into a plan.
//
// It has two parts, because reading a plan file runs the checkout's providers. Before it does that,
// apply checks the proof against the manifest. Afterwards it checks the manifest against the file.
import { createHmac } from 'node:crypto';
import { unzip } from '../archive.ts';
import { sha256 } from '../digest.ts';
import { canonicalText, type JsonObject } from '../json.ts';
import { isReportable } from '../review/plan/changes.ts';
import { MAX_PLAN_JSON_BYTES, type PlanDocument, priorResources } from '../review/plan/document.ts';
import { withoutVolatile } from '../review/plan/drift.ts';
import type { StateVersion } from '../review/plan/state.ts';
import type { ChangedFiles } from '../stacks/changed-files.ts';
import { withoutCache } from '../stacks/terragrunt/cache.ts';
import type { EnvelopeContents } from './envelope.ts';

/**
 * A digest of what a plan file holds, secrets included. It is keyed with the state's lineage, which
 * only those know who can read the state, so nobody else can use it to test a guess at a secret.
 * Returns undefined without such a key: a new state has no lineage, and the state of an encrypted plan shows it.
 */
export function digestPlanFile(
  planFile: Uint8Array,
  document: PlanDocument,
  { lineage, serial }: StateVersion,
): string | undefined {
  const code = unzip(planFile, MAX_PLAN_JSON_BYTES, (name) => name.startsWith('tfconfig/m-'));
  if (!code || serial === 0 || lineage === '') return undefined;

  const usesTime = Object.values(code).some((text) => Buffer.from(text).includes('plantimestamp'));
  const parts = [
    { serial, time: usesTime && document.timestamp },
    ...Object.entries(code).map(([name, text]) => [name, sha256(text)]),
    document.variables,
    document.output_changes,
    ...document.resource_changes.filter(isReportable),
    ...document.action_invocations,
    // These are the data sources' results, and the resources as the plan's refresh found them.
    ...priorResources(document).map(({ address, mode, values }) => [
      address,
      mode === 'data' ? values : withoutVolatile(values),
    ]),
  ];

  const digests = parts.map((part) => sha256(JSON.stringify(part))).sort();
  return createHmac('sha256', lineage).update(digests.join()).digest('hex');
}

/** These parts of a manifest go into the proof as they are. */
const PROVEN_FIELDS = [
  'proof',
  'repository',
  'pullRequest',
  'stack',
  'directory',
  'workspace',
  'settings',
  'tool',
  'initArgs',
  'backendConfig',
  'upstreams',
] as const;

/** `changes` are the pull request's, and `matrix` is the stack's, which chooses its roles. Returns undefined when there is no way to prove this plan the same as another. */
export function buildProof(
  { manifest, lockFile }: Pick<EnvelopeContents, 'manifest' | 'lockFile'>,
  changes: ChangedFiles | undefined,
  matrix: JsonObject,
): string | undefined {
  if (!manifest.proof || !changes?.complete) return undefined;

  const { code } = manifest;
  const facts = {
    ...Object.fromEntries(PROVEN_FIELDS.map((field) => [field, manifest[field]])),
    matrix,
    code: [code.files, code.rewritten, code.remoteModules],
    lockFile: lockFile ? sha256(lockFile) : '',
    carried: manifest.carried
      .map(({ path, mode, digest }) => `${withoutCache(path)} ${mode} ${digest}`)
      .sort(),
    // A workflow decides what the plan job runs, and so what its record can be trusted for.
    workflows: changes.files
      .filter(({ path }) => path.startsWith('.github/'))
      .map(({ path, blob }) => `${path} ${blob ?? ''}`)
      .sort(),
  };
  return Buffer.from(sha256(canonicalText(facts)), 'hex').toString('base64url');
}
