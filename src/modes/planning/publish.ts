import { randomUUID } from 'node:crypto';
import { shortId } from '../../digest.ts';
import { seal } from '../../envelope/envelope.ts';
import { mustBeNamed } from '../../gate/history.ts';
import type { Entry } from '../../gate/record.ts';
import { allowedRetention, deleteArtifact, uploadArtifact } from '../../github/artifacts.ts';
import { putComment } from '../../github/comments.ts';
import { writeRecord } from '../../github/statuses.ts';
import { code } from '../../markdown.ts';
import type { Result, Stop } from '../../outcome.ts';
import { isProtected } from '../../plan/protect.ts';
import { significantDrift } from '../../plan/review.ts';
import { briefOf } from '../../report/brief.ts';
import { pageText, sealOf, type Marker, type Page } from '../../report/comment.ts';
import { renderPlan, type Rendered } from '../../report/plan-page.ts';
import { headingOf } from '../../report/review.ts';
import { emptyStatus, stopStatus, waitingStatus } from '../../report/status.ts';
import { setCounts, setOutputs } from '../../runner/outputs.ts';
import { bestEffort, stopFor, type Job } from '../job.ts';
import { BRIEF_FILE, briefName, ENVELOPE_FILE, envelopeName } from '../storage.ts';
import type { Draft } from './draft.ts';
import type { Standing } from './standing.ts';

const DAY_SECONDS = 86_400;

/** The order makes each failure safe: a plan counts only once its record, the last write, is there. */
export async function publishDraft(job: Job, standing: Standing, draft: Draft): Promise<Result> {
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

interface Stored {
  plan: string;
  artifact: number;
  report: number | undefined;
  /** In seconds. */
  lifetime: number;
}

async function store(
  job: Job,
  standing: Standing,
  draft: Draft,
  rendered: Rendered,
): Promise<Stored> {
  const { settings, run, scratch } = job;
  const { target, approvals } = standing;
  const retentionDays = allowedRetention(settings.retentionDays);
  const lifetime = Math.min(retentionDays * DAY_SECONDS, settings.maxAge ?? Infinity);
  const manifest = {
    ...draft.particulars,
    nonce: randomUUID(),
    repository: run.repository,
    pullRequest: target.pull?.number ?? null,
    commit: target.commit,
    run: { id: run.id, attempt: run.attempt, approvals },
    lifetime,
    review: comments(job, standing, true) ? sealOf(rendered) : null,
  };
  const { id: plan, bytes } = await seal({ ...draft, manifest }, settings.key);
  const upload = async (name: string, file: string, content: Uint8Array): Promise<number> =>
    (await uploadArtifact(scratch, { name, file, bytes: content, retentionDays })).id;

  const brief = settings.comment === 'summary' && JSON.stringify(briefOf(draft.dossier));
  const report = brief ? await upload(briefName(plan), BRIEF_FILE, Buffer.from(brief)) : undefined;
  return {
    plan,
    report,
    lifetime,
    artifact: await upload(envelopeName(plan), ENVELOPE_FILE, bytes),
  };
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
  await show(job, standing, { ...rendered, status }, {}, false);
  await record(
    job,
    standing,
    { state: 'empty', ...draft.entry, changes: rendered.digest },
    'No changes',
  );
  return { outcome: 'no-changes', message: 'There is nothing to apply.' };
}

/** Records the attempt as failed, which ends the earlier plan, and puts the error in its place. */
export async function publishFailure(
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
      show(job, standing, page, {}),
    ),
  ]);
  return stop;
}

function comments({ settings }: Job, { target, comment }: Standing, worthNew: boolean): boolean {
  const wanted =
    settings.comment === 'always' ||
    (settings.comment === 'changes' && (worthNew || comment !== undefined));
  return wanted && target.pull !== undefined;
}

async function show(
  job: Job,
  standing: Standing,
  page: Page & { fullReview: string },
  marks: Partial<Marker>,
  worthNew = true,
): Promise<void> {
  job.summary.show(pageText({ ...page, review: page.fullReview }));
  const { target, comment } = standing;
  if (!target.pull || !comments(job, standing, worthNew)) return;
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
