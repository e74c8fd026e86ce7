// An index says little about an element of a list, and nothing about one of a set, which the plan
// prints in an order of its own. So elements are named, and paired, by what identifies them.
import { groupBy } from '../../collections.ts';
import { canonicalText, getChild, isEmpty, type Json, leafValues, marksAny } from '../../json.ts';
import { findEdits } from './edits.ts';

const NAMING_KEYS = ['name', 'Name', 'key', 'Key', 'Sid', 'sid', 'device_name', 'id'];
/** A route is known by its destination. These are more often edited than a name is. */
const DESTINATION_KEYS = [
  'cidr_block',
  'ipv6_cidr_block',
  'destination_cidr_block',
  'destination_prefix_list_id',
  'address_prefix',
  'dest_range',
  'path_pattern',
];
/** An element with one of these has its place by that, wherever it stands. */
const RANK_KEYS = [
  'priority',
  'rule_no',
  'rule_number',
  'from_port',
  'Effect',
  'effect',
  'gateway_id',
  'next_hop_type',
];
const PORT_KEYS = ['protocol', 'from_port', 'to_port'];

export interface Identity {
  /** Such as `tcp 22` or `name="web"`. */
  label: string;
  /** The attributes that the label is made from. */
  keys: string[];
  /** Those of them whose whole value it gives. */
  spelled: string[];
  /** Set where an edit can change the label. An element may then be paired with another of its family. */
  family?: string;
}

export function identifyElement(element: Json | undefined): Identity | undefined {
  const [protocol, from, to] = PORT_KEYS.map((key) => getChild(element, key));
  if (typeof protocol === 'string' && typeof from === 'number' && typeof to === 'number') {
    return { label: describePorts(protocol, from, to), keys: PORT_KEYS, spelled: PORT_KEYS };
  }
  for (const key of [...NAMING_KEYS, ...DESTINATION_KEYS]) {
    const value = getChild(element, key);
    if (typeof value === 'string' && value !== '') {
      const family = DESTINATION_KEYS.includes(key) ? key : undefined;
      return { label: `${key}=${JSON.stringify(value)}`, keys: [key], spelled: [key], family };
    }
  }
  return identifyStatement(element);
}

/** A policy's statement without a `Sid` is known by its effect, and what or whom it is about. */
function identifyStatement(element: Json | undefined): Identity | undefined {
  const findKey = (keys: string[]): string | undefined =>
    keys.find((key) => !isEmpty(getChild(element, key)));
  const effectKey = findKey(['Effect', 'effect']);
  const aboutKey = findKey(['Resource', 'resources', 'Principal']);
  const effect = getChild(element, effectKey ?? '');
  const [first, other] = leafValues(getChild(element, aboutKey ?? ''));
  if (
    effectKey === undefined ||
    aboutKey === undefined ||
    (effect !== 'Allow' && effect !== 'Deny') ||
    first === undefined
  ) {
    return undefined;
  }
  return {
    label: `${effect} ${JSON.stringify(first)}${other === undefined ? '' : ', …'}`,
    keys: [effectKey, aboutKey],
    spelled: other === undefined && aboutKey === 'Resource' ? [effectKey, aboutKey] : [effectKey],
    family: effect,
  };
}

export function describePorts(protocol: string, from: number, to: number): string {
  if (protocol === '-1') return 'all traffic';
  return from === to ? `${protocol} ${from}` : `${protocol} ${from}-${to}`;
}

/** An element's index on each side that has it. */
export interface ElementPair {
  from: number | undefined;
  to: number | undefined;
  /** Whether it has changed places with other elements. */
  moved?: boolean;
}

interface Element {
  index: number;
  identity: Identity | undefined;
  content: string;
}

