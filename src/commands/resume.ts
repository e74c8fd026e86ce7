import { Execution } from '../adapters/runner/process.ts';
import { Tool } from '../adapters/terraform/tool.ts';
import type { Settings } from '../core/config/settings.ts';
import type { Result } from '../core/outcome.ts';
import { CANCELLED } from '../core/report/tool-errors.ts';
import { openApplyJournal, type ApplyNote } from './apply/journal.ts';
import { ApplyReporter } from './apply/reporter.ts';
import { readApplyResult } from './apply/result.ts';
import type { Services } from './shared/services.ts';

/** GitHub ends a cancelled job after five minutes, and the report needs some of them. */
const MAX_WAIT_MS = 4 * 60_000;

/** The post step of an apply whose main step was killed, or could not reach GitHub. */
export async function resumeApply(
  note: ApplyNote,
  settings: Settings,
  { run, github, step }: Services,
): Promise<Result> {
  const reporter = new ApplyReporter(github, step, openApplyJournal(step.scratch), settings);
  if (note.kind === 'unreported') {
    await reporter.sendOrLeaveToPostStep(note);
    return note.result;
  }

  step.log.secrets.add(note.secrets);
  const execution = new Execution(note.folder);
  if (execution.provablyNeverStarted()) {
    return reporter.reportApply(note.ref, {
      kind: 'untouched',
      start: note.start,
      message: CANCELLED,
    });
  }
  // The tool has its own process group, so it may have outlived the main step. Stop it, and read all that it said.
  const tool = new Tool(step, note.setup);
  const toolRun = await tool.follow('The apply’s log, replayed', execution, (onLines) =>
    execution.adopt(MAX_WAIT_MS, onLines),
  );
  const result = await readApplyResult(step, tool, note, toolRun, { run, key: settings.key });
  return reporter.reportApply(note.ref, result);
}
