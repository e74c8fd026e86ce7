// Version 1 of the record and the envelope counted fewer files as a stack's own, so its digests do
// not match today's even for the same code. The files that it left out are looked up in the commit
// that was planned, which keeps a plan that was waiting through an upgrade.
import { digestFingerprint, type Checkout } from '../../adapters/git/checkout.ts';
import { committedFingerprint, type Fingerprint } from '../../adapters/git/fingerprint.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { listTree } from '../../adapters/github/commits.ts';
import type { Manifest } from '../../core/formats/manifest.ts';
import { isBot } from '../../core/gate/makers.ts';
import type { Origin } from '../../core/gate/origin.ts';
import type { Attempt, Planned, PlanRequest, Recorded } from '../../core/lifecycle/events.ts';
import { PathIndex } from '../../core/stacks/paths.ts';

/** The files of today's scope as the planned commit has them. Undefined when GitHub cannot list that commit. */
async function readPlannedFiles(
  github: GitHub,
  checkout: Checkout,
  attempt: Recorded<Attempt>,
): Promise<Fingerprint | undefined> {
  const entries = await listTree(github, attempt.commit);
  if (!entries) return undefined;
  const paths = checkout.buildScope(attempt.scope)(new PathIndex([...entries.keys()]));
  return committedFingerprint(entries, paths);
}

/** The attempt, with a digest of its code that can be compared with today's. */
export async function migrateAttempt(
  github: GitHub,
  checkout: Checkout,
  attempt: Recorded<Attempt>,
): Promise<Recorded<Attempt>> {
  if (attempt.version > 1 || attempt.kind === 'failed') return attempt;
  if (attempt.codeDigest === checkout.digestCommitted(attempt.scope)) return attempt;
  const files = await readPlannedFiles(github, checkout, attempt);
  return files ? { ...attempt, codeDigest: digestFingerprint(files) } : attempt;
}

/** The manifest, with the files that are in today's scope and that it does not list. */
export async function migrateManifest(
  github: GitHub,
  checkout: Checkout,
  plan: Recorded<Planned>,
  manifest: Manifest,
): Promise<Manifest> {
  const { files } = manifest.code;
  if (
    manifest.version > 1 ||
    checkout.listFiles(plan.scope).every((path) => Object.hasOwn(files, path))
  ) {
    return manifest;
  }
  const planned = await readPlannedFiles(github, checkout, plan);
  return { ...manifest, code: { ...manifest.code, files: { ...planned, ...files } } };
}

/** Before version 3, a manifest did not say who asked for the plan. GitHub says who started its run. */
export function inferRequest(
  { event, actor }: Origin,
  { flags }: Planned,
): PlanRequest | undefined {
  if (event !== 'issue_comment' && event !== 'workflow_dispatch') return undefined;
  if (actor === undefined || (flags.length === 0 && isBot(actor))) return undefined;
  return { by: [actor], isCustom: flags.length > 0 };
}
