// What one pull request's applies mean for the waiting plans of another.

import { groupBy, unique } from '../collections.ts';
import type { CommittedCode } from '../gate/evidence.ts';
import type { Refusal } from '../gate/refusal.ts';
import {
  type Empty,
  getPlanId,
  isApply,
  NO_PULL,
  type Planned,
  type Recorded,
  type Stale,
  type Started,
} from '../ledger/events.ts';
import { readsChangeOf, type StackGraph } from '../ledger/graph.ts';
import type { Snapshot } from '../ledger/snapshot.ts';
import { knows, latestAttempt, listClaims, planState, wasMadeBefore } from '../ledger/state.ts';
import { type ChangedFiles, changedPaths } from '../stacks/changed-files.ts';
import { SETTINGS_FILE } from '../stacks/settings/settings-file.ts';
import {
  asksForOtherPlan,
  describeStack,
  pickPlanSettings,
} from '../stacks/settings/stack-list.ts';
import { listLedgerApplies } from './applies.ts';

export interface FinishedApply {
  pull: number;
  plan: Recorded<Planned> | undefined;
  start: Recorded<Started>;
  /** Its result, or else the end of its run. */
  end: Recorded;
}

export interface OutdatedPlan {
  attempt: Recorded<Planned | Empty>;
  event: Stale;
  refusal: Refusal;
}

/** Those that moved a state, and those that may have, because their run ended without a result. */
export function listApplies({ ledger, pull }: Pick<Snapshot, 'ledger' | 'pull'>): FinishedApply[] {
  return [...groupBy(ledger, ({ stack }) => stack).values()]
    .flatMap((history) => listLedgerApplies(ledger, history))
    .flatMap(({ plan, start, end }) =>
      start.kind === 'started' && end && (end.kind !== 'partly-applied' || end.movedState)
        ? { pull: pull?.number ?? NO_PULL, plan, start, end }
        : [],
    );
}

/** The stacks that were applied, and those that read an output which that changed. */
export function listStacksOutdatedBy(applies: FinishedApply[], graph: StackGraph): string[] {
  const readers = [...graph.keys()].filter((reader) =>
    applies.some(({ plan }) => plan && readsChangeOf(graph, reader, plan)),
  );
  return unique([...applies.map(({ start }) => start.stack), ...readers]);
}

export function findOutdatedPlans(
  records: Recorded[],
  applies: FinishedApply[],
  graph: StackGraph,
): OutdatedPlan[] {
  return [...groupBy(records, ({ stack }) => stack)].flatMap(([stack, history]): OutdatedPlan[] => {
    const attempt = latestAttempt(history);
    // A pull request that leaves the stack alone has nothing to apply, whatever the state holds.
    if (
      !attempt ||
      attempt.kind === 'failed' ||
      (attempt.kind === 'empty' && !attempt.editsStack)
    ) {
      return [];
    }
    const state = planState(history, attempt);
    if (state.kind !== 'waiting') return [];
    const because = ({ pull }: FinishedApply, refusal: Refusal): OutdatedPlan[] => [
      {
        attempt,
        refusal,
        event: { kind: 'stale', planId: getPlanId(attempt), reason: refusal.reason, byPull: pull },
      },
    ];

    // A pull request that renames a stack plans the same state under another name.
    const isOfSameState = ({ start, plan }: FinishedApply): boolean =>
      start.stack === stack ||
      (attempt.statePlace !== undefined && attempt.statePlace === plan?.statePlace);
    // An apply without a result may have left the state as it was, so only the order of the two can tell.
    const isOvertakenBy = ({ start, end }: FinishedApply): boolean =>
      isApply(end) ? wasMadeBefore(attempt, { start }) : !knows(attempt, end);
    const own = applies.find((apply) => isOfSameState(apply) && isOvertakenBy(apply));
    if (own) {
      return because(own, {
        reason: 'state-changed',
        by: { pull: own.pull, runUrl: own.end.runUrl },
      });
    }

    const upstream = applies.find(
      ({ plan, end }) => plan && end.id > attempt.seen && readsChangeOf(graph, stack, plan),
    );
    if (!upstream || state.lastStale) return [];
    return because(upstream, {
      reason: 'upstream-changed',
      why: 'outputs',
      upstream: upstream.start.stack,
      outputs: [],
    });
  });
}

/** The latest apply of a stack from a pull request that has not merged, unless a later apply is known to have undone it. */
export function findLatestClaim(history: Recorded[]): Recorded<Started> | undefined {
  const claim = listClaims(history).at(-1);
  const isUndone = history.some(
    (it) => it.kind === 'stale' && it.undone === true && it.planId === claim?.planId,
  );
  return isUndone ? undefined : claim;
}

/** What a merge or a push has changed on the branch. `pull` is `NO_PULL` for a push. */
export interface LandedChange {
  pull: number;
  at: number;
  changes: ChangedFiles;
}

/**
 * The plans of an open pull request that were made before a change to their stack landed. `own` is what
 * that pull request changes: where it has the same content, as when it was built on the other, nothing is missing.
 */
export function findPlansLeftBehind(
  records: Recorded[],
  landed: LandedChange,
  own: ChangedFiles,
  checkout: CommittedCode,
  graph: StackGraph,
): OutdatedPlan[] {
  const { files, settingsEdit } = landed.changes;
  const different = files.filter(
    ({ path, blob }) => !own.files.some((it) => it.path === path && it.blob === blob),
  );
  const changed = changedPaths(different, checkout.tree);
  const editsSettings = (stack: string): boolean => {
    const [place, { before, after } = {}] = [graph.get(stack), settingsEdit];
    if (!place || !before || !after || !changed.hasFile(SETTINGS_FILE)) return false;
    return asksForOtherPlan(after, place, pickPlanSettings(describeStack(before, place)));
  };
  return listOpenPlans(records).flatMap((attempt): OutdatedPlan[] => {
    const missing = {
      files: checkout.buildScope(attempt.scope)(changed),
      pulls: landed.pull === NO_PULL ? [] : [landed.pull],
    };
    if (
      (attempt.checkedAt ?? attempt.at) > landed.at ||
      (missing.files.length === 0 && !editsSettings(attempt.stack))
    ) {
      return [];
    }
    const event: Stale = {
      kind: 'stale',
      planId: getPlanId(attempt),
      reason: 'base-moved',
      byPull: landed.pull,
    };
    return [{ attempt, event, refusal: { reason: 'base-moved', why: 'behind', missing } }];
  });
}

/** The plans that nothing has been found against. An empty one counts if its pull request edits the stack. */
function listOpenPlans(records: Recorded[]): Recorded<Planned | Empty>[] {
  return [...groupBy(records, ({ stack }) => stack).values()].flatMap((history) => {
    const attempt = latestAttempt(history);
    if (
      !attempt ||
      attempt.kind === 'failed' ||
      attempt.retiresFrom !== undefined ||
      (attempt.kind === 'empty' && !attempt.editsStack)
    ) {
      return [];
    }
    const state = planState(history, attempt);
    return state.kind === 'waiting' && !state.lastStale ? attempt : [];
  });
}
