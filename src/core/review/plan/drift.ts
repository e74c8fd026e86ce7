import { groupBy } from '../../collections.ts';
import { getChild, isObject, isSame, type Json, type JsonObject } from '../../json.ts';
import type { Risk } from '../risks/risk.ts';
import { classifyAction, diffResource, nameOfAttribute, withoutRepeatedTags } from './changes.ts';
import { type AttributeChange, pathTo, type Redaction } from './diff.ts';
import type { PlanDocument, ResourceChange } from './document.ts';

/** A resource that changed outside Terraform. */
export interface Drift {
  address: string;
  deleted: boolean;
  attributes: AttributeChange[];
  /**
   * What the plan does about it: puts the recorded value back, sets yet another value, passes the
   * new value on to other resources, or leaves the resource alone.
   */
  effect: 'undone' | 'overwritten' | 'used' | 'none';
  /** Set where the outside change was one for the worse. */
  risks?: Risk[];
  /** A saved plan found the resource deleted and would create it, and it is there again. */
  existsAgain?: boolean;
  /** For a data source that now answers differently: the planned changes that this alters. */
  alters?: string[];
}

/** Differences of null against empty are left out, and so are resources that have no others. */
export function describeDrift(
  document: PlanDocument,
  redaction: Redaction,
  risks: Risk[],
): Drift[] {
  const byAddress = groupBy(risks, ({ address }) => address);
  return describeDifferences(document, redaction).flatMap((drift): Drift[] => {
    const own = byAddress.get(drift.address) ?? [];
    const names = drift.attributes.map(nameOfAttribute);
    // The plan may put one attribute back, and leave the dangerous one as it is.
    const isMeant = ({ attribute }: Risk): boolean =>
      drift.deleted || names.includes(nameOfAttribute({ path: attribute }));
    const [meant, left] = [own.filter(isMeant), own.filter((risk) => !isMeant(risk))];
    return [
      meant.length > 0 ? { ...drift, risks: meant } : drift,
      ...(left.length > 0
        ? [{ ...drift, attributes: [], effect: 'none' as const, risks: left }]
        : []),
    ];
  });
}

function describeDifferences(document: PlanDocument, redaction: Redaction): Drift[] {
  const planned = new Map(
    document.resource_changes.filter((it) => !it.deposed).map((it) => [it.address, it]),
  );
  const relevant = groupBy(document.relevant_attributes, ({ resource }) => resource);

  return document.resource_drift.flatMap((drift): Drift[] => {
    const address = redaction.secrets.scrubAddress(drift.address);
    const plan = planned.get(drift.address);
    if (classifyAction(drift) === 'delete') {
      return [
        {
          address,
          deleted: true,
          attributes: [],
          effect: plan && classifyAction(plan) === 'create' ? 'undone' : 'none',
        },
      ];
    }
    const all = meaningful(diffResource(withoutRepeatedTags(drift, { isDrift: true }), redaction));
    const rewrites = plan && plan.change.after ? meaningful(diffResource(plan, redaction)) : [];
    const written = rewrites.filter((it) => it.detail.kind !== 'unknown').map(({ path }) => path);
    const read = (relevant.get(drift.address) ?? []).map(({ attribute }) =>
      (attribute ?? []).reduce(pathTo, ''),
    );
    const hit = overlapping(all, written);
    const used = overlapping(all, read);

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

export function meaningful(attributes: AttributeChange[]): AttributeChange[] {
  return attributes.filter(({ noise, detail }) => !noise && detail.kind !== 'formatting');
}

/** The attributes that lie at, above or below one of the paths. List indexes shift from one diff to another, so a path counts only up to its first. */
function overlapping(attributes: AttributeChange[], paths: string[]): AttributeChange[] {
  const pathStem = (path: string): string =>
    path.replace(/(\[(?!")|\((json|yaml|comments)\)).*/s, '');
  const above = (stem: string): string[] => [
    '',
    ...[...stem.matchAll(/[.[]/g)].map(({ index }) => stem.slice(0, index)),
  ];
  const stems = new Set(paths.map(pathStem));
  const parents = new Set([...stems].flatMap(above));
  return attributes.filter(({ path }) => {
    const stem = pathStem(path);
    return stems.has(stem) || parents.has(stem) || above(stem).some((parent) => stems.has(parent));
  });
}

function restores(plan: ResourceChange, drift: ResourceChange, path: string): boolean {
  const [attribute = ''] = path.split(/[.[(]/);
  return isSame(getChild(drift.change.before, attribute), getChild(plan.change.after, attribute));
}

/** Attributes that move by themselves. */
const VOLATILE =
  /^(latest_restorable_time|earliest_restore_date|last_(accessed|used|seen)\w*|size_in_bytes)\b/;

export function withoutVolatile(values: Json | undefined): JsonObject {
  return Object.fromEntries(
    Object.entries(isObject(values) ? values : {}).filter(([name]) => !VOLATILE.test(name)),
  );
}
