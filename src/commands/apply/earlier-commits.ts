// Records lie on commits. If a pull request is applied at commit A, then at B, and is then forced back
// to A, the record there would still say "applied" while the state is B's. So before it applies an
// open pull request, a job marks what was settled on its earlier commits as undone.
import type { GitHub } from '../../adapters/github/client.ts';
import { compareCommits } from '../../adapters/github/commits.ts';
import { readHistory, writeRecord } from '../../adapters/github/statuses.ts';
import { getPlanId, type Recorded, type Stale } from '../../core/lifecycle/events.ts';
import { readEarlierCommit } from '../../core/lifecycle/state.ts';
import type { Target } from '../../core/lifecycle/target.ts';

/** Each costs a request. */
const MAX_COMMITS = 20;

export async function invalidateEarlierCommits(
  github: GitHub,
  target: Target,
  stack: string,
  history: Recorded[],
): Promise<void> {
  const { pull } = target;
  if (pull?.state !== 'open') return;

  // Each attempt names the commit that the pull request was at before, which finds those that a forced push has dropped.
  const commits = new Set([target.commit]);
  let branchCommits: string[] | undefined;
  for (const commit of commits) {
    if ([...commits].indexOf(commit) > MAX_COMMITS) return;
    const at = { ...target, commit };
    const records = commit === target.commit ? history : await readHistory(github, at, stack);
    const { settled, wasApplied, before } = readEarlierCommit(records);
    if (commit !== target.commit && settled) {
      const event: Stale = {
        kind: 'stale',
        planId: getPlanId(settled),
        reason: 'state-changed',
        byPull: pull.number,
        undone: true,
      };
      await writeRecord(github, at, stack, {
        event,
        description: 'Stale, re-plan needed: a later commit was applied',
      });
    }
    // The job that applied that commit has marked all before it.
    if (commit !== target.commit && wasApplied) continue;

    // Where a commit was never planned, the trail ends, and the branch's own commits take over.
    if (before.length === 0) {
      branchCommits ??= (
        await compareCommits(github, pull.baseSha, pull.head)
      ).commits.toReversed();
    }
    for (const next of before.length > 0 ? before : (branchCommits ?? [])) commits.add(next);
  }
}
