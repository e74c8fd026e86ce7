// Running `plan` and reading its result, which the plan and drift modes share.
import { existsSync } from 'node:fs';
import { repositoryFacts } from '../../github/runs.ts';
import { reviewOf } from '../../plan/review.ts';
import { errorsAmong } from '../../plan/transcript.ts';
import type { Dossier } from '../../report/review.ts';
import { planFailed } from '../../terraform/refresh.ts';
import type { Shown, Streamed, Tool } from '../../terraform/tool.ts';
import type { Job } from '../job.ts';

export interface Survey extends Shown {
  hasChanges: boolean;
  dossier: Omit<Dossier, 'circumstances'>;
}

export async function runPlan(
  { settings, cancelled }: Job,
  tool: Tool,
  flags: string[] = [],
): Promise<Streamed & { file: string }> {
  const run = await tool.plan('Plan', [
    `-lock-timeout=${settings.lockTimeout}s`,
    ...settings.args.plan,
    ...flags,
  ]);
  if (!planFailed(run) && !run.interrupted) return run;
  // A failed plan often leaves a file, which tells the secrets that its errors may quote.
  if (existsSync(run.file) && !cancelled.aborted) await tool.show(run.file).catch(() => undefined);
  throw tool.failure('plan', 'plan', errorsAmong(tool.disclose(run.transcript.diagnostics)));
}

export async function surveyOf(
  job: Job,
  tool: Tool,
  run: Streamed & { file: string },
): Promise<Survey> {
  const { settings, log, github } = job;
  const shown = await tool.show(run.file);
  const showValues = settings.showValues ?? (await repositoryFacts(github)).private;
  const review = reviewOf(shown.document, { secrets: log.secrets, showValues });
  return {
    ...shown,
    hasChanges: run.code === 2 || review.counts.other > 0,
    dossier: {
      review,
      showValues,
      protect: settings.protect,
      warnings: tool.disclose(run.transcript.diagnostics),
    },
  };
}
