// Reading the records that could hold an apply's plan. `lifecycle/selection.ts` chooses among them.
import type { Checkout } from '../../adapters/git/checkout.ts';
import { fetchEnvelope, findArtifact } from '../../adapters/github/artifacts.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { findStackComment, type Conversation } from '../../adapters/github/comments.ts';
import { getPull } from '../../adapters/github/pulls.ts';
import { readRecords, type RecordList } from '../../adapters/github/statuses.ts';
import { Scratch } from '../../adapters/runner/scratch.ts';
import { unique } from '../../core/collections.ts';
import type { Settings } from '../../core/config/settings.ts';
import type { StackIdentity } from '../../core/config/stack-identity.ts';
import type { StackSpec } from '../../core/config/stack-spec.ts';
import { PLAN_ID_LENGTH } from '../../core/digest.ts';
import { envelopeArtifactName } from '../../core/formats/artifact-names.ts';
import { refuseUnopened } from '../../core/gate/envelope.ts';
import { getPlanId, type Attempt, type Recorded } from '../../core/lifecycle/events.ts';
import {
  concernsStack,
  findOverlookedDirectory,
  interpretComment,
  selectApprovedPlan,
  selectAttempt,
  type PlanQuery,
} from '../../core/lifecycle/selection.ts';
import { assessSituation, sharesRun } from '../../core/lifecycle/situation.ts';
import { stackHistory } from '../../core/lifecycle/state.ts';
import {
  chooseTarget,
  pullTarget,
  targetRecords,
  type PlanRef,
  type Target,
} from '../../core/lifecycle/target.ts';
import { code } from '../../core/markdown.ts';
import { green, red, type Result } from '../../core/outcome.ts';
import { explainUnknownIds } from '../../core/report/approval.ts';
import { explainRefusal } from '../../core/report/refusals.ts';
import { touches } from '../../core/stacks/changed-files.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import { holdsPull, refuseWrongCheckout } from '../../core/trigger/access.ts';
import type { Command, NamedStack } from '../../core/trigger/commands.ts';
import type { Run } from '../../core/trigger/event.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { splitPush } from '../shared/changes.ts';
import { lookUpPushedPull, readNamedPull, waitForPushedPull } from '../shared/pulls.ts';
import { resolveStack } from '../shared/stack.ts';

export interface SearchedRecords extends Omit<RecordList, 'ready'> {
  kind: 'searched';
  target: Target;
  /** Undefined when the target has no record of the plan that the job wants. */
  attempt: Recorded<Attempt> | undefined;
}

/** `ended` is an event that needs no apply, or that names a plan which cannot be traced to a record. */
export type PlanSearch = SearchedRecords | { kind: 'ended'; result: Result };

export async function findPlan(
  github: GitHub,
  scratch: Scratch,
  checkout: Checkout,
  { stack, planId, prNumber, key }: Pick<Settings, 'stack' | 'planId' | 'prNumber' | 'key'>,
): Promise<PlanSearch> {
  const { run } = github;
  const { trigger } = run;
  const query = { stack: stack.name, planId };

  // The event or the input names a pull request.
  const named = await readNamedPull(github, trigger, prNumber);
  // A round has chosen this stack from the records, whichever plans the comment names.
  const isRound = stack.inRounds && named?.state === 'merged';
  if (named && trigger.kind === 'comment' && !isRound) {
    return findForComment(github, checkout, trigger.commands, named, { ...query, job: stack });
  }
  if (named) {
    // The pull request may have moved on since the event, whose own commit then holds the plan.
    return lookUp(
      github,
      pullTarget(named),
      query,
      trigger.kind === 'pull' ? trigger.pull.head : undefined,
    );
  }

  // A run without a pull request may have planned this very commit.
  let pushed = await lookUpPushedPull(github, run);
  const onCommit = pushed
    ? undefined
    : await lookUp(github, chooseTarget(run, undefined, checkout.head), query, run.sha);
  if (onCommit?.attempt) return onCommit;
  pushed ??= await waitForPushedPull(github, run);

  // A push applies the plan of a pull request that it merged.
  if (trigger.kind === 'push' && planId === undefined) {
    return findInPush(github, checkout, run, stack, { before: trigger.before, tip: pushed });
  }
  const found = await lookUp(github, chooseTarget(run, pushed, checkout.head), query);
  if (found.attempt || planId?.length !== PLAN_ID_LENGTH) return found;

  // A whole `plan-id` can be of a pull request that this event knows nothing of. Its envelope says which.
  const artifact = await findArtifact(github, envelopeArtifactName(planId));
  const envelope = await fetchEnvelope(github, scratch, artifact, planId, key);
  if (envelope.kind === 'missing') return found;
  if (envelope.kind !== 'open') {
    const situation = assessSituation(run, stack, chooseTarget(run, undefined, run.sha));
    return ended(red(explainRefusal(refuseUnopened(envelope).refusal, situation)));
  }
  const { pullRequest, commit } = envelope.contents.manifest;
  const pull = pullRequest === null ? undefined : await getPull(github, pullRequest);
  return lookUp(github, chooseTarget(run, pull, commit), query, commit);
}

