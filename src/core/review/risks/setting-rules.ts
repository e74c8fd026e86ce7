// The rules that judge one attribute by its name. Providers give the same setting the same name in
// many resource types, so a few names go a long way. docs/comment.md describes them in words.
import { getChild, type Json } from '../../json.ts';
import { isInternet } from './internet.ts';
import {
  type Level,
  saferAboveZero,
  saferHigher,
  saferHigherOrEndless,
  saferHigherWhenSet,
  saferLonger,
  saferOff,
  saferOn,
  saferPresent,
  saferSetOff,
  saferTls,
  safeWhen,
  unsafeWhen,
} from './levels.ts';
import { deletesData } from './meanings/expiry.ts';
import { readTexts, type RiskKind } from './risk.ts';

export interface SettingRule {
  kind: RiskKind;
  /** Matches the end of `TYPE.BLOCK.ATTRIBUTE`. */
  names: RegExp;
  level: Level;
  /** The worst level is listed for a new resource too. */
  forNew?: true;
  /** Any value is as good as another, so one that is not known yet is no concern. */
  anyValueWillDo?: true;
  /** Something else in the block that holds the attribute, or in the one around that, makes the change harmless. */
  unless?: (block: Json | undefined, outer: Json | undefined) => boolean;
}

/** `names` are separated by white space. `*` stands for any part of a name, and `(a|b)` for a choice. */
function rule(
  kind: RiskKind,
  level: Level,
  names: string,
  more: Partial<SettingRule> = {},
): SettingRule {
  const choices = names
    .trim()
    .split(/\s+/)
    .join('|')
    .replaceAll('.', '\\.')
    .replaceAll('*', '\\w*');
  return { kind, level, names: new RegExp(`(?:^|\\.)(?:${choices})$`), ...more };
}

function has(...keys: string[]): (block: Json | undefined) => boolean {
  return (block) => readTexts(block, ...keys).some((text) => text !== 'false');
}

const SWITCH = '(enabled|enable|status|state)';

const DELETION = [
  rule(
    'deletable',
    saferOn,
    `*(deletion|delete|termination|purge|drop)_protection(_enabled|_state)?
    disable_api_termination skip_destroy retain_on_delete soft_delete_enabled`,
  ),
  rule(
    'deletable',
    saferOff,
    'force_(destroy|delete) skip_final_(snapshot|backup) delete_contents_on_destroy',
  ),
  rule('deletable', saferSetOff, 'delete_automated_backups delete_on_termination'),
  rule('deletable', safeWhen(/^(PREVENT|ABANDON|RETAIN)$/), 'deletion_policy'),
  rule('deletable', saferHigher, '(recovery|deletion)_window_in_days destroy_scheduled_duration'),
];

const RECOVERY = [
  rule(
    'recovery',
    saferOn,
    `*(versioning|backup|point_in_time_recovery)*.${SWITCH} *(versioning|backups?)_enabled
    point_in_time_recovery_(enabled|enablement) binary_log_enabled object_lock_enabled mfa_delete`,
  ),
  rule(
    'recovery',
    saferPresent,
    `versioning point_in_time_recovery backup(_configuration)?
    (container_delete_|delete_)?retention_policy restore_policy`,
  ),
  rule('recovery', safeWhen(/^Continuous$/), 'backup.type'),
  rule(
    'recovery',
    saferHigherOrEndless,
    'retention_in_days retention_policy.days lifecycle.delete_after',
  ),
  rule(
    'recovery',
    saferHigher,
    `*(retention|retained)* *retention*.(days|years|count) restore_policy.days recovery_period_in_days`,
  ),
  rule('recovery', saferHigherWhenSet, '*expiration.(days|noncurrent_days)'),
  rule('recovery', saferHigherWhenSet, 'lifecycle_rule.condition.age', {
    unless: (_, lifecycleRule) => !deletesData(lifecycleRule),
  }),
];

const LOGGING = [
  rule(
    'logging',
    saferOn,
    `(*_)?(logs?|logging|auditing)(_*)?.${SWITCH} (*_)?(logs?|logging)_enabled enable_logging
    enable_log_file_validation is_multi_region_trail include_global_service_events aws_guardduty_detector.enable`,
  ),
  rule('logging', saferOff, 'google_logging_*_sink.disabled'),
  rule(
    'logging',
    saferPresent,
    'logging(_config)? log_config access_logs access_log_settings oms_agent',
  ),
  rule(
    'logging',
    saferLonger,
    `*logs?_exports enabled_cluster_log_types enabled_log audit_log_config
    log_publishing_options log_delivery_configuration logging_config.enable_components`,
  ),
  rule('logging', unsafeWhen(/^none$/), 'logging_service'),
];

