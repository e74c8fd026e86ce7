// What `init --github` changes. It only adds: no rule is loosened, and no secret is ever replaced.
import { READY_CONTEXT } from '../../ledger/statuses.ts';
import { code } from '../../markdown.ts';
import {
  type BranchRules,
  type EnvironmentSettings,
  type GitHubSettings,
  listReviewRules,
  type Wanted,
  type WantedEnvironment,
} from './settings.ts';

export type Change =
  /** `existing` is set when there is one, whose reviewers and waiting time must stay. */
  | { kind: 'environment'; name: string; existing: EnvironmentSettings | undefined }
  | { kind: 'deployment-branch'; environment: string; branch: string }
  | { kind: 'ruleset'; name: string; branch: string };

/** In GitHub's own form. `describeChange` says the same in words. */
export const RULESET = {
  target: 'branch' as const,
  enforcement: 'active' as const,
  bypass_actors: [],
  rules: [
    { type: 'deletion' as const },
    { type: 'non_fast_forward' as const },
    {
      type: 'pull_request' as const,
      parameters: {
        required_approving_review_count: 1,
        require_last_push_approval: true,
        // The review of the last push closes the same gap, and `keep-approvals` cannot keep a dismissed one.
        dismiss_stale_reviews_on_push: false,
        require_code_owner_review: false,
        required_review_thread_resolution: false,
      },
    },
    {
      type: 'required_status_checks' as const,
      parameters: {
        required_status_checks: [{ context: READY_CONTEXT }],
        strict_required_status_checks_policy: false,
      },
    },
  ],
};

export function listChanges(wanted: Wanted, settings: GitHubSettings): Change[] {
  const rulesets = wanted.branches
    .filter(
      (branch) => !isGuarded(settings.branches.get(branch) ?? [], branch === wanted.branches[0]),
    )
    .map((branch) => ({ kind: 'ruleset' as const, name: `Planseal: ${branch}`, branch }))
    // One of that name has been edited or switched off on purpose. The check that follows says what it lacks.
    .filter(({ name }) => !settings.rulesets.includes(name));
  return [
    ...wanted.environments.flatMap((it) =>
      limitEnvironment(it, settings.environments.get(it.name)),
    ),
    ...rulesets,
  ];
}

function isGuarded(rules: BranchRules[], isDefault: boolean): boolean {
  return (
    listReviewRules(rules).some(({ canBeBypassed }) => canBeBypassed !== undefined) &&
    rules.some(({ checks }) => checks.includes(READY_CONTEXT)) &&
    (isDefault || rules.some((it) => it.blocksDeletion))
  );
}

function limitEnvironment(
  { name, branches }: WantedEnvironment,
  existing: EnvironmentSettings | undefined,
): Change[] {
  const patterns = Array.isArray(existing?.limit) ? existing.limit : undefined;
  const missing = branches.filter(
    (branch) => !patterns?.some((it) => it.type === 'branch' && it.name === branch),
  );
  return [
    ...(patterns ? [] : [{ kind: 'environment' as const, name, existing }]),
    ...missing.map((branch) => ({ kind: 'deployment-branch' as const, environment: name, branch })),
  ];
}

export function describeChange(change: Change): string {
  switch (change.kind) {
    case 'environment':
      return change.existing
        ? `Change the existing environment ${code(change.name)}: only named branches may use it, which also holds for other workflows. Its reviewers and secrets stay.`
        : `Create the environment ${code(change.name)}, which only named branches may use.`;
    case 'deployment-branch':
      return `Let ${code(change.branch)} use the environment ${code(change.environment)}.`;
    case 'ruleset':
      return `Add the ruleset ${code(change.name)}. Every change to ${code(change.branch)} then needs a pull request, someone else’s approval of its last push, and ${code(READY_CONTEXT)}. The branch cannot be deleted or force-pushed. That holds for administrators too, and pull requests that are open now cannot merge until Planseal’s workflow has run for them.`;
  }
}
