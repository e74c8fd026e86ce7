// The rules that go by what a setting's words mean. Each change gets its row, and the change back gets none.
import { expect, test } from '@jest/globals';
import { listRiskRows } from '../../src/core/render/risks.ts';
import { change, documentOf, reviewInputFor } from '../support/documents.ts';

function rows(type, before, after, options) {
  const action = before ? (after ? 'update' : 'delete') : 'create';
  const { risks } = reviewInputFor(
    documentOf([change(`${type}.a`, action, before, after)]),
    options,
  ).review;
  return {
    kinds: [...new Set(risks.map(({ kind }) => kind))],
    texts: listRiskRows(risks).map((row) => row.change.replaceAll('`', '')),
  };
}

/** `nest('a.b', 1)` is `{ a: [{ b: 1 }] }`. */
function nest(path, value) {
  const [name, ...rest] = path.split('.');
  return { [name]: rest.length > 0 ? [nest(rest.join('.'), value)] : value };
}

const POD = 'spec.template.spec';
test.each([
  ['authentication', 'aws_instance', 'metadata_options.http_tokens', 'required', 'optional'],
  ['authentication', 'google_redis_instance', 'auth_enabled', true, false],
  ['authentication', 'azurerm_kubernetes_cluster', 'local_account_disabled', true, false],
  ['encryption', 'aws_lb_listener', 'protocol', 'HTTPS', 'HTTP'],
  [
    'encryption',
    'aws_lb_listener',
    'ssl_policy',
    'ELBSecurityPolicy-TLS13-1-2-2021-06',
    'ELBSecurityPolicy-2016-08',
  ],
  ['public', 'github_repository', 'visibility', 'private', 'public'],
  ['public', 'kubernetes_service_v1', 'spec.type', 'ClusterIP', 'LoadBalancer'],
  [
    'privilege',
    'kubernetes_deployment_v1',
    `${POD}.container.security_context.privileged`,
    false,
    true,
  ],
  ['privilege', 'kubernetes_deployment_v1', `${POD}.security_context.run_as_user`, '1000', '0'],
  ['permissions', 'kubernetes_cluster_role_v1', 'rule.verbs', ['get'], ['*']],
  ['administrator', 'github_membership', 'role', 'member', 'admin'],
  ['guard', 'aws_cloudfront_distribution', 'web_acl_id', 'arn:web', ''],
  [
    'guard',
    'github_branch_protection',
    'required_pull_request_reviews.required_approving_review_count',
    2,
    0,
  ],
  [
    'guard',
    'github_branch_protection',
    'required_status_checks.contexts',
    ['test', 'scan'],
    ['test'],
  ],
  ['guard', 'github_branch_protection', 'allows_force_pushes', false, true],
  [
    'guard',
    'azurerm_web_application_firewall_policy',
    'policy_settings.mode',
    'Prevention',
    'Detection',
  ],
  ['traffic', 'aws_route53_record', 'records', ['192.0.2.1', '192.0.2.2'], ['192.0.2.1']],
  ['traffic', 'aws_route', 'nat_gateway_id', 'nat-1', ''],
  ['traffic', 'aws_autoscaling_group', 'target_group_arns', ['arn:web'], []],
  ['lockout', 'google_project_iam_binding', 'members', ['group:a', 'group:b'], ['group:a']],
  ['lockout', 'aws_iam_access_key', 'status', 'Active', 'Inactive'],
  ['expiry', 'aws_kms_key', 'is_enabled', true, false],
  ['expiry', 'google_bigquery_table', 'time_partitioning.expiration_ms', null, 86_400_000],
  ['expiry', 'aws_dynamodb_table', 'ttl.enabled', false, true],
  ['recovery', 'azurerm_storage_account', 'account_replication_type', 'GRS', 'LRS'],
  ['interruption', 'aws_autoscaling_group', 'desired_capacity', 24, 2],
  ['interruption', 'aws_db_instance', 'instance_class', 'db.r6g.4xlarge', 'db.t4g.medium'],
  [
    'interruption',
    'kubernetes_deployment_v1',
    `${POD}.container.resources.limits.memory`,
    '2Gi',
    '100Mi',
  ],
  ['interruption', 'kubernetes_cron_job_v1', 'spec.suspend', false, true],
])('%s: %s %s', (kind, type, path, good, bad) => {
  expect(rows(type, nest(path, good), nest(path, bad)).kinds).toEqual([kind]);
  expect(rows(type, nest(path, bad), nest(path, good)).kinds).toEqual([]);
});

