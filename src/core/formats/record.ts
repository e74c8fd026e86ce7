// The stored form of an event: a commit status. People read its description, which ends with the
// plan id. Planseal reads the fragment of its link. docs/formats.md lists the fields.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { parseJson } from '../json.ts';
import type { Entry } from '../lifecycle/consequences.ts';
import {
  SUMMARY_STACK,
  type Empty,
  type PlanEvent,
  type Planned,
  type Recorded,
} from '../lifecycle/events.ts';
import { clip } from '../markdown.ts';
import { Failure, RED_OUTCOMES, type Reason } from '../outcome.ts';
import { numericString, parseAs } from '../schema.ts';
import type { ScopeSpec } from '../stacks/scope.ts';

const RECORD_VERSION = 2;
const READABLE_VERSIONS = ['1', '2'];
/** The nonce comes last in the link, so a link that was cut short has none, or a shorter one. */
export const NONCE_LENGTH = 8;
const CONTEXT = 'planseal';
const MAX_DESCRIPTION = 140;

export interface CommitStatus {
  context: string;
  state: 'success' | 'failure' | 'pending';
  description: string;
  target_url: string;
}

export function statusContext(stack: string): string {
  return stack === SUMMARY_STACK ? CONTEXT : `${CONTEXT}/${stack}`;
}

export function isRecordContext(context: string): boolean {
  return context === CONTEXT || context.startsWith(`${CONTEXT}/`);
}

/** The stack and the pull request that a record belongs to. */
export interface RecordOwner {
  stack: string;
  pull: number | undefined;
}

/** `nonce` tells this status from others that say the same, so that a retry can find it. */
export function encodeRecord(
  { event, description }: Entry,
  { stack, pull }: RecordOwner,
  runUrl: string,
  nonce: string,
): CommitStatus {
  const { plan, ...fields } = encodeFields(event);
  const fragment = new URLSearchParams({ [CONTEXT]: String(RECORD_VERSION), state: event.kind });
  for (const [name, value = ''] of Object.entries({ pr: pull, ...fields, n: nonce })) {
    if (value !== '') fragment.set(name, String(value));
  }
  const ending = plan === undefined ? '' : ` - ${plan}`;
  const colour = event.kind === 'started' || fields.pending ? 'pending' : 'success';
  return {
    context: statusContext(stack),
    state: fields.reason === undefined ? colour : 'failure',
    description: clip(description, MAX_DESCRIPTION - ending.length) + ending,
    target_url: `${runUrl}#${fragment.toString()}`,
  };
}

type Fields = Record<string, string | number | undefined>;

function encodeFields(event: PlanEvent): Fields {
  switch (event.kind) {
    case 'planned':
      return {
        ...encodePlan(event),
        plan: event.planId,
        artifact: event.envelopeArtifact,
        report: event.briefArtifact,
      };
    case 'empty':
      return { ...encodePlan(event), edits: event.editsStack ? 1 : undefined };
    case 'failed':
      return { reason: event.reason, ...encodeScope(event.scope) };
    case 'stale':
      return {
        plan: event.planId,
        reason: event.reason,
        by: event.byPull,
        of: event.cancelsStart,
        undone: event.undone ? 1 : undefined,
      };
    case 'started':
    case 'applied':
      return { plan: event.planId };
    case 'withdrawn':
      return {
        plan: event.planId,
        of: event.cancelsStart,
        reason: event.reason,
        pending: event.pending ? 1 : undefined,
      };
    case 'incomplete':
      return { plan: event.planId, reason: event.reason };
    case 'queued':
      return { dir: event.directory, reason: event.reason };
    case 'summary':
      return { upto: event.newestAttempt, review: event.seal, reason: event.reason };
  }
}

/** GitHub does not say how long a link may be, so the lists, which can be long, are compressed. */
function encodeScope({ directory, paths, modules, watch }: ScopeSpec): Fields {
  const lists = [paths, modules, watch];
  if (lists.flat().length === 0) return { dir: directory };
  return {
    dir: directory,
    scope: Buffer.from(deflateSync(strToU8(JSON.stringify(lists)))).toString('base64url'),
  };
}

/** Returns an empty text for what is not compressed data. */
function unpack(packed: string): string {
  try {
    return strFromU8(inflateSync(Buffer.from(packed, 'base64url')));
  } catch {
    return '';
  }
}

function encodePlan(event: Planned | Empty): Fields {
  const {
    codeDigest: code,
    stateVersion: serial,
    changesDigest: changes,
    base,
    follows,
    job,
  } = event;
  return {
    ...encodeScope(event.scope),
    code,
    serial,
    changes,
    base,
    follows,
    try: job?.attempt,
    inputs: job?.inputs,
  };
}

const text = v.string();
const optionalNumber = v.optional(numericString);
const reason = v.picklist(Object.keys(RED_OUTCOMES) as Reason[]);
const lines = v.pipe(
  v.optional(text, ''),
  v.transform((joined) => joined.split('\n').filter(Boolean)),
);
const texts = v.array(text);
const packedScope = v.pipe(
  text,
  v.transform((packed) => parseJson(unpack(packed))),
  v.tuple([texts, texts, texts]),
);
/** Version 1 has `paths` and `watch` in place of `scope`. */
const scopeFields = { dir: text, scope: v.optional(packedScope), paths: lines, watch: lines };
const planFields = {
  ...scopeFields,
  code: text,
  changes: text,
  serial: text,
  base: v.optional(text),
  follows: v.optional(text),
  try: optionalNumber,
  inputs: v.optional(text),
};

