// What people have done that could approve a plan, and what a plan can still lack.
import { shortId } from '../digest.ts';
import { allowsDestroy, approves, findEmergencyReason } from '../events/commands.ts';
import type { ApprovalEvent } from '../ledger/snapshot.ts';
import { type ApprovalPolicy, isTeam, needsSecondPerson } from '../stacks/settings/approval.ts';
import type { OtherPlan } from './same-plans.ts';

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
  /** For each team that a rule names, its members among those who approved. Undefined without a `members-token`. */
  teams: Record<string, string[]> | undefined;
}

/** That, with one set of rules. */
export interface Approvals extends People {
  policy: ApprovalPolicy;
}

/** Someone whose will a plan carries out. `makers.ts` says who that is. */
export type Maker = { login: string } & (
  | { why: 'author' | 'pushed' | 'asked' | 'asked-upstream' | 'direct-push' }
  /** They made another pull request, which was merged without its approval. */
  | { why: 'unapproved-merge'; pull: number }
  /** GitHub does not say who pushed to the pull request, or nothing says who set off the plan. */
  | { why: 'unknown-pusher' | 'unknown-asker' }
);

export interface PlanUnderReview {
  id: string;
  /** The pull request's author, whom GitHub does not let ask for changes. */
  author: string | undefined;
  makers: Maker[];
  commit: string;
  /** Only an earlier plan has these: the later commits with the same plan, and when its comment went on to something else. */
  laterCommits?: string[];
  replacedBy?: { at: number; commit: string };
  /** Undefined while the summary comment does not show it yet. */
  publishedAt: number | undefined;
  /** When Planseal last put its review back, after someone had edited or deleted it. */
  restoredAt: number | undefined;
  /** Whether an approving review counts only if it names the plan's id. */
  mustBeNamed: boolean;
}

/** A person whose word counts for a plan. */
export interface Approver {
  login: string;
  kind: 'review' | 'comment' | 'environment' | 'emergency';
  /** GitHub gives a deployment's approval no time. */
  at?: number;
  /** The id of the earlier plan that they approved, when the approval is a kept one. */
  keptFrom?: string;
}

export type MissingApproval =
  | { kind: 'unpublished' }
  | {
      kind: 'environment';
      why: 'none' | 'before-plan' | 'other-run' | 'not-listed' | 'self-review';
    }
  | { kind: 'other-environment'; approved: string[] }
  | { kind: 'changes-requested'; by: string[] }
  /** `candidates` are the `approvers` who could still approve. Undefined when anyone with write access can. */
  | {
      kind: 'reviews';
      have: string[];
      candidates?: string[];
      ignored: IgnoredApproval[];
      /** The makers who have approved, and whose own part still needs someone else. */
      makers: Maker[];
      notKept?: OtherPlan;
    };

export interface IgnoredApproval {
  login: string;
  why:
    | 'no-write-access'
    | 'not-listed'
    | 'before-plan'
    | 'before-restore'
    | 'other-commit'
    | 'unnamed'
    | 'edited'
    | 'not-for-emergencies'
    | 'no-reason';
}

/** The approvals of one kind that count, and what that kind still lacks. */
export interface Tally {
  counted: { approver: Approver; body: string }[];
  missing?: MissingApproval;
}

/** Whether a list of people and teams has this person. */
export function isAmong(list: string[], login: string, teams: People['teams']): boolean {
  return list.some((entry) => (isTeam(entry) ? teams?.[entry]?.includes(login) : entry === login));
}

export function mayApprove({ policy, teams }: Approvals, login: string): boolean {
  return policy.approvers.length === 0 || isAmong(policy.approvers, login, teams);
}

/** The people who cannot approve their own part of the plan. */
export function listMakerLogins({ policy }: Approvals, { makers }: PlanUnderReview): string[] {
  return needsSecondPerson(policy) ? makers.map(({ login }) => login) : [];
}

export function isEdited(event: ApprovalEvent): boolean {
  return event.kind === 'comment' && event.edited;
}

/** Why a comment does not count for a plan that it names. Nobody can know a plan's id before the plan exists. */
export function findCommentFlaw(
  event: ApprovalEvent,
  { restoredAt = -Infinity }: PlanUnderReview,
): IgnoredApproval['why'] | undefined {
  if (isEdited(event)) return 'edited';
  return event.at <= restoredAt ? 'before-restore' : undefined;
}

/** Looking up a person's access costs a request, so it is done only for the events that could matter. */
export function couldAffectPlans({ kind, body }: ApprovalEvent, planIds: string[]): boolean {
  if (kind !== 'comment') return kind !== 'dismissed';

  return planIds
    .filter((id) => body.toLowerCase().includes(shortId(id)))
    .some(
      (id) =>
        approves(body, id) ||
        allowsDestroy(body, id) ||
        findEmergencyReason(body, id) !== undefined,
    );
}
