import type { GitHub } from '../adapters/github/github.ts';
import { isSameIssue, type OwnIssue } from '../adapters/github/issues.ts';
import { EXCLUDED, resolveStack } from '../adapters/terraform/plan/initialise.ts';
import type { Comment, Marker } from '../core/ledger/comment.ts';
import { code } from '../core/markdown.ts';
import { green, type Result } from '../core/outcome.ts';
import {
  classifyDrift,
  DRIFT_WORDS,
  type DriftState,
  driftStatus,
  driftTitle,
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
  const startedAt = github.now() || Date.now();
  const inspection = await terraform.inspect(checkout, resolveStack(checkout, stack), showValues);
  if (!inspection) return green('skipped', EXCLUDED);

  const { review, warnings, hasChanges } = inspection;

  const { state, drifted, digest } = classifyDrift(review, hasChanges);
  const input = {
    stack: stack.name,
    review,
    hasChanges,
    warnings,
    showValues,
    protect: stack.rules.protect,
  };
  const page = {
    heading: stackHeading(stack.name, DRIFT_WORDS[state]),
    status: driftStatus(state, checkout.head, run.url),
    ...atBothLengths((limit, elsewhere) => renderDrift(state, input, limit, elsewhere), run.url),
  };
  const branch = run.branch === (run.defaultBranch ?? run.branch) ? undefined : run.branch;
  const marker: Marker = {
    kind: 'drift',
    stack: stack.name,
    digest,
    commit: checkout.head,
    branch,
    at: String(startedAt),
  };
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
  const title = driftTitle(stack, state);
  const find = async (which: 'open' | 'closed'): Promise<OwnIssue | undefined> =>
    (await github.listIssues(which)).find(({ marker }) => isSameIssue(marker, page.marker));
  const open = await find('open');
  // A plan may be waiting on an open issue, so that keeps its ledger.
  const kept = {
    ...page,
    marker: { ...page.marker, commit: open?.marker.commit ?? page.marker.commit },
  };
  if (state === 'in-sync') return open && github.updateIssue(open.number, title, kept, 'closed');
  const issue = open ?? (await find('closed'));
  if (!issue) return github.openIssue(title, page);
  if (issue.marker.digest === digest && (!open || open.marker.commit !== undefined)) {
    return issue.url;
  }
  return github.updateIssue(issue.number, title, kept, 'open');
}
