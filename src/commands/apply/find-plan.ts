// Reads the ledgers that could hold an apply's plan. `core/rounds/selection.ts` chooses within one.

import type { Checkout } from '../../adapters/git/checkout.ts';
import { resolveStack } from '../../adapters/terraform/plan/initialise.ts';
import { unique } from '../../core/collections.ts';
import { PLAN_ID_LENGTH } from '../../core/digest.ts';
import { envelopeArtifactName } from '../../core/envelope/artifact-names.ts';
import { holdsPull, refuseWrongCheckout } from '../../core/events/access.ts';
import { asksToApply, type Command, type NamedStack } from '../../core/events/commands.ts';
import { namedPullNumber, type Run } from '../../core/events/event.ts';
import type { Pull } from '../../core/events/pull.ts';
import { refuseUnopened } from '../../core/gate/envelope.ts';
import { findOverlookedDirectory } from '../../core/gate/record.ts';
import { type Attempt, getPlanId, type Recorded } from '../../core/ledger/events.ts';
import { findComment, type Snapshot } from '../../core/ledger/snapshot.ts';
import { selectRecords, stackHistory } from '../../core/ledger/state.ts';
import { chooseTarget } from '../../core/ledger/target.ts';
import { code } from '../../core/markdown.ts';
import { green, red, type Result } from '../../core/outcome.ts';
import { explainUnknownIds } from '../../core/render/approval.ts';
import { explainRefusal } from '../../core/render/refusals.ts';
import type { PlanRef } from '../../core/rounds/apply-result.ts';
import { buildNextStepContext, sharesRun } from '../../core/rounds/next-step-context.ts';
import { listCommands } from '../../core/rounds/request.ts';
import { findRound } from '../../core/rounds/results.ts';
import {
  concernsStack,
  interpretComment,
  type PlanQuery,
  selectApprovedPlan,
  selectAttempt,
} from '../../core/rounds/selection.ts';
import { touches } from '../../core/stacks/changed-files.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import type { StackIdentity } from '../../core/stacks/settings/stack-identity.ts';
import type { StackSpec } from '../../core/stacks/settings/stack-spec.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import type { Services } from '../job/services.ts';
import { splitPush } from '../shared/changes.ts';
import { lookUpPushedPull, readTarget, waitForPushedPull } from '../shared/pulls.ts';

export interface FoundPlan {
  kind: 'searched';
  snapshot: Snapshot;
  /** The events on its commit, and on the job's own if that is another. */
  records: Recorded[];
  /** Undefined when those lack the plan that the job wants. */
  attempt: Recorded<Attempt> | undefined;
}

/** `ended` is an event that needs no apply, or that names a plan which cannot be traced to a ledger. */
export type PlanSearch = FoundPlan | { kind: 'ended'; result: Result };

export async function findPlan(
  services: Services,
  checkout: Checkout,
  { stack, planId, prNumber, key }: Settings,
): Promise<PlanSearch> {
  const { run, store, ledgers } = services;
  const { trigger } = run;
  const query = { stack: stack.name, planId };

  // The event or the input names a pull request.
  // A round has jobs for any unfinished work on the branch, wherever its comment was made.
  const number = stack.hasRoundInputs ? prNumber : namedPullNumber(trigger, prNumber);
  if (number !== undefined) {
    // Each apply reads the pull request just before it starts, and that will do for the next stack's first look.
    const snapshot = await (stack.hasRoundInputs
      ? ledgers.recallPull(number)
      : ledgers.readPull(number));
    // A round has chosen this stack from the ledger, whichever plans the comment names.
    const isChosenFromLedger =
      stack.hasRoundInputs &&
      (snapshot.pull?.state === 'merged' ||
        findRound(snapshot.ledger, run.url)?.apply.includes(stack.name));
    if (snapshot.pull && trigger.kind === 'comment' && !isChosenFromLedger) {
      return findForComment(
        checkout,
        trigger.commands,
        { ...snapshot, pull: snapshot.pull },
        { ...query, job: stack },
      );
    }
    // The pull request may have moved on since the event, whose own commit then holds the plan.
    return lookUp(snapshot, query, trigger.kind === 'pull' ? trigger.pull.head : undefined);
  }

  // A run without a pull request may have planned this very commit.
  let pushed = await lookUpPushedPull(services);
  for (const commit of pushed ? [] : unique([checkout.head, run.sha])) {
    const onCommit = lookUp(await readTarget(services, undefined, commit), query);
    if (onCommit.attempt) return onCommit;
  }
  pushed ??= await waitForPushedPull(services);

  // A push applies the plan of a pull request that it merged.
  if (trigger.kind === 'push' && planId === undefined) {
    return findInPush(services, checkout, stack, trigger.before, pushed);
  }

  const found = lookUp(await readTarget(services, pushed?.number, checkout.head), query);
  if (found.attempt || planId?.length !== PLAN_ID_LENGTH) return found;

  // A whole `plan-id` can be of a pull request that this event knows nothing of. Its envelope says which.
  const envelope = await store.fetchEnvelope(
    await store.findByName(envelopeArtifactName(planId)),
    planId,
    key,
  );
  if (envelope.kind === 'missing') return found;
  if (envelope.kind !== 'open') {
    const situation = buildNextStepContext(run, stack, chooseTarget(run, undefined, run.sha));
    return ended(red(explainRefusal(refuseUnopened(envelope).refusal, situation)));
  }
  const { pullRequest, commit } = envelope.contents.manifest;
  return lookUp(await readTarget(services, pullRequest ?? undefined, commit), query, commit);
}

