// What can be said of a plan's approval before its apply job runs. It is the gate's own answer, less
// what only that job can know.
import { needsDeploymentApproval, needsReview, type ApprovalPolicy } from '../config/approval.ts';
import type { People } from './approval.ts';
import { checkConsent, type Consent, type ConsentFacts } from './consent.ts';
import type { RefusalFor } from './refusal.ts';

export type Foresight =
  | { kind: 'approved'; consent: Consent }
  /** All that is left is the approval of the deployment, which only the apply job gets. */
  | { kind: 'deployment'; consent: Consent }
  | { kind: 'missing'; refusal: RefusalFor<'unapproved' | 'protected'>; policy: ApprovalPolicy }
  /** It depends on who is in these teams, and this job has no `members-token`. */
  | { kind: 'undecided'; teams: string[] }
  /** Its directory has no code owner, so nobody can approve it. */
  | { kind: 'ownerless'; directory: string };

export interface ForesightFacts extends Pick<
  ConsentFacts,
  'plan' | 'history' | 'pull' | 'shownPlan' | 'earlierRecords' | 'makers'
> {
  /** The checkout's, and then those of other branches. */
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
      barredFromDeployment: [],
      run: { ...run, createdAt: undefined },
    },
    basePolicies: basePolicies.map(withoutDeployment),
    freeze: undefined,
    planningRun: { ...run, approvals: [] },
    // The comment on a deployment's approval can allow a destroy too.
    destroysProtected: facts.plan.destroysProtected && !hasDeployment,
    protectedAddresses: [],
  });
  if (verdict.kind === 'pass') {
    return { kind: hasDeployment ? 'deployment' : 'approved', consent: verdict.consent };
  }

  const { refusal } = verdict;
  if (refusal.reason === 'unapproved' || refusal.reason === 'protected') {
    return { kind: 'missing', refusal, policy: refusal.basePolicy ?? policy };
  }
  return refusal.reason === 'bad-input' && refusal.why === 'unknown-team'
    ? { kind: 'undecided', teams: refusal.teams }
    : { kind: 'ownerless', directory: facts.plan.scope.directory };
}
