# Save as .github/workflows/infra.yml. The stacks, with their roles and versions, go in .github/planseal.yml.
name: Infrastructure
on:
  pull_request: { types: [opened, synchronize, reopened, edited] } # edited: a new base needs new plans
  pull_request_review:
  issue_comment:
  merge_group:
  push: { branches: [main] }
  schedule: [{ cron: '17 5 * * 1-5' }]
  workflow_dispatch:
    inputs: { pr-number: { description: Pull request }, stack: { description: Stack } }
permissions: {}
jobs:
  discover: # give it no secrets: GitHub drops an output that holds a secret's text
    if: ${{ !github.event.issue || github.event.issue.pull_request || startsWith(github.event.issue.body, '<!-- planseal') }}
    runs-on: ubuntu-latest
    permissions: { contents: read, issues: write, pull-requests: write, statuses: write }
    outputs: { plan: '${{ steps.it.outputs.plan-matrix }}', apply: '${{ steps.it.outputs.apply-matrix }}', all: '${{ steps.it.outputs.matrix }}' }
    steps:
      - &checkout-event
        id: checkout
        uses: actions/checkout@v6
        continue-on-error: ${{ github.event.issue.pull_request != null && github.event.issue.state == 'open' }}
        with:
          ref: ${{ github.event.issue.pull_request && github.event.issue.state == 'open' && format('refs/pull/{0}/merge', github.event.issue.number) || '' }}
          persist-credentials: false
      - &checkout-head # a pull request with a conflict has no merge to check out
        if: steps.checkout.outcome == 'failure'
        uses: actions/checkout@v6
        with: { ref: 'refs/pull/${{ github.event.issue.number }}/head', persist-credentials: false }
      - { id: it, uses: OWNER/planseal@v1, with: { mode: discover, pr-number: '${{ inputs.pr-number }}', stack: '${{ inputs.stack }}' } }
  plan:
    needs: discover
    if: needs.discover.outputs.plan != ''
    name: plan ${{ matrix.job }}
    runs-on: ubuntu-latest
    permissions: { contents: read, id-token: write } # it runs unreviewed code, so it may write nothing
    strategy: { fail-fast: false, max-parallel: 12, matrix: '${{ fromJSON(needs.discover.outputs.plan) }}' }
    steps:
      - &checkout { uses: actions/checkout@v6, with: { ref: '${{ matrix.ref }}', persist-credentials: false } }
      - &tool { uses: hashicorp/setup-terraform@v4, with: { terraform_version: "${{ matrix.version || '1.15.5' }}" } }
      - &read-only { uses: aws-actions/configure-aws-credentials@v6, with: { role-to-assume: '${{ matrix.plan-role }}', aws-region: us-east-1 } }
      - uses: OWNER/planseal@v1
        with: { mode: plan, stack: '${{ matrix.stack }}', pr-number: '${{ matrix.pr-number }}', comment: summary, encryption-key: '${{ vars.PLAN_PUBLIC_KEY }}' }
  apply:
    needs: discover
    if: needs.discover.outputs.apply != ''
    name: apply ${{ matrix.job }}
    runs-on: ubuntu-latest
    environment: ${{ matrix.environment || 'production' }} # holds the private key. Limit it to main
    permissions: { contents: read, actions: write, pull-requests: read, statuses: write, issues: write, id-token: write }
    strategy: { fail-fast: false, max-parallel: 8, matrix: '${{ fromJSON(needs.discover.outputs.apply) }}' }
    steps:
      - *checkout
      - *tool
      - { uses: aws-actions/configure-aws-credentials@v6, with: { role-to-assume: '${{ matrix.apply-role }}', aws-region: us-east-1 } }
      - uses: OWNER/planseal@v1
        with: { mode: apply, stack: '${{ matrix.stack }}', pr-number: '${{ matrix.pr-number }}', comment: summary, encryption-key: '${{ secrets.PLAN_PRIVATE_KEY }}', freeze: '${{ vars.FREEZE }}', members-token: '${{ secrets.MEMBERS_TOKEN }}' }
  summary:
    needs: [discover, plan, apply, drift]
    if: always() && needs.discover.result != 'skipped'
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: write, issues: write, pull-requests: write, statuses: write }
    steps:
      - *checkout-event
      - *checkout-head
      - uses: OWNER/planseal@v1
        with: { mode: summary, pr-number: '${{ inputs.pr-number }}', stack: '${{ inputs.stack }}', replan-workflow: infra.yml, members-token: '${{ secrets.MEMBERS_TOKEN }}' } # zizmor: ignore[secrets-outside-env] this token can only list members
  drift:
    needs: discover
    if: github.event.schedule
    name: drift ${{ matrix.job }}
    runs-on: ubuntu-latest
    permissions: { contents: read, issues: write, id-token: write }
    strategy: { fail-fast: false, max-parallel: 12, matrix: '${{ fromJSON(needs.discover.outputs.all) }}' }
    steps: [*checkout, *tool, *read-only, { uses: OWNER/planseal@v1, with: { mode: drift, stack: '${{ matrix.stack }}' } }]
