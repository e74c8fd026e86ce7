import { diffArrays } from 'diff';
import { clip } from '../markdown.ts';
import type { RawChange } from './document.ts';
import {
  childOf,
  embeddedJson,
  isContainer,
  isEmpty,
  isObject,
  jsonText,
  marksAny,
  type Json,
} from './json.ts';
import { HIDDEN, type Secrets } from './secrets.ts';
import { isNamedSecret } from './telltales.ts';

/** What may be said about a value. No variant can carry a secret. */
export type Detail =
  | { kind: 'values'; before?: string; after?: string }
  | { kind: 'lines'; lines: string[] }
  | { kind: 'unknown'; before?: string }
  | { kind: 'hidden' | 'withheld' | 'formatting' };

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
const MAX_VALUE_LENGTH = 300;
/** Beyond this many edits two lists count as wholly different, which keeps the work linear. */
const MAX_EDITS = 500;
const MAX_DEPTH = 64;
const CONTEXT_LINES = 2;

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
      report({ kind: 'unknown', before: known ? shown(before.value) : undefined });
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
    const [was, is] = [shown(before), shown(after)];
    if ([was, is].some((text) => text === HIDDEN)) return { kind: 'hidden' };
    const [from, to] = [before, after].map((value) => ({ value: embeddedJson(value) })) as [
      Side,
      Side,
    ];
    if ((from.value ?? isEmpty(before)) && (to.value ?? isEmpty(after)) && canDescend(from, to)) {
      const count = changes.length;
      descend({ ...place, path: `${place.path}(json)` }, from, to);
      return changes.length > count ? undefined : { kind: 'formatting' };
    }
    const isText = (value: Json | undefined): value is string | null | undefined =>
      typeof (value ?? '') === 'string';
    if (isText(before) && isText(after) && `${before ?? ''}${after ?? ''}`.includes('\n')) {
      return { kind: 'lines', lines: lineDiff(before ?? '', after ?? '', secrets) };
    }
    return { kind: 'values', before: was, after: is };
  }

  function descend(place: Place, before: Side, after: Side): void {
    const isList = Array.isArray(before.value) || Array.isArray(after.value);
    for (const [from, to] of isList ? alignedIndexes(before, after) : sharedKeys(before, after)) {
      const step = to ?? from ?? '';
      const path = pathTo(place.path, typeof step === 'string' ? secrets.scrub(step) : step);
      visit({ path, steps: [...place.steps, step] }, sideAt(before, from), sideAt(after, to));
    }
  }

  function shown(value: Json | undefined): string | undefined {
    if (value === undefined || value === null) return undefined;
    const raw = typeof value === 'string' ? value : jsonText(value);
    const text = secrets.scrub(raw);
    if (text !== raw && text.replaceAll(HIDDEN, '').trim() === '') return HIDDEN;
    return clip(typeof value === 'string' ? JSON.stringify(text) : text, MAX_VALUE_LENGTH);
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
      (item, index) => `${jsonText(item)}${marksAny(childOf(unknown, index)) ? '?' : ''}`,
    );
  return editsOf(keysOf(before), keysOf(after)).flatMap(({ from, to, removed, added }) =>
    Array.from({ length: Math.max(removed, added) }, (_, offset): Pair => [
      offset < removed ? from + offset : undefined,
      offset < added ? to + offset : undefined,
    ]),
  );
}

interface Edit {
  from: number;
  to: number;
  removed: number;
  added: number;
}

function editsOf(before: string[], after: string[]): Edit[] {
  const parts =
    before.length > 0 &&
    after.length > 0 &&
    diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!parts) return [{ from: 0, to: 0, removed: before.length, added: after.length }];
  const edits: Edit[] = [{ from: 0, to: 0, removed: 0, added: 0 }];
  for (const { added, removed, count } of parts) {
    const edit = edits.at(-1) as Edit;
    if (added) edit.added += count;
    else if (removed) edit.removed += count;
    else
      edits.push({
        from: edit.from + edit.removed + count,
        to: edit.to + edit.added + count,
        removed: 0,
        added: 0,
      });
  }
  return edits.filter((edit) => edit.added + edit.removed > 0);
}

/** Lines that start with `-`, `+` or a space. Lines are compared as they are, and shown scrubbed. */
function lineDiff(before: string, after: string, secrets: Secrets): string[] {
  const split = (text: string): string[] => (text === '' ? [] : text.split('\n'));
  const [was, is] = [split(secrets.scrub(before)), split(secrets.scrub(after))];
  const signed = (sign: string, lines: string[]): string[] =>
    lines.map((line) => sign + clip(line, MAX_VALUE_LENGTH));
  const edits = editsOf(split(before), split(after));
  let next = 0;
  return edits.flatMap(({ from, to, removed, added }, index) => {
    const start = Math.max(next, to - CONTEXT_LINES);
    const gap = start > next ? [' …'] : [];
    next = Math.min(to + added + CONTEXT_LINES, edits[index + 1]?.to ?? is.length);
    return [
      ...gap,
      ...signed(' ', is.slice(start, to)),
      ...signed('-', was.slice(from, from + removed)),
      ...signed('+', is.slice(to, to + added)),
      ...signed(' ', is.slice(to + added, next)),
    ];
  });
}

export function pathTo(parent: string, step: Step): string {
  if (typeof step === 'number') return `${parent}[${step}]`;
  if (!/^[A-Za-z_][\w-]*$/.test(step)) return `${parent}[${clip(JSON.stringify(step), 120)}]`;
  return parent === '' ? step : `${parent}.${step}`;
}
