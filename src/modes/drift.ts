import { compactDigest } from '../digest.ts';
import { findDriftIssue, openIssue, updateIssue } from '../github/issues.ts';
import { code } from '../markdown.ts';
import type { Result } from '../outcome.ts';
import { signaturesOf, significantDrift } from '../plan/review.ts';
import { pageText, REVIEW_LIMIT, SUMMARY_REVIEW_LIMIT, type Comment } from '../report/comment.ts';
import { DRIFT_WORDS, driftStatus, renderDrift, type DriftState } from '../report/drift-issue.ts';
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
  const { dossier, hasChanges } = await surveyOf(
    job,
    tool,
    await runPlan(job, tool, ['-lock=false']),
  );

  const drifted = hasChanges ? significantDrift(dossier.review) : [];
  const state: DriftState = drifted.length > 0 ? 'drifted' : hasChanges ? 'pending' : 'in-sync';
  setCounts(dossier.review.counts);
  setOutputs({ 'has-changes': hasChanges, drifted: drifted.length });

  const page = {
    heading: headingOf(stack, DRIFT_WORDS[state]),
    status: driftStatus(state, checkout.head, run.url),
  };
  job.summary.show(
    pageText({
      ...page,
      review: renderDrift(
        state,
        dossier,
        SUMMARY_REVIEW_LIMIT,
        'The job’s log lists every address.',
      ),
    }),
  );
  if (settings.comment !== 'never') {
    const digest = hasChanges
      ? compactDigest(JSON.stringify([drifted, signaturesOf({ ...dossier.review, drift: [] })]))
      : undefined;
    const review = renderDrift(
      state,
      dossier,
      REVIEW_LIMIT,
      `[The job summary](${run.url}) has more.`,
    );
    setOutputs({
      'comment-url': await keepIssue(job, state, {
        ...page,
        review,
        marker: { kind: 'drift', stack, digest },
      }),
    });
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
