import type { GitHub } from '../../adapters/github/github.ts';
import { couldAffectPlans, type People } from '../../core/approval/approval.ts';
import { unique } from '../../core/collections.ts';
import type { ApprovalEvent } from '../../core/ledger/snapshot.ts';

/** The reviews and comments that could affect these plans, and who of their writers has write access. */
export async function readPeople(
  github: GitHub,
  all: ApprovalEvent[],
  planIds: string[],
): Promise<Omit<People, 'teams'>> {
  const mattering = new Set(all.filter((event) => couldAffectPlans(event, planIds)));
  const writers: string[] = [];
  for (const login of unique([...mattering].map((event) => event.login))) {
    if (await github.hasWriteAccess(login)) writers.push(login);
  }
  return {
    events: all.filter((event) => event.kind !== 'comment' || mattering.has(event)),
    writers,
  };
}
