// Versions 1 and 2 had no ledger. Each event was a commit status `planseal/STACK` of its own, on the
// commit that it was about, with its data in the link and its plan's id at the end of the description.

import { inflateSync, strFromU8 } from 'fflate';
import * as v from 'valibot';
import { numericString, parseAs } from '../../schema.ts';
import {
  type Attempt,
  type LedgerEvent,
  reasonSchema,
  type Recorded,
  type Shown,
  type Stale,
} from '../events.ts';
import { type LedgerPlace, unreadableLedger } from '../pages.ts';
import { type CommitStatus, type ListedStatus, splitLink } from '../statuses.ts';

const text = v.string();
const optionalText = v.optional(text);
const optionalNumber = v.optional(numericString);
const texts = v.array(text);
const lines = v.pipe(
  v.optional(text, ''),
  v.transform((joined) => joined.split('\n').filter(Boolean)),
);

const attemptFields = {
  dir: text,
  /** Version 1 has `paths` and `watch` in place of this. */
  scope: v.optional(
    v.pipe(text, v.transform(unpackScope), v.tuple([texts, texts, texts, v.optional(texts)])),
  ),
  paths: lines,
  watch: lines,
  merged: optionalNumber,
  flags: lines,
  found: optionalText,
};

const planFields = {
  ...attemptFields,
  code: text,
  changes: text,
  serial: text,
  base: optionalText,
  settings: optionalText,
  inputs: optionalText,
};

const storedRecord = v.variant('state', [
  v.object({
    state: v.literal('planned'),
    ...planFields,
    plan: text,
    // No artifact has the id 0, so a record without one reads as a plan that has been deleted.
    artifact: v.optional(numericString, '0'),
    report: optionalNumber,
    outputs: v.optional(text, ''),
    life: optionalNumber,
    protected: optionalNumber,
    patterns: optionalText,
    mocks: optionalNumber,
    proof: optionalText,
    seal: optionalText,
  }),
  v.object({ state: v.literal('empty'), ...planFields, edits: optionalNumber }),
  v.object({
    state: v.literal('failed'),
    ...attemptFields,
    reason: reasonSchema,
    after: optionalText,
  }),
  v.object({
    state: v.literal('stale'),
    plan: optionalText,
    reason: reasonSchema,
    by: optionalNumber,
    of: optionalText,
    undone: optionalNumber,
  }),
  v.object({ state: v.literal('started'), plan: text }),
  v.object({ state: v.literal('withdrawn'), plan: text, of: text }),
  v.object({
    state: v.literal('applied'),
    plan: text,
    who: optionalText,
    emergency: optionalNumber,
  }),
  v.object({ state: v.literal('incomplete'), plan: text, reason: reasonSchema }),
  v.object({
    state: v.literal('setback'),
    reason: reasonSchema,
    message: optionalNumber,
    spent: optionalNumber,
  }),
  v.object({ state: v.literal('queued'), dir: text, reason: v.optional(reasonSchema) }),
  v.object({
    state: v.literal('summary'),
    upto: optionalNumber,
    review: optionalText,
    found: optionalText,
    next: optionalNumber,
  }),
]);

type StoredRecord = v.InferOutput<typeof storedRecord>;
type StoredAttempt = Extract<StoredRecord, { flags: string[] }>;

function unpackScope(packed: string): unknown {
  try {
    return JSON.parse(strFromU8(inflateSync(Buffer.from(packed, 'base64url'))));
  } catch {
    return undefined;
  }
}

/** The link's fields, if the status is such a record of this pull request. */
export function readOldLink(
  { context, link }: CommitStatus,
  pull: number | undefined,
): (ReturnType<typeof splitLink> & { stack: string }) | undefined {
  if (context !== 'planseal' && !context.startsWith('planseal/')) return undefined;
  const { runUrl, values } = splitLink(link);
  if (values.planseal === undefined || values.pr !== pull?.toString()) return undefined;
  return { runUrl, values, stack: context.slice('planseal/'.length) };
}

