// The gate's last question: have the right people agreed to this plan? It needs no key, so `discover`
// and `summary` ask it too.
import { groupBy } from '../collections.ts';
import {
  type ApprovalPolicy,
  CODE_OWNERS,
  listTeams,
  needsDeploymentApproval,
  needsReview,
} from '../config/approval.ts';
import type { Planned, Recorded } from '../lifecycle/events.ts';
import { replacesOtherChanges, stackHistory } from '../lifecycle/state.ts';
import { allowsDestroy, approves, findEmergencyReason } from '../trigger/commands.ts';
import type { Pull } from '../trigger/pull.ts';
import {
  type ApprovalEvent,
  type Approvals,
  type Approver,
  type IgnoredApproval,
  isEdited,
  mayApprove,
  type MissingApproval,
  type PlanUnderReview,
  type Tally,
} from './approval.ts';
import { type PlanningRun, tallyDeployments } from './deployments.ts';
import { type Emergency, findEmergency } from './emergency.ts';
import { locateEarlierPlan, type ShownPlanReview } from './publication.ts';
import { tallyReviews } from './reviews.ts';
import { findSamePlans } from './same-plans.ts';
import { refuse, type Verdict } from './verdict.ts';

export interface ConsentFacts {
  plan: Recorded<Planned>;
  history: Recorded[];
  pull: Pick<Pull, 'author'> | undefined;
  shownPlan: ShownPlanReview;
  /** Under `keep-approvals`, the records of this commit and of earlier ones. Otherwise empty. */
  earlierRecords: Recorded[];
  approvals: Approvals;
  /** The approval rules of the base branch without this pull request, where those may differ. */
  basePolicies: ApprovalPolicy[];
  /** The text of the input `freeze`. */
  freeze: string | undefined;
  planningRun: PlanningRun;
  destroysProtected: boolean;
  /** Empty where only the record is at hand. */
  protectedAddresses: string[];
}

/** Who agreed to a plan. */
export interface Consent {
  approvers: Approver[];
  /** Set only when the plan could not have been applied without it. */
  emergency: Emergency | undefined;
}

export function checkConsent(facts: ConsentFacts): Verdict<{ consent: Consent }> {
  const { approvals, basePolicies, plan } = facts;
  const policies = [approvals.policy, ...basePolicies];
  if (policies.some(({ approvers }) => approvers.includes(CODE_OWNERS))) {
    return refuse({ reason: 'bad-input', why: 'no-owner', directory: plan.scope.directory });
  }

  const verdict = checkEachPolicy(facts);
  const teams = listTeams(policies);
  if (verdict.kind === 'pass' || approvals.teams || teams.length === 0) return verdict;

  // Nobody could be looked up in the teams. That matters only if being in one would change the verdict.
  const everyone = [...approvals.writers, ...approvals.deployments.map(({ login }) => login)];
  const atBest = checkEachPolicy({
    ...facts,
    approvals: { ...approvals, teams: Object.fromEntries(teams.map((team) => [team, everyone])) },
  });
  return atBest.kind === 'pass'
    ? refuse({ reason: 'bad-input', why: 'unknown-team', teams })
    : atBest;
}

function checkEachPolicy(facts: ConsentFacts): Verdict<{ consent: Consent }> {
  const { approvals, basePolicies, freeze, destroysProtected } = facts;
  const plan = describeForReview(facts.plan, facts.shownPlan, facts.history, facts.pull);
  const judgements = [approvals.policy, ...basePolicies].map((policy) => ({
    ...judgeApprovals({ ...facts, approvals: { ...approvals, policy } }, plan),
    basePolicy: policy === approvals.policy ? undefined : policy,
  }));

  const frozen = freeze !== undefined && judgements.find(({ emergency }) => !emergency);
  if (frozen) {
    return refuse({
      reason: 'frozen',
      text: freeze,
      ignored: frozen.ignoredEmergencies,
      basePolicy: frozen.basePolicy,
    });
  }

  for (const { missing, basePolicy } of judgements) {
    if (missing) {
      return refuse({
        reason: 'unapproved',
        missing,
        mustBeNamed: plan.mustBeNamed,
        destroysProtected,
        basePolicy,
      });
    }
  }

  const forbidding = judgements.find(({ destroyAllowed }) => destroysProtected && !destroyAllowed);
  if (forbidding) {
    return refuse({
      reason: 'protected',
      addresses: facts.protectedAddresses,
      basePolicy: forbidding.basePolicy,
    });
  }

  const emergency = judgements.find(
    ({ needsEmergency }) => needsEmergency || freeze !== undefined,
  )?.emergency;
  const approvers = judgements.flatMap((judgement) => judgement.approvers);
  if (emergency) approvers.push({ login: emergency.login, kind: 'emergency', at: emergency.at });

  const distinct = [
    ...groupBy(
      approvers,
      ({ login, kind, keptFrom }) => `${login} ${kind} ${keptFrom ? 'kept' : ''}`,
    ).values(),
  ];
  return { kind: 'pass', consent: { approvers: distinct.map(([first]) => first), emergency } };
}

