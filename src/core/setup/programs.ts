// The three programs that a stack can need, and their makers' actions.
import type { VersionKey } from '../stacks/versions/ranges.ts';

export interface Program {
  title: string;
  command: string;
  action: string;
  /** The action's input for the version. */
  input: string;
  /** The newest version that Planseal's tests run. `init` pins it where a repository names none. */
  tested: string;
}

export const PROGRAMS: Record<VersionKey, Program> = {
  'terraform-version': {
    title: 'Terraform',
    command: 'terraform',
    action: 'hashicorp/setup-terraform',
    input: 'terraform_version',
    tested: '1.15.5',
  },
  'opentofu-version': {
    title: 'OpenTofu',
    command: 'tofu',
    action: 'opentofu/setup-opentofu',
    input: 'tofu_version',
    tested: '1.11.5',
  },
  'terragrunt-version': {
    title: 'Terragrunt',
    command: 'terragrunt',
    action: 'gruntwork-io/terragrunt-action',
    input: 'tg_version',
    tested: '1.0.6',
  },
};
