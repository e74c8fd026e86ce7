// What a pull request, a push or the base branch changes, as GitHub tells it.
import { compare, type Comparison } from '../github/commits.ts';
import { recentlyMerged } from '../github/pulls.ts';
import type { Checkout } from '../runner/checkout.ts';
import type { Pull } from '../settings/pull.ts';
import type { Job } from './job.ts';
import type { Target } from './target.ts';

/** A stretch of a push: what one pull request brought, or commits that none did. */
export interface Landing {
  pull: Pull | undefined;
  changes: () => Promise<Comparison>;
}

/** Newest first. The rest of the push is looked at only if the caller goes on past its tip. */
export async function* landingsOf(job: Job, tip: Pull | undefined): AsyncGenerator<Landing> {
  let known: Promise<[Landing, ...Landing[]]> | undefined;
  const all = (): Promise<[Landing, ...Landing[]]> => (known ??= splitPush(job, tip));
  yield { pull: tip, changes: async () => (await all())[0].changes() };
  yield* (await all()).slice(1);
}

async function splitPush(job: Job, tip: Pull | undefined): Promise<[Landing, ...Landing[]]> {
  const { run, github } = job;
  const push = await readPush(job);
  const merged = push.commits.length > 1 ? await recentlyMerged(github, run.branch ?? '') : [];
  const earlier = push.commits
    .filter((commit) => commit !== run.sha)
    .flatMap((commit) => merged.find((pull) => pull.mergeCommit === commit) ?? [])
    .reverse();
  if (earlier.length === 0) return [{ pull: tip, changes: () => Promise.resolve(push) }];

  const landing = (pull: Pull | undefined, end: string, previous: Pull | undefined): Landing => ({
    pull,
    changes: () => compare(github, previous?.mergeCommit ?? startOfPush(job), end),
  });
  return [
    landing(tip, run.sha, earlier[0]),
    ...earlier.map((pull, at) => landing(pull, pull.mergeCommit ?? run.sha, earlier[at + 1])),
  ];
}

function startOfPush({ run: { trigger } }: Job): string | undefined {
  return trigger.kind === 'push' ? trigger.before : undefined;
}

/** After a forced push, a comparison misses what was dropped. */
async function readPush(job: Job): Promise<Comparison> {
  const push = await compare(job.github, startOfPush(job), job.run.sha);
  return { ...push, complete: push.complete && push.contains };
}

/** What the pull request, the queue's entry or the push changes. Undefined when the event is none of these. */
export async function readChanges(
  job: Job,
  pull: Pull | undefined,
): Promise<Comparison | undefined> {
  const { github, run } = job;
  const { trigger, sha } = run;
  if (trigger.kind === 'queue') return compare(github, trigger.baseSha, sha);
  if (pull) return compare(github, pull.baseSha, pull.head);
  return trigger.kind === 'push' ? readPush(job) : undefined;
}

/** What the base branch has that the checkout lacks. */
export async function readGainOfBase(
  { github }: Job,
  { base }: Target,
  { head, parents }: Checkout,
): Promise<Comparison | undefined> {
  if (base === undefined) return undefined;
  const gain = await compare(github, head, base);
  // GitHub does not know a commit that an earlier step made.
  return gain.complete || gain.files.length > 0 ? gain : compare(github, parents[0], base);
}
