// The summary comment's line "Next": the one thing that a person must do now.
import { shortId } from '../digest.ts';
import { writeReplanCommand } from '../events/replan-flags.ts';
import { code, codeList } from '../markdown.ts';
import { isSettled, needsPlan } from '../rounds/position.ts';
import type { PullSummary, StackSummary } from '../rounds/pull-summary.ts';
import type { Timing } from '../stacks/settings/stack-spec.ts';
import { nameIdleRule } from './discovery.ts';
import {
  describeBrokenRead,
  describeHold,
  describeOtherWorkStep,
  listHeldBack,
} from './other-work.ts';
import { describeStepToBranch } from './previews.ts';

/** More ids than this are put in a block of their own. */
const MAX_INLINE_IDS = 4;

type PlannedStack = StackSummary & { kind: 'planned' };

/** The plans that people can approve now, and have not. */
export function listOffered({ stacks }: PullSummary): PlannedStack[] {
  return stacks.filter(
    (stack): stack is PlannedStack =>
      stack.kind === 'planned' &&
      (stack.consent?.kind === 'missing' ||
        (stack.consent?.kind === 'deployment' && stack.plan.destroysProtected)),
  );
}

export function listIds(stacks: PlannedStack[]): string {
  return stacks.map(({ plan }) => shortId(plan.planId)).join(' ');
}

export function approveCommand(stacks: PlannedStack[]): string {
  return `/approve ${listIds(stacks)}`;
}

/** The stacks for which someone has to ask for a new plan now. */
function listStranded({ stacks, pull, busy }: PullSummary): StackSummary[] {
  return stacks.filter((stack) => {
    if (busy.includes(stack.stack) && pull?.state === 'merged') return false;
    if (stack.kind === 'applying') return stack.isLost;
    if (!needsPlan(stack)) return false;
    return stack.isTrouble && pull?.state !== 'merged'
      ? true
      : !stack.isPlannedByRounds && (stack.isTrouble || stack.waitsFor.length === 0);
  });
}

export function needsCommandBlock(summary: PullSummary): boolean {
  if (summary.addsWorkflow) return false;
  const { length } = listOffered(summary);
  return length > MAX_INLINE_IDS || (length > 0 && !describeApprovalStep(summary, true));
}

/** The one thing that a person must do now. */
export function describeNextStep(summary: PullSummary): string {
  const [idle] = summary.pull?.state === 'open' ? summary.newIdleRules : [];
  if (idle) return `Correct ${nameIdleRule(idle)}, which matches no stack, and push.`;
  const [broken] = summary.brokenReads;
  if (broken) return `${describeBrokenRead(broken)}. Change that code here too, and push.`;
  if (summary.stoppedBy === 'cancellation' && listStranded(summary).length === 0) {
    return 'The round was cancelled, so no other starts. To go on, comment `/apply`.';
  }
  return describeRepairStep(summary) ?? describeApprovalStep(summary) ?? describeLastStep(summary);
}

function describeRepairStep(summary: PullSummary): string | undefined {
  const { stacks, pull, hasRounds } = summary;
  const [first, ...others] = listStranded(summary);
  if (first) {
    const alike = [
      first,
      ...others.filter(
        ({ kind, flags }) => kind === first.kind && flags.join() === first.flags.join(),
      ),
    ];
    return describeReplanStep(
      first,
      alike.slice(0, 5).map(({ stack }) => stack),
      summary,
    );
  }
  const ownerless = stacks
    .map(({ consent }) => consent)
    .find((consent) => consent?.kind === 'ownerless');
  if (ownerless) {
    return `Give ${code(ownerless.directory)} an owner in \`CODEOWNERS\`, in a pull request of its own. Then ${pull?.state === 'open' ? 'update this branch' : 'plan the stack on that pull request'}.`;
  }

  const unverified = stacks
    .filter(({ kind, failure }) => kind === 'unverified' && failure)
    .map(({ stack }) => stack);
  if (unverified.length > 0) {
    const again = hasRounds ? `comment ${code(writeApplyCommand(unverified))}` : 're-run its job';
    return `\`after-apply\` has not passed for ${codeList(unverified)}. To run it again, ${again}. If the code or the check is at fault, mend that in a pull request.`;
  }

  // Trying a job again cannot help while its stack waits for another.
  const failed = stacks.filter(
    ({ kind, failure, consent, waitsFor }) =>
      kind === 'planned' && failure && consent?.kind !== 'missing' && waitsFor.length === 0,
  );
  if (failed.length === 0) return undefined;
  const named = failed
    .filter(({ isHeld, timing }) => isHeld || (pull?.state === 'open' && timing === 'before-merge'))
    .map(({ stack }) => stack);
  const retry =
    hasRounds && (pull?.state === 'merged' || named.length > 0)
      ? `comment ${code(writeApplyCommand(named))}`
      : 're-run its job';
  if (failed.every(({ failure }) => failure?.reason === 'frozen')) {
    return `When the freeze is lifted, ${retry}. The plans and their approvals are still good.`;
  }
  return `Fix what stopped ${codeList(failed.map(({ stack }) => stack))}, then ${retry}. The plan and its approval are still good.`;
}

