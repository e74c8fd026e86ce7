// What the other stacks of a pull request mean for the one that a job is about to apply.

import type { PendingUpstream } from '../gate/order.ts';
import type { Refusal } from '../gate/refusal.ts';
import type { StackNode } from '../ledger/graph.ts';
import { getUsablePlan, holdsOthersBack, type StackStatus } from './stack-status.ts';

/** `node` is undefined when the checkout lacks the code that would tell what the stack comes after. */
export function findPendingUpstreams(
  stack: string,
  node: StackNode | undefined,
  stackStatuses: StackStatus[],
): PendingUpstream[] {
  return stackStatuses
    .filter((status) => status.stack !== stack && holdsOthersBack(status))
    .flatMap((status) => {
      const link = node
        ? node.upstreams.find(({ name }) => name === status.stack)
        : { isOrdered: false, isCertain: false };
      if (!link) return [];
      const { isOrdered, isCertain } = link;
      return { name: status.stack, isOrdered, isCertain, plan: getUsablePlan(status) };
    });
}

/** An empty plan has no envelope to say what it read, so it is judged by what the code reads. */
export function checkEmptyPlan(stack: string, stackStatuses: StackStatus[]): Refusal | undefined {
  const own = stackStatuses.find((status) => status.stack === stack);
  if (own?.kind !== 'provisional') return undefined;
  const upstream = stackStatuses.find((status) => status.stack === own.upstream);
  if (!upstream || !holdsOthersBack(upstream)) {
    return { reason: 'upstream-changed', why: 'outputs', upstream: own.upstream, outputs: [] };
  }
  const hasPlan = getUsablePlan(upstream) !== undefined;
  return { reason: 'upstream-pending', why: 'outputs', upstream: own.upstream, hasPlan };
}
