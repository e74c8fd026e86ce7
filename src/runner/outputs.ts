import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { isStop, OUTCOME_OF, type Result } from '../outcome.ts';
import type { Counts } from '../plan/changes.ts';

type Name = 'has-changes' | 'plan-id' | 'drifted' | 'comment-url' | 'outputs' | 'matrix';

export function setOutputs(outputs: Partial<Record<Name, string | number | boolean>>): void {
  for (const [name, value] of Object.entries<string | number | boolean | undefined>(outputs)) {
    if (value !== undefined) core.setOutput(name, String(value));
  }
}

export function setCounts(counts: Counts): void {
  for (const kind of ['add', 'change', 'destroy', 'replace', 'import', 'move', 'forget'] as const) {
    core.setOutput(`to-${kind}`, String(counts[kind]));
  }
}

export function setResult(result: Result): void {
  const outcome = isStop(result) ? OUTCOME_OF[result.reason] : result.outcome;
  core.setOutput('outcome', outcome);
  core.setOutput('reason', isStop(result) ? result.reason : '');
  core.setOutput(
    'replan-required',
    String(isStop(result) && (outcome === 'stale' || result.spent === true)),
  );
}

/** The step's summary. It keeps the last page that it is given, and is written once. */
export class Summary {
  private page: string | undefined;

  show(page: string): void {
    this.page = page;
  }

  write(fallback: string): void {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (file) appendFileSync(file, `${this.page ?? fallback}\n`);
  }
}
