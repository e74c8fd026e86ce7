// The entries of a matrix. Each job costs a runner's start, a checkout and a download of the
// providers, so when there are more stacks than `max-jobs`, some share a job.
import { groupBy } from '../collections.ts';
import { canonicalText, type JsonObject } from '../json.ts';
import { andMore, clip } from '../markdown.ts';
import type { VersionKey } from '../stacks/versions/ranges.ts';

/** The work on one stack. */
export interface StackJob {
  stack: string;
  /** From the workspace. */
  directory: string;
  wave: number;
  /** What the workflow's own steps get. Only stacks for which all of it is equal can share a job. */
  setUp: { environment: string; 'pr-number': number | ''; ref: string } & Record<
    VersionKey,
    string
  >;
  matrix: JsonObject;
}

/** The order of the stacks is kept within each job. There are more than `maxJobs` only when fewer cannot do. */
export function buildMatrix(
  stacks: StackJob[],
  maxJobs: number,
  maxStacks = Infinity,
): JsonObject[] {
  const groups = [
    ...groupBy(stacks, ({ setUp, matrix }) => canonicalText([setUp, matrix])).values(),
  ].map((members) => ({ members, jobs: Math.max(1, Math.ceil(members.length / maxStacks)) }));
  // Each further job goes to the group whose jobs are the longest.
  const used = groups.reduce((sum, { jobs }) => sum + jobs, 0);
  for (let left = Math.min(maxJobs, stacks.length) - used; left > 0; left--) {
    groups.reduce((a, b) => (b.members.length / b.jobs > a.members.length / a.jobs ? b : a)).jobs++;
  }

  const position = new Map(stacks.map((stack, at) => [stack, at]));
  return groups
    .flatMap(({ members, jobs }) => [
      ...groupBy(members, (_, at) => Math.floor((at * jobs) / members.length)).values(),
    ])
    .sort(([a], [b]) => (position.get(a) ?? 0) - (position.get(b) ?? 0))
    .map(toEntry);
}

function toEntry(stacks: [StackJob, ...StackJob[]]): JsonObject {
  const [{ stack, directory, wave, setUp, matrix }] = stacks;
  return {
    job: clip(stack, 60) + andMore(stacks.length - 1),
    stack: stacks.map((it) => it.stack).join('\n'),
    'working-directory': stacks.length === 1 ? directory : '',
    ...setUp,
    wave,
    ...matrix,
  };
}
