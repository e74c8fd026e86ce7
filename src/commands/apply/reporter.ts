import {
  AS_LONG_AS_ALLOWED,
  deleteArtifact,
  uploadArtifact,
} from '../../adapters/github/artifacts.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { editComment, putComment, rereadComment } from '../../adapters/github/comments.ts';
import { openIssue } from '../../adapters/github/issues.ts';
import { dispatchWorkflow } from '../../adapters/github/runs.ts';
import { readHistory, writeRecord } from '../../adapters/github/statuses.ts';
import type { Journal } from '../../adapters/runner/journal.ts';
import type { Log } from '../../adapters/runner/log.ts';
import type { Scratch } from '../../adapters/runner/scratch.ts';
import type { Step } from '../../adapters/runner/step.ts';
import type { Settings } from '../../core/config/settings.ts';
import { RECEIPT_FILE, receiptArtifactName } from '../../core/formats/artifact-names.ts';
import type { PostedComment } from '../../core/formats/comment.ts';
import { buildApplyReceipt, type Receipt } from '../../core/formats/receipt.ts';
import {
  hasRun,
  hasStarted,
  type ApplyResult,
  type Start,
} from '../../core/lifecycle/apply-result.ts';
import {
  decideConsequences,
  isSetback,
  restateWithdrawal,
  type ApplyContext,
  type Entry,
} from '../../core/lifecycle/consequences.ts';
import { getPlanId, type Planned, type Recorded } from '../../core/lifecycle/events.ts';
import { assessSituation } from '../../core/lifecycle/situation.ts';
import type { PlanRef } from '../../core/lifecycle/target.ts';
import { code } from '../../core/markdown.ts';
import type { Result } from '../../core/outcome.ts';
import { describeApply } from '../../core/report/apply.ts';
import { renderEmergencyIssue } from '../../core/report/emergency-issue.ts';
import { stackHeading } from '../../core/report/review.ts';
import { applyingStatus } from '../../core/report/status.ts';
import { bestEffort } from '../shared/best-effort.ts';
import { recordSetback } from '../shared/setback.ts';
import { settleComment } from '../shared/settle-comment.ts';
import { markLatestApply } from '../shared/unmerged.ts';
import type { ApplyNote, UnreportedApply, Updates } from './journal.ts';
import { invalidateOtherPlans } from './other-plans.ts';

type ReportSettings = Pick<Settings, 'stack' | 'comment' | 'planId' | 'replanWorkflow'>;

const MAX_RESTATEMENTS = 3;

/** Tells GitHub what becomes of a plan. `lifecycle/consequences.ts` decides what there is to tell. */
export class ApplyReporter {
  private readonly github: GitHub;
  private readonly log: Log;
  private readonly scratch: Scratch;
  private readonly journal: Journal<ApplyNote>;
  private readonly settings: ReportSettings;

  constructor(
    github: GitHub,
    { log, scratch }: Step,
    journal: Journal<ApplyNote>,
    settings: ReportSettings,
  ) {
    this.github = github;
    this.log = log;
    this.scratch = scratch;
    this.journal = journal;
    this.settings = settings;
  }

  /** Throws when the record cannot be written: without it, nothing would stop a second apply. */
  async recordStart(ref: PlanRef, { planId, stateVersion }: Planned): Promise<Start> {
    const entry: Entry = { event: { kind: 'started', planId }, description: 'Applying' };
    const startId = await writeRecord(this.github, ref.target, ref.stack, entry);
    return { planId, startId, stateVersionBefore: stateVersion };
  }

  async showApplying(ref: PlanRef, { planId }: Planned): Promise<void> {
    const status = applyingStatus(planId, this.github.run.url);
    await bestEffort(this.log, 'The comment could not be updated.', () =>
      this.updateComment(ref, status),
    );
  }

