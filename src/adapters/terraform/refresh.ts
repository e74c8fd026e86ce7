import { unzip } from '../../core/formats/archive.ts';
import { MAX_PLAN_JSON_BYTES } from '../../core/plan/document.ts';
import { parseState, type StateVersion } from '../../core/plan/state.ts';
import type { ShownPlan, StreamedRun, Tool } from './tool.ts';

/** Terraform can report an error and still exit as if it had worked. Exit code 2 means "has changes". */
export function planFailed({ code, transcript }: StreamedRun): boolean {
  return transcript.errors.length > 0 || (code !== 0 && code !== 2);
}

/** Reads the real resources with a plan that takes no lock, writes no state, and is never applied. */
export async function refresh(
  tool: Tool,
  title: string,
  { quietly = false } = {},
): Promise<ShownPlan> {
  const run = await tool.plan(title, ['-refresh-only', '-lock=false']);
  if (planFailed(run)) {
    const errors = quietly ? [] : tool.reportDiagnostics(run.transcript.errors);
    throw tool.failure('apply', 'plan -refresh-only', errors);
  }
  return tool.show(run.file);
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
