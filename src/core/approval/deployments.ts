// Whether this run's approval for a GitHub environment was meant for the plan.
import { groupBy, unique } from '../collections.ts';
import type { Manifest } from '../envelope/manifest.ts';
import { namesPlan } from '../events/commands.ts';
import {
  type Approvals,
  type DeploymentApproval,
  mayApprove,
  type MissingApproval,
  type PlanUnderReview,
  type Tally,
} from './approval.ts';

/** What only the apply job can know. */
export interface DeploymentFacts {
  given: DeploymentApproval[];
  /** The people whose approval would be a self-review that GitHub forbids, and cannot see. */
  barred: string[];
  /** This run. `createdAt` is read only when it is needed. */
  run: { id: number; attempt: number; createdAt: number | undefined };
  /** The run that made the plan, with the fingerprints of the approvals that it had by then, if its job could read them. */
  planningRun: Manifest['run'];
}

/** GitHub gives a deployment approval no id and no time, so only its content tells it from another. */
export function fingerprintApproval({ login, comment, environments }: DeploymentApproval): string {
  return JSON.stringify([login, comment, environments.toSorted()]);
}

export function tallyDeployments(
  approvals: Approvals,
  plan: PlanUnderReview,
  { given: deployments, barred, run, planningRun }: DeploymentFacts,
): Tally {
  const { policy } = approvals;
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

  const sameRun = planningRun.id === run.id && planningRun.approvals !== undefined;
  const timely = sameRun
    ? givenSincePlanning(given, planningRun, run)
    : meantForPlan(given, plan, run);
  const counting = timely.filter(byListedPerson);
  if (counting.length === 0) {
    return lacking({ kind: 'environment', why: sameRun ? 'before-plan' : 'other-run' });
  }

  const byOthers = counting.filter(({ login }) => !barred.includes(login));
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
  { attempt, approvals = [] }: DeploymentFacts['planningRun'],
  run: DeploymentFacts['run'],
): DeploymentApproval[] {
  const newer = [...groupBy(given, fingerprintApproval)].flatMap(([fingerprint, alike]) => {
    const countAtPlanning = approvals.filter((old) => old === fingerprint).length;
    return alike.slice(countAtPlanning);
  });

  // GitHub may start the list afresh for a re-run, and then a new approval can look just like an old one.
  const listWasReset = attempt !== run.attempt && newer.length === 0;
  return listWasReset ? given : newer;
}

/** Another run made the plan. An approval is for it if this run began later, or if it names the plan. */
function meantForPlan(
  given: DeploymentApproval[],
  { id, publishedAt }: PlanUnderReview,
  { createdAt }: DeploymentFacts['run'],
): DeploymentApproval[] {
  const beganLater =
    publishedAt !== undefined && createdAt !== undefined && publishedAt < createdAt;
  return given.filter(({ comment }) => beganLater || namesPlan(comment, id));
}
