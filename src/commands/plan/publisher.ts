import { deleteArtifact } from '../../adapters/github/artifacts.ts';
import { GitHub } from '../../adapters/github/client.ts';
import { putComment } from '../../adapters/github/comments.ts';
import { readHistory, writeRecord } from '../../adapters/github/statuses.ts';
import type { Step } from '../../adapters/runner/step.ts';
import { variableFlags } from '../../adapters/terraform/variables.ts';
import { digestPlanSettings } from '../../core/config/stack-list.ts';
import { sha256, shortId } from '../../core/digest.ts';
import type { Page, PostedComment } from '../../core/formats/comment.ts';
import { buildMarker } from '../../core/lifecycle/comment-repair.ts';
import type { Entry } from '../../core/lifecycle/consequences.ts';
import type {
  Attempt,
  Empty,
  Failed,
  Occasion,
  Planned,
  Recorded,
} from '../../core/lifecycle/events.ts';
import {
  findReplacedArtifacts,
  getsOwnComment,
  isNameTaken,
  type PlanFacts,
} from '../../core/lifecycle/publishing.ts';
import { assessSituation } from '../../core/lifecycle/situation.ts';
import { code } from '../../core/markdown.ts';
import {
  Failure,
  green,
  red,
  type Message,
  type Outputs,
  type Reason,
  type Result,
} from '../../core/outcome.ts';
import type { PlanResult } from '../../core/plan/result.ts';
import { significantDrift } from '../../core/plan/review.ts';
import { explainError } from '../../core/report/errors.ts';
import { jobSummaryText } from '../../core/report/layout.ts';
import { renderPlan, type RenderedPlan } from '../../core/report/plan-page.ts';
import { explainRefusal } from '../../core/report/refusals.ts';
import { stackHeading } from '../../core/report/review.ts';
import { emptyStatus, redStatus } from '../../core/report/status.ts';
import { explainDeferral } from '../../core/report/upstreams.ts';
import { countRiskyResources } from '../../core/risks/risk.ts';
import type { Deferral } from '../../core/rounds/deferral.ts';
import type { ChangedFiles } from '../../core/stacks/changed-files.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { bestEffort } from '../shared/best-effort.ts';
import { recordSetback } from '../shared/setback.ts';
import { settleComment, type Settled } from '../shared/settle-comment.ts';
import { EXCLUDED } from '../shared/stack.ts';
import type { PullSnapshot } from './snapshot.ts';
import { storePlan, type PublishSettings, type StoredPlan } from './store.ts';

export const OVERTAKEN = 'A newer commit has overtaken this run, so it publishes nothing.';

/** Publishes one attempt to plan a stack: its artifacts, its comment and its record. */
export class PlanPublisher {
  private readonly github: GitHub;
  private readonly step: Step;
  private readonly settings: PublishSettings;
  private readonly snapshot: PullSnapshot;
  private readonly occasion: Occasion;
  /** The stack's comment, once there is one. */
  private comment: PostedComment | undefined;
  /** Its URL, once this job has written to it. */
  private commentUrl: string | undefined;

  constructor(
    github: GitHub,
    step: Step,
    settings: PublishSettings,
    snapshot: PullSnapshot,
    occasion: Occasion,
  ) {
    this.occasion = occasion;
    this.github = github;
    this.step = step;
    this.settings = settings;
    this.snapshot = snapshot;
    this.comment = snapshot.comment;
  }

  /** Whether another job of this run has planned something else under this stack's name, in these records. */
  isNameTaken(earlier: Recorded[]): boolean {
    return isNameTaken(earlier, { runUrl: this.github.run.url, job: this.describeJob() });
  }

  /** `changes` are the pull request's. */
  async publishPlan(result: PlanResult, changes: ChangedFiles | undefined): Promise<Result> {
    const { github, step } = this;
    const rendered = this.render(result);
    let event: Planned | undefined;
    try {
      const { page, ...stored } = await step.log.group('Store the plan', () =>
        this.store(result, rendered, changes),
      );
      event = { kind: 'planned', ...this.describeAttempt(result, rendered.digest), ...stored };
      const { planId } = event;
      const published = await this.publish(
        { event, description: `Planned: ${rendered.summary}` },
        page,
      );
      if (published === 'overtaken') return green('skipped', OVERTAKEN);
      return {
        ...green('planned', `Plan ${code(shortId(planId))}: ${rendered.summary}.`),
        outputs: {
          ...reviewOutputs(result),
          hasChanges: true,
          planId,
          commentUrl: this.commentUrl,
        },
        jobSummary: jobSummaryText({ ...rendered, ...page }),
      };
    } catch (error) {
      await bestEffort(step.log, 'The unpublished envelope could not be deleted.', async () => {
        if (event) await deleteArtifact(github, event.envelopeArtifact);
      });
      return this.publishFailure(explainError(error, step.log.secrets));
    }
  }