/** Pairs the elements that differ, so that one insertion does not shift all that follow it. `unknown` marks `after`, and `isOrdered` says that this is known to be no set. */
export function pairElements(
  before: Json[],
  after: Json[],
  unknown?: Json,
  isOrdered = false,
): ElementPair[] {
  // A block that can occur only once is a list of one.
  if (before.length <= 1 && after.length <= 1) return pairByIndex(before, after);

  const was = describeElements(before);
  const is = describeElements(after, unknown);
  const isDistinct = findDistinctLabels(was, is);
  const key = ({ identity, content }: Element): string =>
    identity && isDistinct(identity.label) ? identity.label : content;
  const edits = findEdits(was.map(key), is.map(key));
  if (!edits) return pairByIndex(before, after);

  const gone = edits.map(({ from, removed }) => was.slice(from, from + removed));
  const come = edits.map(({ to, added }) => is.slice(to, to + added));
  const unplaced = new Set([...gone.flat(), ...come.flat()]);
  const partners = new Map<Element, Element>();
  const match = (old: Element[], fresh: Element[], by: (element: Element) => unknown): void => {
    const waiting = groupBy(old.filter((it) => !partners.has(it)).reverse(), by);
    for (const element of fresh.filter((it) => !partners.has(it))) {
      const partner = waiting.get(by(element))?.pop();
      if (partner) partners.set(element, partner).set(partner, element);
    }
  };

  // First come the elements that kept their place, and then the named ones that are found elsewhere.
  // Those with no name are paired with whatever took their place.
  const stays = (element: Element): boolean => !unplaced.has(element);
  const isNamed = (element: Element): boolean => element.identity !== undefined;
  const label = (element: Element): string | undefined => element.identity?.label;
  match(was.filter(stays), is.filter(stays), key);
  match(was.filter(isNamed), is.filter(isNamed), key);
  // A set is printed in the order of its content, so an edit moves an element. Only in a list do unchanged ones swap places.
  const unchanged = is.flatMap((it) =>
    partners.get(it)?.content === it.content ? (partners.get(it)?.index ?? []) : [],
  );
  const isList = isOrdered || unchanged.some((from, at) => from < (unchanged[at - 1] ?? 0));
  const hasRank = ({ index }: Element): boolean =>
    RANK_KEYS.some((name) => getChild(after[index], name) !== undefined);
  const moved = new Set(come.flat().filter((it) => isList && partners.has(it) && !hasRank(it)));
  match(was.filter(isNamed), is.filter(isNamed), label);
  gone.forEach((old, index) =>
    match(old, come[index] ?? [], (it) => it.identity?.family ?? label(it)),
  );

  const pairs: ElementPair[] = [
    ...was.filter((it) => !partners.has(it)).map(({ index }) => ({ from: index, to: undefined })),
    ...is
      .filter((it) => moved.has(it) || partners.get(it)?.content !== it.content)
      .map((it) => ({ from: partners.get(it)?.index, to: it.index, moved: moved.has(it) })),
  ];
  pairs.sort((a, b) => (a.to ?? a.from ?? 0) - (b.to ?? b.from ?? 0));

  // Elements that differ only in empty attributes count as equal above. That may be all that changes.
  return pairs.length === 0 && edits.length === 0 ? pairByIndex(before, after) : pairs;
}

function pairByIndex(before: Json[], after: Json[]): ElementPair[] {
  return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => ({
    from: index < before.length ? index : undefined,
    to: index < after.length ? index : undefined,
  }));
}

function describeElements(values: Json[], unknown?: Json): Element[] {
  return values.map((value, index) => ({
    index,
    identity: identifyElement(value),
    content: canonicalText(value) + (marksAny(getChild(unknown, index)) ? '?' : ''),
  }));
}

/** Returns a test of whether a label stands for at most one element on each side. */
function findDistinctLabels(...sides: Element[][]): (label: string) => boolean {
  const groups = sides.map((side) => groupBy(side, ({ identity }) => identity?.label));
  return (label) => groups.every((group) => (group.get(label)?.length ?? 0) <= 1);
}
