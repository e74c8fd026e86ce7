// Terraform applies a saved plan without looking at the real resources again, and so overwrites what
// was changed by hand in the meantime. This makes a fresh plan, which is never applied, and compares.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Step } from '../../adapters/runner/step.ts';
import { withArchiveSources } from '../../adapters/terraform/archives.ts';
import { planWithoutApplying } from '../../adapters/terraform/refresh.ts';
import { ToolFailure, type Tool } from '../../adapters/terraform/tool.ts';
import { listArchives } from '../../core/findings/archives.ts';
import { allBodies, callsFunction, type ModuleCode } from '../../core/findings/module-code.ts';
import { checkLiveResources } from '../../core/gate/after-init.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import { Failure } from '../../core/outcome.ts';
import type { PlanDocument } from '../../core/plan/document.ts';
import type { Drift } from '../../core/plan/drift.ts';
import { findDataDifferences, findStaleAnswers } from '../../core/plan/live-data.ts';
import {
  findOverwrittenChanges,
  listDifferingResources,
  listTouched,
} from '../../core/plan/live-resources.ts';
import { listRepeatFlags } from '../../core/plan/repeat-flags.ts';
import { digestStateVersion, type StateVersion } from '../../core/plan/state.ts';
import { explainFailedLiveCheck } from '../../core/report/live-drift.ts';

export interface SavedPlan {
  document: PlanDocument;
  state: StateVersion;
  /** False for a plan made with `-refresh=false`. It never saw the real resources, so only its data sources are compared. */
  refreshed: boolean;
  showValues: boolean;
  toolDirectory: string;
  readCode: () => ModuleCode;
}

/** The clocks that code can read count whole seconds. */
const CLOCK_TICK_MS = 1000;

/** Throws when no fresh plan can be made, since then nothing is known. */
export async function verifyLive(
  step: Step,
  tool: Tool,
  plan: SavedPlan,
): Promise<Refusal | undefined> {
  const { document } = plan;
  const changesOutputs = Object.values(document.output_changes).some(
    ({ actions }) => actions.join() !== 'no-op',
  );
  if (listTouched(document).length === 0 && !changesOutputs) return undefined;

  const drift = await withArchiveSources(plan.toolDirectory, listArchives(document), () =>
    findLiveDrift(step, tool, plan),
  );
  if (drift.length === 0) return undefined;
  const current = await tool.readStateVersion();
  return checkLiveResources({
    drift,
    stateVersion: { planned: digestStateVersion(plan.state), current },
  });
}

async function findLiveDrift({ log }: Step, tool: Tool, plan: SavedPlan): Promise<Drift[]> {
  const { secrets } = log;
  const saved = plan.document;
  const fresh = await planAgain(tool, 'Verify the live resources', plan);

  const differing = listDifferingResources(saved, fresh);
  if (differing.length > 0) {
    const knowledge = { schemas: await tool.readProviderSchemas(), code: plan.readCode() };
    const redaction = { secrets, showValues: plan.showValues };
    const overwritten = findOverwrittenChanges(saved, differing, knowledge, redaction);
    if (overwritten.length > 0) return overwritten;
  }

  const differences = findDataDifferences(saved, fresh);
  if (!differences) return [];
  await sleep(CLOCK_TICK_MS);
  const again = await planAgain(tool, 'Ask the data sources once more', plan);
  const usesPlanTime = callsFunction(allBodies(plan.readCode()), 'plantimestamp');
  return findStaleAnswers({ saved, fresh, again }, differences, { usesPlanTime, secrets });
}

async function planAgain(tool: Tool, title: string, plan: SavedPlan): Promise<PlanDocument> {
  const attempts = listRepeatFlags(plan.document).map((flags) =>
    plan.refreshed ? flags : [...flags, '-refresh=false'],
  );
  try {
    return await planWithoutApplying(tool, title, attempts);
  } catch (error) {
    if (!(error instanceof ToolFailure)) throw error;
    throw new Failure(explainFailedLiveCheck(error.explanation));
  }
}
