import { randomUUID } from 'node:crypto';
import { allowedRetention, uploadArtifact, type Upload } from '../../adapters/github/artifacts.ts';
import { GitHub } from '../../adapters/github/client.ts';
import { sealEnvelope } from '../../adapters/runner/envelope-file.ts';
import { Scratch } from '../../adapters/runner/scratch.ts';
import type { Settings } from '../../core/config/settings.ts';
import { describeStack } from '../../core/config/stack-list.ts';
import {
  BRIEF_FILE,
  briefArtifactName,
  ENVELOPE_FILE,
  envelopeArtifactName,
  REVIEW_FILE,
} from '../../core/formats/artifact-names.ts';
import { buildManifest, type ManifestHeader } from '../../core/formats/build-manifest.ts';
import { sealPage, shortSeal, type Page } from '../../core/formats/comment.ts';
import { encodeStoredReview } from '../../core/formats/stored-review.ts';
import { checkNoMocks } from '../../core/gate/after-init.ts';
import type { Planned, PlanRequest, StoredField } from '../../core/lifecycle/events.ts';
import { replacesOtherChanges } from '../../core/lifecycle/state.ts';
import { buildProof } from '../../core/plan/proof.ts';
import { digestPatterns, isProtected } from '../../core/plan/protect.ts';
import type { PlanResult } from '../../core/plan/result.ts';
import { digestOutputNames } from '../../core/plan/upstream.ts';
import { buildBrief } from '../../core/report/brief.ts';
import type { RenderedPlan } from '../../core/report/plan-page.ts';
import { waitingStatus } from '../../core/report/status.ts';
import type { ChangedFiles } from '../../core/stacks/changed-files.ts';
import type { PullSnapshot } from './snapshot.ts';

const DAY_SECONDS = 86_400;

export type PublishSettings = Pick<Settings, 'stack' | 'file' | 'comment' | 'key' | 'redact'>;

/** A plan's artifacts, and the page that asks for its approval. */
export type StoredPlan = Pick<Planned, StoredField> & { page: Page };

interface PlanToStore {
  result: PlanResult;
  rendered: RenderedPlan;
  hasComment: boolean;
  /** What the pull request changes. */
  changes: ChangedFiles | undefined;
  request: PlanRequest | undefined;
}

/** Seals the plan together with the digest of its review, and uploads it. */
export async function storePlan(
  github: GitHub,
  scratch: Scratch,
  { stack, file, key, redact, comment }: PublishSettings,
  { target, history, approvals }: PullSnapshot,
  { result, rendered, hasComment, changes, request }: PlanToStore,
): Promise<StoredPlan> {
  const { run } = github;
  const { pull, commit } = target;
  const retentionDays = allowedRetention(stack.retentionDays);
  const header: ManifestHeader = {
    nonce: randomUUID(),
    repository: run.repository,
    pullRequest: pull?.number ?? null,
    commit,
    run: { id: run.id, attempt: run.attempt, approvals },
    request,
    lifetime: Math.min(retentionDays * DAY_SECONDS, stack.maxAge ?? Infinity),
    review: hasComment ? sealPage(rendered) : null,
  };
  const manifest = buildManifest(header, stack, result, redact);
  const { planFile, lockFile, carried } = result;
  const contents = { manifest, plan: planFile, lockFile, carried };
  const { envelope, manifest: sealed } = await sealEnvelope(scratch, contents, key);
  const planId = envelope.digest;

  const protectedCount = manifest.changes.filter((change) =>
    isProtected(change, result.reviewInput.protect),
  ).length;
  const status = waitingStatus({
    planId,
    commit,
    tool: result.tool,
    runUrl: run.url,
    expiresAt: github.now + manifest.lifetime * 1000,
    protectedCount,
    pullState: pull?.state,
    replacesOtherChanges: replacesOtherChanges(history, { commit, changesDigest: rendered.digest }),
  });
  const page = { heading: rendered.heading, status, review: rendered.review };

  const upload = async (name: string, files: Upload['files']): Promise<number> =>
    (await uploadArtifact(scratch, { name, files, retentionDays })).id;
  const briefArtifact =
    comment === 'summary'
      ? await upload(briefArtifactName(planId), {
          [BRIEF_FILE]: JSON.stringify(
            buildBrief({ ...result.reviewInput, difference: rendered.difference }),
          ),
        })
      : undefined;
  const envelopeArtifact = await upload(envelopeArtifactName(planId), {
    [ENVELOPE_FILE]: envelope,
    ...(hasComment && { [REVIEW_FILE]: encodeStoredReview(page) }),
  });
  return {
    planId,
    envelopeArtifact,
    briefArtifact,
    page,
    changedOutputs: digestOutputNames(manifest.outputs?.changed ?? []),
    lifetime: manifest.lifetime,
    destroysProtected: protectedCount > 0,
    checkedPatterns:
      protectedCount === 0 && manifest.counts.destroy > 0
        ? digestPatterns(result.reviewInput.protect)
        : undefined,
    usesMocks: checkNoMocks(manifest) !== undefined,
    proof:
      pull &&
      buildProof({ manifest: sealed, lockFile }, changes, describeStack(file, stack).matrix),
    seal: header.review === null ? undefined : shortSeal(header.review),
  };
}
