// Turns what came of planning into an event, the words that go with it, and the step's result.

import { EXCLUDED } from '../../adapters/terraform/plan/initialise.ts';
import { variableFlags } from '../../adapters/terraform/variables.ts';
import { sha256, shortId } from '../../core/digest.ts';
import type { PlanResult } from '../../core/envelope/plan-result.ts';
import { refuse } from '../../core/gate/refusal.ts';
import type { Brief } from '../../core/ledger/brief.ts';
import type { Page } from '../../core/ledger/comment.ts';
import type { Attempt, Empty, Failed } from '../../core/ledger/events.ts';
import { findComment, type Snapshot } from '../../core/ledger/snapshot.ts';
import { latestAttempt, stackHistory } from '../../core/ledger/state.ts';
import { findTwinInRecords } from '../../core/ledger/twins.ts';
import { code } from '../../core/markdown.ts';
import { green, type Outputs, type Reason, red, type Result } from '../../core/outcome.ts';
import { buildBrief } from '../../core/render/brief.ts';
import { parsePreviousPlan, type PreviousPlan } from '../../core/render/difference.ts';
import { explainError } from '../../core/render/errors.ts';
import { jobSummaryText, type ReviewLengths } from '../../core/render/layout.ts';
import { type RenderedPlan, renderPlan } from '../../core/render/plan-page.ts';
import { explainRefusal } from '../../core/render/refusals.ts';
import { stackHeading } from '../../core/render/review.ts';
import { emptyStatus, redStatus } from '../../core/render/status.ts';
import { explainDeferral } from '../../core/render/upstreams.ts';
import { significantDrift } from '../../core/review/plan/review.ts';
import { countRiskyResources } from '../../core/review/risks/risk.ts';
import type { Secrets } from '../../core/review/secrets/secrets.ts';
import { buildNextStepContext } from '../../core/rounds/next-step-context.ts';
import { chooseWhereShown, type PlannedCode, type Planning } from '../../core/rounds/publishing.ts';
import type { PathIndex } from '../../core/stacks/paths.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { digestPlanSettings } from '../../core/stacks/settings/stack-list.ts';
import type { StackSpec } from '../../core/stacks/settings/stack-spec.ts';
import type { Delivery, Entry } from '../job/notes.ts';
import type { Services } from '../job/services.ts';
import type { PlanFacts } from './facts.ts';
import { storePlan } from './store.ts';

/** What an attempt's event says of why and when it was made. */
export type PlanOccasion = Pick<
  Attempt,
  'seen' | 'checkedAt' | 'retiresFrom' | 'afterMerge' | 'flags' | 'request'
>;

export interface MadeAttempt {
  facts: PlanFacts;
  planning: Planning;
  occasion: PlanOccasion;
  /** The checkout's files. */
  index: PathIndex;
}

interface Destination {
  /** The pull request as the job last knew it. */
  now: Snapshot;
  delivery: Delivery;
}

interface Described {
  event: Attempt;
  page: Page & Partial<ReviewLengths>;
  result: Result;
  brief?: Brief;
}

/** A plan with changes is stored on the way. If that fails, the attempt has failed. */
export async function describeAttempt(
  services: Services,
  settings: Settings,
  made: MadeAttempt,
  { now, delivery }: Destination,
): Promise<{ entry: Entry; result: Result }> {
  const { stack, file } = settings;
  const { pull, commit, base } = made.facts.snapshot;
  const statePlace = made.planning.kind === 'made' ? made.planning.result.statePlace : undefined;
  // A destroy is recorded all the same, since its event is what shows that the state has moved.
  const twin =
    made.occasion.retiresFrom === undefined
      ? findTwinInRecords({ file, index: made.index }, now.records, {
          stack: stack.name,
          statePlace,
        })
      : undefined;
  const planning: Planning =
    twin === undefined ? made.planning : refuse({ reason: 'bad-input', why: 'shared-state', twin });

  const describe = (it: Planning): Promise<Described> =>
    describePlanning(services, settings, { ...made, planning: it }, now, delivery);
  const { event, page, result, brief } = await describe(planning).catch((error: unknown) =>
    describe({ kind: 'failed', message: explainError(error, services.log.secrets) }),
  );
  const { heading, status, review, fullReview = review } = page;
  const text = { status, brief, ...(event.shownIn === 'comment' && { heading, review }) };
  return {
    entry: {
      target: { pull, commit, base },
      stack: stack.name,
      events: [event],
      text,
      delivery,
      days: stack.retentionDays,
    },
    result: { ...result, jobSummary: jobSummaryText({ ...page, fullReview }) },
  };
}

