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