  /** Carries out all that follows from the way an apply ended, and returns the step's result. */
  async reportApply(ref: PlanRef, ending: ApplyResult): Promise<Result> {
    const { github, log, settings } = this;
    const { run } = github;
    const policy = ref.policy ?? settings.stack.rules.approval;
    const context: ApplyContext = {
      situation: {
        ...assessSituation(run, settings.stack, ref.target, ref.attempt),
        policy,
        mayHoldApplyResults: ref.sharesRun,
      },
      trigger: run.trigger.kind,
      attempt: ref.attempt,
      history: await this.rereadHistory(ref, ending),
      askedById: settings.planId !== undefined,
    };
    const consequences = decideConsequences(ending, context);

    const dispatched = consequences.requestNewPlan ? await this.requestNewPlan(ref) : undefined;
    const receipt = hasRun(ending)
      ? buildApplyReceipt(ending, ref, run, github.now || Date.now())
      : undefined;
    const { result, status } = describeApply(ref, ending, context, {
      runUrl: run.url,
      dispatched,
      receipt,
    });
    const envelope = ref.attempt?.kind === 'planned' ? ref.attempt.envelopeArtifact : undefined;
    const updates: Updates = {
      record: consequences.record,
      status: consequences.updateComment ? status : undefined,
      isResult: hasRun(ending),
      deleteArtifact: consequences.deleteEnvelope ? envelope : undefined,
      receipt,
      emergencyIssue: receipt && renderEmergencyIssue(receipt),
    };

    const sent = hasStarted(ending)
      ? await this.sendOrLeaveToPostStep({ kind: 'unreported', ref, result, updates })
      : await this.sendUpdates(ref, updates);
    if (ending.kind === 'yielded' || ending.kind === 'untouched') {
      await this.restateWithdrawal(ref, ending.start);
    }
    const isInSummary =
      ref.attempt?.kind === 'planned'
        ? ref.attempt.briefArtifact !== undefined
        : settings.comment === 'summary';
    if (
      isInSummary &&
      result.kind === 'red' &&
      updates.status !== undefined &&
      isSetback(result.message.reason, context.situation)
    ) {
      await recordSetback(
        github,
        { log, scratch: this.scratch },
        ref,
        result.message,
        updates.status,
      );
    }
    if (ending.kind === 'applied' && sent.unsent) {
      log.warn('The apply succeeded, and only the report of it failed. Do not apply again.');
    }
    if (hasRun(ending)) {
      await bestEffort(log, 'Other pull requests may not learn of this apply.', () =>
        markLatestApply(github, ref),
      );
    }
    if (consequences.invalidateOtherPlans) {
      await invalidateOtherPlans(
        github,
        log,
        ref,
        consequences.invalidateOtherPlans,
        settings.stack,
      );
    }
    return {
      ...result,
      outputs: { ...result.outputs, commentUrl: sent.commentUrl ?? ref.comment?.url },
    };
  }

  /** A start with no recorded end blocks its plan for good, so what cannot be sent now stays in the journal. */
  async sendOrLeaveToPostStep(note: UnreportedApply): Promise<Sent> {
    this.journal.write(note);
    const sent = await this.sendUpdates(note.ref, note.updates);
    if (sent.unsent) this.journal.write({ ...note, updates: sent.unsent });
    else this.journal.clear();
    return sent;
  }

  /** Another job may have applied or replaced the plan meanwhile, and a refusal or an error must not cover that. */
  private async rereadHistory(ref: PlanRef, { kind }: ApplyResult): Promise<Recorded[]> {
    if (!['refused', 'failed', 'yielded', 'untouched'].includes(kind)) return ref.history;
    const effort = await bestEffort(this.log, 'The records could not be read again.', () =>
      readHistory(this.github, ref.target, ref.stack),
    );
    // The job may have read a second commit too, whose records are kept.
    const others = ref.history.filter(({ commit }) => commit !== ref.target.commit);
    return effort.kind === 'done'
      ? [...others, ...effort.value].sort((a, b) => a.id - b.id)
      : ref.history;
  }

  private async restateWithdrawal({ target, stack }: PlanRef, start: Start): Promise<void> {
    await bestEffort(this.log, 'The commit status could not be checked.', async () => {
      for (let round = 0; round < MAX_RESTATEMENTS; round++) {
        const entry = restateWithdrawal(start, await readHistory(this.github, target, stack));
        if (!entry) return;
        await writeRecord(this.github, target, stack, entry);
      }
    });
  }

