import type { Result } from '../outcome.ts';
import { CANCELLED } from '../report/faults.ts';
import { Execution } from '../runner/process.ts';
import { Tool } from '../terraform/tool.ts';
import { withdrawn } from './applying/conclusion.ts';
import type { Running } from './applying/execute.ts';
import { announce, settle, type Unreported } from './applying/settle.ts';
import type { Job } from './job.ts';

/** GitHub ends a cancelled job after five minutes. */
const PATIENCE_MS = 4 * 60_000;

/** The post step of an apply whose main step was killed, or could not reach GitHub. */
export async function resume(job: Job): Promise<Result> {
  const note = job.journal.read() as { unreported: Unreported } | { running: Running };
  if ('unreported' in note) {
    await announce(job, note.unreported);
    return note.unreported.result;
  }
  const { started, setup, folder, secrets } = note.running;
  job.log.secrets.add(secrets);
  const execution = new Execution(folder);
  if (execution.neverStarted) {
    await announce(job, { docket: started.docket, ...withdrawn(job, started, CANCELLED) });
    return CANCELLED;
  }
  const tool = new Tool(job, setup);
  const run = await tool.stream('Apply, from the start', execution, (onLines) =>
    execution.adopt(PATIENCE_MS, onLines),
  );
  return settle(job, started, tool, run);
}
