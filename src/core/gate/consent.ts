// The gate's last question: have the right people agreed to this plan? It needs no key, so `discover`
// and `summary` ask it too.
import { groupBy, unique } from '../collections.ts';
import {
  CODE_OWNERS,
  listTeams,
  needsDeploymentApproval,
  needsReview,
  type ApprovalPolicy,
} from '../config/approval.ts';
import type { Planned, Recorded } from '../lifecycle/events.ts';
import { replacesOtherChanges, stackHistory } from '../lifecycle/state.ts';
import { allowsDestroy, approves, findEmergencyReason } from '../trigger/commands.ts';
import type { Pull } from '../trigger/pull.ts';
import {
  isEdited,
  listMakerLogins,
  mayApprove,
  type ApprovalEvent,
  type Approvals,
  type Approver,
  type IgnoredApproval,
  type Maker,
  type MissingApproval,
  type PlanUnderReview,
  type Tally,
} from './approval.ts';
import { tallyDeployments, type PlanningRun } from './deployments.ts';
import { findEmergency, type Emergency } from './emergency.ts';
import { countFromOthers } from './makers.ts';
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
  /** The approval rules of the default branch and of the base, where those differ from the checkout's. */
  basePolicies: ApprovalPolicy[];
  makers: Maker[];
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
  const plan = describeForReview(facts.plan, facts.shownPlan, facts.history, facts);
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

  // Of several rules that are not met, the one that asks for most is named. On a tie that is the other branch's.
  const weigh = ({
    basePolicy: policy = approvals.policy,
  }: {
    basePolicy?: ApprovalPolicy;
  }): number => policy.required * 2 + Number(policy.approvers.length > 0);
  const strictestFirst = judgements.toReversed().sort((a, b) => weigh(b) - weigh(a));
  for (const { missing, basePolicy } of strictestFirst) {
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
  /** Whether, for each maker, someone else has said `allow-destroy` for this plan in an approval. */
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
      : counting.flatMap(({ approver: { login, keptFrom }, body }) =>
          keptFrom ? [] : { login, body },
        );
  const allowedBy = mayAllowDestroy
    .filter(({ body }) => allowsDestroy(body, plan.id))
    .map(({ login }) => login);
  const makers = listMakerLogins(approvals, plan);

  // A maker's word stands for something only beside another maker's.
  const approvers = counting.map(({ approver }) => approver);
  const isByMaker = ({ login, kind }: Approver): boolean =>
    kind !== 'environment' && makers.includes(login);
  const hasTwoMakers = unique(approvers.filter(isByMaker).map(({ login }) => login)).length > 1;

  const isUnseen = plan.publishedAt === undefined && policy.kind !== 'none';
  return {
    missing: isUnseen ? { kind: 'unpublished' } : tallies.find((tally) => tally.missing)?.missing,
    approvers: approvers.filter((it) => hasTwoMakers || !isByMaker(it)),
    destroyAllowed: countFromOthers(allowedBy, makers) > 0,
    emergency,
    ignoredEmergencies,
    needsEmergency,
  };
}

/** Approvals of earlier plans are called on only when the plan's own are too few. */
function tallyOwnOrKeptReviews(facts: ConsentFacts, plan: PlanUnderReview): Tally {
  const { approvals, earlierRecords: records } = facts;
  const own = tallyReviews(approvals, plan, []);
  if (!own.missing || !approvals.policy.keep) return own;

  const { same, other } = findSamePlans(facts.plan, records);
  const samePlans = same.map((earlier, index) => ({
    ...describeForReview(
      earlier,
      locateEarlierPlan(earlier, records),
      stackHistory(records, earlier.stack),
      facts,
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
  { pull, makers }: Pick<ConsentFacts, 'pull' | 'makers'>,
): PlanUnderReview {
  return {
    id: plan.planId,
    author: pull?.author,
    makers,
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
