// Which pushes to a pull request's branch brought a change of their own.
import { unique } from '../collections.ts';
import type { ChangedFile, ChangedFiles } from '../stacks/changed-files.ts';

/** One entry of a branch's activity. */
export interface BranchMove {
  /** `merge` is that of a pull request, and `queue` that of one or more from a merge queue. */
  kind: 'creation' | 'push' | 'merge' | 'queue' | 'deletion';
  branch: string;
  /** In lower case. */
  by: string;
  before: string;
  after: string;
  /** In milliseconds. */
  at: number;
}

/** The moves that led from the branch's creation to `head`. Undefined when the activity, newest first, lacks some. */
export function traceBranch(moves: BranchMove[], head: string): BranchMove[] | undefined {
  const trail: BranchMove[] = [];
  const start = moves.findIndex(({ after }) => after === head);
  for (const move of start < 0 ? [] : moves.slice(start)) {
    if (move.after !== (trail.at(-1)?.before ?? head)) return undefined;
    trail.push(move);
    if (move.kind === 'creation') return trail;
  }
  return undefined;
}

/** What a pull request changed against its base before a push and after it, and what that push brought in from the base. */
export interface PushFacts {
  before: ChangedFiles;
  after: ChangedFiles;
  fromBase: ChangedFiles;
}

/** False for a push that only brings in the base, by a merge or a rebase, and leaves the pull request's own edits as they were. */
export function bringsOwnChange({ before, after, fromBase }: PushFacts): boolean {
  if (!before.complete || !after.complete) return true;
  const [was, is] = [before, after].map(({ files }) => new Map(files.map((it) => [it.path, it])));
  const editedByBase = new Set(fromBase.files.map(({ path }) => path));
  return unique([...before.files, ...after.files].map(({ path }) => path)).some((path) => {
    const [old, now] = [was?.get(path), is?.get(path)];
    if (!old || !now) return true;
    if (old.blob === now.blob) return false;
    const lines = listEditedLines(old);
    return !editedByBase.has(path) || lines === undefined || lines !== listEditedLines(now);
  });
}

/** With the line before and after each edit, which say where it is. An edit of those by the base would be a conflict. */
function listEditedLines({ patch }: ChangedFile): string | undefined {
  const isEdit = (line = ''): boolean => line.startsWith('+') || line.startsWith('-');
  return patch
    ?.split('\n')
    .filter(
      (line, at, all) =>
        !line.startsWith('@@') && [line, all[at - 1], all[at + 1]].some((it) => isEdit(it)),
    )
    .join('\n');
}