/** How a plan fares under one policy. */
interface Judgement {
  /** Undefined when the plan has all that it needs. */
  missing: MissingApproval | undefined;
  approvers: Approver[];
  /** Whether one of the approvals that count says `allow-destroy` for this plan. */
  destroyAllowed: boolean;
  emergency: Emergency | undefined;
  ignoredEmergencies: IgnoredApproval[];
  /** Whether that emergency stands in for reviews. */
  needsEmergency: boolean;
}

function judgeApprovals(facts: ConsentFacts, plan: PlanUnderReview): Judgement {
  const { approvals } = facts;
  const { policy } = approvals;
  const { emergency, ignored: ignoredEmergencies } = findEmergency(approvals, plan);
  const tallies: Tally[] = [];
  let needsEmergency = false;

  if (needsDeploymentApproval(policy)) {
    tallies.push(tallyDeployments(approvals, plan, facts.planningRun));
  }
  if (needsReview(policy)) {
    const reviews = tallyOwnOrKeptReviews(facts, plan);
    if (reviews.missing?.kind === 'reviews') reviews.missing.ignored.push(...ignoredEmergencies);
    needsEmergency = reviews.missing?.kind === 'reviews' && emergency !== undefined;
    tallies.push(needsEmergency ? { counted: reviews.counted } : reviews);
  }

  const counting = tallies.flatMap((tally) => tally.counted);
  const mayAllowDestroy =
    policy.kind === 'none'
      ? listEligibleEvents(approvals, plan)
      : counting.filter(({ approver }) => !approver.keptFrom);
  const isUnseen = plan.publishedAt === undefined && policy.kind !== 'none';
  return {
    missing: isUnseen ? { kind: 'unpublished' } : tallies.find((tally) => tally.missing)?.missing,
    approvers: counting.map(({ approver }) => approver),
    destroyAllowed: mayAllowDestroy.some(({ body }) => allowsDestroy(body, plan.id)),
    emergency,
    ignoredEmergencies,
    needsEmergency,
  };
}

/** Approvals of earlier plans are called on only when the plan's own are too few. */
function tallyOwnOrKeptReviews(facts: ConsentFacts, plan: PlanUnderReview): Tally {
  const { approvals, earlierRecords: records, pull } = facts;
  const own = tallyReviews(approvals, plan, []);
  if (!own.missing || !approvals.policy.keep) return own;

  const { same, other } = findSamePlans(facts.plan, records);
  const samePlans = same.map((earlier, index) => ({
    ...describeForReview(
      earlier,
      locateEarlierPlan(earlier, records),
      stackHistory(records, earlier.stack),
      pull,
    ),
    // A review can arrive after the next push, while the comment still shows this plan.
    commits: [facts.plan, ...same.slice(0, index + 1)].map(({ commit }) => commit),
  }));

  const tally = tallyReviews(approvals, plan, samePlans);
  const wasApproved =
    other &&
    approvals.events.some(({ kind, body }) => kind === 'approval' || approves(body, other.planId));
  if (tally.missing?.kind === 'reviews' && wasApproved) tally.missing.notKept = other;
  return tally;
}

function describeForReview(
  plan: Recorded<Planned>,
  shown: ShownPlanReview,
  history: Recorded[],
  pull: ConsentFacts['pull'],
): PlanUnderReview {
  return {
    id: plan.planId,
    author: pull?.author,
    commits: [plan.commit],
    publishedAt: shown.kind === 'unpublished' ? undefined : shown.publishedAt,
    restoredAt: shown.kind === 'in-comment' ? shown.restoredAt : undefined,
    mustBeNamed: replacesOtherChanges(
      history.filter((record) => record.id < plan.id),
      plan,
    ),
  };
}

/** Where no approval is asked for, a protected destroy still needs the word of someone who could approve. */
function listEligibleEvents(approvals: Approvals, plan: PlanUnderReview): ApprovalEvent[] {
  return approvals.events
    .filter((event) => (event.kind === 'comment' || event.kind === 'approval') && !isEdited(event))
    .filter(({ body }) => findEmergencyReason(body, plan.id) === undefined)
    .filter(({ login }) => approvals.writers.includes(login) && mayApprove(approvals, login));
}

export function usesKeptApproval({ approvers }: Consent): boolean {
  return approvers.some(({ keptFrom }) => keptFrom !== undefined);
}
