// A ledger names stacks as they were called at the time. This tells which of those names the branch still has.

import { memoized } from '../collections.ts';
import type { FindPreview } from '../gate/branch.ts';
import { isAttempt } from '../ledger/events.ts';
import type { StackGraph } from '../ledger/graph.ts';
import type { Snapshot } from '../ledger/snapshot.ts';
import type { Work } from '../ledger/work.ts';
import type { ChangedFiles } from '../stacks/changed-files.ts';
import type { Discovery } from '../stacks/discovery.ts';
import { isToolFile } from '../stacks/paths.ts';
import { isDeletedBy } from '../stacks/removed.ts';
import { SETTINGS_FILE } from '../stacks/settings/settings-file.ts';
import type { SourceTree } from '../stacks/source-tree.ts';
import type { BranchFacts } from './branch.ts';

export interface PlaceFacts extends Pick<BranchFacts, 'isAfterCheckout'> {
  works: Work[];
  discovery: Pick<Discovery, 'all' | 'predecessors'>;
  graph: StackGraph;
  findPreview: FindPreview;
  tree: SourceTree;
  /** What the branch has gained since the checkout. Undefined when the checkout is of another branch. */
  baseDiff: (ChangedFiles & { commits: string[] }) | undefined;
  /** Whether the checkout has the stacks that the branch has now. */
  isCurrent: boolean;
}

export function createPlaceFinder({
  works,
  discovery,
  graph,
  findPreview,
  tree,
  baseDiff,
  isCurrent,
  isAfterCheckout,
}: PlaceFacts): BranchFacts['findPlace'] {
  const listRemoved = (some: Work[]): Set<string> =>
    new Set(some.flatMap(({ landing }) => landing?.removed ?? []));
  const removed = listRemoved(works);
  const removedSince = listRemoved(works.filter(isAfterCheckout));

  const searched = new Set(discovery.all.map(({ listed }) => listed.name));
  const directories = new Map(
    works
      .flatMap(({ records }) => records.filter(isAttempt))
      .map(({ stack, scope }) => [stack, scope.directory]),
  );

  return memoized((stack) => {
    const node = graph.get(stack);
    const isDeletedSince = node && baseDiff && isDeletedBy(baseDiff, tree, node.directory);
    if (isDeletedSince || removedSince.has(stack)) return 'gone';
    // A workflow may plan a directory under names of its own. Then those stand in for the directory's.
    if (searched.has(stack)) return node && !findPreview(node) ? 'here' : 'elsewhere';
    if (discovery.predecessors.has(stack)) return 'here';
    if (removed.has(stack)) return 'gone';
    return isCurrent && !discovery.predecessors.has(directories.get(stack) ?? '') ? 'gone' : 'here';
  });
}

export function hasLandedIn(
  baseDiff: PlaceFacts['baseDiff'],
  { pull, push }: Pick<Work, 'pull' | 'push'>,
): boolean {
  return baseDiff?.commits.includes(pull?.mergeCommit ?? push?.commit ?? '') ?? false;
}

/** Other work is listed after the branch's tip was read, so it may have landed in between. GitHub's times are whole seconds. */
export function mayHaveLandedSince(
  snapshot: Pick<Snapshot, 'pull' | 'baseTip' | 'readAt'>,
  { pull, push, landing }: Work,
): boolean {
  const isInSnapshot =
    (pull !== undefined && pull.number === snapshot.pull?.number) ||
    (pull?.mergeCommit ?? push?.commit) === snapshot.baseTip;
  return landing !== undefined && !isInSnapshot && landing.at + 1000 > snapshot.readAt;
}

/** Whether a checkout has the same stacks as its branch, going by what that has gained since. */
export function knowsEveryStack(baseDiff: ChangedFiles | undefined): boolean {
  return (
    baseDiff?.complete === true &&
    !baseDiff.files.some(({ path }) => isToolFile(path) || path === SETTINGS_FILE)
  );
}
