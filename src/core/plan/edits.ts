import { diffArrays } from 'diff';

/** Beyond this many edits two lists count as wholly different, which keeps the work linear. */
const MAX_EDITS = 500;

/** At index `from` of the old list, and `to` of the new, some items go and some come. */
export interface Edit {
  from: number;
  to: number;
  removed: number;
  added: number;
}

export function findEdits(before: string[], after: string[]): Edit[] {
  const parts =
    before.length > 0 &&
    after.length > 0 &&
    diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!parts) return [{ from: 0, to: 0, removed: before.length, added: after.length }];
  const edits: Edit[] = [{ from: 0, to: 0, removed: 0, added: 0 }];
  for (const { added, removed, count } of parts) {
    const edit = edits.at(-1) as Edit;
    if (added) edit.added += count;
    else if (removed) edit.removed += count;
    else {
      edits.push({
        from: edit.from + edit.removed + count,
        to: edit.to + edit.added + count,
        removed: 0,
        added: 0,
      });
    }
  }
  return edits.filter((edit) => edit.added + edit.removed > 0);
}
