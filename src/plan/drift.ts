import { groupBy } from '../collections.ts';
import { actionOf, attributesOf } from './changes.ts';
import { pathTo, type AttributeChange, type Redaction } from './diff.ts';
import { priorResources, type PlanDocument, type ResourceChange } from './document.ts';
import { childOf, isSame } from './json.ts';

/** An object that changed outside Terraform. */
export interface Drift {
  address: string;
  deleted: boolean;
  attributes: AttributeChange[];
  /**
   * What the plan does about it: puts the recorded value back, sets yet another value, passes the
   * new value on to other resources, or leaves the object alone.
   */
  effect: 'undone' | 'overwritten' | 'used' | 'none';
}

/** Differences of null against empty are left out, and so are objects that have no others. */
export function driftOf(document: PlanDocument, redaction: Redaction): Drift[] {
  if (document.resource_drift.length === 0) return [];
  const planned = new Map(
    document.resource_changes.filter((it) => !it.deposed).map((it) => [it.address, it]),
  );
  const relevant = groupBy(document.relevant_attributes, ({ resource }) => resource);

  return document.resource_drift.flatMap((drift): Drift[] => {
    const address = redaction.secrets.scrubAddress(drift.address);
    const plan = planned.get(drift.address);
    if (actionOf(drift) === 'delete') {
      return [
        {
          address,
          deleted: true,
          attributes: [],
          effect: plan && actionOf(plan) === 'create' ? 'undone' : 'none',
        },
      ];
    }
    const all = meaningful(attributesOf(drift, redaction));
    const rewrites = plan && plan.change.after ? meaningful(attributesOf(plan, redaction)) : [];
    const written = rewrites.filter((it) => it.detail.kind !== 'unknown').map(({ path }) => path);
    const read = (relevant.get(drift.address) ?? []).map(({ attribute }) =>
      (attribute ?? []).reduce(pathTo, ''),
    );
    const [hit, used] = [overlapping(all, written), overlapping(all, read)];

    if (plan && hit.length > 0) {
      const undone = hit.every(({ path }) => restores(plan, drift, path));
      return [
        { address, deleted: false, attributes: hit, effect: undone ? 'undone' : 'overwritten' },
      ];
    }
    if (used.length > 0) return [{ address, deleted: false, attributes: used, effect: 'used' }];
    return all.length > 0 ? [{ address, deleted: false, attributes: all, effect: 'none' }] : [];
  });
}

function meaningful(attributes: AttributeChange[]): AttributeChange[] {
  return attributes.filter(({ noise, detail }) => !noise && detail.kind !== 'formatting');
}

/** List indexes shift between one diff and another, so paths are compared up to the first. */
function overlapping(attributes: AttributeChange[], paths: string[]): AttributeChange[] {
  const stemOf = (path: string): string => path.replace(/(\[\d|\(json\)).*/s, '');
  const above = (stem: string): string[] => [
    '',
    ...[...stem.matchAll(/[.[]/g)].map(({ index }) => stem.slice(0, index)),
  ];
  const stems = new Set(paths.map(stemOf));
  const parents = new Set([...stems].flatMap(above));
  return attributes.filter(({ path }) => {
    const stem = stemOf(path);
    return stems.has(stem) || parents.has(stem) || above(stem).some((parent) => stems.has(parent));
  });
}

function restores(plan: ResourceChange, drift: ResourceChange, path: string): boolean {
  const [attribute = ''] = path.split(/[.[(]/);
  return isSame(childOf(drift.change.before, attribute), childOf(plan.change.after, attribute));
}

/** Attributes that move by themselves. */
const VOLATILE =
  /^(latest_restorable_time|earliest_restore_date|last_(accessed|used|seen)\w*|size_in_bytes)\b/;

/** How the objects that a saved plan touches differ, in a later refresh, from what that plan saw. */
export function liveDriftOf(
  saved: PlanDocument,
  refreshed: PlanDocument,
  redaction: Redaction,
): Drift[] {
  const live = new Map(
    priorResources(refreshed)
      .filter((it) => !it.deposed_key)
      .map((it) => [it.address, it]),
  );
  return saved.resource_changes
    .filter((it) => !['none', 'create', 'read', 'forget'].includes(actionOf(it)))
    .filter((it) => it.mode === 'managed' && !it.deposed && !it.change.importing)
    .flatMap((resource): Drift[] => {
      const address = redaction.secrets.scrubAddress(resource.address);
      const now = live.get(resource.address) ?? live.get(resource.previous_address ?? '');
      if (!now) return [{ address, deleted: true, attributes: [], effect: 'overwritten' }];
      const { before, before_sensitive } = resource.change;
      const change = {
        actions: [],
        before,
        before_sensitive,
        after: now.values,
        after_sensitive: now.sensitive_values,
      };
      const attributes = meaningful(attributesOf({ ...resource, change }, redaction)).filter(
        ({ path }) => !VOLATILE.test(path),
      );
      return attributes.length > 0
        ? [{ address, deleted: false, attributes, effect: 'overwritten' }]
        : [];
    });
}
