import { progressOf, stateHasMoved } from '../../gate/history.ts';
import type { Recorded } from '../../gate/record.ts';
import { objectionInRecord, pullRequestUnmoved } from '../../gate/verdict.ts';
import { Failure, type Result } from '../../outcome.ts';
import { CANCELLED } from '../../report/faults.ts';
import { explain } from '../../report/objections.ts';
import { applyingStatus } from '../../report/status.ts';
import { Execution } from '../../runner/process.ts';
import type { ToolSetup } from '../../terraform/tool.ts';
import { stopFor, type Job } from '../job.ts';
import { readHistory, situationOf, withFreshPull } from '../target.ts';
import { withdrawn, type Started } from './conclusion.ts';
import { deliver, record, type Docket } from './docket.ts';
import type { Ready } from './prepare.ts';
import { announce, settle } from './settle.ts';
import { backUpState } from './states.ts';

/** An apply that may be running, as the post step needs to know it. */
export interface Running {
  started: Started;
  setup: ToolSetup;
  folder: string;
  secrets: string[];
}

export const ALREADY_APPLIED: Result = {
  outcome: 'already-applied',
  message: 'This plan has been applied already.',
};

/** Records the start, applies the file, and reports. Throws only before the start is recorded. */
export async function execute(
  job: Job,
  docket: Docket & { subject: Recorded },
  ready: Ready,
  approvers: string[],
): Promise<Result> {
  const { manifest, tool, planFile, flags, env, where } = ready;
  const { changes, computesOutputs, changesProviders } = manifest;
  const planId = docket.subject.plan ?? '';
  const backup =
    (job.settings.backupState ?? changesProviders)
      ? await backUpState(job, tool, planId)
      : undefined;
  if (job.cancelled.aborted) throw new Failure(CANCELLED);

  const startId = await record(job, docket, { state: 'started' }, 'Applying');
  const started: Started = {
    docket,
    planId,
    startId,
    approvers,
    changes,
    computesOutputs,
    where,
    backup,
  };
  const execution = new Execution(job.scratch.folder('apply'));
  const running: Running = {
    started,
    setup: tool.setup,
    folder: execution.folder,
    secrets: job.log.secrets.values,
  };
  job.journal.write({ running });
  job.scratch.inUse = true;

  try {
    const beaten = await yieldToOthers(job, docket, startId);
    if (beaten) return beaten;
    const [run] = await Promise.all([
      tool.apply(execution, planFile, flags, env),
      deliver(job, docket, { status: applyingStatus(planId, job.run.url) }, { reread: true }),
    ]);
    return await settle(job, started, tool, run);
  } catch (error) {
    const stop = stopFor(error, job.log);
    if (!execution.started) await announce(job, { docket, ...withdrawn(job, started, stop) });
    return stop;
  }
}

/** Of two jobs that both passed the gate, the one whose start was recorded first goes on. A newer commit or plan stops both. */
async function yieldToOthers(
  job: Job,
  docket: Docket & { subject: Recorded },
  startId: number,
): Promise<Result | undefined> {
  const { target, stack, subject } = docket;
  const [records, now] = await Promise.all([
    readHistory(job, { ...target, commit: subject.commit }, stack, subject.id),
    withFreshPull(job, target),
  ]);
  const history = records.filter(({ state, id }) => state !== 'started' || id < startId);
  const objection =
    objectionInRecord({ history, subject }) ?? pullRequestUnmoved({ pull: now.pull, subject });
  const done = progressOf(history, subject).kind === 'applied';
  const result = done
    ? ALREADY_APPLIED
    : objection && explain(objection, situationOf(job, now, subject));
  if (!result) return undefined;
  // The newest status is the one on show, so it must not turn a red check green.
  const { reason } = objection ?? {};
  const staysRed = !done && (reason === 'no-plan' || stateHasMoved(reason));
  const entry = { state: 'withdrawn', of: startId, reason: staysRed ? reason : undefined } as const;
  await announce(job, {
    docket,
    result,
    notice: { record: { entry, words: done ? 'Applied' : 'Left to another run' } },
  });
  return result;
}
