import { groupBy } from '../../collections.ts';
import { canonicalText, getChild, isEmpty, isObject, type Json, marksAny } from '../../json.ts';
import { classifyAction } from './changes.ts';
import type { PlanDocument, ResourceChange } from './document.ts';
import { splitInstance } from './instances.ts';

export interface Rename {
  from: string;
  to: string;
}

/** Attributes that name a resource. When they agree, some of the others may differ. */
export const NAMING_ATTRIBUTES = [
  'name',
  'identifier',
  'cluster_identifier',
  'bucket',
  'function_name',
  'filename',
];
/** New resources are compared in groups, by which attributes they know before the apply. Past this many groups, that is too slow. */
const MAX_SHAPES = 50;

type Pair = [gone: ResourceChange, fresh: ResourceChange];

/** Destroys and creates that look like one resource. Where several could match, none is given. */
export function findRenames(document: PlanDocument): Rename[] {
  const candidates = document.resource_changes.filter((it) => it.mode === 'managed' && !it.deposed);
  const pairs = [...groupBy(candidates, ({ type }) => type).values()].flatMap((resources) => {
    const gone = resources.filter(
      (it) => classifyAction(it) === 'delete' && it.previous_address === undefined,
    );
    const fresh = resources.filter((it) => classifyAction(it) === 'create' && !it.change.importing);
    if (gone.length === 0 || fresh.length === 0) return [];
    const shapes = [...groupBy(fresh, (it) => knownAttributes(it).join()).values()];
    const identical = (shapes.length > MAX_SHAPES ? [] : shapes).flatMap((group) =>
      matches(gone, group, knownAttributes(group[0])),
    );
    const taken = new Set(identical.flat());
    const left = (it: ResourceChange): boolean => !taken.has(it);
    const named = fresh
      .filter(left)
      .filter((it) => NAMING_ATTRIBUTES.some((key) => !isEmpty(getChild(it.change.after, key))));
    return unambiguous([
      ...identical,
      ...matches(gone.filter(left), named, NAMING_ATTRIBUTES).filter(mostlyAlike),
    ]);
  });
  return wholeResources(pairs, candidates);
}

function knownAttributes({ change }: ResourceChange): string[] {
  const after = isObject(change.after) ? change.after : {};
  return Object.keys(after).filter((key) => !marksAny(getChild(change.after_unknown, key)));
}

function projection(values: Json | undefined, keys: string[]): string {
  return canonicalText(Object.fromEntries(keys.map((key) => [key, getChild(values, key) ?? null])));
}

/** Resources that agree on `keys`: alone on each side, or told apart by their instance keys. */
function matches(gone: ResourceChange[], fresh: ResourceChange[], keys: string[]): Pair[] {
  const goneByValue = groupBy(gone, (it) => projection(it.change.before, keys));
  const instanceKey = (it: ResourceChange): string => splitInstance(it.address)[1];
  return [...groupBy(fresh, (it) => projection(it.change.after, keys))].flatMap(
    ([value, created]): Pair[] => {
      const destroyed = goneByValue.get(value);
      if (!destroyed) return [];
      if (destroyed.length === 1 && created.length === 1) return [[destroyed[0], created[0]]];
      const destroyedByKey = groupBy(destroyed, instanceKey);
      return [...groupBy(created, instanceKey)].flatMap(([key, [only, another]]): Pair[] => {
        const [twin, rival] = destroyedByKey.get(key) ?? [];
        return key !== '' && twin && !rival && !another ? [[twin, only]] : [];
      });
    },
  );
}

/** Whether two thirds of the attributes that the new resource sets are the same in the old one. */
function mostlyAlike([gone, fresh]: Pair): boolean {
  const set = knownAttributes(fresh).filter((key) => !isEmpty(getChild(fresh.change.after, key)));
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
