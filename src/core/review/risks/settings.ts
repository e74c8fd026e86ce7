// Applies the rules that go by an attribute's name.
import { memoized, unique } from '../../collections.ts';
import {
  asList,
  getChild,
  isEmpty,
  isObject,
  isSame,
  type Json,
  leafValues,
  MAX_DEPTH,
  objectKeys,
} from '../../json.ts';
import { counted } from '../../markdown.ts';
import { pairElements } from '../plan/elements.ts';
import { type RiskFinding, type Transition, UNKNOWN_VALUE, unreviewable } from './risk.ts';
import { SETTING_RULES, type SettingRule } from './setting-rules.ts';

/** The keys of these maps are the user's own words, and mean nothing to the cloud. */
const FREE_FORM =
  /^(\w*(tags|tags_all|labels|annotations)|metadata|variables|environment\w*|env|data|triggers|keepers|app_settings|\w*parameters|default_arguments)$/;

interface Setting {
  path: string[];
  before: Json | undefined;
  after: Json | undefined;
  /** The object that holds it, after the change. */
  block: Json | undefined;
}

const findRules = memoized((name) => SETTING_RULES.filter(({ names }) => names.test(name)));

export function findWeakenedSettings({ type, before, after }: Transition): RiskFinding[] {
  const isNew = before === undefined;
  return [...listChangedSettings({ path: [], before, after, block: undefined })].flatMap(
    (setting) => {
      const rules = findRules([type, ...setting.path].join('.'));
      // Of two rules of one kind, the earlier is the more exact, and speaks alone.
      const broken = rules
        .filter(
          (rule, index) =>
            rule.forNew || rules.findIndex(({ kind }) => kind === rule.kind) === index,
        )
        .find((rule) => isWorse(rule, setting, isNew));
      if (!broken) return [];
      if (isUnknown(setting.after)) return unreviewable(setting.path);
      const change = {
        kind: 'values',
        before: showSetting(setting.before),
        after: showSetting(setting.after),
      } as const;
      return { path: setting.path, kind: broken.kind, change };
    },
  );
}

function isUnknown(value: Json | undefined): boolean {
  return value === UNKNOWN_VALUE || asList(value).includes(UNKNOWN_VALUE);
}

function isWorse(
  { level, forNew, anyValueWillDo, unless }: SettingRule,
  { before, after, block }: Setting,
  isNew: boolean,
): boolean {
  if (unless?.(block)) return false;
  if (isNew) return forNew === true && !isEmpty(after) && !isUnknown(after) && level(after) === 0;
  if (isUnknown(after)) return !anyValueWillDo && (level(before) ?? 0) > 0;
  const [was, is] = [level(before), level(after)];
  return was !== undefined && is !== undefined && is < was;
}

/** Every attribute and block that differs. What stood in a removed block is not listed one by one. */
function* listChangedSettings(setting: Setting): Generator<Setting> {
  const { path, before, after } = setting;
  if (isSame(before, after) || path.length >= MAX_DEPTH) return;
  if (path.length > 0) yield setting;

  const blocks = Array.isArray(after)
    ? pairElements(asList(before), after).map(({ from, to }) => [
        asList(before)[from ?? -1],
        after[to ?? -1],
      ])
    : [[before, after]];
  for (const [was, is] of blocks) {
    if (!isObject(is)) continue;
    for (const key of unique([...objectKeys(was), ...objectKeys(is)])) {
      if (FREE_FORM.test(key)) continue;
      yield* listChangedSettings({
        path: [...path, key],
        before: getChild(was, key),
        after: getChild(is, key),
        block: is,
      });
    }
  }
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
