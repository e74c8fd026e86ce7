# Save as .github/workflows/infra.yml, the name that `replan-workflow` gives below.
name: Infrastructure
on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  issue_comment: # `/approve` applies a plan that was made after the merge
    types: [created]
  workflow_dispatch: # plans the tip of main for a merged pull request
    inputs: { pr-number: { description: Pull request }, stack: { description: Stack } }
permissions: {}
jobs:
  plan:
    if: github.event_name != 'push' && github.event_name != 'issue_comment'
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    concurrency:
      group: plan-${{ inputs.pr-number || github.ref }}
      cancel-in-progress: false
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - uses: OWNER/planseal@v1
        with:
          mode: plan
          working-directory: infra
          pr-number: ${{ inputs.pr-number }}
          encryption-key: ${{ vars.PLAN_PUBLIC_KEY }}

  # No concurrency group: it would drop a waiting apply when the next push arrives. The state lock
  # puts applies in line instead.
  apply:
    if: >-
      github.event_name == 'push' ||
      (github.event.issue.pull_request.merged_at &&
      (contains(github.event.comment.body, '/approve') || contains(github.event.comment.body, '/emergency')))
    runs-on: ubuntu-latest
    environment: production # holds the private key. Limit it to main; it needs no reviewers
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write, issues: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - uses: OWNER/planseal@v1
        with:
          mode: apply
          working-directory: infra
          lock-timeout: 30m
          freeze: ${{ vars.FREEZE }}
          replan-workflow: infra.yml
          encryption-key: ${{ secrets.PLAN_PRIVATE_KEY }}
