// Which of a pull request's reviews and `/approve` comments count for a plan.
import { unique } from '../collections.ts';
import { approves, namesPlan } from '../events/commands.ts';
import { isBot } from '../events/pull.ts';
import type { ApprovalEvent } from '../ledger/snapshot.ts';
import { type ApprovalPolicy, isTeam } from '../stacks/settings/approval.ts';
import {
  type Approvals,
  findCommentFlaw,
  type IgnoredApproval,
  listMakerLogins,
  mayApprove,
  type MissingApproval,
  type PlanUnderReview,
  type Tally,
} from './approval.ts';
import { countFromOthers } from './makers.ts';
import { listStandings } from './standing.ts';

/** `samePlans` are earlier plans whose approvals pass to this one. */
export function tallyReviews(
  approvals: Approvals,
  plan: PlanUnderReview,
  samePlans: PlanUnderReview[],
): Tally {
  const plans = [plan, ...samePlans];
  const counting: Tally['counted'] = [];
  const ignored: IgnoredApproval[] = [];
  const objectors: string[] = [];
  const makers = listMakerLogins(approvals, plan);
  const standIn = findStandIn(approvals.policy, plan, makers);

  const events = approvals.events.filter((event) => plans.some((it) => couldBeAbout(event, it)));
  for (const { login, approvals: approvalsSince, objects } of listStandings(events)) {
    if (objects && approvals.writers.includes(login) && login !== plan.author) {
      objectors.push(login);
    }

    const judged = approvalsSince.flatMap((event) =>
      plans
        .filter((it) => couldBeAbout(event, it))
        .map((about) => ({ event, about, flaw: findFlaw(event, approvals, about, standIn) })),
    );
    const valid = judged.filter(({ flaw }) => flaw === undefined);
    for (const { event, about } of valid) {
      const kind = event.kind === 'comment' ? 'comment' : 'review';
      counting.push({
        approver: { login, kind, at: event.at, keptFrom: about === plan ? undefined : about.id },
        body: event.body,
      });
    }

    const lastFlaw = judged.find(({ event }) => event === approvalsSince.at(-1))?.flaw;
    if (valid.length === 0 && lastFlaw) ignored.push({ login, why: lastFlaw });
  }

  if (objectors.length > 0) {
    return { counted: counting, missing: { kind: 'changes-requested', by: objectors } };
  }

  const { required, approvers } = approvals.policy;
  const all = unique(counting.map(({ approver }) => approver.login));
  if (countFromOthers(all, makers) >= required) return { counted: counting };

  // Of several makers who have approved, each counts for the others.
  const uncounted = all.find((login) => makers.includes(login));
  const missing: MissingApproval = {
    kind: 'reviews',
    have: all.filter((login) => login !== uncounted),
    candidates:
      approvers.length > 0
        ? listCandidates([...approvers, ...(standIn === undefined ? [] : [standIn])], all, makers)
        : undefined,
    ignored,
    makers: all
      .filter((login) => makers.includes(login))
      .flatMap((login) => plan.makers.find((maker) => maker.login === login) ?? []),
  };
  return { counted: counting, missing };
}

/**
 * When every one of the `approvers` is needed, and one of them is a maker, none is left to approve that
 * person's part. Then the author may, though not listed. The listed people must still all approve.
 */
function findStandIn(
  { approvers, required }: ApprovalPolicy,
  { author = '' }: PlanUnderReview,
  makers: string[],
): string | undefined {
  const needsAll = approvers.length === required && !approvers.some(isTeam);
  const isStuck = needsAll && approvers.some((login) => makers.includes(login));
  return isStuck && makers.includes(author) && !approvers.includes(author) && !isBot(author)
    ? author
    : undefined;
}

/** The `approvers` whose approval would help. A maker's does only together with another maker's. */
function listCandidates(approvers: string[], have: string[], makers: string[]): string[] {
  const left = approvers.filter((login) => !have.includes(login));
  const listedMakers = unique([...have, ...left]).filter((login) => makers.includes(login));
  return listedMakers.length > 1 ? left : left.filter((login) => !makers.includes(login));
}

export function couldBeAbout({ kind, body }: ApprovalEvent, plan: PlanUnderReview): boolean {
  return kind !== 'comment' || approves(body, plan.id);
}

/** Why an approving review or an `/approve` does not count. Undefined when it does. */
function findFlaw(
  event: ApprovalEvent,
  approvals: Approvals,
  plan: PlanUnderReview,
  standIn: string | undefined,
): IgnoredApproval['why'] | undefined {
  if (!approvals.writers.includes(event.login)) return 'no-write-access';
  if (!mayApprove(approvals, event.login) && event.login !== standIn) return 'not-listed';
  return findWhyNotAbout(event, plan);
}

/** Why an approval cannot be taken to mean this plan, whoever gave it. Undefined when it can. */
export function findWhyNotAbout(
  event: ApprovalEvent,
  plan: PlanUnderReview,
): IgnoredApproval['why'] | undefined {
  if (event.kind === 'comment') return findCommentFlaw(event, plan);

  // GitHub's times are whole seconds, so a tie does not prove that the review came later.
  if (plan.publishedAt === undefined || event.at <= plan.publishedAt) return 'before-plan';
  if (event.at <= (plan.restoredAt ?? -Infinity)) return 'before-restore';
  if (!isReviewOf(plan, event.commit ?? '', event.at)) return 'other-commit';
  if (plan.mustBeNamed && !namesPlan(event.body, plan.id)) return 'unnamed';
  return undefined;
}

/** A review can come after the next push, while the comment still shows this plan. Once it does not, only a review of a commit that has been left behind can mean this plan. */
function isReviewOf(
  { commit, laterCommits = [], replacedBy }: PlanUnderReview,
  reviewed: string,
  at: number,
): boolean {
  if (replacedBy && at > replacedBy.at) return reviewed === commit && replacedBy.commit !== commit;
  return reviewed === commit || laterCommits.includes(reviewed);
}
