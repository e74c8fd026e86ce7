// `after-apply` verifies an apply. Until it has passed, the stack is behind, and holds back those that come after it.

import { unique } from '../../core/collections.ts';
import { refuse } from '../../core/gate/refusal.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { isUnverified, planState, stackHistory } from '../../core/ledger/state.ts';
import { explainFailedVerification } from '../../core/render/apply.ts';
import { explainError } from '../../core/render/errors.ts';
import type { ApplyResult } from '../../core/rounds/apply-result.ts';
import { buildNextStepContext } from '../../core/rounds/next-step-context.ts';
import { SETTINGS_FILE } from '../../core/stacks/settings/settings-file.ts';
import { digestPlanSettings } from '../../core/stacks/settings/stack-list.ts';
import type { StackSpec } from '../../core/stacks/settings/stack-spec.ts';
import { readChangesAndRules } from '../shared/rules.ts';
import { type PlanRules, readPlanRules } from './evidence.ts';
import type { ApplyTurn } from './turn.ts';

/** It is a rule, so a pull request cannot take it away for itself. */
export function listScripts({ stack, others }: PlanRules): string[] {
  return unique([stack.rules, ...others].map(({ afterApply }) => afterApply)).filter(
    (script) => script !== '',
  );
}

/** Runs the scripts for a plan that has been applied. `outputs` are that apply's, if it was in this job. */
export async function verify(
  { services, checkout, ref }: ApplyTurn,
  spec: StackSpec,
  scripts: string[],
  outputs: string | undefined,
): Promise<ApplyResult> {
  try {
    const failed = await services.terraform.runAfterApply(checkout, spec, scripts, outputs);
    if (!failed) return { kind: 'verified' };
    const situation = buildNextStepContext(services.run, spec, ref.target, ref.attempt);
    return { kind: 'failed', message: explainFailedVerification(failed, ref.stack, situation) };
  } catch (error) {
    return {
      kind: 'failed',
      message: { ...explainError(error, services.log.secrets), reason: 'after-apply' },
    };
  }
}

/** For a plan that an earlier job has applied. The checkout has the stack's files as they were approved. Undefined when there is nothing to run. */
export async function verifyAgain(
  turn: ApplyTurn,
  snapshot: Snapshot,
): Promise<ApplyResult | undefined> {
  const {
    services,
    checkout,
    ref: { attempt },
  } = turn;
  const state = attempt && planState(stackHistory(snapshot.records, attempt.stack), attempt);
  if (
    attempt?.kind !== 'planned' ||
    state?.kind !== 'applied' ||
    !isUnverified(snapshot.records, state.end)
  ) {
    return undefined;
  }
  const { history } = await readChangesAndRules(services, snapshot, checkout);
  const { directory } = attempt.scope;
  const rules = await readPlanRules(turn, { directory, environment: '' }, history);
  if (digestPlanSettings(rules.stack.fileSettings) !== attempt.settingsDigest) {
    return refuse({ reason: 'code-changed', what: 'files', names: [SETTINGS_FILE] });
  }
  return verify(turn, { ...rules.stack, directory }, listScripts(rules), undefined);
}
