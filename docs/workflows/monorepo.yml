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
  # Give this job no secrets and no cloud login: GitHub drops an output that holds a secret's text.
  discover:
    if: "!github.event.issue || (github.event.issue.pull_request.merged_at && contains(github.event.comment.body, '/approve'))"
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: write }
    outputs:
      matrix: ${{ steps.it.outputs.matrix }}
      any: ${{ steps.it.outputs.has-changes }}
      first: ${{ steps.waves.outputs.first }}
      second: ${{ steps.waves.outputs.second }}
      rest: ${{ steps.waves.outputs.rest }}
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - id: it
        uses: OWNER/planseal@v1
        with: { mode: discover, pr-number: '${{ inputs.pr-number }}', stack: '${{ inputs.stack }}' }
      - id: waves
        env: { MATRIX: '${{ steps.it.outputs.matrix }}' }
        run: |
          echo "$MATRIX" | jq -r '.include | group_by(.wave) |
            "first=\(.[0] // [])", "second=\(.[1] // [])", "rest=\(.[2:] | add // [])"' >> "$GITHUB_OUTPUT"
  plan:
    needs: discover
    if: needs.discover.outputs.any != 'false' && github.event_name != 'push' && !github.event.issue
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
          stack: ${{ matrix.stack }}
          working-directory: ${{ matrix.working-directory }}
          pr-number: ${{ inputs.pr-number }}
          comment: summary
          encryption-key: ${{ vars.PLAN_PUBLIC_KEY }}
  # GitHub starts a matrix's jobs in no promised order, so each wave has a job that needs the one before.
  apply:
    needs: discover
    if: needs.discover.outputs.any != 'false' && (github.event_name == 'push' || github.event.issue)
    runs-on: ubuntu-latest
    environment: ${{ matrix.environment || 'production' }}
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    strategy:
      fail-fast: false
      max-parallel: 8
      matrix: { include: '${{ fromJSON(needs.discover.outputs.first) }}' }
    steps: &apply
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - { uses: hashicorp/setup-terraform@v4, with: { terraform_version: 1.15.5 } }
      - uses: OWNER/planseal@v1
        with:
          mode: apply
          stack: ${{ matrix.stack }}
          working-directory: ${{ matrix.working-directory }}
          comment: summary
          replan-workflow: infra.yml
          encryption-key: ${{ secrets.PLAN_PRIVATE_KEY }}
  apply-second:
    needs: [discover, apply]
    if: needs.discover.outputs.second != '[]'
    runs-on: ubuntu-latest
    environment: ${{ matrix.environment || 'production' }}
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    strategy:
      fail-fast: false
      max-parallel: 8
      matrix: { include: '${{ fromJSON(needs.discover.outputs.second) }}' }
    steps: *apply
  # The third wave and all later ones. If a change can have four waves, give each further one a job too.
  apply-rest:
    needs: [discover, apply-second]
    if: needs.discover.outputs.rest != '[]'
    runs-on: ubuntu-latest
    environment: ${{ matrix.environment || 'production' }}
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    strategy:
      max-parallel: 1
      matrix: { include: '${{ fromJSON(needs.discover.outputs.rest) }}' }
    steps: *apply
  summary:
    needs: [discover, plan, apply, apply-second, apply-rest]
    if: always() && needs.discover.result != 'skipped'
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, pull-requests: write, statuses: write }
    steps:
      - { uses: actions/checkout@v6, with: { persist-credentials: false } }
      - uses: OWNER/planseal@v1
        with: { mode: summary, pr-number: '${{ inputs.pr-number }}' }
