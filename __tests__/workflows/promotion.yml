# One commit goes through staging and then production, each with its own plan, key and approval.
# Both environments need required reviewers and a secret PLAN_PRIVATE_KEY. The public keys go in
# the repository's variables STAGING_PUBLIC_KEY and PRODUCTION_PUBLIC_KEY.
name: Promote
on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs: { pr-number: { description: Pull request }, stack: { description: Stack } }
permissions: {}
defaults:
  run: { working-directory: infra }
jobs:
  check:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - run: terraform fmt -check -recursive
      - run: terraform init -backend=false
      - run: terraform validate
      - run: terraform test

  plan-staging:
    needs: check
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    outputs:
      plan-id: ${{ steps.plan.outputs.plan-id }}
      has-changes: ${{ steps.plan.outputs.has-changes }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - id: plan
        uses: OWNER/planseal@v1
        with:
          mode: plan
          working-directory: infra
          stack: staging
          backend-config: staging.tfbackend
          var-file: staging.tfvars
          pr-number: ${{ inputs.pr-number }}
          encryption-key: ${{ vars.STAGING_PUBLIC_KEY }}

  apply-staging:
    needs: plan-staging
    if: needs.plan-staging.outputs.has-changes == 'true'
    runs-on: ubuntu-latest
    environment: staging
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - uses: OWNER/planseal@v1
        with:
          mode: apply
          stack: staging
          plan-id: ${{ needs.plan-staging.outputs.plan-id }}
          environment: staging
          encryption-key: ${{ secrets.PLAN_PRIVATE_KEY }} # each environment has its own

  plan-production:
    # Staging's apply is skipped when it has nothing to do, and that must not hold production back.
    needs: [plan-staging, apply-staging]
    if: ${{ !cancelled() && !failure() && needs.plan-staging.result == 'success' }}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    outputs:
      plan-id: ${{ steps.plan.outputs.plan-id }}
      has-changes: ${{ steps.plan.outputs.has-changes }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - id: plan
        uses: OWNER/planseal@v1
        with:
          mode: plan
          working-directory: infra
          stack: production
          backend-config: production.tfbackend
          var-file: production.tfvars
          pr-number: ${{ inputs.pr-number }}
          encryption-key: ${{ vars.PRODUCTION_PUBLIC_KEY }}

  apply-production:
    needs: plan-production
    if: ${{ !cancelled() && needs.plan-production.outputs.has-changes == 'true' }}
    runs-on: ubuntu-latest
    environment: production
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - uses: OWNER/planseal@v1
        with:
          mode: apply
          stack: production
          plan-id: ${{ needs.plan-production.outputs.plan-id }}
          environment: production
          encryption-key: ${{ secrets.PLAN_PRIVATE_KEY }} # each environment has its own
