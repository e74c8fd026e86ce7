// The changes that destroy nothing, as a `diff` block that needs no click. As many as fit have all their
// attribute changes there. The others have those attributes' names beside their address.
import { groupBy, unique } from '../collections.ts';
import { andMore, blocks, clip, counted, fence, folded, visible } from '../markdown.ts';
import type { ReviewInput } from '../review/findings/findings.ts';
import type { Action, Change } from '../review/plan/changes.ts';
import { nameOfAttribute } from '../review/plan/changes.ts';
import type { AttributeChange } from '../review/plan/diff.ts';
import type { Review } from '../review/plan/review.ts';
import {
  attributeLines,
  changeLines,
  collapseRanges,
  describeSharing,
  groupAlikeChanges,
  ONLY_MARKS,
  type Detailed,
} from './attributes.ts';
import { isLoss } from './changes.ts';
import type { Section } from './layout.ts';
import { paragraphs } from './layout.ts';
import { describeCommon, sortChanges, type CommonChange } from './rarity.ts';

const SIGNS: Partial<Record<Action, string>> = { create: '+', update: '!', replace: '!' };
/** Above this, runs of instances are written as ranges, and the rest is folded. */
const MAX_OPEN_ADDRESSES = 30;
const MAX_NAMES = 4;

/** The room for the changes that are shown in full. */
export interface Room {
  lines: number;
  characters: number;
}

export function addressSign(action: Action): string {
  return SIGNS[action] ?? ' ';
}

function describeAside({ action, imported, importedAs, movedFrom, reason }: Change): string {
  const wait =
    reason === 'read_because_config_unknown'
      ? 'its arguments are not known yet'
      : 'it waits for other changes';
  const notes = [
    action === 'replace' && 'replaced',
    imported && (importedAs === undefined ? 'imported' : `imported from ${importedAs}`),
    movedFrom !== undefined && `moved from ${movedFrom}`,
    action === 'read' && `read during apply, since ${wait}`,
  ];
  return notes.filter(Boolean).join(', ');
}

/** The top-level attributes that an update changes. Those that merely follow from the change come last. */
function nameAttributes({ action, attributes }: Change): string {
  if (action !== 'update') return '';
  const rank = ({ noise, detail }: AttributeChange): number =>
    Number(noise || detail.kind === 'unknown');
  const names = unique(attributes.toSorted((a, b) => rank(a) - rank(b)).map(nameOfAttribute));
  return names.slice(0, MAX_NAMES).join(', ') + andMore(names.length - MAX_NAMES);
}

function listAddresses(
  changes: Change[],
  describe: (change: Change) => string,
  collapse: boolean,
): string[] {
  const entries = changes.map((change) => ({
    sign: addressSign(change.action),
    address: change.address,
    note: describe(change),
  }));
  return [...groupBy(entries, ({ sign, note }) => sign + note).values()].flatMap((alike) => {
    const addresses = alike.map(({ address }) => address);
    const [{ sign, note }] = alike;
    return (collapse ? collapseRanges(addresses) : addresses).map((address) =>
      clip(visible(`${sign} ${address}${note && `  # ${note}`}`), 600),
    );
  });
}

function listInvocations({ invocations }: Review): string[] {
  return invocations.map(({ address, trigger }) => {
    const when = trigger
      ? `${trigger.event.replace(/\B[A-Z]/g, ' $&').toLowerCase()} of ${trigger.address}`
      : 'on request';
    return clip(visible(`! ${address}  # action, runs ${when}`), 600);
  });
}

/** A plan's changes, shared out between the open part of a review and its folds. */
export interface Listing {
  /** Each has the addresses of changes that are alike, with their attribute changes beneath. */
  entries: string[];
  /** One line for each further change that loses nothing. */
  lines: string[];
  common: CommonChange[];
  /** The changes whose attributes are left to a fold. */
  toFold: Change[];
}

export function listChanges(
  { review, explanation }: Pick<ReviewInput, 'review' | 'explanation'>,
  room: Room,
): Listing {
  const { own, common } = sortChanges(review.changes, explanation);
  const invocations = listInvocations(review);
  const entries: string[] = [];
  const inFull = new Set<Change>();
  const left = { ...room };
  // The table of losses says enough of a resource that only goes away.
  const candidates = own
    .filter((change) => !isLoss(change) || change.action === 'replace')
    .slice(0, room.lines);
  for (const group of groupAlikeChanges(candidates)) {
    const lines = describeAlike(group);
    const text = lines.join('\n');
    if (lines.length > left.lines || text.length > left.characters) continue;
    entries.push(text);
    for (const { change } of group) inFull.add(change);
    left.lines -= lines.length + 1;
    left.characters -= text.length + 2;
  }

  const toFold = own.filter((change) => !inFull.has(change));
  const named = toFold.filter((change) => !isLoss(change));
  const describe = (change: Change): string =>
    [describeAside(change), nameAttributes(change)].filter(Boolean).join('; ');
  const lines = [
    ...invocations,
    ...listAddresses(named, describe, named.length > MAX_OPEN_ADDRESSES),
  ];
  return { entries, lines, common, toFold };
}

function describeAlike(group: [Detailed, ...Detailed[]]): string[] {
  const [{ change, text }] = group;
  const addresses = listAddresses(
    group.map((it) => it.change),
    describeAside,
    false,
  );
  const details = text || (change.action === 'update' ? ONLY_MARKS : '');
  if (details === '') return addresses;
  const shared = group.length > 1 ? [`# ${describeSharing(group)}:`] : [];
  const indented = [...shared, ...(text ? changeLines(change, Infinity) : [details])].map((line) =>
    visible(`${line.charAt(0)}  ${line.slice(1)}`),
  );
  return [...addresses, ...indented];
}

/** `title` sets the block off from whatever stands above it. */
export function addressSections(
  { entries, lines, common }: Listing,
  title: string | false,
  showValues: boolean,
): Section[] {
  const note = showValues || entries.length === 0 ? [] : ['# names only: show-values is off'];
  return [
    {
      priority: 3,
      noun: 'list of changes',
      items: entries.length > 0 ? [fence([entries.join('\n\n'), ...note].join('\n'), 'diff')] : [],
      wrap: (kept) => blocks(title, ...kept),
    },
    {
      priority: 4,
      noun: 'further change',
      items: lines,
      wrap: (kept) => {
        const rest = kept.slice(MAX_OPEN_ADDRESSES);
        return blocks(
          entries.length === 0 && title,
          fence(kept.slice(0, MAX_OPEN_ADDRESSES).join('\n'), 'diff'),
          rest.length > 0 &&
            folded(
              counted(rest.length, 'more address', 'more addresses'),
              fence(rest.join('\n'), 'diff'),
            ),
        );
      },
    },
    paragraphs(3, 'note', common.map(describeCommon)),
    {
      priority: 5,
      noun: 'further change',
      items: listCommonLines(common),
      wrap: (kept) =>
        folded('The resources that have those changes', fence(kept.join('\n'), 'diff')),
    },
  ];
}

/** For each common change, its attributes and then its addresses. */
export function listCommonLines(common: CommonChange[]): string[] {
  return common.flatMap(({ addresses, attributes }) => [
    `@@ ${counted(addresses.length, 'resource')} @@`,
    ...attributeLines(attributes, Infinity).map((line) =>
      visible(`${line.charAt(0)}  ${line.slice(1)}`),
    ),
    ...collapseRanges(addresses).map((address) => clip(visible(`! ${address}`), 600)),
  ]);
}
