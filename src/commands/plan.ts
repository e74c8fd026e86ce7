import { openCheckout, type Checkout } from '../adapters/git/checkout.ts';
import type { Comparison } from '../adapters/github/commits.ts';
import type { Log } from '../adapters/runner/log.ts';
import { keepsApprovals } from '../core/config/approval.ts';
import { findIdleRules } from '../core/config/idle-rules.ts';
import { findChangedRules, listStackVersions } from '../core/config/rule-history.ts';
import type { Settings } from '../core/config/settings.ts';
import type { Key } from '../core/formats/key.ts';
import { findMissingBaseChanges } from '../core/gate/base.ts';
import { findPreview } from '../core/gate/branch.ts';
import { sealFoundPage } from '../core/gate/publication.ts';
import type { Refusal } from '../core/gate/refusal.ts';
import { decidePublication, type Planning } from '../core/lifecycle/publishing.ts';
import { assessSituation } from '../core/lifecycle/situation.ts';
import { chooseTarget, type Target } from '../core/lifecycle/target.ts';
import { green, red, type Message, type Result } from '../core/outcome.ts';
import { explainError } from '../core/report/errors.ts';
import { explainRefusal } from '../core/report/refusals.ts';
import { readFlagRequest } from '../core/rounds/call.ts';
import type { ChangedFiles } from '../core/stacks/changed-files.ts';
import { listPossibleStacks } from '../core/stacks/roots.ts';
import type { ScopeSpec } from '../core/stacks/scope.ts';
import { findTwinInRecords, findTwinInSettings } from '../core/stacks/shared-state.ts';
import { refuseWrongCheckout } from '../core/trigger/access.ts';
import { isForStack, type Command } from '../core/trigger/commands.ts';
import { findPlanRequest } from '../core/trigger/plan-request.ts';
import type { FlagRequest } from '../core/trigger/replan-flags.ts';
import { noteKeptApproval } from './plan/kept-approval.ts';
import { makePlan, type PlanContext } from './plan/make-plan.ts';
import { OVERTAKEN, PlanPublisher } from './plan/publisher.ts';
import { checkMergeQueue } from './plan/queue.ts';
import { readPullSnapshot } from './plan/snapshot.ts';
import { findDeferral, isDueForPlan } from './plan/upstreams.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { bestEffort } from './shared/best-effort.ts';
import { readBaseDiff, readChanges } from './shared/changes.ts';
import { createPolicyRunner } from './shared/policies.ts';
import { findPushedPull, readEventPull } from './shared/pulls.ts';
import { announcePlanning } from './shared/ready.ts';
import { replyToCommand, replyToUnknownName } from './shared/reply.ts';
import { readRuleHistory } from './shared/rules.ts';
import { resolveShowValues } from './shared/run-plan.ts';
import type { Services } from './shared/services.ts';
import { resolveStack } from './shared/stack.ts';
import { findUndoneApply, refreshUnmergedApplies } from './shared/unmerged.ts';