async function describePlanning(
  services: Services,
  settings: Settings,
  { facts, planning, occasion }: MadeAttempt,
  now: Snapshot,
  delivery: Delivery,
): Promise<Described> {
  const { run, log } = services;
  const { stack, comment: mode } = settings;
  const target = facts.snapshot;
  const situation = buildNextStepContext(run, stack, target);
  const hasComment = findComment(now.conversation, stack.name) !== undefined;
  const attempt = {
    ...occasion,
    shownIn: chooseWhereShown(planning, { mode, hasPull: target.pull !== undefined, hasComment }),
  };

  const render = (result: PlanResult): RenderedPlan =>
    renderPlan(result, stack.name, findPreviousPlan(now, stack.name), run.url);
  const withoutReview = (words: string, status: string): Page => ({
    heading: stackHeading(stack.name, words),
    status,
    review: '',
  });
  const describeFailure = (reason: Reason): Failed => {
    const scope = { directory: stack.directory, paths: [], modules: [], watch: [] };
    return { kind: 'failed', ...attempt, scope, reason };
  };
  const describePlan = (
    { scope, codeDigest, stateVersion, statePlace }: PlannedCode,
    changesDigest: string,
  ): Omit<Empty, 'kind' | 'editsStack'> => ({
    ...attempt,
    scope,
    codeDigest,
    changesDigest,
    stateVersion,
    statePlace,
    base: target.pull && target.base,
    inputsDigest: digestInputs(stack, log.secrets),
    settingsDigest: digestPlanSettings(stack.fileSettings),
  });

  switch (planning.kind) {
    case 'failed':
    case 'refused': {
      const message =
        planning.kind === 'failed' ? planning.message : explainRefusal(planning.refusal, situation);
      const rejected = planning.kind === 'refused' ? planning.result : undefined;
      const status = redStatus(message, undefined, run.url);
      return {
        event: describeFailure(message.reason),
        page: rejected ? { ...render(rejected), status } : withoutReview('no plan', status),
        result: { ...red(message), outputs: rejected && reviewOutputs(rejected) },
      };
    }
    case 'deferred': {
      const status = explainDeferral(planning.deferral, situation);
      return {
        event: { ...describeFailure('upstream-pending'), deferredTo: planning.deferral.upstream },
        page: withoutReview('no plan yet', status),
        // No plan exists, so the step says that there are changes: a workflow's apply job must not be passed over.
        result: { ...green('deferred', status), outputs: { hasChanges: true } },
      };
    }
    // It is recorded like an empty plan, so that it ends an earlier one and the summary does not miss the stack.
    case 'excluded':
      return {
        event: {
          kind: 'empty',
          ...describePlan(planning.code, 'excluded'),
          editsStack: false,
          isExcluded: true,
        },
        page: withoutReview('excluded', EXCLUDED),
        result: green('skipped', EXCLUDED),
      };
    case 'made': {
      const { result } = planning;
      const rendered = render(result);
      const plan = describePlan(result, rendered.digest);
      if (!result.hasChanges) {
        const applied = stackHistory(now.records, stack.name).findLast(
          (record) => record.kind === 'applied',
        );
        const status = emptyStatus(
          { commit: target.commit, tool: result.tool, runUrl: run.url },
          applied?.planId,
        );
        return {
          event: {
            kind: 'empty',
            ...plan,
            editsStack: result.editsStack,
          },
          page: { ...rendered, status },
          result: {
            ...green('no-changes', 'There is nothing to apply.'),
            outputs: reviewOutputs(result),
          },
        };
      }

      const toStore = { result, rendered, plan, facts, now, inRound: delivery === 'report' };
      const { event, status } = await log.group('Store the plan', () =>
        storePlan(services, settings, toStore),
      );
      return {
        event,
        page: { ...rendered, status },
        brief:
          event.shownIn === 'summary'
            ? buildBrief({ ...result.reviewInput, difference: rendered.difference })
            : undefined,
        result: {
          ...green('planned', `Plan ${code(shortId(event.planId))}: ${rendered.summary}.`),
          outputs: { ...reviewOutputs(result), hasChanges: true, planId: event.planId },
        },
      };
    }
  }
}

/** The plan that a new one replaces. A comment knows most about the plan that it shows. */
function findPreviousPlan(
  { conversation, ledger }: Snapshot,
  stack: string,
): PreviousPlan | undefined {
  const comment = findComment(conversation, stack);
  if (comment?.marker.plan !== undefined) {
    return parsePreviousPlan(comment.review, comment.marker.plan);
  }
  const attempt = latestAttempt(stackHistory(ledger, stack));
  return attempt?.kind === 'planned'
    ? { id: attempt.planId, digest: attempt.changesDigest }
    : undefined;
}

/** Anyone can read the ledger, so secrets are taken out of the inputs before they are digested. */
export function digestInputs({ directory, workspace, args }: StackSpec, secrets: Secrets): string {
  const inputs = [directory, workspace, ...variableFlags(args.variables), ...args.backendConfig];
  return sha256(inputs.map((input) => secrets.scrub(input)).join('\n')).slice(0, 6);
}

function reviewOutputs({ reviewInput: { review } }: PlanResult): Outputs {
  return {
    counts: review.counts,
    risks: countRiskyResources(review.risks),
    drifted: significantDrift(review).length,
  };
}
