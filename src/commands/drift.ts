import type { GitHub } from '../adapters/github/github.ts';
import { EXCLUDED, resolveStack } from '../adapters/terraform/plan/initialise.ts';
import type { Comment, Marker } from '../core/ledger/comment.ts';
import { code } from '../core/markdown.ts';
import { green, type Result } from '../core/outcome.ts';
import {
  classifyDrift,
  DRIFT_WORDS,
  type DriftState,
  driftStatus,
  renderDrift,
} from '../core/render/drift-issue.ts';
import { atBothLengths, jobSummaryText } from '../core/render/layout.ts';
import { stackHeading } from '../core/render/review.ts';
import { countRiskyResources } from '../core/review/risks/risk.ts';
import type { Settings } from '../core/stacks/settings/settings.ts';
import type { Services } from './job/services.ts';

/** Compares the real resources with the code, and keeps the stack's issue. It takes no lock and stores nothing. */
export async function drift(
  { stack, comment }: Pick<Settings, 'stack' | 'comment'>,
  { run, github, git, terraform }: Services,
): Promise<Result> {
  const checkout = await git.open(stack.workingDirectory, run);
  const showValues = stack.showValues ?? (await github.isPrivate());
  const inspection = await terraform.inspect(checkout, resolveStack(checkout, stack), showValues);
  if (!inspection) return green('skipped', EXCLUDED);

  const { review, warnings, hasChanges } = inspection;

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
  const open = await github.findIssue(page.marker, 'open');
  if (state === 'in-sync') return open && github.updateIssue(open.number, title, page, 'closed');

  const issue = open ?? (await github.findIssue(page.marker, 'closed'));
  if (!issue) return github.openIssue(title, page);
  if (issue.marker.digest === digest) return issue.url;
  return github.updateIssue(issue.number, title, page, 'open');
}
