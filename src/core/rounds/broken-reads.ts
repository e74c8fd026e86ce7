// A stack that reads an output is not planned when a pull request takes that output away. And if it
// were, its plan would still find the output in the state. So this has to be told from the code.

import { listReadLinks, type StackGraph } from '../ledger/graph.ts';
import { changesAnyOutput } from '../review/plan/upstream.ts';
import type { Discovery } from '../stacks/discovery.ts';
import type { RemovedStack } from '../stacks/removed.ts';
import { findRequiredOutputs } from '../stacks/used-outputs.ts';
import { isDestroy } from './applies.ts';
import { getUsablePlan } from './position.ts';
import type { StackStatus } from './stack-status.ts';

export interface BrokenRead {
  reader: string;
  upstream: string;
  /** Empty when the whole upstream is destroyed. */
  outputs: string[];
}

export function findBrokenReads(
  { all }: Pick<Discovery, 'all'>,
  graph: StackGraph,
  stackStatuses: StackStatus[],
  removed: RemovedStack[],
): BrokenRead[] {
  const lost = new Map(
    stackStatuses.flatMap((status) => {
      const plan = getUsablePlan(status);
      return plan?.removedOutputs?.length && !isDestroy(plan)
        ? [[status.stack, plan.removedOutputs] as const]
        : [];
    }),
  );
  const ofOutputs = (lost.size > 0 ? all : []).flatMap(({ listed: { name: reader }, stackCode }) =>
    listReadLinks(graph, reader).flatMap(({ name: upstream, reads }) => {
      const required = lost.has(upstream)
        ? reads.flatMap(({ source }) => findRequiredOutputs(stackCode.files, source))
        : [];
      const outputs = required.filter((name) => changesAnyOutput(lost.get(upstream) ?? [], [name]));
      return outputs.length > 0 ? { reader, upstream, outputs } : [];
    }),
  );
  const ofStacks = removed.flatMap((it) =>
    it.fate === 'destroyed'
      ? it.readBy.map((reader) => ({ reader, upstream: it.name, outputs: [] }))
      : [],
  );
  return [...ofOutputs, ...ofStacks];
}
