import { randomUUID } from 'node:crypto';
import {
  allowedRetention,
  deleteArtifact,
  uploadArtifact,
} from '../../adapters/github/artifacts.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { putComment } from '../../adapters/github/comments.ts';
import { writeRecord } from '../../adapters/github/statuses.ts';
import type { Step } from '../../adapters/runner/step.ts';
import type { Settings } from '../../core/config/settings.ts';
import { shortId } from '../../core/digest.ts';
import {
  BRIEF_FILE,
  briefArtifactName,
  ENVELOPE_FILE,
  envelopeArtifactName,
} from '../../core/formats/artifact-names.ts';
import {
  buildManifest,
  plannedSteps,
  type ManifestHeader,
} from '../../core/formats/build-manifest.ts';
import {
  sealPage,
  type Marker,
  type Page,
  type PostedComment,
} from '../../core/formats/comment.ts';
import { sealEnvelope } from '../../core/formats/envelope.ts';
import type { Entry } from '../../core/lifecycle/consequences.ts';
import type { Empty, Failed, Planned } from '../../core/lifecycle/events.ts';
import { getsOwnComment } from '../../core/lifecycle/publishing.ts';
import { replacesOtherChanges } from '../../core/lifecycle/state.ts';
import { code } from '../../core/markdown.ts';
import { green, red, type Message, type Outputs, type Result } from '../../core/outcome.ts';
import type { PlanDocument } from '../../core/plan/document.ts';
import { isProtected } from '../../core/plan/protect.ts';
import type { PlanResult } from '../../core/plan/result.ts';
import { significantDrift } from '../../core/plan/review.ts';
import { buildBrief } from '../../core/report/brief.ts';
import { explainError } from '../../core/report/errors.ts';
import { jobSummaryText } from '../../core/report/layout.ts';
import { renderPlan, type RenderedPlan } from '../../core/report/plan-page.ts';
import { stackHeading } from '../../core/report/review.ts';
import { emptyStatus, redStatus, waitingStatus } from '../../core/report/status.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { bestEffort } from '../shared/best-effort.ts';
import type { PullSnapshot } from './snapshot.ts';

const DAY_SECONDS = 86_400;

type PublishSettings = Pick<Settings, 'stack' | 'comment' | 'key' | 'redact'>;

/** The artifacts of a plan that has been uploaded. */
type StoredPlan = Pick<Planned, 'planId' | 'envelopeArtifact' | 'briefArtifact'> & {
  lifetimeSeconds: number;
};

/** Publishes one attempt to plan a stack: its artifacts, its comment and its record. */
export class PlanPublisher {
  private readonly github: GitHub;
  private readonly step: Step;
  private readonly settings: PublishSettings;
  private readonly snapshot: PullSnapshot;
  /** The stack's comment, once there is one. */
  private comment: PostedComment | undefined;

  constructor(github: GitHub, step: Step, settings: PublishSettings, snapshot: PullSnapshot) {
    this.github = github;
    this.step = step;
    this.settings = settings;
    this.snapshot = snapshot;
    this.comment = snapshot.comment;
  }

  /** A plan counts only once its record exists. The record is written last, so a failure on the way leaves no plan. */
  async publishPlan(result: PlanResult): Promise<Result> {
    const { github, step, snapshot } = this;
    const rendered = this.render(result);
    let stored: StoredPlan | undefined;
    try {
      stored = await step.log.group('Store the plan', () => this.store(result, rendered));
      const { lifetimeSeconds, ...artifacts } = stored;
      const { planId, envelopeArtifact } = artifacts;
      const { pull, commit } = snapshot.target;
      const status = waitingStatus({
        planId,
        commit,
        tool: result.tool,
        runUrl: github.run.url,
        expiresAt: github.now + lifetimeSeconds * 1000,
        protectedCount: countProtected(result.document, this.settings.stack.rules.protect),
        pullState: pull?.state,
        replacesOtherChanges: replacesOtherChanges(snapshot.history, {
          commit,
          changesDigest: rendered.digest,
        }),
      });
      const page = { ...rendered, status };
      const commentUrl = await this.showInComment(page, {
        isEmpty: false,
        plan: planId,
        artifact: envelopeArtifact,
      });
      const event: Planned = {
        kind: 'planned',
        ...describeAttempt(result, rendered),
        ...artifacts,
      };
      await this.record({ event, description: `Planned: ${rendered.summary}` });
      return {
        ...green('planned', `Plan ${code(shortId(planId))}: ${rendered.summary}.`),
        outputs: { ...reviewOutputs(result), hasChanges: true, planId, commentUrl },
        jobSummary: jobSummaryText(page),
      };
    } catch (error) {
      await bestEffort(step.log, 'The unpublished envelope could not be deleted.', async () => {
        if (stored) await deleteArtifact(github, stored.envelopeArtifact);
      });
      return this.publishFailure(explainError(error, step.log.secrets));
    }
  }

  async publishEmpty(result: PlanResult): Promise<Result> {
    const { target, history } = this.snapshot;
    const rendered = this.render(result);
    const applied = history.findLast((record) => record.kind === 'applied');
    const status = emptyStatus(
      { commit: target.commit, tool: result.tool, runUrl: this.github.run.url },
      applied?.planId,
    );
    const page = { ...rendered, status };
    try {
      const commentUrl = await this.showInComment(page, { isEmpty: true });
      const event: Empty = {
        kind: 'empty',
        ...describeAttempt(result, rendered),
        editsStack: result.editsStack,
      };
      await this.record({ event, description: 'No changes' });
      return {
        ...green('no-changes', 'There is nothing to apply.'),
        outputs: { ...reviewOutputs(result), commentUrl },
        jobSummary: jobSummaryText(page),
      };
    } catch (error) {
      return this.publishFailure(explainError(error, this.step.log.secrets));
    }
  }

