// Applies the rules that go by an attribute's name, and then those that go by what its words mean.
import { memoized } from '../../collections.ts';
import { asList, getChild, isEmpty, isObject, type Json, leafValues } from '../../json.ts';
import { counted } from '../../markdown.ts';
import { listChangedSettings, type Setting } from './changed-settings.ts';
import { saferHigherWhenSet } from './levels.ts';
import { judgeGrant, judgeLockout } from './meanings/access.ts';
import { judgeExpiry } from './meanings/expiry.ts';
import type { Meaning } from './meanings/meaning.ts';
import { judgeCapacity, judgeStop, judgeVersion } from './meanings/outages.ts';
import { judgeRemoval, judgeStrength, judgeSwitch } from './meanings/safeguards.ts';
import { judgeTraffic } from './meanings/traffic.ts';
import {
  type RiskChange,
  type RiskFinding,
  type Transition,
  UNKNOWN_VALUE,
  unreviewable,
} from './risk.ts';
import { SETTING_RULES, type SettingRule } from './setting-rules.ts';

/** The first that has something against a change speaks. */
const MEANINGS: Meaning[] = [
  judgeExpiry,
  judgeGrant,
  judgeLockout,
  judgeSwitch,
  judgeStop,
  judgeStrength,
  judgeTraffic,
  judgeRemoval,
  judgeCapacity,
  judgeVersion,
];

const findRules = memoized((name) => SETTING_RULES.filter(({ names }) => names.test(name)));

export function findWeakenedSettings(transition: Transition): RiskFinding[] {
  return [...listChangedSettings(transition)].flatMap((setting): RiskFinding[] => {
    const { type, path, place } = setting;
    const rules = findRules(`${type}.${place}`);
    // Of two rules of one kind, the earlier is the more exact, and speaks alone.
    const broken = rules
      .filter(
        (rule, index) => rule.forNew || rules.findIndex(({ kind }) => kind === rule.kind) === index,
      )
      .find((rule) => isWorse(rule, setting));
    if (broken) {
      const finding = isUnknown(setting.after)
        ? unreviewable(path)
        : { path, kind: broken.kind, change: describeValues(setting) };
      return [
        place === path.join('.') && !path.includes('metadata')
          ? finding
          : { ...finding, isRecent: true },
      ];
    }

    // A rule that knows the attribute has the last word, if it finds the change harmless or for the better.
    const isSettled = ({ level, unless }: SettingRule): boolean =>
      unless?.(setting.holders[0], setting.holders[1]) === true ||
      ((level(setting.before) ?? 0) < (level(setting.after) ?? 0) && level !== saferHigherWhenSet);
    if (rules.some(isSettled)) return [];
    for (const judge of isUnknown(setting.after) ? [judgeTraffic] : MEANINGS) {
      const found = judge(setting);
      if (!found) continue;
      const { kind, change } =
        typeof found === 'string' ? { kind: found, change: describeValues(setting) } : found;
      return [
        isUnknown(setting.after)
          ? { ...unreviewable(path), isRecent: true }
          : { path, kind, change, isRecent: true },
      ];
    }
    return [];
  });
}

function describeValues({ inner, before, after }: Setting): RiskChange {
  return {
    kind: 'values',
    ...(inner.length > 0 && { setting: inner.join('.') }),
    before: showSetting(before),
    after: showSetting(after),
  };
}

function isUnknown(value: Json | undefined): boolean {
  return value === UNKNOWN_VALUE || asList(value).includes(UNKNOWN_VALUE);
}

function isWorse(
  { level, forNew, anyValueWillDo, unless }: SettingRule,
  { before, after, holders, isNew }: Setting,
): boolean {
  if (unless?.(holders[0], holders[1])) return false;
  if (isNew) return forNew === true && !isEmpty(after) && !isUnknown(after) && level(after) === 0;
  if (isUnknown(after)) return !anyValueWillDo && (level(before) ?? 0) > 0;
  const [was, is] = [level(before), level(after)];
  return was !== undefined && is !== undefined && is < was;
}

function showSetting(value: Json | undefined): string | undefined {
  if (isEmpty(value)) return undefined;
  const blocks = asList(value).filter(isObject);
  return blocks.length > 0 ? counted(blocks.length, 'block') : [...leafValues(value)].join(', ');
}

const DATABASE_SIZE = [
  'instance_class',
  'db_cluster_instance_class',
  'node_type',
  'host_instance_type',
  'engine',
  'engine_version',
];
/** These have no `apply_immediately`: they always restart at once. */
const RESTARTS_AT_ONCE: [type: RegExp, path: string[]][] = [
  [/^google_sql_database_instance$/, ['settings', 'tier']],
  [/^google_sql_database_instance$/, ['database_version']],
  [/^azurerm_\w+_flexible_server$/, ['sku_name']],
  [/^azurerm_\w+_flexible_server$/, ['version']],
];

/** For a database that is changed in place. */
export function findRestarts({ type, before, after }: Transition): RiskFinding[] {
  const paths =
    getChild(after, 'apply_immediately') === true
      ? DATABASE_SIZE.map((name) => [name])
      : RESTARTS_AT_ONCE.filter(([types]) => types.test(type)).map(([, path]) => path);
  return paths.flatMap((path) => {
    const [was, is] = [before, after].map((side) =>
      showSetting(path.reduce((value, name) => getChild(asList(value)[0] ?? value, name), side)),
    );
    if (was === undefined || is === undefined || was === is) return [];
    if (is === UNKNOWN_VALUE) return unreviewable(path);
    return { path, kind: 'interruption', change: { kind: 'values', before: was, after: is } };
  });
}
