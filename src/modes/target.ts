// Which pull request or commit a run is about.
import { setTimeout as sleep } from 'node:timers/promises';
import { historyOf } from '../gate/history.ts';
import type { Recorded } from '../gate/record.ts';
import { getPull, pullsOfCommit, recentlyMerged } from '../github/pulls.ts';
import { readLedger } from '../github/statuses.ts';
import { code, commitCode } from '../markdown.ts';
import type { Stop } from '../outcome.ts';
import type { Situation } from '../report/next-steps.ts';
import type { Checkout } from '../runner/checkout.ts';
import type { Pull } from '../settings/pull.ts';
import type { Job } from './job.ts';
import { forkStop } from './screen.ts';

export interface Target {
  pull: Pull | undefined;
  /** Where the records go. */
  commit: string;
  /** The branch that the code lands on. Undefined for a tag. */
  base: string | undefined;
}

const LOOKUP_WAITS_MS = [1000, 2000];

export function targetOf({ run }: Job, pull: Pull | undefined, commit: string): Target {
  return { pull, commit: pull?.head ?? commit, base: pull?.base ?? run.branch };
}

/** The pull request that the event or `pr-number` names. With `fresh`, the event's copy is not enough. */
export async function namedPull(
  { run: { trigger }, settings, github }: Job,
  { fresh }: { fresh: boolean },
): Promise<Pull | undefined> {
  const own = trigger.kind === 'pull' ? trigger.pull : undefined;
  const number = 'number' in trigger ? trigger.number : (settings.prNumber ?? own?.number);
  if (number === undefined) return undefined;
  return own?.number === number && !fresh ? own : getPull(github, number);
}

/** The pull request that a push merged, or else the open one whose head it is. `giveUp` may end the search early. */
export async function pushedPull(
  { run, github }: Job,
  giveUp?: () => Promise<boolean>,
): Promise<Pull | undefined> {
  const { trigger, branch, sha } = run;
  if (trigger.kind !== 'push' || branch === undefined) return undefined;
  const pick = (pulls: Pull[]): Pull | undefined =>
    pulls.find(({ state, base }) => state === 'merged' && base === branch) ??
    pulls.find(
      ({ state, head, headBranch, fork }) =>
        state === 'open' && head === sha && headBranch === branch && !fork,
    );

  let pull = pick(await pullsOfCommit(github, sha));
  if (pull || (await giveUp?.())) return pull;
  // The lookup by commit lags after a squash, and may never know a merge queue's commits.
  pull = (await recentlyMerged(github, branch)).find(({ mergeCommit }) => mergeCommit === sha);
  for (const wait of LOOKUP_WAITS_MS) {
    pull ??= await sleep(wait).then(async () => pick(await pullsOfCommit(github, sha)));
  }
  return pull;
}

export function holdsPull({ head, parents }: Checkout, pull: Pull): boolean {
  return head === pull.head || (parents.length > 1 && parents.includes(pull.head));
}

/** Objects unless the checkout is the pull request's code, or after its merge a commit of the base branch. */
export function wrongCheckout(
  { run }: Job,
  checkout: Checkout,
  pull: Pull | undefined,
  onBase: boolean,
): Stop | undefined {
  if (!pull || (pull.state === 'merged' && onBase)) return undefined;
  if (pull.fork) return forkStop(pull.number);
  if (holdsPull(checkout, pull)) return undefined;
  const ref = pull.state === 'merged' ? pull.base : `refs/pull/${pull.number}/merge`;
  return {
    reason: 'bad-input',
    cause: `The checkout is at ${commitCode(checkout.head)}, which is not the code of #${pull.number}.`,
    next:
      run.event === 'workflow_dispatch'
        ? `Run the workflow again, from the branch ${code(pull.state === 'merged' ? pull.base : pull.headBranch)}.`
        : `Give \`actions/checkout\` ${code(`ref: ${ref}`)} for this pull request, and start a new run.`,
  };
}

export function situationOf(
  { run, settings }: Job,
  { pull, base }: Target,
  plan: Recorded | undefined,
): Situation {
  return {
    pull,
    base,
    plan: plan && { id: plan.plan, runUrl: plan.runUrl },
    plansMergedCode: plan?.runUrl === run.url && run.trigger.kind !== 'pull',
    laterPlan:
      run.trigger.kind === 'push' &&
      plan?.plan !== undefined &&
      Number(plan.runUrl.split('/').at(-1)) > run.id,
    policy: settings.approval,
  };
}

/** A commit can be the head of two pull requests, and be planned by a push as well. */
export function recordsOf({ pull }: Target, records: Recorded[]): Recorded[] {
  return records.filter(({ pr }) => pr === pull?.number);
}

/** A stack's records on the target's commit. With `after`, older ones than that may be left out. */
export async function readHistory(
  { github }: Job,
  target: Target,
  stack: string,
  after?: number,
): Promise<Recorded[]> {
  const { records } = await readLedger(github, target.commit, after);
  return historyOf(recordsOf(target, records), stack);
}

/** An open pull request is asked about again. A merged one has no more to learn. */
export async function withFreshPull({ github }: Job, target: Target): Promise<Target> {
  const { pull } = target;
  return pull?.state === 'open' ? { ...target, pull: await getPull(github, pull.number) } : target;
}
