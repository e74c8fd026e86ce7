// What a change means for the stacks of its branch, as a round records it.

import { type Effect, isAttempt, type Recorded } from '../ledger/events.ts';
import type { PullGraph } from '../ledger/graph.ts';
import { latestAttempts, listClaims, stackHistory } from '../ledger/state.ts';
import { findTwinInRecords } from '../ledger/twins.ts';
import {
  findPlannedEffect,
  findRecordedEffect,
  holdsEveryPlan,
  joinEffects,
} from '../ledger/work.ts';
import type { RemovedStack } from '../stacks/removed.ts';

export interface EffectFacts extends PullGraph {
  reverted: string[];
  /** The stacks that it edited, and that later work has renamed or taken away. */
  gone: string[];
  removed: RemovedStack[];
  /** A commit of the base branch that has the code of the removed stacks. */
  ref: string;
  /** The pull request's events, on all its commits and on its head. */
  ledger: Recorded[];
  records: Recorded[];
}

export function describeEffect({
  touched,
  reverted,
  gone,
  removed,
  ref,
  ledger,
  records,
}: EffectFacts): Effect {
  // A plan that someone asked for is no change to the branch. One that came by itself shows a change that the files do not.
  const bringsWork = (stack: string): boolean =>
    stackHistory(records, stack).some(
      (it) => it.kind === 'planned' && !it.request && !it.afterMerge,
    ) ||
    listClaims(stackHistory(ledger, stack)).some(
      ({ commit }) => commit !== records.find(isAttempt)?.commit,
    );
  return {
    touched: [
      ...touched.filter((stack) => !reverted.includes(stack) || bringsWork(stack)),
      ...gone,
    ],
    removed: removed.map(({ name }) => name),
    retired: removed.flatMap((it) =>
      it.fate === 'destroyed'
        ? {
            name: it.name,
            directory: it.directory,
            environment: it.environment,
            after: it.after,
            state: it.state,
            sharedFiles: it.sharedFiles,
            versions: it.versions,
            ref,
          }
        : [],
    ),
  };
}

/** The code may not show that another stack has taken a state. The plans of the two do. */
export function withMovedStates(
  removed: RemovedStack[],
  checkout: Parameters<typeof findTwinInRecords>[0],
  records: Recorded[],
): RemovedStack[] {
  const attempts = latestAttempts(records);
  return removed.map((stack) => {
    const attempt = attempts.get(stack.name);
    const to =
      attempt && attempt.kind !== 'failed'
        ? findTwinInRecords(checkout, records, attempt)
        : undefined;
    return stack.fate === 'destroyed' && to !== undefined ? { ...stack, fate: 'moved', to } : stack;
  });
}

/**
 * What a merged pull request still counts as having changed. `found` is what the code shows now. One that
 * the branch's index has long accounted for is only hosting a command, and its old change is not looked at again.
 */
export function findLandedEffect(
  found: Effect,
  records: Recorded[],
  isAccountedFor: boolean,
): Effect {
  const recorded = findRecordedEffect(records);
  if (isAccountedFor) {
    return (
      recorded ??
      (holdsEveryPlan(records) ? undefined : findPlannedEffect(records)) ?? { touched: [] }
    );
  }
  // The code may have moved on so far that a retirement no longer shows in it, or that the stack which took over a state is gone too.
  const kept = recorded?.retired?.filter(({ name }) => !found.removed?.includes(name)) ?? [];
  const wasSpared = (name: string): boolean =>
    recorded?.removed?.includes(name) === true && !recorded.retired?.some((it) => it.name === name);
  const retired = [...kept, ...(found.retired ?? []).filter(({ name }) => !wasSpared(name))];
  return joinEffects([...(recorded ? [recorded] : []), { ...found, retired }]);
}
