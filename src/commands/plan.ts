import type { Checkout } from '../adapters/git/checkout.ts';
import type { Comparison } from '../adapters/github/commits.ts';
import type { Log } from '../adapters/runner/log.ts';
import { type ResolvedStack, resolveStack } from '../adapters/terraform/plan/initialise.ts';
import type { PlanContext } from '../adapters/terraform/plan/make-plan.ts';
import { refuseWrongCheckout } from '../core/events/access.ts';
import { type Command, isForStack } from '../core/events/commands.ts';
import { namedPullNumber } from '../core/events/event.ts';
import { checkPolicy } from '../core/gate/after-init.ts';
import { findMissingBaseChanges } from '../core/gate/base.ts';
import { findPreview } from '../core/gate/branch.ts';
import { type Refusal, refuse } from '../core/gate/refusal.ts';
import type { Key } from '../core/key.ts';
import { asOfEvent, type Snapshot } from '../core/ledger/snapshot.ts';
import { listClaims, stackHistory } from '../core/ledger/state.ts';
import { type Message, red, type Result } from '../core/outcome.ts';
import { explainError } from '../core/render/errors.ts';
import { explainRefusal } from '../core/render/refusals.ts';
import type { FlagRequest } from '../core/review/findings/findings.ts';
import { buildNextStepContext } from '../core/rounds/next-step-context.ts';
import { findPlanRequest } from '../core/rounds/plan-request.ts';
import type { Planning } from '../core/rounds/publishing.ts';
import { listCommands, readFlagRequest } from '../core/rounds/request.ts';
import { listPossibleStacks } from '../core/stacks/roots.ts';
import type { ScopeSpec } from '../core/stacks/scope.ts';
import { findIdleRules } from '../core/stacks/settings/idle-rules.ts';
import { findChangedRules, listStackVersions } from '../core/stacks/settings/rule-history.ts';
import type { Settings } from '../core/stacks/settings/settings.ts';
import { findTwinInSettings } from '../core/stacks/shared-state.ts';
import type { Services } from './job/services.ts';
import type { PlanOccasion } from './plan/attempt.ts';
import { findPlanFacts, type PlanFacts, readPlanFacts } from './plan/facts.ts';
import { publishAttempt, reportAttempt } from './plan/hand-in.ts';
import { checkMergeQueue } from './plan/queue.ts';
import { asRetirement } from './plan/retire.ts';
import { findDeferral } from './plan/upstreams.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { createPolicyRunner } from './shared/policies.ts';
import { findPushedPull, readTarget } from './shared/pulls.ts';
import { replyToCommand, replyToUnknownName } from './shared/reply.ts';
import { findUndoneApply } from './shared/unmerged.ts';

/** Makes a plan, seals it, and hands in its review. */
export async function plan(given: Settings, services: Services): Promise<Result> {
  // In a round, `discover` has left all that this job needs to know of GitHub.
  const left = await findPlanFacts(services, given);
  const retiresFrom = left?.retiring.get(given.stack.name);
  const { settings, facts: round } =
    left && retiresFrom !== undefined
      ? asRetirement(given, left)
      : { settings: given, facts: left };
  const { run, git, log } = services;
  const { stack: spec } = settings;
  const isOwnReplan = (command: Command): boolean =>
    command.name === 'replan' &&
    (isForStack(command, spec.name) ||
      (spec.environment !== '' && isForStack(command, spec.directory)));
  const turnDown = async (message: Message): Promise<Result> => {
    await replyToCommand(services, settings, message);
    return red(message);
  };

  // Decide whether this event asks for a plan at all. In a round, `discover` has done that.

  const declined = round
    ? undefined
    : await authorizeTrigger(services, {
        accepts: isOwnReplan,
        acknowledges: settings.comment !== 'summary',
      });
  if (declined?.kind === 'green') await replyToUnknownName(services, settings, 'replan');
  if (declined) return declined;

  let flagRequest: FlagRequest | undefined;
  try {
    flagRequest = readFlagRequest(run.trigger, isOwnReplan);
  } catch (error) {
    return turnDown(explainError(error, log.secrets));
  }

  const checkout = await git.open(spec.workingDirectory, run);
  const stack = resolveStack(checkout, spec);
  const snapshot = round?.snapshot ?? (await readOwnTarget(services, settings, checkout));
  const facts =
    round && (retiresFrom ?? round.ref) === checkout.head
      ? round
      : await readPlanFacts(services, checkout, snapshot, [spec.name]);
  if (run.trigger.kind === 'queue') {
    return checkMergeQueue(services, settings, checkout, stack, facts, round !== undefined);
  }

  // Make sure that the checkout holds the code that the plan will be said to be of.
  const { pull } = snapshot;
  if (pull?.state === 'closed') {
    return turnDown(
      explainRefusal({ reason: 'pr-closed' }, buildNextStepContext(run, spec, snapshot)),
    );
  }
  const isRetiring = retiresFrom === checkout.head;
  const wrongCheckout =
    pull &&
    !isRetiring &&
    refuseWrongCheckout(pull, { ...checkout, isOnBase: isOnBase(facts.baseDiff) }, run.event);
  if (wrongCheckout) return turnDown(wrongCheckout);

  warnOfPrivateKey(log, settings.key);
  const planning = await tryToPlan(
    services,
    settings,
    checkout,
    stack,
    facts,
    isRetiring ? undefined : flagRequest,
  );
  const occasion: PlanOccasion = {
    seen: facts.seen,
    checkedAt: facts.checkedAt,
    retiresFrom,
    afterMerge: pull?.state === 'merged',
    flags: isRetiring ? ['-destroy'] : (flagRequest?.flags ?? []),
    request: findPlanRequest({
      run,
      isReplanned: listCommands(run.trigger).some(isOwnReplan),
      hasFlags: flagRequest !== undefined,
      hasRoundInputs: spec.hasRoundInputs,
      history: stackHistory(snapshot.records, spec.name),
    }),
  };
  const made = { facts, planning, occasion, index: checkout.tree.index };
  return round
    ? reportAttempt(services, settings, made)
    : publishAttempt(services, settings, checkout, made);
}

