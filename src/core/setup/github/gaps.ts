// Which of GitHub's settings would let one person act alone, or keep a job from working.
import picomatch from 'picomatch';
import { unique } from '../../collections.ts';
import { READY_CONTEXT } from '../../ledger/statuses.ts';
import { code, codeList } from '../../markdown.ts';
import { keepsApprovals, listTeams } from '../../stacks/settings/approval.ts';
import { listMissingSecrets, toSecretName } from '../../stacks/settings/env.ts';
import { type Findings, joinFindings } from '../findings/finding.ts';
import { resolveApproval } from '../findings/settings.ts';
import { nameStacks, type Survey } from '../survey.ts';
import { listPlansealSteps, listReferences, type Workflow } from '../workflows.ts';
import {
  type BranchRules,
  type EnvironmentSettings,
  explainAbsentBranch,
  type GitHubSettings,
  isGuardedByReviewers,
  listOtherPatterns,
  listReviewRules,
  type Wanted,
  type WantedEnvironment,
} from './settings.ts';

const BY_INIT = '`planseal init --github`';
const LAST_PUSH = '“Require approval of the most recent reviewable push”';

export function findGaps(
  survey: Survey,
  workflows: Workflow[],
  wanted: Wanted,
  settings: GitHubSettings,
): Findings {
  const keySecrets = unique(wanted.environments.flatMap(({ keySecret }) => keySecret ?? []));
  const leaked = (names: string[]): string[] => keySecrets.filter((it) => names.includes(it));
  const waived = survey.stacks.filter(
    ({ spec: { rules } }) => rules.approval.kind === 'none' || rules.approval.allowSelf,
  );
  const inEmergency = survey.stacks.filter(
    ({ spec }) => spec.rules.approval.emergencyApprovers.length > 0,
  );
  return joinFindings(
    ...wanted.branches.map((branch) =>
      checkBranch(survey, wanted, branch, settings.branches.get(branch) ?? []),
    ),
    ...wanted.environments.map((it) => ({
      mistakes: checkEnvironment(it, settings.environments.get(it.name), wanted.branches),
    })),
    {
      mistakes: [
        ...wanted.unguardedJobs.map(
          (job) =>
            `The job ${code(job)} applies in no environment, so any writer’s workflow can have its key and its role. Give it an \`environment\` that holds them.`,
        ),
        ...wanted.unknownJobs.map(
          (job) =>
            `Only a run can tell which environment the job ${code(job)} applies in, so that was not checked. Write the name out, or give its stacks \`environments\` in the settings file.`,
        ),
        ...settings.absentBranches.map((branch) =>
          Object.values(explainAbsentBranch(branch)).join(' '),
        ),
        ...leaked(settings.secrets).map(
          (name) =>
            `${code(name)} is a secret of the repository or its organisation, so any writer’s workflow can read it. Delete it there, keep it only in the environments, and make a new pair.`,
        ),
        ...leaked(settings.dependabotSecrets).map(
          (name) =>
            `${code(name)} is a Dependabot secret, which its runs get with no approval. Delete it there.`,
        ),
        settings.workflowsCanApprove === true &&
          'A workflow may approve pull requests, so a writer can have one approve their own. Under Settings, Actions, General, turn off “Allow GitHub Actions to create and approve pull requests”.',
        ...findMissingValues(survey, workflows, settings),
      ],
      notes: [
        ...wanted.environments.map((it) => findSharedTokens(it, settings)),
        settings.workflowsCanApprove === undefined &&
          'GitHub did not say whether a workflow may approve pull requests. See that it may not, under Settings, Actions, General.',
        waived.length > 0 &&
          `The settings file lets one person apply ${codeList(nameStacks(waived))}, by \`approval: none\` or \`allow-self-approval\`.`,
        inEmergency.length > 0 &&
          `In an emergency, one of the \`emergency-approvers\` can apply ${codeList(nameStacks(inEmergency))} alone.`,
      ],
    },
  );
}

function checkBranch(
  { stacks, defaultBranch }: Survey,
  { hasRounds }: Wanted,
  branch: string,
  rules: BranchRules[],
): Findings {
  const name = code(branch);
  const reviewing = listReviewRules(rules);
  const sources = reviewing.map(({ source }) => source).join(' and ');
  const isFirm = reviewing.some(({ canBeBypassed }) => canBeBypassed === false);
  const mayBeFirm = reviewing.some(({ canBeBypassed }) => canBeBypassed === undefined);
  const needsReview = rules.some(({ approvals }) => approvals > 0);
  const losesApprovals =
    rules.some((it) => it.dismissesStaleReviews) &&
    stacks.some((it) => it.branch === branch && keepsApprovals(it.spec.rules.approval));
  return joinFindings({
    mistakes: [
      !needsReview &&
        `${name} takes changes without a review, so one person can edit the workflow that holds the keys. Require a pull request with an approval, and ${LAST_PUSH}. ${BY_INIT} does that.`,
      needsReview &&
        reviewing.length === 0 &&
        `On ${name}, the last push needs no review. So someone can push to an approved pull request, or to a colleague’s and approve that, and then merge. Turn on ${LAST_PUSH}. ${BY_INIT} does that.`,
      reviewing.length > 0 &&
        !isFirm &&
        !mayBeFirm &&
        `Some people can bypass ${sources}, and change ${name} alone. Empty its bypass list, and let it hold for administrators too.`,
      !isFirm &&
        mayBeFirm &&
        `GitHub does not show this token who can bypass ${sources}. Have an owner of those rules run this check, or add rules of the repository’s own. ${BY_INIT} does that.`,
      branch !== defaultBranch &&
        !rules.some((it) => it.blocksDeletion) &&
        `${name} can be deleted, and made anew with any code. Turn on “Restrict deletions”. ${BY_INIT} does that.`,
      hasRounds &&
        !rules.some(({ checks }) => checks.includes(READY_CONTEXT)) &&
        `${name} does not require the status ${code(READY_CONTEXT)}, so a pull request can merge with plans that nobody approved. Require it. ${BY_INIT} does that.`,
    ],
    notes: [
      losesApprovals &&
        `${name} dismisses stale approvals, and \`keep-approvals\` cannot keep a dismissed one. Turn that off only while ${LAST_PUSH} is on.`,
    ],
  });
}

