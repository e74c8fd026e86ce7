// An apply that ends without running the tool's apply, or that the tool turned away.
import type { Objection } from '../../gate/objection.ts';
import { dispatch } from '../../github/runs.ts';
import { code } from '../../markdown.ts';
import { OUTCOME_OF, type Reason, type Stop } from '../../outcome.ts';
import { explain } from '../../report/objections.ts';
import { stopStatus } from '../../report/status.ts';
import { bestEffort, type Job } from '../job.ts';
import { situationOf } from '../target.ts';
import { deliver, showInSummary, type Docket, type Notice } from './docket.ts';

/** A new plan is under way already, or would meet the same fate until a person acts. */
const NOT_FOR_DISPATCH: Reason[] = ['new-commit', 'already-started', 'state-lineage'];

export async function turnDown(
  job: Job,
  docket: Docket,
  objection: Objection,
  options?: { reread: boolean },
): Promise<Stop> {
  const stop = await stopOf(job, docket, objection);
  const notice = noticeOf(job, docket, stop);
  // These speak of this job and not of the plan, or would wipe out a receipt or an error.
  const quiet =
    ['superseded', 'wrong-stack', 'already-started'].includes(stop.reason) ||
    (objection.reason === 'no-plan' &&
      (objection.why === 'failed' ||
        (objection.why === 'unplanned' && job.settings.planId !== undefined)));
  const known = objection.reason === 'state-changed' && objection.by !== undefined;
  if (!quiet) await deliver(job, docket, known ? { status: notice.status } : notice, options);
  return stop;
}

/** For a failure on the way to the apply. The plan stays as it was. */
export async function report(job: Job, docket: Docket, stop: Stop): Promise<Stop> {
  await deliver(job, docket, noticeOf(job, docket, stop), { reread: true });
  return stop;
}

export function noticeOf(job: Job, docket: Docket, stop: Stop): Notice {
  const { reason } = stop;
  const status = stopStatus(stop, docket.subject?.plan, job.run.url);
  showInSummary(job, docket, status);
  if (OUTCOME_OF[reason] !== 'stale') return { status };
  return {
    status,
    record: { entry: { state: 'stale', reason }, words: `Stale, re-plan needed: ${reason}` },
    discard: reason === 'state-changed' || reason === 'state-lineage',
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
  const stop = explain(objection, situationOf(job, target, subject));
  const open = pull?.state === 'open';
  const ref = open ? pull.headBranch : base;
  const helps =
    OUTCOME_OF[stop.reason] === 'stale' &&
    !NOT_FOR_DISPATCH.includes(stop.reason) &&
    !(open && stop.reason === 'base-moved');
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
