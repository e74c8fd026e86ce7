// A risk is a change for the worse that destroys nothing, such as a port that is opened.
import { unique } from '../../collections.ts';
import { getChild, isObject, type Json, leafValues, marksAny, objectKeys } from '../../json.ts';

export type RiskKind =
  | 'deletable'
  | 'recovery'
  | 'logging'
  | 'encryption'
  | 'public'
  | 'internet'
  | 'permissions'
  | 'administrator'
  | 'authentication'
  | 'privilege'
  | 'guard'
  | 'traffic'
  | 'lockout'
  | 'expiry'
  | 'interruption'
  | 'unreviewable';

/** What happens to the attribute. */
export type RiskChange =
  /** `ports` says which firewall rule is meant, and `setting` which part of a document. A value is undefined when it is not set. */
  | { kind: 'values'; ports?: string; setting?: string; before?: string; after?: string }
  | { kind: 'gains'; what: string; on?: string; to?: string; as?: string }
  | { kind: 'drops'; what: string }
  | { kind: 'denies'; what: string }
  | { kind: 'loses'; part: 'Deny' | 'Condition'; what: string }
  | { kind: 'unknown' | 'destroyed' | 'withheld' };

/** One entry under "Check these". Nothing in it is secret. */
export interface Risk {
  address: string;
  /** Such as `settings.backup_configuration.enabled`. Empty when the whole resource is destroyed. */
  attribute: string;
  kind: RiskKind;
  change: RiskChange;
  /** Set where a review from before version 3 of the manifest had no such row. */
  isRecent?: true;
}

/** What a rule has found. It is not yet redacted. */
export interface RiskFinding {
  /** The names that lead to the attribute, without list indexes. */
  path: string[];
  /** The attributes that `change` quotes, when they are not just that one. */
  quotes?: string[][];
  isRecent?: true;
  kind: RiskKind;
  change: RiskChange;
}

/** Stands in `after` for a value that is known only after apply. */
export const UNKNOWN_VALUE = '(known after apply)';

/** One resource as the rules see it. */
export interface Transition {
  type: string;
  /** Undefined for a new resource. */
  before: Json | undefined;
  /** Undefined for one that is destroyed. */
  after: Json | undefined;
}

export function unreviewable(path: string[]): RiskFinding {
  return { path, kind: 'unreviewable', change: { kind: 'unknown' } };
}

/** The value with `UNKNOWN_VALUE` wherever `unknown` marks it. */
export function fillUnknown(value: Json | undefined, unknown: Json | undefined): Json {
  if (unknown === true) return UNKNOWN_VALUE;
  if (!marksAny(unknown)) return value ?? null;
  if (Array.isArray(value)) {
    return value.map((item, index) => fillUnknown(item, getChild(unknown, index)));
  }
  if (!isObject(value)) return value ?? null;
  const keys = unique([...objectKeys(value), ...objectKeys(unknown)]);
  return Object.fromEntries(
    keys.map((key) => [key, fillUnknown(getChild(value, key), getChild(unknown, key))]),
  );
}

/** The texts and numbers under these keys of an object. Empty ones are left out. */
export function readTexts(object: Json | undefined, ...keys: string[]): string[] {
  return keys
    .flatMap((key) => [...leafValues(getChild(object, key))])
    .filter((text) => text !== '');
}

export function countRiskyResources(risks: { address: string }[]): number {
  return new Set(risks.map(({ address }) => address)).size;
}
