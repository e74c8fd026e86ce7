import { openCheckout } from '../adapters/git/checkout.ts';
import { fetchEnvelope, getArtifact } from '../adapters/github/artifacts.ts';
import { readConversation } from '../adapters/github/comments.ts';
import { Execution } from '../adapters/runner/process.ts';
import { backendCredentials } from '../adapters/terraform/variables.ts';
import type { Settings } from '../core/config/settings.ts';
import { checkAfterStart } from '../core/gate/after-start.ts';
import { usesKeptApproval } from '../core/gate/consent.ts';
import { checkEnvelope, refuseUnopened } from '../core/gate/envelope.ts';
import { checkRecord, refuseUnplanned } from '../core/gate/record.ts';
import { refuse } from '../core/gate/verdict.ts';
import type { ApplyResult } from '../core/lifecycle/apply-result.ts';
import { Failure, green, type Result } from '../core/outcome.ts';
import { explainError } from '../core/report/errors.ts';
import { CANCELLED } from '../core/report/tool-errors.ts';
import { asksToApply } from '../core/trigger/commands.ts';
import { invalidateEarlierCommits } from './apply/earlier-commits.ts';
import {
  checkStillUnmerged,
  gatherAfterStartFacts,
  gatherEnvelopeFacts,
  type OpenedPlan,
} from './apply/evidence.ts';
import { buildPlanRef, findPlan, hasCode } from './apply/find-plan.ts';
import { describeRunningApply, openApplyJournal, type RunningApply } from './apply/journal.ts';
import { invalidateReaders } from './apply/other-plans.ts';
import { createPlannedTool, prepareApply } from './apply/prepare.ts';
import { readShownReviews } from './apply/prove-review.ts';
import { ApplyReporter } from './apply/reporter.ts';
import { readApplyResult } from './apply/result.ts';
import { readPlanRules } from './apply/rules.ts';
import { backUpState } from './apply/state-copies.ts';
import { checkEmptyPlanInOrder, readUpstreamFacts } from './apply/upstreams.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { readBaseDiff, readChanges } from './shared/changes.ts';
import { createPolicyRunner } from './shared/policies.ts';
import { migrateAttempt } from './shared/released-plans.ts';
import { replyToCommand, replyToUnknownName } from './shared/reply.ts';
import type { Services } from './shared/services.ts';
import { readUnmergedApplies } from './shared/unmerged.ts';

