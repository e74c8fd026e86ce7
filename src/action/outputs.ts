import { setOutput } from '@actions/core';
import { appendFileSync } from 'node:fs';
import type { JobResult } from '../commands/job.ts';
import { blocks } from '../core/markdown.ts';
import { RED_OUTCOMES, type Result } from '../core/outcome.ts';
import { redStatus } from '../core/render/status.ts';

/** The outputs that have a value, under their names in action.yml. */
export function listOutputs(result: Result): Record<string, string> {
  const { counts, ...outputs } = result.outputs ?? {};
  const message = result.kind === 'red' ? result.message : undefined;
  const outcome = result.kind === 'green' ? result.outcome : RED_OUTCOMES[result.message.reason];
  const named = {
    outcome,
    reason: message?.reason ?? '',
    'replan-required': outcome === 'stale' || message?.planSpent === true,
    'has-changes': outputs.hasChanges,
    'plan-id': outputs.planId,
    'to-add': counts?.add,
    'to-change': counts?.change,
    'to-destroy': counts?.destroy,
    'to-replace': counts?.replace,
    'to-import': counts?.import,
    'to-move': counts?.move,
    'to-forget': counts?.forget,
    drifted: outputs.drifted,
    risks: outputs.risks,
    'comment-url': outputs.commentUrl,
    outputs: outputs.rootOutputs,
    receipt: outputs.receipt,
    matrix: outputs.matrix,
    'plan-matrix': outputs.planMatrix,
    'apply-matrix': outputs.applyMatrix,
  };
  return Object.fromEntries(
    Object.entries(named).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, String(value)]],
    ),
  );
}

export function getJobSummary(result: JobResult): string {
  if (result.jobSummary !== undefined) return result.jobSummary;
  return result.kind === 'green'
    ? result.text
    : blocks('### Planseal', redStatus(result.message, undefined, result.runUrl));
}

/** Hands the step's result to the runner: the outputs and the job summary. */
export function writeResult(result: JobResult): void {
  for (const [name, value] of Object.entries(listOutputs(result))) setOutput(name, value);
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, `${getJobSummary(result)}\n`);
}
