import { explainError } from '../../../core/render/errors.ts';
import { CANCELLED } from '../../../core/render/tool-errors.ts';
import type { ToolResult } from '../../../core/rounds/apply-result.ts';
import { Execution } from '../../runner/process.ts';
import type { Step } from '../../runner/step.ts';
import { Tool } from '../tool.ts';
import { type ApprovedApply, readApplyResult } from './result.ts';
import type { StateStorage } from './state-copies.ts';

/** GitHub ends a cancelled job after five minutes, and the report needs some of them. */
const MAX_WAIT_MS = 4 * 60_000;

export async function runApply(
  step: Step,
  approved: ApprovedApply,
  storage: StateStorage,
): Promise<ToolResult> {
  const tool = new Tool(step, approved.setup, approved.version);
  const execution = new Execution(approved.folder);
  try {
    const toolRun = await tool.apply(execution, approved.planFile, approved.flags, approved.env);
    return await readApplyResult(step, tool, approved, toolRun, storage);
  } catch (error) {
    if (execution.hasStarted()) throw error;
    return { kind: 'untouched', message: explainError(error, step.log.secrets) };
  }
}

export async function resumeApply(
  step: Step,
  approved: ApprovedApply,
  storage: StateStorage,
): Promise<ToolResult> {
  const execution = new Execution(approved.folder);
  if (execution.provablyNeverStarted()) return { kind: 'untouched', message: CANCELLED };
  // The tool has its own process group, so it may have outlived the main step.
  const tool = new Tool(step, approved.setup, approved.version);
  const toolRun = await tool.follow('The apply’s log, replayed', execution, (onLines) =>
    execution.adopt(MAX_WAIT_MS, onLines),
  );
  return readApplyResult(step, tool, approved, toolRun, storage);
}
