// What an apply's ending means for the step, the record and the comment.
import { shortId } from '../../digest.ts';
import type { Manifest } from '../../envelope/manifest.ts';
import type { Ending } from '../../gate/ending.ts';
import { code } from '../../markdown.ts';
import type { Result, Stop } from '../../outcome.ts';
import { receiptOf } from '../../plan/receipt.ts';
import { taintedIn } from '../../plan/state.ts';
import {
  CANCELLED,
  incompleteStop,
  lockedStop,
  NO_SAVED_PLANS,
  untouchedStop,
  type SavedState,
  type Wreckage,
} from '../../report/faults.ts';
import { appliedStatus } from '../../report/status.ts';
import type { Job } from '../job.ts';
import { situationOf } from '../target.ts';
import type { Aftermath } from './aftermath.ts';
import { showInSummary, type Docket, type Notice } from './docket.ts';
import { noticeOf, stopOf } from './turn-down.ts';

/** An apply that has been recorded as started. Plain data, so the post step can have it. */
export interface Started {
  docket: Docket;
  planId: string;
  /** The id of the `started` record. */
  startId: number;
  approvers: string[];
  changes: Manifest['changes'];
  computesOutputs: boolean;
  where: string;
  backup: SavedState | undefined;
}

export interface Conclusion {
  result: Result;
  notice: Notice;
}

export async function conclude(
  job: Job,
  started: Started,
  aftermath: Aftermath,
): Promise<Conclusion> {
  const { ending } = aftermath;
  switch (ending.kind) {
    case 'applied':
      return applied(job, started);
    case 'rejected':
      return rejected(job, started, await stopOf(job, started.docket, { reason: ending.reason }));
    case 'untouched':
      return withdrawn(job, started, untouched(ending.reason, aftermath));
    case 'incomplete':
      return incomplete(job, started, ending.reason, aftermath);
  }
}

function applied(job: Job, { docket, planId, approvers, backup }: Started): Conclusion {
  const notes =
    backup && 'artifact' in backup
      ? [`The state from before this apply is in the artifact ${code(backup.artifact)}.`]
      : [];
  const status = appliedStatus(planId, job.run.url, approvers, notes);
  showInSummary(job, docket, status);
  return {
    result: { outcome: 'applied', message: `Plan ${code(shortId(planId))} was applied.` },
    notice: { status, record: { entry: { state: 'applied' }, words: 'Applied' }, discard: true },
  };
}

/** The record that the plan is stale also takes the start back. */
function rejected(job: Job, { docket, startId }: Started, result: Stop): Conclusion {
  const notice = noticeOf(job, docket, result);
  if (notice.record) notice.record.entry.of = startId;
  return { result, notice };
}

export function withdrawn(job: Job, { docket, startId }: Started, result: Stop): Conclusion {
  const record = {
    entry: { state: 'withdrawn', of: startId },
    words: `Planned, not applied: ${result.reason}`,
  } as const;
  return { result, notice: { ...noticeOf(job, docket, result), record } };
}

function untouched(
  reason: Extract<Ending, { kind: 'untouched' }>['reason'],
  { errors, program }: Aftermath,
): Stop {
  switch (reason) {
    case 'locked': {
      const stop = lockedStop(errors, program, Date.now());
      return { ...stop, next: `${stop.next} The plan and its approval are still good.` };
    }
    case 'apply':
      return untouchedStop(errors);
    case 'interrupted':
      return CANCELLED;
    case 'unsupported':
      return NO_SAVED_PLANS;
  }
}

function incomplete(
  job: Job,
  { docket, changes, backup }: Started,
  reason: Wreckage['reason'],
  { transcript, state, errors, killed, program, errored }: Aftermath,
): Conclusion {
  const receipt = receiptOf(changes, transcript, state ? taintedIn(state) : [], job.log.secrets);
  job.log.fold('Receipt', receipt.map(({ status, address }) => `${status}: ${address}`).join('\n'));
  const wreckage = { reason, receipt, errors, killed, program, errored, backup };
  const situation = situationOf(job, docket.target, docket.subject);
  const result = { ...incompleteStop(wreckage, situation), spent: true };
  const record = {
    entry: { state: 'incomplete', reason },
    words: `Not fully applied: ${reason}`,
  } as const;
  return { result, notice: { ...noticeOf(job, docket, result), record, discard: true } };
}
