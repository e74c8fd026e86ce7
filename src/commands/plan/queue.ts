import type { Checkout } from '../../adapters/git/checkout.ts';
import { getArtifact } from '../../adapters/github/artifacts.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { getPull } from '../../adapters/github/pulls.ts';
import { readHistory, writeRecord } from '../../adapters/github/statuses.ts';
import type { Step } from '../../adapters/runner/step.ts';
import { digestPlanSettings } from '../../core/config/stack-list.ts';
import { checkQueuedRecord, checkQueuedState, type QueueVerdict } from '../../core/gate/queue.ts';
import { assessSituation, type Situation } from '../../core/lifecycle/situation.ts';
import { latestAttempt } from '../../core/lifecycle/state.ts';
import { chooseTarget, pullTarget } from '../../core/lifecycle/target.ts';
import { green, red, type Result } from '../../core/outcome.ts';
import { explainRefusal } from '../../core/report/refusals.ts';
import { touches } from '../../core/stacks/changed-files.ts';
import { readChanges } from '../shared/changes.ts';
import { migrateAttempt } from '../shared/released-plans.ts';
import { initialiseStack, type ResolvedStack } from '../shared/stack.ts';

/** Says on a merge queue's commit whether the reviewed plan of the queued pull request would still apply. */
export async function checkMergeQueue(
  github: GitHub,
  step: Step,
  checkout: Checkout,
  stack: ResolvedStack,
  pullNumber: number,
): Promise<Result> {
  const { run } = github;
  const { spec } = stack;
  const pull = await getPull(github, pullNumber);
  const target = pullTarget(pull);
  const changes = await readChanges(github, run, undefined, checkout);
  const history = await readHistory(github, target, spec.name);
  const recorded = latestAttempt(history);
  const attempt = recorded && (await migrateAttempt(github, checkout, recorded));
  const artifact =
    attempt?.kind === 'planned' ? await getArtifact(github, attempt.envelopeArtifact) : undefined;

  let verdict = checkQueuedRecord({
    history,
    pull,
    touchesStack: touches(changes, checkout.buildScope(stack.scope), checkout.tree),
    latest: attempt && { attempt, codeDigest: checkout.digestCommitted(attempt.scope), artifact },
    now: github.now,
    maxAge: spec.maxAge,
    settingsDigest: digestPlanSettings(spec.fileSettings),
  });
  if (verdict.kind === 'pass') {
    const initialised = await initialiseStack(step, checkout, stack, { createWorkspace: true });
    verdict =
      initialised.kind === 'excluded'
        ? { kind: 'skipped' }
        : checkQueuedState(verdict.plan, await initialised.tool.readStateVersion());
  }

  const result = describeQueueVerdict(verdict, assessSituation(run, spec, target, attempt));
  const reason = verdict.kind === 'refused' ? verdict.refusal.reason : undefined;
  await writeRecord(github, chooseTarget(run, undefined, run.sha), spec.name, {
    event: { kind: 'queued', directory: spec.directory, reason },
    description:
      result.kind === 'green'
        ? result.text
        : `The reviewed plan would not apply: ${result.message.reason}`,
  });
  return result;
}

function describeQueueVerdict(verdict: QueueVerdict, situation: Situation): Result {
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
