// What `protect: '@stateful'` covers, and what it leaves alone.
import { expect, test } from '@jest/globals';
import { listPlannedSteps } from '../../src/core/envelope/build-manifest.ts';
import { readHeldKind } from '../../src/core/review/plan/held-kinds.ts';
import { isProtected } from '../../src/core/review/plan/protect.ts';
import { change, documentOf, render } from '../support/documents.ts';

function isStateful(type, kind?, steps = ['delete']) {
  return isProtected({ address: `${type}.x`, type, steps, kind }, ['@stateful']);
}

const words = (text) => text.trim().split(/\s+/);

test.each(
  words(`aws_s3_bucket aws_sqs_queue aws_dsql_cluster aws_s3tables_table awscc_rds_db_instance
    google_container_cluster google_managed_kafka_topic azurerm_storage_table azurerm_eventhub
    kubernetes_namespace kubernetes_namespace_v1 kubernetes_persistent_volume_claim_v1
    kubernetes_stateful_set kubernetes_secret_v1 helm_release github_repository gitlab_project
    cloudflare_r2_bucket cloudflare_d1_database cloudflare_zone mongodbatlas_advanced_cluster
    snowflake_database databricks_catalog confluent_kafka_topic kafka_topic ec_deployment
    elasticstack_elasticsearch_index aiven_pg planetscale_database neon_project supabase_project
    cockroach_cluster rediscloud_subscription_database clickhouse_service postgresql_database
    mysql_database digitalocean_volume hcloud_volume linode_object_storage_bucket
    oci_objectstorage_bucket openstack_blockstorage_volume_v3 scaleway_rdb_instance vault_mount
    vault_transit_secret_backend_key tfe_workspace`),
)('%s is protected when it is destroyed or replaced', (type) => {
  const actions = [['delete'], ['create', 'delete'], ['update'], ['forget']];
  expect(actions.map((steps) => isStateful(type, undefined, steps))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each(
  words(`aws_instance aws_iam_role aws_s3_bucket_policy aws_rds_cluster_instance aws_db_subnet_group
    aws_secretsmanager_secret_version aws_route_table aws_ecs_cluster awscc_s3_bucket_policy
    google_storage_bucket_iam_member google_container_node_pool azurerm_role_assignment
    azapi_update_resource azapi_resource_action kubernetes_deployment_v1 kubernetes_config_map
    kubernetes_service kubernetes_storage_class github_repository_webhook github_branch_protection
    gitlab_project_variable cloudflare_dns_record cloudflare_zone_setting mongodbatlas_database_user
    snowflake_warehouse snowflake_view databricks_cluster confluent_kafka_acl aiven_pg_user
    postgresql_role mysql_grant digitalocean_volume_attachment digitalocean_database_replica
    hcloud_server oci_core_vcn vault_policy terraform_data constructor`),
)('%s holds no data', (type) => {
  expect(isStateful(type)).toBe(false);
});

const yaml = (...kinds) => kinds.map((kind) => `---\napiVersion: v1\nkind: ${kind}\n`).join('');
const list = (...kinds) => ({ kind: 'List', items: kinds.map((kind) => ({ kind })) });

test.each([
  [
    'kubernetes_manifest',
    { manifest: { kind: 'CustomResourceDefinition' } },
    'CustomResourceDefinition',
    true,
  ],
  ['kubernetes_manifest', { manifest: { kind: 'KafkaTopic' } }, 'KafkaTopic', true],
  ['kubernetes_manifest', { manifest: { kind: 'Ingress' } }, 'Ingress', false],
  ['kubernetes_manifest', { manifest: null, object: { kind: 'Namespace' } }, 'Namespace', true],
  ['kubernetes_manifest', { manifest: list('Service', 'Secret') }, 'Service,Secret', true],
  ['kubernetes_manifest', { manifest: list('Service', 'Service', 'Job') }, 'Service,Job', false],
  ['kubernetes_manifest', { manifest: list('Service', null) }, undefined, true],
  ['kubernetes_manifest', { manifest: list() }, undefined, true],
  ['kubernetes_manifest', { manifest: { kind: 'not a kind' } }, undefined, true],
  ['kubernetes_manifest', null, undefined, true],
  ['kubectl_manifest', { yaml_body: yaml('PersistentVolumeClaim') }, 'PersistentVolumeClaim', true],
  ['kubectl_manifest', { yaml_body: yaml('Role', 'StatefulSet') }, 'Role,StatefulSet', true],
  ['kubectl_manifest', { yaml_body: '{"kind":"ConfigMap"}' }, 'ConfigMap', false],
  ['kubectl_manifest', { yaml_body: 'a: [', kind: 'Deployment' }, 'Deployment', false],
  ['kubectl_manifest', { yaml_body: 'a: [' }, undefined, true],
  [
    'azapi_resource',
    { type: 'Microsoft.Sql/servers/databases@2023-08-01' },
    'Microsoft.Sql/servers/databases',
    true,
  ],
  [
    'azapi_resource',
    { type: 'microsoft.keyvault/VAULTS@2023-07-01' },
    'microsoft.keyvault/VAULTS',
    true,
  ],
  [
    'azapi_resource',
    { type: 'Microsoft.Sql/servers/firewallRules@2023-08-01' },
    'Microsoft.Sql/servers/firewallRules',
    false,
  ],
  ['azapi_resource', { type: 7 }, undefined, true],
  [
    'aws_cloudcontrolapi_resource',
    { type_name: 'AWS::RDS::DBInstance' },
    'AWS::RDS::DBInstance',
    true,
  ],
  [
    'aws_cloudcontrolapi_resource',
    { type_name: 'AWS::Logs::LogGroup' },
    'AWS::Logs::LogGroup',
    true,
  ],
  ['aws_cloudcontrolapi_resource', { type_name: 'AWS::IAM::Role' }, 'AWS::IAM::Role', false],
  ['aws_cloudcontrolapi_resource', {}, undefined, true],
  ['aws_iam_role', { type: 'Microsoft.Sql/servers', kind: 'Secret' }, undefined, false],
])('%s with %j is a %s, and protected: %s', (type, before, kind, expected) => {
  expect(readHeldKind(type, before)).toBe(kind);
  expect(isStateful(type, kind)).toBe(expected);
});

test('a kind that is unreadable protects a generic type, and no kind frees another type', () => {
  expect(['', '(hidden)', 'Job,'].map((kind) => isStateful('kubectl_manifest', kind))).toEqual([
    true,
    true,
    true,
  ]);
  expect(isStateful('aws_s3_bucket', 'Job')).toBe(true);
});

test.each([
  ['Namespace', true],
  ['ConfigMap', false],
])('the review and the manifest both know that a manifest is a %s', (kind, expected) => {
  const document = documentOf([
    change('kubernetes_manifest.a', 'delete', { manifest: { kind } }, null),
  ]);
  expect(render(document).includes('**protected**')).toBe(expected);
  expect(listPlannedSteps(document).map((it) => isProtected(it, ['@stateful']))).toEqual([
    expected,
  ]);
});
