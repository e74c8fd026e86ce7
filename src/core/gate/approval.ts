// Whether people have approved a plan, by review, by approving the deployment, or both.
import { groupBy, unique } from '../collections.ts';
import { needsDeploymentApproval, needsReview, type ApprovalPolicy } from '../config/approval.ts';
import { shortId } from '../digest.ts';
import { allowsDestroy, approves, namesPlan } from '../trigger/commands.ts';
import type { Pull } from '../trigger/pull.ts';

/** Something that a person did on the pull request. Logins are in lower case, times in milliseconds. */
export type ApprovalEvent = { login: string; body: string; at: number } & (
  | { kind: 'approval' | 'change-request' | 'dismissed'; commit: string | null }
  | { kind: 'comment'; id: number; edited: boolean }
);

/** An approval of this run for a GitHub environment. */
export interface DeploymentApproval {
  login: string;
  comment: string;
  /** In lower case: GitHub ignores the case of these names. */
  environments: string[];
}

/** What people have said on a pull request that could approve a plan or object to it. */
export interface People {
  events: ApprovalEvent[];
  /** The logins among those events that have write access. */
  writers: string[];
}

/** That, with the rules and with this run's own approvals. */
export interface Approvals extends People {
  policy: ApprovalPolicy;
  deployments: DeploymentApproval[];
  /** This run. `createdAt` is read only when another run made the plan. */
  run: { id: number; attempt: number; createdAt: number | undefined };
}

export interface PlanUnderReview {
  id: string;
  pull: Pick<Pull, 'author' | 'head'> | undefined;
  /** Undefined while the summary comment does not show it yet. */
  publishedAt: number | undefined;
  /** Whether an approving review counts only if it names the plan's id. */
  mustBeNamed: boolean;
  /** The run that made it, with the fingerprints of the deployment approvals that it had by then. */
  run: { id: number; attempt: number; approvals: string[] };
}

export type MissingApproval =
  | { kind: 'unpublished' }
  | { kind: 'environment'; why: 'none' | 'before-plan' | 'other-run' | 'not-listed' }
  | { kind: 'other-environment'; approved: string[] }
  | { kind: 'changes-requested'; by: string[] }
  | { kind: 'reviews'; have: number; ignored: IgnoredApproval[] };

export interface IgnoredApproval {
  login: string;
  why:
    | 'author'
    | 'no-write-access'
    | 'not-listed'
    | 'before-plan'
    | 'other-commit'
    | 'unnamed'
    | 'edited';
}

export interface ApprovalJudgement {
  /** Undefined when the plan has all that it needs. */
  missing: MissingApproval | undefined;
  approvers: string[];
  /** Whether one of the approvals that count says `allow-destroy` for this plan. */
  destroyAllowed: boolean;
}

/** The approvals of one kind that count, and what that kind still lacks. */
interface Tally {
  counted: { login: string; body: string }[];
  missing?: MissingApproval;
}

export function judgeApprovals(approvals: Approvals, plan: PlanUnderReview): ApprovalJudgement {
  const { policy } = approvals;
  const allows = ({ body }: { body: string }): boolean => allowsDestroy(body, plan.id);
  if (policy.kind === 'none') {
    return {
      missing: undefined,
      approvers: [],
      destroyAllowed: eventsByEligiblePeople(approvals).some(allows),
    };
  }

  const tallies: Tally[] = [];
  if (needsDeploymentApproval(policy)) tallies.push(tallyDeployments(approvals, plan));
  if (needsReview(policy)) tallies.push(tallyReviews(approvals, plan));
  const counting = tallies.flatMap((tally) => tally.counted);
  const missing = tallies.find((tally) => tally.missing)?.missing;
  return {
    missing: plan.publishedAt === undefined ? { kind: 'unpublished' } : missing,
    approvers: unique(counting.map(({ login }) => login)),
    destroyAllowed: counting.some(allows),
  };
}

/** Looking up a person's access costs a request, so it is done only for the events that could matter. */
export function couldAffectPlans({ kind, body }: ApprovalEvent, planIds: string[]): boolean {
  if (kind === 'comment')
    return planIds.some(
      (id) =>
        body.toLowerCase().includes(shortId(id)) && (approves(body, id) || allowsDestroy(body, id)),
    );
  return kind !== 'dismissed';
}

/** GitHub gives a deployment approval no id and no time, so only its content tells it from another. */
export function fingerprintApproval({ login, comment, environments }: DeploymentApproval): string {
  return JSON.stringify([login, comment, environments.toSorted()]);
}

function isListed({ approvers }: ApprovalPolicy, login: string): boolean {
  return approvers.length === 0 || approvers.includes(login);
}

function isEdited(event: ApprovalEvent): boolean {
  return event.kind === 'comment' && event.edited;
}