/** `guarded` are the branches whose rules are checked too. */
function checkEnvironment(
  wanted: WantedEnvironment,
  found: EnvironmentSettings | undefined,
  guarded: string[],
): (string | false)[] {
  const lead = `The environment ${code(wanted.name)}`;
  if (!found) {
    return [
      `${lead} does not exist, and its first job would create it with no protection. ${BY_INIT} makes it.`,
    ];
  }
  const { limit } = found;
  const branches = codeList(wanted.branches);
  const patterns = Array.isArray(limit) ? limit : [];
  const others = listOtherPatterns(found, guarded);
  const barred = wanted.branches.filter(
    (branch) =>
      Array.isArray(limit) &&
      !patterns.some(({ name, type }) => type === 'branch' && picomatch.isMatch(branch, name)),
  );
  const isOpen = !isGuardedByReviewers(found);
  return [
    isOpen &&
      limit === 'none' &&
      `${lead} can be used from any branch, so any writer can get its key and its role. Limit it to ${branches}. ${BY_INIT} does that.`,
    isOpen &&
      limit === 'protected' &&
      `${lead} can be used from any protected branch, and from every branch while the repository has rulesets and no branch protection rule. Limit it to ${branches} by name. ${BY_INIT} does that.`,
    isOpen &&
      others.length > 0 &&
      `${lead} can also be used from ${codeList(others)}, where one person may get its key and its role. Remove that from its deployment branches and tags.`,
    isOpen &&
      wanted.approves &&
      `${lead} is what approves its plans. Give it required reviewers, and turn on “Prevent self-review”.`,
    barred.length > 0 &&
      `${lead} cannot be used from ${codeList(barred)}, so nothing is applied there. Add that to its deployment branches.`,
    wanted.keySecret !== undefined &&
      !found.secrets.includes(wanted.keySecret) &&
      `${lead} has no secret ${code(wanted.keySecret)}, so apply cannot open a plan. ${BY_INIT} makes a key pair.`,
  ];
}

/** A variable of Terraform's must be the same in plan and apply. Any other secret is most often a provider's token. */
function findSharedTokens(
  { name, stacks }: WantedEnvironment,
  settings: GitHubSettings,
): string | false {
  const values = stacks.flatMap(({ listed }) =>
    Object.entries(listed.env).flatMap(([variable, value]) =>
      variable.startsWith('TF_VAR_') ? [] : value,
    ),
  );
  const shared = listMissingSecrets(values, {})
    .map(toSecretName)
    .filter((secret) => !settings.environments.get(name)?.secrets.includes(secret));
  return (
    shared.length > 0 &&
    `Applies in ${code(name)} use the repository’s ${codeList(shared)}, which any writer’s plan can read. If such a token can change anything, one person can act alone with it. Keep one that only reads there, and store the one that writes in the environment, under the same name.`
  );
}

/** The secrets and the public key that the jobs are given, and that GitHub does not have. */
function findMissingValues(
  { tree, stacks }: Survey,
  workflows: Workflow[],
  settings: GitHubSettings,
): string[] {
  const steps = listPlansealSteps(workflows);
  const needed = new Set(stacks.flatMap(({ secrets }) => secrets));
  const hasTeams = listTeams(stacks.map((stack) => resolveApproval(tree, stack))).length > 0;
  const secrets = unique(
    steps.flatMap(({ mode, env, inputs }) => [
      ...Object.entries(env).flatMap(([name, value]) =>
        mode === 'plan' && needed.has(name) ? (value ?? []) : [],
      ),
      ...(mode === 'summary' && hasTeams ? [inputs['members-token'] ?? ''] : []),
    ]),
  )
    .flatMap((text) => listReferences(text, 'secrets'))
    .filter((name) => name !== 'GITHUB_TOKEN' && !settings.secrets.includes(name));

  const keyless = stacks.filter(({ listed }) => !listed.inputs['public-key']);
  const variables = steps
    .flatMap(({ mode, inputs }) =>
      mode === 'plan' ? listReferences(inputs['encryption-key'] ?? '', 'vars') : [],
    )
    .filter((name) => keyless.length > 0 && !settings.variables.includes(name));
  return [
    ...secrets.map(
      (name) =>
        `The repository has no secret ${code(name)}. Store it with ${code(`gh secret set ${name}`)}.`,
    ),
    ...variables.map(
      (name) =>
        `There is no key to encrypt the plans of ${codeList(nameStacks(keyless))} for: neither \`public-key\` nor the variable ${code(name)}. ${BY_INIT} makes a key pair.`,
    ),
  ];
}
