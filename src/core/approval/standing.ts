// What is left of each person's reviews and comments, once their later ones are taken into account.
import { groupBy } from '../collections.ts';
import type { ApprovalEvent } from '../ledger/snapshot.ts';
import { isEdited } from './approval.ts';

export interface Standing {
  login: string;
  /** What they have approved and not taken back, oldest first. */
  approvals: ApprovalEvent[];
  /** Whether they have asked for changes, and approved nothing since. */
  objects: boolean;
}

export function listStandings(events: ApprovalEvent[]): Standing[] {
  // Within one second the order is unknown, so a review, which may be an objection, is taken to be later.
  const tieBreak = ({ kind }: ApprovalEvent): number => (kind === 'comment' ? 0 : 1);
  const sorted = events.toSorted((a, b) => a.at - b.at || tieBreak(a) - tieBreak(b));

  return [...groupBy(sorted, (event) => event.login)].map(([login, theirs]) => {
    // A request for changes, or a dismissal, takes back all that this person approved before it.
    const lastReset = theirs.findLastIndex(
      ({ kind }) => kind === 'change-request' || kind === 'dismissed',
    );
    const approvals = theirs.slice(lastReset + 1);
    const objects = theirs[lastReset]?.kind === 'change-request' && approvals.every(isEdited);
    return { login, approvals, objects };
  });
}
