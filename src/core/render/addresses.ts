// The changes that destroy nothing, as a `diff` block that needs no click. A small plan has all its
// attribute changes there. A larger one has their names beside each address.
import { groupBy, unique } from '../collections.ts';
import { andMore, blocks, clip, counted, fence, folded, visible } from '../markdown.ts';
import type { Action, Change } from '../review/plan/changes.ts';
import type { AttributeChange } from '../review/plan/diff.ts';
import type { Review } from '../review/plan/review.ts';
import {
  changeLines,
  collapseRanges,
  describeSharing,
  groupAlikeChanges,
  ONLY_MARKS,
} from './attributes.ts';
import { isLoss } from './changes.ts';
import type { Section } from './layout.ts';

const SIGNS: Partial<Record<Action, string>> = { create: '+', update: '!', replace: '!' };
/** Above this, runs of instances are written as ranges, and the rest is folded. */
const MAX_OPEN_ADDRESSES = 30;
const MAX_NAMES = 4;

/** How much a plan may have and still be small. */
export interface SmallPlan {
  lines: number;
  characters: number;
}

export function addressSign(action: Action): string {
  return SIGNS[action] ?? ' ';
}

function describeAside({ action, imported, movedFrom, reason }: Change): string {
  const wait =
    reason === 'read_because_config_unknown'
      ? 'its arguments are not known yet'
      : 'it waits for other changes';
  const notes = [
    action === 'replace' && 'replaced',
    imported && 'imported',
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
  const names = unique(
    attributes
      .toSorted((a, b) => rank(a) - rank(b))
      .map(({ path }) => path.replace(/(?<=.)[.[(].*/s, '')),
  );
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

/** One line for each change that loses nothing. */
export function addressLines(review: Review): string[] {
  const changes = review.changes.filter((change) => !isLoss(change));
  const describe = (change: Change): string =>
    [describeAside(change), nameAttributes(change)].filter(Boolean).join('; ');
  return [
    ...listInvocations(review),
    ...listAddresses(changes, describe, changes.length > MAX_OPEN_ADDRESSES),
  ];
}

/** Whether a small plan lists the change with its attributes. The table of losses says enough of the others. */
export function isListedInFull(change: Change): boolean {
  return !isLoss(change) || change.action === 'replace';
}

/** Each address with its attribute changes beneath it. Returns undefined unless the plan is small. */
export function smallPlanLines(
  review: Review,
  { lines: maxLines, characters }: SmallPlan,
): string[] | undefined {
  const changes = review.changes.filter(isListedInFull);
  if (changes.length > maxLines) return undefined;

  const groups = groupAlikeChanges(changes).map((group) => {
    const [{ change, text }] = group;
    const addresses = listAddresses(
      group.map((it) => it.change),
      describeAside,
      false,
    );
    const details = text || (change.action === 'update' ? ONLY_MARKS : '');
    if (details === '') return addresses;
    const shared = group.length > 1 ? [`# ${describeSharing(group)}:`] : [];
    const indented = [...shared, ...(text ? changeLines(change, Infinity) : [details])].map(
      (line) => visible(`${line.charAt(0)}  ${line.slice(1)}`),
    );
    return [...addresses, ...indented];
  });
  const lines = [
    ...listInvocations(review),
    ...groups.flatMap((group, index) => (index === 0 ? group : ['', ...group])),
  ];
  return lines.length <= maxLines && lines.join('\n').length <= characters ? lines : undefined;
}

/** `small` is the result of `smallPlanLines`. */
export function addressSection(
  review: Review,
  small: string[] | undefined,
  showValues: boolean,
): Section {
  const followsTable = review.changes.some(isLoss) || review.risks.length > 0;
  const repeatsTable =
    review.risks.length > 0 || (small && review.changes.some(({ action }) => action === 'replace'));
  const title = followsTable && (repeatsTable ? '**Changes**' : '**Other changes**');
  if (small) {
    const lines = showValues ? small : [...small, '# names only: show-values is off'];
    const items = small.length > 0 ? [fence(lines.join('\n'), 'diff')] : [];
    return { priority: 4, noun: 'list of changes', items, wrap: (kept) => blocks(title, ...kept) };
  }
  return {
    priority: 4,
    noun: 'further change',
    items: addressLines(review),
    wrap: (lines) => {
      const rest = lines.slice(MAX_OPEN_ADDRESSES);
      return blocks(
        title,
        fence(lines.slice(0, MAX_OPEN_ADDRESSES).join('\n'), 'diff'),
        rest.length > 0 &&
          folded(
            counted(rest.length, 'more address', 'more addresses'),
            fence(rest.join('\n'), 'diff'),
          ),
      );
    },
  };
}
