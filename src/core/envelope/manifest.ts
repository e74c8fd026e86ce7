import * as v from 'valibot';
import { countsSchema } from '../counts.ts';
import { dictionary } from '../schema.ts';
import { resolveFrom } from '../stacks/paths.ts';
import type { ScopeSpec } from '../stacks/scope.ts';

export const MANIFEST_VERSION = 3;

const digests = dictionary(v.string());
const strings = v.array(v.string());

/** A path that stays inside the checkout and outside `.git`, also under the names that Windows gives it. */
const pathInCheckout = v.pipe(
  v.string(),
  v.check(
    (path) => resolveFrom('.', path) === path && !/(^|\/)(\.git[. ]*|git~1)(\/|$)/i.test(path),
  ),
);

export const manifestSchema = v.object({
  /** Earlier versions lack some of the fields that are optional here. Version 1 also counted fewer files as the stack's own. */
  version: v.picklist([1, 2, MANIFEST_VERSION]),
  /** A random value, so that two envelopes never share an id, even without encryption. */
  nonce: v.string(),
  repository: v.string(),
  pullRequest: v.nullable(v.number()),
  /** The pull request's head, or else the planned commit. */
  commit: v.string(),
  stack: v.string(),
  directory: pathInCheckout,
  workspace: v.string(),
  /** The stack's environment in the settings file, and what that file said about how to plan it. */
  settings: v.optional(v.object({ environment: v.string(), inputs: dictionary(v.string()) }), {
    environment: '',
    inputs: {},
  }),
  tool: v.object({
    command: v.string(),
    engine: v.picklist(['terraform', 'tofu']),
    version: v.string(),
  }),
  /** `approvals` are those for a deployment that the run already had. A round's plan job does not read them. */
  run: v.object({ id: v.number(), attempt: v.number(), approvals: v.optional(strings) }),
  /** Who asked for the plan, by a comment or by hand. */
  request: v.optional(v.object({ by: strings, isCustom: v.boolean() })),
  /** Seconds from the record's time for which the plan may be applied. */
  lifetime: v.number(),
  /** The digest of the review in the plan's own comment. Null when it has no such comment. */
  review: v.nullable(v.string()),
  code: v.object({
    paths: strings,
    modules: v.optional(strings, []),
    watch: strings,
    others: v.optional(strings),
    /** The fingerprint: each file's git mode, and the blob id of the bytes that were on disk. */
    files: digests,
    /** The same for those files that `init` and `plan` themselves rewrote. */
    rewritten: digests,
    remoteModules: digests,
  }),
  /** The checkout's absolute path, and the directory within it where Terraform itself ran. */
  location: v.object({ checkout: v.string(), toolDirectory: v.string() }),
  changes: v.array(
    v.object({
      address: v.string(),
      type: v.string(),
      steps: strings,
      movedFrom: v.optional(v.string()),
      /** What a resource of a generic type is, such as `PersistentVolumeClaim`. */
      kind: v.optional(v.string()),
    }),
  ),
  /** A digest of the parts of the plan's JSON that the review was made from. */
  reviewed: v.optional(v.string()),
  counts: countsSchema,
  protect: strings,
  changesProviders: v.boolean(),
  /** Whether some root output gets its value only during the apply. */
  computesOutputs: v.boolean(),
  /** False for a plan that was made with `-refresh=false`. */
  refreshed: v.optional(v.boolean()),
  showValues: v.boolean(),
  initArgs: strings,
  backendConfig: v.array(
    v.union([
      // The stored form need not have `kind`. It is filled in on reading.
      v.object({ kind: v.optional(v.literal('setting'), 'setting'), setting: v.string() }),
      v.object({
        kind: v.optional(v.literal('file'), 'file'),
        name: v.string(),
        content: v.string(),
      }),
    ]),
  ),
  ephemeralVariables: strings,
  /** The plan's variables and secrets. Null when OpenTofu encrypted the plan, which would be pointless if they stood here. */
  plaintext: v.nullable(v.object({ variables: v.string(), secrets: strings })),
  upstreams: v.array(
    v.object({
      name: v.string(),
      source: v.union([
        v.object({ kind: v.literal('state'), settings: v.string() }),
        v.object({
          kind: v.literal('unit'),
          directory: pathInCheckout,
          file: v.optional(v.string()),
        }),
      ]),
      used: v.nullable(strings),
      outputs: digests,
    }),
  ),
  /** The digests of the stack's outputs before the plan, and the names of those that it changes. */
  outputs: v.optional(v.object({ before: digests, changed: strings })),
  /** For `keep-approvals`: a keyed digest of the plan file, and a digest of the flags that it was made with. */
  proof: v.optional(v.object({ plan: v.string(), flags: v.string() })),
  /** The Terragrunt dependencies whose mock outputs the plan took in. */
  mocked: v.optional(strings),
  carried: v.array(
    v.object({
      path: pathInCheckout,
      mode: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0o777)),
      digest: v.string(),
    }),
  ),
});

export type Manifest = v.InferOutput<typeof manifestSchema>;

/** Sealing adds the version and the list of carried files. */
export type UnsealedManifest = Omit<Manifest, 'version' | 'carried'>;

export type BackendConfig = Manifest['backendConfig'];

export function sealedScope({
  directory,
  code: { paths, modules, watch, others },
}: Manifest): ScopeSpec {
  return { directory, paths, modules, watch, others };
}
