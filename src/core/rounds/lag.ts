// A run can wait in a queue, or be run again days later, so its checkout may be older than its branch. Such
// a checkout can take a new stack for none, and a stack's old name for the heir of its state. It may
// carry work on, but it must not conclude that any is over. This says how far behind a checkout is.

import { type CheckedOutCommit, holdsPull } from '../events/access.ts';
import type { Snapshot } from '../ledger/snapshot.ts';
import { findRecordedEffect, type Work } from '../ledger/work.ts';
import { type ChangedFiles, mayEdit } from '../stacks/changed-files.ts';
import { isToolFile } from '../stacks/paths.ts';
import { isDeletedBy } from '../stacks/removed.ts';
import { SETTINGS_FILE } from '../stacks/settings/settings-file.ts';
import type { SourceTree } from '../stacks/source-tree.ts';

export interface Lag {
  /** Whether the checkout has the stacks that the branch had when its tip was read. */
  knowsStacks: boolean;
  /** Whether the job's own pull request has merged since the checkout, which therefore cannot tell what it changed. */
  lacksOwnMerge: boolean;
  /** Whether the branch has deleted the directory's configuration since. */
  isDeleted: (directory: string) => boolean;
  /** The same, or the branch has edited its settings, which may have taken an environment away. */
  mayBeGone: (directory: string) => boolean;
  /** Whether the work has landed since the checkout's commit, or may have. */
  mayLack: (work: Work) => boolean;
  /** The same, for work whose change no round has recorded. Then nothing tells this job what it did. */
  cannotRead: (work: Work) => boolean;
  /** Whether the checkout has the stacks of the branch, with all of this work on it. */
  isCurrent: (works: Work[]) => boolean;
}

/** `gained` is what the branch has that the checkout lacks. It is undefined when the checkout is not of that branch. */
export function measureLag(
  { pull: own, baseTip, readAt }: Pick<Snapshot, 'pull' | 'baseTip' | 'readAt'>,
  checkout: CheckedOutCommit & { tree: SourceTree },
  gained: (ChangedFiles & { commits: string[] }) | undefined,
): Lag {
  const hasGained = (commit = ''): boolean => gained?.commits.includes(commit) ?? false;
  const getCommit = ({ pull, push }: Work): string | undefined => pull?.mergeCommit ?? push?.commit;
  // Other work is listed after the branch's tip was read, so it may have landed in between. GitHub's times are whole seconds.
  const mayFollowTip = (work: Work): boolean =>
    work.landing !== undefined &&
    work.landing.at + 1000 > readAt &&
    getCommit(work) !== baseTip &&
    (work.pull === undefined || work.pull.number !== own?.number);

  const knowsStacks =
    gained?.complete === true &&
    !gained.files.some(({ path }) => isToolFile(path) || path === SETTINGS_FILE);
  const isDeleted = (directory: string): boolean =>
    gained !== undefined && isDeletedBy(gained, checkout.tree, directory);
  const mayLack = (work: Work): boolean => hasGained(getCommit(work)) || mayFollowTip(work);
  return {
    knowsStacks,
    lacksOwnMerge: own !== undefined && hasGained(own.mergeCommit) && !holdsPull(checkout, own),
    isDeleted,
    mayBeGone: (directory) =>
      isDeleted(directory) || (gained !== undefined && mayEdit(gained, [SETTINGS_FILE])),
    mayLack,
    cannotRead: (work) => mayLack(work) && !findRecordedEffect(work.records),
    isCurrent: (works) => knowsStacks && !works.some(mayFollowTip),
  };
}
