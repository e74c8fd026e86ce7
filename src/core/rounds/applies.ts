// What has been applied to a stack, and which plans show that it matched its code, over all the work on a branch.

import { groupBy } from '../collections.ts';
import { limitsPlan } from '../events/replan-flags.ts';
import {
  type Attempt,
  type Empty,
  isApply,
  isAttempt,
  type Planned,
  type Recorded,
} from '../ledger/events.ts';
import { findEndOfRound, knows, listClaims, stillHolds } from '../ledger/state.ts';
import type { Work } from '../ledger/work.ts';

/** One piece of work's events on one stack, on all of its commits. */
export interface StackWork {
  work: Work;
  history: Recorded[];
}

export interface StackApply {
  work: Work;
  plan: Recorded<Planned> | undefined;
  start: Recorded;
  /** Its result, or else the end of its run. Undefined while it may still be running. */
  end: Recorded | undefined;
}

/** One stack's applies in one ledger. `history` is that stack's part of it. */
export function listLedgerApplies(
  ledger: Recorded[],
  history: Recorded[],
): Omit<StackApply, 'work'>[] {
  const results = history.filter(isApply);
  return [...groupBy([...listClaims(history), ...results], ({ planId }) => planId)].map(
    ([planId, [start]]) => ({
      plan: history
        .filter((record) => record.kind === 'planned')
        .find((plan) => plan.planId === planId),
      start,
      end: results.find((result) => result.planId === planId) ?? findEndOfRound(ledger, start),
    }),
  );
}

/** Oldest first. */
export function listStackApplies(all: StackWork[]): StackApply[] {
  // Without rounds nothing need record the end of a run, so a claim without a result is taken to be lost.
  const hasRounds = ({ ledger }: Work): boolean => ledger.some(({ kind }) => kind === 'round');
  const applies = all.flatMap(({ work, history }) =>
    listLedgerApplies(work.ledger, history).map(({ plan, start, end }) => ({
      work,
      plan,
      start,
      end: end ?? (hasRounds(work) ? undefined : start),
    })),
  );
  return applies.sort((a, b) => a.start.id - b.start.id);
}

export function isDestroy({ flags }: Attempt): boolean {
  return flags.includes('-destroy');
}

/** The digests of the outputs that an apply has changed. Without a result it may have changed any, which is null. */
export function listChangedOutputs({ plan, end }: StackApply): string[] | null {
  return plan && end && isApply(end) ? plan.changedOutputs : null;
}

/** A whole plan that was applied, or was empty. */
export interface Settlement {
  work: Work;
  plan: Recorded<Planned | Empty>;
  /** The event that made it one. */
  record: Recorded;
  /** All that had landed before this time is in it. */
  holdsUntil: number;
  /** Whether it has its own work's change, as that was merged. */
  holdsOwnChange: boolean;
  /** Whether it came after an event of any ledger. */
  follows: (record: Recorded) => boolean;
}

/** Whether a plan was made from the code that the branch has now. */
export type FitsBranch = (plan: Recorded<Planned | Empty>, work: Work) => boolean;

/** Oldest first. A destroy settles only a stack that is being retired. */
export function listSettlements(
  all: StackWork[],
  applies: StackApply[],
  fits: FitsBranch,
): Settlement[] {
  const isWhole = (plan: Attempt): boolean =>
    plan.retiresFrom !== undefined || !(limitsPlan(plan.flags) || isDestroy(plan));

  // Apply reads the branch after its claim, and goes on only if the plan lacks nothing of it.
  const applied = applies.flatMap((apply): Settlement[] => {
    const { work, plan, start, end } = apply;
    if (!plan || end?.kind !== 'applied' || !isWhole(plan)) return [];
    const isAfterMerge = work.landing !== undefined && start.at >= work.landing.at;
    const holdsOwnChange =
      isAfterMerge ||
      (plan.commit === work.pull?.head &&
        apply === applies.at(-1) &&
        work.landing !== undefined &&
        !work.isFinished &&
        fits(plan, work));
    return [
      {
        work,
        plan,
        record: end,
        holdsUntil: start.at,
        holdsOwnChange,
        follows: (it) => it.id < start.id || knows(plan, it),
      },
    ];
  });

  // An empty plan says nothing of a state that an apply has been at since. And until its merge, it is about other code than the branch's.
  const empty = all.flatMap(({ work, history }) => {
    const attempts = history
      .filter(isAttempt)
      .filter(({ commit }) => work.landing && commit === work.pull?.head);
    const lastBeforeMerge = attempts.findLast(({ afterMerge }) => !afterMerge);
    return attempts
      .filter((attempt) => attempt.kind === 'empty')
      .filter((plan) => isWhole(plan) && (plan.afterMerge || plan === lastBeforeMerge))
      .filter((plan) => applies.every(({ end }) => end && knows(plan, end)))
      .map((plan): Settlement => ({
        work,
        plan,
        record: plan,
        holdsUntil: plan.checkedAt ?? plan.at,
        holdsOwnChange:
          plan.afterMerge || (!work.isFinished && stillHolds(history, plan) && fits(plan, work)),
        follows: (it) => knows(plan, it),
      }));
  });
  return [...applied, ...empty].sort((a, b) => a.record.id - b.record.id);
}
