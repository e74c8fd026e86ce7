import type { GitHub } from '../../adapters/github/client.ts';
import { addCommentOrigins, type Conversation } from '../../adapters/github/comments.ts';
import { hasWriteAccess, readReviews } from '../../adapters/github/pulls.ts';
import { unique } from '../../core/collections.ts';
import { couldAffectPlans, type ApprovalEvent, type People } from '../../core/gate/approval.ts';

/** The reviews and comments that could affect these plans, and who of their writers has write access. */
export async function readPeople(
  github: GitHub,
  pull: number | undefined,
  planIds: string[],
  conversation: Conversation,
  knownWriters: string[] = [],
): Promise<People> {
  if (pull === undefined || planIds.length === 0) return { events: [], writers: [] };
  const matters = (event: ApprovalEvent): boolean => couldAffectPlans(event, planIds);
  const events = [
    ...(await readReviews(github, pull)),
    ...(await addCommentOrigins(github, pull, conversation.byPeople.filter(matters))),
  ];
  const writers: string[] = [];
  for (const login of unique(events.filter(matters).map((event) => event.login))) {
    if (knownWriters.includes(login) || (await hasWriteAccess(github, login))) writers.push(login);
  }
  return { events, writers };
}
