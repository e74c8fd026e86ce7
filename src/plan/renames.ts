import { groupBy } from '../collections.ts';
import { actionOf, splitInstance } from './changes.ts';
import type { PlanDocument, ResourceChange } from './document.ts';
import { childOf, essenceOf, isEmpty, isObject, marksAny, type Json } from './json.ts';

export interface Rename {
  from: string;
  to: string;
}

/** Attributes that name an object. When they agree, some of the others may differ. */
export const IDENTITY = [
  'name',
  'identifier',
  'cluster_identifier',
  'bucket',
  'function_name',
  'filename',
];
/** Creates of one type mostly share a few shapes. Past this many, matching is not worth its cost. */
const MAX_SHAPES = 50;

type Pair = [gone: ResourceChange, fresh: ResourceChange];

/** Destroys and creates that look like one object. Where several could match, none is given. */
export function renamesOf(document: PlanDocument): Rename[] {
  const candidates = document.resource_changes.filter((it) => it.mode === 'managed' && !it.deposed);
  const pairs = [...groupBy(candidates, ({ type }) => type).values()].flatMap((resources) => {
    const gone = resources.filter(
      (it) => actionOf(it) === 'delete' && it.previous_address === undefined,
    );
    const fresh = resources.filter((it) => actionOf(it) === 'create' && !it.change.importing);
    if (gone.length === 0 || fresh.length === 0) return [];
    const shapes = [...groupBy(fresh, (it) => knownAttributes(it).join()).values()];
    const identical = (shapes.length > MAX_SHAPES ? [] : shapes).flatMap((group) =>
      matches(gone, group, knownAttributes(group[0])),
    );
    const taken = new Set(identical.flat());
    const left = (it: ResourceChange): boolean => !taken.has(it);
    const named = fresh
      .filter(left)
      .filter((it) => IDENTITY.some((key) => !isEmpty(childOf(it.change.after, key))));
    return unambiguous([
      ...identical,
      ...matches(gone.filter(left), named, IDENTITY).filter(mostlyAlike),
    ]);
  });
  return wholeResources(pairs, candidates);
}

function knownAttributes({ change }: ResourceChange): string[] {
  const after = isObject(change.after) ? change.after : {};
  return Object.keys(after).filter((key) => !marksAny(childOf(change.after_unknown, key)));
}

function projection(values: Json | undefined, keys: string[]): string {
  return essenceOf(Object.fromEntries(keys.map((key) => [key, childOf(values, key) ?? null])));
}

/** Objects that agree on `keys`: alone on each side, or told apart by their instance keys. */
function matches(gone: ResourceChange[], fresh: ResourceChange[], keys: string[]): Pair[] {
  const goneByValue = groupBy(gone, (it) => projection(it.change.before, keys));
  const keyOf = (it: ResourceChange): string => splitInstance(it.address)[1];
  return [...groupBy(fresh, (it) => projection(it.change.after, keys))].flatMap(
    ([value, created]): Pair[] => {
      const destroyed = goneByValue.get(value);
      if (!destroyed) return [];
      if (destroyed.length === 1 && created.length === 1) return [[destroyed[0], created[0]]];
      const destroyedByKey = groupBy(destroyed, keyOf);
      return [...groupBy(created, keyOf)].flatMap(([key, [only, another]]): Pair[] => {
        const [twin, rival] = destroyedByKey.get(key) ?? [];
        return key !== '' && twin && !rival && !another ? [[twin, only]] : [];
      });
    },
  );
}

function mostlyAlike([gone, fresh]: Pair): boolean {
  const set = knownAttributes(fresh).filter((key) => !isEmpty(childOf(fresh.change.after, key)));
  const same = set.filter(
    (key) => projection(gone.change.before, [key]) === projection(fresh.change.after, [key]),
  );
  return same.length * 3 >= set.length * 2;
}

function unambiguous(pairs: Pair[]): Pair[] {
  return [...groupBy(pairs, ([gone]) => gone).values()].flatMap((group) =>
    group.length === 1 ? group : [],
  );
}

/** One block moves a whole resource when every instance keeps its key. */
function wholeResources(pairs: Pair[], all: ResourceChange[]): Rename[] {
  if (pairs.length === 0) return [];
  const instances = groupBy(all, ({ address }) => splitInstance(address)[0]);
  const renames = pairs.map(([gone, fresh]) => ({ from: gone.address, to: fresh.address }));
  return [...groupBy(renames, ({ from }) => splitInstance(from)[0])].flatMap(([from, group]) => {
    const [to] = splitInstance(group[0].to);
    const keepKeys = group.every((rename) => rename.to === to + splitInstance(rename.from)[1]);
    const complete = [from, to].every(
      (resource) => instances.get(resource)?.length === group.length,
    );
    return keepKeys && complete ? [{ from, to }] : group;
  });
}
