import { clip } from '../markdown.ts';
import { scalarDetail, unknownDetail, type Detail } from './detail.ts';
import type { RawChange } from './document.ts';
import { editsOf } from './edits.ts';
import {
  childOf,
  embeddedJson,
  essenceOf,
  isContainer,
  isEmpty,
  isObject,
  jsonText,
  marksAny,
  type Json,
} from './json.ts';
import { type Secrets } from './secrets.ts';
import { isNamedSecret } from './telltales.ts';

export interface AttributeChange {
  /** Such as `ingress[0].from_port` or `policy(json).Version`. */
  path: string;
  action: 'add' | 'remove' | 'change';
  detail: Detail;
  forcesReplacement: boolean;
  /** Only one kind of nothing became another, as with null and {}. */
  noise: boolean;
}

export interface Redaction {
  secrets: Secrets;
  showValues: boolean;
}

type Step = string | number;

/** One side of a value, with the marks that apply to it. */
interface Side {
  value: Json | undefined;
  sensitive?: Json;
  unknown?: Json;
}

interface Place {
  path: string;
  steps: Step[];
}

const ABSENT: Side = { value: undefined };
const MAX_DEPTH = 64;

/** Every leaf that differs between `before` and `after`, redacted. */
export function diffOf(
  change: Omit<RawChange, 'actions'>,
  { secrets, showValues }: Redaction,
): AttributeChange[] {
  const changes: AttributeChange[] = [];

  function visit(place: Place, before: Side, after: Side): void {
    const report = (detail: Detail): void => {
      changes.push(changeAt(place, before, after, detail, change.replace_paths));
    };
    const hidden = before.sensitive === true || after.sensitive === true;

    if (after.unknown === true) {
      const known = showValues && !hidden && !isContainer(before.value) && !isEmpty(before.value);
      report(unknownDetail(known ? before.value : undefined, secrets));
    } else if (!hidden && canDescend(before, after) && place.steps.length < MAX_DEPTH) {
      descend(place, before, after);
    } else if (jsonText(before.value ?? null) === jsonText(after.value ?? null)) {
      if (marksAny(after.unknown)) report({ kind: 'unknown' });
    } else if (hidden || place.steps.length >= MAX_DEPTH) {
      report({ kind: 'hidden' });
    } else if (hasChildren(before) || hasChildren(after)) {
      // The value changes its type. Each side is taken apart alone, so that its marks apply.
      visit(place, before, ABSENT);
      visit(place, ABSENT, after);
    } else if (!showValues) {
      report({ kind: 'withheld' });
    } else {
      const detail = leafDetail(place, before.value, after.value);
      if (detail) report(detail);
    }
  }

  /** Undefined when the value is JSON in a string, and its parts have been reported. */
  function leafDetail(
    place: Place,
    before: Json | undefined,
    after: Json | undefined,
  ): Detail | undefined {
    const detail = scalarDetail(before, after, secrets);
    if (detail.kind === 'hidden') return detail;
    const [from, to] = [before, after].map((value) => ({ value: embeddedJson(value) })) as [
      Side,
      Side,
    ];
    if ((from.value ?? isEmpty(before)) && (to.value ?? isEmpty(after)) && canDescend(from, to)) {
      const count = changes.length;
      descend({ ...place, path: `${place.path}(json)` }, from, to);
      return changes.length > count ? undefined : { kind: 'formatting' };
    }
    return detail;
  }

  function descend(place: Place, before: Side, after: Side): void {
    const isList = Array.isArray(before.value) || Array.isArray(after.value);
    for (const [from, to] of isList ? alignedIndexes(before, after) : sharedKeys(before, after)) {
      const step = to ?? from ?? '';
      const path = pathTo(place.path, typeof step === 'string' ? secrets.scrub(step) : step);
      const [child, was, is] = [
        { path, steps: [...place.steps, step] },
        sideAt(before, from),
        sideAt(after, to),
      ];
      const count = changes.length;
      visit(child, was, is);
      // A block can say something by being there, as `allow {}` does.
      const comesOrGoes =
        isList && isObject(was.value ?? is.value) && (from === undefined || to === undefined);
      if (comesOrGoes && changes.slice(count).every(({ noise }) => noise)) {
        const detail = { kind: 'values', [to === undefined ? 'before' : 'after']: '{}' } as const;
        changes.splice(count, Infinity, {
          ...changeAt(child, was, is, detail, change.replace_paths),
          noise: false,
        });
      }
    }
  }

  visit(
    { path: '', steps: [] },
    { value: change.before, sensitive: change.before_sensitive },
    { value: change.after, sensitive: change.after_sensitive, unknown: change.after_unknown },
  );
  return changes;
}

function changeAt(
  { path, steps }: Place,
  before: Side,
  after: Side,
  detail: Detail,
  forcing: Step[][] = [],
): AttributeChange {
  const gone = (after.value ?? null) === null && detail.kind !== 'unknown';
  return {
    path,
    action: (before.value ?? null) === null ? 'add' : gone ? 'remove' : 'change',
    detail,
    forcesReplacement: forcing.some((other) =>
      other.every((step, index) => (steps[index] ?? step) === step),
    ),
    noise: detail.kind !== 'unknown' && isEmpty(before.value) && isEmpty(after.value),
  };
}

function hasChildren({ value, unknown }: Side): boolean {
  return (isContainer(value) && !isEmpty(value)) || (isContainer(unknown) && marksAny(unknown));
}

/** Both sides are lists, or both are objects, or one is not there. */
function canDescend(before: Side, after: Side): boolean {
  const values = [before.value ?? null, after.value ?? null].filter((value) => value !== null);
  const alike = values.every(isObject) || values.every(Array.isArray);
  return alike && (hasChildren(before) || hasChildren(after));
}

function sideAt(side: Side, step: Step | undefined): Side {
  if (step === undefined) return ABSENT;
  return {
    value: childOf(side.value, step),
    sensitive: isNamedSecret(side.value, step) || childOf(side.sensitive, step),
    unknown: childOf(side.unknown, step),
  };
}

type Pair = [before: Step | undefined, after: Step | undefined];

function sharedKeys(before: Side, after: Side): Pair[] {
  const keys = [before.value, after.value, after.unknown].flatMap((it) =>
    isObject(it) ? Object.keys(it) : [],
  );
  return [...new Set(keys)].sort().map((key) => [key, key]);
}

/** Pairs the items that differ, so that one insertion does not shift all that follow it. */
function alignedIndexes(before: Side, after: Side): Pair[] {
  const keysOf = ({ value, unknown }: Side): string[] =>
    (Array.isArray(value) ? value : []).map(
      (item, index) => `${essenceOf(item)}${marksAny(childOf(unknown, index)) ? '?' : ''}`,
    );
  return editsOf(keysOf(before), keysOf(after)).flatMap(({ from, to, removed, added }) =>
    Array.from({ length: Math.max(removed, added) }, (_, offset): Pair => [
      offset < removed ? from + offset : undefined,
      offset < added ? to + offset : undefined,
    ]),
  );
}

export function pathTo(parent: string, step: Step): string {
  if (typeof step === 'number') return `${parent}[${step}]`;
  if (!/^[A-Za-z_][\w-]*$/.test(step)) return `${parent}[${clip(JSON.stringify(step), 120)}]`;
  return parent === '' ? step : `${parent}.${step}`;
}
