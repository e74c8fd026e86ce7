// Something that protects is switched off, loosened or taken away, or something dangerous is switched on.
import { asList, isEmpty, isObject, type Json } from '../../../json.ts';
import { type Setting, toSnakeCase } from '../changed-settings.ts';
import type { RiskKind } from '../risk.ts';
import {
  anyWord,
  findKind,
  type Judgement,
  listMissing,
  listTexts,
  readScalar,
} from './meaning.ts';

const PROTECTS: [RegExp, RiskKind][] = [
  [anyWord('tls ssl https mtls encrypt* hsts strict_transport dnssec confidential'), 'encryption'],
  [
    anyWord(`auth authn authz authenticat* authoriz* mfa 2fa two_factor oauth* oidc saml sso iap oslogin rbac role_based active_directory
      workload_identity client_cert* api_key_required http_tokens password_policy`),
    'authentication',
  ],
  [
    anyWord(
      'log logs logging logpush audit* alert* alarm* monitoring insights trail diagnostic* notif* all_regions all_supported telemetry tracing',
    ),
    'logging',
  ],
  [anyWord('backup* snapshot* replication persistence versioning retention'), 'recovery'],
  [
    anyWord(
      'multi_az multi_region zone_redundan* zone_awareness high_availability ha failover auto_repair anti_affinity disruption_budget circuit_breaker rollback (liveness|readiness)_probe health_check*',
    ),
    'interruption',
  ],
  [
    anyWord(`waf* web_acl* firewall* security* secure* shield* vtpm integrity protect* guard* defender threat* ddos bot scan* vulnerab* verif* validat*
      signed signing signature* attest* enforce* require* restrict* review* reviewers approv* acceptance lock immutab* read_only non_root rotation isolation
      sandbox* private filter_enabled (network|azure|security|access)_polic* proxied drop_invalid dry_run rate_limit* ruleset attribute_condition atomic`),
    'guard',
  ],
];

const ENDANGERS: [RegExp, RiskKind][] = [
  [anyWord('public* anonymous unauthenticated external_ip managed_domain everyone'), 'public'],
  [anyWord('insecure unencrypted plaintext cleartext non_ssl'), 'encryption'],
  [
    anyWord(
      'legacy_(abac|endpoints) local_(auth*|accounts?|users?) basic_auth* password_auth* shared_(access_)?key_(access|enabled) admin_(enabled|user_enabled) issue_client_certificate project_ssh_keys',
    ),
    'authentication',
  ],
  [
    anyWord(`privileged privilege_escalation host_(network|pid|ipc|process) root_access run_as_root automount_service_account_token cluster_admin is_admin
      approve_pull_request_reviews`),
    'privilege',
  ],
  [
    anyWord(
      'debug* data_trace serial_(port|console) ip_forward* force_push* allows_deletions auto_accept bypass* kubernetes_dashboard kube_dashboard unsafe force_update recreate_pods',
    ),
    'guard',
  ],
];
/** These are listed for a new resource too. The others can be a provider's default. */
const NEVER_USUAL = anyWord(
  'privileged host_(network|pid|ipc) insecure legacy_abac serial_port_enable unauthenticated',
);

/** A new resource that has one of these off is weaker than its kind usually is. */
const ALWAYS_USUAL =
  /^((storage_)?encrypted|role_based_access_control_enabled|disable_password_authentication|https_traffic_only_enabled)$/;

const ON = /^(true|on|yes|1|enabled?|active|always|running)$/i;
const OFF =
  /^(false|off|no|0|\w*disabled?|inactive|never|none|stopped|terminated|suspended|paused)$/i;
const SWITCH = /^(is_)?(enabled?|disabled?|active|state|status|mode|value|policy)$/;
/** With one of these in its name, a switch is on when the thing is off. */
const TURNS_OFF = anyWord('disabled? skip no not without ignore exclude');
const FORBIDS = anyWord('block* deny prevent* restrict*');

/** Undefined for a value that is no switch. */
export function readSwitch(value: Json | undefined): boolean | undefined {
  const text = typeof value === 'number' ? '' : (readScalar(value) ?? '');
  if (ON.test(text)) return true;
  return OFF.test(text) ? false : undefined;
}

