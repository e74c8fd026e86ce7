// What a pull request, a push or the base branch changes, according to GitHub.

import { type Comparison, UNKNOWN_COMPARISON } from '../../adapters/github/commits.ts';
import type { GitHub } from '../../adapters/github/github.ts';
import type { CheckedOutCommit } from '../../core/events/access.ts';
import type { Run } from '../../core/events/event.ts';
import type { Pull } from '../../core/events/pull.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { listTreeChanges } from '../../core/stacks/changed-files.ts';
import {
  parseEarlierSettings,
  SETTINGS_FILE,
  type SettingsFile,
} from '../../core/stacks/settings/settings-file.ts';
import type { Job } from '../job/services.ts';

/** What the pull request, the queue's entry or the push changes. Undefined when the event is none of these. */
export async function readChanges(
  { github, run }: Job,
  pull: Pull | undefined,
  checkout: CheckedOutCommit,
): Promise<Comparison | undefined> {
  const changes = await compareForEvent(github, run, pull, checkout);
  return changes && addSettingsEdit(github, changes);
}

/** Reads both versions of the settings file, if the change edits it. */
export async function addSettingsEdit(github: GitHub, changes: Comparison): Promise<Comparison> {
  const { range, files } = changes;
  if (!range || !files.some(({ path }) => path === SETTINGS_FILE)) return changes;
  const [before, after] = await Promise.all(range.map((commit) => readSettingsAt(github, commit)));
  return { ...changes, settingsEdit: { before, after } };
}

/** Undefined when the file does not parse. */
export async function readSettingsAt(
  github: GitHub,
  commit: string,
): Promise<SettingsFile | undefined> {
  return parseEarlierSettings((await github.readFile(commit, SETTINGS_FILE)) ?? '');
}

async function compareForEvent(
  github: GitHub,
  run: Run,
  pull: Pull | undefined,
  checkout: CheckedOutCommit,
): Promise<Comparison | undefined> {
  const { trigger } = run;
  if (trigger.kind === 'queue') return github.compareCommits(trigger.baseSha, run.sha);
  if (pull) {
    const mergedOnto = findMergedOnto(checkout, pull);
    return github.compareCommits(
      pull.baseSha,
      pull.head,
      mergedOnto === undefined ? undefined : [mergedOnto, checkout.head],
    );
  }
  return trigger.kind === 'push' ? readPush(github, trigger.before, run.sha) : undefined;
}

export async function readPush(
  github: GitHub,
  before: string | undefined,
  after: string,
): Promise<Comparison> {
  const push = await github.compareCommits(before, after);
  // After a forced push, a comparison misses the changes of the commits that were dropped.
  return { ...push, complete: push.complete && (push.contains || push.byTrees === true) };
}

/** A stretch of a push: the commits that one pull request brought, or that none did. */
export interface MergedChange {
  pull: Pull | undefined;
  changes: Comparison;
}

/** A merge queue can land several pull requests in one push. Returns them newest first. `tip` brought the last commit. */
export async function splitPush(
  { github, run: { sha, branch = '' } }: Job,
  before: string | undefined,
  tip: Pull | undefined,
): Promise<MergedChange[]> {
  const push = await readPush(github, before, sha);
  const merged = push.commits.length > 1 ? await github.listRecentlyMerged(branch) : [];
  const earlier = push.commits
    .filter((commit) => commit !== sha)
    .flatMap((commit) => merged.find((pull) => pull.mergeCommit === commit) ?? []);
  if (earlier.length === 0) return [{ pull: tip, changes: push }];

  const stretches: MergedChange[] = [];
  let start = before;
  for (const pull of [...earlier, tip]) {
    const end = pull === tip ? sha : (pull?.mergeCommit ?? sha);
    stretches.unshift({ pull, changes: await github.compareCommits(start, end) });
    start = end;
  }
  return stretches;
}

/** When the checkout is a merge of the pull request, as GitHub's test merge is: the base's commit that it was merged onto. */
function findMergedOnto(
  { parents: [first, second] }: CheckedOutCommit,
  pull: Pull | undefined,
): string | undefined {
  return pull && second === pull.head ? first : undefined;
}

/** What the base branch has gained that the checkout lacks. Undefined for a tag, which has no base. */
export async function readBaseDiff(
  github: GitHub,
  { base, baseTip, pull }: Pick<Snapshot, 'base' | 'baseTip' | 'pull'>,
  checkout: CheckedOutCommit,
): Promise<Comparison | undefined> {
  if (base === undefined) return undefined;
  if (baseTip === undefined) return UNKNOWN_COMPARISON;
  const { head, parents } = checkout;
  const mergedOnto = pull?.state === 'open' ? findMergedOnto(checkout, pull) : undefined;
  if (baseTip === head || baseTip === mergedOnto) {
    return { ...UNKNOWN_COMPARISON, complete: true, contains: baseTip === head };
  }
  const diff = await github.compareCommits(head, baseTip, [mergedOnto ?? head, baseTip]);
  if (diff.complete || diff.files.length > 0) return diff;
  // GitHub does not know a commit that an earlier step of this job made, but it knows its parent.
  return github.compareCommits(parents[0], baseTip);
}

/**
 * The same for a job that judges the whole branch. A run that outlives its pull request still has the test
 * merge checked out, which is no part of the branch, and may have files that the branch has never kept.
 */
export async function readBranchDiff(
  github: GitHub,
  snapshot: Pick<Snapshot, 'base' | 'baseTip' | 'pull'>,
  checkout: CheckedOutCommit,
): Promise<Comparison | undefined> {
  const { pull, baseTip } = snapshot;
  const diff = await readBaseDiff(github, snapshot, checkout);
  if (!diff?.complete || diff.contains || pull?.state !== 'merged' || !baseTip) return diff;
  const [own, theirs] = [await github.listTree(checkout.head), await github.listTree(baseTip)];
  return own && theirs
    ? { ...diff, files: listTreeChanges(own, theirs) }
    : { ...diff, complete: false };
}