const expiring = (filter, action = { expiration: [{ days: 30 }] }) => ({
  rule: [{ id: 'a', status: 'Enabled', filter: [{ prefix: filter }], ...action }],
});
const aged = (type, age) => ({ lifecycle_rule: [{ action: [{ type }], condition: [{ age }] }] });
const binding = (...members) => ({ role: 'roles/owner', members });
const azure = (source) => ({
  type: 'Microsoft.Network/networkSecurityGroups/securityRules@2024-01-01',
  body: {
    properties: {
      direction: 'Inbound',
      access: 'Allow',
      protocol: 'Tcp',
      destinationPortRange: '22',
      sourceAddressPrefix: source,
    },
  },
});
const trusting = (...names) => ({
  assume_role_policy: JSON.stringify({
    Statement: [{ Effect: 'Allow', Action: 'sts:AssumeRole', Principal: { AWS: names } }],
  }),
});

test.each([
  [
    'aws_s3_bucket_lifecycle_configuration',
    expiring('tmp/'),
    expiring(''),
    'rule.filter.prefix tmp/ → unset',
  ],
  [
    'google_project_iam_binding',
    binding('group:a'),
    binding('group:a', 'group:b'),
    'members gains group:b as roles/owner',
  ],
  ['aws_iam_role', trusting('ci', 'ops'), trusting('ci'), 'assume_role_policy loses ops'],
  [
    'aws_db_instance',
    { engine_version: '15.7' },
    { engine_version: '16.3' },
    'engine_version 15.7 → 16.3',
  ],
  [
    'helm_release',
    { values: ['auth:\n  enabled: true\n'] },
    { values: ['auth:\n  enabled: false\n'] },
    'values auth.enabled: true → false',
  ],
  [
    'helm_release',
    { set: [{ name: 'replicaCount', value: '9' }] },
    { set: [{ name: 'replicaCount', value: '1' }] },
    'set replicaCount: 9 → 1',
  ],
  [
    'cloudflare_zone_setting',
    { setting_id: 'ssl', value: 'strict' },
    { setting_id: 'ssl', value: 'flexible' },
    'value ssl: strict → flexible',
  ],
  ['azapi_resource', azure('10.0.0.0/8'), azure('*'), 'body tcp 22: 10.0.0.0/8 → *'],
  [
    'azapi_resource',
    { body: '{"properties":{"publicNetworkAccess":"Disabled"}}' },
    { body: '{"properties":{"publicNetworkAccess":"Enabled"}}' },
    'body properties.publicNetworkAccess: Disabled → Enabled',
  ],
  [
    'kubernetes_cluster_role_binding_v1',
    null,
    nest('role_ref.name', 'cluster-admin'),
    'role_ref.name set to cluster-admin',
  ],
  ['aws_wafv2_web_acl_association', { resource_arn: 'arn:lb' }, null, 'is destroyed'],
])('%s says what happened, and without `show-values` only where', (type, before, after, text) => {
  expect(rows(type, before, after).texts).toEqual([text]);
  expect(rows(type, before, after, { showValues: false }).texts).toEqual([
    after ? text.split(' ')[0] : text,
  ]);
});

test.each([
  ['google_storage_bucket', aged('SetStorageClass', 90), aged('SetStorageClass', 30)],
  [
    'aws_s3_bucket_lifecycle_configuration',
    expiring('tmp/', { transition: [{ days: 30 }] }),
    expiring('', { transition: [{ days: 30 }] }),
  ],
  ['aws_route53_record', { ttl: 3600, records: ['a'] }, { ttl: 60, records: ['a', 'b'] }],
  ['aws_route53_record', { type: 'TXT', records: ['a'] }, { type: 'TXT', records: ['b'] }],
  ['aws_autoscaling_group', { desired_capacity: 12 }, { desired_capacity: 8 }],
  ['aws_eks_cluster', { version: '1.31' }, { version: '1.32' }],
  [
    'aws_autoscaling_group',
    nest('launch_template.version', '4'),
    nest('launch_template.version', '5'),
  ],
  [
    'aws_lambda_function',
    nest('environment.variables', { AUTH_ENABLED: 'true' }),
    nest('environment.variables', { AUTH_ENABLED: 'false' }),
  ],
  ['github_repository', { has_wiki: true }, { has_wiki: false }],
])('an everyday change of %s gets no row', (type, before, after) => {
  expect(rows(type, before, after).texts).toEqual([]);
});
