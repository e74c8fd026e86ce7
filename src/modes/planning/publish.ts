import { randomUUID } from 'node:crypto';
import { shortId } from '../../digest.ts';
import { seal } from '../../envelope/envelope.ts';
import { mustBeNamed } from '../../gate/history.ts';
import type { Entry } from '../../gate/record.ts';
import { deleteArtifact, uploadArtifact } from '../../github/artifacts.ts';
import { putComment } from '../../github/comments.ts';
import { writeRecord } from '../../github/statuses.ts';
import { blocks, code } from '../../markdown.ts';
import type { Result, Stop } from '../../outcome.ts';
import { isProtected } from '../../plan/protect.ts';
import { digestOf, signaturesOf, significantDrift } from '../../plan/review.ts';
import { briefOf } from '../../report/brief.ts';
import { summaryOf } from '../../report/changes.ts';
import {
  pageText,
  REVIEW_LIMIT,
  sealOf,
  SUMMARY_REVIEW_LIMIT,
  type Marker,
  type Page,
} from '../../report/comment.ts';
import { differenceFrom, indexOf } from '../../report/difference.ts';
import { headingOf, renderReview } from '../../report/review.ts';
import { emptyStatus, stopStatus, waitingStatus } from '../../report/status.ts';
import { setCounts, setOutputs } from '../../runner/outputs.ts';
import { BRIEF_FILE, ENVELOPE_FILE, envelopeName } from '../storage.ts';
import { bestEffort, stopFor, type Job } from '../job.ts';
import type { Draft } from './draft.ts';
import type { Standing } from './standing.ts';

const DAY_SECONDS = 86_400;

/** A draft's review, for the comment and at greater length for the job summary. */
interface Rendered {
  summary: string;
  heading: string;
  review: string;
  fullReview: string;
  digest: string;
}

function render(
  { settings, run }: Job,
  { predecessor }: Standing,
  { dossier, hasChanges }: Draft,
): Rendered {
  const signatures = signaturesOf(dossier.review);
  const whole = {
    ...dossier,
    difference: predecessor && hasChanges ? differenceFrom(predecessor, signatures) : undefined,
  };
  const summary = summaryOf(dossier.review, hasChanges);
  const index = indexOf(signatures);
  return {
    summary,
    heading: headingOf(settings.stack.name, summary),
    review: blocks(
      renderReview(whole, REVIEW_LIMIT - index.length, `[The job summary](${run.url}) has more.`),
      index,
    ),
    fullReview: renderReview(whole, SUMMARY_REVIEW_LIMIT, 'The job’s log lists every address.'),
    digest: digestOf(signatures),
  };
}

/** The order makes each failure safe: a plan counts only once its record, the last write, is there. */
export async function publishDraft(job: Job, standing: Standing, draft: Draft): Promise<Result> {
  const { review } = draft.dossier;
  const rendered = render(job, standing, draft);
  setCounts(review.counts);
  setOutputs({ drifted: significantDrift(review).length });
  if (draft.refusal) return publishFailure(job, standing, draft.refusal, rendered);

  const stored: Stored = {};
  try {
    return draft.hasChanges
      ? await publishPlan(job, standing, draft, rendered, stored)
      : await publishEmpty(job, standing, draft, rendered);
  } catch (error) {
    await bestEffort(job, 'The unpublished envelope could not be deleted.', () =>
      deleteArtifact(job.github, stored.artifact),
    );
    return publishFailure(job, standing, stopFor(error, job.log));
  }
}

interface Stored {
  artifact?: number;
}

async function publishPlan(
  job: Job,
  standing: Standing,
  draft: Draft,
  rendered: Rendered,
  stored: Stored,
): Promise<Result> {
  const { settings, run, github, scratch } = job;
  const { target, history, approvals } = standing;
  const { retentionDays, maxAge } = settings;
  const lifetime =
    Math.min(retentionDays, Number(process.env.GITHUB_RETENTION_DAYS) || Infinity) * DAY_SECONDS;
  const manifest = {
    ...draft.particulars,
    nonce: randomUUID(),
    repository: run.repository,
    pullRequest: target.pull?.number ?? null,
    commit: target.commit,
    run: { id: run.id, attempt: run.attempt, approvals },
    lifetime: Math.min(lifetime, maxAge ?? Infinity),
    review: comments(job, standing, true) ? sealOf(rendered) : null,
  };
  const { id, bytes } = await seal({ ...draft, manifest }, settings.key);
  const report = await job.log.group('Store the plan', async () => {
    stored.artifact = (
      await uploadArtifact(scratch, {
        name: envelopeName(id),
        file: ENVELOPE_FILE,
        bytes,
        retentionDays,
      })
    ).id;
    if (settings.comment !== 'summary') return undefined;
    const brief = Buffer.from(JSON.stringify(briefOf(draft.dossier)));
    return (
      await uploadArtifact(scratch, {
        name: `planseal-brief-${shortId(id)}`,
        file: BRIEF_FILE,
        bytes: brief,
        retentionDays,
      })
    ).id;
  });

  const replaces =
    target.pull &&
    mustBeNamed(history, { id: Infinity, commit: target.commit, changes: rendered.digest });
  const status = waitingStatus({
    planId: id,
    commit: target.commit,
    tool: manifest.tool,
    runUrl: run.url,
    expiresAt: github.now + manifest.lifetime * 1000,
    protectedCount: manifest.changes.filter((change) => isProtected(change, settings.protect))
      .length,
    naming: target.pull?.state === 'merged' ? 'merged' : replaces ? 'replaces' : undefined,
  });
  await show(job, standing, { ...rendered, status }, { plan: id, artifact: stored.artifact });
  await record(
    job,
    standing,
    {
      state: 'planned',
      plan: id,
      ...draft.entry,
      changes: rendered.digest,
      artifact: stored.artifact,
      report,
    },
    `Planned: ${rendered.summary}`,
  );
  setOutputs({ 'has-changes': true, 'plan-id': id });
  return { outcome: 'planned', message: `Plan ${code(shortId(id))}: ${rendered.summary}.` };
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
