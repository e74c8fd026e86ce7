// Every way in which an apply job can end, once it knows which plan it is about.
import type { Consent } from '../gate/consent.ts';
import type { Refusal } from '../gate/refusal.ts';
import type { AlreadyApplied, Refused } from '../gate/verdict.ts';
import type { Message } from '../outcome.ts';
import type { Action } from '../plan/changes.ts';
import type { ApplyEnding } from '../plan/ending.ts';
import type { ReceiptLine } from '../plan/receipt.ts';
import type { Diagnostic } from '../plan/transcript.ts';
import type { StateChange } from './state.ts';

/** This job's `started` record. */
export interface Start extends StateChange {
  planId: string;
}

/** An encrypted copy of a state, and where it went. */
export type SavedState = { file: string; encrypted: boolean } & (
  | { kind: 'artifact'; name: string; runId: number }
  /** The upload failed, so the copy is only on the runner's disk. */
  | { kind: 'on-runner'; path: string; isInLog: boolean }
);

/** What a receipt says of any apply that ran. It is free of secrets. */
export interface ApplyFacts {
  start: Start;
  consent: Consent;
  changes: { address: string; action: Action }[];
  serialBefore: number;
  /** Undefined when the state could not be read. */
  serialAfter: number | undefined;
  backup: SavedState | undefined;
  /** The new state, when its file is deleted with the runner. */
  localState: SavedState | undefined;
  /** The command that a person would type, such as `tofu`. */
  program: string;
}

/** The tool applied the whole plan. */
export interface FullApply extends ApplyFacts {
  kind: 'applied';
  /** The root outputs that hold no secret, as JSON. Undefined when the secrets could not be learned. */
  rootOutputs: string | undefined;
  cancelled: boolean;
}

/** The tool began to apply the plan, and did not finish. */
export interface IncompleteApply extends ApplyFacts {
  kind: 'incomplete';
  reason: Extract<ApplyEnding, { kind: 'incomplete' }>['reason'];
  receipt: ReceiptLine[];
  errors: Diagnostic[];
  /** Whether the tool was killed, with no chance to save its state. */
  killed: boolean;
  /** The version of the backend's state afterwards. Undefined when it was not read. */
  stateVersion: string | undefined;
  /** The state that the backend would not take. */
  errored: SavedState | undefined;
}

/** The job ended before it recorded a start. */
export type UnstartedResult =
  { kind: 'no-changes' } | AlreadyApplied | Refused | { kind: 'failed'; message: Message };

/** The job recorded a start, so it owes the record an end. */
export type StartedResult =
  /** The gate's last stage found that another job, a newer plan or a newer commit came first. */
  | { kind: 'yielded'; start: Start; verdict: AlreadyApplied | Refused }
  /** The tool itself found the plan stale. */
  | { kind: 'rejected'; start: Start; refusal: Refusal; backup?: SavedState }
  /** Something failed before anything was changed, so the plan is still good. */
  | { kind: 'untouched'; start: Start; message: Message }
  | FullApply
  | IncompleteApply;

export type ApplyResult = UnstartedResult | StartedResult;

export function hasRun(result: ApplyResult): result is FullApply | IncompleteApply {
  return result.kind === 'applied' || result.kind === 'incomplete';
}

export function hasStarted(result: ApplyResult): result is StartedResult {
  return !['no-changes', 'already-applied', 'refused', 'failed'].includes(result.kind);
}
