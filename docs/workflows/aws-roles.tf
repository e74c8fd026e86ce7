# The roles that Planseal's jobs log in to, for one AWS account. Apply this once, by hand.
variable "subject_prefix" {
  description = "The start of the repository's OIDC subjects, such as repo:example/infra"
  type        = string
}

variable "environment" {
  description = "The GitHub environment whose jobs may change this account"
  type        = string
  default     = "production"
}

variable "state_bucket" {
  type = string
}

# An account has one provider for GitHub. If yours exists, use a data source here.
resource "aws_iam_openid_connect_provider" "github" {
  url            = "https://token.actions.githubusercontent.com"
  client_id_list = ["sts.amazonaws.com"]
}

locals {
  subjects = {
    # Merge queues, later rounds and drift checks run on branches.
    plan  = ["${var.subject_prefix}:pull_request", "${var.subject_prefix}:ref:refs/heads/*"]
    apply = ["${var.subject_prefix}:environment:${var.environment}"]
  }
}

resource "aws_iam_role" "job" {
  for_each = local.subjects
  name     = "planseal-${var.environment}-${each.key}"
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRoleWithWebIdentity"
      Principal = { Federated = aws_iam_openid_connect_provider.github.arn }
      Condition = {
        StringEquals = { "token.actions.githubusercontent.com:aud" = "sts.amazonaws.com" }
        StringLike   = { "token.actions.githubusercontent.com:sub" = each.value }
      }
    }]
  })
}

# Narrow the apply role to the services that your stacks manage.
resource "aws_iam_role_policy_attachment" "job" {
  for_each   = { plan = "ReadOnlyAccess", apply = "AdministratorAccess" }
  role       = aws_iam_role.job[each.key].name
  policy_arn = "arn:aws:iam::aws:policy/${each.value}"
}

# A plan writes no state, but it takes the lock of the s3 backend's `use_lockfile`.
resource "aws_iam_role_policy" "lock" {
  role = aws_iam_role.job["plan"].name
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = ["s3:PutObject", "s3:DeleteObject"]
      Resource = "arn:aws:s3:::${var.state_bucket}/*.tflock"
    }]
  })
}

output "roles" {
  value = { for job, role in aws_iam_role.job : job => role.arn }
}
