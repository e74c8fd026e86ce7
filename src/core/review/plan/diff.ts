import { unique } from '../../collections.ts';
import {
  asList,
  getChild,
  isContainer,
  isEmpty,
  isObject,
  isSame,
  type Json,
  leafValues,
  marksAny,
  MAX_DEPTH,
  objectKeys,
} from '../../json.ts';
import { clip } from '../../markdown.ts';
import { markNamedSecrets } from '../secrets/heuristics.ts';
import type { Secrets } from '../secrets/secrets.ts';
import { type Detail, emptyDetail, isTooLarge, scalarDetail, unknownDetail } from './detail.ts';
import type { RawChange } from './document.ts';
import { identifyElement, type Identity, pairElements } from './elements.ts';
import { diffEncodedTexts, readDocuments } from './embedded.ts';

export interface AttributeChange {
  /** Such as `ingress[tcp 22].cidr_blocks[0]` or `policy(json).Version`. */
  path: string;
  action: 'add' | 'remove' | 'change';
  detail: Detail;
  forcesReplacement: boolean;
  /** One empty value became another, as when a provider turns null into {}. */
  noise: boolean;
  /** Set for a value that the code gives, and that is not known yet. */
  isConfigured?: true;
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
  /** Whether what holds the value is there both before and after. */
  parentStays: boolean;
  /** Whether it is part of a document inside a string. */
  isEmbedded: boolean;
}

interface Walk {
  redaction: Redaction;
  /** The paths that force a replacement. */
  forcing: Step[][];
  /** Gains each change that is found. */
  changes: AttributeChange[];
}

const ABSENT: Side = { value: undefined };

