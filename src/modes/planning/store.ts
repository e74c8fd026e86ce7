import { randomUUID } from 'node:crypto';
import { seal } from '../../envelope/envelope.ts';
import { allowedRetention, uploadArtifact } from '../../github/artifacts.ts';
import { briefOf } from '../../report/brief.ts';
import { sealOf } from '../../report/comment.ts';
import type { Rendered } from '../../report/plan-page.ts';
import type { Job } from '../job.ts';
import { BRIEF_FILE, briefName, ENVELOPE_FILE, envelopeName } from '../storage.ts';
import type { Draft } from './draft.ts';
import { commentsOn, type Standing } from './standing.ts';

const DAY_SECONDS = 86_400;

export interface Stored {
  plan: string;
  /** The ids of the envelope's artifact, and of the report for `summary` mode. */
  artifact: number;
  report: number | undefined;
  /** In seconds. */
  lifetime: number;
}

/** Seals the plan with the digest of its review, and uploads it. */
export async function store(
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
    review: commentsOn(job, standing, { worthNew: true }) ? sealOf(rendered) : null,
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
