import { bestEffort } from '../adapters/runner/best-effort.ts';
import { backendCredentials } from '../adapters/terraform/variables.ts';
import { type Consent, usesKeptApproval } from '../core/approval/consent.ts';
import { asksToApply } from '../core/events/commands.ts';
import { needsLiveCheck } from '../core/gate/after-init.ts';
import { findRefusal, requireEveryCheck } from '../core/gate/checks.ts';
import { refuseUnopened } from '../core/gate/envelope.ts';
import type { Evidence } from '../core/gate/evidence.ts';
import {
  judgeRecord,
  recordedForThisStack,
  type RecordVerdict,
  refuseUnplanned,
} from '../core/gate/record.ts';
import { refuse } from '../core/gate/refusal.ts';
import { getPlanId } from '../core/ledger/events.ts';
import type { StackGraph } from '../core/ledger/graph.ts';
import type { Snapshot } from '../core/ledger/snapshot.ts';
import { selectRecords, stackHistory, withoutOwnClaim } from '../core/ledger/state.ts';
import { Failure, green, type Result } from '../core/outcome.ts';
import { explainError } from '../core/render/errors.ts';
import { CANCELLED } from '../core/render/tool-errors.ts';
import { isDestroy } from '../core/rounds/applies.ts';
import { type ApplyResult, hasRun, markOvertaken } from '../core/rounds/apply-result.ts';
import { findAllStacks } from '../core/rounds/stack-status.ts';
import type { Settings } from '../core/stacks/settings/settings.ts';
import { findTiming } from '../core/stacks/settings/stack-spec.ts';
import { claimPlan, findOwnClaim, findRival } from './apply/claims.ts';
import {
  checkStillUnmerged,
  gatherEvidence,
  openPlan,
  readShownReviews,
} from './apply/evidence.ts';
import { buildPlanRef, findPlan, hasCode } from './apply/find-plan.ts';
import { reportApply } from './apply/report.ts';
import type { ApplyTurn } from './apply/turn.ts';
import { checkEmptyPlanInOrder, followsLaterApply } from './apply/upstreams.ts';
import { listScripts, verify, verifyAgain } from './apply/verify.ts';
import { tryToDeliver } from './job/deliver.ts';
import type { RunningApply } from './job/notes.ts';
import type { Services } from './job/services.ts';
import { tellOfApplies } from './publish/other-pulls.ts';
import { publishStacks } from './publish/stacks.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { readComparableAttempt } from './shared/first-release.ts';
import { createPolicyRunner } from './shared/policies.ts';
import { replyToCommand, replyToUnknownName } from './shared/reply.ts';

/** Applies one saved plan, if it passes every check of the gate. */
export async function apply(settings: Settings, services: Services): Promise<Result> {
  const { run, git, log } = services;
  const { stack } = settings;

  // Decide whether this event asks for an apply at all.
  const declined = await authorizeTrigger(services, {
    accepts: (command) =>
      command.name === 'approve' ||
      command.name === 'emergency' ||
      (command.name === 'apply' && (stack.hasRoundInputs || asksToApply(command, stack))),
    acknowledges: settings.comment !== 'summary',
  });
  if (declined?.kind === 'green') await replyToUnknownName(services, settings, 'apply');
  if (declined) return declined;
  if (run.trigger.kind === 'queue') {
    return green('skipped', 'The plan is applied when the queue has merged it.');
  }

  // Find the plan that the event is about.
  const checkout = await git.open(stack.workingDirectory, run);
  const found = await findPlan(services, checkout, settings);
  if (found.kind === 'ended') {
    if (found.result.kind === 'red') await replyToCommand(services, settings, found.result.message);
    return found.result;
  }

  const turn: ApplyTurn = { services, settings, checkout, ref: buildPlanRef(found, stack, run) };
  let ending: ApplyResult;
  try {
    ending = await passGateAndApply(turn, found.snapshot);
  } catch (error) {
    // Once the tool has been started, only the post step can tell what it did.
    if (services.notebook.notes.running.some((it) => it.turn === services.turn)) throw error;
    ending = { kind: 'failed', message: explainError(error, log.secrets) };
  }

  const { ref } = turn;
  const { result, published } = await reportApply(
    services,
    settings,
    ref,
    markOvertaken(await lookAgain(turn, ending), ref),
  );
  if (published && hasRun(ending)) {
    const readGraph = (): StackGraph =>
      findAllStacks(checkout.tree, published.records, { file: settings.file, changes: undefined })
        .graph;
    services.ledgers.lookAgain();
    await tellOfApplies(services, stack, [published], [run.url], readGraph);
  }

  // The apply is recorded first, since its verification can take long.
  const { scripts = [] } = ref.sealed ?? {};
  if (ending.kind !== 'applied' || scripts.length === 0 || !ref.attempt) return result;
  if (ref.inRound) await tryToDeliver(services);
  const verdict = await verify(
    turn,
    { ...stack, directory: ref.attempt.scope.directory },
    scripts,
    ending.rootOutputs,
  );
  const { result: verified } = await reportApply(services, settings, ref, verdict);
  return verified.kind === 'green' ? result : { ...verified, outputs: result.outputs };
}

