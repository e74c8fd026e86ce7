// The events of a plan's life. Planseal has no database: it records each event as a commit status,
// and every job works out where a plan stands by reading them back.
import type { Reason } from '../outcome.ts';
import type { ScopeSpec } from '../stacks/scope.ts';

/** Who asked for a plan, by a comment or by hand. */
export interface PlanRequest {
  by: string[];
  /** Whether they gave it flags, or other values of their own. */
  isCustom: boolean;
}

/** Why an attempt was made. */
export interface Occasion {
  afterMerge: boolean;
  /** The flags that a `/replan` comment gave it. */
  flags: string[];
  /** Undefined when nobody asked for it, as with the plan of a push. */
  request?: PlanRequest;
  /** The short seal of what the stack's own comment showed until this attempt. Undefined when it had none. */
  foundSeal?: string;
}

/** The stack was planned, and the plan has changes. */
export interface Planned extends Occasion {
  kind: 'planned';
  planId: string;
  scope: ScopeSpec;
  /** A digest of the committed files within `scope`. */
  codeDigest: string;
  /** A digest of the changes, as the reviewer sees them. */
  changesDigest: string;
  /** A digest of the lineage and serial of the state that the plan was made from. */
  stateVersion: string;
  /** A digest of where that state is kept. Undefined when that cannot be told. */
  statePlace?: string;
  /** The branch that it was planned against. Undefined for a tag, and in version 1 of the record. */
  base: string | undefined;
  /** The commit that the pull request was at before this one, where that is known. */
  follows: string | undefined;
  /** The attempt of the run that made it, and a digest of the inputs that choose its values and its state. */
  job: { attempt: number; inputs: string } | undefined;
  /** A digest of what the settings file said about planning the stack. Undefined in version 1. */
  settingsDigest: string | undefined;
  /** Digests of the names of the outputs that it changes. Null when there are too many to list. */
  changedOutputs: string[] | null;
  /** For how many seconds it may be applied. Undefined in version 1. */
  lifetime: number | undefined;
  destroysProtected: boolean;
  /** Set when it destroys something, and nothing protected: digests of the `protect` patterns that it was checked against. */
  checkedPatterns?: string[];
  usesMocks: boolean;
  /** Two plans with the same proof are the same plan. Undefined when none could be made. */
  proof: string | undefined;
  /** The short seal of the review in its own comment. Undefined when it has no such comment. */
  seal: string | undefined;
  /** The id of the artifact that holds the envelope. */
  envelopeArtifact: number;
  /** Under `comment: summary`, the id of the artifact that holds the brief. */
  briefArtifact: number | undefined;
}

/** What only a plan that was stored has. */
export type StoredField =
  | 'planId'
  | 'envelopeArtifact'
  | 'briefArtifact'
  | 'changedOutputs'
  | 'lifetime'
  | 'destroysProtected'
  | 'checkedPatterns'
  | 'usesMocks'
  | 'proof'
  | 'seal';

/** The stack was planned, and there is nothing to change. Nothing is stored, so there is no plan id. */
export interface Empty extends Omit<Planned, 'kind' | StoredField> {
  kind: 'empty';
  /** Whether the pull request edits the stack's files. If so, a change of state can give it work to do. */
  editsStack: boolean;
  /** When its job found that the checkout lacks nothing of the base branch, in milliseconds. */
  checkedAt?: number;
}

/** Planning gave no plan. This also ends the plan before it, since an older plan is never used. */
export interface Failed extends Occasion {
  kind: 'failed';
  reason: Reason;
  scope: ScopeSpec;
  /** Set when nothing is wrong: the stack reads an output that this upstream has yet to create. */
  deferredTo?: string;
}

/** One run of `plan` for one stack. Only a stack's latest attempt can be applied. */
export type Attempt = Planned | Empty | Failed;

/** Stands for the pull request of an apply that had none. */
export const NO_PULL = 0;
/** The stack's name in the records of the summary comment. */
export const SUMMARY_STACK = '';