const storedFields = v.variant('state', [
  v.object({
    state: v.literal('planned'),
    ...planFields,
    plan: text,
    // No artifact has the id 0, so a record without one reads as a plan that has been deleted.
    artifact: v.optional(numericString, '0'),
    report: optionalNumber,
  }),
  v.object({ state: v.literal('empty'), ...planFields, edits: optionalNumber }),
  v.object({ state: v.literal('failed'), ...scopeFields, reason }),
  v.object({
    state: v.literal('stale'),
    plan: v.optional(text),
    reason,
    by: optionalNumber,
    of: optionalNumber,
    undone: optionalNumber,
  }),
  v.object({ state: v.picklist(['started', 'applied']), plan: text }),
  v.object({
    state: v.literal('withdrawn'),
    plan: text,
    of: numericString,
    pending: optionalNumber,
    reason: v.optional(reason),
  }),
  v.object({ state: v.literal('incomplete'), plan: text, reason }),
  v.object({ state: v.literal('queued'), dir: text, reason: v.optional(reason) }),
  v.object({
    state: v.literal('summary'),
    upto: optionalNumber,
    review: v.optional(text),
    reason: v.optional(reason),
  }),
]);

type StoredFields = v.InferOutput<typeof storedFields>;

function decodeFields(fields: StoredFields): PlanEvent {
  switch (fields.state) {
    case 'planned':
      return {
        kind: 'planned',
        ...decodePlan(fields),
        planId: fields.plan,
        envelopeArtifact: fields.artifact,
        briefArtifact: fields.report,
      };
    case 'empty':
      return { kind: 'empty', ...decodePlan(fields), editsStack: fields.edits === 1 };
    case 'failed':
      return { kind: 'failed', reason: fields.reason, scope: decodeScope(fields) };
    case 'stale':
      return {
        kind: 'stale',
        planId: fields.plan,
        reason: fields.reason,
        byPull: fields.by,
        undone: fields.undone === undefined ? undefined : true,
        cancelsStart: fields.of,
      };
    case 'started':
    case 'applied':
      return { kind: fields.state, planId: fields.plan };
    case 'withdrawn':
      return {
        kind: 'withdrawn',
        planId: fields.plan,
        cancelsStart: fields.of,
        reason: fields.reason,
        pending: fields.pending === undefined ? undefined : true,
      };
    case 'incomplete':
      return { kind: 'incomplete', planId: fields.plan, reason: fields.reason };
    case 'queued':
      return { kind: 'queued', directory: fields.dir, reason: fields.reason };
    case 'summary':
      return {
        kind: 'summary',
        newestAttempt: fields.upto,
        seal: fields.review,
        reason: fields.reason,
      };
  }
}

function decodeScope(fields: Extract<StoredFields, { paths: string[] }>): ScopeSpec {
  const [paths, modules, watch] = fields.scope ?? [fields.paths, [], fields.watch];
  return { directory: fields.dir, paths, modules, watch };
}

function decodePlan(
  fields: Extract<StoredFields, { code: string }>,
): Omit<Empty, 'kind' | 'editsStack'> {
  const {
    code: codeDigest,
    changes: changesDigest,
    serial: stateVersion,
    base,
    follows,
    inputs,
  } = fields;
  const job =
    fields.try === undefined || inputs === undefined ? undefined : { attempt: fields.try, inputs };
  return {
    scope: decodeScope(fields),
    codeDigest,
    changesDigest,
    stateVersion,
    base,
    follows,
    job,
  };
}

/** Only an attempt's link is long. One that GitHub has cut short cannot be trusted, and counts as a failed attempt. */
function decodeEvent(
  values: Partial<Record<string, string>>,
  description: string,
): PlanEvent | undefined {
  const isAttemptKind = ['planned', 'empty', 'failed'].includes(values.state ?? '');
  if (isAttemptKind && values.n?.length !== NONCE_LENGTH) {
    return {
      kind: 'failed',
      reason: 'github',
      scope: { directory: values.dir ?? '.', paths: [], modules: [], watch: [] },
    };
  }
  const plan = / - ([\da-f]{64})$/.exec(description)?.[1];
  const fields = parseAs(storedFields, { ...values, plan });
  return fields && decodeFields(fields);
}

function splitLink(link: string | null): {
  runUrl: string;
  values: Partial<Record<string, string>>;
} {
  const [runUrl = '', fragment] = (link ?? '').split('#');
  return { runUrl, values: Object.fromEntries(new URLSearchParams(fragment)) };
}

/** A commit status as GitHub lists it. */
export interface ListedStatus {
  id: number;
  context: string;
  description: string | null;
  target_url: string | null;
  created_at: string;
}

/**
 * Returns undefined for a status that is no record. Throws for a record that this release cannot
 * read: it might say that the plan has been applied or replaced, so it must not be skipped.
 */
export function decodeRecord(status: ListedStatus, commit: string): Recorded | undefined {
  const { runUrl, values } = splitLink(status.target_url);
  if (!isRecordContext(status.context) || values[CONTEXT] === undefined) return undefined;

  const event =
    READABLE_VERSIONS.includes(values[CONTEXT]) && decodeEvent(values, status.description ?? '');
  if (!event) {
    throw new Failure({
      reason: 'unsupported',
      cause: 'This commit has a record in a format that this release of Planseal cannot read.',
      next: 'Use the same release of Planseal in every job.',
    });
  }
  return {
    ...event,
    version: Number(values[CONTEXT]),
    id: status.id,
    stack: status.context.slice(CONTEXT.length + 1),
    commit,
    pull: parseAs(numericString, values.pr),
    at: Date.parse(status.created_at),
    runUrl,
  };
}

/** Judging only by the link of a stack's newest status: whether an apply elsewhere could make its plan stale. */
export function mayHoldWaitingPlan(link: string | null): boolean {
  const { state, edits } = splitLink(link).values;
  return state === 'planned' || state === 'withdrawn' || edits === '1';
}