/** The events that a status of an earlier release stands for. Throws for a record that cannot be read. */
export function migrateRecord(status: ListedStatus, { pull, commit }: LedgerPlace): Recorded[] {
  const link = readOldLink(status, pull);
  if (!link) return [];
  const { runUrl, values, stack } = link;
  const [, words = '', plan] =
    /^(?:Planned: )?(.*) - ([\da-f]{64})$/.exec(status.description) ?? [];

  // An attempt's link ended with eight random characters. One that GitHub cut short counts as a failure.
  const wasCut =
    ['planned', 'empty', 'failed'].includes(values.state ?? '') && values.n?.length !== 8;
  const fields = wasCut
    ? { state: 'failed', reason: 'github', dir: values.dir ?? '.' }
    : { ...values, plan };
  const record = ['1', '2'].includes(values.planseal ?? '') && parseAs(storedRecord, fields);
  if (!record) throw unreadableLedger();

  const { id, at } = status;
  const common = {
    id,
    at,
    stack,
    commit,
    runUrl,
    key: String(id),
    version: Number(values.planseal),
  };
  const report = parseAs(numericString, values.report ?? values.message);
  const runAttempt = Number(values.try ?? 1);
  return toEvents(record, id, words).map((event) => ({ ...event, ...common, report, runAttempt }));
}

function toEvents(record: StoredRecord, id: number, summary: string): LedgerEvent[] {
  switch (record.state) {
    case 'planned':
    case 'empty':
    case 'failed': {
      // An attempt was recorded only after its own comment, if it had one, had been written.
      const attempt = toAttempt(record, id, summary);
      const shown: Shown = { kind: 'shown', upTo: id, foundSeal: record.found };
      return attempt.shownIn === 'comment' ? [attempt, shown] : [attempt];
    }
    case 'stale': {
      const { plan: planId, reason, by: byPull, of: claim, undone } = record;
      const stale: Stale = { kind: 'stale', planId, reason, byPull, undone: undone === 1 };
      return planId && claim ? [{ kind: 'withdrawn', planId, claim }, stale] : [stale];
    }
    case 'started':
      return [{ kind: 'started', planId: record.plan, claim: String(id) }];
    case 'withdrawn':
      return [{ kind: 'withdrawn', planId: record.plan, claim: record.of }];
    case 'applied': {
      const approvers = record.who?.split(' ') ?? [];
      return [
        { kind: 'applied', planId: record.plan, approvers, isEmergency: record.emergency === 1 },
      ];
    }
    case 'incomplete':
      return [{ kind: 'partly-applied', planId: record.plan, reason: record.reason }];
    case 'setback': {
      const { reason, spent, message } = record;
      return [
        { kind: 'job-failed', reason, planSpent: spent === 1, isSilent: message === undefined },
      ];
    }
    case 'queued':
      return [{ kind: 'queued', directory: record.dir, reason: record.reason }];
    case 'summary': {
      const { upto: upTo, review: seal, found: foundSeal, next } = record;
      const events: LedgerEvent[] = [{ kind: 'round-ended' }];
      if (upTo !== undefined) events.push({ kind: 'shown', upTo, seal, foundSeal });
      if (next) events.push({ kind: 'next-round', reach: null });
      return events;
    }
  }
}

function toAttempt(record: StoredAttempt, seen: number, summary: string): Attempt {
  const [paths, modules, watch, others] = record.scope ?? [record.paths, [], record.watch];
  const attempt = {
    scope: { directory: record.dir, paths, modules, watch, others },
    seen,
    shownIn: 'comment' as const,
    afterMerge: record.merged === 1,
    flags: record.flags,
  };
  if (record.state === 'failed') {
    return { kind: 'failed', ...attempt, reason: record.reason, deferredTo: record.after };
  }

  const plan = {
    ...attempt,
    codeDigest: record.code,
    changesDigest: record.changes,
    stateVersion: record.serial,
    base: record.base,
    inputsDigest: record.inputs,
    settingsDigest: record.settings,
  };
  if (record.state === 'empty') return { kind: 'empty', ...plan, editsStack: record.edits === 1 };
  return {
    kind: 'planned',
    ...plan,
    shownIn: record.report === undefined ? 'comment' : 'summary',
    planId: record.plan,
    summary,
    envelopeArtifact: record.artifact,
    changedOutputs: record.outputs === '*' ? null : record.outputs.split('.').filter(Boolean),
    lifetime: record.life,
    destroysProtected: record.protected === 1,
    checkedPatterns: record.patterns?.slice(1, -1).split('.'),
    usesMocks: record.mocks === 1,
    proof: record.proof,
    seal: record.seal,
  };
}
