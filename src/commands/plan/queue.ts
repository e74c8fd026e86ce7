// In a merge queue no new plan is made, since nobody would review it. The question is whether the
// reviewed plan would still apply if the queue merged now.

import type { Checkout } from '../../adapters/git/checkout.ts';
import type { ResolvedStack } from '../../adapters/terraform/plan/initialise.ts';
import { findRefusal } from '../../core/gate/checks.ts';
import { foreseeEvidence } from '../../core/gate/keyless.ts';
import { judgeRecord } from '../../core/gate/record.ts';
import { refuse, type Verdict } from '../../core/gate/refusal.ts';
import { type Attempt, isDeferred, type Planned, type Recorded } from '../../core/ledger/events.ts';
import { latestAttempt, stackHistory } from '../../core/ledger/state.ts';
import { chooseTarget } from '../../core/ledger/target.ts';
import { green, red, type Result } from '../../core/outcome.ts';
import { explainRefusal } from '../../core/render/refusals.ts';
import { buildNextStepContext, type NextStepContext } from '../../core/rounds/next-step-context.ts';
import { touches } from '../../core/stacks/changed-files.ts';
import type { SettingsFile } from '../../core/stacks/settings/settings-file.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { digestPlanSettings } from '../../core/stacks/settings/stack-list.ts';
import { deliver } from '../job/deliver.ts';
import type { Services } from '../job/services.ts';
import { readComparableAttempt } from '../shared/first-release.ts';
import type { PlanFacts } from './facts.ts';

type QueueVerdict =
  Verdict<{ plan: Recorded<Planned> }> | { kind: 'skipped' | 'no-changes' | 'deferred' };

/** Says so on the queue's commit. `facts` are about the queued pull request. */
export async function checkMergeQueue(
  services: Services,
  { file }: Settings,
  checkout: Checkout,
  stack: ResolvedStack,
  facts: PlanFacts,
  inRound: boolean,
): Promise<Result> {
  const { run, github, notebook } = services;
  const { spec } = stack;
  const recorded = latestAttempt(stackHistory(facts.snapshot.records, spec.name));
  const attempt = recorded && (await readComparableAttempt(github, checkout, recorded));
  const verdict = await judge(services, checkout, stack, attempt, { ...facts, file, inRound });

  const reason = verdict.kind === 'refused' ? verdict.refusal.reason : undefined;
  notebook.add({
    target: chooseTarget(run, undefined, run.sha),
    stack: spec.name,
    events: [{ kind: 'queued', directory: spec.directory, reason }],
    delivery: inRound ? 'report' : 'publish',
  });
  if (!inRound) await deliver(services);
  return describeVerdict(verdict, buildNextStepContext(run, spec, facts.snapshot, attempt));
}

async function judge(
  { store, terraform }: Services,
  checkout: Checkout,
  stack: ResolvedStack,
  attempt: Recorded<Attempt> | undefined,
  {
    snapshot,
    changes,
    checkedAt: now,
    file,
    inRound,
  }: PlanFacts & { file: SettingsFile; inRound: boolean },
): Promise<QueueVerdict> {
  if (
    attempt?.kind !== 'planned' &&
    !touches(changes, checkout.buildScope(stack.scope), checkout.tree)
  ) {
    return { kind: attempt?.kind === 'empty' ? 'no-changes' : 'skipped' };
  }
  if (!attempt) return refuse({ reason: 'no-plan', why: 'unplanned' });
  if (isDeferred(attempt)) return { kind: 'deferred' };
  if (attempt.kind === 'failed') return refuse({ reason: 'no-plan', why: 'failed', attempt });

  const { spec } = stack;
  const code = {
    digest: checkout.digestCommitted(attempt.scope),
    settingsDigest: digestPlanSettings(spec.fileSettings),
  };
  const evidence = {
    ...foreseeEvidence(attempt, snapshot, {
      now,
      file,
      index: checkout.tree.index,
      spec,
      code: undefined,
    }),
    code,
  };
  const recorded = judgeRecord(evidence);
  if (recorded.kind === 'refused') return recorded;
  if (recorded.kind !== 'pass') return { kind: 'no-changes' };

  // In a round, the summary job looks for the artifact.
  const isStored = inRound
    ? undefined
    : (await store.get(recorded.plan.envelopeArtifact))?.expired === false;
  const early = findRefusal({ ...evidence, isStored });
  if (early) return refuse(early);

  const stateVersion = await terraform.readStateVersion(checkout, stack);
  if (stateVersion === undefined) return { kind: 'skipped' };
  const refusal = findRefusal({ ...evidence, stateVersion });
  return refusal ? refuse(refusal) : recorded;
}

function describeVerdict(verdict: QueueVerdict, situation: NextStepContext): Result {
  switch (verdict.kind) {
    case 'skipped':
      return green('skipped', 'The queued change does not touch the stack.');
    case 'no-changes':
      return green('no-changes', 'There is nothing to apply.');
    case 'deferred':
      return {
        ...green('deferred', 'The stack is planned after the merge, once its upstream is applied.'),
        outputs: { hasChanges: true },
      };
    case 'pass':
      return {
        ...green('planned', 'The reviewed plan still fits.'),
        outputs: { hasChanges: true, planId: verdict.plan.planId },
      };
    case 'refused': {
      const message = explainRefusal(verdict.refusal, situation);
      if (message.reason !== 'code-changed') return red(message);
      const next =
        'Once what is ahead in the queue has merged and been applied, update this branch, approve its new plan, and queue it again.';
      return red({ ...message, next });
    }
  }
}