  /** Records the attempt as failed, which ends the earlier plan. `rejected` is a plan that the policy turned down. */
  async publishFailure(message: Message, rejected?: PlanResult): Promise<Result> {
    const { log } = this.step;
    const { name, directory, watch } = this.settings.stack;
    const noReview = { heading: stackHeading(name, 'no plan'), review: '', fullReview: '' };
    const page = {
      ...(rejected ? this.render(rejected) : noReview),
      status: redStatus(message, undefined, this.github.run.url),
    };
    const event: Failed = {
      kind: 'failed',
      reason: message.reason,
      scope: { directory, paths: [], watch },
    };
    await bestEffort(log, 'The failure could not be recorded.', () =>
      this.record({ event, description: `No plan: ${message.reason}` }),
    );
    const shown = await bestEffort(log, 'The failure could not be put in the comment.', () =>
      this.showInComment(page, { isEmpty: false }),
    );
    const commentUrl = shown.kind === 'done' ? shown.value : undefined;
    return {
      ...red(message),
      outputs: { ...(rejected && reviewOutputs(rejected)), commentUrl },
      jobSummary: jobSummaryText(page),
    };
  }

  private render(result: PlanResult): RenderedPlan {
    return renderPlan(
      result,
      this.settings.stack.name,
      this.snapshot.previous,
      this.github.run.url,
    );
  }

  /** Seals the plan together with the digest of its review, and uploads it. */
  private async store(result: PlanResult, rendered: RenderedPlan): Promise<StoredPlan> {
    const { stack, key, redact, comment } = this.settings;
    const { target, approvals } = this.snapshot;
    const { run } = this.github;
    const retentionDays = allowedRetention(stack.retentionDays);
    const lifetimeSeconds = Math.min(retentionDays * DAY_SECONDS, stack.maxAge ?? Infinity);
    const header: ManifestHeader = {
      nonce: randomUUID(),
      repository: run.repository,
      pullRequest: target.pull?.number ?? null,
      commit: target.commit,
      run: { id: run.id, attempt: run.attempt, approvals },
      lifetime: lifetimeSeconds,
      review: this.pullToCommentOn({ isEmpty: false }) ? sealPage(rendered) : null,
    };
    const manifest = buildManifest(header, stack, result, redact);
    const { planFile, lockFile, carried } = result;
    const envelope = await sealEnvelope({ manifest, plan: planFile, lockFile, carried }, key);

    const upload = async (name: string, file: string, bytes: Uint8Array): Promise<number> =>
      (await uploadArtifact(this.step.scratch, { name, file, bytes, retentionDays })).id;
    let briefArtifact: number | undefined;
    if (comment === 'summary') {
      const brief = Buffer.from(JSON.stringify(buildBrief(result.reviewInput)));
      briefArtifact = await upload(briefArtifactName(envelope.id), BRIEF_FILE, brief);
    }
    const envelopeArtifact = await upload(
      envelopeArtifactName(envelope.id),
      ENVELOPE_FILE,
      envelope.bytes,
    );
    return { planId: envelope.id, envelopeArtifact, briefArtifact, lifetimeSeconds };
  }

  private pullToCommentOn({ isEmpty }: { isEmpty: boolean }): Pull | undefined {
    const wanted = getsOwnComment(this.settings.comment, {
      isEmpty,
      hasComment: this.comment !== undefined,
    });
    return wanted ? this.snapshot.target.pull : undefined;
  }

  /** Returns the comment's URL, or undefined when this attempt gets no comment. */
  private async showInComment(
    page: Page,
    { isEmpty, ...plan }: { isEmpty: boolean } & Pick<Marker, 'plan' | 'artifact'>,
  ): Promise<string | undefined> {
    const pull = this.pullToCommentOn({ isEmpty });
    if (!pull) return undefined;
    const marker: Marker = { kind: 'plan', stack: this.settings.stack.name, ...plan };
    this.comment = await putComment(this.github, pull.number, this.comment, { ...page, marker });
    return this.comment.url;
  }

  /** Writes the record. That ends the previous plan, whose envelope is then deleted. */
  private async record(entry: Entry): Promise<void> {
    const { target, previous } = this.snapshot;
    await writeRecord(this.github, target, this.settings.stack.name, entry);
    const replaced = previous?.artifact;
    if (replaced === undefined) return;
    await bestEffort(
      this.step.log,
      'The replaced plan can no longer be applied, but its artifact stays until it expires.',
      () => deleteArtifact(this.github, replaced),
    );
  }
}

function describeAttempt(
  { scope, codeDigest, stateVersion }: PlanResult,
  rendered: RenderedPlan,
): Omit<Empty, 'kind' | 'editsStack'> {
  return { scope, codeDigest, stateVersion, changesDigest: rendered.digest };
}

function reviewOutputs({ reviewInput: { review } }: PlanResult): Outputs {
  return { counts: review.counts, drifted: significantDrift(review).length };
}

function countProtected(document: PlanDocument, patterns: string[]): number {
  return plannedSteps(document).filter((change) => isProtected(change, patterns)).length;
}
