// The evidence that the caller brings to the gate.
import type { Opened } from '../envelope/envelope.ts';
import type { Manifest } from '../envelope/manifest.ts';
import type { ToolVersion } from '../plan/transcript.ts';
import type { StackChoice } from '../settings/stack-choice.ts';
import type { ApprovalFacts } from './approval.ts';
import type { Lacking } from './objection.ts';
import type { Origin } from './origin.ts';
import type { Recorded } from './record.ts';

export interface Facts {
  /** What this job asks for. */
  request: {
    repository: string;
    stack: StackChoice;
    protect: string[];
    maxAge: number | undefined;
  };
  /** The stack's records, oldest first. */
  history: Recorded[];
  /** The planning attempt in question: the one that `plan-id` names, or else the latest. */
  subject: Recorded | undefined;
  /** Other stacks that have a plan of the same directory. */
  siblings: string[];
  /** The directory of a plan that this job fails to name. */
  overlooked: string | undefined;
  /** Another identity that has made records here. */
  stranger: string | undefined;
  /** The digest of this checkout's committed code, within the subject's scope. */
  code: string;
  pull: { number: number; state: 'open' | 'merged' | 'closed'; head: string } | undefined;
  /** GitHub's time. */
  now: number;
  envelope:
    | { status: 'missing' | 'expired' }
    | Exclude<Opened, { status: 'open' }>
    | ({ status: 'open' } & Evidence);
}

/** What can be gathered only once the envelope is open. */
export interface Evidence {
  manifest: Manifest;
  origin: Origin;
  /** The digest of the review that its comment shows now, and what that should be. */
  review: { shown: string | undefined; sealed: string } | undefined;
  publishedAt: number | undefined;
  files: Record<string, string>;
  lacking: Lacking | undefined;
  /** Undefined when asking would run unapproved code. It is then checked after the gate. */
  tool: ToolVersion | undefined;
  people: Omit<ApprovalFacts, 'plan'>;
}

/** What a check is given: the record alone, all that is known beside a subject, or the evidence too. */
export type Past = { history: Recorded[]; subject: Recorded };
export type Known = Facts & Past;
export type Full = Known & Evidence;