  /** `checkedAt` is when the checkout was found to lack nothing of the base branch. */
  async publishEmpty(result: PlanResult, checkedAt: number): Promise<Result> {
    const { target, history } = this.snapshot;
    const rendered = this.render(result);
    const applied = history.findLast((record) => record.kind === 'applied');
    const status = emptyStatus(
      { commit: target.commit, tool: result.tool, runUrl: this.github.run.url },
      applied?.planId,
    );
    const page = { ...rendered, status };
    const event: Empty = {
      kind: 'empty',
      ...this.describeAttempt(result, rendered.digest),
      editsStack: result.editsStack,
      checkedAt,
    };
    try {
      if ((await this.publish({ event, description: 'No changes' }, page)) === 'overtaken') {
        return green('skipped', OVERTAKEN);
      }
      return {
        ...green('no-changes', 'There is nothing to apply.'),
        outputs: { ...reviewOutputs(result), commentUrl: this.commentUrl },
        jobSummary: jobSummaryText(page),
      };
    } catch (error) {
      return this.publishFailure(explainError(error, this.step.log.secrets));
    }
  }

  /** It is recorded like an empty plan, so that it ends an earlier one and the summary does not miss the stack. */
  async publishExcluded(facts: PlanFacts): Promise<Result> {
    const event: Empty = {
      kind: 'empty',
      ...this.describeAttempt(facts, 'excluded'),
      editsStack: false,
    };
    const page = {
      heading: stackHeading(this.settings.stack.name, 'excluded'),
      status: EXCLUDED,
      review: '',
    };
    await this.publish({ event, description: 'Excluded by Terragrunt' }, this.comment && page);
    return green('skipped', EXCLUDED);
  }

  /** No plan exists, so the step says that there are changes: a workflow's apply job must not be passed over. */
  async publishDeferral(deferral: Deferral): Promise<Result> {
    const { stack } = this.settings;
    const { target } = this.snapshot;
    const event = { ...this.describeFailure('upstream-pending'), deferredTo: deferral.upstream };
    const status = explainDeferral(deferral, assessSituation(this.github.run, stack, target));
    const written = await this.showInComment(event, {
      heading: stackHeading(stack.name, 'no plan yet'),
      status,
      review: '',
    });
    await writeRecord(this.github, target, stack.name, {
      event,
      description: `Deferred until ${deferral.upstream} is applied`,
    });
    await this.tidyUp(event, written);
    return {
      ...green('deferred', status),
      outputs: { hasChanges: true, commentUrl: this.commentUrl },
    };
  }

  /** Records the attempt as failed, which ends the earlier plan. `rejected` is a plan that the policy turned down. */
  async publishFailure(message: Message, rejected?: PlanResult): Promise<Result> {
    const { log } = this.step;
    const { name } = this.settings.stack;
    const noReview = { heading: stackHeading(name, 'no plan'), review: '', fullReview: '' };
    const page = {
      ...(rejected ? this.render(rejected) : noReview),
      status: redStatus(message, undefined, this.github.run.url),
    };
    const event = this.describeFailure(message.reason);

    // Each is tried whatever becomes of the other: the failure may be that GitHub refuses one of them.
    const shown = await bestEffort(log, 'The failure could not be put in the comment.', () =>
      this.showInComment(event, page),
    );
    await bestEffort(log, 'The failure could not be recorded.', async () => {
      await writeRecord(this.github, this.snapshot.target, name, {
        event,
        description: `No plan: ${message.reason}`,
      });
      await this.tidyUp(event, shown.kind === 'done' ? shown.value : undefined);
    });
    if (this.settings.comment === 'summary') {
      await recordSetback(
        this.github,
        this.step,
        { target: this.snapshot.target, stack: name },
        message,
        page.status,
      );
    }
    return {
      ...red(message),
      outputs: { ...(rejected && reviewOutputs(rejected)), commentUrl: this.commentUrl },
      jobSummary: jobSummaryText(page),
    };
  }

  /** An attempt counts only once its record exists. That is written after the comment, so a failure on the way leaves no plan. */
  private async publish(
    entry: Entry & { event: Planned | Empty },
    page: Page | undefined,
  ): Promise<'published' | 'overtaken'> {
    const { github, snapshot } = this;
    const { stack } = this.settings;
    const written = page && (await this.showInComment(entry.event, page));
    const id = await writeRecord(github, snapshot.target, stack.name, entry);
    const settled = await this.tidyUp(entry.event, written);
    if (settled && settled.pull.head !== snapshot.target.commit) return 'overtaken';

    // Two jobs that publish at the same moment see each other only now.
    const history =
      settled?.history ??
      (stack.stated.name ? [] : await readHistory(github, snapshot.target, stack.name));
    if (this.isNameTaken(history.filter((record) => record.id < id))) {
      const situation = assessSituation(github.run, stack, snapshot.target);
      throw new Failure(
        explainRefusal({ reason: 'bad-input', why: 'name-taken', stack: stack.name }, situation),
      );
    }
    return 'published';
  }

