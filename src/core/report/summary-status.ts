// The parts of the summary comment that are not sealed: where each stack stands, and what to do now.
import { groupBy } from '../collections.ts';
import { shortId } from '../digest.ts';
import { sealVisiblePage, STANDING, STATUS_LIMIT } from '../formats/comment.ts';
import type { Foresight } from '../gate/foresight.ts';
import { isDeferred } from '../lifecycle/events.ts';
import {
  alert,
  blocks,
  code,
  codeList,
  commitCode,
  counted,
  fence,
  tableRow,
} from '../markdown.ts';
import { type Message, type Reason, RED_OUTCOMES } from '../outcome.ts';
import type { Outlook, StackOutlook } from '../rounds/outlook.ts';
import { needsPlan } from '../rounds/round.ts';
import { isSettled, type Standing } from '../rounds/standing.ts';
import { OWN_PHRASES } from '../trigger/own-words.ts';
import { writeReplanCommand } from '../trigger/replan-flags.ts';
import { describeForesight } from './consent.ts';
import { messageText } from './status.ts';
import { roomForStanding } from './summary-comment.ts';

/** More ids than this are put in a block of their own. */
const MAX_INLINE_IDS = 4;
const ROOM_FOR_NOTES = 2500;

export interface StatusDetails {
  commit: string;
  runUrl: string;
  /** What red jobs said, by stack. */
  messages: Map<string, string>;
  mistake: Message | undefined;
}

export function renderSummaryStatus(
  outlook: Outlook,
  { commit, runUrl, messages, mistake }: StatusDetails,
): string {
  const offered = listOffered(outlook);
  const guarded = offered.filter(({ plan }) => plan.destroysProtected);
  let status = blocks(
    `${chooseHeadline(outlook)} · commit ${commitCode(commit)} · [run](${runUrl})`,
    mistake && `⚠️ **That command did nothing.** ${messageText(mistake)}`,
    `**Next:** ${describeNextStep(outlook)}`,
    listApprovalNotes(outlook),
    needsCommandBlock(outlook) &&
      blocks(`${OWN_PHRASES.approveByComment}:`, fence(approveCommand(offered))),
    guarded.length > 0 &&
      blocks(
        alert(
          'CAUTION',
          `Protected resources are destroyed in ${codeList(guarded.map(({ stack }) => stack))}. ${OWN_PHRASES.toAllowThat}:`,
        ),
        fence(`allow-destroy ${listIds(guarded)}`),
      ),
  );
  for (const [stack, message] of messages) {
    const longer = blocks(status, `${code(stack)}: ${message}`);
    // The message comes from an artifact, and must not be able to hide the review below it.
    const isHarmless =
      sealVisiblePage({ heading: '', status: message, review: '' }) !== undefined &&
      !message.includes('<!-- planseal');
    if (longer.length <= STATUS_LIMIT && isHarmless) status = longer;
  }
  return status;
}

/** Who must still approve what, which approvals did not count, and which are kept. */
function listApprovalNotes({ stacks }: Outlook): string {
  const notes = stacks.flatMap(({ stack, consent }) => {
    const text = consent && describeForesight(consent);
    return text === undefined ? [] : { stack, text };
  });
  const lines = [...groupBy(notes, ({ text }) => text)].map(
    ([text, same]) =>
      `- ${codeList(
        same.map(({ stack }) => stack),
        8,
      )}: ${text}`,
  );

  let room = ROOM_FOR_NOTES;
  const fitting = lines.filter(({ length }) => (room -= length) > 0);
  return [
    ...fitting,
    ...(fitting.length < lines.length ? [`- And ${lines.length - fitting.length} more.`] : []),
  ].join('\n');
}

function chooseHeadline({ stacks }: Outlook): string {
  const withWork = stacks.filter(({ kind }) => kind !== 'empty');
  const applied = withWork.filter(({ kind }) => kind === 'applied').length;
  const hasTrouble = stacks.some(({ isTrouble }) => isTrouble);
  const count = `**Applied ${applied} of ${withWork.length}**`;
  if (withWork.length === 0) return '**Nothing to apply**';
  if (applied === withWork.length) return `✅ ${count}`;
  if (stacks.some(({ kind }) => kind === 'incomplete')) return `❌ ${count}, and some only partly`;
  if (applied > 0) return hasTrouble ? `❌ ${count}` : count;
  if (hasTrouble) return '❌ **Not ready**, not applied';
  if (stacks.some(({ kind }) => kind === 'applying')) return '**Applying**';
  const consents = stacks.flatMap(({ consent }) => consent?.kind ?? []);
  if (consents.some((kind) => kind !== 'approved')) return `**${OWN_PHRASES.waiting}`;
  return consents.length > 0 ? '**Approved**, not applied' : '**Waiting for a plan**, not applied';
}

type PlannedStack = StackOutlook & { kind: 'planned' };

/** The plans that people can approve now, and have not. */
function listOffered({ stacks }: Outlook): PlannedStack[] {
  return stacks.filter(
    (stack): stack is PlannedStack =>
      stack.kind === 'planned' &&
      (stack.consent?.kind === 'missing' ||
        (stack.consent?.kind === 'deployment' && stack.plan.destroysProtected)),
  );
}

