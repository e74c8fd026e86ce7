// Compares AWS policies as sets of grants, so that neither order nor wording matters.
import { matchesWildcards } from '../../wildcards.ts';
import { isInternet } from './internet.ts';
import { type RiskChange, type RiskFinding, UNKNOWN_VALUE } from './risk.ts';
import type { Condition, Statement } from './statements.ts';

/** One action, on one resource, for one principal. The last two are empty where a policy names none. */
interface Grant {
  action: string;
  resource: string;
  principal: string;
  statement: Statement;
}

/** Each grant is compared with each statement, so a larger policy is not compared. */
const MAX_GRANTS = 20_000;
/** `*`, `s3:*`, `s3:*Object` and `s3:Put*`, but not `kms:ReEncrypt*`, nor those that only list things. */
const WILDCARD_ACTION = /^(?!.*:(Describe|List)\*)(\*|[\w*-]+:(\*.*|[A-Za-z][a-z]*\*))$/;
/** On every resource, each of these leads to any other permission. */
const ESCALATING_ACTION =
  /^(iam:(PassRole|(Attach|Put)\w+Policy|Create(AccessKey|PolicyVersion))|sts:AssumeRole)$/i;
/** With one of these, the principal `*` is not everyone. */
const LIMITING_KEY =
  /:(Source(Arn|Account|Owner|Vpce?|Ip|Org\w+)|Principal(Org\w+|Account|Arn)|CallerAccount|userid|DataAccessPoint\w+)$/i;

export function comparePolicies(
  path: string[],
  before: Statement[],
  after: Statement[],
): RiskFinding[] {
  if ([before, after].some((statements) => countGrants(statements) > MAX_GRANTS)) {
    return [{ path, kind: 'unreviewable', change: { kind: 'withheld' } }];
  }
  const allows = ({ isDeny }: Statement): boolean => !isDeny;
  const denies = ({ isDeny }: Statement): boolean => isDeny;
  const [wasAllowed, isDenied] = [before.filter(allows), after.filter(denies)];

  const gains = listGrants(after.filter(allows)).flatMap(
    (grant) => judgeGrant(grant, wasAllowed) ?? [],
  );
  const losses = listGrants(before.filter(denies))
    .filter((grant) => !isDenied.some((statement) => stillDenies(statement, grant)))
    .map(
      ({ action }) =>
        ({ kind: 'permissions', change: { kind: 'loses', part: 'Deny', what: action } }) as const,
    );
  return [...gains, ...losses].map((finding) => ({ ...finding, path }));
}

/** A policy can shut people out by denying everything, or by no longer naming those whom it let in. */
export function findLockouts(
  path: string[],
  before: Statement[],
  after: Statement[],
): RiskFinding[] {
  const listDenied = (statements: Statement[]): string[] =>
    statements
      .filter(
        ({ isDeny, conditions }) =>
          isDeny &&
          !conditions.some(({ key }) => /SecureTransport|TlsVersion|encryption/i.test(key)),
      )
      .flatMap(({ actions, principals }) =>
        actions.filter(
          (action) => action === '*' || (action.endsWith(':*') && principals.includes('*')),
        ),
      );
  const listLetIn = (statements: Statement[]): string[] =>
    statements.flatMap(({ isDeny, principals }) => (isDeny ? [] : principals));
  const denied = listDenied(after).filter((action) => !listDenied(before).includes(action));
  const kept = listLetIn(after);
  const dropped = listLetIn(before).filter((name) => name !== '*' && !includesName(kept, name));
  const changes: RiskChange[] = [
    ...denied.map((what) => ({ kind: 'denies', what }) as const),
    ...dropped.map((what) => ({ kind: 'drops', what }) as const),
  ];
  return changes.map((change) => ({ path, kind: 'lockout', change, isRecent: true }));
}

function countGrants(statements: Statement[]): number {
  return statements.reduce(
    (sum, { actions, resources, principals }) =>
      sum + actions.length * (resources.length || 1) * (principals.length || 1),
    0,
  );
}

