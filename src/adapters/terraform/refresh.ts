import { existsSync } from 'node:fs';
import { unzip } from '../../core/archive.ts';
import { MAX_PLAN_JSON_BYTES, type PlanDocument } from '../../core/review/plan/document.ts';
import { parseState, type StateVersion } from '../../core/review/plan/state.ts';
import type { StreamedRun, Tool } from './tool.ts';

/** Terraform can report an error and still exit as if it had worked. Exit code 2 means "has changes". */
export function planFailed({ code, transcript }: StreamedRun): boolean {
  return transcript.errors.length > 0 || (code !== 0 && code !== 2);
}

/**
 * Reads the real resources and the data sources with a plan that takes no lock, writes no state, and
 * is never applied. Each set of flags is tried in turn. Throws with the errors of the last if all fail.
 */
export async function planWithoutApplying(
  tool: Tool,
  title: string,
  [flags = [], ...fallbacks]: string[][],
  { quietly = false } = {},
): Promise<PlanDocument> {
  const run = await tool.plan(title, [...flags, '-lock=false']);
  if (!planFailed(run)) return (await tool.show(run.file)).document;
  if (run.interrupted || (quietly && fallbacks.length === 0)) {
    throw tool.failure('apply', 'plan', []);
  }
  if (fallbacks.length > 0) return planWithoutApplying(tool, title, fallbacks, { quietly });

  // Errors can quote secrets. A failed plan often still leaves a file, and reading it teaches the log which to hide.
  if (existsSync(run.file)) await tool.show(run.file).catch(() => undefined);
  throw tool.failure('apply', 'plan', tool.reportDiagnostics(run.transcript.errors));
}

/** The version of the state that a plan file was made from. An encrypted file does not tell, so the backend is asked. */
export async function readPlannedStateVersion(
  planFile: Uint8Array,
  tool: Tool,
): Promise<StateVersion> {
  const entry = unzip(planFile, MAX_PLAN_JSON_BYTES, (name) => name === 'tfstate')?.tfstate;
  const state = entry && parseState(new TextDecoder().decode(entry));
  const { lineage, serial } = state ?? (await tool.pullState()).state;
  return { lineage, serial };
}
