import { readFileSync } from 'node:fs';
import { unzip } from '../../core/archive.ts';
import { groupBy } from '../../core/collections.ts';
import { canonicalText, type JsonObject } from '../../core/json.ts';
import { MAX_PLAN_JSON_BYTES, type PlanDocument } from '../../core/review/plan/document.ts';
import { parseState, type State } from '../../core/review/plan/state.ts';
import { listRemoteReads, secretsInRemoteRead } from '../../core/review/secrets/remote-state.ts';
import type { Step } from '../runner/step.ts';
import { findToolDirectory } from './layout.ts';
import type { Tool } from './tool.ts';
import { createProbe, withAbsolutePaths } from './upstreams.ts';

/** Asks each state that the plan read which of its outputs are sensitive. Hides their values, and returns them. */
export async function hideRemoteSecrets(
  step: Step,
  tool: Tool,
  planFile: string,
  document: PlanDocument,
): Promise<string[]> {
  const reads = listRemoteReads(document, await readPreviousState(tool, planFile, document));
  const secrets: string[] = [];
  for (const same of groupBy(reads, ({ source }) => canonicalText(source)).values()) {
    const upstream = await readRemoteState(step, tool, same[0].source);
    if (!upstream) {
      step.log.warn(
        'A state that this stack reads through `terraform_remote_state` could not be asked which of its outputs are sensitive, so all of them are hidden. If OpenTofu encrypts it, give its key in `TF_ENCRYPTION`.',
      );
    }
    secrets.push(...same.flatMap((read) => secretsInRemoteRead(read, upstream)));
  }
  step.log.hide(secrets);
  return secrets;
}

/** The state from before the plan's refresh. Undefined when it has no `terraform_remote_state`. */
async function readPreviousState(
  tool: Tool,
  planFile: string,
  document: PlanDocument,
): Promise<State | undefined> {
  const entries = unzip(
    readFileSync(planFile),
    MAX_PLAN_JSON_BYTES,
    (name) => name === 'tfstate-prev',
  );
  if (entries) {
    const text = new TextDecoder().decode(entries['tfstate-prev']);
    return text.includes('"terraform_remote_state"') ? parseState(text) : undefined;
  }
  // An encrypted plan file does not tell, so the backend is asked.
  return listRemoteReads(document, undefined).length > 0
    ? (await tool.pullState()).state
    : undefined;
}

async function readRemoteState(
  step: Step,
  tool: Tool,
  source: JsonObject,
): Promise<State | undefined> {
  const { backend, config, workspace } = withAbsolutePaths(
    source,
    await findToolDirectory(tool.setup),
  );
  if (typeof backend !== 'string' || typeof workspace !== 'string') return undefined;
  const configuration = { terraform: { backend: { [backend]: config ?? {} } } };
  return (await createProbe(step, tool, configuration, workspace)).peekAtState();
}
