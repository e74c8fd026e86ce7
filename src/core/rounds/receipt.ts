// A receipt says who approved what, and what came of it. It is kept outside the pull request, where
// any writer could edit it. It holds no secret, and docs/day-two.md describes each field.
import type { Approver } from '../approval/approval.ts';
import type { Run } from '../events/event.ts';
import type { ReceiptLine } from '../review/plan/receipt.ts';
import type { FullApply, PartialApply, PlanRef } from './apply-result.ts';

export interface Receipt {
  version: 1;
  repository: string;
  stack: string;
  'plan-id': string;
  commit: string;
  'pr-number': number | null;
  run: string;
  at: string;
  outcome: 'applied' | 'failed';
  reason: string | null;
  approvers: { login: string; kind: Approver['kind']; at?: string; 'kept-from'?: string }[];
  emergency: { login: string; reason: string; at: string } | null;
  changes: { address: string; action: string; status?: ReceiptLine['status'] }[];
  'serial-before': number;
  'serial-after': number | null;
}

/** `now` is GitHub's time, in milliseconds. */
export function buildApplyReceipt(
  ending: FullApply | PartialApply,
  { stack, target }: PlanRef,
  run: Pick<Run, 'repository' | 'url'>,
  now: number,
): Receipt {
  const { approvers, emergency } = ending.consent;
  const progress = new Map(
    ending.kind === 'partly-applied'
      ? ending.receipt.map(({ address, status }) => [address, status])
      : [],
  );

  return {
    version: 1,
    repository: run.repository,
    stack,
    'plan-id': ending.planId,
    commit: target.commit,
    'pr-number': target.pull?.number ?? null,
    run: run.url,
    at: writeTime(now),
    outcome: ending.kind === 'applied' ? 'applied' : 'failed',
    reason: ending.kind === 'applied' ? null : ending.reason,
    approvers: approvers.map(({ login, kind, at, keptFrom }) => ({
      login,
      kind,
      at: at === undefined ? undefined : writeTime(at),
      'kept-from': keptFrom,
    })),
    emergency: emergency ? { ...emergency, at: writeTime(emergency.at) } : null,
    changes: ending.changes.map(({ address, action }) => ({
      address,
      action,
      status: progress.get(address),
    })),
    'serial-before': ending.serialBefore,
    'serial-after': ending.serialAfter ?? null,
  };
}

/** As GitHub writes it, in whole seconds. */
function writeTime(time: number): string {
  return new Date(time).toISOString().replace('.000', '');
}
