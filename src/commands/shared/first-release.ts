// Fetches what `core/ledger/migrations/plans.ts` needs for a plan of the first release.

import type { Checkout } from '../../adapters/git/checkout.ts';
import { committedFingerprint, type Fingerprint } from '../../adapters/git/fingerprint.ts';
import type { GitHub } from '../../adapters/github/github.ts';
import type { Manifest } from '../../core/envelope/manifest.ts';
import type { Attempt, Planned, Recorded } from '../../core/ledger/events.ts';
import {
  countsFewerFiles,
  migrateAttempt,
  migrateManifest,
} from '../../core/ledger/migrations/plans.ts';
import { PathIndex } from '../../core/stacks/paths.ts';

/** The files of today's scope as the planned commit has them. Undefined when GitHub cannot list that commit. */
async function readPlannedFiles(
  github: GitHub,
  checkout: Checkout,
  attempt: Recorded<Attempt>,
): Promise<Fingerprint | undefined> {
  const entries = await github.listTree(attempt.commit);
  if (!entries) return undefined;
  const paths = checkout.buildScope(attempt.scope)(new PathIndex([...entries.keys()]));
  return committedFingerprint(entries, paths);
}

/** The attempt, with a digest of its code that can be compared with today's. */
export async function readComparableAttempt(
  github: GitHub,
  checkout: Checkout,
  attempt: Recorded<Attempt>,
): Promise<Recorded<Attempt>> {
  if (!countsFewerFiles(attempt) || attempt.kind === 'failed') return attempt;
  if (attempt.codeDigest === checkout.digestCommitted(attempt.scope)) return attempt;
  const files = await readPlannedFiles(github, checkout, attempt);
  return files ? migrateAttempt(attempt, files) : attempt;
}

/** The manifest, with the files that are in today's scope and that it does not list. */
export async function readWholeManifest(
  github: GitHub,
  checkout: Checkout,
  plan: Recorded<Planned>,
  manifest: Manifest,
): Promise<Manifest> {
  const isListed = (path: string): boolean => Object.hasOwn(manifest.code.files, path);
  if (!countsFewerFiles(manifest) || checkout.listFiles(plan.scope).every(isListed)) {
    return manifest;
  }
  return migrateManifest(manifest, (await readPlannedFiles(github, checkout, plan)) ?? {});
}
