// Running `plan` and reading its result, which plan and drift share.
import { existsSync } from 'node:fs';
import { onlyRepeatsChecks } from '../../../core/review/plan/document.ts';
import { buildReview, type Review } from '../../../core/review/plan/review.ts';
import { type Diagnostic, onlyErrors } from '../../../core/review/plan/transcript.ts';
import type { StackSpec } from '../../../core/stacks/settings/stack-spec.ts';
import type { Step } from '../../runner/step.ts';
import { planFailed } from '../refresh.ts';
import { hideRemoteSecrets } from '../remote-secrets.ts';
import { type ShownPlan, type StreamedRun, type Tool, ToolFailure } from '../tool.ts';

export type PlanRun = StreamedRun & { file: string };

/** Throws when the plan fails or is cancelled. */
export async function runPlan(
  step: Step,
  tool: Tool,
  stack: StackSpec,
  extraFlags: string[] = [],
): Promise<PlanRun> {
  const run = await tool.plan('Plan', [
    `-lock-timeout=${stack.lockTimeout}s`,
    ...stack.args.plan,
    ...extraFlags,
  ]);
  if (!planFailed(run) && !run.interrupted) return run;
  // Errors can quote secrets. A failed plan often still leaves a file, and reading it teaches the log which to hide.
  const partial =
    existsSync(run.file) && !run.interrupted
      ? await tool.show(run.file).catch(() => undefined)
      : undefined;
  if (partial) await hideRemoteSecrets(step, tool, run.file, partial.document);
  const failure = tool.failure(
    'plan',
    'plan',
    onlyErrors(tool.reportDiagnostics(run.transcript.diagnostics)),
  );
  if (failure instanceof ToolFailure) failure.partialPlan = partial?.document;
  throw failure;
}

/** Reads the plan file, and redacts it for review. */
export async function readPlan(
  step: Step,
  tool: Tool,
  run: PlanRun,
  showValues: boolean,
): Promise<{ shown: ShownPlan; review: Review; warnings: Diagnostic[]; hasChanges: boolean }> {
  const shown = await tool.show(run.file);
  const remoteSecrets = await hideRemoteSecrets(step, tool, run.file, shown.document);
  const review = buildReview(shown.document, { secrets: step.log.secrets, showValues });
  return {
    shown: { ...shown, secrets: [...shown.secrets, ...remoteSecrets] },
    review,
    warnings: tool.reportDiagnostics(run.transcript.diagnostics),
    // An action that Planseal does not know counts as a change, whatever the exit code says.
    hasChanges: (run.code === 2 && !onlyRepeatsChecks(shown.document)) || review.counts.other > 0,
  };
}
