// Which pull request or commit a run is about.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Recorded } from '../gate/record.ts';
import { compare, type Comparison } from '../github/commits.ts';
import { getPull, pullsOfCommit, recentlyMerged } from '../github/pulls.ts';
import { code } from '../markdown.ts';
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

/** A stretch of a push: what one pull request brought, or commits that none did. */
export interface Landing {
  pull: Pull | undefined;
  changes: () => Promise<Comparison>;
}

/** Newest first. The rest of the push is looked at only if the caller goes on past its tip. */
export async function* landingsOf(
  { run, github }: Job,
  tip: Pull | undefined,
): AsyncGenerator<Landing> {
  const before = run.trigger.kind === 'push' ? run.trigger.before : undefined;
  let known: Promise<Landing[]> | undefined;
  const all = (): Promise<Landing[]> =>
    (known ??= (async () => {
      const push = await changesOfPush(github, before, run.sha);
      const merged = push.commits.length > 1 ? await recentlyMerged(github, run.branch ?? '') : [];
      const earlier = push.commits
        .filter((commit) => commit !== run.sha)
        .flatMap((commit) => merged.filter((pull) => pull.mergeCommit === commit).slice(0, 1))
        .reverse();
      if (earlier.length === 0) return [{ pull: tip, changes: () => Promise.resolve(push) }];
      return [tip, ...earlier].map((pull, index) => ({
        pull,
        changes: () =>
          compare(
            github,
            earlier[index]?.mergeCommit ?? before,
            earlier[index - 1]?.mergeCommit ?? run.sha,
          ),
      }));
    })());
  yield { pull: tip, changes: async () => ((await all())[0] as Landing).changes() };
  yield* (await all()).slice(1);
}

/** After a forced push, a comparison misses what was dropped. */
export async function changesOfPush(
  github: Job['github'],
  before: string | undefined,
  after: string,
): Promise<Comparison> {
  const push = await compare(github, before, after);
  return { ...push, complete: push.complete && push.contains };
}

/** What the pull request, the queue's entry or the push changes. Undefined when the event is none of these. */
export async function changesOf(
  { run, github }: Job,
  pull: Pull | undefined,
): Promise<Comparison | undefined> {
  const { trigger, sha } = run;
  if (trigger.kind === 'queue') return compare(github, trigger.baseSha, sha);
  if (pull) return compare(github, pull.baseSha, pull.head);
  return trigger.kind === 'push' ? changesOfPush(github, trigger.before, sha) : undefined;
}

/** What the base branch has that the checkout lacks. */
export async function gainOfBase(
  { github }: Job,
  { base }: Target,
  { head, parents }: Checkout,
): Promise<Comparison | undefined> {
  if (base === undefined) return undefined;
  const gain = await compare(github, head, base);
  // GitHub does not know a commit that an earlier step made.
  return gain.complete || gain.files.length > 0 ? gain : compare(github, parents[0], base);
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
    cause: `The checkout is at ${code(checkout.head.slice(0, 7))}, which is not the code of #${pull.number}.`,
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
