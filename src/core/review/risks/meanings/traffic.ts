// Traffic is sent somewhere else, or no longer gets through.
import { asList, getChild, isEmpty, isObject } from '../../../json.ts';
import type { Setting } from '../changed-settings.ts';
import { toSnakeCase } from '../changed-settings.ts';
import { isInternet } from '../internet.ts';
import { readTexts } from '../risk.ts';
import { anyWord, type Judgement, listMissing, listTexts } from './meaning.ts';

/** The types whose work is to direct traffic. */
const DIRECTS =
  anyWord(`dns record route routes router routing route53 lb alb elb listener load_balancer target_group url_map forwarding_rule backend_service proxy
  cloudfront cdn frontdoor traffic_manager gateway apigatewayv2 globalaccelerator tunnel ingress service dhcp peering health_check nat eip page_rule`);
/** What says where it goes. */
const DESTINATION = new RegExp(
  `(^|\\.)(${[
    'records?|rrdatas|content|cname|alias\\.name|target_resource_id|name_?servers?(\\.name)?',
    '\\w*(gateway|peering_connection|network_interface|vpc_endpoint|route_table)_id|next_hop\\w*|destination_cidr_block|dest_range|address_prefix',
    'target(_group_arn|_group\\.arn|_origin_id|_port)?|(default_|backend_)service|(backend|destination)(\\.\\w+)*\\.(name|number|group|host|service)|(path_rule|ingress(_rule)?)\\.service',
    'origins?\\.(domain_name|address|origin_path)|host_?name|host|aliases|integration_uri|uri|(default|fallback)_pool\\w*|pattern|selector(\\.\\w+)?|external_(name|traffic_policy)',
    'port|expected_(codes|body)|matcher|request_path|(health_check|probe)\\.path|default_action\\.type',
  ].join('|')})$`,
);
/** Whatever their resource, these lists say where traffic may go, so each entry that they lose is a way that closes. */
const WAYS =
  /(^|\.)(target_group_arns|load_balancers?|dns_servers|domain_name_servers|\w*backend_address_pool_ids|(liveness|readiness|startup)_probe\.\w+\.(port|path)|container_port)$/;
/** Blocks of which each is one such way. */
const WAY_BLOCKS =
  /^(routes?|origins?|backends?|ingress(_rule)?|rules?|ports?|endpoints?|advertised_ip_ranges|subnets|subnet_ids)$/;

export function judgeTraffic(setting: Setting): Judgement {
  const { type, place, name, isNew, before, after, holders } = setting;
  if (isNew) return isDenyingAll(setting) ? 'traffic' : undefined;
  const resource = holders.at(-1);
  const kind = [
    type,
    ...readTexts(resource, 'type'),
    ...readTexts(getChild(resource, 'manifest'), 'kind'),
  ]
    .map(toSnakeCase)
    .join('_');
  const directs =
    DIRECTS.test(kind) &&
    !/security_group|firewall|service_account|ecs_service|run_(v2_)?service|app_service|service_plan/.test(
      kind,
    );
  // A text record directs nothing.
  if (
    readTexts(resource, 'type').some((it) => /^(TXT|CAA)$/.test(it)) ||
    type.includes('txt_record')
  ) {
    return undefined;
  }

  const hasBlocks = asList(before).some(isObject);
  const isFewer = asList(after).length < asList(before).length;
  if (
    WAYS.test(place) ||
    (directs && (DESTINATION.test(place) || (place === 'value' && type.includes('record'))))
  ) {
    const isLost = hasBlocks ? isFewer || name === 'record' : listMissing(before, after).length > 0;
    return isLost && listMissing(before, after).length > 0 && !place.includes('.selector.')
      ? 'traffic'
      : undefined;
  }
  if (directs && WAY_BLOCKS.test(name) && isFewer) return 'traffic';
  if (name === 'egress' && isEmpty(after) && !isEmpty(before)) return 'traffic';
  const isDenying = readTexts(holders[0], 'action', 'rule_action', 'access').some((it) =>
    DENIES.test(it),
  );
  const matchesAll = (text: string): boolean =>
    isInternet(text) || /^\(?true\)?$|"\/"\)$/.test(text);
  if (
    isDenying &&
    /expression|cidr|source_|ranges/.test(name) &&
    !listTexts(before).some(matchesAll) &&
    listTexts(after).some(matchesAll)
  ) {
    return 'traffic';
  }
  return isShutOut(setting) ? 'traffic' : undefined;
}

const DENIES = /^(deny|block|drop)/i;

/** A rule that let everyone in, or let the web's traffic in, now turns them away. */
function isShutOut({ name, before, after, holders: [rule] }: Setting): boolean {
  const [was = '', is = ''] = [before, after].map((side) => listTexts(side).join());
  if (!/^(rule_action|action|access)$/.test(name) || !/^allow$/i.test(was) || !DENIES.test(is)) {
    return false;
  }
  const ports = readTexts(rule, 'from_port', 'destination_port_range', 'destination_port_ranges');
  return (
    ports.length === 0 ||
    ports.some((port) => /^(0|\*|80|443|1024)$/.test(port)) ||
    !listTexts(rule).some(isInternet)
  );
}

/** A network policy that selects every pod and allows nothing. */
function isDenyingAll({ type, name, after, holders: [spec] }: Setting): boolean {
  if (!type.includes('network_policy') || name !== 'policy_types') return false;
  return (
    listTexts(after).includes('Egress') &&
    isEmpty(getChild(spec, 'egress')) &&
    listTexts(getChild(spec, 'pod_selector')).length === 0
  );
}