function listIds(stacks: PlannedStack[]): string {
  return stacks.map(({ plan }) => shortId(plan.planId)).join(' ');
}

function approveCommand(stacks: PlannedStack[]): string {
  return `/approve ${listIds(stacks)}`;
}

/** The stacks for which someone has to ask for a new plan now. */
function listStranded({ stacks, pull }: Outlook): StackOutlook[] {
  return stacks.filter((stack) => {
    if (stack.kind === 'applying') return stack.isLost;
    if (!needsPlan(stack)) return false;
    return stack.isTrouble && pull?.state !== 'merged'
      ? true
      : !stack.isPlannedByRounds && (stack.isTrouble || stack.waitsFor.length === 0);
  });
}

function needsCommandBlock(outlook: Outlook): boolean {
  const { length } = listOffered(outlook);
  return length > MAX_INLINE_IDS || (length > 0 && !describeApprovalStep(outlook, true));
}

/** The one thing that a person must do now. */
export function describeNextStep(outlook: Outlook): string {
  return describeRepairStep(outlook) ?? describeApprovalStep(outlook) ?? describeLastStep(outlook);
}

function describeRepairStep(outlook: Outlook): string | undefined {
  const { stacks, pull, hasRounds } = outlook;
  const [first, ...others] = listStranded(outlook);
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
      outlook,
    );
  }
  const ownerless = stacks
    .map(({ consent }) => consent)
    .find((consent) => consent?.kind === 'ownerless');
  if (ownerless) {
    return `Give ${code(ownerless.directory)} an owner in \`CODEOWNERS\`, in a pull request of its own. Then ${pull?.state === 'open' ? 'update this branch' : 'plan the stack on that pull request'}.`;
  }

  const failed = stacks.filter(
    ({ kind, setback, consent }) => kind === 'planned' && setback && consent?.kind !== 'missing',
  );
  if (failed.length === 0) return undefined;
  const retry = hasRounds && pull?.state === 'merged' ? 'comment `/apply`' : 're-run its job';
  if (failed.every(({ setback }) => setback?.reason === 'frozen')) {
    return `When the freeze is lifted, ${retry}. The plans and their approvals are still good.`;
  }
  return `Fix what stopped ${codeList(failed.map(({ stack }) => stack))}, then ${retry}. The plan and its approval are still good.`;
}

function describeReplanStep(
  first: StackOutlook,
  names: string[],
  { pull, hasRounds }: Outlook,
): string {
  const which = codeList(names);
  const isOpen = pull?.state === 'open';
  if (!pull) {
    return `Open the jobs of ${which}, and follow the next step that each gives. A change that came without a pull request has no plan, and needs one that touches the stack.`;
  }
  if ((first.kind === 'failed' || first.kind === 'stale') && first.reason === 'unmerged-apply') {
    return `Another pull request has been applied to ${which}. Once that has merged, ${isOpen ? 'update this branch' : 'plan again'}.`;
  }
  if (isOpen && first.kind === 'stale' && first.reason === 'base-moved') {
    return `Update this branch from its base, which plans ${which} again.`;
  }

  const byHand = isOpen
    ? 're-run all jobs'
    : `run the workflow by hand with \`pr-number\` ${pull.number} and \`stack\` ${code(first.stack)}`;
  const ask = hasRounds ? `comment ${code(writeReplanCommand(names, first.flags))}` : byHand;
  switch (first.kind) {
    case 'failed':
      return isOpen
        ? `Fix the error in ${which} and push, or if it lay elsewhere, ${ask}.`
        : `Fix the error in ${which}, then ${ask}.`;
    case 'incomplete':
    case 'applying':
      return `Check what the apply of ${which} changed and whether it left a lock, then ${ask}.`;
    case 'unplanned':
      return `See why the job of ${which} gave no plan, then ${ask}.`;
    default:
      return `To get a new plan of ${which}, ${ask}.`;
  }
}

/** With `onlyIfNext`, it is undefined when a repair comes first. */
function describeApprovalStep(outlook: Outlook, onlyIfNext = false): string | undefined {
  const offered = listOffered(outlook).filter(({ consent }) => consent?.kind === 'missing');
  if (offered.length === 0 || (onlyIfNext && describeRepairStep(outlook))) return undefined;
  const command =
    offered.length > MAX_INLINE_IDS ? 'the line below' : code(approveCommand(offered));
  if (outlook.pull?.state !== 'open') {
    return `Read the ${offered.length === 1 ? 'plan' : 'plans'}, and comment ${command}.`;
  }
  const reviewCounts = offered.every(
    ({ consent }) =>
      consent?.kind === 'missing' &&
      consent.refusal.reason === 'unapproved' &&
      !consent.refusal.mustBeNamed,
  );
  return reviewCounts
    ? `Approve the pull request, or comment ${command}.`
    : `Comment ${command}. An approval of the pull request must name these plans to count.`;
}

