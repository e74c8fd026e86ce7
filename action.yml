name: Planseal
description: Saves a Terraform or OpenTofu plan, shows it for review, and applies exactly that plan once it is approved.
author: The Planseal authors
branding:
  icon: lock
  color: purple

# Only `token` has a `default` here. Apply must tell an input that is left out, which it takes from
# the plan, from one that is stated, which it checks against the plan.
inputs:
  mode:
    description: '`plan`, `apply`, `drift`, `discover` or `summary`.'
    required: true
  working-directory:
    description: The root module, from the workspace. `infra`, `./infra` and `infra/` are one stack. In `discover` and `summary`, the directory to search. Default the repository's root, or with a `plan-id` the plan's.
  stack:
    description: The name that ties a plan to its comment and its apply. Set it when one directory serves several backends or var files. For a stack of the settings file, it is the only input that a step needs to find it. Plan, apply and drift also take a list of such names, and work on each in turn. In `discover`, the one stack to list. Default the directory, followed by `:workspace` unless that is `default`.
  tool:
    description: "`terraform`, `tofu`, `terragrunt`, or a path. `discover` and `summary` use only Terragrunt, and find it on `PATH` without this input. Default `terraform`, or in apply the plan's."
  workspace:
    description: The workspace, which is created if it does not exist. Default `TF_WORKSPACE`, else `default`, or with a `plan-id` the plan's.
  var:
    description: A list of `name=value`. Apply uses it only for ephemeral variables, and for those that OpenTofu needs to decrypt the plan. Any other value is ignored with a warning, or refused if the plan's is empty or is another secret.
  var-file:
    description: A list of var files, from `working-directory`.
  backend-config:
    description: A list of `key=value` or of files, from `working-directory`.
  target:
    description: A list of addresses to limit the plan to.
  replace:
    description: A list of addresses to replace.
  destroy:
    description: Plan to destroy everything. Default `false`.
  refresh-only:
    description: Plan only to record outside changes in the state. Default `false`.
  init-args:
    description: Further flags for `init`, quoted as in a shell.
  plan-args:
    description: Further flags for `plan`, quoted as in a shell.
  apply-args:
    description: Further flags for `apply`, quoted as in a shell.
  lock-timeout:
    description: How long to wait for the state lock. Default `5m`.
  encryption-key:
    description: Required in apply, and in plan unless the settings file has `public-key`. age public keys (plan only), age private keys or a whole `age-keygen` file, a passphrase of 16 or more characters, or the word `none`.
  retention-days:
    description: How long the artifact is kept and the plan may be applied. Default `3`, or `30` under the key `apply` with `on-command`.
  max-age:
    description: A shorter limit, such as `90s`, `30m` or `12h`. The shorter of the two jobs' limits holds.
  include:
    description: A list of globs, from the repository's root, of further files to carry from plan to apply. `!` excludes, also from what the plan generated.
  watch:
    description: A list of globs, from the repository's root, of further files that the stack depends on. `!` excludes. In `discover` and `summary`, a change to one affects every stack.
  protect:
    description: A list of address patterns whose destruction needs `allow-destroy`. `*` is the only special character. `@stateful` stands for resource types that hold data, and `none` turns this off. Both jobs' lists hold. Default `@stateful`.
  policy-command:
    description: A program and its arguments, run in the workspace with the path of the plan's JSON as its last argument. It sees the base branch's version of the tracked files. A non-zero exit blocks the plan.
  comment:
    description: '`always`, `changes` (no new comment for an empty plan), `summary` (left to `summary` mode) or `never` (in `drift`, no issue). Default `always`.'
  show-values:
    description: Whether the review shows attribute values. `true`, `false`, or `auto`, which shows them in private repositories only. Default `auto`.
  redact:
    description: A list of further values to hide. The runner's own masking does not reach comments.
  plan-id:
    description: The plan to apply. Default the stack's latest.
  environment:
    description: The environment whose approval counts.
  approval:
    description: '`environment`, `review`, `both` or `none`. Default `environment` if that input is set, else `review`.'
  required-approvals:
    description: How many people must approve, for `review`. Default `1`.
  approvers:
    description: A list of those who may approve, as logins, `@org/team`, or `CODEOWNERS` for the owners of the stack's directory. Default anyone with write access, or whom the environment names.
  allow-self-approval:
    description: Whether a plan's makers, such as the pull request's author, count for their own part, for `review`. Default `false`.
  keep-approvals:
    description: Whether a `review` approval passes to a new plan that is provably the same one. Default `false`.
  emergency-approvers:
    description: A list, like `approvers`, of those whose `/emergency ID REASON` stands in for a review and passes a freeze. Default nobody.
  members-token:
    description: 'A token with the organisation’s permission `members: read`. It is used only to ask who is in a team that those two lists name.'
  freeze:
    description: For apply. Any text stops it, with that text as the cause. Give it a variable of the repository or the environment.
  verify-live:
    description: Whether apply first checks that nothing which the plan's changes rest on has changed outside Terraform. `true`, `false`, or `auto`, which checks a plan that is over an hour old, or whose stack comes `after` one of another directory that was applied since. Default `auto`.
  backup-state:
    description: Whether to keep an encrypted copy of the state before applying. `true`, `false`, or `auto`, which does so when the plan changes provider versions. Default `auto`.
  replan-workflow:
    description: A workflow file to dispatch. `summary` starts the next round in it, with the input `pr-number`. Apply asks it for a new plan when it finds one stale, with `pr-number` and `stack`.
  stacks:
    description: For `discover` and `summary`, a list of globs of directories. `!` excludes. Default every root module found.
  max-jobs:
    description: For `discover`, how many entries a matrix should have at most. Beyond that, stacks share a job. Default `256`.
  pr-number:
    description: The pull request, or the overview or drift issue. Default the event's.
  token:
    description: The workflow's token, an App's or a person's. Every job must use the same identity. Default `github.token`.
    default: ${{ github.token }}

