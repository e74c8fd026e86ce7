// The record: each step of a plan's life as a commit status. People read the description, which
// ends with the plan id. Planseal reads the fragment of the link.
import * as v from 'valibot';
import { clip } from '../markdown.ts';
import { Failure, OUTCOME_OF, type Reason } from '../outcome.ts';
import { numeral, readAs } from '../plan/schema.ts';

const RECORD_VERSION = 1;
const CONTEXT = 'planseal';
const MAX_DESCRIPTION = 140;

const STATUS_OF = {
  planned: 'success',
  empty: 'success',
  /** A planning attempt that gave no plan. */
  failed: 'failure',
  stale: 'failure',
  started: 'pending',
  /** A start that provably changed nothing. */
  withdrawn: 'success',
  applied: 'success',
  /** An apply that ran and did not finish. */
  incomplete: 'failure',
  /** A merge queue's commit was checked against the reviewed plan. */
  queued: 'success',
  /** The comment for all stacks was written. */
  summary: 'success',
} as const;

const number = v.optional(numeral);
const text = v.optional(v.string());
const lines = v.optional(
  v.pipe(
    v.string(),
    v.transform((joined) => joined.split('\n')),
  ),
);

const fields = v.object({
  state: v.picklist(Object.keys(STATUS_OF) as (keyof typeof STATUS_OF)[]),
  pr: number,
  reason: v.optional(v.picklist(Object.keys(OUTCOME_OF) as Reason[])),
  /** Planning attempts: the stack's directory, the rest of its scope, and the digest of that code. */
  dir: text,
  paths: lines,
  watch: lines,
  code: text,
  /** Plans: digests of the redacted changes, and of the state's lineage and serial. */
  changes: text,
  serial: text,
  /** Empty plans: 1 when the pull request edits the stack, so that a change of state can give it work. */
  edits: number,
  /** The ids of the envelope's artifact, and of the report for `summary` mode. */
  artifact: number,
  report: number,
  /** Stale: the pull request whose apply moved the state, or 0 for a run without one. */
  by: number,
  /** Withdrawn: the id of the start that it takes back. */
  of: number,
  /** Summary: the digest of its review, and the id of the newest planning attempt that it shows. */
  review: text,
  upto: number,
});

export type Entry = v.InferOutput<typeof fields> & { plan?: string };

export interface Recorded extends Entry {
  /** Rises with each status. */
  id: number;
  /** Empty for the summary's record. */
  stack: string;
  commit: string;
  /** GitHub's time, in milliseconds. */
  at: number;
  runUrl: string;
}

export interface Status {
  context: string;
  state: 'success' | 'failure' | 'pending';
  description: string;
  target_url: string;
}

export function contextOf(stack: string): string {
  return stack === '' ? CONTEXT : `${CONTEXT}/${stack}`;
}

/** `nonce` tells this status from its twins, so that a retry can find it. */
export function toStatus(
  stack: string,
  { plan, ...entry }: Entry,
  words: string,
  runUrl: string,
  nonce: string,
): Status {
  const fragment = new URLSearchParams({ [CONTEXT]: String(RECORD_VERSION) });
  for (const [key, value] of Object.entries<string | number | string[] | undefined>(entry)) {
    const encoded = Array.isArray(value) ? value.join('\n') : String(value ?? '');
    if (encoded !== '') fragment.set(key, encoded);
  }
  fragment.set('n', nonce);
  const ending = plan === undefined ? '' : ` - ${plan}`;
  return {
    context: contextOf(stack),
    state: entry.reason ? 'failure' : STATUS_OF[entry.state],
    description: clip(words, MAX_DESCRIPTION - ending.length) + ending,
    target_url: `${runUrl}#${fragment.toString()}`,
  };
}

export interface StoredStatus {
  id: number;
  context: string;
  description: string | null;
  target_url: string | null;
  created_at: string;
}

/** Undefined for a status that is not a record. Throws for a later format, which may outrank the rest. */
export function fromStatus(status: StoredStatus, commit: string): Recorded | undefined {
  const [runUrl = '', fragment] = (status.target_url ?? '').split('#');
  const values = Object.fromEntries(new URLSearchParams(fragment));
  const stack = status.context.slice(CONTEXT.length + 1);
  if (status.context !== contextOf(stack) || values[CONTEXT] === undefined) return undefined;
  const entry = values[CONTEXT] === String(RECORD_VERSION) ? readAs(fields, values) : undefined;
  if (!entry) {
    throw new Failure({
      reason: 'unsupported',
      cause: 'This commit has a record in a format that this release of Planseal cannot read.',
      next: 'Use the same release of Planseal in every job.',
    });
  }
  const plan = / - ([\da-f]{64})$/.exec(status.description ?? '')?.[1];
  return {
    ...entry,
    plan,
    id: status.id,
    stack,
    commit,
    at: Date.parse(status.created_at),
    runUrl,
  };
}
