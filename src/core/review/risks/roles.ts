// Finds powerful roles that are handed out, and roles that are handed to everyone.
import { asList, embeddedJson, getChild, type Json } from '../../json.ts';
import {
  readTexts,
  type RiskFinding,
  type RiskKind,
  type Transition,
  UNKNOWN_VALUE,
  unreviewable,
} from './risk.ts';

/** One role for one member. The member is empty where the resource itself gets the role. */
interface Binding {
  attribute: string;
  role: string;
  member: string;
}

const ADMINISTRATOR = [
  /:(policy|cluster-access-policy)\/(AdministratorAccess|PowerUserAccess|IAMFullAccess|AmazonEKSClusterAdminPolicy)$/,
  /^roles\/(owner|editor|\w+\.admin|(iam|resourcemanager)\.\w+Admin)$/,
  /^(Owner|Contributor|(User Access|Role Based Access Control|Key Vault) Administrator)$/i,
  // Azure's ids for Owner, Contributor and User Access Administrator.
  /(8e3af657-a8ff-443c-a75c-2fe8c4bcb635|b24988ac-6180-42a0-ab88-20f7382dd24c|18d7d88d-d35e-4fb5-a5c3-7773c20a72d9)$/i,
];
/** AWS's policies for the whole of one service, and the wildcards of an Azure custom role. */
const WILDCARD_ROLE = /:aws:policy\/\w+FullAccess\w*$|^(\*|Microsoft\.\w+\/\*)$/;
const EVERYONE = /^all(Authenticated)?Users$/;

const IS_ONE_BINDING =
  /^google_\w+_(iam_(member|binding)|dataset_access)$|^azurerm_\w*role_assignment$/;
const ROLE_KEYS = ['role', 'role_definition_name', 'role_definition_id'];
const MEMBER_KEYS = ['member', 'members', 'principal_id', 'special_group', 'iam_member'];
const POLICY_KEYS = ['policy_arn', 'policy_arns', 'managed_policy_arn', 'managed_policy_arns'];
const HOLDER_KEYS = ['role', 'roles', 'user', 'users', 'group', 'groups', 'principal_arn'];

export function findGrantedRoles({ type, before, after }: Transition): RiskFinding[] {
  const key = ({ role, member }: Binding): string => `${role} ${member}`;
  const earlier = new Set(listBindings(type, before).map(key));

  return listBindings(type, after)
    .filter((binding) => !earlier.has(key(binding)))
    .flatMap(({ attribute, role, member }): RiskFinding[] => {
      const kind = judgeBinding(role, member);
      if (!kind) {
        const isInDoubt =
          before !== undefined &&
          (role === UNKNOWN_VALUE || (attribute === 'members' && member === UNKNOWN_VALUE));
        return isInDoubt ? [unreviewable([attribute])] : [];
      }
      // Where the role was there already, what is new is its member.
      if (type.endsWith('_iam_binding') && getChild(before, 'role') === role) {
        return [
          {
            path: ['members'],
            quotes: [[]],
            kind,
            change: { kind: 'gains', what: member, as: role },
          },
        ];
      }
      const change = {
        kind: 'gains',
        what: role.replace(/^arn:.*\//, ''),
        to: member || undefined,
      } as const;
      return [{ path: [attribute], quotes: [[]], kind, change }];
    });
}

function judgeBinding(role: string, member: string): RiskKind | undefined {
  if (EVERYONE.test(member)) return 'public';
  if (ADMINISTRATOR.some((pattern) => pattern.test(role))) return 'administrator';
  return WILDCARD_ROLE.test(role) ? 'permissions' : undefined;
}

function listBindings(type: string, values: Json | undefined): Binding[] {
  if (type.startsWith('aws_')) {
    return readBindings(values, POLICY_KEYS, type === 'aws_iam_role' ? [] : HOLDER_KEYS);
  }
  if (type === 'azurerm_role_definition') {
    return within('permissions', getChild(values, 'permissions'), (it) =>
      readBindings(it, ['actions'], []),
    );
  }
  if (type === 'google_bigquery_dataset') {
    const grants = within('access', getChild(values, 'access'), (it) =>
      readBindings(it, ['role'], MEMBER_KEYS),
    );
    return grants.filter(({ member }) => EVERYONE.test(member));
  }
  if (/^google_\w+_iam_policy$/.test(type)) {
    const policy = getChild(values, 'policy_data');
    const bindings =
      policy === UNKNOWN_VALUE ? [{ role: policy }] : getChild(embeddedJson(policy), 'bindings');
    return within('policy_data', bindings, (it) => readBindings(it, ['role'], ['members']));
  }
  return IS_ONE_BINDING.test(type) ? readOwnBindings(values) : [];
}

/** For a resource that gives one role to its members. */
function readOwnBindings(values: Json | undefined): Binding[] {
  // Azure takes a role's name or its id, and fills in the other during the apply.
  const given = ROLE_KEYS.filter((key) => readTexts(values, key).length > 0);
  const roleKey =
    given.find((key) => getChild(values, key) !== UNKNOWN_VALUE) ?? given[0] ?? 'role';
  const memberKey = MEMBER_KEYS.find((key) => readTexts(values, key).length > 0) ?? roleKey;

  // The row names the attribute that holds the danger.
  return readBindings(values, [roleKey], MEMBER_KEYS).map((binding) => {
    const isAboutMember =
      EVERYONE.test(binding.member) ||
      (memberKey === 'members' && binding.member === UNKNOWN_VALUE);
    return isAboutMember ? { ...binding, attribute: memberKey } : binding;
  });
}

function readBindings(
  block: Json | undefined,
  roleKeys: string[],
  memberKeys: string[],
): Binding[] {
  const members = readTexts(block, ...memberKeys);
  return roleKeys.flatMap((attribute) =>
    readTexts(block, attribute).flatMap((role) =>
      (members.length > 0 ? members : ['']).map((member) => ({ attribute, role, member })),
    ),
  );
}

function within(
  attribute: string,
  blocks: Json | undefined,
  read: (block: Json) => Binding[],
): Binding[] {
  return asList(blocks)
    .flatMap(read)
    .map((binding) => ({ ...binding, attribute }));
}
