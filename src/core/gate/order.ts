// The stacks of a branch are applied in order. GitHub promises none among a matrix's jobs, so
// the gate holds a stack back until those before it are settled.
import { type ApprovalVerdict, passesOrder } from '../approval/consent.ts';
import type { Manifest } from '../envelope/manifest.ts';
import type { Planned, Recorded } from '../ledger/events.ts';
import type { Upstream } from '../review/plan/upstream.ts';
import type { Refusal } from './refusal.ts';

/** Another stack that this one comes after, and that is not settled. */
export interface PendingUpstream {
  name: string;
  /** Whether `after` names it. Otherwise this stack reads its outputs, or may. */
  isOrdered: boolean;
  /** For one that `after` names: whether this stack reads its outputs as well. */
  readsOutputs?: boolean;
  /** False when the state that this stack reads could as well be another stack's. */
  isCertain: boolean;
  /** Its plan, while that can still be applied. */
  plan: Recorded<Planned> | undefined;
  /** The names of the other work that has left it behind, unless it is this pull request's to settle. */
  leftBy?: string[];
}

export interface OrderFacts {
  /** With what its plan does to its outputs, where that plan could be opened. */
  pendingUpstreams: (PendingUpstream & { outputs?: Manifest['outputs'] })[];
  manifest: Pick<Manifest, 'upstreams'>;
}

/** An emergency passes an `after`, but never an output that is still to change. */
export function checkOrder(
  { pendingUpstreams, manifest }: OrderFacts,
  { approval }: { approval?: ApprovalVerdict },
): Refusal | undefined {
  const isEmergency = passesOrder(approval);
  for (const {
    name,
    isOrdered,
    isCertain,
    plan,
    outputs,
    leftBy,
    readsOutputs,
  } of pendingUpstreams) {
    const about = {
      reason: 'upstream-pending',
      upstream: name,
      hasPlan: plan !== undefined,
      leftBy,
    } as const;
    if (isOrdered && !isEmergency) return { ...about, why: 'after' };
    if (isOrdered && !readsOutputs) continue;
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