/** A switch such as `enabled` is named by its block, or else by its resource's type. */
export function nameSubject({ type, place, name }: Setting): string {
  if (!SWITCH.test(name)) return name;
  const [, block] = place.split('.').reverse();
  return `${block === undefined || block === 'properties' || block === 'spec' ? type.replace(/^[a-z]+_/, '') : block}_${name}`;
}

export function judgeSwitch(setting: Setting): Judgement {
  const { isNew, before, after } = setting;
  const [was, is] = [readSwitch(before), readSwitch(after)];
  if (
    was === is ||
    (is === undefined && !isEmpty(after)) ||
    (was === undefined && !isEmpty(before))
  ) {
    return undefined;
  }
  const subject = nameSubject(setting);
  const isOn = (is ?? !was) !== TURNS_OFF.test(subject);

  const danger = findKind(ENDANGERS, subject);
  if (isNew && is === false && ALWAYS_USUAL.test(subject)) {
    return danger ?? findKind(PROTECTS, subject);
  }
  if (isNew) {
    return is === true && isOn && NEVER_USUAL.test(subject) && !FORBIDS.test(subject)
      ? danger
      : undefined;
  }
  // A switch that comes or goes as "off" has most likely been off all along.
  if ((was ?? is) === false && (was === undefined || is === undefined)) return undefined;
  if (danger) return isOn === FORBIDS.test(subject) ? undefined : danger;
  return isOn ? undefined : findKind(PROTECTS, subject);
}

/** Values that mean more or less of the same, the strongest first. Those between two `>` are alike. */
const LADDERS: [RiskKind, string][] = [
  [
    'public',
    'private internal cluster_?ip > public external internet_facing load_?balancer node_?port',
  ],
  [
    'encryption',
    'https* tls ssl sftp ftps* sasl_ssl redirect_to_https > https?_?and_https? match_viewer > http http_only ftp all_allowed plaintext',
  ],
  ['encryption', 'strict > full > flexible > off'],
  [
    'privilege',
    'none pull read triage member viewer reader > push write maintain > admin owner maintainer write_all',
  ],
  [
    'privilege',
    'restricted runtime_default localhost gke_metadata > baseline > privileged unconfined gce_metadata unmasked expose',
  ],
  [
    'authentication',
    'redirect_to_login_page return401 return403 aws_iam jwt cognito_user_pools > allow_anonymous anonymous none',
  ],
  ['recovery', 'retain > delete recycle'],
  ['recovery', '*gzrs *grs geo* > *zrs zone > *lrs local'],
  [
    'interruption',
    'regional zone_redundant multi_az* *_multi_az standard_ha > zonal same_zone single_az* single_instance basic',
  ],
  ['interruption', 'rolling_update > recreate'],
  ['interruption', 'on_demand standard regular > spot preemptible'],
  ['guard', 'selected local_only > all'],
  ['guard', 'restricted modern > compatible'],
  ['guard', 'under_attack high medium > low essentially_off'],
  [
    'guard',
    `required require mandatory strict* enforce* *_enforce enforcing prevention block* deny* drop* reject fail fail_closed immutable compliance defensive locked active *challenge
      > optional* prefer* permissive evaluate detect* audit* monitor log count alert* warn* dry_?run preview ignore fail_open mutable governance unlocked
      > bypass skip off none disabled? allow*`,
  ],
  ['guard', 'allow > bypass'],
];
const RUNGS = LADDERS.map(([kind, text]) => ({
  kind,
  rungs: text
    .split('>')
    .map(
      (words) => new RegExp(`^(${words.trim().split(/\s+/).join('|').replaceAll('*', '\\w*')})$`),
    ),
}));
/** Their values are the user's own words, or say how much is logged. */
const NOT_RANKED = anyWord(
  'name names description comment id log_level level_name key prefix severity priority_class* dns',
);
const SECURITY_PLAN = /security_center\w*pricing/;

