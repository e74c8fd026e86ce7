import { code } from '../markdown.ts';
import type { Inputs } from './inputs.ts';

export interface ApprovalPolicy {
  kind: 'environment' | 'review' | 'both' | 'none';
  environment: string;
  required: number;
  /** In lower case. Empty means anyone with write access. */
  approvers: string[];
  allowSelf: boolean;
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
  const approvers = inputs.list('approvers').map((login) => login.replace(/^@/, '').toLowerCase());
  for (const login of approvers.filter((it) => !/^[\w-]+$/.test(it))) {
    inputs.complain('approvers', `takes one person’s login a line, not ${code(login)}`);
  }
  const required = inputs.integer('required-approvals', 1, 100) ?? 1;
  if (approvers.length > 0 && required > approvers.length) {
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
  };
}

/** Also under `none`, where a comment can allow a protected destroy. */
export function readsPullRequest({ kind }: ApprovalPolicy): boolean {
  return kind !== 'environment';
}
