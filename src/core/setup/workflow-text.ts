// Writes the team workflow for one repository. It is a text and no YAML document, since it is mostly
// comments and layout that a person will read and edit.
import { stringify } from 'yaml';
import { unique } from '../collections.ts';
import { writeSecretLine } from '../stacks/settings/env.ts';
import { SETTINGS_FILE } from '../stacks/settings/settings-file.ts';
import { type Cloud, CLOUD_NAMES, CLOUDS } from './clouds.ts';
import { YAML_STYLE } from './settings-text.ts';
import { listBranches, listPrograms, logsInTo, type Survey, USUAL_ENVIRONMENT } from './survey.ts';

export const WORKFLOW_FILE = '.github/workflows/infra.yml';
/** Stands for the action until it is known where that is hosted. */
export const UNKNOWN_ACTION = 'OWNER/planseal@v1';
export const PRIVATE_KEY_SECRET = 'PLAN_PRIVATE_KEY';
export const PUBLIC_KEY_VARIABLE = 'PLAN_PUBLIC_KEY';
/** GitHub ends a job after six hours. */
export const LONGEST_JOB_SECONDS = 21_600;

/** A step that plan defines, and that the later jobs refer to by its anchor. */
interface SharedStep {
  anchor: string;
  text: string;
}

export function writeWorkflow(survey: Survey, action: string): string {
  const { stacks } = survey;
  const clouds = listLogins(survey);
  const setUp = [checkOut(survey), ...listPrograms(stacks).map((key) => INSTALLS[key])];
  const forPlans = [...setUp, ...PROVIDER_CACHE, ...clouds.flatMap((it) => logIn(it, 'plan'))];
  const secrets = unique(stacks.flatMap((stack) => stack.secrets)).sort();
  const define = ({ anchor, text }: SharedStep): string => `      - &${anchor}\n${indent(text, 8)}`;
  const reuse = ({ anchor }: SharedStep): string => `      - *${anchor}`;
  const writeOut = ({ text }: Pick<SharedStep, 'text'>): string =>
    `      - ${indent(text, 8).trimStart()}`;
  const forApplies = [
    ...(setUp.includes(INSTALLS['terragrunt-version']) ? [writeOut(WITHOUT_TERRAGRUNT_CACHE)] : []),
    ...setUp.map(reuse),
    ...clouds.flatMap((it) => logIn(it, 'apply')).map(writeOut),
  ];
  const idToken = clouds.length > 0 ? '\n      id-token: write' : '';
  const sameSecrets = secrets.length > 0 ? '\n        env: *secrets' : '';
  const secretLines = secrets.map(
    (name) => `\n          ${writeSecretLine(name)} # zizmor: ignore[secrets-outside-env]`,
  );
  const ownSecrets =
    secrets.length > 0
      ? `\n        env: &secrets # one line for each {secrets.NAME} in the settings file${secretLines.join('')}`
      : '';
  // In a filter, these signs are patterns.
  const branches = listBranches(survey, stacks).map((it) => it.replace(/[+!]/g, '\\$&'));

  return `# Plans the stacks of ${SETTINGS_FILE} on each pull request, and applies them after the merge.
# \`planseal init\` wrote it. After an edit, \`planseal check\` says whether it still gives them all they need.
name: Infrastructure

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: a new base needs new plans
  pull_request_review:
  issue_comment:
  merge_group:
  push:
    branches: ${stringify(branches, { ...YAML_STYLE, collectionStyle: 'flow' }).trim()}
  schedule: # looks for drift
    - cron: '17 5 * * 1-5'
  workflow_dispatch:
    inputs:
      pr-number:
        description: Pull request
      stack:
        description: Stack

permissions: {}

jobs:
  # Works out what to plan and apply. Give it no secrets: GitHub drops an output that holds a secret's text.
  discover:
    if: >-
      !github.event.issue || github.event.issue.pull_request ||
      startsWith(github.event.issue.body, '<!-- planseal')
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: write
      pull-requests: write
      statuses: write
    outputs:
      plan: \${{ steps.planseal.outputs.plan-matrix }}
      apply: \${{ steps.planseal.outputs.apply-matrix }}
      all: \${{ steps.planseal.outputs.matrix }}
    steps:
      - &checkout-event
        id: checkout
        uses: actions/checkout@v6
        continue-on-error: \${{ github.event.issue.pull_request != null && github.event.issue.state == 'open' }}
        with:
          ref: >-
            \${{ github.event.issue.pull_request && github.event.issue.state == 'open' &&
            format('refs/pull/{0}/merge', github.event.issue.number) || '' }}
          persist-credentials: false
      - &checkout-head # a pull request with a conflict has no merge to check out
        if: steps.checkout.outcome == 'failure'
        uses: actions/checkout@v6
        with:
          ref: refs/pull/\${{ github.event.issue.number }}/head
          persist-credentials: false
      - id: planseal
        uses: ${action}
        with:
          mode: discover
          pr-number: \${{ inputs.pr-number }}
          stack: \${{ inputs.stack }}
          max-jobs: 8 # beyond that, stacks share a job

  # It runs unreviewed code, so it may write nothing.
  plan:
    needs: discover
    if: needs.discover.outputs.plan != ''
    name: plan \${{ matrix.job }}
    runs-on: \${{ matrix.runner || 'ubuntu-latest' }}
    permissions:
      contents: read${idToken}
    strategy:
      fail-fast: false
      max-parallel: 12
      matrix: \${{ fromJSON(needs.discover.outputs.plan) }}
    steps:
${forPlans.map(define).join('\n')}
      - uses: ${action}${ownSecrets}
        with:
          mode: plan
          stack: \${{ matrix.stack }}
          pr-number: \${{ matrix.pr-number }}
          comment: summary
          encryption-key: \${{ vars.${PUBLIC_KEY_VARIABLE} }} # for a stack without public-key

  # It takes nothing from the cache, since unreviewed code can write to that.
  apply:
    needs: discover
    if: needs.discover.outputs.apply != ''
    name: apply \${{ matrix.job }}
    runs-on: \${{ matrix.runner || 'ubuntu-latest' }}
    environment: \${{ matrix.environment || '${USUAL_ENVIRONMENT}' }} # holds the private key
    permissions:
      actions: write
      contents: read${idToken}
      issues: write
      pull-requests: read
      statuses: write
    strategy:
      fail-fast: false
      max-parallel: 8
      matrix: \${{ fromJSON(needs.discover.outputs.apply) }}
    steps:
${forApplies.join('\n')}
      - uses: ${action}${sameSecrets}
        with:
          mode: apply
          stack: \${{ matrix.stack }}
          pr-number: \${{ matrix.pr-number }}
          comment: summary
          encryption-key: \${{ secrets.${PRIVATE_KEY_SECRET} }}
          freeze: \${{ vars.FREEZE }}
          members-token: \${{ secrets.MEMBERS_TOKEN }} # needed only where a team approves

  drift:
    needs: discover
    if: github.event.schedule
    name: drift \${{ matrix.job }}
    runs-on: \${{ matrix.runner || 'ubuntu-latest' }}
    permissions:
      contents: read${idToken}
      issues: write
    strategy:
      fail-fast: false
      max-parallel: 12
      matrix: \${{ fromJSON(needs.discover.outputs.all) }}
    steps:
${forPlans.map(reuse).join('\n')}
      - uses: ${action}${sameSecrets}
        with:
          mode: drift
          stack: \${{ matrix.stack }}

  # Records what the other jobs did, writes the comment, and starts the next round.
  summary:
    needs: [discover, plan, apply, drift]
    if: always() && needs.discover.result != 'skipped'
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
      issues: write
      pull-requests: write
      statuses: write
    steps:
      - *checkout-event
      - *checkout-head
      - uses: ${action}
        with:
          mode: summary
          pr-number: \${{ inputs.pr-number }}
          stack: \${{ inputs.stack }}
          replan-workflow: infra.yml
          members-token: \${{ secrets.MEMBERS_TOKEN }} # zizmor: ignore[secrets-outside-env] it can only list members
`;
}