export function judgeStrength({ type, name, isNew, before, after }: Setting): Judgement {
  if (isNew || NOT_RANKED.test(name) || asList(after).some(isObject) || isObject(after)) {
    return undefined;
  }
  const [was, is] = [before, after].map((side) =>
    listTexts(side)
      .filter(({ length }) => length < 40)
      .map(toSnakeCase),
  );
  if (SECURITY_PLAN.test(type) && is?.includes('free')) return 'guard';
  if (rankPolicy(after) < rankPolicy(before)) return 'encryption';
  if (
    listTexts(before).some((it) => it.startsWith('https://')) &&
    listMissing(after, before).some((it) => it.startsWith('http://'))
  ) {
    return 'encryption';
  }
  const ladder = RUNGS.find(({ rungs }) => {
    const [from = -1, to = -1] = [was, is].map((texts) =>
      rungs.findLastIndex((rung) => texts?.some((text) => rung.test(text))),
    );
    return from >= 0 && to > from;
  });
  return (
    ladder &&
    (ladder.kind === 'guard' ? (findKind(PROTECTS.slice(0, 3), name) ?? 'guard') : ladder.kind)
  );
}

/** A policy is named for the lowest version of TLS that it takes, and AWS's oldest for none. */
function rankPolicy(policy: Json | undefined): number {
  const name = readScalar(policy) ?? '';
  return /^[\w.-]*(TLS|SecurityPolicy|SslPolicy)[\w.-]*$/i.test(name)
    ? Number(/(?<!\d)1[._-]([0-3])(?!\d)/.exec(name)?.[1] ?? /TLS1([0-3])$/i.exec(name)?.[1] ?? 0)
    : Number.NaN;
}

/** Lists of which each entry is one more demand. */
const DEMANDS =
  /(^|\.)(required_\w+(\.\w+)?|require|reviewers(\.\w+)?|capabilities\.drop|policy_types)$|(waf|firewall)\w*\.(rule|rules|managed_rules?\w*(\.managed_rule_set)?)$/;
/** And these one more exception. */
const EXCEPTIONS = anyWord(
  'bypass* bypassers disabled_(alerts|rules) excluded_rules? exempt* exclusions? rule_action_override',
);
const MINIMUMS =
  /password_(length|reuse\w*)$|password_policy\.minimum_length$|review_count$|^key_size$|rsa_bits$/;

export function judgeRemoval(setting: Setting): Judgement {
  const { type, place, name, isNew, before, after } = setting;
  if (isNew) return undefined;
  if (MINIMUMS.test(place)) return Number(after) < Number(before) ? 'guard' : undefined;
  if (/override_action\.count$/.test(place)) {
    return asList(after).length > asList(before).length ? 'guard' : undefined;
  }
  if (name === 'attribute_condition' && after === 'true') return 'guard';
  if (EXCEPTIONS.test(name)) {
    return listTexts(after).length > listTexts(before).length && Array.isArray(after)
      ? 'guard'
      : undefined;
  }
  if (DEMANDS.test(`${type}.${place}`) && asList(after).length < asList(before).length) {
    return 'guard';
  }

  // Taking a firewall's rule away lets less in.
  const isGone =
    (isEmpty(after) || (typeof after === 'string' && readSwitch(after) === false)) &&
    listTexts(before).some((text) => !OFF.test(text)) &&
    readSwitch(before) === undefined;
  if (
    !isGone ||
    findKind(ENDANGERS, name) ||
    /security_(rule|group)|private_(ip|dns)|_(identifier|window|description)$/.test(name)
  ) {
    return undefined;
  }
  return /(^|\.)resources\.limits(\.\w+)?$|affinity$/.test(place)
    ? 'guard'
    : findKind(PROTECTS, name);
}

/** For a resource that is destroyed. */
export function judgeGuardType(type: string): RiskKind | undefined {
  const guards =
    anyWord(`waf*_\\w*(acl|association) web_acl\\w* web_application_firewall_policy security_policy shield_protection (branch|tag)_protection
    ruleset network_policy rate_limit disruption_budget secret_rotation dnssec access_application (validating|mutating)_webhook\\w* authorizer securityhub_account
    resource_quota org_policy_policy organizations_policy_attachment policy_assignment`);
  return guards.test(type) ? 'guard' : undefined;
}
