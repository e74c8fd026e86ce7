# It has no backend, so every job starts from an empty state.
resource "terraform_data" "first" {
  input = 1
}
