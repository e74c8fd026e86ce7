// Each event as the fields of a record's link, and back. docs/formats.md lists them.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { parseJson } from '../json.ts';
import type { Empty, Occasion, PlanEvent, Planned, RoundOrigin } from '../lifecycle/events.ts';
import { RED_OUTCOMES, type Reason } from '../outcome.ts';
import { numericString } from '../schema.ts';
import type { ScopeSpec } from '../stacks/scope.ts';

type Fields = Record<string, string | number | undefined>;

const ALL_OUTPUTS = '*';

export function encodeFields(event: PlanEvent): Fields {
  switch (event.kind) {
    case 'planned':
      return {
        ...encodePlan(event),
        plan: event.planId,
        artifact: event.envelopeArtifact,
        report: event.briefArtifact,
        outputs: event.changedOutputs?.join('.') ?? ALL_OUTPUTS,
        life: event.lifetime,
        protected: encodeMark(event.destroysProtected),
        patterns: event.checkedPatterns && `(${event.checkedPatterns.join('.')})`,
        mocks: encodeMark(event.usesMocks),
        proof: event.proof,
        seal: event.seal,
      };
    case 'empty':
      return {
        ...encodePlan(event),
        edits: encodeMark(event.editsStack),
        checked: event.checkedAt,
      };
    case 'failed':
      return {
        reason: event.reason,
        ...encodeScope(event.scope),
        ...encodeOccasion(event),
        after: event.deferredTo,
      };
    case 'stale':
      return {
        plan: event.planId,
        reason: event.reason,
        by: event.byPull,
        of: event.cancelsStart,
        undone: encodeMark(event.undone),
      };
    case 'started':
      return { plan: event.planId };
    case 'applied':
      return {
        plan: event.planId,
        who: event.approvers.join(' '),
        emergency: encodeMark(event.isEmergency),
        kept: event.stateArtifact,
        custom: encodeMark(event.hadFlags),
      };
    case 'setback':
      return {
        reason: event.reason,
        message: event.messageArtifact,
        spent: encodeMark(event.planSpent),
      };
    case 'withdrawn':
      return {
        plan: event.planId,
        of: event.cancelsStart,
        reason: event.reason,
        pending: encodeMark(event.pending),
      };
    case 'incomplete':
      return { plan: event.planId, reason: event.reason };
    case 'queued':
      return { dir: event.directory, reason: event.reason };
    case 'summary':
      return {
        upto: event.newestAttempt,
        review: event.seal,
        reason: event.reason,
        found: event.foundSeal,
        whole: encodeMark(event.isWhole),
        next: encodeMark(event.startsRound),
        comment:
          event.origin?.kind === 'comment'
            ? `${event.origin.id}.${event.origin.digest}`
            : undefined,
        only: event.origin?.kind === 'stack' ? event.origin.name : undefined,
      };
  }
}

function encodeMark(isSet: boolean | undefined): 1 | undefined {
  return isSet ? 1 : undefined;
}

function encodeOccasion({ afterMerge, flags, request, foundSeal }: Occasion): Fields {
  return {
    merged: encodeMark(afterMerge),
    flags: flags.join('\n'),
    asked: request?.by.join('\n'),
    custom: encodeMark(request?.isCustom),
    found: foundSeal,
  };
}

/** GitHub does not say how long a link may be, so the lists, which can be long, are compressed. */
function encodeScope({ directory, paths, modules, watch, others = [] }: ScopeSpec): Fields {
  const lists = [paths, modules, watch, ...(others.length > 0 ? [others] : [])];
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
    settings: event.settingsDigest,
    place: event.statePlace,
    ...encodeOccasion(event),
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
  v.transform((packed): unknown => parseJson(unpack(packed))),
  v.tuple([texts, texts, texts, v.optional(texts)]),
);
/** Version 1 has `paths` and `watch` in place of `scope`. */
const scopeFields = { dir: text, scope: v.optional(packedScope), paths: lines, watch: lines };
const attemptFields = {
  ...scopeFields,
  merged: optionalNumber,
  flags: lines,
  asked: lines,
  custom: optionalNumber,
  found: v.optional(text),
};
const planFields = {
  ...attemptFields,
  settings: v.optional(text),
  place: v.optional(text),
  code: text,
  changes: text,
  serial: text,
  base: v.optional(text),
  follows: v.optional(text),
  try: optionalNumber,
  inputs: v.optional(text),
};

