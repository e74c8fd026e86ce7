import { setOutput } from '@actions/core';
import { appendFileSync } from 'node:fs';
import type { Log } from '../adapters/runner/log.ts';
import { blocks } from '../core/markdown.ts';
import { RED_OUTCOMES, type Outputs, type Result } from '../core/outcome.ts';
import { messageText, redStatus } from '../core/report/status.ts';

/** Sets the outputs that have a value, under their names in action.yml. */
export function writeOutputs({ counts, ...outputs }: Outputs): void {
  const named = {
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
  for (const [name, value] of Object.entries(named)) {
    if (value !== undefined) setOutput(name, String(value));
  }
}

/** Hands the step's result to the runner: the outputs and the job summary. */
export function writeResult(result: Result, runUrl: string): void {
  writeOutputs(result.outputs ?? {});
  if (result.kind === 'green') {
    writeOutcome(result.outcome, '', false);
    writeJobSummary(result.jobSummary ?? result.text);
    return;
  }
  const { message } = result;
  const outcome = RED_OUTCOMES[message.reason];
  writeOutcome(outcome, message.reason, outcome === 'stale' || message.planSpent === true);
  writeJobSummary(
    result.jobSummary ?? blocks('### Planseal', redStatus(message, undefined, runUrl)),
  );
}

/** The log's last word on a command. `stack` is given when the step has several. */
export function logResult(result: Result, log: Log, stack: string | undefined): void {
  if (result.kind === 'green') {
    log.info(result.text);
    return;
  }
  const { message } = result;
  log.annotate('error', blocks(messageText(message), message.detail), {
    title: `Planseal: ${message.reason}${stack === undefined ? '' : ` in ${stack}`}`,
  });
}

function writeOutcome(outcome: string, reason: string, replanRequired: boolean): void {
  setOutput('outcome', outcome);
  setOutput('reason', reason);
  setOutput('replan-required', String(replanRequired));
}

function writeJobSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, `${markdown}\n`);
}
