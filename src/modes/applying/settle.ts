// What follows the tool's apply, in the main step or, should that be killed, in the post step.
import { shortId } from '../../digest.ts';
import type { Manifest } from '../../envelope/manifest.ts';
import { endingOf, type Ending } from '../../gate/ending.ts';
import { code } from '../../markdown.ts';
import type { Result, Stop } from '../../outcome.ts';
import { jsonText } from '../../plan/json.ts';
import { publicOutputs } from '../../plan/outputs.ts';
import { receiptOf } from '../../plan/receipt.ts';
import { taintedIn, versionOf, type State } from '../../plan/state.ts';
import type { Diagnostic } from '../../plan/transcript.ts';
import {
  CANCELLED,
  incompleteStop,
  lockedStop,
  NO_SAVED_PLANS,
  untouchedStop,
  type SavedState,
} from '../../report/faults.ts';
import { appliedStatus } from '../../report/status.ts';
import { setOutputs } from '../../runner/outputs.ts';
import type { Streamed, Tool } from '../../terraform/tool.ts';
import { bestEffort, type Job } from '../job.ts';
import { situationOf } from '../target.ts';
import { deliver, showInSummary, type Docket, type Notice } from './docket.ts';
import { warnNeighbours } from './neighbours.ts';
import { rescueState } from './states.ts';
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

/** A result that GitHub has not yet been told. */
export interface Unreported {
  docket: Docket;
  notice: Notice;
  result: Result;
}

export async function settle(
  job: Job,
  started: Started,
  tool: Tool,
  run: Streamed,
): Promise<Result> {
  const ending = endingOf(run.transcript, run);
  const { result, notice, state } = await conclude(job, started, tool, run, ending);
  const { docket } = started;
  if (!(await announce(job, { docket, notice, result })) && ending.kind === 'applied') {
    job.log.warn('The apply succeeded, and only the report of it failed. Do not apply again.');
  }
  const movedState =
    ending.kind === 'applied' ||
    (ending.kind === 'incomplete' &&
      ending.reason === 'partial' &&
      state &&
      versionOf(state) !== docket.subject?.serial);
  if (movedState && !run.interrupted) await warnNeighbours(job, docket, started.startId);
  return result;
}

/** Returns whether all of it was delivered. The rest stays in the journal for the post step. */
export async function announce(job: Job, unreported: Unreported): Promise<boolean> {
  job.journal.write({ unreported });
  job.scratch.inUse = false;
  const notice = await deliver(job, unreported.docket, unreported.notice, { reread: true });
  const complete = Object.keys(notice).length === 0;
  if (complete) job.journal.clear();
  else job.journal.write({ unreported: { ...unreported, notice } });
  return complete;
}

async function conclude(
  job: Job,
  started: Started,
  tool: Tool,
  run: Streamed,
  ending: Ending,
): Promise<Omit<Unreported, 'docket'> & { state?: State }> {
  const { docket, planId, startId: of } = started;
  const { transcript } = run;
  // The apply may have made new secrets. They are learned from the state before anything is shown.
  const rescued =
    ending.kind === 'incomplete' && ending.reason === 'state-not-saved'
      ? await rescueState(job, started.where, planId)
      : undefined;
  const needsState =
    ending.kind === 'applied'
      ? started.computesOutputs || transcript.diagnostics.length > 0
      : 'reason' in ending && ending.reason === 'partial';
  let state: State | undefined = rescued?.state;
  if (needsState) {
    await bestEffort(
      job,
      'The new state could not be read, so `outputs` is not set.',
      async () => ({ state } = await tool.pullState()),
    );
  }
  const errors = tool
    .disclose(transcript.diagnostics)
    .filter(({ severity }) => severity === 'error');

  switch (ending.kind) {
    case 'applied': {
      if (state ?? !needsState) {
        setOutputs({ outputs: jsonText(publicOutputs(transcript, job.log.secrets)) });
      }
      return applied(job, started);
    }
    case 'rejected': {
      const result = await stopOf(job, docket, { reason: ending.reason });
      const notice = noticeOf(job, docket, result);
      return {
        result,
        notice: {
          ...notice,
          record: notice.record && { ...notice.record, entry: { ...notice.record.entry, of } },
        },
      };
    }
    case 'untouched':
      return withdrawn(job, started, untouched(tool, ending.reason, errors));
    case 'incomplete': {
      const { reason } = ending;
      const receipt = receiptOf(
        started.changes,
        transcript,
        state ? taintedIn(state) : [],
        job.log.secrets,
      );
      job.log.fold(
        'Receipt',
        receipt.map(({ status, address }) => `${status}: ${address}`).join('\n'),
      );
      const wreckage = {
        reason,
        receipt,
        errors,
        killed: run.code === null && errors.length === 0,
        program: tool.name,
        errored: rescued?.saved,
        backup: started.backup,
      };
      const result = {
        ...incompleteStop(wreckage, situationOf(job, docket.target, docket.subject)),
        spent: true,
      };
      const record = {
        entry: { state: 'incomplete', reason },
        words: `Not fully applied: ${reason}`,
      } as const;
      return { result, notice: { ...noticeOf(job, docket, result), record, discard: true }, state };
    }
  }
}

function applied(
  job: Job,
  { docket, planId, approvers, backup }: Started,
): Omit<Unreported, 'docket'> {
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

export function withdrawn(
  job: Job,
  { docket, startId }: Pick<Started, 'docket' | 'startId'>,
  result: Stop,
): Omit<Unreported, 'docket'> {
  const record = {
    entry: { state: 'withdrawn', of: startId },
    words: `Planned, not applied: ${result.reason}`,
  } as const;
  return { result, notice: { ...noticeOf(job, docket, result), record } };
}

function untouched(
  tool: Tool,
  reason: Extract<Ending, { kind: 'untouched' }>['reason'],
  errors: Diagnostic[],
): Stop {
  if (reason === 'locked') {
    const stop = lockedStop(errors, tool.name, Date.now());
    return { ...stop, next: `${stop.next} The plan and its approval are still good.` };
  }
  return reason === 'apply'
    ? untouchedStop(errors)
    : reason === 'interrupted'
      ? CANCELLED
      : NO_SAVED_PLANS;
}