/** Makes a plan, seals it, and publishes its review. */
export async function plan(settings: Settings, services: Services): Promise<Result> {
  const { run, github, step } = services;
  const { stack: spec } = settings;
  const explain = (refusal: Refusal, about: Target): Message =>
    explainRefusal(refusal, assessSituation(run, spec, about));

  // Decide whether this event asks for a plan at all.
  const isOwnReplan = (command: Command): boolean =>
    command.name === 'replan' &&
    (isForStack(command, spec.name) ||
      (spec.environment !== '' && isForStack(command, spec.directory)));
  const declined = await authorizeTrigger(github, step.log, run.trigger, {
    accepts: (command) => isOwnReplan(command) || (spec.inRounds && command.name !== 'replan'),
    acknowledges: settings.comment !== 'summary',
  });
  if (declined?.kind === 'green') await replyToUnknownName(services, settings, 'replan');
  if (declined) return declined;
  const turnDown = async (message: Message): Promise<Result> => {
    await replyToCommand(services, settings, message);
    return red(message);
  };
  let request: FlagRequest | undefined;
  try {
    request = readFlagRequest(run.trigger, isOwnReplan);
  } catch (error) {
    return turnDown(explainError(error, step.log.secrets));
  }
  const checkout = await openCheckout(spec.workingDirectory, run);
  if (run.trigger.kind === 'queue') {
    return checkMergeQueue(
      github,
      step,
      checkout,
      resolveStack(checkout, spec),
      run.trigger.number,
    );
  }

  // Make sure that the checkout holds the code that the plan will be said to be of.
  const pull =
    (await readEventPull(github, run.trigger, settings.prNumber)) ??
    (await findPushedPull(github, run));
  const target = chooseTarget(run, pull, checkout.head);
  if (pull?.state === 'closed') return turnDown(explain({ reason: 'pr-closed' }, target));
  const isOtherCommand = run.trigger.kind === 'comment' && !run.trigger.commands.some(isOwnReplan);
  if (isOtherCommand && !(await isDueForPlan(github, checkout, settings, target))) {
    return green('skipped', 'The comment asks for no plan, and this stack needs none.');
  }
  const baseDiff = await readBaseDiff(github, target, checkout);
  const checkedAt = github.now || Date.now();
  // When GitHub could compare only the trees, a checkout that lacks nothing of the base is as good as on it.
  const isOnBase =
    baseDiff !== undefined &&
    (baseDiff.contains || (baseDiff.byTrees === true && baseDiff.files.length === 0));
  const wrongCheckout = pull && refuseWrongCheckout(pull, { ...checkout, isOnBase }, run.event);
  if (wrongCheckout) return turnDown(wrongCheckout);

  // Plan, unless the checkout is behind its base or another pull request's apply.
  // A failure is published too, since it ends the earlier plan.
  const stack = resolveStack(checkout, spec);
  const checkBase = (scope: ScopeSpec): Planning | undefined => {
    const missing =
      baseDiff && findMissingBaseChanges(baseDiff, checkout.buildScope(scope), checkout);
    return missing && { kind: 'behind-base', missing };
  };
  warnOfPrivateKey(step.log, settings.key);
  let planning: Planning;
  let changes: Comparison | undefined;
  try {
    changes = await readChanges(github, run, pull, checkout);
    const applies = await refreshUnmergedApplies(github, target, spec.name);
    const undone = await findUndoneApply(github, checkout, target, stack.scope, applies);
    const behindApply: Planning | undefined = undone?.isOpen
      ? { kind: 'behind-apply', pull: undone.pull }
      : undefined;

    planning =
      checkBase(stack.scope) ??
      behindApply ??
      withTwin(
        spec.choosesOwnState ? undefined : findTwinInSettings(settings.file, spec, stack.code),
      ) ??
      (await makePlan(step, checkout, stack, {
        ...(await readPlanContext(services, checkout, settings, target, changes)),
        request,
        undoesPull: undone?.pull,
      }));

    // Planning may have revealed more files of the stack.
    if (planning.kind === 'made') planning = checkBase(planning.result.scope) ?? planning;
  } catch (error) {
    const deferral = await findDeferral(github, step, checkout, settings, { target, error });
    planning = deferral
      ? { kind: 'deferred', deferral }
      : { kind: 'failed', message: explainError(error, step.log.secrets) };
  }

  // Read the pull request again, and publish what still holds for it.
  const snapshot = await readPullSnapshot(github, target, spec.name, settings.comment);
  const publisher = new PlanPublisher(github, step, settings, snapshot, {
    afterMerge: pull?.state === 'merged',
    flags: request?.flags ?? [],
    request: findPlanRequest({
      run,
      isReplanned: !isOtherCommand,
      hasFlags: request !== undefined,
      inRounds: spec.inRounds,
      history: snapshot.history,
    }),
    foundSeal: snapshot.comment && sealFoundPage(snapshot.comment),
  });
  if (planning.kind === 'made') {
    const own = { stack: spec.name, statePlace: planning.result.statePlace };
    planning = withTwin(findTwinInRecords(settings.file, snapshot.records, own)) ?? planning;
  }
  const publication = decidePublication(planning, snapshot.target);
  if (publication.kind !== 'overtaken' && publisher.isNameTaken(snapshot.history)) {
    return red(explain({ reason: 'bad-input', why: 'name-taken', stack: spec.name }, target));
  }
  if (publication.kind !== 'overtaken' && publication.kind !== 'refuse') {
    await announcePlanning(github, snapshot.target, snapshot.ready);
  }

  switch (publication.kind) {
    case 'overtaken':
      return green('skipped', OVERTAKEN);
    case 'refuse':
      return red(explain(publication.refusal, snapshot.target));
    case 'publish-refusal':
      return publisher.publishFailure(
        explain(publication.refusal, snapshot.target),
        publication.result,
      );
    case 'publish-failure':
      return publisher.publishFailure(publication.message);
    case 'publish-deferral':
      return publisher.publishDeferral(publication.deferral);
    case 'publish-excluded':
      return publisher.publishExcluded(publication.facts);
    case 'publish-empty':
      return publisher.publishEmpty(publication.result, checkedAt);
    case 'publish-plan': {
      const result = await publisher.publishPlan(publication.result, changes);
      if (snapshot.comment && keepsApprovals(spec.rules.approval)) {
        await bestEffort(step.log, 'The comment could not say whether an approval is kept.', () =>
          noteKeptApproval(github, checkout, settings, snapshot.target, changes),
        );
      }
      return result;
    }
  }
}

function withTwin(twin: string | undefined): Planning | undefined {
  return twin === undefined ? undefined : { kind: 'shared-state', twin };
}

async function readPlanContext(
  { github, step }: Pick<Services, 'github' | 'step'>,
  checkout: Checkout,
  { stack, file, comment, readSpecOf }: Pick<Settings, 'stack' | 'file' | 'comment' | 'readSpecOf'>,
  target: Target,
  changes: ChangedFiles | undefined,
): Promise<Omit<PlanContext, 'request' | 'undoesPull'>> {
  const history = await readRuleHistory(github, target, changes);
  return {
    changes,
    changedRules: findChangedRules(file, history, stack),
    // The summary comment names them once, for all stacks.
    idleRules:
      comment === 'summary'
        ? []
        : findIdleRules(file, listPossibleStacks(checkout.tree, file), undefined),
    baseProtect: listStackVersions(file, history, stack).flatMap(
      (it) => readSpecOf(it.stack).spec.rules.protect,
    ),
    showValues: await resolveShowValues(github, stack),
    // Without a pull request there is no merge to speak of, and apply says whether this run may go on.
    preview: target.pull && findPreview({ file, readSpecOf }, history, stack, target.base),
    runPolicies: createPolicyRunner(
      { github, step },
      checkout,
      { file, readSpecOf },
      { target, changes, history, place: stack },
    ),
  };
}

function warnOfPrivateKey(log: Log, key: Key): void {
  if (key.kind !== 'age' || key.identities.length === 0) return;
  log.warn(
    'This job has a private key, and plan needs only the public one. Unless this job also applies, give it the output of `age-keygen -y`. If the private key has been in a variable, make a new pair.',
  );
}