function ended(result: Result): PlanSearch {
  return { kind: 'ended', result };
}

/** Reads the target's records, on its own commit and on `otherCommit`, and selects the attempt. */
async function lookUp(
  github: GitHub,
  target: Target,
  query: PlanQuery,
  otherCommit = target.commit,
): Promise<SearchedRecords> {
  const commits = unique([target.commit, otherCommit]);
  const lists = await Promise.all(commits.map((commit) => readRecords(github, commit)));
  const all = lists.flatMap((list) => list.records).sort((a, b) => a.id - b.id);
  const records = targetRecords(target, all);
  return {
    kind: 'searched',
    target,
    records,
    attempt: selectAttempt(records, query),
    otherWriter: lists.find((list) => list.otherWriter)?.otherWriter,
  };
}

async function findForComment(
  github: GitHub,
  checkout: Checkout,
  commands: Command[],
  pull: Pull,
  { job, ...query }: PlanQuery & { job: NamedStack },
): Promise<PlanSearch> {
  const isOpen = pull.state === 'open';
  const request = interpretComment(commands, job, {
    isOpen,
    isCheckedOut: holdsPull(checkout, pull),
  });
  if (request.kind === 'nothing') {
    return ended(green('skipped', 'The comment approves, and does not ask to apply this stack.'));
  }
  if (request.kind === 'apply') {
    const wrongCheckout =
      isOpen && refuseWrongCheckout(pull, { ...checkout, isOnBase: false }, 'issue_comment');
    return wrongCheckout ? ended(red(wrongCheckout)) : lookUp(github, pullTarget(pull), query);
  }

  const found = await lookUp(github, pullTarget(pull), query);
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
  github: GitHub,
  checkout: Checkout,
  run: Run,
  stack: StackSpec,
  { before, tip }: { before: string | undefined; tip: Pull | undefined },
): Promise<PlanSearch> {
  const lookUpPull = (pull: Pull | undefined): Promise<SearchedRecords> =>
    lookUp(github, chooseTarget(run, pull, run.sha), { stack: stack.name, planId: undefined });
  const job = { planId: undefined, directoryHasCode: hasCode(checkout, stack) };

  // Most pushes bring one pull request, with a plan. Then there is no need to ask what the push changed.
  const atTip = await lookUpPull(tip);
  if (atTip.attempt?.kind === 'planned') return atTip;

  for (const { pull, changes } of await splitPush(github, run, before, tip)) {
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
  { target, records, attempt }: SearchedRecords,
  job: StackIdentity,
  conversation: Conversation,
): PlanRef {
  const stack = attempt?.stack ?? job.name;
  return {
    target: { ...target, commit: attempt?.commit ?? target.commit },
    stack,
    attempt,
    history: stackHistory(records, stack),
    sharesRun: attempt !== undefined && sharesRun(attempt, records),
    comment: findStackComment(conversation, stack, getPlanId(attempt)),
  };
}
