import { unique } from '../../collections.ts';
import type { Counts } from '../../counts.ts';
import {
  getChild,
  isObject,
  isSame,
  type Json,
  jsonText,
  leafValues,
  marksAny,
} from '../../json.ts';
import { clip } from '../../markdown.ts';
import { HIDDEN } from '../secrets/secrets.ts';
import { findExpressions } from './configuration.ts';
import { type AttributeChange, diffAttributes, pathTo, type Redaction } from './diff.ts';
import type { PlanDocument, ResourceChange } from './document.ts';
import type { RawChange } from './document.ts';
import { readHeldKind } from './held-kinds.ts';

/** `none` is a resource that is only moved or imported. `other` is an action unknown to Planseal. */
export type Action =
  'delete' | 'replace' | 'forget' | 'other' | 'update' | 'create' | 'read' | 'none';

/** One resource's change, redacted. */
export interface Change {
  address: string;
  type: string;
  /** What a resource of a generic type is, such as `Namespace`. It is set only for one that is destroyed. */
  kind?: string;
  action: Action;
  /** The tool's own words for the action, in the order that it takes them. */
  steps: string[];
  reason?: string;
  movedFrom?: string;
  imported: boolean;
  /** The id or identity that it is imported by, where that may be shown. */
  importedAs?: string;
  deposed?: string;
  /** The attributes that force a replacement. */
  forcedBy: string[];
  attributes: AttributeChange[];
}

const ACTIONS = new Map<string, Action>([
  ['no-op', 'none'],
  ['create', 'create'],
  ['read', 'read'],
  ['update', 'update'],
  ['delete', 'delete'],
  ['forget', 'forget'],
  ['delete,create', 'replace'],
  ['create,delete', 'replace'],
]);

/** Danger first. */
const ORDER: Action[] = [
  'delete',
  'replace',
  'forget',
  'other',
  'update',
  'create',
  'read',
  'none',
];

export function classifyAction({ change }: ResourceChange): Action {
  return classifySteps(change.actions);
}

export function classifySteps(steps: string[]): Action {
  return ACTIONS.get(steps.join()) ?? 'other';
}

/** Whether the plan does anything to the resource, if only to move or import it. */
export function isReportable(resource: ResourceChange): boolean {
  const { mode, previous_address: movedFrom, change } = resource;
  return (
    mode !== 'ephemeral' &&
    (classifyAction(resource) !== 'none' || movedFrom !== undefined || Boolean(change.importing))
  );
}

export function describeChanges(document: PlanDocument, redaction: Redaction): Change[] {
  return document.resource_changes
    .filter(isReportable)
    .map((resource) => describeChange(document, resource, redaction))
    .sort((a, b) => ORDER.indexOf(a.action) - ORDER.indexOf(b.action));
}

function describeChange(
  document: PlanDocument,
  resource: ResourceChange,
  redaction: Redaction,
): Change {
  const { secrets } = redaction;
  const { change, previous_address: previous } = resource;
  const forcedBy = (change.replace_paths ?? []).map((steps) =>
    steps.reduce<string>(
      (path, step) => pathTo(path, typeof step === 'string' ? secrets.scrub(step) : step),
      '',
    ),
  );
  return {
    address: secrets.scrubAddress(resource.address),
    type: resource.type,
    kind: findDestroyedKind(resource),
    action: classifyAction(resource),
    steps: change.actions,
    reason: resource.action_reason,
    movedFrom:
      previous === undefined || previous === resource.address
        ? undefined
        : secrets.scrubAddress(previous),
    imported: Boolean(change.importing),
    importedAs: describeImport(change, redaction),
    deposed: resource.deposed,
    forcedBy: unique(forcedBy),
    attributes: markConfigured(
      document,
      resource,
      diffResource(withoutRepeatedTags(resource), redaction),
    ),
  };
}

function describeImport(
  { importing, before_sensitive: marks }: RawChange,
  { secrets, showValues }: Redaction,
): string | undefined {
  const given = getChild(importing, 'id') ?? getChild(importing, 'identity') ?? null;
  if (!showValues || given === null) return undefined;
  const text = jsonText(given);
  const isSecret =
    marksAny(getChild(marks, 'id')) ||
    [...leafValues(given), text].some((it) => secrets.scrub(it) !== it);
  return isSecret ? HIDDEN : clip(text, 200);
}