  /** Returns the workflow's name if it was dispatched. */
  private async requestNewPlan({
    target: { pull, base },
    stack,
  }: PlanRef): Promise<string | undefined> {
    const workflow = this.settings.replanWorkflow;
    const branch = pull?.state === 'open' ? pull.headBranch : base;
    if (workflow === undefined || branch === undefined) return undefined;
    const inputs = { 'pr-number': String(pull?.number ?? ''), stack };
    const effort = await bestEffort(this.log, `${code(workflow)} could not be dispatched.`, () =>
      dispatchWorkflow(this.github, workflow, branch, inputs),
    );
    return effort.kind === 'done' ? workflow : undefined;
  }

  /** Each update is tried whatever becomes of the others. */
  private async sendUpdates(
    ref: PlanRef,
    { record, status, isResult, deleteArtifact: artifact, receipt, emergencyIssue }: Updates,
  ): Promise<Sent> {
    const { github, log } = this;
    const efforts = await Promise.all([
      bestEffort(log, 'The commit status could not be written.', async () => {
        if (record) await writeRecord(github, ref.target, ref.stack, record);
      }),
      bestEffort(log, 'The comment could not be updated.', async () =>
        status === undefined ? undefined : this.updateComment(ref, status),
      ),
      bestEffort(
        log,
        'The plan’s artifact could not be deleted, and stays until it expires.',
        async () => {
          if (artifact !== undefined) await deleteArtifact(github, artifact);
        },
      ),
      bestEffort(
        log,
        'The receipt could not be stored. It is still in the output `receipt`.',
        async () => {
          if (receipt) await this.storeReceipt(receipt);
        },
      ),
      bestEffort(
        log,
        'The issue that asks for a review of this emergency could not be opened.',
        async () => {
          if (emergencyIssue) await openIssue(github, emergencyIssue.title, emergencyIssue.page);
        },
      ),
    ]);
    const [recorded, commented, deleted, stored, opened] = efforts;
    const { pull } = ref.target;
    const written = commented.kind === 'done' ? commented.value : undefined;
    if (pull && written) {
      await bestEffort(log, 'The comment could not be checked against the records.', () =>
        settleComment(github, { ...ref.target, pull }, written, { isResult }),
      );
    }

    const unsent: Updates = { isResult };
    if (recorded.kind === 'failed') unsent.record = record;
    if (commented.kind === 'failed') unsent.status = status;
    if (deleted.kind === 'failed') unsent.deleteArtifact = artifact;
    if (stored.kind === 'failed') unsent.receipt = receipt;
    if (opened.kind === 'failed') unsent.emergencyIssue = emergencyIssue;
    return {
      unsent: efforts.some(({ kind }) => kind === 'failed') ? unsent : undefined,
      commentUrl: written?.url,
    };
  }

  private async storeReceipt(receipt: Receipt): Promise<void> {
    const upload = {
      name: receiptArtifactName(receipt['plan-id']),
      files: { [RECEIPT_FILE]: `${JSON.stringify(receipt, null, 2)}\n` },
      retentionDays: AS_LONG_AS_ALLOWED,
    };
    await this.log.group('Store the receipt', () => uploadArtifact(this.scratch, upload));
  }

  /** Rewrites the comment's status, and leaves its review as it is. */
  private async updateComment(
    { target, stack, attempt, comment }: PlanRef,
    status: string,
  ): Promise<PostedComment | undefined> {
    const { github, settings } = this;
    if (!target.pull || settings.comment === 'never') return undefined;
    const planId = getPlanId(attempt);
    if (!comment) {
      // A plan that was given no comment gets none now. The lack of a plan has to be said somewhere.
      if (planId !== undefined || settings.comment === 'summary') return undefined;
      const page = { heading: stackHeading(stack, 'no plan'), status, review: '' };
      return putComment(github, target.pull.number, undefined, {
        ...page,
        marker: { kind: 'plan', stack },
      });
    }
    // The comment may have moved on to a newer plan since this job first read it.
    const current = await rereadComment(github, comment.id);
    if (!current || (attempt && current.marker.plan !== planId)) return undefined;
    return editComment(github, current.id, { ...current, status });
  }
}

interface Sent {
  /** The updates that failed. Undefined when all went through. */
  unsent: Updates | undefined;
  commentUrl: string | undefined;
}