function describeReplanStep(
  first: StackSummary,
  names: string[],
  { pull, hasRounds, addsWorkflow }: PullSummary,
): string {
  const which = codeList(names);
  const isOpen = pull?.state === 'open';
  if (!pull) {
    return `Open the jobs of ${which}, and follow the next step that each gives. A change that came without a pull request has no plan yet. For one, comment ${code(writeReplanCommand(names))} on the overview or on any merged pull request.`;
  }
  if ((first.kind === 'failed' || first.kind === 'stale') && first.reason === 'unmerged-apply') {
    return `Another pull request has been applied to ${which}. Once that has merged, ${isOpen ? 'update this branch' : 'plan again'}.`;
  }
  if (first.isGoneFromBase) {
    return `Update this branch from its base, which no longer has ${code(first.stack)}.`;
  }
  if (isOpen && 'reason' in first && first.reason === 'base-moved') {
    return `Update this branch from its base, which plans ${which} again.`;
  }

  const byHand = isOpen
    ? 'push a commit, even an empty one'
    : `run the workflow by hand with \`pr-number\` ${pull.number} and \`stack\` ${code(first.stack)}`;
  const ask =
    hasRounds && !addsWorkflow ? `comment ${code(writeReplanCommand(names, first.flags))}` : byHand;
  switch (first.kind) {
    case 'failed':
      return isOpen
        ? `Fix the error in ${which} and push. If the cause was not the code, ${ask}.`
        : `Fix the error in ${which}, then ${ask}.`;
    case 'partly-applied':
    case 'applying':
      return `Check what the apply of ${which} changed and whether it left a lock, then ${ask}.`;
    case 'unplanned':
      return `See why the job of ${which} gave no plan, then ${ask}.`;
    default:
      return `To get a new plan of ${which}, ${ask}.`;
  }
}

/** With `onlyIfNext`, it is undefined when a repair comes first. */
function describeApprovalStep(summary: PullSummary, onlyIfNext = false): string | undefined {
  const offered = listOffered(summary).filter(({ consent }) => consent?.kind === 'missing');
  if (offered.length === 0 || (onlyIfNext && describeRepairStep(summary))) return undefined;
  const command =
    offered.length > MAX_INLINE_IDS ? 'the line below' : code(approveCommand(offered));
  if (summary.pull?.state !== 'open') {
    return `Read the ${offered.length === 1 ? 'plan' : 'plans'}, and comment ${command}.`;
  }
  const reviewCounts = offered.every(
    ({ consent }) =>
      consent?.kind === 'missing' &&
      consent.refusal.reason === 'unapproved' &&
      !consent.refusal.mustBeNamed,
  );
  // The author is the first to read this.
  const needsAnother = offered.some(
    ({ consent }) => consent?.kind === 'missing' && !consent.policy.allowSelf,
  );
  const bySomeoneElse = needsAnother ? ' Nobody can approve their own change.' : '';
  if (summary.addsWorkflow) {
    const naming = reviewCounts
      ? ''
      : `, with ${code(approveCommand(offered))} as the review’s text`;
    return `Approve the pull request${naming}.${bySomeoneElse} Comments start nothing until this workflow is merged.`;
  }
  return reviewCounts
    ? `Approve the pull request, or comment ${command}.${bySomeoneElse}`
    : `Comment ${command}. An approval of the pull request must name these plans to count.`;
}

