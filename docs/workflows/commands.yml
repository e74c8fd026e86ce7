# `/replan` and `/apply` in a pull request's comments. Add it beside apply-after-merge.yml.
name: Infrastructure commands
on:
  issue_comment:
    types: [created]
permissions: {}
env:
  # An open pull request's own code, or the default branch once it has merged.
  REF: ${{ github.event.issue.state == 'open' && format('refs/pull/{0}/merge', github.event.issue.number) || '' }}
jobs:
  # Planseal checks the commenter and refuses forks before it runs anything from the checkout.
  # Put no step ahead of it that does.
  replan:
    if: >-
      github.event.issue.pull_request &&
      (startsWith(github.event.comment.body, '/replan') || contains(github.event.comment.body, fromJSON('"\n/replan"')))
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    steps:
      - uses: actions/checkout@v6
        with: { ref: '${{ env.REF }}', persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - uses: OWNER/planseal@v1
        with:
          mode: plan
          working-directory: infra
          encryption-key: ${{ vars.PLAN_PUBLIC_KEY }}

  apply:
    if: >-
      github.event.issue.pull_request &&
      (startsWith(github.event.comment.body, '/apply') || contains(github.event.comment.body, fromJSON('"\n/apply"')))
    runs-on: ubuntu-latest
    environment: production
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write, issues: write }
    steps:
      - uses: actions/checkout@v6
        with: { ref: '${{ env.REF }}', persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - uses: OWNER/planseal@v1
        with:
          mode: apply
          working-directory: infra
          lock-timeout: 30m
          freeze: ${{ vars.FREEZE }}
          encryption-key: ${{ secrets.PLAN_PRIVATE_KEY }}
