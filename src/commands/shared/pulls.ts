// Which pull request a run is about, and which others there are.

import type { ListedPull } from '../../adapters/github/pull-queries.ts';
import { namedPullNumber } from '../../core/events/event.ts';
import type { Pull } from '../../core/events/pull.ts';
import type { BranchIndex } from '../../core/ledger/branch-index.ts';
import { locateLedger } from '../../core/ledger/locate.ts';
import type { Signpost } from '../../core/ledger/signpost.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { chooseTarget } from '../../core/ledger/target.ts';
import { selectPushedPull } from '../../core/rounds/selection.ts';
import type { Job } from '../job/services.ts';
import { splitPush } from './changes.ts';

const LOOKUP_WAITS_MS = [1000, 2000];

/** Asks once for the pull request that a push merged or updated. Undefined for any other event. */
export async function lookUpPushedPull({
  github,
  run: { trigger, branch, sha },
}: Job): Promise<Pull | undefined> {
  if (trigger.kind !== 'push' || branch === undefined) return undefined;
  return selectPushedPull(await github.listPullsOfCommit(sha), branch, sha);
}

/** For when that found nothing. GitHub's index lags after a squash, and may never list a merge queue's commits. */
export async function waitForPushedPull(job: Job): Promise<Pull | undefined> {
  const { run, github } = job;
  if (run.trigger.kind !== 'push' || run.branch === undefined) return undefined;
  const merged = await github.listRecentlyMerged(run.branch);
  let pull = merged.find(({ mergeCommit }) => mergeCommit === run.sha);
  for (const wait of LOOKUP_WAITS_MS) {
    if (pull) break;
    await job.sleep(wait);
    pull = await lookUpPushedPull(job);
  }
  return pull;
}

export function findPushedPull(job: Job): Promise<Pull | undefined> {
  return job.once(
    ['pushed pull'],
    async () => (await lookUpPushedPull(job)) ?? waitForPushedPull(job),
  );
}

/** The pull request that the event or `pr-number` names, or those that a push has brought, oldest first. Undefined stands for a commit that has none. */
export async function listEventPulls(
  job: Job,
  prNumber: number | undefined,
): Promise<(number | undefined)[]> {
  const { trigger } = job.run;
  const named = namedPullNumber(trigger, prNumber);
  if (named !== undefined || trigger.kind !== 'push') return [named];
  const stretches = await splitPush(job, trigger.before, await findPushedPull(job));
  return stretches.map(({ pull }) => pull?.number).toReversed();
}

/** The pull request of that number, or else the commit. */
export function readTarget(
  { ledgers, run }: Job,
  number: number | undefined,
  commit: string,
): Promise<Snapshot> {
  return number === undefined
    ? ledgers.read(chooseTarget(run, undefined, commit))
    : ledgers.readPull(number);
}

export interface OtherPull extends ListedPull {
  /** Undefined when it has no ledger. */
  signpost: Signpost | undefined;
}

/** The other pull requests against the target's base, as they were at this job's last look. */
export async function recallOtherPulls(
  { github, once, ledgers }: Job,
  { pull: own, base, baseTip }: Snapshot,
  which: 'unmerged' | 'merged',
): Promise<OtherPull[]> {
  if (base === undefined) return [];
  const all = await once(['pulls', base, baseTip, ledgers.look, which], async () => {
    const login = await github.getLogin();
    return (await github.listPulls(base, which)).map((it) => ({
      ...it,
      signpost: locateLedger(it.pull, it.commits, login),
    }));
  });
  return all.filter(({ pull }) => pull.number !== own?.number);
}

/** For an answer about the past of a pull request or its base. It holds for as long as neither moves. */
export function onceForTips<T>(
  { once }: Job,
  snapshot: Snapshot,
  key: unknown[],
  find: () => Promise<T>,
): Promise<T> {
  const { pull, commit, base, baseTip, defaultTip } = snapshot;
  return once([pull?.number, pull?.state, commit, base, baseTip, defaultTip, ...key], find);
}

/** The latest merged pull requests, and any older ones that the branch's index calls unfinished. */
export async function recallMergedPulls(
  job: Job,
  snapshot: Snapshot,
  index: BranchIndex | undefined,
): Promise<OtherPull[]> {
  const { github, once, ledgers } = job;
  const latest = await recallOtherPulls(job, snapshot, 'merged');
  const numbers = (index?.pulls ?? []).filter(
    (number) =>
      number !== snapshot.pull?.number && !latest.some(({ pull }) => pull.number === number),
  );
  const older =
    numbers.length > 0
      ? await once(['numbered', numbers, ledgers.look], () => github.listNumbered(numbers))
      : [];
  const login = await github.getLogin();
  return [
    ...latest,
    ...older.map((it) => ({ ...it, signpost: locateLedger(it.pull, it.commits, login) })),
  ];
}
