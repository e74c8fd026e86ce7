import { unique } from '../collections.ts';
import type { Pull } from '../events/pull.ts';
import type { Recorded } from './events.ts';
import { migrateRecord, readOldLink } from './migrations/records.ts';
import { migrateSignpost } from './migrations/signposts.ts';
import { decodePages, decodeSignpost, type LedgerPlace } from './pages.ts';
import { joinSignposts, type Signpost, unknownSignpost } from './signpost.ts';
import type { Snapshot } from './snapshot.ts';
import {
  type CommitStatus,
  type CommitStatuses,
  LEDGER_CONTEXT,
  type ListedStatus,
} from './statuses.ts';

/** Each home takes room in every link, so the oldest are let go. Their commits are long past by then. */
const MAX_HOMES = 8;
/** GitHub keeps 1,000 statuses of one name on a commit. The rest is for the jobs that are still writing. */
const FULL_HOME = 800;
/** Each costs a request. */
const MAX_DOUBTFUL_COMMITS = 3;

/**
 * Where a pull request's ledger is, going by the newest statuses of its commits, which are oldest
 * first. Returns undefined when it has none.
 */
export function locateLedger(
  pull: Pull,
  commits: CommitStatuses[],
  login: string,
): Signpost | undefined {
  const marked = commits.flatMap(({ commit, statuses }) => {
    const newest = statuses.find(({ context }) => context === LEDGER_CONTEXT);
    if (!newest) return [];
    const isOwn = newest.creator === login;
    return {
      commit,
      signpost: isOwn ? decodeSignpost(newest, { pull: pull.number, commit }) : undefined,
    };
  });
  // Another token's status, or that of another pull request with the same commit, can cover this one's.
  const doubtful = marked
    .slice(marked.findLastIndex(({ signpost }) => signpost) + 1)
    .slice(-MAX_DOUBTFUL_COMMITS)
    .map(({ commit }) => unknownSignpost([commit]));
  const own = commits.map(({ commit, statuses }) => ({
    commit,
    statuses: statuses.filter(({ creator }) => creator === login),
  }));
  const migrated = migrateSignpost(own, pull);

  const all = [migrated, ...marked.map(({ signpost }) => signpost), ...doubtful].filter(
    (it) => it !== undefined,
  );
  if (all.length === 0) return undefined;
  const ofHead = marked.find(({ commit }) => commit === pull.head);
  const joined = joinSignposts(all, ofHead ? ofHead.signpost : migrated);
  return { ...joined, homes: joined.homes.slice(-MAX_HOMES) };
}

/** The commit to add to, and all homes with it. `countPages` says how many statuses a home has. */
export function chooseHome(
  { homes, commit: head }: Pick<Snapshot, 'homes' | 'commit'>,
  countPages: (home: string) => number,
): { home: string; homes: string[] } {
  const last = homes.at(-1);
  const home =
    last === undefined || homes.includes(head) || countPages(last) >= FULL_HOME ? head : last;
  return { home, homes: unique([...homes, home]).slice(-MAX_HOMES) };
}

/** Whether a status may hold events, in today's format or an earlier one. */
export function mayHoldEvents(status: CommitStatus, pull: number | undefined): boolean {
  return status.context === LEDGER_CONTEXT || readOldLink(status, pull) !== undefined;
}

/** The events on one commit. `statuses` are all of its own token's, oldest first. */
export function decodeHome(statuses: ListedStatus[], place: LedgerPlace): Recorded[] {
  return [
    ...statuses.flatMap((status) => migrateRecord(status, place)),
    ...decodePages(statuses, place.pull),
  ];
}
