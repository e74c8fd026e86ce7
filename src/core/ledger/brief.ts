// A brief is what one stack's plan job leaves for the summary job. It is stored unencrypted, so it
// holds only what the review shows.
import * as v from 'valibot';
import { countsSchema } from '../counts.ts';
import { parseJson } from '../json.ts';
import { parseAs } from '../schema.ts';

export const briefSchema = v.object({
  /** Earlier versions lack some of the fields that are optional here. */
  version: v.picklist([1, 2, 3]),
  summary: v.string(),
  counts: countsSchema,
  losses: v.array(
    v.object({
      verb: v.string(),
      address: v.string(),
      knownBy: v.optional(v.string()),
      why: v.string(),
      protected: v.boolean(),
    }),
  ),
  /** The table "Check these", and the number of resources in it. */
  risks: v.optional(
    v.object({
      resources: v.number(),
      rows: v.array(v.object({ address: v.string(), change: v.string(), why: v.string() })),
    }),
  ),
  /** How many rows of those two tables the brief had no room for. */
  leftOut: v.optional(v.object({ losses: v.number(), risks: v.number() })),
  provisioners: v.optional(
    v.array(
      v.object({
        resource: v.string(),
        when: v.picklist(['created', 'destroyed']),
        type: v.string(),
        text: v.string(),
      }),
    ),
  ),
  /** Why the resources change, in Markdown. */
  causes: v.optional(
    v.object({
      unexplained: v.array(v.string()),
      waiting: v.array(v.number()),
      edited: v.array(v.string()),
    }),
  ),
  /** The changes that are shown in full, each as lines of a `diff` block. */
  entries: v.optional(v.array(v.string())),
  /** What many resources have in common, in Markdown, and a `diff` block that lists them. */
  common: v.optional(v.object({ texts: v.array(v.string()), addresses: v.string() })),
  /** Lines of a `diff` block for the other changes: their addresses, and then their attributes. */
  addresses: v.string(),
  attributes: v.string(),
  cautions: v.array(v.string()),
  /** Whether some values are not shown, and so cannot be compared between stacks. */
  conceals: v.boolean(),
  /** The whole review, for when no other stack has a plan. */
  review: v.optional(v.string()),
});

export type Brief = v.InferOutput<typeof briefSchema>;

/** Returns undefined for a text that is no brief. */
export function parseBrief(text: string): Brief | undefined {
  return parseAs(briefSchema, parseJson(text));
}
