// Places within a resource's values, and the places at which two values differ.
import { unique } from '../../collections.ts';
import {
  canonicalText,
  getChild,
  isEmpty,
  isObject,
  type Json,
  marksAny,
  objectKeys,
} from '../../json.ts';

/** Such as `['ingress', 0, 'cidr_blocks']`. The empty path is the whole value. */
export type ValuePath = (string | number)[];

export function valueAt(value: Json | undefined, path: ValuePath): Json | undefined {
  return path.reduce(getChild, value);
}

/** Providers swap null, '', [] and {} without meaning anything, so those count as equal. */
export function isEquivalent(a: Json | undefined, b: Json | undefined): boolean {
  return (isEmpty(a) && isEmpty(b)) || canonicalText(a ?? null) === canonicalText(b ?? null);
}

/** The deepest places that differ. Lists of different lengths differ as a whole. */
export function listDifferences(a: Json | undefined, b: Json | undefined): ValuePath[] {
  if (isEquivalent(a, b)) return [];
  const beneath = (steps: ValuePath): ValuePath[] =>
    steps.flatMap((step) =>
      listDifferences(getChild(a, step), getChild(b, step)).map((path) => [step, ...path]),
    );
  if (isObject(a) && isObject(b)) return beneath(unique([...objectKeys(a), ...objectKeys(b)]));
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length) return beneath([...a.keys()]);
  return [[]];
}

/** Whether a tree of marks, such as `after_unknown`, marks this place, one above it or one below it. */
export function isMarkedAt(marks: Json | undefined, [step, ...rest]: ValuePath): boolean {
  if (marks === true || step === undefined) return marksAny(marks);
  return isMarkedAt(getChild(marks, step), rest);
}

/** Whether one path lies at or beneath the other. */
export function pathsOverlap(a: ValuePath, b: ValuePath): boolean {
  return a.every((step, index) => String(b[index] ?? step) === String(step));
}

/** A copy of `value` that has `replacement` at the path. */
export function withValueAt(
  value: Json | undefined,
  [step, ...rest]: ValuePath,
  replacement: Json | undefined,
): Json {
  if (step === undefined) return replacement ?? null;
  const child = withValueAt(getChild(value, step), rest, replacement);
  if (Array.isArray(value)) return value.with(Number(step), child);
  return { ...(isObject(value) ? value : {}), [step]: child };
}
