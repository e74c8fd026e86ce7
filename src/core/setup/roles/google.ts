import { quoteAll, type RoleEnvironment, writeEnvironments, writeHeader } from './hcl.ts';

export function writeGoogleRoles(environments: RoleEnvironment[]): string {
  const known = writeEnvironments(environments, 'project', ({ stores }) => ({
    state_buckets: quoteAll(stores),
  }));
  return `${writeHeader('project')}

variable "repository_id" {
  # Unlike the name, it survives a rename, and nobody else can ever have it.
  description = "The answer of: gh api 'repos/{owner}/{repo}' --jq .id"
  type        = number
}

variable "project" {
  type = string
}

${known}

variable "plan_roles" {
  # roles/viewer would read the data in buckets and tables too.
  description = "What a plan may read. Add the viewer role of any other service that your stacks manage"
  type        = list(string)
  default = [
    "browser", "iam.securityReviewer", "iam.workloadIdentityPoolViewer", "serviceusage.serviceUsageViewer",
    "artifactregistry.reader", "bigquery.metadataViewer", "bigtable.viewer", "cloudfunctions.viewer", "cloudkms.viewer",
    "cloudscheduler.viewer", "cloudsql.viewer", "compute.viewer", "container.clusterViewer", "dns.reader", "monitoring.viewer",
    "pubsub.viewer", "redis.viewer", "run.viewer", "secretmanager.viewer", "spanner.viewer", "storage.bucketViewer",
  ]
}

provider "google" {
  project = var.project
}

resource "google_project_service" "login" {
  for_each           = toset(["iam", "iamcredentials", "sts", "cloudresourcemanager"])
  service            = "\${each.key}.googleapis.com"
  disable_on_destroy = false
}

resource "google_iam_workload_identity_pool" "planseal" {
  workload_identity_pool_id = "planseal"
  depends_on                = [google_project_service.login]
}

resource "google_iam_workload_identity_pool_provider" "github" {
  workload_identity_pool_id          = google_iam_workload_identity_pool.planseal.workload_identity_pool_id
  workload_identity_pool_provider_id = "github"
  attribute_condition                = "assertion.repository_id == '\${var.repository_id}'"
  attribute_mapping = {
    # Google takes a subject of up to 127 bytes, and a merge queue's can be longer.
    "google.subject"          = "assertion.repository_id + '/' + assertion.run_id"
    "attribute.repository_id" = "assertion.repository_id"
    "attribute.job"           = "has(assertion.environment) ? 'apply-' + assertion.environment : 'plan'"
  }
  oidc {
    issuer_uri = "https://token.actions.githubusercontent.com"
  }
}

resource "google_service_account" "job" {
  for_each   = local.roles
  account_id = "\${local.known[each.value.environment].name}-\${each.value.job}"
  depends_on = [google_project_service.login]
}

resource "google_service_account_iam_member" "github" {
  for_each           = local.roles
  service_account_id = google_service_account.job[each.key].name
  role               = "roles/iam.workloadIdentityUser"
  member             = "principalSet://iam.googleapis.com/\${google_iam_workload_identity_pool.planseal.name}/attribute.job/\${each.value.job == "plan" ? "plan" : "apply-\${each.value.environment}"}"
}

locals {
  # Narrow the apply role to the services that your stacks manage.
  project_roles = merge([
    for key, role in local.roles : {
      for name in role.job == "plan" ? var.plan_roles : ["editor", "resourcemanager.projectIamAdmin"] :
      "\${key} \${name}" => { role = key, name = name }
    }
  ]...)
  # A plan reads a state, and creates the first, empty one. It can overwrite or delete only a lock.
  bucket_roles = merge([
    for key, role in local.roles : {
      for pair in setproduct(local.known[role.environment].state_buckets, role.job == "plan" ? ["objectViewer", "objectCreator", "objectUser"] : ["objectAdmin"]) :
      "\${key} \${pair[0]} \${pair[1]}" => { role = key, bucket = pair[0], name = pair[1] }
    }
  ]...)
}

resource "google_project_iam_member" "job" {
  for_each = local.project_roles
  project  = var.project
  role     = "roles/\${each.value.name}"
  member   = google_service_account.job[each.value.role].member
}

# A condition needs a bucket with uniform access.
resource "google_storage_bucket_iam_member" "state" {
  for_each = local.bucket_roles
  bucket   = each.value.bucket
  role     = "roles/storage.\${each.value.name}"
  member   = google_service_account.job[each.value.role].member

  dynamic "condition" {
    for_each = each.value.name == "objectUser" ? ["locks"] : []
    content {
      title      = "Only locks"
      expression = "resource.name.endsWith('.tflock')"
    }
  }
}

output "matrix" {
  description = "Each environment's values for the settings file"
  value = {
    for name in var.environments : name => {
      google-plan-account  = google_service_account.job["\${name}-plan"].email
      google-apply-account = google_service_account.job["\${name}-apply"].email
      google-provider      = google_iam_workload_identity_pool_provider.github.name
    }
  }
}
`;
}
