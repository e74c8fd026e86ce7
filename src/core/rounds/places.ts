// A ledger names stacks as they were called at the time. This tells which of those names the branch still has.

import { memoized } from '../collections.ts';
import type { FindPreview } from '../gate/branch.ts';
import { isAttempt } from '../ledger/events.ts';
import type { StackGraph } from '../ledger/graph.ts';
import type { Work } from '../ledger/work.ts';
import type { Discovery } from '../stacks/discovery.ts';
import type { BranchFacts } from './branch.ts';
import type { Lag } from './lag.ts';

export interface PlaceFacts {
  works: Work[];
  discovery: Pick<Discovery, 'all' | 'predecessors'>;
  graph: StackGraph;
  findPreview: FindPreview;
  lag: Lag;
}

export function createPlaceFinder({
  works,
  discovery,
  graph,
  findPreview,
  lag,
}: PlaceFacts): BranchFacts['findPlace'] {
  const listRemoved = (some: Work[]): Set<string> =>
    new Set(some.flatMap(({ landing }) => landing?.removed ?? []));
  const removed = listRemoved(works);
  const removedSince = listRemoved(works.filter(lag.mayLack));
  const isCurrent = lag.isCurrent(works);

  const searched = new Set(discovery.all.map(({ listed }) => listed.name));
  const directories = new Map(
    works
      .flatMap(({ records }) => records.filter(isAttempt))
      .map(({ stack, scope }) => [stack, scope.directory]),
  );

  return memoized((stack) => {
    const node = graph.get(stack);
    if ((node && lag.isDeleted(node.directory)) || removedSince.has(stack)) return 'gone';
    // A workflow may plan a directory under names of its own. Then those stand in for the directory's.
    if (searched.has(stack)) return node && !findPreview(node) ? 'here' : 'elsewhere';
    if (discovery.predecessors.has(stack)) return 'here';
    if (removed.has(stack)) return 'gone';
    return isCurrent && !discovery.predecessors.has(directories.get(stack) ?? '') ? 'gone' : 'here';
  });
}
