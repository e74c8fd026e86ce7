// All that bears on the stacks of a branch comes as pieces of work: a pull request, an issue that has
// taken commands, or a push without a pull request. Each of the first two has a ledger.

import { groupBy, unique } from '../collections.ts';
import type { Pull } from '../events/pull.ts';
import { commitCode } from '../markdown.ts';
import { type Effect, isAttempt, type Recorded } from './events.ts';
import { isFinished, latestAttempts, selectRecords, stillHolds } from './state.ts';

export interface Work {
  /** The pull request or issue. Undefined for a push. */
  pull: Pull | undefined;
  push?: { before: string; commit: string; by: string };
  /** When it reached the branch, in milliseconds, and what it changed there. Undefined while it has not merged. */
  landing: (Effect & { at: number }) | undefined;
  /** The events of all its commits, and those that bear on its head. */
  ledger: Recorded[];
  records: Recorded[];
  /** Finished work owes nothing, and is read only for what it has applied. */
  isFinished: boolean;
}

/** Several rounds may each have seen a part, as when two workflows share the stacks. The last that could tell knows best which are still to be destroyed. */
export function joinEffects(effects: Effect[]): Effect {
  return {
    touched: unique(effects.flatMap(({ touched }) => touched)),
    removed: unique(effects.flatMap(({ removed = [] }) => removed)),
    retired: effects.findLast(({ retired }) => retired)?.retired,
  };
}

/** Undefined when no round has looked at the commit. */
export function findRecordedEffect(records: Recorded[]): Effect | undefined {
  const rounds = records.filter((record) => record.kind === 'round');
  return rounds.length > 0 ? joinEffects(rounds) : undefined;
}

/** For a workflow without rounds: the stacks that it has planned because of the change. Undefined when it has planned none. */
export function findPlannedEffect(records: Recorded[]): Effect | undefined {
  const attempts = records.filter(isAttempt);
  const own = attempts.filter((it) => !it.request && (it.kind !== 'empty' || it.editsStack));
  return attempts.length > 0 ? { touched: unique(own.map(({ stack }) => stack)) } : undefined;
}

/** For a ledger without rounds: whether every plan of its head was whole, and was applied or empty. */
export function holdsEveryPlan(records: Recorded[]): boolean {
  const histories = groupBy(records, ({ stack }) => stack);
  const attempts = [...latestAttempts(records).values()];
  return (
    attempts.length > 0 &&
    attempts.every((it) => it.flags.length === 0 && stillHolds(histories.get(it.stack) ?? [], it))
  );
}

/** The time of an issue is 0, so that any pull request counts as newer. */
export function buildWork(pull: Pull, ledger: Recorded[], effect: Effect | undefined): Work {
  const records = selectRecords(ledger, pull.head);
  const at = pull.mergedAt ?? 0;
  return {
    pull,
    landing: pull.state === 'merged' ? { touched: [], ...effect, at } : undefined,
    ledger,
    records,
    isFinished: isFinished(records),
  };
}

/** Such as "#12", in Markdown. */
export function nameWork({ pull, push }: Work): string {
  return pull ? `#${pull.number}` : `the direct push ${commitCode(push?.commit ?? '')}`;
}
