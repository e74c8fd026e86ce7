// Reads and writes a branch's index. `core/ledger/branch-index.ts` says what that is.

import type { Checkout } from '../../adapters/git/checkout.ts';
import type { BranchMove } from '../../core/approval/pushes.ts';
import { unique } from '../../core/collections.ts';
import type { Run } from '../../core/events/event.ts';
import {
  type BranchIndex,
  decodeIndex,
  encodeIndex,
  isSameIndex,
} from '../../core/ledger/branch-index.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import type { PostedStatus } from '../../core/ledger/statuses.ts';
import type { Branch } from '../../core/rounds/branch.ts';
import { buildIndex } from '../../core/rounds/unfinished.ts';
import type { Job } from '../job/services.ts';

/** Each may cost a request. More than one is needed only when another branch's index covers this one's. */
const MAX_COMMITS_TRIED = 3;

export interface IndexReading {
  /** Undefined until a round has written one, and after GitHub's retention has ended it. */
  index: BranchIndex | undefined;
  /** The branch's latest moves, newest first. */
  moves: BranchMove[];
}

export async function readIndex(
  { github, once, ledgers }: Job,
  { base, baseTip }: Snapshot,
): Promise<IndexReading> {
  if (base === undefined || baseTip === undefined) return { index: undefined, moves: [] };
  const all = await once(['latest moves', base, baseTip], () =>
    github.listBranchMoves(base, 'latest'),
  );
  const moves = all.filter(({ kind }) => kind !== 'deletion');
  const index = await once(['index', base, baseTip, ledgers.look], async () => {
    const login = await github.getLogin();
    const decode = (statuses: PostedStatus[]): BranchIndex | undefined =>
      decodeIndex(
        statuses.filter(({ creator }) => creator === login),
        base,
      );
    // The activity can lag behind the tip.
    const commits = moves.map(({ after }) => after);
    const indexed = await github.listIndexed(
      unique(commits.includes(baseTip) ? commits : [baseTip, ...commits]),
    );
    for (const { commit, statuses } of indexed.slice(0, MAX_COMMITS_TRIED)) {
      const found = decode(statuses) ?? decode(await github.listStatuses(commit, 0));
      if (found) return found;
    }
    return undefined;
  });
  return { index, moves };
}

/** The moves that the index does not know of. Without an index, only the push that started this run is looked at. */
export function listNewMoves({ index, moves }: IndexReading, { trigger, sha }: Run): BranchMove[] {
  if (!index) return moves.filter(({ after }) => trigger.kind === 'push' && after === sha);
  const known = moves.findIndex(({ after }) => after === index.upTo.commit);
  return known < 0 ? moves.filter(({ at }) => at >= index.upTo.at) : moves.slice(0, known);
}

/** Writes the index if it has changed. With `renew`, also if it has not, so that GitHub's retention starts anew. */
export async function keepIndex(
  job: Job,
  checkout: Checkout,
  { base, baseTip }: Snapshot,
  branch: Branch & IndexReading,
  { renew = false } = {},
): Promise<void> {
  const { github, run } = job;
  const { index, moves } = branch;
  // What a move means for the stacks can be told only from a checkout that has it.
  const unknown = index ? listNewMoves(branch, run) : moves;
  const own = unknown.findIndex(({ after }) => after === checkout.head);
  const upTo = unknown[own] ? { commit: checkout.head, at: unknown[own].at } : index?.upTo;
  if (base === undefined || baseTip === undefined || !upTo) return;
  const later = (own < 0 ? unknown : unknown.slice(0, own)).map(({ after }) => after);
  const wanted = buildIndex(branch, index, upTo, later, github.now());
  if (!renew && index && isSameIndex(wanted, index)) return;
  for (const page of encodeIndex(wanted, base, run.url)) await github.createStatus(baseTip, page);
}
