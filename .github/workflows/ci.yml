name: CI
on:
  pull_request:
  push:
    branches: [main]
  workflow_call:
permissions: { contents: read }
jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false, fetch-depth: 0 } # a test runs the released bundle
      - uses: actions/setup-node@v6
        with: { node-version: 24, package-manager-cache: false }
      - name: Allow the network namespace that act runs in
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run
