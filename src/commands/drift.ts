import { openCheckout } from '../adapters/git/checkout.ts';
import { GitHub } from '../adapters/github/client.ts';
import { findIssue, openIssue, updateIssue } from '../adapters/github/issues.ts';
import type { Settings } from '../core/config/settings.ts';
import type { Comment, Marker } from '../core/formats/comment.ts';
import { code } from '../core/markdown.ts';
import { green, type Result } from '../core/outcome.ts';
import {
  classifyDrift,
  DRIFT_WORDS,
  driftStatus,
  renderDrift,
  type DriftState,
} from '../core/report/drift-issue.ts';
import { atBothLengths, jobSummaryText } from '../core/report/layout.ts';
import { stackHeading } from '../core/report/review.ts';
import { countRiskyResources } from '../core/risks/risk.ts';
import { readPlan, resolveShowValues, runPlan } from './shared/run-plan.ts';
import type { Services } from './shared/services.ts';
import { EXCLUDED, initialiseStack, resolveStack } from './shared/stack.ts';

/** Compares the real resources with the code, and keeps the stack's issue. It takes no lock and stores nothing. */
export async function drift(
  { stack, comment }: Pick<Settings, 'stack' | 'comment'>,
  { run, github, step }: Services,
): Promise<Result> {
  const checkout = await openCheckout(stack.workingDirectory, run);
  const initialised = await initialiseStack(step, checkout, resolveStack(checkout, stack), {
    createWorkspace: false,
  });
  if (initialised.kind === 'excluded') return green('skipped', EXCLUDED);
  const { tool } = initialised;
  const planRun = await runPlan(step, tool, stack, ['-lock=false']);
  const showValues = await resolveShowValues(github, stack);
  const { review, warnings, hasChanges } = await readPlan(step, tool, planRun, showValues);

  const { state, drifted, digest } = classifyDrift(review, hasChanges);
  const input = { stack: stack.name, review, warnings, showValues, protect: stack.rules.protect };
  const page = {
    heading: stackHeading(stack.name, DRIFT_WORDS[state]),
    status: driftStatus(state, checkout.head, run.url),
    ...atBothLengths((limit, elsewhere) => renderDrift(state, input, limit, elsewhere), run.url),
  };
  const marker: Marker = { kind: 'drift', stack: stack.name, digest };
  const commentUrl =
    comment === 'never' ? undefined : await syncIssue(github, state, { ...page, marker });

  return {
    ...green(state, `${code(stack.name)}: ${DRIFT_WORDS[state]}.`),
    outputs: {
      hasChanges,
      drifted,
      counts: review.counts,
      risks: countRiskyResources(review.risks),
      commentUrl,
    },
    jobSummary: jobSummaryText(page),
  };
}

/** Writes only when the findings have changed, so an issue that a person closed stays closed until then. Returns its URL. */
async function syncIssue(
  github: GitHub,
  state: DriftState,
  page: Comment,
): Promise<string | undefined> {
  const { stack, digest } = page.marker;
  const title = `Drift in ${stack}: ${DRIFT_WORDS[state]}`;
  const open = await findIssue(github, page.marker, 'open');
  if (state === 'in-sync') return open && updateIssue(github, open.number, title, page, 'closed');

  const issue = open ?? (await findIssue(github, page.marker, 'closed'));
  if (!issue) return openIssue(github, title, page);
  if (issue.marker.digest === digest) return issue.url;
  return updateIssue(github, issue.number, title, page, 'open');
}
