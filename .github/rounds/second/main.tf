# The settings file puts it after ../first, so it is applied in a second round.
resource "terraform_data" "second" {
  input = 1
}
