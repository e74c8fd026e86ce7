// Whether the ledger has a plan for the stack that an apply job names.
import type { Attempt, Planned, Recorded } from '../ledger/events.ts';
import { planState, stackHistory } from '../ledger/state.ts';
import type { StackIdentity } from '../stacks/settings/stack-identity.ts';
import { findLedgerRefusal, pullUnchanged } from './checks.ts';
import type { CodeEvidence, Evidence } from './evidence.ts';
import { type Refusal, refuse, type Refused, type Verdict } from './refusal.ts';

/** A job with a `plan-id` may leave out the stack and the directory. What it does state must match. */
export function recordedForThisStack(
  attempt: Recorded<Attempt>,
  stack: StackIdentity,
): Refusal | undefined {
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

export type RecordVerdict =
  Verdict<{ plan: Recorded<Planned> }> | { kind: 'already-applied' | 'no-changes' };

/**
 * What the ledger alone says. A plan that passes still has to pass all the checks. One that is empty,
 * or has been applied, needs no apply, provided that it was made for the code in `evidence`.
 */
export function judgeRecord(evidence: Evidence & { code: CodeEvidence }): RecordVerdict {
  const { attempt, history, pull, code } = evidence;
  const state = planState(history, attempt).kind;
  const isSameCode = attempt.codeDigest === code.digest;
  if (isSameCode && state === 'applied') return { kind: 'already-applied' };

  const refusal = findLedgerRefusal(evidence);
  if (attempt.kind === 'planned' && state !== 'applied') {
    return refusal ? refuse(refusal) : { kind: 'pass', plan: attempt };
  }

  const moved = pullUnchanged({ attempt, pull });
  const isCurrent = moved === undefined || moved.reason === 'pr-closed';
  const hasSameSettings =
    (attempt.settingsDigest ?? code.settingsDigest) ===
    (code.settingsDigest ?? attempt.settingsDigest);
  if (isSameCode && isCurrent && hasSameSettings && state !== 'outdated') {
    return { kind: 'no-changes' };
  }
  return refuse(refusal ?? moved ?? { reason: 'code-changed', what: 'files', names: [] });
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

/**
 * An apply step that names no stack and no plan is for the repository's root. When the root holds no
 * Terraform code and another directory has a plan, the step must have been meant for that one.
 */
export function findOverlookedDirectory(
  records: Recorded[],
  stack: StackIdentity,
  job: { planId: string | undefined; directoryHasCode: boolean },
): string | undefined {
  const namesSomething = stack.stated.name || stack.stated.directory || job.planId !== undefined;
  if (namesSomething || job.directoryHasCode) return undefined;
  return records
    .filter((record) => record.kind === 'planned')
    .map((plan) => plan.scope.directory)
    .findLast((directory) => directory !== stack.directory);
}
