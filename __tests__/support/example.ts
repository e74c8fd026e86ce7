// The repository that the README uses as its example.

export const s3 = (key, more = 'bucket = "example-state"') =>
  `terraform {\n  backend "s3" {\n    ${key && `key = "${key}"`}\n    ${more}\n  }\n}\n`;

const app = (name) => ({
  [`apps/${name}/main.tf`]: `${s3('', '')}provider "aws" { region = "eu-west-1" }\nvariable "size" {}\n`,
  ...Object.fromEntries(
    ['staging', 'production'].flatMap((environment) => [
      [`apps/${name}/${environment}.tfvars`, 'size = 1\n'],
      [
        `apps/${name}/${environment}.tfbackend`,
        `bucket = "example-state-${environment}"\nkey = "${name}.tfstate"\n`,
      ],
    ]),
  ),
});

export const EXAMPLE = {
  ...app('billing'),
  ...app('orders'),
  'database/main.tofu': `${s3('database.tfstate', 'bucket = "example-state-production"')}variable "db_password" { sensitive = true }\n`,
  'database/.opentofu-version': '1.11.5\n',
  'network/terragrunt.hcl':
    'remote_state {\n  backend = "s3"\n  config = { bucket = "example-state-production", key = "network.tfstate", dynamodb_table = "locks" }\n}\n',
};
