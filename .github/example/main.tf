# The stack that the project's own workflow plans and applies. It needs no provider and no backend.
variable "replicas" {
  type    = number
  default = 2
}

resource "terraform_data" "service" {
  input = { name = "orders", replicas = var.replicas }
}

output "replicas" {
  value = terraform_data.service.output.replicas
}
