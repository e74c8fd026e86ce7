import type { Counts } from './counts.ts';

/** Every reason a step can be red for, with the outcome that it belongs to. */
export const RED_OUTCOMES = {
  'state-changed': 'stale',
  'state-lineage': 'stale',
  'new-commit': 'stale',
  'code-changed': 'stale',
  'base-moved': 'stale',
  expired: 'stale',
  'no-plan': 'stale',
  'tool-version': 'stale',
  'providers-changed': 'stale',
  'already-started': 'stale',
  'live-drift': 'stale',
  'upstream-changed': 'stale',
  'unmerged-apply': 'stale',

  unapproved: 'refused',
  protected: 'refused',
  frozen: 'refused',
  policy: 'refused',
  'upstream-pending': 'refused',
  superseded: 'refused',
  tampered: 'refused',
  'untrusted-origin': 'refused',
  'wrong-key': 'refused',
  'wrong-stack': 'refused',
  'wrong-branch': 'refused',
  'pr-closed': 'refused',
  fork: 'refused',
  'not-allowed': 'refused',

  'bad-input': 'failed',
  unsupported: 'failed',
  'before-plan': 'failed',
  init: 'failed',
  plan: 'failed',
  locked: 'failed',
  apply: 'failed',
  'after-apply': 'failed',
  partial: 'failed',
  interrupted: 'failed',
  'state-not-saved': 'failed',
  github: 'failed',
  incomplete: 'failed',
  internal: 'failed',
} as const;

export type Reason = keyof typeof RED_OUTCOMES;

export type GreenOutcome =
  | 'planned'
  | 'no-changes'
  | 'deferred'
  | 'applied'
  | 'already-applied'
  | 'skipped'
  | 'in-sync'
  | 'drifted'
  | 'pending'
  | 'discovered'
  | 'summarized';

/** Why a step is red, in words for a person. All text is Markdown, and already free of secrets. */
export interface Message {
  reason: Reason;
  cause: string;
  /** One step that moves things forward from here. */
  next: string;
  /** Blocks that back up the cause, such as the tool's errors or a receipt. */
  detail?: string;
  /** The outcome is not `stale`, but a new plan is needed all the same, as when part of this one has run. */
  planSpent?: boolean;
  /** The tool's errors say that a credential was not accepted. */
  credentialRefused?: boolean;
}

/** The outputs that a command may set. `outcome`, `reason` and `replan-required` follow from its result. */
export interface Outputs {
  hasChanges?: boolean;
  planId?: string;
  counts?: Counts;
  drifted?: number;
  /** How many resources stand under "Check these". */
  risks?: number;
  commentUrl?: string;
  /** The root module's outputs, as JSON. */
  rootOutputs?: string;
  /** The apply's receipt, as JSON. */
  receipt?: string;
  matrix?: string;
  planMatrix?: string;
  applyMatrix?: string;
}

/** All that a command hands back to the runner. */
export type Result = (
  { kind: 'green'; outcome: GreenOutcome; text: string } | { kind: 'red'; message: Message }
) & {
  outputs?: Outputs;
  /** Markdown. When it is left out, the job summary repeats the text or the message. */
  jobSummary?: string;
};

/** The step did what it was asked. `text` is one line of Markdown. */
export function green(outcome: GreenOutcome, text: string): Result {
  return { kind: 'green', outcome, text };
}

export function red(message: Message): Result {
  return { kind: 'red', message };
}

/** Thrown when something breaks. The gate's refusals are expected, so they are returned instead. */
export class Failure extends Error {
  readonly explanation: Message;

  constructor(explanation: Message) {
    super(explanation.cause);
    this.explanation = explanation;
  }
}
