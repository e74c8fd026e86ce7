import {
  quoteAll,
  type RoleEnvironment,
  SUBJECT_PREFIX,
  writeEnvironments,
  writeHeader,
} from './hcl.ts';

/** Each store is `ACCOUNT/CONTAINER`. `branches` are those on which a plan job can run. */
export function writeAzureRoles(environments: RoleEnvironment[], branches: string[]): string {
  const known = writeEnvironments(environments, 'subscription', ({ stores }) => ({
    state_containers: quoteAll(stores),
  }));
  return `${writeHeader('subscription')}

${SUBJECT_PREFIX}

variable "subscription_id" {
  type = string
}

variable "location" {
  description = "The region of the identities, such as westeurope"
  type        = string
}

${known}

provider "azurerm" {
  subscription_id = var.subscription_id
  features {}
}

data "azurerm_subscription" "this" {}

resource "azurerm_resource_group" "planseal" {
  name     = "planseal"
  location = var.location
}

resource "azurerm_user_assigned_identity" "job" {
  for_each            = local.roles
  name                = "\${local.known[each.value.environment].name}-\${each.value.job}"
  resource_group_name = azurerm_resource_group.planseal.name
  location            = var.location
}

locals {
  # A subject takes no pattern here, and an identity at most 20. A merge queue's changes each time, so it cannot log in.
  plan_subjects = concat(["pull_request"], formatlist("ref:refs/heads/%s", ${quoteAll(branches)}))
  subjects = merge([
    for key, role in local.roles : {
      for subject in role.job == "plan" ? local.plan_subjects : ["environment:\${replace(role.environment, ":", "%3A")}"] :
      "\${key} \${subject}" => { role = key, subject = subject }
    }
  ]...)
  containers = merge([
    for key, role in local.roles : {
      for container in local.known[role.environment].state_containers :
      "\${key} \${container}" => { role = key, account = dirname(container), name = basename(container) }
    }
  ]...)
}

resource "azurerm_federated_identity_credential" "github" {
  for_each                  = local.subjects
  name                      = "github-\${substr(sha256(each.value.subject), 0, 8)}"
  user_assigned_identity_id = azurerm_user_assigned_identity.job[each.value.role].id
  issuer                    = "https://token.actions.githubusercontent.com"
  audience                  = ["api://AzureADTokenExchange"]
  subject                   = "\${var.subject_prefix}:\${each.value.subject}"
}

# Reader sees configuration, and no data or keys. Narrow the apply role to what your stacks manage.
resource "azurerm_role_assignment" "job" {
  for_each             = local.roles
  scope                = data.azurerm_subscription.this.id
  role_definition_name = each.value.job == "plan" ? "Reader" : "Owner"
  principal_id         = azurerm_user_assigned_identity.job[each.key].principal_id
  principal_type       = "ServicePrincipal"
}

# This looks in the one subscription. For an account elsewhere, write its id into the scope below.
data "azurerm_resources" "state" {
  for_each = toset([for container in local.containers : container.account])
  type     = "Microsoft.Storage/storageAccounts"
  name     = each.key
}

# The lock is a lease on the state itself, which takes the right to write it. So a plan can write a state
# too. Turn on versioning for the storage account.
resource "azurerm_role_assignment" "state" {
  for_each             = local.containers
  scope                = "\${one(data.azurerm_resources.state[each.value.account].resources).id}/blobServices/default/containers/\${each.value.name}"
  role_definition_name = "Storage Blob Data Contributor"
  principal_id         = azurerm_user_assigned_identity.job[each.value.role].principal_id
  principal_type       = "ServicePrincipal"
}

output "matrix" {
  description = "Each environment's values for the settings file"
  value = {
    for name in var.environments : name => {
      azure-plan-client  = azurerm_user_assigned_identity.job["\${name}-plan"].client_id
      azure-apply-client = azurerm_user_assigned_identity.job["\${name}-apply"].client_id
      azure-tenant       = data.azurerm_subscription.this.tenant_id
      azure-subscription = var.subscription_id
    }
  }
}
`;
}
