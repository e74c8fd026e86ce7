import { unique } from '../../collections.ts';
import type { Counts } from '../../counts.ts';
import { getChild, isObject, type Json, marksAny } from '../../json.ts';
import { type AttributeChange, diffAttributes, pathTo, type Redaction } from './diff.ts';
import type { PlanDocument, ResourceChange } from './document.ts';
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
    .map((resource) => describeChange(resource, redaction))
    .sort((a, b) => ORDER.indexOf(a.action) - ORDER.indexOf(b.action));
}

function describeChange(resource: ResourceChange, redaction: Redaction): Change {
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
    deposed: resource.deposed,
    forcedBy: unique(forcedBy),
    attributes: diffResource(resource, redaction),
  };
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

/** `web[0]` is `web` and `[0]`. */
export function splitInstance(address: string): [resource: string, key: string] {
  const key = /\[(\d+|"(?:[^"\\]|\\.)*")\]$/.exec(address)?.[0] ?? '';
  return [address.slice(0, address.length - key.length), key];
}
