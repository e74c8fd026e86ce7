import { shortId } from '../../digest.ts';
import { mustBeNamed } from '../../gate/history.ts';
import type { Lacking } from '../../gate/objection.ts';
import type { Entry } from '../../gate/record.ts';
import { deleteArtifact } from '../../github/artifacts.ts';
import { putComment } from '../../github/comments.ts';
import { writeRecord } from '../../github/statuses.ts';
import { code } from '../../markdown.ts';
import { isStop, skipped, type Result, type Stop } from '../../outcome.ts';
import { isProtected } from '../../plan/protect.ts';
import { significantDrift } from '../../plan/review.ts';
import { pageText, type Lengths, type Marker, type Page } from '../../report/comment.ts';
import { explain } from '../../report/objections.ts';
import { renderPlan, type Rendered } from '../../report/plan-page.ts';
import { headingOf } from '../../report/review.ts';
import { emptyStatus, stopStatus, waitingStatus } from '../../report/status.ts';
import { setCounts, setOutputs } from '../../runner/outputs.ts';
import { bestEffort, stopFor, type Job } from '../job.ts';
import { situationOf, type Target } from '../target.ts';
import type { Draft } from './draft.ts';
import { commentsOn, readStanding, type Standing } from './standing.ts';
import { store, type Stored } from './store.ts';

/** What came of planning: a plan, a failure, or a base branch that has moved on. */
export type Attempt = Draft | Stop | { lacking: Lacking };

export async function publish(job: Job, target: Target, attempt: Attempt): Promise<Result> {
  const standing = await readStanding(job, target);
  const { pull } = standing.target;
  const situation = situationOf(job, standing.target, undefined);
  if (pull && pull.head !== target.commit) {
    return skipped('A newer commit has overtaken this run, so it publishes nothing.');
  }
  if (pull?.state === 'closed') return explain({ reason: 'pr-closed' }, situation);
  if (isStop(attempt)) return publishFailure(job, standing, attempt);
  if ('dossier' in attempt) return publishDraft(job, standing, attempt);

  const behind = explain({ reason: 'base-moved', ...attempt }, situation);
  // An old run, repeated after the merge, must not end a good plan of the tip.
  return pull?.state === 'merged' ? behind : publishFailure(job, standing, behind);
}

/** The order makes each failure safe: a plan counts only once its record, the last write, is there. */
async function publishDraft(job: Job, standing: Standing, draft: Draft): Promise<Result> {
  const { review } = draft.dossier;
  const rendered = renderPlan(draft, job.settings.stack.name, standing.predecessor, job.run.url);
  setCounts(review.counts);
  setOutputs({ drifted: significantDrift(review).length });
  if (draft.refusal) return publishFailure(job, standing, draft.refusal, rendered);

  let stored: Stored | undefined;
  try {
    if (!draft.hasChanges) return await publishEmpty(job, standing, draft, rendered);
    stored = await job.log.group('Store the plan', () => store(job, standing, draft, rendered));
    return await publishPlan(job, standing, draft, rendered, stored);
  } catch (error) {
    await bestEffort(job, 'The unpublished envelope could not be deleted.', () =>
      deleteArtifact(job.github, stored?.artifact),
    );
    return publishFailure(job, standing, stopFor(error, job.log));
  }
}

async function publishPlan(
  job: Job,
  standing: Standing,
  draft: Draft,
  rendered: Rendered,
  { lifetime, ...stored }: Stored,
): Promise<Result> {
  const { plan, artifact } = stored;
  const { pull, commit } = standing.target;
  const { tool, changes, protect } = draft.particulars;
  const { digest, summary } = rendered;
  const replaces = pull && mustBeNamed(standing.history, { id: Infinity, commit, changes: digest });
  const status = waitingStatus({
    planId: plan,
    commit,
    tool,
    runUrl: job.run.url,
    expiresAt: job.github.now + lifetime * 1000,
    protectedCount: changes.filter((change) => isProtected(change, protect)).length,
    naming: pull?.state === 'merged' ? 'merged' : replaces ? 'replaces' : undefined,
  });
  const entry: Entry = { state: 'planned', ...draft.entry, ...stored, changes: digest };
  await show(job, standing, { ...rendered, status }, { plan, artifact });
  await record(job, standing, entry, `Planned: ${summary}`);
  setOutputs({ 'has-changes': true, 'plan-id': plan });
  return { outcome: 'planned', message: `Plan ${code(shortId(plan))}: ${summary}.` };
}

async function publishEmpty(
  job: Job,
  standing: Standing,
  draft: Draft,
  rendered: Rendered,
): Promise<Result> {
  const applied = standing.history.findLast(({ state }) => state === 'applied')?.plan;
  const status = emptyStatus(
    { commit: standing.target.commit, tool: draft.particulars.tool, runUrl: job.run.url },
    applied,
  );
  await show(job, standing, { ...rendered, status }, { worthNew: false });
  const entry: Entry = { state: 'empty', ...draft.entry, changes: rendered.digest };
  await record(job, standing, entry, 'No changes');
  return { outcome: 'no-changes', message: 'There is nothing to apply.' };
}

/** Records the attempt as failed, which ends the earlier plan, and puts the error in its place. */
async function publishFailure(
  job: Job,
  standing: Standing,
  stop: Stop,
  rendered?: Rendered,
): Promise<Stop> {
  const { settings, run } = job;
  const page = {
    heading: headingOf(settings.stack.name, 'no plan'),
    review: '',
    fullReview: '',
    ...rendered,
    status: stopStatus(stop, undefined, run.url),
  };
  const entry = {
    state: 'failed',
    reason: stop.reason,
    dir: settings.stack.directory,
    watch: settings.watch,
  } as const;
  await Promise.all([
    bestEffort(job, 'The failure could not be recorded.', () =>
      record(job, standing, entry, `No plan: ${stop.reason}`),
    ),
    bestEffort(job, 'The failure could not be put in the comment.', () =>
      show(job, standing, page),
    ),
  ]);
  return stop;
}

async function show(
  job: Job,
  standing: Standing,
  page: Page & Lengths,
  { worthNew = true, ...marks }: Partial<Marker> & { worthNew?: boolean } = {},
): Promise<void> {
  job.summary.show(pageText({ ...page, review: page.fullReview }));
  const { target, comment } = standing;
  if (!target.pull || !commentsOn(job, standing, { worthNew })) return;
  const marker: Marker = { kind: 'plan', stack: job.settings.stack.name, ...marks };
  standing.comment = await putComment(job.github, target.pull.number, comment, { ...page, marker });
  setOutputs({ 'comment-url': standing.comment.url });
}

async function record(
  job: Job,
  { target, predecessor }: Standing,
  entry: Entry,
  words: string,
): Promise<void> {
  await writeRecord(job.github, {
    commit: target.commit,
    stack: job.settings.stack.name,
    entry: { ...entry, pr: target.pull?.number },
    words,
  });
  await bestEffort(
    job,
    'The replaced plan can no longer be applied, but its artifact stays until it expires.',
    () => deleteArtifact(job.github, predecessor?.artifact),
  );
}