/** Undefined unless some plan is a preview, and nothing else is left to apply. */
function describePreviewStep({ stacks, pull }: PullSummary): string | undefined {
  const previews = stacks.filter((stack) => stack.kind === 'preview');
  const [first] = previews;
  if (!first || pull?.state === 'closed') return undefined;
  if (!stacks.every((stack) => stack.kind === 'preview' || isSettled(stack))) return undefined;

  const { preview } = first;
  const which = codeList(previews.map(({ stack }) => stack));
  const byHand =
    pull?.state === 'merged' && preview.allowsRunOnBase
      ? ` Only a run that is itself on ${code(preview.base ?? '')} can apply this plan: run the workflow by hand on that branch, with \`pr-number\` ${pull.number}.`
      : '';
  const start =
    pull?.state === 'open'
      ? `Merge when you are ready. That does not apply ${which}, whose plan is a preview.`
      : `The merge did not apply ${which}, whose plan is a preview.`;
  return `${start} ${describeStepToBranch(preview)}${byHand}`;
}

function describeLastStep(summary: PullSummary): string {
  const { stacks, pull, hasRounds, nextRound, stoppedBy } = summary;
  if (nextRound.length > 0) {
    return 'Nothing for now. The next round is starting. If it does not, comment `/apply`.';
  }

  if (stoppedBy === 'command') {
    return 'What the command named is done. For the rest, comment `/apply`.';
  }
  if (
    pull?.state === 'merged' &&
    stacks.some((it) => !isSettled(it) && it.kind !== 'applying' && summary.busy.includes(it.stack))
  ) {
    return 'Nothing for now. Another run is at work on this. If it has ended, comment `/apply`.';
  }
  if (stacks.some(({ kind }) => kind === 'applying')) {
    const check =
      hasRounds && pull?.state !== 'closed' ? ' If its run has ended, comment `/apply`.' : '';
    return `Wait for the apply that is running.${check}`;
  }
  if (pull?.state === 'open' && stacks.some(({ consent }) => consent?.kind === 'undecided')) {
    return 'Give the summary job a `members-token`, so that it can judge the approvals.';
  }
  if (stacks.every(isSettled)) {
    return pull?.state === 'open' ? 'Merge when you are ready.' : 'Nothing. All is done.';
  }
  const previewStep = describePreviewStep(summary);
  if (previewStep !== undefined) return previewStep;
  if (pull?.state === 'closed') return 'Nothing, unless you reopen the pull request.';
  if (pull?.state === 'open') {
    const [held] = listHeldBack(stacks);
    if (held) {
      return `Merge when \`planseal-ready\` is green. ${code(held.stack)} would wait for ${describeHold(held) ?? ''}.`;
    }
    const except = stacks.some(({ kind }) => kind === 'preview') ? ' that are not previews' : '';
    return hasRounds
      ? `Merge, which applies the plans${except}.${describeTimings(summary)}`
      : 'Merge, or have the plans applied first if your workflow does that.';
  }
  const held = stacks
    .filter(({ isHeld, waitsFor }) => isHeld && waitsFor.length === 0)
    .map(({ stack }) => stack);
  if (held.length > 0) {
    return `When ${codeList(held)} may go ahead, comment ${code(writeApplyCommand(held))}.`;
  }
  const isDue = (it: StackSummary): boolean =>
    it.waitsFor.length === 0 &&
    (needsPlan(it) || it.kind === 'planned' || it.kind === 'unverified');
  const otherWork = stacks.some(isDue) ? undefined : describeOtherWorkStep(stacks);
  if (otherWork !== undefined) return otherWork;
  const ready = stacks
    .filter((stack): stack is PlannedStack => stack.kind === 'planned')
    .slice(0, MAX_INLINE_IDS);
  return `If no run is at work on this, comment ${code(hasRounds || ready.length === 0 ? '/apply' : approveCommand(ready))}.`;
}

/** Further sentences for the plans that are not simply applied by the merge. */
function describeTimings({ stacks, addsWorkflow }: PullSummary): string {
  const listWith = (timing: Timing): string[] =>
    stacks.filter((it) => it.kind === 'planned' && it.timing === timing).map(({ stack }) => stack);
  const [early, late] = [listWith('before-merge'), listWith('on-command')];
  return (
    (late.length > 0 ? ` It holds ${codeList(late)} until that is asked for.` : '') +
    (early.length > 0 && !addsWorkflow
      ? ` To try ${codeList(early)} first, comment ${code(writeApplyCommand(early))}.`
      : '')
  );
}

function writeApplyCommand(stacks: string[]): string {
  return ['/apply', ...stacks.slice(0, 5)].join(' ');
}