export function listLogins({ stacks }: Survey): Cloud[] {
  return CLOUD_NAMES.filter((cloud) => stacks.some((stack) => logsInTo(stack, cloud)));
}

function indent(text: string, spaces: number): string {
  return text.replace(/^/gm, ' '.repeat(spaces));
}

function checkOut({ tree }: Survey): SharedStep {
  const usesLfs = tree.index.paths.some(
    (path) => /(^|\/)\.gitattributes$/.test(path) && tree.readText(path)?.includes('filter=lfs'),
  );
  const lines = [
    'uses: actions/checkout@v6',
    'with:',
    '  ref: ${{ matrix.ref }}',
    '  persist-credentials: false',
    usesLfs && '  lfs: true',
    tree.index.hasFile('.gitmodules') && '  submodules: recursive',
  ];
  return { anchor: 'checkout', text: lines.filter(Boolean).join('\n') };
}

const INSTALLS = {
  'terraform-version': {
    anchor: 'terraform',
    text: `if: matrix.terraform-version
uses: hashicorp/setup-terraform@v4
with:
  terraform_version: \${{ matrix.terraform-version }}
  terraform_wrapper: false`,
  },
  'opentofu-version': {
    anchor: 'opentofu',
    text: `if: matrix.opentofu-version
uses: opentofu/setup-opentofu@v2
with:
  tofu_version: \${{ matrix.opentofu-version }}
  tofu_wrapper: false`,
  },
  'terragrunt-version': {
    anchor: 'terragrunt',
    text: `if: matrix.terragrunt-version
uses: gruntwork-io/terragrunt-action@v3
with:
  tg_version: \${{ matrix.terragrunt-version }}
  tf_path: \${{ matrix.opentofu-version && 'tofu' || 'terraform' }}`,
  },
};

