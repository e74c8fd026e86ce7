// A report is the artifact that a plan or apply job leaves when it ends: its events, and its own words
// on them, from which the comments are made. It is not encrypted, and holds only what a comment may show.

import * as v from 'valibot';
import { parseJson } from '../json.ts';
import { dictionary, parseAs } from '../schema.ts';
import { briefSchema } from './brief.ts';
import { batchSchema, type LedgerEvent } from './events.ts';

const eventText = v.object({
  /** The lines under a comment's heading. */
  status: v.string(),
  /** Only an attempt that has a comment of its own has these two. */
  heading: v.optional(v.string()),
  review: v.optional(v.string()),
  /** Only a plan for the summary comment has this. */
  brief: v.optional(briefSchema),
});

const reportSchema = v.object({
  version: v.literal(1),
  pull: v.optional(v.number()),
  batch: batchSchema,
  /** The stacks that had their turn, also if there is nothing to record of them. */
  stacks: v.array(v.string()),
  /** By `nameText`. */
  texts: dictionary(eventText),
});

export type EventText = v.InferOutput<typeof eventText>;
export type Report = v.InferOutput<typeof reportSchema>;

export function nameText(stack: string, kind: LedgerEvent['kind']): string {
  return `${kind} ${stack}`;
}

/** Returns undefined for a text that is no report. */
export function parseReport(text: string): Report | undefined {
  return parseAs(reportSchema, parseJson(text));
}
