# Plans the stacks of .github/planseal.yml on each pull request, and applies them after the merge.
# `planseal init` wrote it. After an edit, `planseal check` says whether it still gives them all they need.
name: Infrastructure

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: a new base needs new plans
  pull_request_review:
  issue_comment:
  merge_group:
  push:
    branches: [main]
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
      plan: ${{ steps.planseal.outputs.plan-matrix }}
      apply: ${{ steps.planseal.outputs.apply-matrix }}
      all: ${{ steps.planseal.outputs.matrix }}
    steps:
      - &checkout-event
        id: checkout
        uses: actions/checkout@v6
        continue-on-error: ${{ github.event.issue.pull_request != null && github.event.issue.state == 'open' }}
        with:
          ref: >-
            ${{ github.event.issue.pull_request && github.event.issue.state == 'open' &&
            format('refs/pull/{0}/merge', github.event.issue.number) || '' }}
          persist-credentials: false
      - &checkout-head # a pull request with a conflict has no merge to check out
        if: steps.checkout.outcome == 'failure'
        uses: actions/checkout@v6
        with:
          ref: refs/pull/${{ github.event.issue.number }}/head
          persist-credentials: false
      - id: planseal
        uses: OWNER/planseal@v1
        with:
          mode: discover
          pr-number: ${{ inputs.pr-number }}
          stack: ${{ inputs.stack }}
          max-jobs: 8 # beyond that, stacks share a job

  # It runs unreviewed code, so it may write nothing.
  plan:
    needs: discover
    if: needs.discover.outputs.plan != ''
    name: plan ${{ matrix.job }}
    runs-on: ${{ matrix.runner || 'ubuntu-latest' }}
    permissions:
      contents: read
      id-token: write
    strategy:
      fail-fast: false
      max-parallel: 12
      matrix: ${{ fromJSON(needs.discover.outputs.plan) }}
    steps:
      - &checkout
        uses: actions/checkout@v6
        with:
          ref: ${{ matrix.ref }}
          persist-credentials: false
      - &terraform
        if: matrix.terraform-version
        uses: hashicorp/setup-terraform@v4
        with:
          terraform_version: ${{ matrix.terraform-version }}
          terraform_wrapper: false
      - &opentofu
        if: matrix.opentofu-version
        uses: opentofu/setup-opentofu@v2
        with:
          tofu_version: ${{ matrix.opentofu-version }}
          tofu_wrapper: false
      - &terragrunt
        if: matrix.terragrunt-version
        uses: gruntwork-io/terragrunt-action@v3
        with:
          tg_version: ${{ matrix.terragrunt-version }}
          tf_path: ${{ matrix.opentofu-version && 'tofu' || 'terraform' }}
      - &provider-folder
        name: Make a folder for the providers
        run: |
          mkdir -p "$RUNNER_TEMP/providers"
          echo "TF_PLUGIN_CACHE_DIR=$RUNNER_TEMP/providers" >> "$GITHUB_ENV"
        shell: bash
      - &provider-cache
        uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/providers
          key: >-
            providers-${{ runner.os }}-${{ runner.arch }}-${{
            hashFiles(format('{0}/**/.terraform.lock.hcl', matrix.working-directory || '.')) }}
      - &aws-login
        if: matrix.plan-role
        uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ matrix.plan-role }}
          aws-region: ${{ matrix.region || 'us-east-1' }}
          role-duration-seconds: 21600 # the login is never renewed, so it must outlast the job
      - uses: OWNER/planseal@v1
        env: &secrets # one line for each {secrets.NAME} in the settings file
          PLANSEAL_SECRET_DB_PASSWORD: ${{ secrets.DB_PASSWORD }} # zizmor: ignore[secrets-outside-env]
        with:
          mode: plan
          stack: ${{ matrix.stack }}
          pr-number: ${{ matrix.pr-number }}
          comment: summary
          encryption-key: ${{ vars.PLAN_PUBLIC_KEY }} # for a stack without public-key

  # It takes nothing from the cache, since unreviewed code can write to that.
  apply:
    needs: discover
    if: needs.discover.outputs.apply != ''
    name: apply ${{ matrix.job }}
    runs-on: ${{ matrix.runner || 'ubuntu-latest' }}
    environment: ${{ matrix.environment || 'production' }} # holds the private key
    permissions:
      actions: write
      contents: read
      id-token: write
      issues: write
      pull-requests: read
      statuses: write
    strategy:
      fail-fast: false
      max-parallel: 8
      matrix: ${{ fromJSON(needs.discover.outputs.apply) }}
    steps:
      - if: matrix.terragrunt-version
        name: Give Terragrunt's action a cache key that nobody could have filled
        run: echo "MISE_ENV=$(openssl rand -hex 16)" >> "$GITHUB_ENV"
        shell: bash
      - *checkout
      - *terraform
      - *opentofu
      - *terragrunt
      - if: matrix.apply-role
        uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ matrix.apply-role }}
          aws-region: ${{ matrix.region || 'us-east-1' }}
          role-duration-seconds: 21600 # the login is never renewed, so it must outlast the job
      - uses: OWNER/planseal@v1
        env: *secrets
        with:
          mode: apply
          stack: ${{ matrix.stack }}
          pr-number: ${{ matrix.pr-number }}
          comment: summary
          encryption-key: ${{ secrets.PLAN_PRIVATE_KEY }}
          freeze: ${{ vars.FREEZE }}
          members-token: ${{ secrets.MEMBERS_TOKEN }} # needed only where a team approves

  drift:
    needs: discover
    if: github.event.schedule
    name: drift ${{ matrix.job }}
    runs-on: ${{ matrix.runner || 'ubuntu-latest' }}
    permissions:
      contents: read
      id-token: write
      issues: write
    strategy:
      fail-fast: false
      max-parallel: 12
      matrix: ${{ fromJSON(needs.discover.outputs.all) }}
    steps:
      - *checkout
      - *terraform
      - *opentofu
      - *terragrunt
      - *provider-folder
      - *provider-cache
      - *aws-login
      - uses: OWNER/planseal@v1
        env: *secrets
        with:
          mode: drift
          stack: ${{ matrix.stack }}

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
      - uses: OWNER/planseal@v1
        with:
          mode: summary
          pr-number: ${{ inputs.pr-number }}
          stack: ${{ inputs.stack }}
          replan-workflow: infra.yml
          members-token: ${{ secrets.MEMBERS_TOKEN }} # zizmor: ignore[secrets-outside-env] it can only list members
