# Save as .github/workflows/infra.yml, and make the status `planseal` the required check.
name: Infrastructure
on:
  pull_request:
  merge_group:
  push: { branches: [main] }
  issue_comment: { types: [created] }
  workflow_dispatch:
    inputs: { pr-number: { description: Pull request }, stack: { description: Stack } }
permissions: {}
jobs:
  discover:
    if: "!github.event.issue || (github.event.issue.pull_request.merged_at && contains(github.event.comment.body, '/approve'))"
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: write }
    outputs: { matrix: '${{ steps.it.outputs.matrix }}', any: '${{ steps.it.outputs.has-changes }}' }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - id: it
        uses: OWNER/planseal@v1
        with: { mode: discover, pr-number: '${{ inputs.pr-number }}', stack: '${{ inputs.stack }}' }
  plan:
    needs: discover
    if: needs.discover.outputs.any == 'true' && github.event_name != 'push' && !github.event.issue
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    strategy:
      fail-fast: false
      max-parallel: 12
      matrix: ${{ fromJSON(needs.discover.outputs.matrix) }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - { uses: hashicorp/setup-terraform@v4, with: { terraform_version: 1.15.5 } }
      - uses: OWNER/planseal@v1
        with:
          mode: plan
          working-directory: ${{ matrix.working-directory }}
          pr-number: ${{ inputs.pr-number }}
          comment: summary
          encryption-key: ${{ vars.PLAN_PUBLIC_KEY }}
  apply:
    needs: discover
    if: needs.discover.outputs.any == 'true' && (github.event_name == 'push' || github.event.issue)
    runs-on: ubuntu-latest
    environment: production
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    strategy:
      # The matrix is in the order of its waves. With several, go one at a time and stop at a failure.
      fail-fast: ${{ contains(needs.discover.outputs.matrix, '"wave":1') }}
      max-parallel: ${{ contains(needs.discover.outputs.matrix, '"wave":1') && 1 || 8 }}
      matrix: ${{ fromJSON(needs.discover.outputs.matrix) }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - { uses: hashicorp/setup-terraform@v4, with: { terraform_version: 1.15.5 } }
      - uses: OWNER/planseal@v1
        with:
          mode: apply
          working-directory: ${{ matrix.working-directory }}
          comment: summary
          replan-workflow: infra.yml
          encryption-key: ${{ secrets.PLAN_PRIVATE_KEY }}
  summary:
    needs: [discover, plan, apply]
    if: always() && needs.discover.result != 'skipped'
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, pull-requests: write, statuses: write }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - uses: OWNER/planseal@v1
        with: { mode: summary, pr-number: '${{ inputs.pr-number }}' }
