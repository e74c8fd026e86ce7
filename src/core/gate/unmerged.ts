// A pull request that is applied before its merge leaves the state ahead of the base branch. A plan
// of any checkout that lacks its changes would undo them. No lock guards against that: the pull
// request's own statuses say that it was applied, and stop mattering once it is merged or closed.
import {
  decodeAppliedMarker,
  decodeApplyRecord,
  type LinkedStatus,
} from '../formats/applied-marker.ts';
import type { Scope } from '../stacks/scope.ts';
import { type BaseDiff, findMissingBaseChanges } from './base.ts';

/** An apply, whole or partial, of a pull request that has not merged. */
export interface UnmergedApply {
  pull: number;
  isOpen: boolean;
  /** The commit that was applied, and when, in milliseconds. */
  commit: string;
  at: number;
  /** The commit whose status says so. */
  foundOn: string;
}

/** The statuses of a stack on one pull request's latest commits, oldest commit first. */
export interface PullStatuses {
  pull: number;
  isOpen: boolean;
  commits: { commit: string; record: LinkedStatus | undefined; marker: LinkedStatus | undefined }[];
}

/** At most one for each pull request, the latest apply last. */
export function listUnmergedApplies(pulls: PullStatuses[]): UnmergedApply[] {
  return pulls.flatMap((pull) => findLastApply(pull) ?? []).sort((a, b) => a.at - b.at);
}

function findLastApply({ pull, isOpen, commits }: PullStatuses): UnmergedApply | undefined {
  // A record tells of an apply that is still running, or that an earlier release made. Newer records cover it, so a marker follows.
  const said = commits.flatMap(({ commit, record, marker }) =>
    [record && decodeApplyRecord(record, commit), marker && decodeAppliedMarker(marker)]
      .filter((it) => it !== undefined)
      .filter((it) => it.pull === pull)
      .map((it) => ({ ...it, foundOn: commit })),
  );

  const applied = said.toSorted((a, b) => a.saidAt - b.saidAt).at(-1);
  return applied?.apply && { ...applied.apply, pull, isOpen, foundOn: applied.foundOn };
}

/** `diff` is what the applied commit has changed since it parted from this checkout. */
export function wouldUndo(
  diff: BaseDiff,
  scope: Scope,
  checkout: Parameters<typeof findMissingBaseChanges>[2],
): boolean {
  // A workflow or the settings file can give the stack its variables.
  const withSettings: Scope = (index) => [
    ...scope(index),
    ...index.paths.filter((path) => path.startsWith('.github/')),
  ];
  return findMissingBaseChanges(diff, withSettings, checkout) !== undefined;
}
