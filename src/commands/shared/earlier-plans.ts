// Records lie on commits, so the plans whose approvals could be kept have to be looked for on earlier ones.
import type { GitHub } from '../../adapters/github/client.ts';
import { readRecords } from '../../adapters/github/statuses.ts';
import { findSamePlans } from '../../core/gate/same-plans.ts';
import type { Planned, Recorded } from '../../core/lifecycle/events.ts';
import { readEarlierCommit } from '../../core/lifecycle/state.ts';
import { type Target, targetRecords } from '../../core/lifecycle/target.ts';

/** Each costs a request. */
const MAX_COMMITS = 20;

export interface EarlierPlansRequest {
  target: Target;
  /** The records on the target's own commit, and those of their plans that may keep an approval. */
  records: Recorded[];
  plans: Recorded<Planned>[];
  /** The pull request's commits, oldest first. */
  commits: string[];
}

/** Goes back through the pull request until each plan's run of equal plans is known. Returns all records read, oldest first. */
export async function readEarlierRecords(
  github: GitHub,
  { target, records, plans, commits }: EarlierPlansRequest,
): Promise<Recorded[]> {
  if (!target.pull || plans.length === 0) return [];

  let known = records;
  const read = new Set([target.commit]);
  while (
    read.size <= MAX_COMMITS &&
    !plans.every((plan) => findSamePlans(plan, known).isComplete)
  ) {
    // An attempt names the commit before it, which finds those that a forced push has dropped.
    const candidates = [...readEarlierCommit(known).before.toReversed(), ...commits.toReversed()];
    const commit = candidates.find((it) => !read.has(it));
    if (commit === undefined) break;

    read.add(commit);
    const found = targetRecords(target, (await readRecords(github, commit)).records);
    known = [...known, ...found].sort((a, b) => a.id - b.id);
  }
  return known;
}

/** The plans that an approval could name and still count, or be worth an explanation. */
export function listApprovablePlanIds(
  plans: Recorded<Planned>[],
  earlierRecords: Recorded[],
): string[] {
  return plans.flatMap((plan) => {
    const { same, other } = findSamePlans(plan, earlierRecords);
    return [plan, ...same, ...(other ? [other] : [])].map(({ planId }) => planId);
  });
}