function describeLastStep({ stacks, pull, hasRounds, startsRound }: Outlook): string {
  if (startsRound) return 'Nothing for now. The next round is starting.';
  if (stacks.some(({ kind }) => kind === 'applying')) return 'Wait for the apply that is running.';
  if (pull?.state === 'open' && stacks.some(({ consent }) => consent?.kind === 'undecided')) {
    return 'Give the summary job a `members-token`, so that it can judge the approvals.';
  }
  if (stacks.every(isSettled)) {
    return pull?.state === 'open' ? 'Merge when you are ready.' : 'Nothing. All is done.';
  }
  if (pull?.state === 'closed') return 'Nothing, unless you reopen the pull request.';
  if (pull?.state === 'open') {
    return hasRounds
      ? 'Merge, which applies the plans.'
      : 'Merge, or have the plans applied first if your workflow does that.';
  }
  const ready = stacks
    .filter((stack): stack is PlannedStack => stack.kind === 'planned')
    .slice(0, MAX_INLINE_IDS);
  return `If no run is at work on this, comment ${code(hasRounds || ready.length === 0 ? '/apply' : approveCommand(ready))}.`;
}

/** Writes where each stack stands into the last cell of its row. */
export function fillStandings(review: string, outlook: Outlook): string {
  const room = roomForStanding(review.split(STANDING).length - 1);
  const cells = outlook.stacks.map((stack): [string, string] => {
    const choices = [
      describeStanding(stack, outlook, codeList),
      describeStanding(stack, outlook, countStacks),
    ];
    const fitting = choices
      .map((choice) => choice.replaceAll('|', '\\|'))
      .find(({ length }) => length <= room);
    return [stack.stack, fitting ?? (stack.isTrouble ? '❌ see above' : stack.kind)];
  });
  return writeStandings(review, cells);
}

/** For an apply of another pull request, which knows only of its own stack. */
export function markRowStale(review: string, stack: string): string {
  return writeStandings(review, [[stack, describeStale('state-changed')]]);
}

function writeStandings(review: string, cells: [stack: string, text: string][]): string {
  const byFirstCell = new Map(cells.map(([stack, text]) => [tableRow(code(stack)), text]));
  return review.replace(
    new RegExp(`^((\\| .+? \\|) .*${STANDING}).*`, 'gm'),
    (row, start: string, firstCell: string) => {
      const text = byFirstCell.get(firstCell);
      return text === undefined ? row : `${start}${text} |`;
    },
  );
}

function describeStale(reason: Reason): string {
  return `❌ **stale, re-plan needed: ${code(reason)}**`;
}

function countStacks(names: string[]): string {
  return counted(names.length, 'stack');
}

/** `list` names other stacks. */
function describeStanding(
  stack: StackOutlook,
  { pull }: Outlook,
  list: (names: string[], limit: number) => string,
): string {
  const { setback, waitsFor } = stack;
  const after = waitsFor.length > 0 ? `; waits for ${list(waitsFor, 2)}` : '';
  const willBePlanned = stack.isPlannedByRounds && pull?.state === 'merged';
  if (setback?.reason === 'incomplete') return '❌ **its job ended without a report**';
  switch (stack.kind) {
    case 'applied':
      if (stack.isEmergency) return '✅ applied in an **emergency**';
      return stack.approvers.length > 0
        ? `✅ applied, approved by ${codeList(stack.approvers)}`
        : '✅ applied';
    case 'empty':
      return 'nothing to apply';
    case 'applying':
      return stack.isLost ? '❌ **started, with no result**' : 'applying';
    case 'planned':
      return setback
        ? `❌ **${RED_OUTCOMES[setback.reason]}: ${code(setback.reason)}**`
        : describeWait(stack.consent) + after;
    case 'provisional':
    case 'foreseen': {
      const start = describeEarlyPlan(stack);
      return waitsFor.length > 0
        ? `${start}planned after ${list([stack.upstream], 1)} is applied`
        : `needs a new plan: ${list([stack.upstream], 1)} came first`;
    }
    case 'limited':
      return `only a part was planned; needs a whole plan${after}`;
    case 'unplanned':
      return willBePlanned ? `to be planned${after}` : '❌ **never reported**';
    case 'stale':
      return willBePlanned
        ? `${code(stack.reason)}, to be planned again${after}`
        : describeStale(stack.reason);
    case 'failed':
      return `❌ **failed: ${code(stack.reason)}**`;
    case 'incomplete':
      return `❌ **partly applied: ${code(stack.reason)}**`;
  }
}

function describeEarlyPlan({ attempt }: Standing): string {
  if (!attempt) return '';
  return isDeferred(attempt) ? 'deferred: ' : 'provisional: ';
}

function describeWait(foresight: Foresight | undefined): string {
  switch (foresight?.kind) {
    case 'approved':
      return foresight.consent.emergency ? '**emergency** declared' : 'approved';
    case 'deployment':
      return 'waits for its deployment’s approval';
    case 'undecided':
      return 'approved, if by a member of its team';
    case 'ownerless':
      return '❌ **has no owner**';
    default:
      return foresight?.refusal.reason === 'protected'
        ? 'waits for `allow-destroy`'
        : 'waits for approval';
  }
}
