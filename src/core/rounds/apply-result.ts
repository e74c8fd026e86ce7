// Every way in which an apply job can end, once it knows which plan it is about.
import type { Consent } from '../approval/consent.ts';
import type { Counts } from '../counts.ts';
import type { Pull } from '../events/pull.ts';
import type { Refusal, Refused } from '../gate/refusal.ts';
import type { PostedComment } from '../ledger/comment.ts';
import type { Attempt, Recorded } from '../ledger/events.ts';
import type { Target } from '../ledger/target.ts';
import type { Message } from '../outcome.ts';
import type { Action } from '../review/plan/changes.ts';
import type { ApplyEnding } from '../review/plan/ending.ts';
import type { ReceiptLine } from '../review/plan/receipt.ts';
import type { Diagnostic } from '../review/plan/transcript.ts';
import type { ApprovalPolicy } from '../stacks/settings/approval.ts';

/** An encrypted copy of a state, and where it went. */
export type SavedState = { file: string; encrypted: boolean } & (
  | { kind: 'artifact'; name: string; runId: number }
  /** The upload failed, so the copy is only on the runner's disk. */
  | { kind: 'on-runner'; path: string; isInLog: boolean }
);

/** What a receipt says of any apply that ran. It is free of secrets. */
export interface ApplyFacts {
  planId: string;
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
  /** Whether `after-apply` is still to run. */
  isUnverified?: boolean;
}

/** The tool began to apply the plan, and did not finish. */
export interface PartialApply extends ApplyFacts {
  kind: 'partly-applied';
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

/** How a run of the tool's `apply` ended. */
export type ToolResult =
  /** The tool itself found the plan stale. */
  | { kind: 'rejected'; refusal: Refusal; backup?: SavedState }
  /** Something failed before anything was changed, so the plan is still good. */
  | { kind: 'untouched'; message: Message }
  | FullApply
  | PartialApply;

export type ApplyResult =
  /** `held` is a plan that waits for `/apply NAME`. `verified` is one that was applied before, and whose `after-apply` has now passed. */
  | { kind: 'no-changes' | 'already-applied' | 'held' | 'verified' }
  /** Other work on the branch has come first, and the rounds go on with that. */
  | { kind: 'overtaken'; refusal: Refusal }
  | Refused
  | { kind: 'failed'; message: Message }
  | ToolResult;

export function hasRun(result: ApplyResult): result is FullApply | PartialApply {
  return result.kind === 'applied' || result.kind === 'partly-applied';
}

/** The plan that an apply is about. It is plain data, so that the post step can be handed it. */
export interface PlanRef {
  target: Target;
  stack: string;
  /** Undefined when the ledger has nothing on the stack. */
  attempt: Recorded<Attempt> | undefined;
  /** The stack's history, as it was when this job began. */
  history: Recorded[];
  /** The stack's own comment, whichever plan it shows. */
  comment: PostedComment | undefined;
  /** Whether the planning run has other stacks too. */
  sharesRun: boolean;
  /** Whether `discover` gave this run the job, so that a summary will follow. */
  inRound: boolean;
  /** Whether a command has named the stack, for this run or for the one that started it. */
  isReleased: boolean;
  /** Set once the envelope is open. */
  sealed?: {
    counts: Counts;
    policy: ApprovalPolicy;
    /** The scripts of `after-apply`, from every version of the rules. */
    scripts: string[];
    /** The names of the `backend-config` settings that look like credentials. */
    frozenCredentials: string[];
    /** The apply of a pull request that was then closed, if this plan undoes it. */
    undone: { pull: Pull; commit: string; planId: string } | undefined;
  };
}

/** After a merge, a round's job can be refused only because other merged work came between. Nothing has gone wrong then. */
export function markOvertaken(result: ApplyResult, { inRound, target }: PlanRef): ApplyResult {
  if (result.kind !== 'refused' || !inRound || target.pull?.state !== 'merged') return result;
  const { refusal } = result;
  const isOvertaken =
    (refusal.reason === 'base-moved' && refusal.why === 'behind') ||
    (refusal.reason === 'upstream-pending' && refusal.leftBy !== undefined) ||
    (refusal.reason === 'already-started' && refusal.isOtherPlan === true);
  return isOvertaken ? { kind: 'overtaken', refusal } : result;
}
