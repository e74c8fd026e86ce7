// What a leg of a matrix leaves for `summary` mode. It is stored unencrypted, and holds only what
// the review shows.
import * as z from 'zod';
import { clip } from '../markdown.ts';
import { countsSchema } from '../plan/changes.ts';
import { parseJson } from '../plan/json.ts';
import { changeLines, verbOf } from './attributes.ts';
import { blindSpots } from './cautions.ts';
import { addressLines, lossesOf, summaryOf } from './changes.ts';
import type { Dossier } from './review.ts';

const MAX_LOSSES = 2000;

const briefSchema = z.object({
  version: z.literal(1),
  summary: z.string(),
  counts: countsSchema,
  losses: z.array(
    z.object({ verb: z.string(), address: z.string(), why: z.string(), protected: z.boolean() }),
  ),
  /** Lines of a `diff` block: the addresses, and then the attributes. */
  addresses: z.string(),
  attributes: z.string(),
  cautions: z.array(z.string()),
});

export type Brief = z.infer<typeof briefSchema>;

export function briefOf({ review, protect, circumstances }: Dossier): Brief {
  const lines = addressLines(review);
  const attributes = review.changes
    .slice(0, 50)
    .flatMap((change) => [
      `@@ ${verbOf(change)} ${change.address} @@`,
      ...changeLines(change, 1000),
    ]);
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
    attributes: clip(attributes.join('\n'), 3000),
    cautions: [
      ...blindSpots(circumstances),
      ...(review.renames.length > 0
        ? ['**This looks like a rename.** The full review has the `moved` block.']
        : []),
      ...(drifted ? ['**It overwrites a change made outside Terraform.**'] : []),
    ],
  };
}

export function parseBrief(text: string): Brief | undefined {
  return briefSchema.safeParse(parseJson(text)).data;
}
