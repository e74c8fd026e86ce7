// "Check these": each rule from both sides. The attribute names are those of the providers' schemas.
import { describe, expect, test } from '@jest/globals';
import { listRiskRows } from '../../src/core/render/risks.ts';
import { change, documentOf, reviewInputFor } from '../support/documents.ts';

function rows(changes, rest, options) {
  const { risks } = reviewInputFor(documentOf(changes, rest), options).review;
  return listRiskRows(risks).map(({ change, why }) => `${change.replaceAll('`', '')} | ${why}`);
}

const edit = (type, before, after, marks) =>
  change(`${type}.a`, before ? 'update' : 'create', before, after, marks);
const kinds = (...parts) =>
  reviewInputFor(documentOf([edit(...parts)])).review.risks.map(({ kind }) => kind);

/** `nest('a.b', 1)` is `{ a: [{ b: 1 }] }`. */
function nest(path, value) {
  const [name, ...rest] = path.split('.');
  return { [name]: rest.length > 0 ? [nest(rest.join('.'), value)] : value };
}

describe('a setting gets a row when it is weakened, and none when it is tightened or stays', () => {
  test.each([
    ['deletable', 'aws_db_instance', 'deletion_protection', true, false],
    ['deletable', 'aws_lb', 'enable_deletion_protection', true, false],
    ['deletable', 'aws_instance', 'disable_api_termination', true, false],
    ['deletable', 'aws_cognito_user_pool', 'deletion_protection', 'ACTIVE', 'INACTIVE'],
    ['deletable', 'aws_s3_bucket', 'force_destroy', null, true],
    ['deletable', 'aws_rds_cluster', 'skip_final_snapshot', false, true],
    ['deletable', 'aws_kms_key', 'deletion_window_in_days', 30, 7],
    ['deletable', 'google_project', 'deletion_policy', 'PREVENT', 'DELETE'],
    [
      'deletable',
      'google_sql_database_instance',
      'settings.deletion_protection_enabled',
      true,
      false,
    ],
    [
      'deletable',
      'google_firestore_database',
      'delete_protection_state',
      'DELETE_PROTECTION_ENABLED',
      'DELETE_PROTECTION_DISABLED',
    ],
    ['deletable', 'azurerm_key_vault', 'purge_protection_enabled', true, false],
    ['recovery', 'aws_db_instance', 'backup_retention_period', 7, 0],
    ['recovery', 'aws_cloudwatch_log_group', 'retention_in_days', 0, 365],
    [
      'recovery',
      'aws_s3_bucket_versioning',
      'versioning_configuration.status',
      'Enabled',
      'Suspended',
    ],
    ['recovery', 'aws_dynamodb_table', 'point_in_time_recovery.enabled', true, false],
    ['recovery', 'aws_backup_plan', 'rule.lifecycle.delete_after', 365, 30],
    ['recovery', 'google_storage_bucket', 'versioning', [{ enabled: true }], []],
    [
      'recovery',
      'google_sql_database_instance',
      'settings.backup_configuration.enabled',
      true,
      false,
    ],
    ['recovery', 'google_pubsub_subscription', 'message_retention_duration', '604800s', '600s'],
    [
      'recovery',
      'azurerm_mssql_database',
      'long_term_retention_policy.weekly_retention',
      'P1Y',
      'P4W',
    ],
    ['recovery', 'azurerm_storage_account', 'blob_properties.delete_retention_policy.days', 30, 7],
    ['recovery', 'azurerm_network_watcher_flow_log', 'retention_policy.days', 0, 7],
    ['recovery', 'aws_redshift_cluster', 'manual_snapshot_retention_period', -1, 30],
    ['recovery', 'google_spanner_database', 'version_retention_period', '3d', '12h'],
    [
      'logging',
      'azurerm_monitor_diagnostic_setting',
      'enabled_log',
      [{ category_group: 'allLogs' }],
      [{ category: 'A' }, { category: 'B' }],
    ],
    ['logging', 'aws_cloudtrail', 'enable_logging', true, false],
    ['logging', 'aws_lb', 'access_logs.enabled', true, false],
    ['logging', 'aws_eks_cluster', 'enabled_cluster_log_types', ['api', 'audit'], ['api']],
    ['logging', 'google_compute_subnetwork', 'log_config', [{ flow_sampling: 0.5 }], []],
    ['encryption', 'aws_ebs_volume', 'encrypted', true, false],
    ['encryption', 'aws_sns_topic', 'kms_master_key_id', 'alias/a', null],
    ['encryption', 'azurerm_storage_account', 'min_tls_version', 'TLS1_2', 'TLS1_0'],
    ['encryption', 'azurerm_storage_account', 'https_traffic_only_enabled', true, false],
    ['public', 'aws_db_instance', 'publicly_accessible', false, true],
    ['public', 'aws_s3_bucket_acl', 'acl', 'private', 'public-read'],
    ['public', 'aws_s3_bucket_public_access_block', 'block_public_policy', true, false],
    ['public', 'google_storage_bucket', 'public_access_prevention', 'enforced', 'inherited'],
    ['public', 'azurerm_storage_container', 'container_access_type', 'private', 'blob'],
    ['public', 'azurerm_mssql_server', 'public_network_access_enabled', false, true],
    [
      'internet',
      'aws_eks_cluster',
      'vpc_config.public_access_cidrs',
      ['10.0.0.0/8'],
      ['0.0.0.0/0'],
    ],
    ['internet', 'azurerm_key_vault', 'network_acls.default_action', 'Deny', 'Allow'],
    ['permissions', 'aws_iam_role', 'permissions_boundary', 'arn:aws:iam::1:policy/b', null],
    ['interruption', 'aws_ecs_service', 'desired_count', 3, 0],
    ['interruption', 'aws_lambda_function', 'reserved_concurrent_executions', -1, 0],
    ['interruption', 'google_container_node_pool', 'node_count', 3, 0],
  ])('%s: %s.%s', (kind, type, path, safe, unsafe) => {
    expect(kinds(type, nest(path, safe), nest(path, unsafe))).toEqual([kind]);
    expect(kinds(type, nest(path, unsafe), nest(path, safe))).toEqual([]);
    const standing = (name) => ({ ...nest(path, unsafe), description: name });
    expect(kinds(type, standing('old'), standing('new'))).toEqual([]);
  });
});

test.each([
  [
    'a tag with a guard’s name',
    'aws_instance',
    { tags: { encrypted: 'true' } },
    { tags: { encrypted: 'false' } },
  ],
  [
    'a value that is only data',
    'terraform_data',
    nest('input.deletion_protection', true),
    nest('input.deletion_protection', false),
  ],
  ['fewer instances', 'aws_ecs_service', { desired_count: 5 }, { desired_count: 2 }],
  [
    'a class for the maintenance window',
    'aws_db_instance',
    { instance_class: 'a' },
    { instance_class: 'b', apply_immediately: false },
  ],
  [
    'a queue that gets its own key',
    'aws_sqs_queue',
    { sqs_managed_sse_enabled: true },
    { sqs_managed_sse_enabled: false, kms_master_key_id: 'k' },
  ],
  [
    'a disk that is removed',
    'aws_instance',
    nest('ebs_block_device.encrypted', true),
    { ebs_block_device: [] },
  ],
  [
    'a new database without guards',
    'aws_db_instance',
    null,
    { deletion_protection: false, skip_final_snapshot: true, backup_retention_period: 0 },
  ],
  [
    'a new function that a bucket may call',
    'aws_lambda_permission',
    null,
    { principal: '*', source_arn: 'arn:aws:s3:::a' },
  ],
])('%s gets no row', (_, type, before, after) => {
  expect(kinds(type, before, after)).toEqual([]);
});

test('a database that restarts, and a new one that is public', () => {
  expect(
    rows([
      edit(
        'aws_db_instance',
        { instance_class: 'db.r6g.large' },
        { instance_class: 'db.t4g.small', apply_immediately: true },
      ),
      edit('aws_redshift_cluster', null, { publicly_accessible: true }),
    ]),
  ).toEqual([
    'instance_class db.r6g.large → db.t4g.small | likely interruption',
    'publicly_accessible set to true | made public',
  ]);
});

describe('firewalls', () => {
  const rule = (port, cidr_blocks, more) => ({
    protocol: 'tcp',
    from_port: port,
    to_port: port,
    cidr_blocks,
    ...more,
  });
  const group = (...ingress) => ({ ingress, egress: [rule(0, ['0.0.0.0/0'], { protocol: '-1' })] });
  const [inside, anywhere] = [['10.0.0.0/16'], ['0.0.0.0/0']];
  const azure = {
    direction: 'Inbound',
    access: 'Allow',
    protocol: 'Tcp',
    destination_port_range: '3389',
  };
  const google = { direction: 'INGRESS', allow: [{ protocol: 'tcp', ports: ['443', '22'] }] };

  test.each([
    [
      'aws_security_group',
      group(rule(443, anywhere), rule(5432, inside)),
      group(rule(5432, anywhere), rule(443, anywhere)),
      'ingress tcp 5432: 10.0.0.0/16 → 0.0.0.0/0',
    ],
    [
      'aws_security_group',
      group(rule(22, anywhere)),
      group(rule(22, anywhere, { ipv6_cidr_blocks: ['::/0'] })),
      'ingress tcp 22: 0.0.0.0/0 → ::/0',
    ],
    [
      'aws_security_group',
      null,
      group(rule(0, ['0.0.0.0/1', '128.0.0.0/1'], { protocol: '-1' })),
      'ingress all traffic: from 0.0.0.0/1, 128.0.0.0/1',
    ],
    [
      'aws_security_group_rule',
      rule(80, anywhere, { type: 'ingress' }),
      rule(80, anywhere, { type: 'ingress', to_port: 443 }),
      'cidr_blocks tcp 80-443: from 0.0.0.0/0',
    ],
    [
      'aws_vpc_security_group_ingress_rule',
      null,
      { ip_protocol: 'tcp', from_port: 22, to_port: 22, cidr_ipv6: '::/0' },
      'cidr_ipv6 tcp 22: from ::/0',
    ],
    [
      'google_compute_firewall',
      { ...google, source_ranges: inside },
      { ...google, source_ranges: anywhere },
      'source_ranges tcp 22: 10.0.0.0/16 → 0.0.0.0/0',
    ],
    [
      'azurerm_network_security_rule',
      null,
      { ...azure, source_address_prefix: 'Internet' },
      'source_address_prefix tcp 3389: from Internet',
    ],
    [
      'azurerm_mssql_firewall_rule',
      null,
      { start_ip_address: '0.0.0.0', end_ip_address: '255.255.255.255' },
      'start_ip_address all traffic: from 0.0.0.0-255.255.255.255',
    ],
  ])('%s is opened (%#)', (type, before, after, text) => {
    expect(rows([edit(type, before, after)])).toEqual([`${text} | open to the internet`]);
  });

  test.each([
    [
      'web ports and egress',
      'aws_security_group',
      null,
      group(rule(80, anywhere), rule(443, anywhere)),
    ],
    [
      'another order',
      'aws_security_group',
      group(rule(22, anywhere), rule(1, inside)),
      group(rule(1, inside), rule(22, anywhere, { description: 'SSH' })),
    ],
    [
      'fewer ports',
      'aws_security_group',
      group(rule(0, anywhere, { to_port: 65535 })),
      group(rule(22, anywhere)),
    ],
    ['an egress rule', 'aws_security_group_rule', null, rule(22, anywhere, { type: 'egress' })],
    [
      'a rule that denies',
      'azurerm_network_security_rule',
      null,
      { ...azure, access: 'Deny', source_address_prefix: '*' },
    ],
    [
      'a rule that is off',
      'google_compute_firewall',
      null,
      { ...google, disabled: true, source_ranges: anywhere },
    ],
  ])('%s: no row', (_, type, before, after) => {
    expect(kinds(type, before, after)).toEqual([]);
  });

  test('a source that is not known yet cannot be reviewed', () => {
    const after_unknown = { ingress: [{ cidr_blocks: [true] }] };
    expect(
      rows([
        edit('aws_security_group', group(rule(22, inside)), group(rule(22, [null])), {
          after_unknown,
        }),
      ]),
    ).toEqual(['ingress is known only after apply | cannot be reviewed here']);
  });
});

const policy = (...Statement) => ({ policy: JSON.stringify({ Version: '2012-10-17', Statement }) });
const allow = (Action, Resource = 'arn:aws:s3:::a/*', more) => ({
  Effect: 'Allow',
  Action,
  Resource,
  ...more,
});

describe('policies', () => {
  const read = allow('s3:GetObject');
  const deny = { ...allow('s3:*'), Effect: 'Deny' };
  const when = (key, value, operator = 'StringLike') => ({
    Condition: { [operator]: { [key]: value } },
  });
  const everyone = { ...read, Principal: '*' };
  const ours = { ...everyone, ...when('aws:PrincipalOrgID', 'o-1') };

  test.each([
    [[read], [read, allow('iam:*', '*')], 'gains iam:* on * | wider permissions'],
    [[read], [allow('s3:GetObject', '*')], 'gains s3:GetObject on * | wider permissions'],
    [[read], [read, allow('iam:PassRole', '*')], 'gains iam:PassRole on * | wider permissions'],
    [
      [read],
      [{ Effect: 'Allow', NotAction: 'iam:*', Resource: '*' }],
      'gains * except iam:* on * | wider permissions',
    ],
    [[read, deny], [read], 'loses a Deny of s3:* | wider permissions'],
    [[deny], [{ ...deny, ...when('aws:userid', 'a') }], 'loses a Deny of s3:* | wider permissions'],
    [
      [{ ...read, ...when('sub', 'repo:a/b:*') }],
      [{ ...read, ...when('sub', 'repo:a/*') }],
      'sub: repo:a/b:* → repo:a/* | wider permissions',
    ],
    [[ours], [everyone], 'loses its Condition on aws:PrincipalOrgID | made public'],
    [null, [everyone], 'gains s3:GetObject on arn:aws:s3:::a/* for * | made public'],
  ])('wider (%#)', (before, after, text) => {
    expect(rows([edit('aws_iam_policy', before && policy(...before), policy(...after))])).toEqual([
      `policy ${text}`,
    ]);
  });

  test.each([
    ['one more action', [read], [allow(['s3:PutObject', 's3:GetObject'])]],
    [
      'another order and wording',
      [allow(['s3:*', 'sqs:*']), deny],
      [deny, allow('SQS:*'), { ...allow(['s3:*']), Sid: 'A' }],
    ],
    ['a narrower wildcard', [allow('*', '*')], [allow('s3:*')]],
    ['a new condition and a new Deny', [everyone], [ours, deny]],
    ['listing', [read], [read, allow(['ec2:Describe*', 'kms:ReEncrypt*'], '*')]],
    ['everyone in the organisation', null, [ours]],
    [
      'a key’s usual policy',
      null,
      [allow('kms:*', '*', { Principal: { AWS: 'arn:aws:iam::1:root' } })],
    ],
  ])('%s: no row', (_, before, after) => {
    expect(kinds('aws_iam_policy', before && policy(...before), policy(...after))).toEqual([]);
  });

  test('a deferred document says what the policy gains, also through a module’s variable', () => {
    const document = {
      ...change('data.aws_iam_policy_document.d', 'read', null, {
        statement: [{ actions: ['s3:GetObject', 'iam:*'], resources: ['*'] }],
      }),
      mode: 'data',
      type: 'aws_iam_policy_document',
    };
    const resource = change(
      'module.m.aws_iam_policy.a',
      'update',
      policy(allow('s3:*', '*')),
      {},
      { after_unknown: { policy: true } },
    );
    const references = (...names) => ({ references: names });
    const m = {
      expressions: {
        json: references('data.aws_iam_policy_document.d.json', 'data.aws_iam_policy_document.d'),
      },
      module: {
        resources: [
          { address: 'aws_iam_policy.a', expressions: { policy: references('var.json') } },
        ],
      },
    };
    expect(
      rows([document, resource], { configuration: { root_module: { module_calls: { m } } } }),
    ).toEqual([
      'policy gains iam:* on * | wider permissions',
      'policy is known only after apply | cannot be reviewed here',
    ]);
  });
});

test.each([
  [
    'aws_iam_role_policy_attachment',
    { role: 'ci', policy_arn: 'arn:aws:iam::aws:policy/AdministratorAccess' },
    ['administrator'],
  ],
  [
    'aws_iam_role_policy_attachment',
    { role: 'ci', policy_arn: 'arn:aws:iam::aws:policy/ReadOnlyAccess' },
    [],
  ],
  [
    'google_project_iam_member',
    { role: 'roles/owner', member: 'group:ops@example.com' },
    ['administrator'],
  ],
  [
    'google_project_iam_member',
    { role: 'roles/logging.logWriter', member: 'group:ops@example.com' },
    [],
  ],
  [
    'google_storage_bucket_iam_binding',
    { role: 'roles/storage.objectViewer', members: ['allUsers'] },
    ['public'],
  ],
  [
    'azurerm_role_assignment',
    { role_definition_name: 'Owner', principal_id: '1' },
    ['administrator'],
  ],
  ['azurerm_role_assignment', { role_definition_name: 'Reader', principal_id: '1' }, []],
])('a new %s with %j', (type, values, expected) => {
  expect(kinds(type, null, values)).toEqual(expected);
  expect(kinds(type, { ...values, id: 1 }, { ...values, id: 2 })).toEqual([]);
});

test('an unknown value is listed only when it could be worse, and the code sets it', () => {
  const unknown = { after_unknown: { deletion_protection: true } };
  expect(kinds('aws_db_instance', { deletion_protection: true }, {}, unknown)).toEqual([
    'unreviewable',
  ]);
  expect(kinds('aws_db_instance', { deletion_protection: false }, {}, unknown)).toEqual([]);
  expect(
    rows([
      change('aws_db_instance.a', 'delete,create', { deletion_protection: true }, {}, unknown),
    ]),
  ).toEqual([]);
});

test('a destroyed guard is listed, unless its bucket goes too or it is only renamed', () => {
  const values = { id: 'b', bucket: 'b', block_public_acls: true };
  const guard = change('aws_s3_bucket_public_access_block.a', 'delete', values, null);
  expect(rows([guard])).toEqual(['is destroyed | made public']);
  expect(rows([guard, change('aws_s3_bucket.a', 'delete', { id: 'b' }, null)])).toEqual([]);
  expect(
    rows([guard, change('aws_s3_bucket_public_access_block.b', 'create', null, values)]),
  ).toEqual([]);
});

test('a row has no value that is marked, or when `show-values` is off', () => {
  const parts = ['aws_iam_policy', policy(), policy(allow('iam:*', 'arn:aws:iam::1:role/hush'))];
  expect(rows([edit(...parts)], {}, { showValues: false })).toEqual(['policy | wider permissions']);
  expect(rows([edit(...parts, { after_sensitive: { policy: true } })])).toEqual([
    'policy | wider permissions',
  ]);
});
