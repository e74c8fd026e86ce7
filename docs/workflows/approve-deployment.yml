name: Infrastructure
on:
  pull_request:
  workflow_dispatch: # plans again when a plan goes stale after the merge
    inputs: { pr-number: { description: Pull request }, stack: { description: Stack } }
permissions: {}
jobs:
  plan:
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write, id-token: write }
    outputs:
      plan-id: ${{ steps.plan.outputs.plan-id }}
      has-changes: ${{ steps.plan.outputs.has-changes }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - uses: aws-actions/configure-aws-credentials@v6
        with: { role-to-assume: '${{ vars.PLAN_ROLE }}', aws-region: us-east-1 }
      - id: plan
        uses: OWNER/planseal@v1
        with:
          mode: plan
          working-directory: infra
          pr-number: ${{ inputs.pr-number }}
          encryption-key: ${{ vars.PLAN_PUBLIC_KEY }}
  apply:
    needs: plan
    if: needs.plan.outputs.has-changes != 'false'
    runs-on: ubuntu-latest
    environment: production
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write, id-token: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - uses: aws-actions/configure-aws-credentials@v6
        with: { role-to-assume: '${{ vars.APPLY_ROLE }}', aws-region: us-east-1 }
      - uses: OWNER/planseal@v1
        with:
          mode: apply
          plan-id: ${{ needs.plan.outputs.plan-id }}
          environment: production
          encryption-key: ${{ secrets.PLAN_PRIVATE_KEY }}