  /** Checks the comment against the records, and deletes the envelopes of the plans that have been replaced. */
  private async tidyUp(
    event: Attempt,
    written: PostedComment | undefined,
  ): Promise<Settled | undefined> {
    const { github, step } = this;
    const { target, history: seen, previous } = this.snapshot;
    const { pull } = target;
    const effort = await bestEffort(
      step.log,
      'The comment could not be checked against the records.',
      async () =>
        pull && written ? settleComment(github, { ...target, pull }, written) : undefined,
    );
    const settled = effort.kind === 'done' ? effort.value : undefined;
    this.comment = settled?.comment ?? this.comment;
    this.commentUrl = written && this.comment?.url;

    // Without a comment, `previous` comes from a record, which this one has followed.
    let replaced = written || previous?.artifact === undefined ? [] : [previous.artifact];
    if (settled) {
      replaced = findReplacedArtifacts({
        seen,
        now: settled.history,
        head: settled.pull.head,
        previous,
      });
    }
    if (settled && settled.pull.head !== target.commit && event.kind === 'planned') {
      replaced.push(event.envelopeArtifact);
    }
    await bestEffort(
      step.log,
      'The replaced plan can no longer be applied, but its artifact stays until it expires.',
      async () => {
        for (const artifact of replaced) await deleteArtifact(github, artifact);
      },
    );
    return settled;
  }

  private render(result: PlanResult): RenderedPlan {
    return renderPlan(
      result,
      this.settings.stack.name,
      this.snapshot.previous,
      this.github.run.url,
    );
  }

  private describeAttempt(
    { scope, codeDigest, stateVersion, statePlace }: PlanFacts,
    changesDigest: string,
  ): Omit<Empty, 'kind' | 'editsStack'> {
    const { target, follows } = this.snapshot;
    return {
      scope,
      codeDigest,
      stateVersion,
      statePlace,
      changesDigest,
      base: target.pull && target.base,
      follows,
      job: this.describeJob(),
      settingsDigest: digestPlanSettings(this.settings.stack.fileSettings),
      ...this.occasion,
    };
  }

  private describeFailure(reason: Reason): Failed {
    const scope = { directory: this.settings.stack.directory, paths: [], modules: [], watch: [] };
    return { kind: 'failed', reason, scope, ...this.occasion };
  }

  /** Anyone can read a record, so secrets are taken out of the inputs before they are digested. */
  private describeJob(): Planned['job'] {
    const { directory, workspace, args } = this.settings.stack;
    const inputs = [directory, workspace, ...variableFlags(args.variables), ...args.backendConfig];
    const digest = sha256(inputs.map((input) => this.step.log.secrets.scrub(input)).join('\n'));
    return { attempt: this.github.run.attempt, inputs: digest.slice(0, 6) };
  }

  private store(
    result: PlanResult,
    rendered: RenderedPlan,
    changes: ChangedFiles | undefined,
  ): Promise<StoredPlan> {
    const hasComment = this.pullToCommentOn('planned') !== undefined;
    return storePlan(this.github, this.step.scratch, this.settings, this.snapshot, {
      result,
      rendered,
      hasComment,
      changes,
      request: this.occasion.request,
    });
  }

  private pullToCommentOn(kind: Attempt['kind']): Pull | undefined {
    const wanted = getsOwnComment(this.settings.comment, {
      isEmpty: kind === 'empty',
      hasComment: this.comment !== undefined,
    });
    return wanted ? this.snapshot.target.pull : undefined;
  }

  /** Returns undefined when this attempt gets no comment. */
  private async showInComment(event: Attempt, page: Page): Promise<PostedComment | undefined> {
    const pull = this.pullToCommentOn(event.kind);
    if (!pull) return undefined;
    const marker = buildMarker(this.settings.stack.name, {
      ...event,
      commit: this.snapshot.target.commit,
    });
    this.comment = await putComment(this.github, pull.number, this.comment, { ...page, marker });
    this.commentUrl = this.comment.url;
    return this.comment;
  }
}

function reviewOutputs({ reviewInput: { review } }: PlanResult): Outputs {
  return {
    counts: review.counts,
    risks: countRiskyResources(review.risks),
    drifted: significantDrift(review).length,
  };
}