function ended(result: Result): PlanSearch {
  return { kind: 'ended', result };
}

function lookUp(snapshot: Snapshot, query: PlanQuery, otherCommit = snapshot.commit): FoundPlan {
  const records = selectRecords(snapshot.ledger, snapshot.commit, otherCommit);
  return { kind: 'searched', snapshot, records, attempt: selectAttempt(records, query) };
}

function findForComment(
  checkout: Checkout,
  commands: Command[],
  snapshot: Snapshot & { pull: Pull },
  { job, ...query }: PlanQuery & { job: NamedStack },
): PlanSearch {
  const { pull } = snapshot;
  const isOpen = pull.state === 'open';
  const request = interpretComment(commands, job, {
    isOpen,
    isCheckedOut: holdsPull(checkout, pull),
  });
  if (request.kind === 'nothing') {
    return ended(green('skipped', 'The comment approves, and does not ask to apply this stack.'));
  }

  const found = lookUp(snapshot, query);
  if (request.kind === 'apply') {
    const wrongCheckout =
      isOpen && refuseWrongCheckout(pull, { ...checkout, isOnBase: false }, 'issue_comment');
    return wrongCheckout ? ended(red(wrongCheckout)) : found;
  }

  const selection = selectApprovedPlan(found.records, request.ids, query);
  switch (selection.kind) {
    case 'selected':
      return { ...found, attempt: selection.attempt };
    case 'other-stacks':
      return ended(green('skipped', 'The comment approves no plan of this stack.'));
    case 'unknown-ids':
      return ended(red(explainUnknownIds(selection.currentPlanId)));
  }
}

async function findInPush(
  services: Services,
  checkout: Checkout,
  stack: StackSpec,
  before: string | undefined,
  tip: Pull | undefined,
): Promise<PlanSearch> {
  const lookUpPull = async (pull: Pull | undefined): Promise<FoundPlan> =>
    lookUp(await readTarget(services, pull?.number, services.run.sha), {
      stack: stack.name,
      planId: undefined,
    });
  const job = { planId: undefined, directoryHasCode: hasCode(checkout, stack) };

  // Most pushes bring one pull request, with a plan. Then there is no need to ask what the push changed.
  const atTip = await lookUpPull(tip);
  if (atTip.attempt?.kind === 'planned') return atTip;

  for (const { pull, changes } of await splitPush(services, before, tip)) {
    const found = pull === tip ? atTip : await lookUpPull(pull);
    const { attempt, records } = found;
    const scope = checkout.buildScope(attempt?.scope ?? resolveStack(checkout, stack).scope);
    const touchesStack = touches(changes, scope, checkout.tree);
    const overlookedDirectory = findOverlookedDirectory(records, stack, job);
    if (concernsStack({ attempt, overlookedDirectory, touchesStack })) return found;
  }
  return ended(green('skipped', `The push brings nothing for the stack ${code(stack.name)}.`));
}

export function hasCode(checkout: Checkout, stack: StackIdentity): boolean {
  return readStackCode(checkout.tree, stack.directory).files.length > 0;
}

/** With a `plan-id`, the plan's own stack counts, whatever the job's defaults would name. */
export function buildPlanRef(
  { snapshot, records, attempt }: FoundPlan,
  job: StackSpec,
  run: Run,
): PlanRef {
  const { pull, base, commit, conversation, ledger } = snapshot;
  const stack = attempt?.stack ?? job.name;
  const round = job.hasRoundInputs ? findRound(ledger, run.url) : undefined;
  const isNamed = (command: Command): boolean =>
    command.name === 'apply' && command.stack !== undefined && asksToApply(command, job);
  return {
    target: { pull, base, commit: attempt?.commit ?? commit },
    stack,
    attempt,
    history: stackHistory(records, stack),
    sharesRun: attempt !== undefined && sharesRun(attempt, records),
    inRound: round?.apply.includes(stack) === true,
    isReleased: round?.released?.includes(stack) ?? listCommands(run.trigger).some(isNamed),
    comment: findComment(conversation, stack, getPlanId(attempt)),
  };
}