async function passGateAndApply(turn: ApplyTurn, first: Snapshot): Promise<ApplyResult> {
  const { services, settings, checkout, ref } = turn;
  const { run, log, store, terraform, notebook } = services;

  // What the ledger alone says. That needs no key and no download.
  const snapshot = asSeenBy(turn, first);
  const recorded = await judgeByLedger(turn, snapshot);
  if (recorded.kind === 'already-applied') return (await verifyAgain(turn, snapshot)) ?? recorded;
  if (recorded.kind !== 'pass') return recorded;
  const { plan } = recorded;

  // What was sealed, against this checkout, GitHub and the approvals. None of the checkout's code runs yet.
  const artifact = await services.reports.findArtifact(
    plan.envelopeArtifact,
    plan,
    services.stacks.length,
  );
  const envelope = await store.fetchEnvelope(artifact, plan.planId, settings.key);
  if (envelope.kind !== 'open') return refuseUnopened(envelope);
  const { manifest } = envelope.contents;
  log.hide(manifest.plaintext?.secrets ?? []);

  const opened = await openPlan(turn, plan, envelope);
  const gathered = await gatherEvidence(turn, opened, snapshot, { mayKeep: true });
  const { evidence, rules, undone } = gathered;
  ref.sealed = {
    counts: manifest.counts,
    policy: rules.stack.rules.approval,
    scripts: plan.retiresFrom === undefined && !isDestroy(plan) ? listScripts(rules) : [],
    frozenCredentials: [...backendCredentials(manifest.backendConfig).keys()],
    undone: undone && {
      pull: undone.pull,
      commit: undone.claim.commit,
      planId: undone.claim.planId,
    },
  };
  const tool = await terraform.readVersion(checkout, rules.stack, manifest);
  const refusal = findRefusal({ ...evidence, tool });
  if (refusal) return refuse(refusal);
  if (
    snapshot.pull &&
    !ref.isReleased &&
    findTiming([rules.stack.rules, ...rules.others]) === 'on-command'
  ) {
    return { kind: 'held' };
  }
  const shown = await readShownReviews(services, plan, snapshot.conversation);
  if (!shown) return refuseUnopened({ kind: 'missing' });

  // The plan is approved, so the checkout's code may run. Check what only `init` and the plan file reveal.
  const storage = { run, key: settings.key, planId: plan.planId };
  const checksProof = usesKeptApproval(requireConsent(evidence));
  const exposure = {
    planAge: services.github.now() - plan.at,
    followsLaterApply: await followsLaterApply(turn, snapshot, plan, gathered.graph),
  };
  const ready = await terraform.prepare(checkout, envelope.contents, {
    stack: rules.stack,
    storage,
    checksProof,
    checksLive: needsLiveCheck([rules.stack.rules, ...rules.others], exposure),
    shown,
    runPolicies: createPolicyRunner(
      services,
      checkout,
      settings,
      { ...gathered, snapshot },
      rules.listed,
    ),
  });
  if (ready.kind !== 'pass') return ready;
  if (services.cancelled.aborted) throw new Failure(CANCELLED);

  // All that takes minutes, which is time enough for a new commit, a dismissed review, or a second job
  // that has come as far. So claim the plan, read everything again, and pass every check once more.
  const claimed = await claimPlan(services, ref, plan, first);
  const latest = asSeenBy(turn, claimed);
  const again = await judgeByLedger(turn, latest);
  if (again.kind !== 'pass') return again;
  const ownClaim = findOwnClaim(services, claimed, plan.planId);
  const last = {
    ...(await gatherEvidence(turn, opened, latest, { mayKeep: checksProof, ownClaim })).evidence,
    tool: ready.prepared.version,
    rival: { runUrl: await findRival(services, claimed, plan) },
  };
  const lateRefusal = requireEveryCheck(last);
  if (lateRefusal) return refuse(lateRefusal);

  // Tell the post step enough to take over should this step be killed, and apply the file.
  const approved = { ...ready.prepared, consent: requireConsent(last) };
  const running = { turn: services.turn, ref, approved, secrets: log.secrets.list() };
  notebook.update({ running: [...notebook.notes.running, running] });
  const [ending] = await Promise.all([
    terraform.apply(approved, storage),
    !ref.inRound &&
      bestEffort(log, 'The comment could not be updated.', () =>
        publishStacks(services, claimed, [ref.stack]),
      ),
  ]);
  return ending;
}

