import { fingerprintApproval } from '../../core/approval/deployments.ts';
import { buildManifest, type ManifestHeader } from '../../core/envelope/build-manifest.ts';
import type { PlanResult } from '../../core/envelope/plan-result.ts';
import { buildProof } from '../../core/envelope/proof.ts';
import { checkNoMocks } from '../../core/gate/after-init.ts';
import { sealPage, shortSeal } from '../../core/ledger/comment.ts';
import type { Empty, Planned } from '../../core/ledger/events.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { replacesOtherChanges, stackHistory } from '../../core/ledger/state.ts';
import type { RenderedPlan } from '../../core/render/plan-page.ts';
import { waitingStatus } from '../../core/render/status.ts';
import { digestPatterns, isProtected } from '../../core/review/plan/protect.ts';
import { digestOutputNames, listRemovedOutputs } from '../../core/review/plan/upstream.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { describeStack, readPublicKey } from '../../core/stacks/settings/stack-list.ts';
import { EXACT_VERSION, type ToolVersions } from '../../core/stacks/versions/ranges.ts';
import type { Services } from '../job/services.ts';
import type { PlanFacts } from './facts.ts';

const DAY_SECONDS = 86_400;

interface PlanToStore {
  result: PlanResult;
  rendered: RenderedPlan;
  /** What its event has in common with that of an empty plan. */
  plan: Omit<Empty, 'kind' | 'editsStack'>;
  facts: PlanFacts;
  now: Snapshot;
  inRound: boolean;
}

/** Seals the plan together with the digest of its review, and uploads it. Returns its event, and the status that asks for its approval. */
export async function storePlan(
  { run, github, store }: Services,
  { stack, file, key: ownKey, redact }: Settings,
  { result, rendered, plan, facts, now, inRound }: PlanToStore,
): Promise<{ event: Planned; status: string }> {
  const { pull, commit } = facts.snapshot;
  const retentionDays = store.allowedRetention(stack.retentionDays);
  // The approvals that this run already has cannot be for this plan. A round's plan is applied by a later run.
  const approvals = inRound
    ? undefined
    : (await github.readDeploymentApprovals()).map(fingerprintApproval);
  const header: ManifestHeader = {
    nonce: crypto.randomUUID(),
    repository: run.repository,
    pullRequest: pull?.number ?? null,
    commit,
    run: { id: run.id, attempt: run.attempt, approvals },
    request: plan.request,
    lifetime: Math.min(retentionDays * DAY_SECONDS, stack.maxAge ?? Infinity),
    review: plan.shownIn === 'comment' ? sealPage(rendered) : null,
  };
  const { planFile, lockFile, carried, reviewInput } = result;
  const contents = {
    manifest: buildManifest(header, stack, result, redact),
    plan: planFile,
    lockFile,
    carried,
  };
  // A pull request must not choose who can read its plan, so the default branch's `public-key` holds.
  const key = readPublicKey(describeStack(facts.history.versions[0].file, stack)) ?? ownKey;
  const { planId, manifest, artifact } = await store.saveEnvelope(contents, key, retentionDays);

  const removed = listRemovedOutputs(result.document);
  const protectedCount = manifest.changes.filter((change) =>
    isProtected(change, reviewInput.protect),
  ).length;
  return {
    event: {
      kind: 'planned',
      ...plan,
      planId,
      summary: rendered.summary,
      versions: listUsedVersions(result),
      envelopeArtifact: artifact,
      changedOutputs: digestOutputNames(manifest.outputs?.changed ?? []),
      lifetime: manifest.lifetime,
      removedOutputs: removed.length > 0 ? digestOutputNames(removed) : undefined,
      destroysProtected: protectedCount > 0 || plan.retiresFrom !== undefined,
      checkedPatterns:
        protectedCount === 0 && manifest.counts.destroy > 0
          ? digestPatterns(reviewInput.protect)
          : undefined,
      usesMocks: checkNoMocks(manifest) !== undefined,
      proof:
        pull &&
        buildProof({ manifest, lockFile }, facts.changes, describeStack(file, stack).matrix),
      seal: header.review === null ? undefined : shortSeal(header.review),
    },
    status: waitingStatus({
      planId,
      commit,
      tool: result.tool,
      runUrl: run.url,
      expiresAt: (inRound ? facts.checkedAt : github.now()) + manifest.lifetime * 1000,
      protectedCount,
      pullState: now.pull?.state,
      replacesOtherChanges: replacesOtherChanges(stackHistory(now.records, stack.name), {
        commit,
        changesDigest: rendered.digest,
      }),
    }),
  };
}

/** Undefined for a build whose version no setup action would know. */
function listUsedVersions({ tool, terragruntVersion }: PlanResult): ToolVersions | undefined {
  const versions = {
    [tool.engine === 'tofu' ? 'opentofu-version' : 'terraform-version']: tool.version,
    ...(terragruntVersion !== undefined && { 'terragrunt-version': terragruntVersion }),
  };
  return Object.values(versions).every((it) => EXACT_VERSION.test(it)) ? versions : undefined;
}
