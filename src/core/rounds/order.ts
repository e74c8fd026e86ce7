// What the other stacks of a pull request, and of its branch, mean for the one that a job is about to apply.

import { unique } from '../collections.ts';
import type { PendingUpstream } from '../gate/order.ts';
import type { Refusal } from '../gate/refusal.ts';
import type { StackNode } from '../ledger/graph.ts';
import { nameWork } from '../ledger/work.ts';
import { mayChangeInput } from './branch.ts';
import { getUsablePlan, holdsOthersBack } from './position.ts';
import type { StackStatus } from './stack-status.ts';

/** `node` is undefined when the checkout lacks the code that would tell what the stack comes after. */
export function findPendingUpstreams(
  stack: string,
  node: StackNode | undefined,
  stackStatuses: StackStatus[],
): PendingUpstream[] {
  const heldBy = stackStatuses.find((status) => status.stack === stack)?.heldBy ?? [];
  const ofOthers = heldBy.map(({ stack: name, standing }): PendingUpstream => ({
    name,
    isOrdered: !node?.upstreams.some(
      (link) =>
        link.name === name && mayChangeInput({ standings: new Map([[name, standing]]) }, link),
    ),
    isCertain: true,
    plan: undefined,
    leftBy: unique(standing.debts.map(({ work }) => nameWork(work))),
  }));
  const own = stackStatuses
    .filter(
      (status) => status.stack !== stack && holdsOthersBack(status) && status.kind !== 'carried',
    )
    .flatMap((status) => {
      const link = node
        ? node.upstreams.find(({ name }) => name === status.stack)
        : { isOrdered: false, isCertain: false, reads: [] };
      if (!link) return [];
      const { isOrdered, isCertain } = link;
      if (status.kind === 'unverified' && !isOrdered) return [];
      return {
        name: status.stack,
        isOrdered,
        isCertain,
        readsOutputs: link.reads.length > 0 && status.kind !== 'unverified',
        plan: getUsablePlan(status),
      };
    });
  return [...own, ...ofOthers];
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
