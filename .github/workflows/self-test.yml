# Uses the action on GitHub itself, to check what docs/contributing.md lists as unconfirmed.
# Create an environment `self-test` with a required reviewer, and open a pull request that edits
# .github/example. Approve the deployment, re-run the job that fails on purpose, comment `/approve ID` for
# the stack `example-merged`, and merge, through a queue if there is one.
# It needs an environment `self-test` with a required reviewer. The stack holds nothing secret,
# which is why its passphrase can stand here.
name: Self-test
on:
  pull_request:
    paths: [.github/example/**]
  merge_group:
  push:
    branches: [main]
    paths: [.github/example/**]
permissions: {}
env:
  PASSPHRASE: the example stack holds nothing secret
jobs:
  plan:
    if: github.event_name != 'push'
    strategy:
      fail-fast: false
      matrix: { os: [ubuntu-latest, macos-latest, windows-latest] }
    runs-on: ${{ matrix.os }}
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - uses: ./
        with:
          mode: plan
          working-directory: .github/example
          stack: example-${{ matrix.os }}
          watch: .github/example/**
          encryption-key: ${{ env.PASSPHRASE }}
      - name: Plan the stack that is applied after the merge
        if: runner.os == 'Linux'
        uses: ./
        with:
          mode: plan
          working-directory: .github/example
          stack: example-merged
          watch: .github/example/**
          comment: summary
          encryption-key: ${{ env.PASSPHRASE }}

  summary:
    needs: plan
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, pull-requests: write, statuses: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: ./
        with: { mode: summary }

  deploy:
    needs: plan
    if: github.event_name == 'pull_request'
    strategy:
      fail-fast: false
      matrix: { os: [ubuntu-latest, macos-latest, windows-latest] }
    runs-on: ${{ matrix.os }}
    environment: self-test
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - name: Fail the first attempt on Linux, so that it is re-run
        if: runner.os == 'Linux' && github.run_attempt == 1
        run: |
          echo "::error::Choose 'Re-run failed jobs' and approve again, to check that attempt 2 finds attempt 1's plan."
          exit 1
      - uses: ./
        with:
          mode: apply
          stack: example-${{ matrix.os }}
          environment: self-test
          encryption-key: ${{ env.PASSPHRASE }}

  facts:
    needs: deploy
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, statuses: read }
    env:
      GH_TOKEN: ${{ github.token }}
      RUN: repos/${{ github.repository }}/actions/runs/${{ github.run_id }}
      HEAD: ${{ github.event.pull_request.head.sha }}
    steps:
      - name: A pull request's run has the pull request's head as its own
        run: test "$(gh api "$RUN" --jq .head_sha)" = "$HEAD"
      - name: The activity names who pushed, and goes back to the branch's creation
        env: { BRANCH: '${{ github.head_ref }}' }
        run: |
          gh api -X GET "repos/$GITHUB_REPOSITORY/activity" -f "ref=refs/heads/$BRANCH" \
            --jq '.[] | "\(.activity_type) \(.actor.login) \(.after)"' | tee activity
          grep " $HEAD$" activity
          grep '^branch_creation ' activity
      - name: The token can read whether an environment prevents self-review
        run: gh api "repos/$GITHUB_REPOSITORY/environments/self-test" | grep prevent_self_review
      - name: A receipt outlives a plan's three days
        run: |
          gh api "$RUN/artifacts" --jq '.artifacts[] | select(.name | startswith("planseal-receipt-")) |
            (.expires_at | fromdate) - (.created_at | fromdate) > 4 * 86400' | grep true
      - name: Note the answers that Planseal accepts either way
        run: |
          {
            echo "GraphQL calls this token: $(gh api graphql -f query='{ viewer { login } }' --jq .data.viewer.login)"
            echo "Approvals listed in attempt $GITHUB_RUN_ATTEMPT: $(gh api "$RUN/approvals" --jq length)"
          } >> "$GITHUB_STEP_SUMMARY"

  ledger:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    permissions: { contents: write, statuses: write }
    env:
      GH_TOKEN: ${{ github.token }}
      HEAD: ${{ github.event.pull_request.head.sha }}
    steps:
      - name: Statuses keep their links, are listed at once and in order, and outlast a forced push
        run: |
          repo="repos/$GITHUB_REPOSITORY"
          branch="self-test-$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
          tree=$(gh api "$repo/git/commits/$HEAD" --jq .tree.sha)
          dropped=$(gh api "$repo/git/commits" -f message=Dropped -f "tree=$tree" -f "parents[]=$HEAD" --jq .sha)
          gh api --silent "$repo/git/refs" -f "ref=refs/heads/$branch" -f "sha=$dropped"
          trap 'gh api --silent -X DELETE "$repo/git/refs/heads/$branch"' EXIT

          link=$(printf '%-999s' "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY#data=" | tr ' ' x)
          add() { gh api "$repo/statuses/$1" -f state=success -f context=self-test -f "target_url=$link" --jq .id; }
          first=$(add "$dropped")
          second=$(add "$HEAD")
          gh api --silent -X PATCH "$repo/git/refs/heads/$branch" -f "sha=$HEAD" -F force=true
          third=$(add "$dropped")

          test "$(gh api "$repo/commits/$dropped/statuses" --jq '[.[].id] | join(" ")')" = "$third $first"
          test "$first" -lt "$second"
          test "$second" -lt "$third"
          test "$(gh api "$repo/commits/$dropped/statuses" --jq '.[0].target_url')" = "$link"
          query="{ repository(owner: \"${GITHUB_REPOSITORY%/*}\", name: \"${GITHUB_REPOSITORY#*/}\") {
            object(oid: \"$dropped\") { ... on Commit { status { contexts { targetUrl } } } } } }"
          test "$(gh api graphql -f "query=$query" --jq '.data.repository.object.status.contexts[0].targetUrl')" = "$link"

  after-merge:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: write, pull-requests: write, statuses: write }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: 1.15.5 }
      - id: apply
        uses: ./
        with:
          mode: apply
          stack: example-merged
          allow-self-approval: true
          encryption-key: ${{ env.PASSPHRASE }}
      - env: { OUTCOME: '${{ steps.apply.outputs.outcome }}' }
        run: test "$OUTCOME" = applied
      - name: The activity tells a merge from a direct push
        env: { GH_TOKEN: '${{ github.token }}' }
        run: |
          gh api -X GET "repos/$GITHUB_REPOSITORY/activity" -f "ref=$GITHUB_REF" \
            --jq '.[] | "\(.activity_type) \(.after)"' | grep "_merge $GITHUB_SHA$"
