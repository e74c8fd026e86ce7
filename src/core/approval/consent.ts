// Have the right people agreed to this plan? The answer needs no key, so `discover` and `summary` ask too.
import { groupBy, unique } from '../collections.ts';
import { allowsDestroy, approves, findEmergencyReason } from '../events/commands.ts';
import type { Pull } from '../events/pull.ts';
import type { Planned, Recorded } from '../ledger/events.ts';
import type { ApprovalEvent } from '../ledger/snapshot.ts';
import {
  type ApprovalPolicy,
  CODE_OWNERS,
  listTeams,
  needsDeploymentApproval,
  needsReview,
} from '../stacks/settings/approval.ts';
import {
  type Approvals,
  type Approver,
  type IgnoredApproval,
  isEdited,
  listMakerLogins,
  type Maker,
  mayApprove,
  type MissingApproval,
  type PlanUnderReview,
  type Tally,
} from './approval.ts';
import { type DeploymentFacts, tallyDeployments } from './deployments.ts';
import { type Emergency, findEmergency } from './emergency.ts';
import { countFromOthers } from './makers.ts';
import {
  describeForReview,
  findEndOfShowing,
  locateShownPlan,
  type ShownPlanReview,
} from './publication.ts';
import { tallyReviews } from './reviews.ts';
import { findSamePlans } from './same-plans.ts';

export interface ConsentFacts {
  plan: Recorded<Planned>;
  /** The whole ledger, since an approval can be kept from an earlier commit. */
  ledger: Recorded[];
  pull: Pick<Pull, 'author'> | undefined;
  shownPlan: ShownPlanReview;
  approvals: Approvals;
  /** The approval rules of the default branch and of the base, where those differ from the checkout's. */
  basePolicies: ApprovalPolicy[];
  makers: Maker[];
  /** Whether the plan has to pass an `after`, which takes an emergency. */
  isOutOfTurn?: boolean;
  /** The remaining facts are known only to the apply job. This one is the text of its input `freeze`. */
  freeze?: string;
  deployment?: DeploymentFacts;
  protectedAddresses?: string[];
}

/** Why people's word does not allow an apply. `basePolicy` is set when the checkout's rules are met, and another version's are not. */
export type ApprovalRefusal = { basePolicy?: ApprovalPolicy } &
  /** `ignored` are the emergencies that do not count. */
  (
    | { reason: 'frozen'; text: string; ignored: IgnoredApproval[] }
    | {
        reason: 'unapproved';
        missing: MissingApproval;
        mustBeNamed: boolean;
        destroysProtected: boolean;
      }
    | { reason: 'protected'; addresses: string[] }
  );

export type ApprovalVerdict =
  | { kind: 'approved'; consent: Consent }
  /** All that is left is the approval of the deployment, which only the apply job gets. */
  | { kind: 'deployment'; consent: Consent }
  | { kind: 'missing'; refusal: ApprovalRefusal; policy: ApprovalPolicy }
  /** It depends on who is in these teams, and this job has no `members-token`. */
  | { kind: 'undecided'; teams: string[] }
  /** Its directory has no code owner, so nobody can approve it. */
  | { kind: 'ownerless'; directory: string };

/** Who agreed to a plan. */
export interface Consent {
  approvers: Approver[];
  /** Set only when the plan could not have been applied without it. */
  emergency: Emergency | undefined;
  /** Whether that lets it go before the stacks that it comes after. */
  passesOrder?: boolean;
}

