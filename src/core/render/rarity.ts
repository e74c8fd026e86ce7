// A reviewer has few seconds, so the open part of a review goes to the changes that are unlike the others.
// What many resources have in common is said once.
import { groupBy, unique } from '../collections.ts';
import { andMore, counted } from '../markdown.ts';
import type { Explanation } from '../review/causes/explanation.ts';
import { type Change, nameOfAttribute } from '../review/plan/changes.ts';
import type { AttributeChange } from '../review/plan/diff.ts';
import { concealsValue, inlineAttribute } from './attributes.ts';

/** Attribute changes that these resources all have. */
export interface CommonChange {
  addresses: string[];
  attributes: AttributeChange[];
}

export interface SortedChanges {
  /** The most surprising first, without the attributes that are in `common`. */
  own: Change[];
  common: CommonChange[];
}

/** Fewer resources than this read better one by one. */
const MIN_SHARING = 5;
/** Each takes a paragraph, and plans with more have no common part to speak of. */
const MAX_COMMON = 6;
const MAX_INLINE = 3;

export function sortChanges(
  changes: Change[],
  explanation: Explanation | undefined,
): SortedChanges {
  const common = findCommon(changes);
  const said = new Set(common.flatMap(({ all }) => all));
  const rest = changes.flatMap((change) => {
    const attributes = change.attributes.filter((it) => !said.has(it));
    const isAllSaid =
      attributes.length < change.attributes.length &&
      attributes.every(({ noise }) => noise) &&
      !change.imported &&
      change.movedFrom === undefined;
    return isAllSaid
      ? []
      : { change: { ...change, attributes }, cause: explanation?.causes.get(change) };
  });

  const alike = groupBy(rest, ({ change }) => describeKind(change));
  const ranked = [...alike.values()].flatMap((same) =>
    same.map(({ change, cause }) => ({
      change,
      rank: [Number(!cause?.unexplained), Number(cause?.follows !== undefined), same.length],
    })),
  );
  const position = new Map(rest.map(({ change }, at) => [change, at]));
  ranked.sort(
    (a, b) =>
      a.rank.map((value, at) => value - (b.rank[at] ?? 0)).find(Boolean) ??
      (position.get(a.change) ?? 0) - (position.get(b.change) ?? 0),
  );
  return {
    own: ranked.map(({ change }) => change),
    common: common.map(({ addresses, attributes }) => ({ addresses, attributes })),
  };
}

/** Updates of the same attributes are of one kind, whatever their values. */
function describeKind({ action, type, attributes }: Change): string {
  return action === 'update' ? unique(attributes.map(nameOfAttribute)).join() : `${action} ${type}`;
}

/** `all` has each resource's own copy of the attributes. */
function findCommon(changes: Change[]): (CommonChange & { all: AttributeChange[] })[] {
  const entries = changes
    .filter(({ action }) => action === 'update')
    .flatMap(({ address, attributes }, at) =>
      attributes.filter(({ noise }) => !noise).map((attribute) => ({ at, address, attribute })),
    );
  const shared = [
    ...groupBy(entries, ({ attribute }) => JSON.stringify(attribute)).values(),
  ].filter(({ length }) => length >= MIN_SHARING);
  return [...groupBy(shared, (same) => same.map(({ at }) => at).join()).values()]
    .filter((group) => group.some(([{ attribute }]) => isTelling(attribute)))
    .map((group) => ({
      addresses: group[0].map(({ address }) => address),
      attributes: group.map(([{ attribute }]) => attribute),
      all: group.flat().map(({ attribute }) => attribute),
    }))
    .filter(
      ({ attributes }) =>
        attributes.every(({ detail }) => detail.kind !== 'lines') &&
        attributes.length <= MAX_INLINE,
    )
    .sort((a, b) => b.addresses.length - a.addresses.length)
    .slice(0, MAX_COMMON)
    .reverse();
}

/** An attribute that the provider works out again says nothing alone. */
function isTelling({ detail, isConfigured }: AttributeChange): boolean {
  return detail.kind !== 'unknown' || isConfigured === true;
}

/** Values that are not shown may differ, so then only the attributes are said to be the same. */
export function describeCommon({ addresses, attributes }: CommonChange): string {
  const what = attributes.some((it) => isTelling(it) && concealsValue(it))
    ? 'The same attributes'
    : 'The same';
  const values =
    attributes.slice(0, MAX_INLINE).map(inlineAttribute).join(', ') +
    andMore(attributes.length - MAX_INLINE);
  return `**${what} in ${counted(addresses.length, 'resource')}:** ${values}`;
}
