// What a leg of a matrix leaves for `summary` mode. It is stored unencrypted, and holds only what
// the review shows.
import * as v from 'valibot';
import { clip, code } from '../markdown.ts';
import { countsSchema } from '../plan/changes.ts';
import { parseJson } from '../plan/json.ts';
import { readAs } from '../plan/schema.ts';
import { attributeLines, changeLines, verbOf } from './attributes.ts';
import { blindSpots, providerNote } from './cautions.ts';
import { addressLines, lossesOf, summaryOf } from './changes.ts';
import type { Dossier } from './review.ts';

const MAX_LOSSES = 2000;
const MAX_DETAILED = 50;

const briefSchema = v.object({
  version: v.literal(1),
  summary: v.string(),
  counts: countsSchema,
  losses: v.array(
    v.object({ verb: v.string(), address: v.string(), why: v.string(), protected: v.boolean() }),
  ),
  /** Lines of a `diff` block: the addresses, and then the attributes. */
  addresses: v.string(),
  attributes: v.string(),
  cautions: v.array(v.string()),
  /** Whether some values are not shown, and so cannot be compared between stacks. */
  conceals: v.boolean(),
});

export type Brief = v.InferOutput<typeof briefSchema>;

export function briefOf({ review, protect, circumstances, showValues }: Dossier): Brief {
  const lines = addressLines(review);
  const attributes = review.changes
    .slice(0, MAX_DETAILED)
    .flatMap((change) => [
      `@@ ${verbOf(change)} ${change.address} @@`,
      ...changeLines(change, 1000),
    ]);
  const text = [
    ...attributes,
    ...review.outputs.flatMap((it) => [
      `@@ output ${it.name} @@`,
      ...attributeLines(it.attributes, 300),
    ]),
  ].join('\n');
  const drifted = review.drift.some(
    ({ effect }) => effect === 'undone' || effect === 'overwritten',
  );
  return {
    version: 1,
    summary: summaryOf(review, true),
    counts: review.counts,
    losses: lossesOf(review.changes, protect).slice(0, MAX_LOSSES),
    addresses: [
      ...lines.slice(0, 15),
      ...(lines.length > 15 ? [`# and ${lines.length - 15} more`] : []),
    ].join('\n'),
    attributes:
      text.length > 3000 || review.changes.length > MAX_DETAILED
        ? `${clip(text, 3000)}\n# the full review has more`
        : text,
    conceals: !showValues || JSON.stringify(review).includes('hidden'),
    cautions: [
      ...blindSpots(circumstances),
      providerNote(circumstances),
      ...review.failedChecks.slice(0, 5).map(({ address }) => `**Check failed:** ${code(address)}`),
      review.renames.length > 0 &&
        '**This looks like a rename.** The full review has the `moved` block.',
      drifted && '**It overwrites a change made outside Terraform.**',
    ].filter((text) => text !== false),
  };
}

export function parseBrief(text: string): Brief | undefined {
  return readAs(briefSchema, parseJson(text));
}
