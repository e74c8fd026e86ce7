// How the table "Check these" stands in a stack's comment and in the summary comment.
import { expect, test } from '@jest/globals';
import { REVIEW_LIMIT } from '../../src/core/ledger/comment.ts';
import { buildBrief } from '../../src/core/render/brief.ts';
import { renderReview } from '../../src/core/render/review.ts';
import { renderSummaryReview } from '../../src/core/render/summary-comment.ts';
import { change, documentOf, render, reviewInputFor } from '../support/documents.ts';
import { expectGolden } from '../support/golden.ts';

test('the summary has the table too, and puts stacks with risks after those with destroys', () => {
  const plans = {
    a: [change('t.a', 'update', { n: 1 }, { n: 2 }), change('t.b', 'update', { n: 1 }, { n: 2 })],
    b: [
      change(
        'aws_db_instance.a',
        'update',
        { deletion_protection: true },
        { deletion_protection: false },
      ),
    ],
    c: [change('t.a', 'delete', {}, null)],
  };
  const stacks = Object.entries(plans).map(([stack, changes]) => ({
    stack,
    kind: 'planned',
    attempt: { kind: 'planned', planId: stack.repeat(64), changesDigest: stack, runUrl: 'url' },
    brief: buildBrief(reviewInputFor(documentOf(changes))),
  }));
  const { review } = renderSummaryReview(stacks, [], REVIEW_LIMIT);
  expect(review.match(/(?<=^\| `)[abc](?=` )/gm)).toEqual(['c', 'b', 'a']);
  expect(review).toContain(
    '| `aws_db_instance.a` | `deletion_protection` true → false | can now be deleted | `b` |',
  );
});

test('when room is short, the table outlasts every detail', () => {
  const many = Array.from({ length: 3000 }, (_, n) =>
    change(`t.named_${n}`, 'update', { n }, { n: -1 }),
  );
  const risky = change(
    'aws_db_instance.a',
    'update',
    { publicly_accessible: false },
    { publicly_accessible: true },
  );
  expect(renderReview(reviewInputFor(documentOf([...many, risky])), 3000, '')).toContain(
    '| made public |',
  );
});

test('the review of a Google Cloud plan', () => {
  const sql = (on, networks) => ({
    name: 'orders',
    deletion_protection: on,
    settings: [
      {
        tier: 'db-custom-2-7680',
        backup_configuration: [{ enabled: true, point_in_time_recovery_enabled: on }],
        ip_configuration: [{ authorized_networks: networks }],
      },
    ],
  });
  const firewall = (source_ranges) => ({
    name: 'ssh',
    direction: 'INGRESS',
    allow: [{ protocol: 'tcp', ports: ['22'] }],
    source_ranges,
  });
  const changes = [
    change(
      'google_sql_database_instance.orders',
      'update',
      sql(true, []),
      sql(false, [{ name: 'anywhere', value: '0.0.0.0/0' }]),
    ),
    change(
      'google_compute_firewall.ssh',
      'update',
      firewall(['35.235.240.0/20']),
      firewall(['0.0.0.0/0']),
    ),
    change(
      'google_storage_bucket.exports',
      'update',
      { labels: { team: 'data' } },
      { labels: { team: 'platform' } },
    ),
    change('google_storage_bucket_iam_member.exports', 'create', null, {
      bucket: 'exports',
      role: 'roles/storage.objectViewer',
      member: 'allUsers',
    }),
    change('google_project_iam_member.ci', 'create', null, {
      project: 'shop',
      role: 'roles/owner',
      member: 'serviceAccount:ci@example.com',
    }),
  ];
  expectGolden('google', render(documentOf(changes)));
});

test('the review of an Azure plan', () => {
  const rule = (name, destination_port_range, source_address_prefix) => ({
    name,
    direction: 'Inbound',
    access: 'Allow',
    protocol: 'Tcp',
    destination_port_range,
    source_address_prefix,
  });
  const account = (on, min_tls_version) => ({
    min_tls_version,
    blob_properties: [{ versioning_enabled: on }],
    network_rules: [{ default_action: on ? 'Deny' : 'Allow' }],
  });
  const changes = [
    change(
      'azurerm_network_security_group.app',
      'update',
      { security_rule: [rule('https', '443', '*'), rule('rdp', '3389', '10.0.0.0/16')] },
      { security_rule: [rule('https', '443', '*'), rule('rdp', '3389', '*')] },
    ),
    change(
      'azurerm_storage_account.files',
      'update',
      account(true, 'TLS1_2'),
      account(false, 'TLS1_0'),
    ),
    change(
      'azurerm_management_lock.files',
      'delete',
      { name: 'keep', lock_level: 'CanNotDelete', scope: '/files' },
      null,
      { action_reason: 'delete_because_no_resource_config' },
    ),
    change(
      'azurerm_role_assignment.ci',
      'create',
      null,
      { role_definition_name: 'Owner', scope: '/subscriptions/shop' },
      { after_unknown: { role_definition_id: true, principal_id: true } },
    ),
  ];
  expectGolden('azure', render(documentOf(changes)));
});
