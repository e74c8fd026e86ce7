import * as v from 'valibot';

const count = v.number();

/** How many resources a plan changes in each way. Envelopes and briefs store this. */
export const countsSchema = v.object({
  add: count,
  change: count,
  destroy: count,
  replace: count,
  import: count,
  move: count,
  forget: count,
  other: count,
});

export type Counts = v.InferOutput<typeof countsSchema>;

export function sumCounts(all: Counts[]): Counts {
  const kinds = Object.keys(countsSchema.entries) as (keyof Counts)[];
  return Object.fromEntries(
    kinds.map((kind) => [kind, all.reduce((sum, counts) => sum + counts[kind], 0)]),
  ) as Counts;
}