/** The plan was found not to fit any more. */
export interface Stale {
  kind: 'stale';
  /** Undefined when the attempt stored no plan. */
  planId: string | undefined;
  reason: Reason;
  /** Set when the apply that moved the state wrote this record: its pull request, or `NO_PULL`. */
  byPull?: number;
  /** Set when that apply was of a later commit of the same pull request. It ends even a plan that was applied. */
  undone?: boolean;
  /** Set when the tool itself rejected the plan, having changed nothing: the `started` record's id. */
  cancelsStart?: number;
}

/** A job is about to apply the plan. From here on no other job may, unless this start is cancelled. */
export interface Started {
  kind: 'started';
  planId: string;
}

/** A job that had recorded its start provably changed nothing. */
export interface Withdrawn {
  kind: 'withdrawn';
  planId: string;
  /** The `started` record's id. */
  cancelsStart: number;
  /** GitHub shows only the newest status. So this one is red, or pending, when the stack's real state is. */
  reason?: Reason;
  pending?: boolean;
}

export interface Applied {
  kind: 'applied';
  planId: string;
  /** The first few of them. */
  approvers: string[];
  isEmergency?: boolean;
  /** Whether a comment had given the plan flags, so that it may have left work undone. */
  hadFlags?: boolean;
  /** The artifact that holds the state, when that was only a file on the runner. */
  stateArtifact?: string;
}

/** The apply ran and did not finish, so it may have changed some things. */
export interface Incomplete {
  kind: 'incomplete';
  planId: string;
  reason: Reason;
}

/** What can happen to a plan once it has been made. */
export type Progress = Stale | Started | Withdrawn | Applied | Incomplete;

/** A job was red, and its stack has no comment of its own to say so. This tells the summary, and changes no plan's state. */
export interface Setback {
  kind: 'setback';
  reason: Reason;
  /** The id of the artifact that holds the job's message. Undefined when the job left none. */
  messageArtifact: number | undefined;
  /** Whether trying the same plan again cannot help. */
  planSpent?: boolean;
}

/** A merge queue's commit was checked against the reviewed plan. With a reason, the plan would not apply. */
export interface Queued {
  kind: 'queued';
  directory: string;
  reason: Reason | undefined;
}

/** The summary comment was brought up to date. With a reason, some stack is in trouble. */
export interface Summarized {
  kind: 'summary';
  /** The id of the newest attempt that the summary shows. */
  newestAttempt: number | undefined;
  /** The seal of the comment's review. Undefined when no review was posted. */
  seal: string | undefined;
  reason: Reason | undefined;
  /** The short seal of what the comment showed until this summary. Undefined in version 1. */
  foundSeal?: string;
  /** Whether it found an attempt to plan each of the pull request's stacks. Undefined before version 3. */
  isWhole?: boolean;
  /** Whether this summary goes on to dispatch the next round. */
  startsRound?: boolean;
  /** What asked for its round. The next goes no further than that. Undefined when it was for all stacks. */
  origin?: RoundOrigin;
}

/** A comment, with a digest of its commands, or a run by hand that names a stack. */
export type RoundOrigin =
  { kind: 'comment'; id: number; digest: string } | { kind: 'stack'; name: string };

export type PlanEvent = Attempt | Progress | Setback | Queued | Summarized;

/** An event as it is read back from GitHub. */
export type Recorded<Event extends PlanEvent = PlanEvent> = Event & {
  /** The status's id. A later record has a higher one. */
  id: number;
  /** The version of the record's format. */
  version: number;
  stack: string;
  commit: string;
  pull: number | undefined;
  /** GitHub's time, in milliseconds. */
  at: number;
  /** The run that wrote the record. */
  runUrl: string;
};

export function isAttempt(record: Recorded): record is Recorded<Attempt> {
  return record.kind === 'planned' || record.kind === 'empty' || record.kind === 'failed';
}

export function isProgress(record: Recorded): record is Recorded<Progress> {
  return ['stale', 'started', 'withdrawn', 'applied', 'incomplete'].includes(record.kind);
}

/** Undefined unless the attempt stored a plan. */
export function getPlanId(attempt: Attempt | undefined): string | undefined {
  return attempt?.kind === 'planned' ? attempt.planId : undefined;
}

export function isDeferred(attempt: Attempt | undefined): boolean {
  return attempt?.kind === 'failed' && attempt.deferredTo !== undefined;
}
