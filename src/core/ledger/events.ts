// Planseal has no database. What has happened to a pull request is a list of events, its ledger, and
// every job works out from that list where a plan stands. These schemas are also the stored form.

import * as v from 'valibot';
import { randomWord } from '../digest.ts';
import type { Run } from '../events/event.ts';
import { type Reason, RED_OUTCOMES } from '../outcome.ts';
import { dictionary } from '../schema.ts';
import { EXACT_VERSION, VERSION_KEYS } from '../stacks/versions/ranges.ts';

const text = v.string();
const texts = v.array(text);
const mark = v.optional(v.boolean());
export const reasonSchema = v.picklist(Object.keys(RED_OUTCOMES) as Reason[]);

/** Who asked for a plan, by a comment or by hand. `isCustom` says that they gave it flags or values of their own. */
const planRequest = v.object({ by: texts, isCustom: v.boolean() });

/** These go into a matrix, and from there to a setup action. So nothing but a version is taken from a plan job. */
const exactVersions = v.record(v.picklist(VERSION_KEYS), v.pipe(text, v.regex(EXACT_VERSION)));

const attemptFields = {
  scope: v.object({
    directory: text,
    paths: texts,
    modules: texts,
    watch: texts,
    others: v.optional(texts),
  }),
  /** The id of the newest event that its job knew of when it began. What came later, the plan may lack. */
  seen: v.number(),
  /** When the planned commit was found to lack nothing of the base branch, in milliseconds. */
  checkedAt: v.optional(v.number()),
  /** Set when the stack is being retired: the commit of the base branch whose code the destroy was planned from. */
  retiresFrom: v.optional(text),
  /** Where people read it: in a comment of its own, in the summary comment, or only in its job's summary. */
  shownIn: v.picklist(['comment', 'summary', 'job']),
  afterMerge: v.boolean(),
  /** The flags that a `/replan` comment gave it. */
  flags: texts,
  /** Left out when nobody asked for it, as with the plan of a push. */
  request: v.optional(planRequest),
};

const planFields = {
  ...attemptFields,
  /** A digest of the committed files within `scope`. */
  codeDigest: text,
  /** A digest of the changes, as the reviewer sees them. */
  changesDigest: text,
  /** A digest of the lineage and serial of the state that the plan was made from. */
  stateVersion: text,
  /** A digest of where that state is kept, if that can be told. */
  statePlace: v.optional(text),
  /** The pull request's base branch at the time. */
  base: v.optional(text),
  /** A digest of the step's inputs that choose the plan's values and its state. */
  inputsDigest: v.optional(text),
  /** A digest of what the settings file said about planning the stack. */
  settingsDigest: v.optional(text),
};

/** The stack was planned, and the plan has changes. */
const planned = v.object({
  kind: v.literal('planned'),
  ...planFields,
  planId: text,
  /** Such as "1 to add". */
  summary: text,
  /** The programs that made it, which its apply job has to install. Left out by earlier releases. */
  versions: v.optional(exactVersions),
  /** The id of the artifact that holds the envelope. */
  envelopeArtifact: v.number(),
  /** Digests of the names of the outputs that it changes. Null when there are too many to list. */
  changedOutputs: v.nullable(texts),
  /** The same for those of them that it takes away. */
  removedOutputs: v.optional(v.nullable(texts)),
  /** For how many seconds it may be applied. */
  lifetime: v.optional(v.number()),
  destroysProtected: v.boolean(),
  /** Set when it destroys something, and nothing protected: digests of the `protect` patterns that it was checked against. */
  checkedPatterns: v.optional(texts),
  usesMocks: v.boolean(),
  /** Two plans with the same proof are the same plan. */
  proof: v.optional(text),
  /** The short seal of the review in its own comment. */
  seal: v.optional(text),
});

/** The stack was planned, and there is nothing to change. Nothing is stored, so there is no plan id. */
const empty = v.object({
  kind: v.literal('empty'),
  ...planFields,
  /** Whether the pull request edits the stack's files. If so, a change of state can give it work to do. */
  editsStack: v.boolean(),
  /** Whether Terragrunt's `exclude` block kept the unit from being planned. */
  isExcluded: mark,
});

/** Planning gave no plan. This also ends the plan before it, since an older plan is never used. */
const failed = v.object({
  kind: v.literal('failed'),
  ...attemptFields,
  reason: reasonSchema,
  /** Set when nothing is wrong: the stack reads an output that this upstream has yet to create. */
  deferredTo: v.optional(text),
});

