# The two stacks of workflows/self-test-rounds.yml.
stacks:
  - dirs: [.github/rounds/first, .github/rounds/second]
    environments: self-test-rounds
    watch: .github/rounds/**
    approvers: CODEOWNERS
    allow-self-approval: true
    matrix: { version: 1.15.5 }
  - dirs: .github/rounds/second
    after: .github/rounds/first
