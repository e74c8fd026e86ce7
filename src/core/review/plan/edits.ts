import { diffArrays } from 'diff';

/** The work grows with the square of the number of edits, so the search stops at this many. */
const MAX_EDITS = 500;

/** At index `from` of the old list, and `to` of the new, some items go and some come. */
export interface Edit {
  from: number;
  to: number;
  removed: number;
  added: number;
}

/** Returns undefined when the lists differ too much to be compared. */
export function findEdits(before: string[], after: string[]): Edit[] | undefined {
  const kept = findKeptItems(before, after);
  if (!kept) return undefined;

  const edits: Edit[] = [];
  let [from, to] = [0, 0];
  for (const [nextFrom, nextTo] of [...kept, [before.length, after.length] as const]) {
    if (nextFrom > from || nextTo > to) {
      edits.push({ from, to, removed: nextFrom - from, added: nextTo - to });
    }
    [from, to] = [nextFrom + 1, nextTo + 1];
  }
  return edits;
}

/** The old and the new index of each item that stays. */
function findKeptItems(before: string[], after: string[]): [number, number][] | undefined {
  // An item that only one side has cannot stay. Leaving those out first spares the search most edits.
  const was = listShared(before, new Set(after));
  const is = listShared(after, new Set(before));
  const parts = diffArrays(was, is, {
    maxEditLength: MAX_EDITS,
    comparator: (a, b) => a.item === b.item,
  });
  if (!parts) return undefined;

  const kept: [number, number][] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of parts) {
    for (let offset = 0; offset < count && !added && !removed; offset++) {
      kept.push([was[from + offset]?.index ?? 0, is[to + offset]?.index ?? 0]);
    }
    if (!added) from += count;
    if (!removed) to += count;
  }
  return kept;
}

function listShared(items: string[], others: Set<string>): { item: string; index: number }[] {
  return items.flatMap((item, index) => (others.has(item) ? { item, index } : []));
}
