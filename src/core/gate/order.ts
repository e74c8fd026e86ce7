// The stacks of one pull request are applied in order. GitHub promises none among a matrix's jobs, so
// the gate holds a stack back until those before it are settled.
import type { ListedStack } from '../config/stack-list.ts';
import type { Manifest } from '../formats/manifest.ts';
import { isAttempt, type Attempt, type Planned, type Recorded } from '../lifecycle/events.ts';
import { planState, stackHistory } from '../lifecycle/state.ts';
import type { Upstream } from '../plan/upstream.ts';
import type { Predecessors } from '../stacks/order.ts';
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

export interface PullStacks {
  /** The pull request's records, of every stack. */
  records: Recorded[];
  /** The stacks that its change affects. */
  affected: ListedStack[];
  /** What this stack comes after. Undefined when the checkout lacks the code that would tell. */
  predecessors: Predecessors | undefined;
}

export function findPendingUpstreams(
  stack: string,
  { records, affected, predecessors }: PullStacks,
): PendingUpstream[] {
  const attempts = [
    ...new Map(records.filter(isAttempt).map((attempt) => [attempt.stack, attempt])).values(),
  ];
  const candidates = predecessors
    ? [
        ...predecessors.after.flatMap((upstream) => identify(upstream, attempts, affected, true)),
        ...predecessors.reads.flatMap((upstream) => identify(upstream, attempts, affected, false)),
      ]
    : attempts.map((attempt) => ({ name: attempt.stack, isOrdered: false, isCertain: false }));

  return candidates
    .filter(({ name }) => name !== stack)
    .flatMap((candidate): PendingUpstream[] => {
      const attempt = attempts.find((it) => it.stack === candidate.name);
      const state = attempt && planState(stackHistory(records, attempt.stack), attempt).kind;
      if (state === 'applied' || (attempt?.kind === 'empty' && state === 'waiting')) return [];
      const isUsable = attempt?.kind === 'planned' && (state === 'waiting' || state === 'applying');
      return [{ ...candidate, plan: isUsable ? attempt : undefined }];
    });
}

/** A workflow may plan a directory under names of its own, and for several states. */
function identify(
  { name, directory }: ListedStack,
  attempts: Recorded<Attempt>[],
  affected: ListedStack[],
  isOrdered: boolean,
): Omit<PendingUpstream, 'plan'>[] {
  const planned = attempts.filter((attempt) =>
    name === directory ? attempt.scope.directory === directory : attempt.stack === name,
  );
  if (planned.length > 0) {
    return planned.map(({ stack }) => ({
      name: stack,
      isOrdered,
      isCertain: planned.length === 1,
    }));
  }
  return affected.some((stack) => stack.name === name)
    ? [{ name, isOrdered, isCertain: true }]
    : [];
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
