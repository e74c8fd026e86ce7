/** Every reason a step can be red for, with the outcome that it belongs to. */
export const OUTCOME_OF = {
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

  unapproved: 'refused',
  protected: 'refused',
  policy: 'refused',
  superseded: 'refused',
  tampered: 'refused',
  'untrusted-origin': 'refused',
  'wrong-key': 'refused',
  'wrong-stack': 'refused',
  'pr-closed': 'refused',
  fork: 'refused',
  'not-allowed': 'refused',

  'bad-input': 'failed',
  unsupported: 'failed',
  init: 'failed',
  plan: 'failed',
  locked: 'failed',
  apply: 'failed',
  partial: 'failed',
  interrupted: 'failed',
  'state-not-saved': 'failed',
  github: 'failed',
  incomplete: 'failed',
  internal: 'failed',
} as const;

export type Reason = keyof typeof OUTCOME_OF;

export type GreenOutcome =
  | 'planned'
  | 'no-changes'
  | 'applied'
  | 'already-applied'
  | 'skipped'
  | 'in-sync'
  | 'drifted'
  | 'pending'
  | 'discovered'
  | 'summarized';

/** The step did what it was asked. `message` is one line of Markdown. */
export interface Done {
  outcome: GreenOutcome;
  message: string;
}

/** The step is red. All text is Markdown, and already free of secrets. */
export interface Stop {
  reason: Reason;
  cause: string;
  /** One step that moves things forward from here. */
  next: string;
  /** Blocks that back up the cause, such as the tool's errors or a receipt. */
  detail?: string;
  /** The plan was used up, so a new one is needed although it is not stale. */
  spent?: boolean;
}

export type Result = Done | Stop;

export function isStop(value: object): value is Stop {
  return 'reason' in value && 'cause' in value;
}

export function skipped(message: string): Done {
  return { outcome: 'skipped', message };
}

/** Something broke. Expected refusals are returned as a `Stop`, not thrown. */
export class Failure extends Error {
  readonly stop: Stop;

  constructor(stop: Stop) {
    super(stop.cause);
    this.stop = stop;
  }
}