/** Where no approval is asked for, a protected destroy still needs the word of someone who could approve. */
function eventsByEligiblePeople({ policy, events, writers }: Approvals): ApprovalEvent[] {
  return events
    .filter((event) => (event.kind === 'comment' || event.kind === 'approval') && !isEdited(event))
    .filter(({ login }) => writers.includes(login) && isListed(policy, login));
}

function tallyDeployments({ policy, run, deployments }: Approvals, plan: PlanUnderReview): Tally {
  const lacking = (missing: MissingApproval): Tally => ({ counted: [], missing });
  if (deployments.length === 0) return lacking({ kind: 'environment', why: 'none' });

  const given = deployments.filter(({ environments }) =>
    environments.includes(policy.environment.toLowerCase()),
  );
  if (given.length === 0) {
    const approved = unique(deployments.flatMap(({ environments }) => environments));
    return lacking({ kind: 'other-environment', approved });
  }
  const byListedPerson = ({ login }: DeploymentApproval): boolean => isListed(policy, login);
  if (!given.some(byListedPerson)) return lacking({ kind: 'environment', why: 'not-listed' });

  const sameRun = plan.run.id === run.id;
  const timely = sameRun ? givenSincePlanning(given, plan, run) : meantForPlan(given, plan, run);
  const counting = timely.filter(byListedPerson);
  if (counting.length === 0) {
    return lacking({ kind: 'environment', why: sameRun ? 'before-plan' : 'other-run' });
  }
  return { counted: counting.map(({ login, comment }) => ({ login, body: comment })) };
}

/** This run made the plan, and noted the approvals that it already had. Only the others count. */
function givenSincePlanning(
  given: DeploymentApproval[],
  plan: PlanUnderReview,
  run: Approvals['run'],
): DeploymentApproval[] {
  const newer = [...groupBy(given, fingerprintApproval)].flatMap(([fingerprint, alike]) => {
    const countAtPlanning = plan.run.approvals.filter((old) => old === fingerprint).length;
    return alike.slice(countAtPlanning);
  });
  // GitHub may start the list afresh for a re-run, and then a new approval can look just like an old one.
  const listWasReset = plan.run.attempt !== run.attempt && newer.length === 0;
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

function tallyReviews(approvals: Approvals, plan: PlanUnderReview): Tally {
  const counting: ApprovalEvent[] = [];
  const ignored: IgnoredApproval[] = [];
  const objectors: string[] = [];

  // Within one second the order is unknown, so a review, which may be an objection, is taken to be later.
  const tieBreak = ({ kind }: ApprovalEvent): number => (kind === 'comment' ? 0 : 1);
  const events = approvals.events
    .filter(({ kind, body }) => kind !== 'comment' || approves(body, plan.id))
    .toSorted((a, b) => a.at - b.at || tieBreak(a) - tieBreak(b));

  for (const [login, theirs] of groupBy(events, (event) => event.login)) {
    // A request for changes, or a dismissal, takes back all that this person approved before it.
    const lastReset = theirs.findLastIndex(
      ({ kind }) => kind === 'change-request' || kind === 'dismissed',
    );
    const approvalsSince = theirs.slice(lastReset + 1);
    const hasApprovedSince = approvalsSince.some((event) => !isEdited(event));
    const stillObjects = theirs[lastReset]?.kind === 'change-request' && !hasApprovedSince;
    if (stillObjects && approvals.writers.includes(login) && login !== plan.pull?.author) {
      objectors.push(login);
    }

    const flaws = approvalsSince.map((event) => findFlaw(event, approvals, plan));
    const valid = approvalsSince.filter((_, index) => flaws[index] === undefined);
    const lastFlaw = flaws.at(-1);
    counting.push(...valid);
    if (valid.length === 0 && lastFlaw) ignored.push({ login, why: lastFlaw });
  }

  if (objectors.length > 0) {
    return { counted: counting, missing: { kind: 'changes-requested', by: objectors } };
  }
  const have = unique(counting.map(({ login }) => login)).length;
  if (have < approvals.policy.required) {
    return { counted: counting, missing: { kind: 'reviews', have, ignored } };
  }
  return { counted: counting };
}

/** Why an approving review or an `/approve` does not count. Undefined when it does. */
function findFlaw(
  event: ApprovalEvent,
  { policy, writers }: Approvals,
  plan: PlanUnderReview,
): IgnoredApproval['why'] | undefined {
  if (event.login === plan.pull?.author && !policy.allowSelf) return 'author';
  if (!writers.includes(event.login)) return 'no-write-access';
  if (!isListed(policy, event.login)) return 'not-listed';
  // Nobody can know a plan's id before the plan exists, so a comment's time needs no check.
  if (event.kind === 'comment') return event.edited ? 'edited' : undefined;
  // GitHub's times are whole seconds, so a tie does not prove that the review came later.
  if (plan.publishedAt === undefined || event.at <= plan.publishedAt) return 'before-plan';
  if (event.commit !== plan.pull?.head) return 'other-commit';
  if (plan.mustBeNamed && !namesPlan(event.body, plan.id)) return 'unnamed';
  return undefined;
}
