import { unique } from '../../collections.ts';
import { code } from '../../markdown.ts';
import type { Inputs } from './inputs.ts';

/** In a list of people, this stands for the owners of the stack's directory. */
export const CODE_OWNERS = 'CODEOWNERS';

export interface ApprovalPolicy {
  kind: 'environment' | 'review' | 'both' | 'none';
  environment: string;
  required: number;
  /** Logins and `org/team`, in lower case. Empty means anyone with write access. */
  approvers: string[];
  allowSelf: boolean;
  /** Whether an approval passes to a later plan that is provably the same. */
  keep: boolean;
  /** Like `approvers`, but empty means nobody. */
  emergencyApprovers: string[];
}

export function needsReview({ kind }: Pick<ApprovalPolicy, 'kind'>): boolean {
  return kind === 'review' || kind === 'both';
}

export function needsDeploymentApproval({ kind }: Pick<ApprovalPolicy, 'kind'>): boolean {
  return kind === 'environment' || kind === 'both';
}

/** `stackEnvironment` is the one that the settings file gives the stack. Only the step's own input also chooses the kind. */
export function readApprovalPolicy(inputs: Inputs, stackEnvironment: string): ApprovalPolicy {
  const environment = inputs.text('environment') ?? (stackEnvironment || undefined);
  const kind =
    inputs.keyword('approval', ['environment', 'review', 'both', 'none']) ??
    (inputs.ownText('environment') === undefined ? 'review' : 'environment');
  if (environment === undefined && needsDeploymentApproval({ kind })) {
    inputs.complain(
      'environment',
      `is required under \`approval: ${kind}\`. Give the name of the job’s environment`,
    );
  }
  const approvers = readPeopleList(inputs, 'approvers');
  const required = inputs.integer('required-approvals', 1, 100) ?? 1;
  const isOnlyPeople =
    approvers.length > 0 && !approvers.some((it) => it === CODE_OWNERS || isTeam(it));
  if (isOnlyPeople && required > approvers.length) {
    inputs.complain(
      'required-approvals',
      'is more than the number of `approvers`. Lower it, or name more people',
    );
  }
  return {
    kind,
    environment: environment ?? '',
    required,
    approvers,
    allowSelf: inputs.boolean('allow-self-approval'),
    keep: inputs.boolean('keep-approvals'),
    emergencyApprovers: readPeopleList(inputs, 'emergency-approvers'),
  };
}

function readPeopleList(inputs: Inputs, name: string): string[] {
  return inputs.list(name).map((typed) => {
    if (typed.toUpperCase() === CODE_OWNERS) return CODE_OWNERS;

    const entry = typed.replace(/^@/, '').toLowerCase();
    if (!/^[\w-]+(\/[\w.-]+)?$/.test(entry)) {
      inputs.complain(
        name,
        `takes one login, \`@org/team\` or \`${CODE_OWNERS}\` a line, not ${code(typed)}`,
      );
    }
    return entry;
  });
}

export function isTeam(entry: string): boolean {
  return entry.includes('/');
}

export function listTeams(policies: ApprovalPolicy[]): string[] {
  return unique(
    policies.flatMap((it) => [...it.approvers, ...it.emergencyApprovers]).filter(isTeam),
  );
}

export function namesCodeOwners({ approvers, emergencyApprovers }: ApprovalPolicy): boolean {
  return [...approvers, ...emergencyApprovers].includes(CODE_OWNERS);
}

/** Whether it matters who made the plan. */
export function needsSecondPerson(policy: ApprovalPolicy): boolean {
  return needsReview(policy) && !policy.allowSelf;
}

export function keepsApprovals(policy: ApprovalPolicy): boolean {
  return policy.keep && needsReview(policy);
}

/** Also under `none`, where a comment can allow a protected destroy, and wherever an emergency can pass a freeze. */
export function readsPullRequest({ kind, emergencyApprovers }: ApprovalPolicy): boolean {
  return kind !== 'environment' || emergencyApprovers.length > 0;
}
