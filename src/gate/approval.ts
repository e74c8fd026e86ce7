import { groupBy, unique } from '../collections.ts';
import type { ApprovalPolicy } from '../settings/approval.ts';
import { allowsDestroy, approves, names } from '../settings/commands.ts';

/** A review, or a comment on the pull request. Logins are in lower case, times in milliseconds. */
export interface Remark {
  login: string;
  kind: 'approval' | 'change-request' | 'dismissed' | 'comment';
  body: string;
  at: number;
  /** Reviews: the commit that was reviewed. */
  commit?: string | null;
  edited?: boolean;
}

export interface Deployment {
  login: string;
  comment: string;
  /** In lower case: GitHub ignores the case of these names. */
  environments: string[];
}

export interface ApprovalFacts {
  policy: ApprovalPolicy;
  plan: {
    id: string;
    /** Undefined while the comment for all stacks does not show it yet. */
    publishedAt: number | undefined;
    mustBeNamed: boolean;
    run: { id: number; attempt: number; approvals: string[] };
  };
  pull: { author: string; head: string } | undefined;
  remarks: Remark[];
  /** Those of the remarks' writers who have write access. */
  writers: string[];
  run: { id: number; attempt: number; createdAt: number | undefined };
  deployments: Deployment[];
}

export type Shortfall =
  | { kind: 'unpublished' }
  | { kind: 'environment'; why: 'none' | 'before-plan' | 'other-run' | 'not-listed' }
  | { kind: 'other-environment'; approved: string[] }
  | { kind: 'changes-requested'; by: string[] }
  | { kind: 'reviews'; have: number; ignored: Ignored[] };

export interface Ignored {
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

export interface Approval {
  shortfall: Shortfall | undefined;
  approvers: string[];
  allowsDestroy: boolean;
}

interface Counted {
  shortfall?: Shortfall;
  voices: { login: string; body: string }[];
}

export function approvalOf(facts: ApprovalFacts): Approval {
  const { policy, plan } = facts;
  const parts = {
    none: () => [writersComments(facts)],
    environment: () => [environmentApproval(facts)],
    review: () => [reviewApproval(facts)],
    both: () => [environmentApproval(facts), reviewApproval(facts)],
  }[policy.kind]();
  const voices = parts.flatMap((part) => part.voices);
  const unpublished = policy.kind !== 'none' && plan.publishedAt === undefined;
  return {
    shortfall: unpublished
      ? { kind: 'unpublished' }
      : parts.find((part) => part.shortfall)?.shortfall,
    approvers: policy.kind === 'none' ? [] : unique(voices.map(({ login }) => login)),
    allowsDestroy: voices.some(({ body }) => allowsDestroy(body, plan.id)),
  };
}

/** Whether a remark could bear on the plan, so that its writer's access is worth asking about. */
export function bearsOn({ kind, body }: Remark, planId: string): boolean {
  return kind === 'comment'
    ? approves(body, planId) || allowsDestroy(body, planId)
    : kind !== 'dismissed';
}

/** GitHub gives an approval no id and no time, so this is all that tells one from another. */
export function signatureOf({ login, comment, environments }: Deployment): string {
  return JSON.stringify([login, comment, environments.toSorted()]);
}

function isListed({ approvers }: ApprovalPolicy, login: string): boolean {
  return approvers.length === 0 || approvers.includes(login);
}

function writersComments({ policy, remarks, writers }: ApprovalFacts): Counted {
  const usable = remarks.filter(
    ({ kind, edited }) => (kind === 'comment' || kind === 'approval') && !edited,
  );
  return {
    voices: usable.filter(({ login }) => writers.includes(login) && isListed(policy, login)),
  };
}

function environmentApproval({ policy, plan, run, deployments }: ApprovalFacts): Counted {
  const given = deployments.filter(({ environments }) =>
    environments.includes(policy.environment.toLowerCase()),
  );
  if (given.length === 0 && deployments.length > 0) {
    const approved = unique(deployments.flatMap(({ environments }) => environments));
    return { voices: [], shortfall: { kind: 'other-environment', approved } };
  }
  const listed = given.filter(({ login }) => isListed(policy, login));
  let counting = listed;
  if (plan.run.id !== run.id) {
    const publishedFirst = (plan.publishedAt ?? Infinity) < (run.createdAt ?? -Infinity);
    counting = listed.filter(({ comment }) => publishedFirst || names(comment, plan.id));
  } else {
    const since = [...groupBy(given, signatureOf)].flatMap(([signature, same]) =>
      same.slice(plan.run.approvals.filter((earlier) => earlier === signature).length),
    );
    // A later attempt's list may have started afresh, and then a new approval can look like an old one.
    if (plan.run.attempt === run.attempt || since.length > 0) {
      counting = listed.filter((it) => since.includes(it));
    }
  }
  if (counting.length > 0) {
    return { voices: counting.map(({ login, comment }) => ({ login, body: comment })) };
  }
  const tooEarly = plan.run.id === run.id ? 'before-plan' : 'other-run';
  const why = given.length === 0 ? 'none' : listed.length === 0 ? 'not-listed' : tooEarly;
  return { voices: [], shortfall: { kind: 'environment', why } };
}

function reviewApproval(facts: ApprovalFacts): Counted {
  const { policy, plan, pull, writers } = facts;
  const voices: Counted['voices'] = [];
  const ignored: Ignored[] = [];
  const objectors: string[] = [];
  // Within one second the order is unknown, so an objection is taken to be the later.
  const rank = ({ kind }: Remark): number => (kind === 'comment' ? 0 : 1);
  const remarks = facts.remarks
    .filter(({ kind, body }) => kind !== 'comment' || approves(body, plan.id))
    .toSorted((a, b) => a.at - b.at || rank(a) - rank(b));

  for (const [login, theirs] of groupBy(remarks, (remark) => remark.login)) {
    const reset = theirs.findLastIndex(
      ({ kind }) => kind === 'change-request' || kind === 'dismissed',
    );
    const since = theirs.slice(reset + 1);
    const objects = theirs[reset]?.kind === 'change-request' && since.every(({ edited }) => edited);
    if (objects && writers.includes(login) && login !== pull?.author) objectors.push(login);

    const flaws = since.map((remark) => flawOf(remark, facts));
    const counting = since.filter((_, index) => flaws[index] === undefined);
    const why = flaws.at(-1);
    voices.push(...counting);
    if (counting.length === 0 && why) ignored.push({ login, why });
  }

  const have = unique(voices.map(({ login }) => login)).length;
  if (objectors.length > 0) {
    return { voices, shortfall: { kind: 'changes-requested', by: objectors } };
  }
  return {
    voices,
    shortfall: have < policy.required ? { kind: 'reviews', have, ignored } : undefined,
  };
}

function flawOf(
  remark: Remark,
  { policy, plan, pull, writers }: ApprovalFacts,
): Ignored['why'] | undefined {
  if (remark.login === pull?.author && !policy.allowSelf) return 'author';
  if (!writers.includes(remark.login)) return 'no-write-access';
  if (!isListed(policy, remark.login)) return 'not-listed';
  // Nobody can know a plan's id before the plan exists, so a comment's time needs no check.
  if (remark.kind === 'comment') return remark.edited ? 'edited' : undefined;
  // GitHub's times are whole seconds, and a tie proves nothing.
  if (remark.at <= (plan.publishedAt ?? Infinity)) return 'before-plan';
  if (remark.commit !== pull?.head) return 'other-commit';
  return plan.mustBeNamed && !names(remark.body, plan.id) ? 'unnamed' : undefined;
}
