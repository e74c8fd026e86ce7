import type { Log } from './log.ts';
import type { Scratch } from './scratch.ts';

/** What it takes to run a program in this step of the job. */
export interface Step {
  log: Log;
  scratch: Scratch;
  /** Aborts when the runner cancels the step. */
  cancelled: AbortSignal;
}
