// Which pull request a run is about.
import { setTimeout as sleep } from 'node:timers/promises';
import type { GitHub } from '../../adapters/github/client.ts';
import { getPull, listPullsOfCommit, listRecentlyMerged } from '../../adapters/github/pulls.ts';
import { selectPushedPull } from '../../core/lifecycle/selection.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { namedPullNumber, type Run, type Trigger } from '../../core/trigger/event.ts';
import type { Pull } from '../../core/trigger/pull.ts';

const LOOKUP_WAITS_MS = [1000, 2000];

/** The pull request that the event or `pr-number` names, as it is now. */
export async function readNamedPull(
  github: GitHub,
  trigger: Trigger,
  prNumber: number | undefined,
): Promise<Pull | undefined> {
  const number = namedPullNumber(trigger, prNumber);
  return number === undefined ? undefined : getPull(github, number);
}

/** The same, but for a `pull_request` event as it was then. That is the commit which the job has checked out. */
export async function readEventPull(
  github: GitHub,
  trigger: Trigger,
  prNumber: number | undefined,
): Promise<Pull | undefined> {
  const isOwn =
    trigger.kind === 'pull' && trigger.pull.number === namedPullNumber(trigger, prNumber);
  return isOwn ? trigger.pull : readNamedPull(github, trigger, prNumber);
}

/** Asks once for the pull request that a push merged or updated. Undefined for any other event. */
export async function lookUpPushedPull(
  github: GitHub,
  { trigger, branch, sha }: Run,
): Promise<Pull | undefined> {
  if (trigger.kind !== 'push' || branch === undefined) return undefined;
  return selectPushedPull(await listPullsOfCommit(github, sha), branch, sha);
}

/** For when that found nothing. GitHub's index lags after a squash, and may never list a merge queue's commits. */
export async function waitForPushedPull(github: GitHub, run: Run): Promise<Pull | undefined> {
  if (run.trigger.kind !== 'push' || run.branch === undefined) return undefined;
  const merged = await listRecentlyMerged(github, run.branch);
  let pull = merged.find(({ mergeCommit }) => mergeCommit === run.sha);
  for (const wait of LOOKUP_WAITS_MS) {
    if (pull) break;
    await sleep(wait);
    pull = await lookUpPushedPull(github, run);
  }
  return pull;
}

export async function findPushedPull(github: GitHub, run: Run): Promise<Pull | undefined> {
  return (await lookUpPushedPull(github, run)) ?? waitForPushedPull(github, run);
}

/** The target with its pull request as it is now. A merged one cannot change, so only an open one is read again. */
export async function refreshTarget(github: GitHub, target: Target): Promise<Target> {
  const { pull } = target;
  return pull?.state === 'open' ? { ...target, pull: await getPull(github, pull.number) } : target;
}
