// Lists what differs in a resource, setting by setting. Some resources keep their settings in a document,
// as Helm's values, or as pairs of a name and a value. Those are taken apart, so that the same rules apply.
import { memoized, unique } from '../../collections.ts';
import {
  asList,
  embeddedJson,
  getChild,
  isObject,
  isSame,
  type Json,
  MAX_DEPTH,
  objectKeys,
} from '../../json.ts';
import { embeddedYaml } from '../../yaml.ts';
import { pairElements } from '../plan/elements.ts';
import type { Transition } from './risk.ts';

export interface Setting {
  type: string;
  /** Whether the whole resource is new. */
  isNew: boolean;
  /** The attributes that lead to it, or to the value that holds it. */
  path: string[];
  /** The further names within that value. They are a part of the value, and are shown only with it. */
  inner: string[];
  /** All those names in lower case, with `_` between their words and `.` between them. */
  place: string;
  /** The last of them. */
  name: string;
  before: Json | undefined;
  after: Json | undefined;
  /** The objects that hold it after the change, the nearest first and the resource last. */
  holders: Json[];
}

/** The keys of these maps are the user's own words, and mean nothing to the cloud. */
const FREE_FORM =
  /^(\w*(tags|tags_all|labels|annotations)|metadata|variables|environment\w*|env|data|triggers|keepers|app_settings|\w*parameters|default_arguments|output|object)$/;
/** But for these. */
const MEANINGFUL_KEYS =
  /kubernetes\.io\/|^(labels|annotations|serial-port-enable|enable-oslogin|block-project-ssh-keys|disable-legacy-endpoints|mapRoles|mapUsers|privileged_mode)$/;
const HOLDS_PAIRS = /^(set|parameter|database_flags|setting|server_parameters)$/;
const HOLDS_DOCUMENT =
  /^(helm_release\.values|azapi_\w+\.body|aws_ecr_lifecycle_policy\.policy|\w+\.(yaml_body|container_definitions))$/;
const IS_ONE_PAIR = /_(configuration|setting|metadata_item)$/;

export const toSnakeCase = memoized((name) =>
  name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[-/ ]/g, '_').toLowerCase(),
);

/** What stood in a removed block is not listed one by one. */
export function listChangedSettings({ type, before, after }: Transition): Generator<Setting> {
  return walk(
    {
      type,
      isNew: before === undefined,
      path: [],
      inner: [],
      place: '',
      name: '',
      before,
      after,
      holders: [],
    },
    false,
  );
}

function* walk(setting: Setting, isInValue: boolean): Generator<Setting> {
  const { path, inner, name } = setting;
  if (isSame(setting.before, setting.after) || path.length + inner.length >= MAX_DEPTH) return;
  const isFreeForm = FREE_FORM.test(name);
  if (path.length > 0 && !isFreeForm) yield setting;

  const opened = open(setting);
  const [before, after] = opened ?? [setting.before, setting.after];
  const blocks = Array.isArray(after)
    ? pairElements(asList(before), after).map(({ from, to }) => [
        asList(before)[from ?? -1],
        after[to ?? -1],
      ])
    : [[before, after]];
  const isInner = isInValue || opened !== undefined;
  for (const [was, is] of blocks) {
    if (!isObject(is)) continue;
    for (const key of unique([...objectKeys(was), ...objectKeys(is)])) {
      if (isFreeForm && !MEANINGFUL_KEYS.test(key)) continue;
      const own = path.length === 0 && key === 'value' ? nameOnlyPair(setting) : undefined;
      const words = toSnakeCase(own ?? key);
      const child = {
        ...setting,
        path: isInner ? path : [...path, key],
        inner: isInner || own !== undefined ? [...inner, own ?? key] : inner,
        place: setting.place === '' ? words : `${setting.place}.${words}`,
        name: words.slice(words.lastIndexOf('.') + 1),
        before: getChild(was, key),
        after: getChild(is, key),
        holders: [is, ...setting.holders],
      };
      yield* walk(child, isInner || own !== undefined);
    }
  }
}

/** For a resource that is one setting, such as a database's parameter. */
function nameOnlyPair({ type, after }: Setting): string | undefined {
  const name = ['setting_id', 'key', 'name'].map((key) => getChild(after, key)).find(Boolean);
  return IS_ONE_PAIR.test(type) && typeof name === 'string' ? name : undefined;
}

/** Undefined for a value that holds no further settings. */
function open({
  type,
  place,
  name,
  before,
  after,
}: Setting): [Json | undefined, Json | undefined] | undefined {
  if (HOLDS_PAIRS.test(name) && Array.isArray(after)) return [readPairs(before), readPairs(after)];
  const isText = [after, ...asList(after)].some((it) => typeof it === 'string');
  return isText && HOLDS_DOCUMENT.test(`${type}.${place}`)
    ? [readDocument(before), readDocument(after)]
    : undefined;
}

function readPairs(pairs: Json | undefined): Json {
  return Object.fromEntries(
    asList(pairs).flatMap((pair) => {
      const name = getChild(pair, 'name');
      return typeof name === 'string' ? [[name, getChild(pair, 'value') ?? null]] : [];
    }),
  );
}

export function readDocument(value: Json | undefined): Json | undefined {
  if (Array.isArray(value)) return value.map((item) => readDocument(item) ?? null);
  return typeof value === 'string'
    ? (embeddedJson(value) ?? embeddedYaml(`${value}\n`)?.value)
    : value;
}
