import type { Log } from './log.ts';
import type { Scratch } from './scratch.ts';

/** What any work in this step needs from the runner. */
export interface Step {
  log: Log;
  scratch: Scratch;
  cancelled: AbortSignal;
}