/** That action installs through mise, which it lets restore a cache. `MISE_ENV` is a part of the cache's key. */
const WITHOUT_TERRAGRUNT_CACHE = {
  text: `if: matrix.terragrunt-version
name: Give Terragrunt's action a cache key that nobody could have filled
run: echo "MISE_ENV=$(openssl rand -hex 16)" >> "$GITHUB_ENV"
shell: bash`,
};

const PROVIDER_CACHE: SharedStep[] = [
  {
    anchor: 'provider-folder',
    text: `name: Make a folder for the providers
run: |
  mkdir -p "$RUNNER_TEMP/providers"
  echo "TF_PLUGIN_CACHE_DIR=$RUNNER_TEMP/providers" >> "$GITHUB_ENV"
shell: bash`,
  },
  {
    anchor: 'provider-cache',
    text: `uses: actions/cache@v5
with:
  path: \${{ runner.temp }}/providers
  key: >-
    providers-\${{ runner.os }}-\${{ runner.arch }}-\${{
    hashFiles(format('{0}/**/.terraform.lock.hcl', matrix.working-directory || '.')) }}`,
  },
];

function logIn(cloud: Cloud, job: 'plan' | 'apply'): SharedStep[] {
  const role = `matrix.${job === 'plan' ? CLOUDS[cloud].planKey : CLOUDS[cloud].applyKey}`;
  const texts = {
    aws: `uses: aws-actions/configure-aws-credentials@v6
with:
  role-to-assume: \${{ ${role} }}
  aws-region: \${{ matrix.region || 'us-east-1' }}
  role-duration-seconds: ${LONGEST_JOB_SECONDS} # the login is never renewed, so it must outlast the job`,
    azure: `uses: azure/login@v2
with:
  client-id: \${{ ${role} }}
  tenant-id: \${{ matrix.azure-tenant }}
  subscription-id: \${{ matrix.azure-subscription }}`,
    google: `uses: google-github-actions/auth@v3
with:
  workload_identity_provider: \${{ matrix.google-provider }}
  service_account: \${{ ${role} }}`,
  };
  const login = { anchor: `${cloud}-login`, text: `if: ${role}\n${texts[cloud]}` };
  const azureVariables = {
    anchor: 'azure-variables',
    text: `if: ${role}
name: Let the providers and the backend renew their own Azure login
run: printenv | grep -E '^ARM_(CLIENT_ID|TENANT_ID|SUBSCRIPTION_ID|USE_OIDC|USE_AZUREAD)=' >> "$GITHUB_ENV"
shell: bash
env:
  ARM_CLIENT_ID: \${{ ${role} }}
  ARM_TENANT_ID: \${{ matrix.azure-tenant }}
  ARM_SUBSCRIPTION_ID: \${{ matrix.azure-subscription }}
  ARM_USE_OIDC: 'true'
  ARM_USE_AZUREAD: 'true'`,
  };
  return cloud === 'azure' ? [login, azureVariables] : [login];
}
