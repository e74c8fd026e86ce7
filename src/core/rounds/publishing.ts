// What came of trying to plan a stack, and which attempts the ledger takes.

import { groupBy, unique } from '../collections.ts';
import type { PlanResult } from '../envelope/plan-result.ts';
import type { Run } from '../events/event.ts';
import type { Refusal } from '../gate/refusal.ts';
import {
  type Attempt,
  type Batch,
  isAttempt,
  type Planned,
  type Recorded,
  type StackEvent,
} from '../ledger/events.ts';
import type { Snapshot } from '../ledger/snapshot.ts';
import {
  findJobFailure,
  findLastWord,
  findWaitingPlan,
  latestAttempt,
  latestAttempts,
  type PlanState,
  planState,
  selectRecords,
  stackHistory,
} from '../ledger/state.ts';
import { READY_CONTEXT } from '../ledger/statuses.ts';
import type { Message } from '../outcome.ts';
import type { CommentMode } from '../stacks/settings/settings.ts';
import type { Deferral } from './deferral.ts';

/** What the ledger says of the code that was planned. */
export type PlannedCode = Pick<Planned, 'scope' | 'codeDigest' | 'stateVersion' | 'statePlace'>;

export type Planning =
  | { kind: 'made'; result: PlanResult }
  | { kind: 'failed'; message: Message }
  /** `result` is a plan that the policy turned down. */
  | { kind: 'refused'; refusal: Refusal; result?: PlanResult }
  | { kind: 'deferred'; deferral: Deferral }
  /** Terragrunt's `exclude` block keeps the unit from being planned. */
  | { kind: 'excluded'; code: PlannedCode };

export interface CommentFacts {
  mode: CommentMode;
  hasPull: boolean;
  /** Whether the stack already has a comment of its own. */
  hasComment: boolean;
}

/** Where people will read an attempt. */
export function chooseWhereShown(
  planning: Planning,
  { mode, hasPull, hasComment }: CommentFacts,
): Attempt['shownIn'] {
  if (!hasPull || mode === 'never') return 'job';
  if (mode === 'summary') return 'summary';
  const isEmpty = planning.kind === 'made' && !planning.result.hasChanges;
  const isWorthComment = planning.kind !== 'excluded' && !(isEmpty && mode === 'changes');
  return isWorthComment || hasComment ? 'comment' : 'job';
}

/**
 * Two jobs of one run that plan a directory with different var files mean two stacks. Under one name,
 * the second plan would replace the first without a word. `earlier` are the events before this job's own.
 */
export function isNameTaken(
  earlier: Recorded[],
  { url, attempt }: Pick<Run, 'url' | 'attempt'>,
  inputsDigest: string,
): boolean {
  const other = findWaitingPlan(earlier);
  if (!other) return false;
  return (
    other.runUrl === url && other.runAttempt === attempt && other.inputsDigest !== inputsDigest
  );
}

/**
 * Planning takes minutes. An attempt is overtaken when its pull request has moved on meanwhile, or when
 * one that began later has been recorded first. Returns the batches without those, and their envelopes.
 */
export function dropOvertaken(
  { pull, records }: Snapshot,
  batches: Batch[],
): { taken: Batch[]; overtaken: number[] } {
  const latest = latestAttempts(records);
  const isOvertaken = (commit: string, [stack, event]: StackEvent): boolean =>
    'seen' in event &&
    ((pull !== undefined && pull.head !== commit) || (latest.get(stack)?.seen ?? 0) > event.seen);
  return {
    taken: batches.map((batch) => ({
      ...batch,
      events: batch.events.filter((it) => !isOvertaken(batch.commit, it)),
    })),
    overtaken: batches
      .flatMap(({ commit, events }) => events.filter((it) => isOvertaken(commit, it)))
      .flatMap(([, event]) => (event.kind === 'planned' ? event.envelopeArtifact : [])),
  };
}

/** Whether a pull request's `planseal-ready` is about plans that have since been replaced. */
export function awaitsSummary({ pull, records, statuses }: Snapshot): boolean {
  const newest = records.findLast((record) => isAttempt(record) || record.kind === 'round-ended');
  return (
    pull?.state === 'open' &&
    newest !== undefined &&
    isAttempt(newest) &&
    statuses.some(({ context }) => context === READY_CONTEXT)
  );
}

/** What a stack's own comment is about. Without an attempt, a job has failed for lack of one. */
export type CommentSubject =
  | { attempt: Recorded<Attempt>; state: PlanState; lastWord: Recorded }
  | { attempt: undefined; state: undefined; lastWord: Recorded };

/** `history` is the stack's on all commits. Until the head has a plan, the comment stays with the last one. */
export function findCommentSubject(history: Recorded[], head: string): CommentSubject | undefined {
  const ofHead = selectRecords(history, head);
  const failure = latestAttempt(ofHead) ? undefined : findJobFailure(ofHead);
  if (failure) return { attempt: undefined, state: undefined, lastWord: failure };

  const attempt = latestAttempt(ofHead) ?? latestAttempt(history);
  if (!attempt) return undefined;
  const own = selectRecords(history, attempt.commit);
  return { attempt, state: planState(own, attempt), lastWord: findLastWord(own, attempt) };
}

/** The artifacts of the plans that the attempts with these keys have replaced, and of their own if the pull request has moved on. */
export function findReplacedEnvelopes({ ledger, commit }: Snapshot, keys: string[]): number[] {
  return [...groupBy(ledger, ({ stack }) => stack).values()].flatMap((history) => {
    const attempts = history.filter(isAttempt);
    const own = attempts.findLast(({ key }) => keys.includes(key));
    if (!own) return [];

    const earlier = attempts.slice(0, attempts.indexOf(own));
    const replaced = [earlier.at(-1), earlier.findLast((it) => it.commit === own.commit), own];
    const current = attempts.findLast((it) => it.commit === commit);
    return unique(replaced)
      .filter((plan) => plan?.kind === 'planned')
      .filter((plan) => plan !== current && planState(history, plan).kind === 'waiting')
      .map((plan) => plan.envelopeArtifact);
  });
}

/** The artifacts of the plans that were still waiting when these batches noted that other work had finished their stack. */
export function findNeedlessEnvelopes({ records }: Snapshot, batches: Batch[]): number[] {
  return batches
    .flatMap(({ events }) => events)
    .flatMap(([stack, { kind }]) => {
      const plan = kind === 'finished' ? findWaitingPlan(stackHistory(records, stack)) : undefined;
      return plan && !plan.request ? plan.envelopeArtifact : [];
    });
}
