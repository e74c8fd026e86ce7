import { STATUS_CELL } from '../formats/comment.ts';
import type { Foresight } from '../gate/foresight.ts';
import { isDeferred } from '../lifecycle/events.ts';
import { code, codeList, counted, tableRow } from '../markdown.ts';
import { RED_OUTCOMES, type Reason } from '../outcome.ts';
import type { Outlook, StackOutlook } from '../rounds/outlook.ts';
import type { StackStatus } from '../rounds/stack-status.ts';
import { roomPerStatusCell } from './summary-comment.ts';

// The last column of the summary comment's table, which says where each stack stands.

/** Writes where each stack stands into the last cell of its row. */
export function fillStatusCells(review: string, outlook: Outlook): string {
  const room = roomPerStatusCell(review.split(STATUS_CELL).length - 1);
  const cells = outlook.stacks.map((stack): [string, string] => {
    const choices = [
      describeStackStatus(stack, outlook, codeList),
      describeStackStatus(stack, outlook, countStacks),
    ];
    const fitting = choices
      .map((choice) => choice.replaceAll('|', '\\|'))
      .find(({ length }) => length <= room);
    return [stack.stack, fitting ?? (stack.isTrouble ? '❌ see above' : stack.kind)];
  });
  return writeStatusCells(review, cells);
}

/** For an apply of another pull request, which knows only of its own stack. */
export function markRowStale(review: string, stack: string): string {
  return writeStatusCells(review, [[stack, describeStale('state-changed')]]);
}

function writeStatusCells(review: string, cells: [stack: string, text: string][]): string {
  const byFirstCell = new Map(cells.map(([stack, text]) => [tableRow(code(stack)), text]));
  return review.replace(
    new RegExp(`^((\\| .+? \\|) .*${STATUS_CELL}).*`, 'gm'),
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
function describeStackStatus(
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
      const upstream = list([stack.upstream], 1);
      return waitsFor.includes(stack.upstream)
        ? `${describeEarlyPlan(stack)}planned after ${upstream} is applied`
        : `needs a new plan: ${upstream} came first${after}`;
    }
    case 'preview':
      return `${setback ? `❌ **${code(setback.reason)}**; ` : ''}preview: applied only from ${code(stack.preview.branch)}`;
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

function describeEarlyPlan({ attempt }: StackStatus): string {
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