function listGrants(statements: Statement[]): Grant[] {
  const orNone = (names: string[]): string[] => (names.length > 0 ? names : ['']);
  return statements.flatMap((statement) =>
    statement.actions.flatMap((action) =>
      orNone(statement.resources).flatMap((resource) =>
        orNone(statement.principals).map((principal) => ({
          action,
          resource,
          principal,
          statement,
        })),
      ),
    ),
  );
}

/** Returns undefined for a grant that was there already, or that is an everyday one. */
function judgeGrant(grant: Grant, earlier: Statement[]): Omit<RiskFinding, 'path'> | undefined {
  const { action, resource, principal, statement } = grant;
  const sameAction = earlier.filter((old) => includesName(old.actions, action));
  const covering = sameAction.filter(
    (old) =>
      includesTarget(old, grant) &&
      old.exceptions.every((name) => includesName(statement.exceptions, name)),
  );
  const lost = covering.map((old) => old.conditions.find((it) => !keepsCondition(statement, it)));
  if (lost.includes(undefined)) return undefined;

  const isPublic = principal === '*' && !statement.conditions.some(limitsPrincipal);
  if (lost[0]) {
    return {
      kind: isPublic ? 'public' : 'permissions',
      change: describeLostCondition(lost[0], statement),
    };
  }
  const what =
    statement.exceptions.length > 0
      ? `${action} except ${statement.exceptions.join(', ')}`
      : action;
  const change = {
    kind: 'gains',
    what,
    on: resource || undefined,
    to: principal || undefined,
  } as const;
  if (isPublic) return { kind: 'public', change };

  // Every key's policy starts with this statement, which leaves the matter to the account's IAM policies.
  if (action === 'kms:*' && principal.endsWith(':root') && earlier.length === 0) return undefined;
  const isEverywhere = /^(\*|arn:[\w-]+:[\w-]+:[^:]*:[^:]*:\*)$/.test(resource) && principal === '';
  const isWider =
    WILDCARD_ACTION.test(action) ||
    (isEverywhere && (sameAction.length > 0 || ESCALATING_ACTION.test(action)));
  return isWider ? { kind: 'permissions', change } : undefined;
}

/** A condition that is still there has been widened. */
function describeLostCondition({ key, values }: Condition, { conditions }: Statement): RiskChange {
  const wider = conditions.find((it) => it.key.toLowerCase() === key.toLowerCase());
  if (!wider) return { kind: 'loses', part: 'Condition', what: key };
  return {
    kind: 'values',
    setting: key,
    before: values.join(', '),
    after: wider.values.join(', '),
  };
}

/** A name that is not known yet gets the benefit of the doubt, since the row for that says so already. */
function includesName(patterns: string[], name: string): boolean {
  return patterns.some(
    (pattern) =>
      pattern === UNKNOWN_VALUE || matchesWildcards(pattern.toLowerCase(), name.toLowerCase()),
  );
}

function includesTarget(
  { resources, principals }: Statement,
  { resource, principal }: Grant,
): boolean {
  const includes = (patterns: string[], name: string): boolean =>
    name === '' || name === UNKNOWN_VALUE || includesName(patterns, name);
  return includes(resources, resource) && includes(principals, principal);
}

/** A condition may get other values. It is lost when its key goes, or when a wildcard now matches more. */
function keepsCondition({ conditions }: Statement, old: Condition): boolean {
  const widens = (value: string): boolean =>
    (value.includes('*') || isInternet(value)) &&
    !old.operator.includes('Not') &&
    !includesName(old.values, value) &&
    (isInternet(value) || old.values.some((it) => includesName([value], it)));
  return conditions.some(
    ({ key, values }) => key.toLowerCase() === old.key.toLowerCase() && !values.some(widens),
  );
}

function limitsPrincipal({ operator, key, values }: Condition): boolean {
  return LIMITING_KEY.test(key) && !/Not|Null|IfExists/.test(operator) && !values.some(isInternet);
}

/** A further condition or exception makes a Deny apply less often. */
function stillDenies(statement: Statement, grant: Grant): boolean {
  const old = grant.statement;
  return (
    includesName(statement.actions, grant.action) &&
    includesTarget(statement, grant) &&
    statement.exceptions.every((name) => includesName(old.exceptions, name)) &&
    statement.conditions.every(({ key }) =>
      old.conditions.some((it) => it.key.toLowerCase() === key.toLowerCase()),
    )
  );
}
