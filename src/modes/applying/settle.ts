// What follows the tool's apply, in the main step or, should that be killed, in the post step.
import type { Result } from '../../outcome.ts';
import { jsonText } from '../../plan/json.ts';
import { publicOutputs } from '../../plan/outputs.ts';
import { stateVersionOf } from '../../plan/state.ts';
import { setOutputs } from '../../runner/outputs.ts';
import type { Streamed, Tool } from '../../terraform/tool.ts';
import type { Job } from '../job.ts';
import { readAftermath } from './aftermath.ts';
import { conclude, type Conclusion, type Started } from './conclusion.ts';
import { deliver, type Docket } from './docket.ts';
import { warnNeighbours } from './neighbours.ts';

/** A conclusion that GitHub has not yet been told. */
export interface Unreported extends Conclusion {
  docket: Docket;
}

export async function settle(
  job: Job,
  started: Started,
  tool: Tool,
  run: Streamed,
): Promise<Result> {
  const { docket, startId } = started;
  const aftermath = await readAftermath(job, started, tool, run);
  const { ending, transcript, state, knowsSecrets } = aftermath;
  const succeeded = ending.kind === 'applied';
  if (succeeded && knowsSecrets) {
    setOutputs({ outputs: jsonText(publicOutputs(transcript, job.log.secrets)) });
  }

  const conclusion = await conclude(job, started, aftermath);
  if (!(await announce(job, { docket, ...conclusion })) && succeeded) {
    job.log.warn('The apply succeeded, and only the report of it failed. Do not apply again.');
  }
  const partial = ending.kind === 'incomplete' && ending.reason === 'partial';
  const movedState =
    succeeded || (partial && state && stateVersionOf(state) !== docket.subject?.serial);
  if (movedState && !run.interrupted) await warnNeighbours(job, docket, startId);
  return conclusion.result;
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
