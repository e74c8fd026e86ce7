// A branch may have had thousands of pull requests, and only a few are unfinished. Its index says which
// those are, so that a round need not read its history. The index lies in a status on the branch's
// tip. Each one replaces the last, and what has landed since `upTo` is found in the branch's activity.

import * as v from 'valibot';
import { sha256 } from '../digest.ts';
import { parseAs } from '../schema.ts';
import { effectSchema } from './events.ts';
import { unreadableLedger } from './pages.ts';
import { cutIntoPages, joinPages } from './paging.ts';
import { BRANCH_CONTEXT, type CommitStatus, splitLink } from './statuses.ts';

const INDEX_VERSION = '1';

const indexSchema = v.object({
  /** The latest move of the branch that has been taken into account. */
  upTo: v.object({ commit: v.string(), at: v.number() }),
  pulls: v.array(v.number()),
  /** Each with the commit that holds its ledger. `until` is the time of its last event, once it is finished. */
  issues: v.array(
    v.object({ number: v.number(), commit: v.string(), until: v.optional(v.number()) }),
  ),
  /** A push without a pull request has no ledger, so its entry holds what it changed. */
  pushes: v.array(
    v.object({
      before: v.string(),
      commit: v.string(),
      by: v.string(),
      at: v.number(),
      ...effectSchema.entries,
    }),
  ),
});

export type BranchIndex = v.InferOutput<typeof indexSchema>;

/** One commit can be the tip of several branches. */
function digestBranch(branch: string): string {
  return sha256(branch).slice(0, 8);
}

export function encodeIndex(index: BranchIndex, branch: string, runUrl: string): CommitStatus[] {
  return cutIntoPages(index, {
    context: BRANCH_CONTEXT,
    state: 'success',
    description: 'Where Planseal notes which merged work is unfinished. It is always green',
    link: `${runUrl}#index=${INDEX_VERSION}&of=${digestBranch(branch)}`,
  });
}

/** The last whole index among a commit's statuses, which are oldest first. Throws for a later format. */
export function decodeIndex(statuses: CommitStatus[], branch: string): BranchIndex | undefined {
  const pages = statuses.filter(
    ({ context, link }) =>
      context === BRANCH_CONTEXT && splitLink(link).values.of === digestBranch(branch),
  );
  const last = joinPages(pages).at(-1);
  if (!last) return undefined;
  const index =
    splitLink(last.status.link).values.index === INDEX_VERSION && parseAs(indexSchema, last.value);
  if (!index) throw unreadableLedger();
  return index;
}

export function isSameIndex(one: BranchIndex, other: BranchIndex): boolean {
  // The schema puts the keys in its own order.
  const [a, b] = [one, other].map((index) => JSON.stringify(v.parse(indexSchema, index)));
  return a === b;
}