/** Every leaf that differs between `before` and `after`, redacted. */
export function diffAttributes(
  change: Omit<RawChange, 'actions'>,
  redaction: Redaction,
): AttributeChange[] {
  const walk: Walk = { redaction, forcing: change.replace_paths ?? [], changes: [] };
  visit(walk, {
    path: '',
    steps: [],
    parentStays: false,
    isEmbedded: false,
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
  const tooDeep = node.steps.length >= 2 * MAX_DEPTH;

  if (after.unknown === true) {
    const known = showValues && !hidden && !isContainer(before.value) && !isEmpty(before.value);
    report(walk, node, unknownDetail(known ? before.value : undefined, secrets));
  } else if (!hidden && !tooDeep && canDescend(node)) {
    descend(walk, node);
  } else if (isSame(before.value, after.value)) {
    if (marksAny(after.unknown)) report(walk, node, { kind: 'unknown' });
  } else if (hidden || tooDeep) {
    report(walk, node, { kind: hidden ? 'hidden' : 'too-large' });
  } else if (hasChildren(before) || hasChildren(after)) {
    // The value changes its type. Each side is taken apart alone, so that its marks apply.
    visit(walk, { ...node, after: ABSENT });
    visit(walk, { ...node, before: ABSENT });
  } else if (showValues && swapsEmptyValues(node)) {
    report(walk, node, emptyDetail(before.value, after.value));
  } else if (showValues) {
    visitLeaf(walk, node);
  } else {
    report(walk, node, { kind: 'withheld' });
  }
}

function swapsEmptyValues({ before, after, parentStays }: Node): boolean {
  return parentStays && isEmpty(before.value) && isEmpty(after.value);
}

/** A string that holds JSON or YAML is taken apart like any other value. */
function visitLeaf(walk: Walk, node: Node): void {
  const { secrets } = walk.redaction;
  const detail =
    diffEncodedTexts(node.before.value, node.after.value, secrets) ??
    scalarDetail(node.before.value, node.after.value, secrets);
  const isShown = detail.kind === 'values' || detail.kind === 'lines';
  const documents = isShown && readDocuments(node.before.value, node.after.value, secrets);
  const inner = documents && {
    ...node,
    path: `${node.path}(${documents.language})`,
    before: { value: documents.before },
    after: { value: documents.after },
    isEmbedded: true,
  };
  if (!inner || !canDescend(inner)) {
    report(walk, node, detail);
    return;
  }

  const count = walk.changes.length;
  descend(walk, inner);
  if (documents.comments) {
    report(
      walk,
      { ...node, path: `${node.path}(comments)` },
      { kind: 'lines', ...documents.comments },
    );
  }
  if (walk.changes.length === count) {
    report(walk, node, { kind: 'formatting', language: documents.language });
  }
}

function descend(walk: Walk, node: Node): void {
  const { redaction, changes } = walk;
  const { before, after, isEmbedded } = node;
  const secrets = isEmbedded ? redaction.secrets : undefined;
  for (const { from, to, moved } of pairChildren(before, after, keepsOrder(node))) {
    const step = to ?? from ?? '';
    const sides = { before: sideAt(before, from, secrets), after: sideAt(after, to, secrets) };
    const identity =
      typeof step === 'number' ? nameElement([sides.before, sides.after], redaction) : undefined;
    const child: Node = {
      ...sides,
      path: identity
        ? `${node.path}[${clip(identity.label, MAX_LABEL)}]`
        : pathTo(node.path, typeof step === 'string' ? redaction.secrets.scrub(step) : step),
      steps: node.steps.concat(step),
      parentStays:
        isContainer(before.value) &&
        isContainer(after.value) &&
        from !== undefined &&
        to !== undefined,
      isEmbedded,
    };
    if (moved) report(walk, child, { kind: 'moved', from: Number(from), to: Number(to) });

    const count = changes.length;
    visit(walk, child);
    if (identity && identity.label.length <= MAX_LABEL) {
      // The element's name has said these already.
      const said = identity.spelled.map((key) => pathTo(child.path, key));
      const own = changes.splice(count);
      const rest = own.filter(({ path }) => !said.includes(path));
      for (const change of rest.some(({ noise }) => !noise) ? rest : own) changes.push(change);
    }
    // A block can say something by being there, as `allow {}` does.
    const comesOrGoes =
      (from === undefined || to === undefined) && isObject(child.before.value ?? child.after.value);
    if (comesOrGoes && changes.slice(count).every(({ noise }) => noise)) {
      const detail = { kind: 'values', [to === undefined ? 'before' : 'after']: '{}' } as const;
      changes.splice(count, Infinity, { ...changeAt(walk, child, detail), noise: false });
    }
  }
}

const MAX_LABEL = 120;

/** A plan does not say whether a list is a set. But a list in a document is none, and nor is one that is named for its order. */
function keepsOrder({ path, isEmbedded }: Node): boolean {
  return isEmbedded || /ordered_\w+$/.test(path);
}

/** An element is named by what identifies it, where that may be shown and is the same on both sides. */
function nameElement(sides: Side[], { secrets, showValues }: Redaction): Identity | undefined {
  if (!showValues) return undefined;
  const identities = sides
    .filter(({ value }) => value !== undefined)
    .map((side) => {
      const identity = side.sensitive === true ? undefined : identifyElement(side.value);
      const isHidden = (key: string): boolean => {
        const { value, sensitive } = sideAt(side, key, secrets);
        return (
          marksAny(sensitive) ||
          isTooLarge(value) ||
          [...leafValues(value)].some((text) => secrets.scrub(text) !== text)
        );
      };
      return identity?.keys.some(isHidden) ? undefined : identity;
    });
  return unique(identities.map((it) => it?.label)).length === 1 ? identities[0] : undefined;
}

function report(walk: Walk, node: Node, detail: Detail): void {
  walk.changes.push(changeAt(walk, node, detail));
}

function changeAt({ forcing }: Walk, node: Node, detail: Detail): AttributeChange {
  const { path, steps, before, after } = node;
  const isSwap = swapsEmptyValues(node) && detail.kind !== 'unknown';
  const gone = (after.value ?? null) === null && detail.kind !== 'unknown';
  const ifExisted = gone ? 'remove' : 'change';
  const action = (before.value ?? null) === null ? 'add' : ifExisted;
  return {
    path,
    action: isSwap ? 'change' : action,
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

/** With `secrets`, a setting that a secret document has too counts as marked. */
function sideAt(side: Side, step: Step | undefined, secrets?: Secrets): Side {
  if (step === undefined) return ABSENT;
  const value = getChild(side.value, step);
  const isCopied = typeof step === 'string' && secrets?.hasSetting(step, value) === true;
  return {
    value,
    sensitive:
      isCopied || joinMarks(getChild(side.sensitive, step), markNamedSecrets(side.value, step)),
    unknown: getChild(side.unknown, step),
  };
}

/** Marks all that either tree marks. */
function joinMarks(a: Json | undefined, b: Json | undefined): Json {
  if (a === true || b === true) return true;
  if (!isContainer(a) || !isContainer(b)) return isContainer(a) ? a : (b ?? false);
  const keys = unique([...Object.keys(a), ...Object.keys(b)]);
  return Object.fromEntries(
    keys.map((key) => [key, joinMarks(getChild(a, key), getChild(b, key))]),
  );
}

/** Each child's key or index, on each side that has it. */
function pairChildren(
  before: Side,
  after: Side,
  isOrdered: boolean,
): { from: Step | undefined; to: Step | undefined; moved?: boolean }[] {
  if (Array.isArray(before.value) || Array.isArray(after.value)) {
    return pairElements(asList(before.value), asList(after.value), after.unknown, isOrdered);
  }
  const keys = objectKeys(before.value).concat(objectKeys(after.value), objectKeys(after.unknown));
  return unique(keys)
    .sort()
    .map((key) => ({ from: key, to: key }));
}

export function pathTo(parent: string, step: Step): string {
  if (typeof step === 'number') return `${parent}[${step}]`;
  if (!/^[A-Za-z_][\w-]*$/.test(step)) return `${parent}[${clip(JSON.stringify(step), 120)}]`;
  return parent === '' ? step : `${parent}.${step}`;
}
