// Compares the resources that a saved plan touches with what a plan made just now finds of them.
// Many attributes move by themselves, so a difference counts only if applying would overwrite it.
import type { Json } from '../../json.ts';
import { listIgnoredAttributes, type ModuleCode } from '../findings/module-code.ts';
import { classifyAction, diffResource } from './changes.ts';
import { isConfigured } from './configuration.ts';
import type { Redaction } from './diff.ts';
import {
  type PlanDocument,
  priorResources,
  type RawChange,
  type ResourceChange,
} from './document.ts';
import { type Drift, meaningful } from './drift.ts';
import { isComputed } from './provider-schemas.ts';
import {
  isEquivalent,
  isMarkedAt,
  listDifferences,
  pathsOverlap,
  valueAt,
  type ValuePath,
  withValueAt,
} from './value-paths.ts';

/** A resource that is no longer as the saved plan found it. */
export interface DifferingResource {
  saved: ResourceChange;
  /** What the fresh plan does to it. `before` is the resource as it is now, and null if it is gone. */
  fresh: RawChange;
}

/** What tells an attribute that people set from one that the provider reports. */
export interface AttributeKnowledge {
  /** The output of `providers schema -json`. */
  schemas: Json | undefined;
  code: ModuleCode;
}

/** Moving, importing or forgetting a resource changes only the state, so it can overwrite nothing. */
export function listTouched(plan: PlanDocument): ResourceChange[] {
  return plan.resource_changes.filter(
    (it) =>
      it.mode === 'managed' && !it.deposed && !['none', 'forget'].includes(classifyAction(it)),
  );
}

export function changesByAddress(plan: PlanDocument): Map<string, ResourceChange> {
  return new Map(plan.resource_changes.filter((it) => !it.deposed).map((it) => [it.address, it]));
}

export function listDifferingResources(
  saved: PlanDocument,
  fresh: PlanDocument,
): DifferingResource[] {
  const changes = changesByAddress(fresh);
  const live = new Map(
    priorResources(fresh)
      .filter((it) => !it.deposed_key)
      .map((it) => [it.address, it]),
  );
  const findNow = (address: string): RawChange => {
    const { values = null, sensitive_values: marks } = live.get(address) ?? {};
    const unplanned = { actions: [], before: values, after: values, before_sensitive: marks };
    return changes.get(address)?.change ?? unplanned;
  };
  return listTouched(saved)
    .map((resource) => ({ saved: resource, fresh: findNow(resource.address) }))
    .filter((it) => !isEquivalent(it.saved.change.before, it.fresh.before));
}

/** Of those differences, the ones that alter what the saved plan does. */
export function findOverwrittenChanges(
  plan: PlanDocument,
  differing: DifferingResource[],
  knowledge: AttributeKnowledge,
  redaction: Redaction,
): Drift[] {
  return differing.flatMap((resource): Drift[] => {
    const { saved, fresh } = resource;
    const { before, before_sensitive } = saved.change;
    const drift: Drift = {
      address: redaction.secrets.scrubAddress(saved.address),
      deleted: false,
      attributes: [],
      effect: 'overwritten',
    };
    if (!fresh.before) return [{ ...drift, deleted: true }];
    if (!before) return [{ ...drift, existsAgain: true }];

    const after = listDifferences(before, fresh.before)
      .filter((path) => isOverwritten(plan, resource, path, knowledge))
      .reduce<Json>((value, path) => withValueAt(value, path, valueAt(fresh.before, path)), before);
    const change = {
      actions: [],
      before,
      before_sensitive,
      after,
      after_sensitive: fresh.before_sensitive,
    };
    const attributes = meaningful(diffResource({ ...saved, change }, redaction));
    return attributes.length > 0 ? [{ ...drift, attributes }] : [];
  });
}

function isOverwritten(
  plan: PlanDocument,
  { saved, fresh }: DifferingResource,
  path: ValuePath,
  { schemas, code }: AttributeKnowledge,
): boolean {
  // The AWS provider repeats `tags` in `tags_all`, and ignoring the first is meant to cover both.
  const asWritten = path[0] === 'tags_all' ? path.with(0, 'tags') : path;
  const isIgnored = listIgnoredAttributes(code, saved.address).some(
    (ignored) => pathsOverlap(ignored, path) || pathsOverlap(ignored, asWritten),
  );
  const isSetByPeople =
    isConfigured(plan, saved.address, path) || !isComputed(schemas, saved.type, path);
  const writes = ({ before, after, after_unknown: unknown }: RawChange): boolean =>
    isMarkedAt(unknown, path)
      ? isSetByPeople
      : !isEquivalent(valueAt(before, path), valueAt(after, path));

  // An update has already left out what `ignore_changes` names. A destroy or a replacement has not.
  const action = classifyAction(saved);
  if (action !== 'update' && isIgnored) return false;
  return action === 'delete' ? isSetByPeople : writes(saved.change) || writes(fresh);
}
