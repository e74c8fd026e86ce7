// Whether this run's approval for a GitHub environment was meant for the plan.
import { groupBy, unique } from '../collections.ts';
import { namesPlan } from '../trigger/commands.ts';
import {
  mayApprove,
  type Approvals,
  type DeploymentApproval,
  type MissingApproval,
  type PlanUnderReview,
  type Tally,
} from './approval.ts';

/** The run that made a plan, with the fingerprints of the deployment approvals that it had by then. */
export interface PlanningRun {
  id: number;
  attempt: number;
  approvals: string[];
}

/** GitHub gives a deployment approval no id and no time, so only its content tells it from another. */
export function fingerprintApproval({ login, comment, environments }: DeploymentApproval): string {
  return JSON.stringify([login, comment, environments.toSorted()]);
}

export function tallyDeployments(
  approvals: Approvals,
  plan: PlanUnderReview,
  planningRun: PlanningRun,
): Tally {
  const { policy, run, deployments } = approvals;
  const lacking = (missing: MissingApproval): Tally => ({ counted: [], missing });
  if (deployments.length === 0) return lacking({ kind: 'environment', why: 'none' });

  const given = deployments.filter(({ environments }) =>
    environments.includes(policy.environment.toLowerCase()),
  );
  if (given.length === 0) {
    const approved = unique(deployments.flatMap(({ environments }) => environments));
    return lacking({ kind: 'other-environment', approved });
  }

  const byListedPerson = ({ login }: DeploymentApproval): boolean => mayApprove(approvals, login);
  if (!given.some(byListedPerson)) return lacking({ kind: 'environment', why: 'not-listed' });

  const sameRun = planningRun.id === run.id;
  const timely = sameRun
    ? givenSincePlanning(given, planningRun, run)
    : meantForPlan(given, plan, run);
  const counting = timely.filter(byListedPerson);
  if (counting.length === 0) {
    return lacking({ kind: 'environment', why: sameRun ? 'before-plan' : 'other-run' });
  }

  const byOthers = counting.filter(({ login }) => !approvals.barredFromDeployment.includes(login));
  if (byOthers.length === 0) return lacking({ kind: 'environment', why: 'self-review' });
  return {
    counted: byOthers.map(({ login, comment }) => ({
      approver: { login, kind: 'environment' },
      body: comment,
    })),
  };
}

/** This run made the plan, and noted the approvals that it already had. Only the others count. */
function givenSincePlanning(
  given: DeploymentApproval[],
  planningRun: PlanningRun,
  run: Approvals['run'],
): DeploymentApproval[] {
  const newer = [...groupBy(given, fingerprintApproval)].flatMap(([fingerprint, alike]) => {
    const countAtPlanning = planningRun.approvals.filter((old) => old === fingerprint).length;
    return alike.slice(countAtPlanning);
  });

  // GitHub may start the list afresh for a re-run, and then a new approval can look just like an old one.
  const listWasReset = planningRun.attempt !== run.attempt && newer.length === 0;
  return listWasReset ? given : newer;
}

/** Another run made the plan. An approval is for it if this run began later, or if it names the plan. */
function meantForPlan(
  given: DeploymentApproval[],
  { id, publishedAt }: PlanUnderReview,
  { createdAt }: Approvals['run'],
): DeploymentApproval[] {
  const beganLater =
    publishedAt !== undefined && createdAt !== undefined && publishedAt < createdAt;
  return given.filter(({ comment }) => beganLater || namesPlan(comment, id));
}
