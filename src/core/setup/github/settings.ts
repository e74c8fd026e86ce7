// The repository's settings on GitHub, and what the stacks need of them.
import { groupBy, unique } from '../../collections.ts';
import { code } from '../../markdown.ts';
import type { Message } from '../../outcome.ts';
import { needsDeploymentApproval } from '../../stacks/settings/approval.ts';
import { listServed } from '../findings/jobs.ts';
import { listBranches, type Survey, type SurveyedStack } from '../survey.ts';
import {
  listPlansealSteps,
  listReferences,
  type PlansealStep,
  readKeyInput,
  runsRounds,
  type Workflow,
} from '../workflows.ts';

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
  /** GitHub gives this, though its description does not list it. */
  administratorsCanBypass: boolean | undefined;
  secrets: string[];
}

export interface GitHubSettings {
  branches: Map<string, BranchRules[]>;
  /** Those of the wanted branches that do not exist. */
  absentBranches: string[];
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
  /** Those whose environment only their run can tell. */
  unknownJobs: string[];
}

/** What one apply job asks of one environment. */
type EnvironmentUse = Omit<WantedEnvironment, 'branches'>;

export function describeWanted(survey: Survey, workflows: Workflow[]): Wanted {
  const applies = listPlansealSteps(workflows).filter(({ mode }) => mode === 'apply');
  const guarded = applies.filter(({ job }) => job.environment !== undefined);
  const uses = guarded.flatMap((step) => listUses(survey, step));
  const environments = [...groupBy(uses, ({ name }) => name)].map(([name, group]) => {
    const stacks = unique(group.flatMap((it) => it.stacks));
    return {
      name,
      stacks,
      branches: listBranches(survey, stacks),
      approves:
        group.some((it) => it.approves) ||
        stacks.some(({ spec }) => needsDeploymentApproval(spec.rules.approval)),
      keySecret: group[0].keySecret,
    };
  });
  const nameJobs = (steps: PlansealStep[]): string[] => steps.map(({ job }) => job.id);
  return {
    branches: listBranches(survey, survey.stacks),
    environments,
    hasRounds: applies.some(({ workflow }) => runsRounds(workflow)),
    unguardedJobs: nameJobs(applies.filter((step) => !guarded.includes(step))),
    unknownJobs: nameJobs(guarded.filter((step) => listUses(survey, step).length === 0)),
  };
}

function listUses(survey: Survey, step: PlansealStep): EnvironmentUse[] {
  const { inputs, job } = step;
  const { environment = '' } = job;
  const [keySecret] = listReferences(readKeyInput(step), 'secrets');
  const approves = inputs.approval
    ? /environment|both/.test(inputs.approval)
    : Boolean(inputs.environment);
  const stacks = listServed(survey.stacks, step);
  return environment.includes('${{')
    ? stacks.map((stack) => ({
        name: stack.gitHubEnvironment,
        stacks: [stack],
        keySecret,
        approves,
      }))
    : [{ name: environment, stacks, keySecret, approves }];
}

/** The branches and tags that may use it, besides these branches. */
export function listOtherPatterns({ limit }: EnvironmentSettings, branches: string[]): string[] {
  return (Array.isArray(limit) ? limit : [])
    .filter(({ name, type }) => type !== 'branch' || !branches.includes(name))
    .map(({ name }) => name);
}

export function explainAbsentBranch(branch: string): Pick<Message, 'cause' | 'next'> {
  return {
    cause: `${code(branch)} applies stacks, and does not exist. Whoever makes it chooses its code alone.`,
    next: 'Create it from the default branch, and then run `planseal init --github`.',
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
