# The team workflow's shape on GitHub itself, for the two stacks in .github/rounds.
# docs/contributing.md says what it confirms. To play it:
# 1. Give .github/rounds an owner in CODEOWNERS: yourself, or a team along with the secret MEMBERS_TOKEN.
# 2. Open a pull request titled "Self-test of rounds" that edits both stacks there. Amend its commit and
#    force-push, and change its base and change it back.
# 3. Comment the `/approve` that the summary offers, see `planseal-ready` turn green, and merge. Two runs
#    should each apply one stack.
# 4. Do it again, and cancel the first run just as its apply ends. No second run should start.
# 5. Push an edit of one stack straight to main, and comment the `/replan` that "Infrastructure status" gives.
name: Self-test of rounds
on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
    paths: [.github/rounds/**]
  pull_request_review:
  issue_comment:
  push:
    branches: [main]
    paths: [.github/rounds/**]
  workflow_dispatch:
    inputs: { pr-number: { description: Pull request }, stack: { description: Stack } }
permissions: {}
env:
  PASSPHRASE: the example stack holds nothing secret
jobs:
  discover:
    # Reviews and comments have no path filter, so the pull request's title marks those that are meant.
    if: >-
      github.event_name == 'push' || github.event_name == 'workflow_dispatch' ||
      startsWith(github.event.pull_request.title || github.event.issue.title, 'Self-test of rounds') ||
      startsWith(github.event.issue.body, '<!-- planseal')
    runs-on: ubuntu-latest
    permissions: { contents: read, issues: write, pull-requests: write, statuses: write }
    outputs:
      plan: ${{ steps.it.outputs.plan-matrix }}
      apply: ${{ steps.it.outputs.apply-matrix }}
    steps:
      # The action comes from the default branch, so that a comment never runs a pull request's copy of it.
      - &action
        uses: actions/checkout@v6
        with:
          ref: ${{ github.event.repository.default_branch }}
          path: action
          persist-credentials: false
      - &checkout-event
        uses: actions/checkout@v6
        with:
          ref: ${{ github.event.issue.pull_request && github.event.issue.state == 'open' && format('refs/pull/{0}/merge', github.event.issue.number) || '' }}
          path: infra
          persist-credentials: false
      - id: it
        uses: ./action
        with:
          mode: discover
          working-directory: infra
          pr-number: ${{ inputs.pr-number }}
          stack: ${{ inputs.stack }}

  plan:
    needs: discover
    if: needs.discover.outputs.plan != ''
    runs-on: ubuntu-latest
    permissions: { contents: read }
    strategy: { fail-fast: false, matrix: '${{ fromJSON(needs.discover.outputs.plan) }}' }
    steps:
      - *action
      - &checkout
        uses: actions/checkout@v6
        with: { ref: '${{ matrix.ref }}', path: infra, persist-credentials: false }
      - &tool
        uses: hashicorp/setup-terraform@v4
        with: { terraform_version: '${{ matrix.version }}' }
      - uses: ./action
        with:
          mode: plan
          stack: ${{ matrix.stack }}
          working-directory: ${{ matrix.working-directory }}
          pr-number: ${{ matrix.pr-number }}
          comment: summary
          encryption-key: ${{ env.PASSPHRASE }}

  apply:
    needs: discover
    if: needs.discover.outputs.apply != ''
    runs-on: ubuntu-latest
    environment: ${{ matrix.environment }}
    permissions: { contents: read, actions: write, pull-requests: read, statuses: write }
    strategy: { fail-fast: false, matrix: '${{ fromJSON(needs.discover.outputs.apply) }}' }
    steps:
      - *action
      - *checkout
      - *tool
      - uses: ./action
        with:
          mode: apply
          stack: ${{ matrix.stack }}
          working-directory: ${{ matrix.working-directory }}
          pr-number: ${{ matrix.pr-number }}
          comment: summary
          encryption-key: ${{ env.PASSPHRASE }}
          freeze: ${{ vars.FREEZE }}
          members-token: ${{ secrets.MEMBERS_TOKEN }}

  summary:
    needs: [discover, plan, apply]
    if: always() && needs.discover.result != 'skipped'
    runs-on: ubuntu-latest
    permissions:
      { contents: read, actions: write, issues: write, pull-requests: write, statuses: write }
    steps:
      - *action
      - *checkout-event
      - uses: ./action
        with:
          mode: summary
          working-directory: infra
          pr-number: ${{ inputs.pr-number }}
          stack: ${{ inputs.stack }}
          replan-workflow: self-test-rounds.yml
          members-token: ${{ secrets.MEMBERS_TOKEN }} # zizmor: ignore[secrets-outside-env] this token can only list members
