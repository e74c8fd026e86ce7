import { findDriftIssue, openIssue, updateIssue } from '../github/issues.ts';
import { code } from '../markdown.ts';
import type { Result } from '../outcome.ts';
import { atBothLengths, pageText, type Comment } from '../report/comment.ts';
import {
  DRIFT_WORDS,
  driftFindingOf,
  driftStatus,
  renderDrift,
  type DriftState,
} from '../report/drift-issue.ts';
import { headingOf } from '../report/review.ts';
import { setCounts, setOutputs } from '../runner/outputs.ts';
import { openCheckout, type Job } from './job.ts';
import { initialise, siteOf } from './planning/site.ts';
import { runPlan, surveyOf } from './planning/survey.ts';

/** Compares the real objects with the code, and keeps the stack's issue. It takes no lock and stores nothing. */
export async function drift(job: Job): Promise<Result> {
  const { settings, run } = job;
  const stack = settings.stack.name;
  const checkout = await openCheckout(job);
  const { tool } = await initialise(job, siteOf(job, checkout));
  const planned = await runPlan(job, tool, ['-lock=false']);
  const { dossier, hasChanges } = await surveyOf(job, tool, planned);

  const { state, drifted, digest } = driftFindingOf(dossier.review, hasChanges);
  setCounts(dossier.review.counts);
  setOutputs({ 'has-changes': hasChanges, drifted });

  const page = {
    heading: headingOf(stack, DRIFT_WORDS[state]),
    status: driftStatus(state, checkout.head, run.url),
    ...atBothLengths((limit, elsewhere) => renderDrift(state, dossier, limit, elsewhere), run.url),
  };
  job.summary.show(pageText({ ...page, review: page.fullReview }));
  if (settings.comment !== 'never') {
    const url = await keepIssue(job, state, { ...page, marker: { kind: 'drift', stack, digest } });
    setOutputs({ 'comment-url': url });
  }
  return { outcome: state, message: `${code(stack)}: ${DRIFT_WORDS[state]}.` };
}

/** Writes only when there is news, and leaves closed what a person closed until there is. Returns the issue's address. */
async function keepIssue(
  { github }: Job,
  state: DriftState,
  page: Comment,
): Promise<string | undefined> {
  const { stack, digest } = page.marker;
  const title = `Drift in ${stack}: ${DRIFT_WORDS[state]}`;
  const open = await findDriftIssue(github, stack, 'open');
  if (state === 'in-sync') return open && updateIssue(github, open.number, title, page, 'closed');
  const issue = open ?? (await findDriftIssue(github, stack, 'closed'));
  if (!issue) return openIssue(github, title, page);
  return issue.marker.digest === digest
    ? issue.url
    : updateIssue(github, issue.number, title, page, 'open');
}
