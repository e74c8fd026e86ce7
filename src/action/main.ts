// The wiring: from the runner to a job's commands, and from their result back to the runner.

import { createRunner } from '../adapters/runner/runner.ts';
import { Scratch } from '../adapters/runner/scratch.ts';
import { type JobResult, resumeJob, runJob } from '../commands/job.ts';
import type { JobNotes } from '../commands/job/notes.ts';
import { listSharingStacks } from '../core/stacks/settings/settings.ts';
import { writeResult } from './outputs.ts';

export async function runMainStep(): Promise<void> {
  const scratch = Scratch.create();
  if (listSharingStacks(process.env).length > 0) {
    process.env.TF_PLUGIN_CACHE_DIR ??= scratch.folder('providers');
  }
  const runner = createRunner<JobNotes>(scratch);
  const result = await runJob(runner);
  // An apply that may still be running needs its files, so those are left to the post step.
  if (!runner.journal.read()?.running.length) scratch.remove();
  finish(result);
}

/** Reports what the main step could not, and removes whatever that step left behind. */
export async function runPostStep(): Promise<void> {
  const scratch = Scratch.reopen();
  if (!scratch) return;
  const runner = createRunner<JobNotes>(scratch);
  const result = await resumeJob(runner);
  runner.journal.clear();
  scratch.remove();
  finish(result);
}

function finish(result: JobResult | undefined): void {
  if (result) writeResult(result);
  // A library that failed can leave timers behind, which would keep the step alive. So exit once the log is flushed.
  process.stdout.write('', () => process.exit(result?.kind === 'red' ? 1 : 0));
}
