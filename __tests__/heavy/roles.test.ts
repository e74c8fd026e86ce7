// The Terraform that `init` writes for the roles, with the real providers. AWS's is applied to moto.
// The other two clouds have no imitation, so theirs is planned on the providers' schemas alone.
import { expect } from '@jest/globals';
import { EXAMPLE } from '../support/example.ts';
import { scenario } from '../support/scenario.ts';
import { startMoto } from '../support/services.ts';
import { Clone } from '../support/workstation.ts';

const TIMEOUT = 900_000;
const BOTH = '-var=environments=["staging","production"]';

/** Returns a function that runs Terraform in that cloud's folder. `beside` are further files there. */
async function openRoles(world, cloud, files, beside) {
  const clone = new Clone(world, files);
  await clone.planseal('init');
  const directory = `.github/planseal/${cloud}`;
  const more = Object.entries(beside).map(([name, text]) => [`${directory}/${name}`, text]);
  world.push({ ...clone.changes, ...Object.fromEntries(more) });
  const terminal = world.terminal({ directory });
  terminal('fmt', '-check', '-diff', 'roles.tf');
  return { terminal, settings: clone.read('.github/planseal.yml') };
}

scenario(
  'on AWS only the environment may write, and a plan reads no data but its states',
  async (world) => {
    const { provider } = await startMoto(world, { MOTO_IAM_LOAD_MANAGED_POLICIES: 'true' });
    const { terminal, settings } = await openRoles(world, 'aws', EXAMPLE, {
      'provider.tf': provider,
    });
    const newState = 'example-state-staging/env:/new/a.tfstate';
    terminal(
      'apply',
      '-auto-approve',
      BOTH,
      '-var=subject_prefix=repo:example/infra',
      `-var=new_states=["${newState}"]`,
    );
    for (const arn of Object.values(JSON.parse(terminal('output', '-json', 'matrix'))).flatMap(
      Object.values,
    )) {
      expect(settings).toContain(arn.replace(/\d{12}/, 'ACCOUNT_ID'));
    }

    const { resources } = JSON.parse(terminal('state', 'pull'));
    const find = (type, key) =>
      resources.find((it) => it.type === type).instances.find((it) => it.index_key === key)
        .attributes;
    const trusted = (key) =>
      Object.values(
        JSON.parse(find('aws_iam_role', key).assume_role_policy).Statement[0].Condition.StringLike,
      ).flat();
    expect([
      trusted('staging-apply'),
      trusted('staging-plan'),
      find('aws_iam_role', 'staging-apply').max_session_duration,
    ]).toEqual([
      ['repo:example/infra:environment:staging'],
      ['repo:example/infra:pull_request', 'repo:example/infra:ref:refs/heads/*'],
      21_600,
    ]);
    const { Statement } = JSON.parse(find('aws_iam_role_policy', 'production').policy);
    const [bucket, table] = [
      'arn:aws:s3:::example-state-production',
      'arn:aws:dynamodb:*:*:table/locks',
    ];
    expect(Statement).toMatchObject([
      { Effect: 'Deny', Action: expect.arrayContaining(['s3:GetObject', 'dynamodb:Scan']) },
      { Sid: 'LockFiles', Resource: `${bucket}/*.tflock` },
      { Sid: 'LockTables', Resource: table },
      { Sid: 'NewStates', Resource: `arn:aws:s3:::${newState}` },
    ]);
    expect(Statement[0].NotResource.sort()).toEqual([table, 'arn:aws:s3:::-', `${bucket}/*`]);
  },
  TIMEOUT,
);

const inEachEnvironment = (backend) =>
  Object.fromEntries(
    ['staging', 'production'].map((it) => [
      `${it}/main.tf`,
      `terraform {\n backend ${backend.replaceAll('ENV', it)}\n}`,
    ]),
  );

scenario(
  'on Azure each identity trusts whole subjects, and reaches only its own states',
  async (world) => {
    const id = '00000000-0000-0000-0000-000000000000';
    const test = `mock_provider "azurerm" {
      mock_data "azurerm_subscription" { defaults = { id = "/subscriptions/${id}" } }
      mock_data "azurerm_resources" {
        defaults = { resources = [{ id = "/subscriptions/${id}/resourceGroups/a/providers/Microsoft.Storage/storageAccounts/state", name = "", location = "", resource_group_name = "", tags = {}, type = "" }] }
      }
    }
    run "plan" {
      command = plan
      assert {
        condition = [for key, it in azurerm_federated_identity_credential.github : it.subject if startswith(key, "staging")] == ["p:environment:staging", "p:pull_request", "p:ref:refs/heads/main"]
        error_message = "subjects"
      }
      assert {
        condition = [for it in azurerm_role_assignment.state : basename(it.scope)] == ["production", "production", "staging", "staging"]
        error_message = "containers"
      }
    }`;
    const files = inEachEnvironment(
      '"azurerm" {\n storage_account_name = "state"\n container_name = "ENV"\n key = "a"\n}',
    );
    const { terminal } = await openRoles(world, 'azure', files, { 'roles.tftest.hcl': test });
    const variables = ['subject_prefix=p', `subscription_id=${id}`, 'location=westeurope'].map(
      (it) => `-var=${it}`,
    );
    const said = terminal('test', '-no-color', BOTH, ...variables);
    expect([said.includes('1 passed'), said.includes('Warning')]).toEqual([true, false]);
  },
  TIMEOUT,
);

scenario(
  'on Google Cloud the subject is short, and a plan can overwrite only a lock',
  async (world) => {
    const test = `mock_provider "google" {}
    run "plan" {
      command = plan
      assert {
        condition = [for key, it in google_storage_bucket_iam_member.state : "\${it.bucket} \${it.role} \${length(it.condition)}" if startswith(key, "staging-plan")] == ["state-staging roles/storage.objectCreator 0", "state-staging roles/storage.objectUser 1", "state-staging roles/storage.objectViewer 0"]
        error_message = "buckets"
      }
      assert {
        condition = !strcontains(google_iam_workload_identity_pool_provider.github.attribute_mapping["google.subject"], "assertion.sub")
        error_message = "subject"
      }
    }`;
    const files = inEachEnvironment('"gcs" {\n bucket = "state-ENV"\n prefix = "a"\n}');
    const { terminal } = await openRoles(world, 'google', files, { 'roles.tftest.hcl': test });
    const said = terminal(
      'test',
      '-no-color',
      BOTH,
      '-var=repository_id=1',
      '-var=project=example',
    );
    expect([said.includes('1 passed'), said.includes('Warning')]).toEqual([true, false]);
  },
  TIMEOUT,
);