/** Of the values that are not known yet, those that the code sets say more than those that the provider fills in. */
function markConfigured(
  document: PlanDocument,
  { address }: ResourceChange,
  attributes: AttributeChange[],
): AttributeChange[] {
  const isUnknown = ({ detail }: AttributeChange): boolean => detail.kind === 'unknown';
  const expressions = attributes.some(isUnknown) ? findExpressions(document, address) : undefined;
  const isArgument = (name: string): boolean =>
    getChild(getChild(expressions, name), 'references') !== undefined;
  return attributes.map((it) =>
    isUnknown(it) && isArgument(nameOfAttribute(it)) ? { ...it, isConfigured: true } : it,
  );
}

/** The attributes that a provider fills from its default tags, each with the resource's own argument. */
export const DEFAULTED = new Map([
  ['tags_all', 'tags'],
  ['effective_labels', 'labels'],
  ['terraform_labels', 'labels'],
]);

/**
 * `tags_all` has the tags that the resource really has, and `tags` those that the code sets itself. This
 * leaves each key in only one of them. A refresh moves keys between the two when the default tags are edited, which is no drift.
 */
export function withoutRepeatedTags(
  resource: ResourceChange,
  { isDrift = false } = {},
): ResourceChange {
  let { before, after } = resource.change;
  for (const [all, own] of DEFAULTED) {
    const sides = [before, after];
    if (!sides.some((side) => isObject(getChild(side, all)))) continue;
    const read = (name: string, key: string): (Json | undefined)[] =>
      sides.map((side) => getChild(getChild(side, name), key));
    const isRepeated = (key: string): boolean =>
      read(all, key).every((value, at) => isSame(value, read(own, key)[at]));
    const isSaidByAll = (key: string): boolean => {
      const [was, is] = read(all, key);
      return (
        !isRepeated(key) && was !== undefined && is !== undefined && (isDrift || !isSame(was, is))
      );
    };
    [before, after] = sides.map((side) =>
      withoutKeysIn(withoutKeysIn(side, all, isRepeated), own, isSaidByAll),
    );
  }
  return { ...resource, change: { ...resource.change, before, after } };
}

function withoutKeysIn(
  values: Json | undefined,
  name: string,
  isDropped: (key: string) => boolean,
): Json | undefined {
  const map = getChild(values, name);
  if (!isObject(values) || !isObject(map)) return values;
  return {
    ...values,
    [name]: Object.fromEntries(Object.entries(map).filter(([key]) => !isDropped(key))),
  };
}

/** The top-level attribute that a path lies in. */
export function nameOfAttribute({ path }: Pick<AttributeChange, 'path'>): string {
  return path.replace(/(?<=.)[.[(].*/s, '');
}

export function findDestroyedKind({ type, change }: ResourceChange): string | undefined {
  return change.actions.includes('delete') ? readHeldKind(type, change.before) : undefined;
}

export function diffResource(
  { type, change }: ResourceChange,
  redaction: Redaction,
): AttributeChange[] {
  const { before_sensitive: before, after_sensitive: after } = change;
  if (type !== 'terraform_data' || !(marksAny(before) || marksAny(after))) {
    return diffAttributes(change, redaction);
  }
  const marks = { before_sensitive: mirrored(before), after_sensitive: mirrored(after) };
  return diffAttributes({ ...change, ...marks }, redaction);
}

/** In `terraform_data`, `output` repeats `input` without its marks. */
function mirrored(marks: Json | undefined): Json | undefined {
  const input = getChild(marks, 'input');
  return isObject(marks) && input && marksAny(input) ? { ...marks, output: input } : marks;
}

export function destroys(change: Pick<Change, 'steps'>): boolean {
  return change.steps.includes('delete');
}

/** As Terraform counts: a replacement is also one add and one destroy. */
export function countChanges(changes: Change[]): Counts {
  const count = (test: (change: Change) => boolean): number => changes.filter(test).length;
  return {
    add: count(({ steps }) => steps.includes('create')),
    change: count(({ steps }) => steps.includes('update')),
    destroy: count(destroys),
    replace: count(({ action }) => action === 'replace'),
    import: count(({ imported }) => imported),
    move: count(({ movedFrom }) => movedFrom !== undefined),
    forget: count(({ steps }) => steps.includes('forget')),
    other: count(({ action }) => action === 'other'),
  };
}
