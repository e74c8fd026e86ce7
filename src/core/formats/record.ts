// The stored form of an event: a commit status. People read its description, which ends with the
// plan id. Planseal reads the fragment of its link.
import type { Entry } from '../lifecycle/consequences.ts';
import { SUMMARY_STACK, type PlanEvent, type Recorded } from '../lifecycle/events.ts';
import { clip } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import { numericString, parseAs } from '../schema.ts';
import { decodeFields, encodeFields, storedFields } from './record-fields.ts';

const RECORD_VERSION = 3;
const READABLE_VERSIONS = ['1', '2', '3'];
/** The nonce comes last in the link, so a link that was cut short has none, or a shorter one. */
export const NONCE_LENGTH = 8;
const CONTEXT = 'planseal';
export const MAX_DESCRIPTION = 140;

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
  const isPending =
    event.kind === 'started' || fields.pending !== undefined || fields.after !== undefined;
  const colour = fields.reason === undefined ? 'success' : 'failure';
  return {
    context: statusContext(stack),
    state: isPending ? 'pending' : colour,
    description: clip(description, MAX_DESCRIPTION - ending.length) + ending,
    target_url: `${runUrl}#${fragment.toString()}`,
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
      afterMerge: false,
      flags: [],
    };
  }
  const plan = / - ([\da-f]{64})$/.exec(description)?.[1];
  const fields = parseAs(storedFields, { ...values, plan });
  return fields && decodeFields(fields);
}

export function splitLink(link: string | null): {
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
  return ['planned', 'withdrawn', 'setback'].includes(state ?? '') || edits === '1';
}

/** Judging in the same way: whether a plan of all of the stack's code was applied, or was empty. */
export function showsSettled(link: string | null): boolean {
  const { state, flags, custom } = splitLink(link).values;
  return (state === 'applied' || state === 'empty') && flags === undefined && custom === undefined;
}

/** Whether a link is that of a summary which found an attempt to plan each of its stacks. */
export function showsWholeSummary(link: string | null): boolean {
  const { planseal: version, state, whole, reason } = splitLink(link).values;
  // Before version 3, only its colour tells.
  return state === 'summary' && (Number(version) < 3 ? reason === undefined : whole !== undefined);
}
