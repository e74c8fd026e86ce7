// An apply that ends without running the tool's apply, or that the tool turned away.
import { stateHasMoved } from '../../gate/history.ts';
import type { Objection } from '../../gate/objection.ts';
import { dispatch } from '../../github/runs.ts';
import { code } from '../../markdown.ts';
import { OUTCOME_OF, type Stop } from '../../outcome.ts';
import { needsPull, type Situation } from '../../report/next-steps.ts';
import { explain } from '../../report/objections.ts';
import { stopStatus } from '../../report/status.ts';
import { THEN_APPLY } from '../../settings/problems.ts';
import { bestEffort, type Job } from '../job.ts';
import { situationOf } from '../target.ts';
import { deliver, showInSummary, type Docket, type Notice } from './docket.ts';

export async function turnDown(
  job: Job,
  docket: Docket,
  objection: Objection,
  options?: { reread: boolean },
): Promise<Stop> {
  const stop = await stopOf(job, docket, objection);
  const notice = noticeOf(job, docket, stop);
  const quiet = concernsOnlyThisJob(job, docket, objection);
  const known = objection.reason === 'state-changed' && objection.by !== undefined;
  if (!quiet) await deliver(job, docket, known ? { status: notice.status } : notice, options);
  return stop;
}

/** Then the record and the comment are left alone: they hold a good plan, a result or an error. */
function concernsOnlyThisJob(
  job: Job,
  { target, subject, applied }: Docket,
  objection: Objection,
): boolean {
  switch (objection.reason) {
    case 'superseded':
    case 'wrong-stack':
    case 'already-started':
      return true;
    case 'no-plan':
      return (
        objection.why === 'failed' ||
        (objection.why === 'unplanned' && job.settings.planId !== undefined)
      );
    case 'code-changed':
      return applied || situationOf(job, target, subject).laterPlan;
    default:
      return applied;
  }
}

/** Whether a new plan is all that it takes. Otherwise it is under way already, or would meet the same fate. */
function newPlanHelps(objection: Objection, situation: Situation): boolean {
  switch (objection.reason) {
    case 'state-changed':
    case 'expired':
    case 'live-drift':
    case 'providers-changed':
      return true;
    case 'code-changed':
      return !situation.laterPlan;
    case 'base-moved':
      return situation.pull?.state !== 'open';
    case 'no-plan':
      return (
        objection.why === 'deleted' ||
        (objection.why === 'unplanned' && objection.stranger === undefined)
      );
    case 'upstream-changed':
      return objection.outputs !== 'mocked' || situation.pull?.state === 'merged';
    default:
      return false;
  }
}

/** For a failure on the way to the apply. The plan stays as it was. */
export async function reportFailure(job: Job, docket: Docket, failure: Stop): Promise<Stop> {
  const stop = mayNeedCommit(job, docket, failure)
    ? { ...failure, next: `${failure.next} ${THEN_APPLY}` }
    : failure;
  await deliver(job, docket, noticeOf(job, docket, stop), { reread: true });
  return stop;
}

/** Whether the fault may lie in the workflow of an apply that a merge started. */
function mayNeedCommit({ run, settings }: Job, { target }: Docket, { reason }: Stop): boolean {
  const afterMerge = run.trigger.kind === 'push' && target.pull?.state === 'merged';
  return afterMerge && settings.planId === undefined && ['bad-input', 'init'].includes(reason);
}

export function noticeOf(job: Job, docket: Docket, stop: Stop): Notice {
  const { reason } = stop;
  const status = stopStatus(stop, docket.subject?.plan, job.run.url);
  showInSummary(job, docket, status);
  if (OUTCOME_OF[reason] !== 'stale') return { status };
  return {
    status,
    record: { entry: { state: 'stale', reason }, words: `Stale, re-plan needed: ${reason}` },
    discard: stateHasMoved(reason),
  };
}

/** The objection in words. Where `replan-workflow` can help, it is dispatched, and that is the next step. */
export async function stopOf(
  job: Job,
  { target, stack, subject }: Docket,
  objection: Objection,
): Promise<Stop> {
  const { settings, run, github } = job;
  const { replanWorkflow: workflow } = settings;
  const { pull, base } = target;
  const situation = situationOf(job, target, subject);
  const stop = explain(objection, situation);
  const ref = pull?.state === 'open' ? pull.headBranch : base;
  const helps = newPlanHelps(objection, situation) && !needsPull(situation);
  // Only what a person did leads to a dispatch, and a dispatched run does none of these. So there is no loop.
  const byPerson = ['pull', 'push', 'comment'].includes(run.trigger.kind);
  if (workflow === undefined || ref === undefined || !helps || !byPerson) return stop;

  const inputs = { 'pr-number': String(pull?.number ?? ''), stack };
  const sent = await bestEffort(job, `${code(workflow)} could not be dispatched.`, () =>
    dispatch(github, workflow, ref, inputs),
  );
  return sent
    ? {
        ...stop,
        next: `${code(workflow)} has been asked for a new plan. Review and approve it when it appears.`,
      }
    : stop;
}