outputs:
  outcome:
    description: What happened. Set on every path.
  reason:
    description: Why the step is red. Empty when it is green.
  replan-required:
    description: '`true` when only a new plan can move things forward.'
  has-changes:
    description: '`true` when there is something to apply, even if it only moves, imports, forgets or changes outputs. After `discover`, whether the matrix has an entry.'
  plan-id:
    description: The SHA-256 of the stored plan, in hex. People see its first 12 characters, the short id.
  to-add:
    description: Resources to create. A replacement is one add and one destroy.
  to-change:
    description: Resources to change in place.
  to-destroy:
    description: Resources to destroy.
  to-replace:
    description: Resources to replace.
  to-import:
    description: Resources to import.
  to-move:
    description: Resources that move to another address.
  to-forget:
    description: Resources that leave the state without being destroyed.
  risks:
    description: Resources that the review lists under "Check these". Set by plan and drift.
  drifted:
    description: Resources that changed outside Terraform in a way that the plan acts on.
  comment-url:
    description: The URL of the comment, or after `drift` of the issue.
  outputs:
    description: After apply, a JSON object of the root outputs that hold no secret, name to value.
  receipt:
    description: After an apply that ran, even in part, a JSON object that says who approved what. It is also kept as an artifact.
  matrix:
    description: 'After `discover`, the stacks that the event affects: `{"include":[…]}`, sorted by wave. An entry has `job`, `stack`, `working-directory`, `environment`, `pr-number`, `ref`, `terraform-version`, `opentofu-version`, `terragrunt-version`, `wave` and the stack’s `matrix` keys from the settings file. GitHub may start its jobs in any order.'
  plan-matrix:
    description: After `discover`, the stacks to plan in this round, in the form of `matrix`. It is the empty string when there is none.
  apply-matrix:
    description: After `discover`, the stacks to apply in this round, in the same way.

runs:
  using: node24
  main: dist/index.js
  post: dist/post.js
