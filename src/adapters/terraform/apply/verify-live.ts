// Terraform applies a saved plan without looking at the real resources again, and so overwrites what
// was changed by hand in the meantime. This makes a fresh plan, which is never applied, and compares.
import { setTimeout as sleep } from 'node:timers/promises';
import { checkLiveResources } from '../../../core/gate/after-init.ts';
import type { Refusal } from '../../../core/gate/refusal.ts';
import { Failure } from '../../../core/outcome.ts';
import { explainFailedLiveCheck } from '../../../core/render/live-drift.ts';
import { listArchives } from '../../../core/review/findings/archives.ts';
import {
  allBodies,
  callsFunction,
  type ModuleCode,
} from '../../../core/review/findings/module-code.ts';
import type { PlanDocument } from '../../../core/review/plan/document.ts';
import type { Drift } from '../../../core/review/plan/drift.ts';
import { findDataDifferences, findStaleAnswers } from '../../../core/review/plan/live-data.ts';
import {
  findOverwrittenChanges,
  listDifferingResources,
  listTouched,
} from '../../../core/review/plan/live-resources.ts';
import { listRepeatFlags } from '../../../core/review/plan/repeat-flags.ts';
import { digestStateVersion, type StateVersion } from '../../../core/review/plan/state.ts';
import type { Step } from '../../runner/step.ts';
import { withArchiveSources } from '../archives.ts';
import { planWithoutApplying } from '../refresh.ts';
import { type Tool, ToolFailure } from '../tool.ts';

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