/** The plan was found not to fit any more. */
const stale = v.object({
  kind: v.literal('stale'),
  /** Left out for an empty plan. */
  planId: v.optional(text),
  reason: reasonSchema,
  /** Set when an apply elsewhere was the cause: its pull request, or `NO_PULL`. */
  byPull: v.optional(v.number()),
  /** Whether it ends even a plan that was applied, because a later apply has undone that one's work. */
  undone: mark,
});

/** A job claims the plan. The first claim that has not been withdrawn is the only one that may apply it. */
const started = v.object({
  kind: v.literal('started'),
  planId: text,
  /** A random word, by which the job knows its own claim. */
  claim: text,
  /** That of the plan. */
  stateVersion: v.optional(text),
});

/** The job that made this claim has provably changed nothing. */
const withdrawn = v.object({ kind: v.literal('withdrawn'), planId: text, claim: text });

const applied = v.object({
  kind: v.literal('applied'),
  planId: text,
  approvers: texts,
  isEmergency: mark,
  /** The artifact that holds the state, when that was only a file on the runner. */
  stateArtifact: v.optional(text),
  /** Whether `after-apply` has yet to pass. */
  isUnverified: mark,
});

/** The commands of `after-apply` have passed. */
const verified = v.object({ kind: v.literal('verified'), planId: text });

/** Merged work needs nothing more: that on one stack or, under `NO_STACK`, all of it. */
const finished = v.object({
  kind: v.literal('finished'),
  /** The id of the newest event of its ledger that was taken into account. */
  upTo: v.number(),
  /** The pull request or issue whose plan settled it. Left out when the stack is gone, and nothing says who took it away. */
  by: v.optional(v.number()),
});

/** The apply ran and did not finish, so it may have changed some things. */
const partlyApplied = v.object({
  kind: v.literal('partly-applied'),
  planId: text,
  reason: reasonSchema,
  /** Whether it is known to have written the state. */
  movedState: mark,
});

/** A job was red and changed nothing. */
const jobFailed = v.object({
  kind: v.literal('job-failed'),
  reason: reasonSchema,
  /** The id of the attempt that the job was about. */
  attempt: v.optional(v.number()),
  /** Whether trying the same plan again cannot help. */
  planSpent: mark,
  /** Whether the job came before the merge, and the plan only lacked its approval or its turn. */
  isEarly: mark,
  /** Whether the job ended without a word, as when its cloud login failed before Planseal ran. */
  isSilent: mark,
});

/** A merge queue's commit was checked against the reviewed plan. With a reason, the plan would not apply. */
const queued = v.object({
  kind: v.literal('queued'),
  directory: text,
  reason: v.optional(reasonSchema),
});

/** A review was put in front of people: in its stack's own comment or, under `NO_STACK`, in the summary. */
const shown = v.object({
  kind: v.literal('shown'),
  /** The id of the newest attempt that it shows. */
  upTo: v.number(),
  /** The summary comment's seal. Left out when the summary job writes no comment. */
  seal: v.optional(text),
  /** The short seal of what the comment showed until then. Left out when the same job had written that. */
  foundSeal: v.optional(text),
  /** The stacks whose plans it could only name, because their reports were gone. */
  lacks: v.optional(texts),
});

/**
 * The summary comment is about to get another review. So a job that finds it there before `shown` is recorded
 * knows it for Planseal's, and an edit that it replaces is not forgotten if the job dies in between.
 */
const showing = v.object({
  kind: v.literal('showing'),
  upTo: v.number(),
  seal: text,
  foundSeal: v.optional(text),
});

/** The stacks that a command lets a round act on. Null stands for all. */
const reach = v.nullable(texts);

/** The stacks that `/apply NAME` has named, which a round may apply although they wait for a command. */
const released = v.optional(texts);

/** Where the code says that a stack keeps its state. */
const stateSchema = v.object({
  backend: text,
  name: text,
  workspace: text,
  store: dictionary(v.optional(text)),
});

/** What a change means for the stacks of its branch. */
export const effectSchema = v.object({
  /** The stacks that it affects. */
  touched: texts,
  /** The names that are no stack's any more. */
  removed: v.optional(texts),
  /** Those of them whose resources are to be destroyed. `after` names the ones to destroy first, and `ref` is a commit that has the code. */
  retired: v.optional(
    v.array(
      v.object({
        name: text,
        directory: text,
        environment: text,
        after: texts,
        ref: text,
        state: v.optional(stateSchema),
        sharedFiles: v.optional(texts),
        versions: v.optional(v.record(v.picklist(VERSION_KEYS), text)),
      }),
    ),
  ),
});

