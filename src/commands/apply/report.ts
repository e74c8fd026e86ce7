import { bestEffort } from '../../adapters/runner/best-effort.ts';
import { getPlanId, NO_PULL, type Stale } from '../../core/ledger/events.ts';
import { findComment, type Snapshot } from '../../core/ledger/snapshot.ts';
import { pullTarget } from '../../core/ledger/target.ts';
import { code } from '../../core/markdown.ts';
import type { Result } from '../../core/outcome.ts';
import { describeApply } from '../../core/render/apply.ts';
import { renderEmergencyIssue } from '../../core/render/emergency-issue.ts';
import { stackHeading } from '../../core/render/review.ts';
import { type ApplyResult, hasRun, type PlanRef } from '../../core/rounds/apply-result.ts';
import { type ApplyContext, decideConsequences } from '../../core/rounds/consequences.ts';
import { buildNextStepContext } from '../../core/rounds/next-step-context.ts';
import { buildApplyReceipt } from '../../core/rounds/receipt.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { doChores, tryToDeliver, withdraw } from '../job/deliver.ts';
import type { Chore, Entry } from '../job/notes.ts';
import type { Services } from '../job/services.ts';

/** Carries out all that follows from the way an apply ended. `core/rounds/consequences.ts` decides what that is. */
export async function reportApply(
  services: Services,
  settings: Settings,
  ref: PlanRef,
  ending: ApplyResult,
): Promise<{ result: Result; published: Snapshot | undefined }> {
  const { run, github, notebook } = services;
  const { target, stack, attempt, history, sealed } = ref;
  const context: ApplyContext = {
    situation: {
      ...buildNextStepContext(run, settings.stack, target, attempt),
      policy: sealed?.policy ?? settings.stack.rules.approval,
      mayHoldApplyResults: ref.sharesRun,
    },
    trigger: run.trigger.kind,
    attempt,
    history,
    askedById: settings.planId !== undefined,
  };
  // A post step may have had no answer from GitHub yet.
  const receipt = hasRun(ending)
    ? buildApplyReceipt(ending, ref, run, github.now() || Date.now())
    : undefined;
  const describe = (dispatched?: string): ReturnType<typeof describeApply> =>
    describeApply(ref, ending, context, { runUrl: run.url, dispatched, receipt });

  const plain = describe().result;
  const { events, deleteEnvelope, requestNewPlan } = decideConsequences(
    ending.kind === 'applied' && sealed?.scripts.length
      ? { ...ending, isUnverified: true }
      : ending,
    plain.kind === 'red' ? plain.message : undefined,
    context,
  );
  const { result, status } = describe(
    requestNewPlan ? await askForNewPlan(services, settings, ref) : undefined,
  );

  const issue = receipt && renderEmergencyIssue(receipt);
  const chores: Chore[] = [];
  if (receipt) chores.push({ kind: 'receipt', receipt });
  if (issue) chores.push({ kind: 'issue', issue });
  if (deleteEnvelope && attempt?.kind === 'planned') {
    chores.push({ kind: 'delete', artifact: attempt.envelopeArtifact });
  }

  // The lack of a plan has to be said somewhere, so it gets a comment of its own.
  const needsComment =
    !attempt && (settings.comment === 'always' || settings.comment === 'changes');
  const text =
    status === undefined
      ? undefined
      : { status, heading: needsComment ? stackHeading(stack, 'no plan') : undefined };
  const { notes } = notebook;
  const claim = notes.claims.find(({ event }) => event.planId === getPlanId(attempt));
  const all = claim && !hasRun(ending) ? [withdraw(claim), ...events] : events;
  const entries: Entry[] =
    all.length > 0 || ref.inRound
      ? [{ target, stack, events: all, text, delivery: ref.inRound ? 'record' : 'publish' }]
      : [];
  if (sealed?.undone && hasRun(ending)) entries.unshift(markUndone(ref, sealed.undone));
  notebook.update({
    entries: [...notes.entries, ...entries],
    chores: [...notes.chores, ...chores],
    claims: notes.claims.filter((it) => it !== claim),
    running: notes.running.filter(({ turn }) => turn !== services.turn),
  });

  const published = ref.inRound ? undefined : await tryToDeliver(services);
  await doChores(services, chores);
  const comment = (published && findComment(published.conversation, stack)) ?? ref.comment;
  return {
    result: { ...result, outputs: { ...result.outputs, commentUrl: comment?.url } },
    published,
  };
}

/** Tells a closed pull request that its apply is no longer the stack's latest. */
function markUndone(
  { stack, target }: PlanRef,
  { pull, commit, planId }: NonNullable<NonNullable<PlanRef['sealed']>['undone']>,
): Entry {
  const event: Stale = {
    kind: 'stale',
    planId,
    reason: 'state-changed',
    byPull: target.pull?.number ?? NO_PULL,
    undone: true,
  };
  return { target: { ...pullTarget(pull), commit }, stack, events: [event], delivery: 'record' };
}

/** Returns the workflow's name if it was dispatched. */
async function askForNewPlan(
  { github, log }: Services,
  { replanWorkflow: workflow }: Settings,
  { target: { pull, base }, stack }: PlanRef,
): Promise<string | undefined> {
  const branch = pull?.state === 'open' ? pull.headBranch : base;
  if (workflow === undefined || branch === undefined) return undefined;
  const inputs = { 'pr-number': String(pull?.number ?? ''), stack };
  const effort = await bestEffort(log, `${code(workflow)} could not be dispatched.`, () =>
    github.dispatchWorkflow(workflow, branch, inputs),
  );
  return effort.kind === 'done' ? workflow : undefined;
}