/** For a `pull_request` event, the pull request as it was then. That is the commit which the job has checked out. */
async function readOwnTarget(
  services: Services,
  { prNumber }: Settings,
  checkout: Checkout,
): Promise<Snapshot> {
  const { trigger } = services.run;
  const number = namedPullNumber(trigger, prNumber) ?? (await findPushedPull(services))?.number;
  const snapshot = await readTarget(services, number, checkout.head);
  // Other pull requests look for an apply only on this one's latest commits, so its head must not wait for the plan to get its signpost.
  if (listClaims(snapshot.ledger).length > 0) await services.ledgers.append(snapshot, []);
  return asOfEvent(snapshot, trigger);
}

/** When GitHub could compare only the trees, a checkout that lacks nothing of the base is as good as on it. */
function isOnBase(baseDiff: Comparison | undefined): boolean {
  return (
    baseDiff !== undefined &&
    (baseDiff.contains || (baseDiff.byTrees === true && baseDiff.files.length === 0))
  );
}

/** Plans, unless the checkout is behind its base or another pull request's apply. A failure is a result too, since it ends the earlier plan. */
async function tryToPlan(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  stack: ResolvedStack,
  facts: PlanFacts,
  request: FlagRequest | undefined,
): Promise<Planning> {
  const { spec } = stack;
  const { baseDiff, unmergedApplies } = facts;
  const checkBase = (scope: ScopeSpec): Refusal | undefined => {
    const missing =
      baseDiff && findMissingBaseChanges(baseDiff, checkout.buildScope(scope), checkout);
    return missing && { reason: 'base-moved', why: 'behind', missing };
  };

  try {
    const undone = findUndoneApply(checkout, stack.scope, unmergedApplies.get(spec.name))?.pull;
    const twin = spec.choosesOwnState
      ? undefined
      : findTwinInSettings(settings.file, spec, stack.code);
    const behind = checkBase(stack.scope);
    if (behind) return refuse(behind);
    if (undone?.state === 'open') return refuse({ reason: 'unmerged-apply', pull: undone.number });
    if (twin !== undefined) return refuse({ reason: 'bad-input', why: 'shared-state', twin });

    const context = {
      ...describeSurroundings(services, settings, checkout, facts),
      request,
      undoesPull: undone?.number,
    };
    const planning = await services.terraform.plan(checkout, stack, context);
    if (planning.kind !== 'made') return planning;

    // Planning may have revealed more files of the stack.
    const { result } = planning;
    const revealed = checkBase(result.scope);
    if (revealed) return refuse(revealed);
    const rejection = result.policy && checkPolicy(result.policy);
    return rejection ? { kind: 'refused', refusal: rejection, result } : planning;
  } catch (error) {
    const deferral = await findDeferral(services, settings, checkout, facts, error);
    return deferral
      ? { kind: 'deferred', deferral }
      : { kind: 'failed', message: explainError(error, services.log.secrets) };
  }
}

function describeSurroundings(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  facts: PlanFacts,
): Omit<PlanContext, 'request' | 'undoesPull'> {
  const { stack, file, comment, readSpecOf } = settings;
  const { changes, history, snapshot } = facts;
  const { serverUrl, repository } = services.run;
  const { pull } = snapshot;
  return {
    changes,
    pull:
      pull && !pull.isIssue
        ? {
            filesUrl: `${serverUrl}/${repository}/blob/${checkout.head}`,
            isMerged: pull.state === 'merged',
            waiting: (facts.waiting.get(stack.name) ?? []).filter((it) => it !== pull.number),
          }
        : undefined,
    mustVerify: stack.rules.afterApply !== '' && facts.unverified.includes(stack.name),
    changedRules: findChangedRules(file, history, stack),
    // The summary comment names them once, for all stacks.
    idleRules:
      comment === 'summary'
        ? []
        : findIdleRules(file, listPossibleStacks(checkout.tree, file), undefined),
    baseProtect: listStackVersions(file, history, stack).flatMap(
      (it) => readSpecOf(it.stack).spec.rules.protect,
    ),
    showValues: stack.showValues ?? facts.isPrivate,
    // Without a pull request there is no merge to speak of, and apply says whether this run may go on.
    preview: snapshot.pull && findPreview(settings, history, stack, snapshot.base),
    runPolicies: createPolicyRunner(services, checkout, settings, facts, stack),
  };
}

function warnOfPrivateKey(log: Log, key: Key): void {
  if (key.kind !== 'age' || key.identities.length === 0) return;
  log.warn(
    'This job has a private key, and plan needs only the public one. Unless this job also applies, give it the output of `age-keygen -y`. If the private key has been in a variable, make a new pair.',
  );
}
