import type { ApprovalVerdict } from '../approval/consent.ts';
import { STATUS_CELL } from '../ledger/comment.ts';
import { isDeferred, type Recorded, type Stale } from '../ledger/events.ts';
import { nameWork } from '../ledger/work.ts';
import { code, codeList, counted, tableRow } from '../markdown.ts';
import { type Reason, RED_OUTCOMES } from '../outcome.ts';
import { isDestroy } from '../rounds/applies.ts';
import type { PullSummary, StackSummary } from '../rounds/pull-summary.ts';
import type { StackStatus } from '../rounds/stack-status.ts';
import { roomPerStatusCell } from './summary-comment.ts';

// The last column of the summary comment's table, which says where each stack stands.

/** Writes where each stack stands into the last cell of its row. */
export function fillStatusCells(review: string, summary: PullSummary): string {
  const room = roomPerStatusCell(review.split(STATUS_CELL).length - 1);
  const cells = summary.stacks.map((stack): [string, string] => {
    const choices = [
      describeStackStatus(stack, summary, codeList),
      describeStackStatus(stack, summary, countStacks),
    ];
    const fitting = choices
      .map((choice) => choice.replaceAll('|', '\\|'))
      .find(({ length }) => length <= room);
    return [stack.stack, fitting ?? (stack.isTrouble ? '❌ see above' : stack.kind)];
  });
  return writeStatusCells(review, cells);
}

/** For an apply of another pull request, which knows only of the plans that it has ended. */
export function markRowsStale(review: string, events: Recorded<Stale>[]): string {
  return writeStatusCells(
    review,
    events.map(({ stack, reason }) => [stack, describeStaleCell(reason)]),
  );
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

function describeStaleCell(reason: Reason): string {
  return `❌ **stale, re-plan needed: ${code(reason)}**`;
}

function countStacks(names: string[]): string {
  return counted(names.length, 'stack');
}

/** `list` names other stacks. */
function describeStackStatus(
  stack: StackSummary,
  { pull }: PullSummary,
  list: (names: string[], limit: number) => string,
): string {
  const { failure, waitsFor } = stack;
  const after = waitsFor.length > 0 ? `; waits for ${list(waitsFor, 2)}` : '';
  const willBePlanned = stack.isPlannedByRounds && pull?.state === 'merged';
  if (failure?.isSilent) return '❌ **its job ended without a report**';
  switch (stack.kind) {
    case 'applied':
      if (stack.isEmergency) return '✅ applied in an **emergency**';
      return stack.approvers.length > 0
        ? `✅ applied, approved by ${codeList(stack.approvers)}`
        : '✅ applied';
    case 'empty':
      return 'nothing to apply';
    case 'finished':
      return `${stack.setback ? `❌ ${code(stack.setback)} here, then ` : ''}✅ finished by #${stack.by}`;
    case 'carried':
      return `${stack.setback ? `❌ ${code(stack.setback)} here; ` : ''}goes on with ${nameWork(stack.by)}`;
    case 'gone':
      return 'no longer a stack, and nothing is destroyed';
    case 'unverified':
      return failure
        ? `❌ **applied, then failed: ${code(failure.reason)}**`
        : 'applied; `after-apply` is still to run';
    case 'applying':
      return stack.isLost ? '❌ **started, with no result**' : 'applying';
    case 'planned':
      return failure
        ? `❌ **${RED_OUTCOMES[failure.reason]}: ${code(failure.reason)}**`
        : describeWait(stack.consent) + (stack.isHeld ? '; held' : '') + after;
    case 'provisional':
    case 'needs-plan-later': {
      const upstream = list([stack.upstream], 1);
      return waitsFor.includes(stack.upstream)
        ? `${describeEarlyPlan(stack)}planned after ${upstream} is applied`
        : `needs a new plan: ${upstream} came first${after}`;
    }
    case 'preview':
      return `${failure ? `❌ **${code(failure.reason)}**; ` : ''}preview: applied only from ${code(stack.preview.branch)}`;
    case 'limited':
      return `${stack.attempt && isDestroy(stack.attempt) ? 'destroyed' : 'only a part was planned'}; needs a whole plan${after}`;
    case 'unplanned':
      return willBePlanned ? `to be planned${after}` : '❌ **never reported**';
    case 'stale':
      return willBePlanned
        ? `${code(stack.reason)}, to be planned again${after}`
        : describeStaleCell(stack.reason);
    case 'failed':
      return `❌ **failed: ${code(stack.reason)}**`;
    case 'partly-applied':
      return `❌ **partly applied: ${code(stack.reason)}**`;
  }
}

function describeEarlyPlan({ attempt }: StackStatus): string {
  if (!attempt) return '';
  return isDeferred(attempt) ? 'deferred: ' : 'provisional: ';
}

function describeWait(approval: ApprovalVerdict | undefined): string {
  switch (approval?.kind) {
    case 'approved':
      return approval.consent.emergency ? '**emergency** declared' : 'approved';
    case 'deployment':
      return 'waits for its deployment’s approval';
    case 'undecided':
      return 'approved, if by a member of its team';
    case 'ownerless':
      return '❌ **has no owner**';
    default:
      return approval?.refusal.reason === 'protected'
        ? 'waits for `allow-destroy`'
        : 'waits for approval';
  }
}
