import * as z from 'zod';
import { countsSchema } from '../plan/changes.ts';
import { resolveFrom } from '../stacks/paths.ts';

export const MANIFEST_VERSION = 1;

const digests = z.record(z.string(), z.string());
const strings = z.array(z.string());

const pathInCheckout = z
  .string()
  .refine(
    (path) => resolveFrom('.', path) === path && !/(^|\/)(\.git[. ]*|git~1)(\/|$)/i.test(path),
  );

export const manifestSchema = z.object({
  version: z.literal(MANIFEST_VERSION),
  /** Makes every envelope's id its own, even without encryption. */
  nonce: z.string(),
  repository: z.string(),
  pullRequest: z.number().nullable(),
  /** The commit that holds the record: the pull request's head, or else the planned commit. */
  commit: z.string(),
  stack: z.string(),
  directory: pathInCheckout,
  workspace: z.string(),
  tool: z.object({
    command: z.string(),
    engine: z.enum(['terraform', 'tofu']),
    version: z.string(),
  }),
  run: z.object({ id: z.number(), attempt: z.number(), approvals: strings }),
  /** Seconds from the record's time for which the plan may be applied. */
  lifetime: z.number(),
  /** The digest of the review in the plan's own comment. Null when it has no such comment. */
  review: z.string().nullable(),
  code: z.object({
    paths: strings,
    watch: strings,
    /** The fingerprint: each file's mode and git object id. */
    files: digests,
    /** The same for those files that `init` and `plan` themselves rewrote. */
    rewritten: digests,
    remoteModules: digests,
  }),
  /** Where the tool ran: absolute, and from the checkout's root. They differ under Terragrunt. */
  location: z.object({ checkout: z.string(), toolDirectory: z.string() }),
  changes: z.array(
    z.object({
      address: z.string(),
      type: z.string(),
      steps: strings,
      movedFrom: z.string().optional(),
    }),
  ),
  counts: countsSchema,
  protect: strings,
  changesProviders: z.boolean(),
  /** Whether some root output gets its value only during the apply. */
  computesOutputs: z.boolean(),
  showValues: z.boolean(),
  initArgs: strings,
  backendConfig: z.array(
    z.union([
      z.object({ setting: z.string() }),
      z.object({ name: z.string(), content: z.string() }),
    ]),
  ),
  ephemeralVariables: strings,
  /** Null when OpenTofu encrypted the plan: what it protects is not repeated beside it. */
  plaintext: z.object({ variables: z.string(), secrets: strings }).nullable(),
  upstreams: z.array(
    z.object({
      name: z.string(),
      source: z.union([
        z.object({ kind: z.literal('state'), settings: z.string() }),
        z.object({ kind: z.literal('unit'), directory: pathInCheckout }),
      ]),
      used: strings.nullable(),
      outputs: digests,
    }),
  ),
  carried: z.array(
    z.object({
      path: pathInCheckout,
      mode: z.number().int().min(0).max(0o777),
      digest: z.string(),
    }),
  ),
});

export type Manifest = z.infer<typeof manifestSchema>;
