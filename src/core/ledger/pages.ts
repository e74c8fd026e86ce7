// The stored form of the ledger. It lies in the links of commit statuses, because those can only be
// added to, are put in one order by GitHub, outlast "Re-run all jobs", and can be read by a job that
// may not read artifacts. Each page of what a job adds starts with the signpost.

import * as v from 'valibot';
import { groupBy } from '../collections.ts';
import { Failure } from '../outcome.ts';
import { parseAs } from '../schema.ts';
import { type Batch, batchSchema, type Recorded } from './events.ts';
import { joinPages } from './paging.ts';
import type { Signpost } from './signpost.ts';
import { type CommitStatus, LEDGER_CONTEXT, type ListedStatus, splitLink } from './statuses.ts';

export const LEDGER_VERSION = 3;

const DESCRIPTION = 'Where Planseal keeps what has happened here. It is always green';

/** A link is for this pull request's ledger, or without one for its commit's own. */
export interface LedgerPlace {
  pull: number | undefined;
  /** The commit that the status is on. */
  commit: string;
}

export function encodeSignpost(
  { homes, stacks, isDone, hasApplies, until }: Signpost,
  { pull, commit }: LedgerPlace,
  runUrl: string,
): CommitStatus {
  const fields = new URLSearchParams({
    ledger: String(LEDGER_VERSION),
    pr: String(pull ?? ''),
    homes: homes.map((home) => (home === commit ? 'here' : home)).join('.'),
    stacks: stacks?.join('.') ?? '*',
    until: String(until / 1000),
    ...(isDone && { done: '1' }),
    ...(hasApplies && { applies: '1' }),
  });
  const link = `${runUrl}#${fields.toString()}`;
  return { context: LEDGER_CONTEXT, state: 'success', description: DESCRIPTION, link };
}

/** Undefined for a status of another ledger. Throws for a later format, which might say that a plan has been applied. */
function readLink(
  { context, link }: CommitStatus,
  pull: number | undefined,
): ReturnType<typeof splitLink> | undefined {
  if (context !== LEDGER_CONTEXT) return undefined;
  const parts = splitLink(link);
  if (parts.values.pr !== String(pull ?? '')) return undefined;
  if (parts.values.ledger !== String(LEDGER_VERSION)) throw unreadableLedger();
  return parts;
}

export function unreadableLedger(): Failure {
  return new Failure({
    reason: 'unsupported',
    cause: 'This commit has a record in a format that this release of Planseal cannot read.',
    next: 'Use the same release of Planseal in every job.',
  });
}

export function decodeSignpost(
  status: CommitStatus,
  { pull, commit }: LedgerPlace,
): Signpost | undefined {
  const values = readLink(status, pull)?.values;
  if (!values) return undefined;
  const { homes = '', stacks = '*', until, done, applies } = values;
  return {
    homes: homes.split('.').map((home) => (home === 'here' ? commit : home)),
    stacks: stacks === '*' ? null : stacks.split('.').filter(Boolean),
    isDone: done !== undefined,
    hasApplies: applies !== undefined,
    until: Number(until) * 1000,
  };
}

/** `statuses` are oldest first. */
export function decodePages(statuses: ListedStatus[], pull: number | undefined): Recorded[] {
  return joinPages(statuses.filter((status) => readLink(status, pull))).flatMap(
    ({ value, status: { id, at }, runUrl }) =>
      parseBatches(value).flatMap((batch) => toRecords(batch, { id, at, runUrl })),
  );
}

function parseBatches(value: unknown): Batch[] {
  const batches = parseAs(v.array(batchSchema), value);
  if (!batches) throw unreadableLedger();
  return batches;
}

/** `status` is the batch's last page, with the run that wrote it. */
export function toRecords(
  { key, commit, run, runAttempt, report, at, events }: Batch,
  status: { id: number; at: number; runUrl: string },
): Recorded[] {
  const runUrl = status.runUrl.replace(/\d+$/, String(run));
  const common = { key, commit, runAttempt, report, runUrl, id: status.id, at: at ?? status.at };
  return events.map(([stack, event]) => ({ ...event, ...common, stack, version: LEDGER_VERSION }));
}

/** The union of some parts of a ledger, oldest first. */
export function mergeRecords(records: Recorded[]): Recorded[] {
  const sorted = records.toSorted((a, b) => a.id - b.id);
  const same = groupBy(sorted, ({ key, stack, kind }) => `${key} ${kind} ${stack}`);
  return [...same.values()].map(([first]) => first);
}
