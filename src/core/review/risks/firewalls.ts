// Reads the inbound rules of each cloud's firewalls into one shape.
import { asList, getChild, type Json } from '../../json.ts';
import { readTexts, UNKNOWN_VALUE } from './risk.ts';

/** Traffic that is let in. */
export interface Opening {
  /** The attribute that holds the rule or, for a resource that is one rule, its sources. */
  attribute: string;
  /** Whether the rule is a block of the resource. */
  isInline: boolean;
  /** In lower case. `-1` is every protocol. */
  protocol: string;
  from: number;
  to: number;
  sources: string[];
}

const LAST_PORT = 65_535;
const PROTOCOLS: Record<string, string | undefined> = {
  all: '-1',
  '*': '-1',
  1: 'icmp',
  6: 'tcp',
  17: 'udp',
  58: 'icmpv6',
};
const AWS_SOURCES = [
  'cidr_blocks',
  'ipv6_cidr_blocks',
  'cidr_ipv4',
  'cidr_ipv6',
  'cidr_block',
  'ipv6_cidr_block',
  'cidrs',
  'ipv6_cidrs',
];
const AZURE_SOURCES = ['source_address_prefix', 'source_address_prefixes'];

type Reader = (rule: Json | undefined) => Omit<Opening, 'isInline'>[];

/** For each type: how to read a rule, and the attribute that holds the rules unless the resource is one. */
const FIREWALLS: [type: RegExp, read: Reader, inline?: string][] = [
  [/^aws_(default_)?(security_group|network_acl)$/, readAwsRule, 'ingress'],
  [/^aws_(security_group|vpc_security_group_ingress|network_acl)_rule$/, readAwsRule],
  [/^aws_lightsail_instance_public_ports$/, readAwsRule, 'port_info'],
  [/^google_compute_firewall$/, readGoogleFirewall],
  [/^google_compute_\w*firewall_policy_rule$/, readGooglePolicyRule],
  [/^azurerm_network_security_group$/, readAzureRule, 'security_rule'],
  [/^azurerm_network_security_rule$/, readAzureRule],
  [/^azurerm_\w+_firewall_rule$/, readAzureRange],
];

export function listOpenings(type: string, values: Json | undefined): Opening[] {
  const [, read, inline] = FIREWALLS.find(([types]) => types.test(type)) ?? [];
  if (!read) return [];
  if (inline === undefined) return read(values).map((opening) => ({ ...opening, isInline: false }));

  const rules = getChild(values, inline);
  const openings =
    rules === UNKNOWN_VALUE
      ? describeOpenings(values, [inline], '-1', [])
      : asList(rules).flatMap(read);
  return openings.map((opening) => ({ ...opening, attribute: inline, isInline: true }));
}

function says(rule: Json | undefined, keys: string[], words: RegExp): boolean {
  return readTexts(rule, ...keys).some((text) => words.test(text));
}

/** `ranges` are such as `22` or `8000-8080`. With none, or one that is no range, every port is open. */
function describeOpenings(
  rule: Json | undefined,
  sourceKeys: string[],
  protocol = '-1',
  ranges: string[],
): ReturnType<Reader> {
  const name = PROTOCOLS[protocol.toLowerCase()] ?? protocol.toLowerCase();
  return sourceKeys
    .flatMap((attribute) =>
      (ranges.length === 0 ? ['*'] : ranges).map((range) => {
        const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? [];
        return {
          attribute,
          protocol: name,
          from: Number(from ?? 0),
          to: Number(to ?? LAST_PORT),
          sources: readTexts(rule, attribute),
        };
      }),
    )
    .filter(({ sources }) => sources.length > 0);
}

function readAwsRule(rule: Json | undefined): ReturnType<Reader> {
  if (says(rule, ['type', 'egress', 'action', 'rule_action'], /^(egress|true|deny)$/i)) return [];
  const [protocol] = readTexts(rule, 'protocol', 'ip_protocol');
  const ranges =
    protocol === '-1' || protocol === 'all'
      ? []
      : [readTexts(rule, 'from_port', 'to_port').join('-')];
  const openings = describeOpenings(rule, AWS_SOURCES, protocol, ranges);
  // A network ACL keeps no connections, so it has to let the answers to outgoing requests in.
  const isAcl = says(rule, ['action', 'rule_action'], /^allow$/i);
  return openings.filter(({ from, to }) => !(isAcl && from >= 1024 && to >= 60_999));
}

function isGoogleInbound(rule: Json | undefined): boolean {
  return !says(rule, ['direction', 'disabled', 'action'], /^(EGRESS|true|deny|goto_next)$/);
}

function readGoogleFirewall(rule: Json | undefined): ReturnType<Reader> {
  if (!isGoogleInbound(rule)) return [];
  return asList(getChild(rule, 'allow')).flatMap((allow) =>
    describeOpenings(
      rule,
      ['source_ranges'],
      readTexts(allow, 'protocol')[0],
      readTexts(allow, 'ports'),
    ),
  );
}

function readGooglePolicyRule(rule: Json | undefined): ReturnType<Reader> {
  if (!isGoogleInbound(rule)) return [];
  const [match] = asList(getChild(rule, 'match'));
  return asList(getChild(match, 'layer4_configs'))
    .flatMap((it) =>
      describeOpenings(
        match,
        ['src_ip_ranges'],
        readTexts(it, 'ip_protocol')[0],
        readTexts(it, 'ports'),
      ),
    )
    .map((opening) => ({ ...opening, attribute: 'match.src_ip_ranges' }));
}

function readAzureRule(rule: Json | undefined): ReturnType<Reader> {
  if (says(rule, ['direction', 'access'], /^(outbound|deny)$/i)) return [];
  const ranges = readTexts(rule, 'destination_port_range', 'destination_port_ranges');
  return describeOpenings(rule, AZURE_SOURCES, readTexts(rule, 'protocol')[0], ranges);
}

/** A database's firewall takes a first and a last address. */
function readAzureRange(rule: Json | undefined): ReturnType<Reader> {
  const keys = ['start_ip_address', 'start_ip'];
  const [last] = readTexts(rule, 'end_ip_address', 'end_ip');
  return describeOpenings(rule, keys, '-1', []).map((opening) => ({
    ...opening,
    sources: opening.sources.map((first) =>
      first === UNKNOWN_VALUE ? first : `${first}-${last ?? first}`,
    ),
  }));
}