export const storedFields = v.variant('state', [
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
    patterns: v.optional(text),
    mocks: optionalNumber,
    proof: v.optional(text),
    seal: v.optional(text),
  }),
  v.object({
    state: v.literal('empty'),
    ...planFields,
    edits: optionalNumber,
    checked: optionalNumber,
  }),
  v.object({ state: v.literal('failed'), ...attemptFields, reason, after: v.optional(text) }),
  v.object({
    state: v.literal('stale'),
    plan: v.optional(text),
    reason,
    by: optionalNumber,
    of: optionalNumber,
    undone: optionalNumber,
  }),
  v.object({ state: v.literal('started'), plan: text }),
  v.object({
    state: v.literal('applied'),
    plan: text,
    who: v.optional(text),
    emergency: optionalNumber,
    kept: v.optional(text),
    custom: optionalNumber,
  }),
  v.object({ state: v.literal('setback'), reason, message: optionalNumber, spent: optionalNumber }),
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
    found: v.optional(text),
    whole: optionalNumber,
    next: optionalNumber,
    comment: v.optional(text),
    only: v.optional(text),
  }),
]);

type StoredFields = v.InferOutput<typeof storedFields>;

export function decodeFields(fields: StoredFields): PlanEvent {
  switch (fields.state) {
    case 'planned':
      return {
        kind: 'planned',
        ...decodePlan(fields),
        planId: fields.plan,
        envelopeArtifact: fields.artifact,
        briefArtifact: fields.report,
        changedOutputs:
          fields.outputs === ALL_OUTPUTS ? null : fields.outputs.split('.').filter(Boolean),
        lifetime: fields.life,
        destroysProtected: fields.protected === 1,
        checkedPatterns: fields.patterns?.slice(1, -1).split('.'),
        usesMocks: fields.mocks === 1,
        proof: fields.proof,
        seal: fields.seal,
      };
    case 'empty':
      return {
        kind: 'empty',
        ...decodePlan(fields),
        editsStack: fields.edits === 1,
        checkedAt: fields.checked,
      };
    case 'failed':
      return {
        kind: 'failed',
        reason: fields.reason,
        scope: decodeScope(fields),
        ...decodeOccasion(fields),
        deferredTo: fields.after,
      };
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
      return { kind: 'started', planId: fields.plan };
    case 'applied':
      return {
        kind: 'applied',
        planId: fields.plan,
        approvers: fields.who?.split(' ') ?? [],
        isEmergency: fields.emergency === undefined ? undefined : true,
        stateArtifact: fields.kept,
        hadFlags: fields.custom === undefined ? undefined : true,
      };
    case 'setback':
      return {
        kind: 'setback',
        reason: fields.reason,
        messageArtifact: fields.message,
        planSpent: fields.spent === undefined ? undefined : true,
      };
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
        foundSeal: fields.found,
        reason: fields.reason,
        isWhole: fields.whole === undefined ? undefined : true,
        startsRound: fields.next === undefined ? undefined : true,
        origin: decodeRoundOrigin(fields),
      };
  }
}

function decodeOccasion(fields: Extract<StoredFields, { flags: string[] }>): Occasion {
  const { merged, flags, asked, custom, found } = fields;
  const request = asked.length > 0 ? { by: asked, isCustom: custom === 1 } : undefined;
  return { afterMerge: merged === 1, flags, request, foundSeal: found };
}

function decodeRoundOrigin({
  comment,
  only,
}: {
  comment?: string;
  only?: string;
}): RoundOrigin | undefined {
  if (only !== undefined) return { kind: 'stack', name: only };
  const [id, digest] = comment?.split('.') ?? [];
  return digest === undefined ? undefined : { kind: 'comment', id: Number(id), digest };
}

function decodeScope(fields: Extract<StoredFields, { paths: string[] }>): ScopeSpec {
  const [paths, modules, watch, others] = fields.scope ?? [fields.paths, [], fields.watch];
  return { directory: fields.dir, paths, modules, watch, others };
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
    settingsDigest: fields.settings,
    statePlace: fields.place,
    ...decodeOccasion(fields),
  };
}
