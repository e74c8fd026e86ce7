// Version 1 of the record and the envelope counted fewer files as a stack's own, so its digests do
// not match today's even for the same code. The files that it left out are taken from the commit
// that was planned, which keeps a plan that was waiting through an upgrade.

import { digestFiles } from '../../digest.ts';
import type { Manifest } from '../../envelope/manifest.ts';
import { isBot } from '../../events/pull.ts';
import type { Empty, Planned, PlanRequest, Recorded } from '../events.ts';

export function countsFewerFiles({ version }: { version: number }): boolean {
  return version === 1;
}

/** `plannedFiles` are the files of today's scope, as the planned commit has them. */
export function migrateAttempt(
  attempt: Recorded<Planned | Empty>,
  plannedFiles: Record<string, string>,
): Recorded<Planned | Empty> {
  return { ...attempt, codeDigest: digestFiles(plannedFiles) };
}

export function migrateManifest(
  manifest: Manifest,
  plannedFiles: Record<string, string>,
): Manifest {
  return {
    ...manifest,
    code: { ...manifest.code, files: { ...plannedFiles, ...manifest.code.files } },
  };
}

/** Before version 3, a manifest did not say who asked for the plan. GitHub says who started its run. */
export function migrateRequest(
  { version, request }: Manifest,
  { event, actor }: { event: string; actor: string | undefined },
  { flags }: Planned,
): PlanRequest | undefined {
  if (version >= 3) return request;
  if (event !== 'issue_comment' && event !== 'workflow_dispatch') return undefined;
  if (actor === undefined || (flags.length === 0 && isBot(actor))) return undefined;
  return { by: [actor], isCustom: flags.length > 0 };
}
