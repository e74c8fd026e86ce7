// Some resources exist only to guard another. Destroying one weakens what it guarded.
import { groupBy } from '../../collections.ts';
import type { Json } from '../../json.ts';
import { classifyAction } from '../plan/changes.ts';
import type { ResourceChange } from '../plan/document.ts';
import { judgeGuardType } from './meanings/safeguards.ts';
import { readTexts, type RiskFinding, type RiskKind, type Transition } from './risk.ts';

const GUARDS: [type: RegExp, kind: RiskKind][] = [
  [
    /^(azurerm_management_lock|google_resource_manager_lien|aws_backup_vault_lock_configuration)$/,
    'deletable',
  ],
  [
    /^(aws_s3_bucket_(versioning|object_lock_configuration)|aws_backup_(plan|selection)|azurerm_backup_protected_\w+|google_\w+_backup_(schedule|plan))$/,
    'recovery',
  ],
  [
    /^(aws_(cloudtrail|guardduty_detector|s3_bucket_logging)|\w+_flow_log|google_logging_\w+_sink|google_\w+_audit_config|azurerm_monitor_diagnostic_setting|azurerm_\w+_auditing_policy)$/,
    'logging',
  ],
  [
    /^aws_(s3_bucket_server_side_encryption_configuration|ebs_encryption_by_default)$/,
    'encryption',
  ],
  [/^aws_\w+_public_access_block$/, 'public'],
  [/^azurerm_(storage_account_network_rules|\w+_security_group_association)$/, 'internet'],
];

/** The attributes by which a guard or a policy names what it belongs to. */
const OWNER_KEYS = [
  'bucket',
  'vpc_id',
  'scope',
  'target_resource_id',
  'queue_url',
  'arn',
  'role',
  'user',
  'group',
  'repository',
  'key_id',
  'secret_arn',
  'server_id',
  'storage_account_id',
  'subnet_id',
  'network_interface_id',
  'source_vm_id',
  'resource_arn',
  'repository_id',
  'secret_id',
];

export function findLostGuard({ type }: Transition): RiskFinding[] {
  const [, kind] = GUARDS.find(([types]) => types.test(type)) ?? [];
  const change = { kind: 'destroyed' } as const;
  if (kind) return [{ path: [], kind, change }];
  const guessed = judgeGuardType(type);
  return guessed ? [{ path: [], kind: guessed, change, isRecent: true }] : [];
}

/**
 * Returns a test of whether a destroyed resource leaves something unguarded. It does not when its
 * owner is destroyed too, or when a new resource of its type takes its place.
 */
export function createLossTest(changes: ResourceChange[]): (resource: ResourceChange) => boolean {
  const describePlace = (type: string, values: Json | undefined): string =>
    [type, ...readTexts(values, ...OWNER_KEYS.filter((key) => key !== 'arn'))].join();
  const successors = new Set(
    changes
      .filter((it) => classifyAction(it) === 'create')
      .map(({ type, change }) => describePlace(type, change.after)),
  );
  const destroyed = changes.filter((it) => classifyAction(it) === 'delete');
  const typesByName = groupBy(
    destroyed.flatMap(({ type, change }) =>
      readTexts(change.before, 'id', 'arn').map((name) => ({ name, type })),
    ),
    ({ name }) => name,
  );

  return ({ type, change }) => {
    // A bucket's versioning has the same id as the bucket, so an owner is told by its type.
    const isOwner = (other: { type: string }): boolean =>
      other.type !== type &&
      !other.type.endsWith('_policy') &&
      !GUARDS.some(([types]) => types.test(other.type));
    const losesOwner = readTexts(change.before, ...OWNER_KEYS).some((name) =>
      typesByName.get(name)?.some(isOwner),
    );
    return !losesOwner && !successors.has(describePlace(type, change.before));
  };
}
