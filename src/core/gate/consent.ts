// The gate's last question: have the right people agreed to this plan? It needs no key, so `discover`
// and `summary` ask it too.
import { unique } from '../collections.ts';
import { needsDeploymentApproval, needsReview, type ApprovalPolicy } from '../config/approval.ts';
import type { Planned, Recorded } from '../lifecycle/events.ts';
import { replacesOtherChanges } from '../lifecycle/state.ts';
import { judgeApprovals, type Approvals, type People, type PlanUnderReview } from './approval.ts';
import type { ShownPlanReview } from './publication.ts';
import type { Refusal } from './refusal.ts';
import { refuse, type Verdict } from './verdict.ts';

export interface ConsentFacts {
  plan: Recorded<Planned>;
  history: Recorded[];
  pull: PlanUnderReview['pull'];
  shownPlan: ShownPlanReview;
  approvals: Approvals;
  /** The approval rules of the base branch without this pull request, where those may differ. */
  basePolicies: ApprovalPolicy[];
  planningRun: PlanUnderReview['run'];
  destroysProtected: boolean;
  /** Empty where only the record is at hand. */
  protectedAddresses: string[];
}

export function checkConsent(facts: ConsentFacts): Verdict<{ approvers: string[] }> {
  const { plan, history, pull, shownPlan, approvals, destroysProtected } = facts;
  const mustBeNamed = replacesOtherChanges(
    history.filter((record) => record.id < plan.id),
    plan,
  );
  const underReview = {
    id: plan.planId,
    pull,
    publishedAt: shownPlan.kind === 'unpublished' ? undefined : shownPlan.publishedAt,
    mustBeNamed,
    run: facts.planningRun,
  };
  const judgements = [approvals.policy, ...facts.basePolicies].map((policy) => ({
    ...judgeApprovals({ ...approvals, policy }, underReview),
    basePolicy: policy === approvals.policy ? undefined : policy,
  }));

  for (const { missing, basePolicy } of judgements) {
    if (missing)
      return refuse({ reason: 'unapproved', missing, mustBeNamed, destroysProtected, basePolicy });
  }
  const forbidding = judgements.find(({ destroyAllowed }) => destroysProtected && !destroyAllowed);
  if (forbidding) {
    return refuse({
      reason: 'protected',
      addresses: facts.protectedAddresses,
      basePolicy: forbidding.basePolicy,
    });
  }
  return { kind: 'pass', approvers: unique(judgements.flatMap(({ approvers }) => approvers)) };
}

/** What can be said of a plan's approval before its apply job runs. */
export type Foresight =
  | { kind: 'approved'; approvers: string[] }
  /** All that is left is the approval of the deployment, which only the apply job gets. */
  | { kind: 'deployment' }
  | { kind: 'missing'; refusal: Refusal; policy: ApprovalPolicy };

export interface ForesightFacts extends Pick<
  ConsentFacts,
  'plan' | 'history' | 'pull' | 'shownPlan'
> {
  /** The stack's own, and then the base branch's. */
  policies: [ApprovalPolicy, ...ApprovalPolicy[]];
  people: People;
}

export function foreseeConsent({ policies, people, ...facts }: ForesightFacts): Foresight {
  const [policy, ...basePolicies] = policies;
  const hasDeployment = policies.some(needsDeploymentApproval);
  const withoutDeployment = (it: ApprovalPolicy): ApprovalPolicy => ({
    ...it,
    kind: needsReview(it) ? 'review' : 'none',
  });
  const run = { id: 0, attempt: 1 };
  const verdict = checkConsent({
    ...facts,
    approvals: {
      ...people,
      policy: withoutDeployment(policy),
      deployments: [],
      run: { ...run, createdAt: undefined },
    },
    basePolicies: basePolicies.map(withoutDeployment),
    planningRun: { ...run, approvals: [] },
    // The comment on a deployment's approval can allow a destroy too.
    destroysProtected: facts.plan.destroysProtected && !hasDeployment,
    protectedAddresses: [],
  });
  if (verdict.kind === 'refused') return { kind: 'missing', refusal: verdict.refusal, policy };
  return hasDeployment
    ? { kind: 'deployment' }
    : { kind: 'approved', approvers: verdict.approvers };
}