function requireConsent({ approval }: Evidence): Consent {
  if (approval?.kind !== 'approved') {
    throw new Error('A plan has passed the gate without its approval.');
  }
  return approval.consent;
}

/** The snapshot with the records of the plan's own commit too, and without this job's own claim. */
function asSeenBy({ services, ref }: ApplyTurn, snapshot: Snapshot): Snapshot {
  const claim = services.notebook.notes.claims.find(
    ({ stack, event }) => stack === ref.stack && event.planId === getPlanId(ref.attempt),
  );
  const ledger = withoutOwnClaim(snapshot.ledger, claim?.event.claim);
  return {
    ...snapshot,
    ledger,
    records: selectRecords(ledger, snapshot.commit, ref.target.commit),
  };
}

async function judgeByLedger(turn: ApplyTurn, snapshot: Snapshot): Promise<RecordVerdict> {
  const { services, settings, checkout, ref } = turn;
  const { stack, planId } = settings;
  if (!ref.attempt) {
    return refuseUnplanned({
      ...snapshot,
      stack,
      planId,
      directoryHasCode: hasCode(checkout, stack),
    });
  }
  const wrongStack = recordedForThisStack(ref.attempt, stack);
  if (wrongStack) return refuse(wrongStack);

  const attempt = await readComparableAttempt(services.github, checkout, ref.attempt);
  if (attempt.kind === 'failed') {
    return refuse(
      (await checkStillUnmerged(turn, snapshot, attempt)) ?? {
        reason: 'no-plan',
        why: 'failed',
        attempt,
      },
    );
  }
  const verdict = judgeRecord({
    attempt,
    history: stackHistory(snapshot.records, attempt.stack),
    pull: snapshot.pull,
    now: services.github.now(),
    maxAge: stack.maxAge,
    code: { digest: checkout.digestCommitted(attempt.scope) },
  });
  const outOfTurn =
    verdict.kind === 'no-changes' && (await checkEmptyPlanInOrder(turn, snapshot, attempt));
  return outOfTurn ? refuse(outOfTurn) : verdict;
}

/** While this job was at work, another may have applied or replaced the plan. That is then the true reason for whatever went wrong here. */
async function lookAgain(turn: ApplyTurn, ending: ApplyResult): Promise<ApplyResult> {
  const { services, ref } = turn;
  const isVerification = ending.kind === 'failed' && ending.message.reason === 'after-apply';
  if (
    ref.attempt?.kind !== 'planned' ||
    isVerification ||
    !['refused', 'failed'].includes(ending.kind)
  ) {
    return ending;
  }
  const effort = await bestEffort(
    services.log,
    'The pull request could not be read again.',
    async () => {
      const snapshot = await services.ledgers.read(ref.target);
      ref.target = { ...ref.target, pull: snapshot.pull };
      return judgeByLedger(turn, asSeenBy(turn, snapshot));
    },
  );
  return effort.kind === 'done' && effort.value.kind !== 'pass' ? effort.value : ending;
}

/** The post step of an apply whose main step was killed. */
export async function takeOverApply(
  { ref, approved, secrets }: RunningApply,
  settings: Settings,
  services: Services,
): Promise<Result> {
  services.log.secrets.add(secrets);
  const ending = await services.terraform.resume(approved, {
    run: services.run,
    key: settings.key,
    planId: approved.planId,
  });
  return (await reportApply(services, settings, ref, ending)).result;
}
