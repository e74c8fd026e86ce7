name: Drift
on:
  schedule:
    - cron: '17 5 * * 1-5'
  workflow_dispatch:
permissions: {}
concurrency: drift
jobs:
  # Give this job no secrets and no cloud login: GitHub drops an output that holds a secret's text.
  discover:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    outputs:
      matrix: ${{ steps.discover.outputs.matrix }}
      has-changes: ${{ steps.discover.outputs.has-changes }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - id: discover
        uses: OWNER/planseal@v1
        with: { mode: discover }

  drift:
    needs: discover
    if: needs.discover.outputs.has-changes != 'false'
    runs-on: ubuntu-latest
    permissions: { contents: read, issues: write }
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.discover.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - uses: OWNER/planseal@v1
        with:
          mode: drift
          stack: ${{ matrix.stack }}
          working-directory: ${{ matrix.working-directory }}
