import { unique } from '../collections.ts';
import {
  canonicalText,
  embeddedJson,
  getChild,
  isContainer,
  isEmpty,
  isObject,
  isSame,
  marksAny,
  type Json,
} from '../json.ts';
import { clip } from '../markdown.ts';
import { isNamedSecret } from '../secrets/heuristics.ts';
import type { Secrets } from '../secrets/secrets.ts';
import { scalarDetail, unknownDetail, type Detail } from './detail.ts';
import type { RawChange } from './document.ts';
import { findEdits } from './edits.ts';

export interface AttributeChange {
  /** Such as `ingress[0].from_port` or `policy(json).Version`. */
  path: string;
  action: 'add' | 'remove' | 'change';
  detail: Detail;
  forcesReplacement: boolean;
  /** One empty value became another, as when a provider turns null into {}. */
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

/** A value, and where it stands in its object. */
interface Node {
  path: string;
  steps: Step[];
  before: Side;
  after: Side;
}

interface Walk {
  redaction: Redaction;
  /** The paths that force a replacement. */
  forcing: Step[][];
  /** Gains each change that is found. */
  changes: AttributeChange[];
}

const ABSENT: Side = { value: undefined };
const MAX_DEPTH = 64;

/** Every leaf that differs between `before` and `after`, redacted. */
export function diffAttributes(
  change: Omit<RawChange, 'actions'>,
  redaction: Redaction,
): AttributeChange[] {
  const walk: Walk = { redaction, forcing: change.replace_paths ?? [], changes: [] };
  visit(walk, {
    path: '',
    steps: [],
    before: { value: change.before, sensitive: change.before_sensitive },
    after: {
      value: change.after,
      sensitive: change.after_sensitive,
      unknown: change.after_unknown,
    },
  });
  return walk.changes;
}

function visit(walk: Walk, node: Node): void {
  const { secrets, showValues } = walk.redaction;
  const { before, after } = node;
  const hidden = before.sensitive === true || after.sensitive === true;
  const tooDeep = node.steps.length >= MAX_DEPTH;

  if (after.unknown === true) {
    const known = showValues && !hidden && !isContainer(before.value) && !isEmpty(before.value);
    report(walk, node, unknownDetail(known ? before.value : undefined, secrets));
  } else if (!hidden && !tooDeep && canDescend(node)) {
    descend(walk, node);
  } else if (isSame(before.value, after.value)) {
    if (marksAny(after.unknown)) report(walk, node, { kind: 'unknown' });
  } else if (hidden || tooDeep) {
    report(walk, node, { kind: 'hidden' });
  } else if (hasChildren(before) || hasChildren(after)) {
    // The value changes its type. Each side is taken apart alone, so that its marks apply.
    visit(walk, { ...node, after: ABSENT });
    visit(walk, { ...node, before: ABSENT });
  } else if (showValues) {
    visitLeaf(walk, node);
  } else {
    report(walk, node, { kind: 'withheld' });
  }
}

/** A string that holds JSON is taken apart like any other value. */
function visitLeaf(walk: Walk, node: Node): void {
  const { path, steps, before, after } = node;
  const detail = scalarDetail(before.value, after.value, walk.redaction.secrets);
  const inner: Node = {
    path: `${path}(json)`,
    steps,
    before: { value: embeddedJson(before.value) },
    after: { value: embeddedJson(after.value) },
  };
  const isJson =
    (inner.before.value ?? isEmpty(before.value)) && (inner.after.value ?? isEmpty(after.value));
  if (detail.kind === 'hidden' || !isJson || !canDescend(inner)) {
    report(walk, node, detail);
  } else {
    const count = walk.changes.length;
    descend(walk, inner);
    if (walk.changes.length === count) report(walk, node, { kind: 'formatting' });
  }
}

function descend(walk: Walk, { path, steps, before, after }: Node): void {
  const { redaction, changes } = walk;
  const isList = Array.isArray(before.value) || Array.isArray(after.value);
  for (const { from, to } of isList ? alignedIndexes(before, after) : sharedKeys(before, after)) {
    const step = to ?? from ?? '';
    const child: Node = {
      path: pathTo(path, typeof step === 'string' ? redaction.secrets.scrub(step) : step),
      steps: steps.concat(step),
      before: sideAt(before, from),
      after: sideAt(after, to),
    };
    const count = changes.length;
    visit(walk, child);
    // A block can say something by being there, as `allow {}` does.
    const comesOrGoes =
      (from === undefined || to === undefined) && isObject(child.before.value ?? child.after.value);
    if (comesOrGoes && changes.slice(count).every(({ noise }) => noise)) {
      const detail = { kind: 'values', [to === undefined ? 'before' : 'after']: '{}' } as const;
      changes.splice(count, Infinity, { ...changeAt(walk, child, detail), noise: false });
    }
  }
}

function report(walk: Walk, node: Node, detail: Detail): void {
  walk.changes.push(changeAt(walk, node, detail));
}

function changeAt(
  { forcing }: Walk,
  { path, steps, before, after }: Node,
  detail: Detail,
): AttributeChange {
  const gone = (after.value ?? null) === null && detail.kind !== 'unknown';
  const ifExisted = gone ? 'remove' : 'change';
  return {
    path,
    action: (before.value ?? null) === null ? 'add' : ifExisted,
    detail,
    forcesReplacement: forcing.some((other) =>
      other.every((step, index) => (steps[index] ?? step) === step),
    ),
    noise: detail.kind !== 'unknown' && isEmpty(before.value) && isEmpty(after.value),
  };
}

function hasChildren({ value, unknown }: Side): boolean {
  if (!isContainer(value) && (value ?? null) !== null) return false;
  return !isEmpty(value) || (isContainer(unknown) && marksAny(unknown));
}

/** Both sides are lists, or both are objects, or one is not there. */
function canDescend({ before, after }: Node): boolean {
  if (!hasChildren(before) && !hasChildren(after)) return false;
  const values = [before.value ?? null, after.value ?? null].filter((value) => value !== null);
  return values.every(isObject) || values.every(Array.isArray);
}

function sideAt(side: Side, step: Step | undefined): Side {
  if (step === undefined) return ABSENT;
  return {
    value: getChild(side.value, step),
    sensitive: isNamedSecret(side.value, step) || getChild(side.sensitive, step),
    unknown: getChild(side.unknown, step),
  };
}

/** A child's key or index on each side that has it. */
interface Pair {
  from: Step | undefined;
  to: Step | undefined;
}

function sharedKeys(before: Side, after: Side): Pair[] {
  const keys = objectKeys(before.value).concat(objectKeys(after.value), objectKeys(after.unknown));
  return unique(keys)
    .sort()
    .map((key) => ({ from: key, to: key }));
}

function objectKeys(value: Json | undefined): string[] {
  return isObject(value) ? Object.keys(value) : [];
}

/** Pairs the items that differ, so that one insertion does not shift all that follow it. */
function alignedIndexes(before: Side, after: Side): Pair[] {
  const comparableItems = ({ value, unknown }: Side): string[] =>
    (Array.isArray(value) ? value : []).map(
      (item, index) => `${canonicalText(item)}${marksAny(getChild(unknown, index)) ? '?' : ''}`,
    );
  return findEdits(comparableItems(before), comparableItems(after)).flatMap(
    ({ from, to, removed, added }) =>
      Array.from({ length: Math.max(removed, added) }, (_, offset): Pair => ({
        from: offset < removed ? from + offset : undefined,
        to: offset < added ? to + offset : undefined,
      })),
  );
}

export function pathTo(parent: string, step: Step): string {
  if (typeof step === 'number') return `${parent}[${step}]`;
  if (!/^[A-Za-z_][\w-]*$/.test(step)) return `${parent}[${clip(JSON.stringify(step), 120)}]`;
  return parent === '' ? step : `${parent}.${step}`;
}