/** What `discover` gave its run to do. */
const round = v.object({
  kind: v.literal('round'),
  plan: texts,
  apply: texts,
  ...effectSchema.entries,
  reach,
  released,
  /** False for a round that the one before it started. */
  isAsked: v.boolean(),
});

/** The run's round leaves these stacks to another, which was recorded first. */
const yielded = v.object({ kind: v.literal('yielded'), stacks: texts });

/** The run's jobs have all ended, and their results are in the ledger. */
const roundEnded = v.object({ kind: v.literal('round-ended') });

/** The run's summary is about to start another round. */
const nextRound = v.object({ kind: v.literal('next-round'), reach, released });

const eventSchema = v.variant('kind', [
  planned,
  empty,
  failed,
  stale,
  started,
  withdrawn,
  applied,
  partlyApplied,
  verified,
  finished,
  jobFailed,
  queued,
  showing,
  shown,
  round,
  yielded,
  roundEnded,
  nextRound,
]);

export type LedgerEvent = v.InferOutput<typeof eventSchema>;
export type PlanRequest = v.InferOutput<typeof planRequest>;
export type Planned = v.InferOutput<typeof planned>;
export type Empty = v.InferOutput<typeof empty>;
export type Failed = v.InferOutput<typeof failed>;
export type Stale = v.InferOutput<typeof stale>;
export type Started = v.InferOutput<typeof started>;
export type Applied = v.InferOutput<typeof applied>;
export type PartlyApplied = v.InferOutput<typeof partlyApplied>;
export type JobFailure = v.InferOutput<typeof jobFailed>;
export type Showing = v.InferOutput<typeof showing>;
export type Shown = v.InferOutput<typeof shown>;
export type Round = v.InferOutput<typeof round>;
export type Finished = v.InferOutput<typeof finished>;
export type Effect = v.InferOutput<typeof effectSchema>;
export type Retirement = NonNullable<Effect['retired']>[number];
export type Reach = v.InferOutput<typeof reach>;

/** One run of `plan` for one stack. Only a stack's latest attempt can be applied. */
export type Attempt = Planned | Empty | Failed;

/** Stands for the pull request of an apply that had none. */
export const NO_PULL = 0;

/** The stack of an event that is about all of them. */
export const NO_STACK = '';

/** What one job has to tell of one commit. A stack has at most one event of each kind in it. */
export const batchSchema = v.object({
  /** A random word. A batch that is recorded twice counts once. */
  key: text,
  commit: text,
  run: v.number(),
  runAttempt: v.number(),
  /** The id of the artifact that holds the job's own words on these events. */
  report: v.optional(v.number()),
  /** When the job left that report, in milliseconds, if the batch is recorded by another. */
  at: v.optional(v.number()),
  events: v.array(v.tuple([text, eventSchema])),
});

export type Batch = v.InferOutput<typeof batchSchema>;
export type StackEvent = Batch['events'][number];

/** An event as it is read back from the ledger. */
export type Recorded<Event extends LedgerEvent = LedgerEvent> = Event &
  Pick<Batch, 'key' | 'commit' | 'runAttempt' | 'report'> & {
    /** The id of the status that recorded it. A later event has a higher one, or the same if the two were recorded together. */
    id: number;
    /** The version of the format that it was stored in. */
    version: number;
    stack: string;
    /** GitHub's time, in milliseconds. */
    at: number;
    /** The run that it happened in. */
    runUrl: string;
  };

export function isAttempt(record: Recorded): record is Recorded<Attempt> {
  return record.kind === 'planned' || record.kind === 'empty' || record.kind === 'failed';
}

/** Whether the event says that the tool applied a plan, wholly or in part. */
export function isApply(record: Recorded): record is Recorded<Applied | PartlyApplied> {
  return record.kind === 'applied' || record.kind === 'partly-applied';
}

/** Undefined unless the attempt stored a plan. */
export function getPlanId(attempt: Attempt | undefined): string | undefined {
  return attempt?.kind === 'planned' ? attempt.planId : undefined;
}

export function isDeferred(attempt: Attempt | undefined): boolean {
  return attempt?.kind === 'failed' && attempt.deferredTo !== undefined;
}

export function buildBatch(
  { id, attempt }: Pick<Run, 'id' | 'attempt'>,
  commit: string,
  events: StackEvent[],
): Batch {
  return { key: randomWord(), commit, run: id, runAttempt: attempt, events };
}
