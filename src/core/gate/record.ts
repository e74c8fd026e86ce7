// Stage 1 of the gate: what the commit statuses alone can tell. It needs no key and no download.
import type { StackIdentity } from '../config/stack-identity.ts';
import type { Attempt, Planned, Recorded } from '../lifecycle/events.ts';
import { findOverlookedDirectory } from '../lifecycle/selection.ts';
import { latestAttempt, planState, stackHistory } from '../lifecycle/state.ts';
import type { Pull } from '../trigger/pull.ts';
import type { Refusal } from './refusal.ts';
import {
  firstRefusal,
  refuse,
  type AlreadyApplied,
  type Check,
  type Refused,
  type Verdict,
} from './verdict.ts';

/** An attempt, and the history of its stack. */
export interface HistoryFacts {
  attempt: Recorded<Attempt>;
  history: Recorded[];
}

export interface RecordFacts extends HistoryFacts {
  /** The stack as this job names it. */
  stack: StackIdentity;
  /** The digest of this checkout's committed files, within the attempt's scope. */
  codeDigest: string;
  pull: Pick<Pull, 'state' | 'head' | 'base'> | undefined;
}

export type RecordVerdict =
  Verdict<{ plan: Recorded<Planned> }> | AlreadyApplied | { kind: 'no-changes' };

export function checkRecord(facts: RecordFacts): RecordVerdict {
  const { attempt, history, pull } = facts;
  const wrongStack = recordedForThisStack(facts);
  if (wrongStack) return refuse(wrongStack);
  if (attempt.kind === 'failed') return refuse({ reason: 'no-plan', why: 'failed', attempt });

  const state = planState(history, attempt).kind;
  if (attempt.codeDigest === facts.codeDigest) {
    if (state === 'applied') return { kind: 'already-applied' };
    const isCurrent =
      pull === undefined ||
      (pull.head === attempt.commit && pull.base === (attempt.base ?? pull.base));
    if (attempt.kind === 'empty' && state !== 'outdated' && isCurrent) {
      return { kind: 'no-changes' };
    }
  }

  const refusal = checkHistory(facts);
  if (refusal) return refuse(refusal);
  if (attempt.kind === 'planned' && state === 'waiting') return { kind: 'pass', plan: attempt };

  // The plan is empty or has been applied, but it was made for other code than this job has.
  return refuse(
    pullUnchanged(pull, attempt) ?? { reason: 'code-changed', what: 'files', names: [] },
  );
}

const HISTORY_CHECKS: Check<HistoryFacts>[] = [
  notRunningOrIncomplete,
  isLatestAttempt,
  stateNotKnownToHaveMoved,
];

/** Stage 4 and the merge queue run these checks too. */
export function checkHistory(facts: HistoryFacts): Refusal | undefined {
  return firstRefusal(HISTORY_CHECKS, facts);
}

function notRunningOrIncomplete({ history, attempt }: HistoryFacts): Refusal | undefined {
  const state = planState(history, attempt);
  if (state.kind !== 'applying' && state.kind !== 'incomplete') return undefined;
  return {
    reason: 'already-started',
    startedIn: state.start.runUrl,
    partlyApplied: state.kind === 'incomplete',
  };
}

function isLatestAttempt({ history, attempt }: HistoryFacts): Refusal | undefined {
  const latest = latestAttempt(history) ?? attempt;
  if (latest.kind === 'failed') return { reason: 'no-plan', why: 'failed', attempt: latest };
  if (latest.id === attempt.id) return undefined;
  return { reason: 'superseded', by: latest, byState: planState(history, latest).kind };
}

function stateNotKnownToHaveMoved({ history, attempt }: HistoryFacts): Refusal | undefined {
  const state = planState(history, attempt);
  if (state.kind !== 'outdated') return undefined;
  const { reason, byPull, runUrl } = state.stale;
  if (reason === 'state-lineage') return { reason };
  return {
    reason: 'state-changed',
    by: byPull === undefined ? undefined : { pull: byPull, runUrl },
  };
}

/** The pull request is open or merged, and still has the head and the base that were planned. */
export function pullUnchanged(
  pull: RecordFacts['pull'],
  planned: Pick<Recorded<Planned>, 'commit' | 'base'>,
): Refusal | undefined {
  if (pull === undefined) return undefined;
  if (pull.state === 'closed') return { reason: 'pr-closed' };
  if (pull.head !== planned.commit) return { reason: 'new-commit', head: pull.head };
  if (planned.base === undefined || planned.base === pull.base) return undefined;
  return { reason: 'base-moved', why: 'retargeted', planned: planned.base, current: pull.base };
}

/** A job with a `plan-id` may leave out the stack and the directory. What it does state must match. */
function recordedForThisStack({ attempt, stack }: RecordFacts): Refusal | undefined {
  if (stack.stated.name && stack.name !== attempt.stack) {
    return { reason: 'wrong-stack', what: 'stack', planned: attempt.stack, requested: stack.name };
  }
  const planned = attempt.scope.directory;
  if (stack.stated.directory && stack.directory !== planned) {
    return {
      reason: 'wrong-stack',
      what: 'working-directory',
      planned,
      requested: stack.directory,
    };
  }
  return undefined;
}

export interface UnplannedFacts {
  stack: StackIdentity;
  planId: string | undefined;
  /** The records of every stack. */
  records: Recorded[];
  /** Whether the stack's directory holds any Terraform code. */
  directoryHasCode: boolean;
  /** Another token's login that has made statuses under Planseal's name. */
  otherWriter: string | undefined;
}

/** The job's plan has no record. The other records may show why: often the job names the wrong stack. */
export function refuseUnplanned(facts: UnplannedFacts): Refused {
  const { stack, records, planId } = facts;
  const overlooked = findOverlookedDirectory(records, stack, facts);
  if (overlooked !== undefined) {
    return refuse({
      reason: 'wrong-stack',
      what: 'working-directory',
      planned: overlooked,
      requested: stack.directory,
    });
  }

  // Unless the job names its stack, the name is `DIRECTORY`, or `DIRECTORY:WORKSPACE`.
  const isNamedAfterDirectory = (name: string): boolean =>
    name === stack.directory || name.startsWith(`${stack.directory}:`);
  const inOtherWorkspace = records
    .filter((record) => record.kind === 'planned' && record.scope.directory === stack.directory)
    .find((plan) => isNamedAfterDirectory(plan.stack));
  if (inOtherWorkspace && !stack.stated.name && planId === undefined) {
    const planned = inOtherWorkspace.stack.slice(stack.directory.length + 1) || 'default';
    return refuse({
      reason: 'wrong-stack',
      what: 'workspace',
      planned,
      requested: stack.workspace,
    });
  }

  const hasOwnRecords = stackHistory(records, stack.name).length > 0;
  const otherWriter = hasOwnRecords ? undefined : facts.otherWriter;
  return refuse({ reason: 'no-plan', why: 'unplanned', otherWriter });
}