export function judgeApproval(facts: ConsentFacts): ApprovalVerdict {
  const { approvals, basePolicies, plan, deployment } = facts;
  const policies = [approvals.policy, ...basePolicies];
  if (policies.some(({ approvers }) => approvers.includes(CODE_OWNERS))) {
    return { kind: 'ownerless', directory: plan.scope.directory };
  }

  const verdict = checkEachPolicy(facts);
  const teams = listTeams(policies);
  if (verdict.kind !== 'missing' || approvals.teams || teams.length === 0) return verdict;

  // Nobody could be looked up in the teams. That matters only if being in one would change the verdict.
  const everyone = [...approvals.writers, ...(deployment?.given ?? []).map(({ login }) => login)];
  const atBest = checkEachPolicy({
    ...facts,
    approvals: { ...approvals, teams: Object.fromEntries(teams.map((team) => [team, everyone])) },
  });
  return atBest.kind === 'missing' ? atBest : { kind: 'undecided', teams };
}

function checkEachPolicy(facts: ConsentFacts): ApprovalVerdict {
  const { approvals, basePolicies, freeze, deployment, protectedAddresses = [] } = facts;
  const { destroysProtected } = facts.plan;
  const refuse = (refusal: ApprovalRefusal): ApprovalVerdict => ({
    kind: 'missing',
    refusal,
    policy: refusal.basePolicy ?? approvals.policy,
  });
  const plan = describeForReview(facts.plan, facts.shownPlan, facts);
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

  // The comment on a deployment's approval can allow a destroy too.
  const awaitsDeployment =
    !deployment && [approvals.policy, ...basePolicies].some(needsDeploymentApproval);
  const forbidding = judgements.find(({ destroyAllowed }) => destroysProtected && !destroyAllowed);
  if (forbidding && !awaitsDeployment) {
    return refuse({
      reason: 'protected',
      addresses: protectedAddresses,
      basePolicy: forbidding.basePolicy,
    });
  }

  // Like a freeze, an `after` is passed only by an emergency that every set of rules accepts.
  const isAccepted = judgements.every((judgement) => judgement.emergency);
  const passesMore = freeze !== undefined || (facts.isOutOfTurn === true && isAccepted);
  const emergency = judgements.find(
    ({ needsEmergency }) => needsEmergency || passesMore,
  )?.emergency;
  const approvers = judgements.flatMap((judgement) => judgement.approvers);
  if (emergency) approvers.push({ login: emergency.login, kind: 'emergency', at: emergency.at });

  const distinct = [
    ...groupBy(
      approvers,
      ({ login, kind, keptFrom }) => `${login} ${kind} ${keptFrom ? 'kept' : ''}`,
    ).values(),
  ];
  const consent = {
    approvers: distinct.map(([first]) => first),
    emergency,
    ...(emergency && facts.isOutOfTurn && { passesOrder: isAccepted }),
  };
  return { kind: awaitsDeployment ? 'deployment' : 'approved', consent };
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

  if (needsDeploymentApproval(policy) && facts.deployment) {
    tallies.push(tallyDeployments(approvals, plan, facts.deployment));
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
  const { approvals, ledger } = facts;
  const own = tallyReviews(approvals, plan, []);
  if (!own.missing || !approvals.policy.keep) return own;

  const { same, other } = findSamePlans(facts.plan, ledger);
  const samePlans = same.map((earlier, index) => ({
    ...describeForReview(earlier, locateShownPlan(earlier, ledger), facts),
    laterCommits: [facts.plan, ...same.slice(0, index)].map(({ commit }) => commit),
    replacedBy: findEndOfShowing(earlier, ledger),
  }));

  const shownPlans = samePlans.filter(({ publishedAt }) => publishedAt !== undefined);
  const tally = tallyReviews(approvals, plan, shownPlans);
  const wasApproved =
    other &&
    approvals.events.some(({ kind, body }) => kind === 'approval' || approves(body, other.planId));
  if (tally.missing?.kind === 'reviews' && wasApproved) tally.missing.notKept = other;
  return tally;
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

/** Whether an emergency lets the plan go before the stacks that it comes after. */
export function passesOrder(verdict: ApprovalVerdict | undefined): boolean {
  return (
    (verdict?.kind === 'approved' || verdict?.kind === 'deployment') &&
    verdict.consent.passesOrder === true
  );
}
