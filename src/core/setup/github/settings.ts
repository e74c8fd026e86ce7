// The repository's settings on GitHub, and what the stacks need of them.
import { groupBy, unique } from '../../collections.ts';
import { needsDeploymentApproval } from '../../stacks/settings/approval.ts';
import { listServed } from '../findings/jobs.ts';
import { listBranches, type Survey, type SurveyedStack } from '../survey.ts';
import { PRIVATE_KEY_SECRET } from '../workflow-text.ts';
import { listPlansealSteps, listReferences, runsRounds, type Workflow } from '../workflows.ts';

/** What one ruleset, or the older kind of branch protection, demands of a branch. */
export interface BranchRules {
  /** Markdown that names it. */
  source: string;
  approvals: number;
  reviewsLastPush: boolean;
  dismissesStaleReviews: boolean;
  checks: string[];
  blocksDeletion: boolean;
  /** Whether anyone may go round it. Undefined when GitHub does not show that to this token. */
  canBeBypassed: boolean | undefined;
}

export interface EnvironmentSettings {
  name: string;
  /** The patterns of the branches and tags whose jobs may use it. */
  limit: 'none' | 'protected' | { name: string; type: string }[];
  reviewers: { type: 'User' | 'Team'; id: number }[];
  preventsSelfReview: boolean;
  waitMinutes: number;
  secrets: string[];
}

export interface GitHubSettings {
  branches: Map<string, BranchRules[]>;
  rulesets: string[];
  /** Those of the wanted ones that exist, by the wanted name. GitHub's may differ in case. */
  environments: Map<string, EnvironmentSettings>;
  /** What every job can read: the repository's own, and those that its organisation shares. */
  secrets: string[];
  variables: string[];
  dependabotSecrets: string[];
  /** Undefined when GitHub does not say. */
  workflowsCanApprove: boolean | undefined;
}

export interface WantedEnvironment {
  name: string;
  stacks: SurveyedStack[];
  /** Those whose jobs apply. A comment's run is on the default branch, so that is always among them. */
  branches: string[];
  /** Whether its reviewers' click is the approval. */
  approves: boolean;
  /** The secret that holds its private key. Undefined when the workflow takes the key from elsewhere. */
  keySecret: string | undefined;
}

export interface Wanted {
  branches: string[];
  environments: WantedEnvironment[];
  /** Whether a workflow sets `planseal-ready`. */
  hasRounds: boolean;
  /** The apply jobs that run in no environment. */
  unguardedJobs: string[];
}

export function describeWanted(survey: Survey, workflows: Workflow[]): Wanted {
  const applies = listPlansealSteps(workflows).filter(({ mode }) => mode === 'apply');
  const uses = applies.flatMap((step) => {
    const { environment } = step.job;
    const [keySecret] = listReferences(step.inputs['encryption-key'] ?? '', 'secrets');
    const served = listServed(survey.stacks, step);
    const byClick = step.inputs.approval
      ? /environment|both/.test(step.inputs.approval)
      : Boolean(step.inputs.environment);
    if (environment === undefined) return [];
    if (!environment.includes('${{')) {
      return [{ name: environment, stacks: served, keySecret, byClick }];
    }
    return served.map((stack) => ({
      name: stack.gitHubEnvironment,
      stacks: [stack],
      keySecret,
      byClick,
    }));
  });
  // Before there is a workflow, the stacks need what the one that `init` writes would.
  const usual = survey.stacks.map((stack) => ({
    name: stack.gitHubEnvironment,
    stacks: [stack],
    keySecret: PRIVATE_KEY_SECRET,
    byClick: false,
  }));
  const environments = [...groupBy(applies.length > 0 ? uses : usual, ({ name }) => name)].map(
    ([name, group]) => {
      const stacks = unique(group.flatMap((it) => it.stacks));
      return {
        name,
        stacks,
        branches: listBranches(survey, stacks),
        approves:
          group.some((it) => it.byClick) ||
          stacks.some(({ spec }) => needsDeploymentApproval(spec.rules.approval)),
        keySecret: group[0].keySecret,
      };
    },
  );
  return {
    branches: listBranches(survey, survey.stacks),
    environments,
    hasRounds: applies.length === 0 || applies.some(({ workflow }) => runsRounds(workflow)),
    unguardedJobs: applies
      .filter(({ job }) => job.environment === undefined)
      .map(({ job }) => job.id),
  };
}

/** Those rules by which someone other than the last to push must approve. */
export function listReviewRules(rules: BranchRules[]): BranchRules[] {
  return rules.filter(({ approvals, reviewsLastPush }) => approvals > 0 && reviewsLastPush);
}

/** Whether two people are needed for any job to use it, whatever that job's branch. */
export function isGuardedByReviewers({
  reviewers,
  preventsSelfReview,
}: EnvironmentSettings): boolean {
  return reviewers.length > 0 && preventsSelfReview;
}
