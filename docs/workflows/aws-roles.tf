# The two roles that Planseal's jobs log in to. A plan runs code that nobody has reviewed, so its role
# changes no resource. The role that does is open only to the jobs of one GitHub environment.
# Apply this by hand, as an administrator. For each further account, first run `terraform workspace new NAME`.

variable "subject_prefix" {
  # It changes when the repository is renamed or transferred. Apply this again then.
  description = "The answer of: gh api 'repos/{owner}/{repo}/actions/oidc/customization/sub' --jq .sub_claim_prefix"
  type        = string
}

variable "environments" {
  description = "The environments that live in this account, out of [\"staging\", \"production\"]"
  type        = set(string)
}

locals {
  # Where each environment keeps its states. Add to this when a stack uses another place.
  known = {
    "staging" = {
      name          = "planseal-staging"
      state_buckets = ["example-state-staging"]
      lock_tables   = []
    }
    "production" = {
      name          = "planseal-production"
      state_buckets = ["example-state-production"]
      lock_tables   = ["locks"]
    }
  }
  environments = { for name in var.environments : name => local.known[name] }
  roles = {
    for pair in setproduct(var.environments, ["plan", "apply"]) :
    "${pair[0]}-${pair[1]}" => { environment = pair[0], job = pair[1] }
  }
}

variable "has_github_provider" {
  description = "Whether the account already has an OIDC provider for GitHub. It can have only one"
  type        = bool
  default     = false
}

variable "readable_data" {
  description = "ARNs of objects and tables that plans may read, because a stack manages or reads their content"
  type        = list(string)
  default     = []
}

variable "new_states" {
  # The first plan in a new workspace writes an empty state, and IAM cannot allow that without allowing
  # it to be overwritten. So name the state here until that plan has run, or make the workspace by hand.
  description = "States that plans may write, each as BUCKET/env:/WORKSPACE/KEY"
  type        = list(string)
  default     = []
}

resource "aws_iam_openid_connect_provider" "github" {
  count          = var.has_github_provider ? 0 : 1
  url            = "https://token.actions.githubusercontent.com"
  client_id_list = ["sts.amazonaws.com"]
}

data "aws_iam_openid_connect_provider" "github" {
  count = var.has_github_provider ? 1 : 0
  url   = "https://token.actions.githubusercontent.com"
}

locals {
  provider_arn = one(concat(aws_iam_openid_connect_provider.github[*].arn, data.aws_iam_openid_connect_provider.github[*].arn))
  # Comments, merge queues, later rounds and drift checks run on branches.
  plan_subjects = ["${var.subject_prefix}:pull_request", "${var.subject_prefix}:ref:refs/heads/*"]
}

resource "aws_iam_role" "job" {
  for_each = local.roles
  name     = "${local.known[each.value.environment].name}-${each.value.job}"
  # The usual hour would leave a longer apply unable to save its state.
  max_session_duration = 21600
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRoleWithWebIdentity"
      Principal = { Federated = local.provider_arn }
      Condition = {
        StringEquals = { "token.actions.githubusercontent.com:aud" = "sts.amazonaws.com" }
        StringLike = {
          "token.actions.githubusercontent.com:sub" = each.value.job == "plan" ? local.plan_subjects : ["${var.subject_prefix}:environment:${replace(each.value.environment, ":", "%3A")}"]
        }
      }
    }]
  })
}

# Narrow the apply role to the services that your stacks manage.
resource "aws_iam_role_policy_attachment" "job" {
  for_each   = local.roles
  role       = aws_iam_role.job[each.key].name
  policy_arn = "arn:aws:iam::aws:policy/${each.value.job == "plan" ? "ReadOnlyAccess" : "AdministratorAccess"}"
}

# ReadOnlyAccess reads data as well as configuration, and cannot lock a state. This mends both.
data "aws_iam_policy_document" "plan" {
  for_each = local.environments

  statement {
    sid    = "NoData"
    effect = "Deny"
    actions = [
      "s3:GetObject", "s3:GetObjectVersion", "s3:GetObjectTorrent", "s3:GetObjectVersionTorrent",
      "dynamodb:GetItem", "dynamodb:BatchGetItem", "dynamodb:Query", "dynamodb:Scan", "dynamodb:PartiQLSelect", "dynamodb:GetRecords",
      "athena:GetQueryResults", "cassandra:Select", "es:ESHttpGet", "kinesis:GetRecords", "sdb:Select", "sqs:ReceiveMessage",
      "logs:GetLogEvents", "logs:FilterLogEvents", "logs:StartQuery", "logs:StartLiveTail", "rds:Download*",
    ]
    not_resources = concat(
      # This matches nothing. It keeps the list from being empty.
      ["arn:aws:s3:::-"],
      formatlist("arn:aws:s3:::%s/*", each.value.state_buckets),
      formatlist("arn:aws:dynamodb:*:*:table/%s", each.value.lock_tables),
      var.readable_data,
    )
  }

  dynamic "statement" {
    for_each = {
      for name, grant in {
        LockFiles  = { actions = ["s3:PutObject", "s3:DeleteObject"], on = formatlist("arn:aws:s3:::%s/*.tflock", each.value.state_buckets) }
        LockTables = { actions = ["dynamodb:PutItem", "dynamodb:DeleteItem"], on = formatlist("arn:aws:dynamodb:*:*:table/%s", each.value.lock_tables) }
        NewStates  = { actions = ["s3:PutObject"], on = formatlist("arn:aws:s3:::%s", var.new_states) }
      } : name => grant if length(grant.on) > 0
    }
    content {
      sid       = statement.key
      actions   = statement.value.actions
      resources = statement.value.on
    }
  }
}

resource "aws_iam_role_policy" "plan" {
  for_each = local.environments
  role     = aws_iam_role.job["${each.key}-plan"].name
  policy   = data.aws_iam_policy_document.plan[each.key].json
}

output "matrix" {
  description = "Each environment's values for the settings file"
  value = {
    for name in var.environments : name => {
      plan-role  = aws_iam_role.job["${name}-plan"].arn
      apply-role = aws_iam_role.job["${name}-apply"].arn
    }
  }
}
