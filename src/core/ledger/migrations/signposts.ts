// A pull request of an earlier release has no signpost. The newest of its old statuses say as much.

import { unique } from '../../collections.ts';
import type { Pull } from '../../events/pull.ts';
import { digestStackNames, type Signpost } from '../signpost.ts';
import { type CommitStatuses, splitLink } from '../statuses.ts';
import { readOldLink } from './records.ts';

/** Each home costs a request, and room in every later link. */
const MAX_OLD_HOMES = 6;

const APPLY_STATES = ['started', 'applied', 'incomplete'];

/** `commits` are oldest first. Returns undefined when none has a record of an earlier release. */
export function migrateSignpost(
  commits: CommitStatuses[],
  { number, head }: Pick<Pull, 'number' | 'head'>,
): Signpost | undefined {
  const records = commits.flatMap(({ commit, statuses }) =>
    statuses.flatMap((status) => {
      const link = readOldLink(status, number);
      return link ? { ...link, commit, at: status.at } : [];
    }),
  );
  // The status `planseal-applied/STACK` named a commit that was applied before the merge.
  const appliedCommits = commits
    .flatMap(({ statuses }) => statuses)
    .filter(({ context }) => context.startsWith('planseal-applied/'))
    .map(({ link }) => splitLink(link).values)
    .flatMap(({ pr, commit }) => (pr === String(number) ? (commit ?? []) : []));
  if (records.length === 0) return undefined;

  const ofHead = records.filter(({ commit }) => commit === head).map(({ values }) => values);
  const isSettled = ({ state = '', reason, flags }: (typeof ofHead)[number]): boolean =>
    ['summary', 'applied', 'empty'].includes(state) && (reason ?? flags) === undefined;
  const newestFirst = [...appliedCommits, ...records.map(({ commit }) => commit).reverse()];
  return {
    homes: unique([head, ...newestFirst])
      .slice(0, MAX_OLD_HOMES)
      .reverse(),
    stacks: digestStackNames(unique(records.map(({ stack }) => stack))),
    isDone: ofHead.some(({ state }) => state === 'summary') && ofHead.every(isSettled),
    hasApplies:
      appliedCommits.length > 0 ||
      records.some(({ values }) => APPLY_STATES.includes(values.state ?? '')),
    until: Math.max(...records.map(({ at }) => at)) + 1000,
  };
}
