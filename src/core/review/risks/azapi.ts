// `azapi` has one resource type for all of Azure, whose `body` is what Azure's API takes. `azurerm` gives
// the same properties the same names in another spelling, so its rules for firewalls and roles can read them.
import { getChild, isObject, type Json, type JsonObject } from '../../json.ts';
import { readDocument, toSnakeCase } from './changed-settings.ts';
import { findOpenedPorts } from './internet.ts';
import { readTexts, type RiskFinding, type Transition } from './risk.ts';
import { findGrantedRoles } from './roles.ts';

const TYPES: [RegExp, string][] = [
  [/\/securityRules@/i, 'azurerm_network_security_rule'],
  [/\/networkSecurityGroups@/i, 'azurerm_network_security_group'],
  [/\/firewallRules@/i, 'azurerm_any_firewall_rule'],
  [/\/roleAssignments@/i, 'azurerm_role_assignment'],
];

export function findAzapiRisks({ type, before, after }: Transition): RiskFinding[] {
  const [own = ''] = type.startsWith('azapi_') ? readTexts(after, 'type') : [];
  const [, twin] = TYPES.find(([pattern]) => pattern.test(own)) ?? [];
  if (twin === undefined) return [];
  const read = (side: Json | undefined): Json | undefined =>
    side && translate(readDocument(getChild(side, 'body')) ?? null);
  const transition = { type: twin, before: read(before), after: read(after) };
  return [...findOpenedPorts(transition), ...findGrantedRoles(transition)].map((finding) => ({
    ...finding,
    path: ['body'],
    quotes: [['body']],
    isRecent: true,
  }));
}

function translate(value: Json): Json {
  if (Array.isArray(value)) return value.map(translate);
  if (!isObject(value)) return value;
  const { properties, ...rest } = value;
  const flat: JsonObject = { ...rest, ...(isObject(properties) && properties) };
  return Object.fromEntries(
    Object.entries(flat).map(([key, item]) => [
      toSnakeCase(key).replace(/^security_rules$/, 'security_rule'),
      translate(item),
    ]),
  );
}
