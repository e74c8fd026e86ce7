import { unzip } from '../envelope/archive.ts';
import { MAX_PLAN_JSON_BYTES } from '../plan/document.ts';
import { parseState, stateVersionOf } from '../plan/state.ts';
import type { Shown, Streamed, Tool } from './tool.ts';

/** An error diagnostic is a failure whatever the exit code. */
export function planFailed({ code, transcript }: Streamed): boolean {
  return transcript.errors.length > 0 || (code !== 0 && code !== 2);
}

/** A look at the real objects that takes no lock, writes no state, and is never applied. */
export async function refresh(tool: Tool, title: string, { quietly = false } = {}): Promise<Shown> {
  const run = await tool.plan(title, ['-refresh-only', '-lock=false']);
  if (planFailed(run)) {
    throw tool.failure(
      'apply',
      'plan -refresh-only',
      quietly ? [] : tool.disclose(run.transcript.errors),
    );
  }
  return tool.show(run.file);
}

/** The version of the state that a plan was made from. An encrypted plan does not tell, so the backend is asked. */
export async function plannedStateVersion(plan: Uint8Array, tool: Tool): Promise<string> {
  const entry = unzip(plan, MAX_PLAN_JSON_BYTES, (name) => name === 'tfstate')?.tfstate;
  // Both fields come first in the file, and the rest can be large.
  const header = /"serial":\s*\d+,\s*"lineage":\s*"[^"]*"/.exec(
    new TextDecoder().decode(entry?.subarray(0, 1000)),
  );
  return stateVersionOf((header && parseState(`{${header[0]}}`)) ?? (await tool.pullState()).state);
}