const ENCRYPTION = [
  rule(
    'encryption',
    saferOn,
    `(?!*(disable|unencrypted))*encrypt* *encrypt*.${SWITCH} enable_key_rotation
    *https_(traffic_)?only* enforce_https require_(ssl|tls) ssl_enforcement_enabled`,
  ),
  rule('encryption', saferOn, 'sqs_managed_sse_enabled', { unless: has('kms_master_key_id') }),
  rule('encryption', saferOff, '*non_ssl_port*'),
  rule(
    'encryption',
    saferPresent,
    `*kms_(master_)?key(_id|_arn|_name)? disk_encryption_set_id customer_managed_key
    encryption(_config|_configuration)? server_side_encryption`,
    { anyValueWillDo: true },
  ),
  rule('encryption', saferTls, 'min*_(tls|protocol)_version tls_security_policy'),
  rule(
    'encryption',
    unsafeWhen(/UNENCRYPTED|PLAINTEXT|^allow-all$/),
    'ssl_mode client_broker viewer_protocol_policy',
  ),
];

const EVERYONE =
  /^(public-?read|authenticated-?read)|(^|[:/])all(authenticated)?users$|\/AuthenticatedUsers$/i;

const EXPOSURE = [
  rule('public', saferOff, 'publicly_accessible aws_ami*.public invoker_iam_disabled', {
    forNew: true,
  }),
  rule('public', saferOn, '(block|ignore|restrict)_public_(acls|policy|buckets)', { forNew: true }),
  rule('public', unsafeWhen(EVERYONE), '(*_)?acl grantee.uri grant.uri (role_)?entity', {
    forNew: true,
  }),
  rule('public', unsafeWhen(/^(blob|container)$/), 'container_access_type', { forNew: true }),
  rule('public', unsafeWhen(/^all$/), 'shared_accounts aws_ami_launch_permission.group', {
    forNew: true,
  }),
  rule('public', unsafeWhen(/^NONE$/), 'aws_lambda_function_url.authorization_type', {
    forNew: true,
  }),
  rule('public', unsafeWhen(/^\*$/), 'aws_lambda_*permission.principal', {
    forNew: true,
    unless: has('source_arn', 'source_account', 'principal_org_id', 'organization_id'),
  }),
  // The rest are usual, or the default, in a new resource.
  rule(
    'public',
    saferSetOff,
    `(associate|assign|map)_public_ip* *public_network_access(_enabled)? endpoint_public_access
    allow_*_public(_access)? ip_configuration.ipv4_enabled anonymous_pull_enabled`,
  ),
  rule(
    'public',
    saferOn,
    `aws_(a|e)?lb.internal enable_private_(nodes|endpoint) private_cluster_enabled
    public_access_prevention uniform_bucket_level_access`,
  ),
  rule('public', unsafeWhen(/^NONE$/), 'aws_api*.authorization(_type)?'),
  rule(
    'internet',
    unsafeWhen(/^(INGRESS_TRAFFIC|ALLOW)_ALL$/),
    'google_*.ingress ingress_settings',
  ),
  rule(
    'internet',
    safeWhen(/^Deny$/),
    '(*network_(rules|acls|rule_set)|*_rules).default_action ip_restriction_default_action',
  ),
  rule(
    'internet',
    saferPresent,
    'master_authorized_networks_config api_server_access_profile authorized_ip_ranges',
  ),
  rule(
    'internet',
    unsafeWhen(isInternet),
    `authorized_networks.value master_authorized_networks_config.cidr_blocks.cidr_block
    authorized_ip_ranges ip_rules ip_range_filter`,
    { forNew: true },
  ),
  rule('internet', unsafeWhen(isInternet), 'public_access_cidrs', {
    forNew: true,
    unless: (block) => getChild(block, 'endpoint_public_access') === false,
  }),
];

const PERMISSIONS = [
  rule(
    'permissions',
    saferPresent,
    'permissions_boundary (google_*_iam_*|azurerm_role_assignment).condition',
    { anyValueWillDo: true },
  ),
];

const CAPACITY = [
  rule(
    'interruption',
    saferAboveZero,
    `desired_(count|capacity|size) max_size (*_)?node_count target_size instance_count instances
    replicas reserved_concurrent_executions sku.capacity aws_appautoscaling_target.max_capacity`,
  ),
];

export const SETTING_RULES: SettingRule[] = [
  ...DELETION,
  ...RECOVERY,
  ...LOGGING,
  ...ENCRYPTION,
  ...EXPOSURE,
  ...PERMISSIONS,
  ...CAPACITY,
];
