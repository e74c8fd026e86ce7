// The stacks of one pull request are applied in order. GitHub promises none among a matrix's jobs, so
// the gate holds a stack back until those before it are settled.
import type { Manifest } from '../formats/manifest.ts';
import type { Planned, Recorded } from '../lifecycle/events.ts';
import type { Upstream } from '../plan/upstream.ts';
import type { StackNode } from '../rounds/graph.ts';
import { getUsablePlan, holdsOthersBack, type StackStatus } from '../rounds/stack-status.ts';
import type { Refusal } from './refusal.ts';

/** Another stack of the same pull request that this one comes after, and that is not settled. */
export interface PendingUpstream {
  name: string;
  /** Whether `after` names it. Otherwise this stack reads its outputs, or may. */
  isOrdered: boolean;
  /** False when the state that this stack reads could as well be another stack's. */
  isCertain: boolean;
  /** Its plan, while that can still be applied. */
  plan: Recorded<Planned> | undefined;
}

export interface OrderFacts {
  /** With what its plan does to its outputs, where that plan could be opened. */
  pendingUpstreams: (PendingUpstream & { outputs?: Manifest['outputs'] })[];
  manifest: Pick<Manifest, 'upstreams'>;
}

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
export function checkEmptyPlan(
  own: StackStatus | undefined,
  stackStatuses: StackStatus[],
): Refusal | undefined {
  if (own?.kind !== 'provisional') return undefined;
  const upstream = stackStatuses.find(({ stack }) => stack === own.upstream);
  return upstream && holdsOthersBack(upstream)
    ? {
        reason: 'upstream-pending',
        why: 'outputs',
        upstream: own.upstream,
        hasPlan: getUsablePlan(upstream) !== undefined,
      }
    : { reason: 'upstream-changed', why: 'outputs', upstream: own.upstream, outputs: [] };
}

export function checkOrder({ pendingUpstreams, manifest }: OrderFacts): Refusal | undefined {
  for (const { name, isOrdered, isCertain, plan, outputs } of pendingUpstreams) {
    const about = {
      reason: 'upstream-pending',
      upstream: name,
      hasPlan: plan !== undefined,
    } as const;
    if (isOrdered) return { ...about, why: 'after' };
    // Without a plan to look into, it may change any output.
    if (!outputs && isCertain) return { ...about, why: 'outputs' };
    if (outputs && manifest.upstreams.some((read) => isChangedBy(read, outputs))) {
      return { ...about, why: 'outputs' };
    }
  }
  return undefined;
}

/** A state that was read is known to be the upstream's by having the outputs that the upstream's plan starts from. */
function isChangedBy(
  { used, outputs }: Upstream,
  { before, changed }: NonNullable<Manifest['outputs']>,
): boolean {
  const isSameState = Object.entries(before).every(([name, digest]) => outputs[name] === digest);
  return isSameState && changed.some((name) => used?.includes(name) ?? true);
}
