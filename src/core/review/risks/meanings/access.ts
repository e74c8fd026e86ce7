// Someone gets far more than before, or loses what they had.
import { asList, embeddedJson, getChild, isEmpty, isObject, type Json } from '../../../json.ts';
import { readDocument, type Setting } from '../changed-settings.ts';
import { isInternet } from '../internet.ts';
import { readTexts, type RiskKind, UNKNOWN_VALUE } from '../risk.ts';
import { anyWord, type Judgement, listMissing, listTexts } from './meaning.ts';

const ALLOW_LIST = anyWord(
  'allow* whitelist* authorized source_ranges ip_(rules?|ranges?|address) cidrs?',
);

/** A place, as `TYPE.BLOCK.ATTRIBUTE`, and the values that are dangerous there. They are listed for a new resource too. */
const GRANTS: [place: RegExp, value: RegExp, kind: RiskKind][] = [
  [/\.role_ref\.name$/, /^(cluster-admin|admin)$/, 'administrator'],
  [
    /\.subjects?\.name$/,
    /^system:(anonymous|unauthenticated|authenticated|masters|serviceaccounts)$/,
    'public',
  ],
  [
    /^(kube|helm).*\.rules?\.(verbs|resources|api_groups)$/,
    /^(\*|escalate|bind|impersonate|secrets|pods\/(exec|attach)|nodes\/proxy|\w*webhookconfigurations|\w*rolebindings)$/,
    'permissions',
  ],
  [/\.capabilities\.add$/, /^(?!NET_BIND_SERVICE$)[A-Z_]+$/, 'privilege'],
  [/\.(run_as_(user|group)|user)$/, /^(0|root)$/, 'privilege'],
  [/\.host_path\.path$|^kube.*\.host_port$|\.sysctls?\.name$/, /^(?!0$)./, 'privilege'],

  [/^kube.*\.external_ips$/, /./, 'public'],
  [/^github_repository\.visibility$/, /^public$/, 'public'],
  [
    /^github_(membership|organization_\w+|\w*collaborator\w*|team_repository)\.(.*\.)?(role|permission)$/,
    /^admin$/,
    'administrator',
  ],
  [
    /^(aws_eks_access_entry\.kubernetes_groups|.*\.map_(roles|users))$/,
    /system:masters/,
    'administrator',
  ],
  [/^cloudflare_access_rule\.mode$|^cloudflare_.*\.decision$/, /^(whitelist|bypass)$/, 'guard'],
];

export function judgeGrant({ type, place, name, isNew, before, after }: Setting): Judgement {
  if (isObject(after) && name !== 'everyone') return undefined;
  if (name === 'everyone' && place.includes('include')) {
    return after && !before ? 'public' : undefined;
  }
  if (asList(after).some(isObject)) {
    return name === 'access_config' && !isNew && isEmpty(before) ? 'public' : undefined;
  }
  const gained = listMissing(after, before);
  const [, , kind] =
    GRANTS.find(
      ([places, values]) =>
        places.test(`${type}.${place}`) && gained.some((text) => values.test(text)),
    ) ?? [];
  // Whoever had everything gains nothing.
  if (kind) return listTexts(before).includes('*') ? undefined : kind;
  if (isNew) return undefined;

  const isWide = (text: string): boolean => text === '*' || isInternet(text);
  // Letting everything out is usual, but not where it was limited before.
  if (
    /^egress\.\w*cidr/.test(place) &&
    gained.some(isWide) &&
    !isEmpty(before) &&
    !listTexts(before).some(isWide)
  ) {
    return 'internet';
  }
  if (
    ALLOW_LIST.test(name) &&
    !/security_group|firewall|_route|network_acl/.test(type) &&
    !/header|method/.test(name)
  ) {
    const isLifted = isEmpty(after) && /source_ranges|authorized|whitelist/.test(name);
    return (isLifted || gained.some(isWide)) && !isEmpty(before) && !listTexts(before).some(isWide)
      ? 'internet'
      : undefined;
  }
  // A rule of a network policy that names no peer is for all.
  return /network_policy/.test(type) &&
    /\.(from|to)$/.test(place) &&
    isEmpty(after) &&
    !isEmpty(before)
    ? 'internet'
    : undefined;
}

/** Lists that say, with authority, who has access. Whoever is taken off one loses it at once. */
const ROSTERS =
  /^google_\w+_iam_binding\.members$|^aws_iam_(group_membership\.users|policy_attachment\.(users|roles|groups))$|^kubernetes_\w*role_binding\w*\.subject$|^azurerm_key_vault\.access_policy$|^github_team_members\.members$|^azuread_group\.(members|owners)$/;
const EVERYONE = /^all(Authenticated)?Users$|^system:(anonymous|unauthenticated|authenticated)$/;

export function judgeLockout({ type, place, name, isNew, before, after }: Setting): Judgement {
  if (isNew) {
    // It replaces every binding that the project has.
    return /^google_(project|folder|organization)_iam_policy$/.test(type) && place === 'policy_data'
      ? { kind: 'lockout', change: { kind: 'drops', what: 'every binding that it does not list' } }
      : undefined;
  }
  if (listTexts(after).includes(UNKNOWN_VALUE)) return undefined;
  const read = chooseRoster(type, place, name);
  const lost = read
    ? listMissing(read(before), read(after)).filter((it) => !EVERYONE.test(it))
    : [];
  return lost.length > 0
    ? { kind: 'lockout', change: { kind: 'drops', what: lost.join(', ') } }
    : undefined;
}

function chooseRoster(
  type: string,
  place: string,
  name: string,
): ((value: Json | undefined) => Json) | undefined {
  if (ROSTERS.test(`${type}.${place}`)) {
    return (list) =>
      asList(list).flatMap((it) =>
        isObject(it) ? readTexts(it, 'name', 'object_id', 'username') : listTexts(it),
      );
  }
  if (place === 'policy_data') {
    return (text) =>
      asList(getChild(embeddedJson(text), 'bindings')).flatMap((it) => readTexts(it, 'members'));
  }
  // EKS lets in the roles that this map lists, its own nodes' among them.
  return /^map_(roles|users)$/.test(name)
    ? (text) => asList(readDocument(text)).flatMap((it) => readTexts(it, 'rolearn', 'userarn'))
    : undefined;
}