/** Applies one saved plan, if it passes all four stages of the gate. */
export async function apply(settings: Settings, services: Services): Promise<Result> {
  const { run, github, step } = services;
  const { stack, key } = settings;

  // Decide whether this event asks for an apply at all.
  const declined = await authorizeTrigger(github, step.log, run.trigger, {
    accepts: (command) =>
      command.name === 'approve' ||
      command.name === 'emergency' ||
      (command.name === 'apply' && (stack.inRounds || asksToApply(command, stack))),
    acknowledges: settings.comment !== 'summary',
  });
  if (declined?.kind === 'green') await replyToUnknownName(services, settings, 'apply');
  if (declined) return declined;
  if (run.trigger.kind === 'queue') {
    return green('skipped', 'The plan is applied when the queue has merged it.');
  }

  // Find the plan that the event is about.
  const checkout = await openCheckout(stack.workingDirectory, run);
  const search = await findPlan(github, step.scratch, checkout, settings);
  if (search.kind === 'ended') {
    if (search.result.kind === 'red') {
      await replyToCommand(services, settings, search.result.message);
    }
    return search.result;
  }
  const { target, records } = search;
  const attempt = search.attempt && (await migrateAttempt(github, checkout, search.attempt));
  const conversation = await readConversation(github, target.pull?.number);
  const ref = buildPlanRef(search, stack, conversation);

  // `finish` ends the job with a verdict or a result, and updates the record and the comment to match.
  const journal = openApplyJournal(step.scratch);
  const reporter = new ApplyReporter(github, step, journal, settings);
  const finish = (result: ApplyResult): Promise<Result> => reporter.reportApply(ref, result);

  // Stage 1 of the gate: the record.
  if (!attempt) {
    const directoryHasCode = hasCode(checkout, stack);
    return finish(refuseUnplanned({ ...search, stack, planId: settings.planId, directoryHasCode }));
  }
  const { history } = ref;
  const codeDigest = checkout.digestCommitted(attempt.scope);
  const onRecord = checkRecord({ attempt, history, stack, codeDigest, pull: target.pull });
  if (onRecord.kind === 'no-changes') {
    const outOfTurn = await checkEmptyPlanInOrder(github, checkout, settings, {
      target,
      records,
      attempt,
    });
    if (outOfTurn) return finish(refuse(outOfTurn));
  }
  if (onRecord.kind !== 'pass') {
    const unmerged = await checkStillUnmerged(github, checkout, target, attempt);
    return finish(unmerged ? refuse(unmerged) : onRecord);
  }
  const { plan } = onRecord;

  // Stage 2: the envelope, and the approvals.
  const artifact = await getArtifact(github, plan.envelopeArtifact);
  const envelope = await fetchEnvelope(github, step.scratch, artifact, plan.planId, key);
  if (envelope.kind !== 'open') return finish(refuseUnopened(envelope));
  const { manifest } = envelope.contents;
  step.log.hide(manifest.plaintext?.secrets ?? []);
  ref.counts = manifest.counts;
  ref.frozenCredentials = [...backendCredentials(manifest.backendConfig).keys()];
  const { pull } = target;
  const baseDiff = await readBaseDiff(github, target, checkout);
  const changes = pull && (await readChanges(github, run, pull, checkout));
  const rules = await readPlanRules(github, checkout, settings, manifest, target, changes);
  const { pendingUpstreams, followsLaterApply } = await readUpstreamFacts(
    services,
    checkout,
    settings,
    {
      plan,
      manifest,
      target,
      records,
      changes,
      rules,
    },
  );
  const unmergedApplies = await readUnmergedApplies(github, target, plan.stack);
  ref.unmergedApplies = unmergedApplies;
  ref.policy = rules.stack.rules.approval;
  const tool = createPlannedTool(step, checkout, rules.stack, manifest);
  const opened: OpenedPlan = {
    ...settings,
    rules,
    baseDiff,
    changes,
    unmergedApplies,
    pendingUpstreams,
    target,
    records,
    plan,
    envelope,
    conversation,
  };
  const facts = await gatherEnvelopeFacts(github, checkout, tool, opened);
  const onEnvelope = checkEnvelope(facts);
  if (onEnvelope.kind !== 'pass') return finish(onEnvelope);
  const { consent } = onEnvelope;
  const shown = await readShownReviews(github, plan, conversation);
  if (!shown) return finish(refuseUnopened({ kind: 'missing' }));

  // The plan is approved, so the checkout's code may run from here on.
  let running: RunningApply | undefined;
  try {
    // Stage 3: put the directory as the plan job left it, run `init`, and check what only that reveals.
    const prepared = await prepareApply(step, checkout, rules, envelope.contents, tool, {
      checksProof: usesKeptApproval(consent),
      planAge: github.now - plan.at,
      followsLaterApply,
      shown,
      runPolicies: createPolicyRunner(services, checkout, settings, {
        target,
        changes,
        history: rules.history,
        place: rules.listed,
      }),
    });
    if (prepared.kind !== 'pass') return await finish(prepared);
    const wantsBackup = rules.stack.backupState ?? manifest.changesProviders;
    const backup = wantsBackup
      ? await backUpState(step, prepared.tool, { run, key, planId: plan.planId })
      : undefined;
    if (step.cancelled.aborted) throw new Failure(CANCELLED);

    // Record the start, and tell the post step enough to take over should this step be killed.
    const start = await reporter.recordStart(ref, plan);
    running = describeRunningApply(step, prepared, {
      ref,
      start,
      backup,
      consent,
    });
    journal.write(running);

    // Stage 4: give way to another job, a newer plan or commit, or an approval that has been taken back.
    const latest = await gatherAfterStartFacts(
      github,
      checkout,
      opened,
      facts,
      ref.target,
      running,
    );
    ref.target = { ...ref.target, pull: latest.pull };
    const afterStart = checkAfterStart(latest);
    if (afterStart.kind !== 'pass') {
      return await finish({ kind: 'yielded', start, verdict: afterStart });
    }
    running.consent = afterStart.consent;
    journal.write(running);
    await invalidateEarlierCommits(github, ref.target, plan.stack, latest.history);

    // Apply the file, and report what came of it.
    const [toolRun] = await Promise.all([
      prepared.tool.apply(
        new Execution(running.folder),
        prepared.planFile,
        prepared.flags,
        prepared.env,
      ),
      reporter.showApplying(ref, plan),
    ]);
    const ending = await readApplyResult(step, prepared.tool, running, toolRun, { run, key });
    const result = await finish(ending);
    if (ending.kind === 'applied' && !ending.cancelled) {
      await invalidateReaders(github, step.log, checkout, settings, { target, plan });
    }
    return result;
  } catch (error) {
    const message = explainError(error, step.log.secrets);
    if (!running) return finish({ kind: 'failed', message });
    // Once the tool has been started, only the post step can tell what it did.
    if (new Execution(running.folder).hasStarted()) throw error;
    return finish({ kind: 'untouched', start: running.start, message });
  }
}
