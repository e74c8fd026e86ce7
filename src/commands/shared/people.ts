// Who has said what about a pull request's plans, and who they are.
import { GitHub } from '../../adapters/github/client.ts';
import { addCommentOrigins, type Conversation } from '../../adapters/github/comments.ts';
import { hasWriteAccess, readReviews } from '../../adapters/github/pulls.ts';
import { readTeamMembers } from '../../adapters/github/teams.ts';
import { unique } from '../../core/collections.ts';
import { listTeams, type ApprovalPolicy } from '../../core/config/approval.ts';
import { couldAffectPlans, type ApprovalEvent, type People } from '../../core/gate/approval.ts';
import type { Run } from '../../core/trigger/event.ts';

export interface PeopleRequest {
  pull: number | undefined;
  planIds: string[];
  conversation: Conversation;
  /** Logins that an earlier reading has found to have write access. */
  knownWriters?: string[];
}

/** The reviews and comments that could affect these plans, and who of their writers has write access. */
export async function readPeople(
  github: GitHub,
  { pull, planIds, conversation, knownWriters = [] }: PeopleRequest,
): Promise<Omit<People, 'teams'>> {
  if (pull === undefined) return { events: [], writers: [] };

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

export async function readTeams(
  run: Run,
  membersToken: string | undefined,
  policies: ApprovalPolicy[],
  logins: string[],
): Promise<People['teams']> {
  if (membersToken === undefined) return undefined;
  return readTeamMembers(new GitHub(membersToken, run), listTeams(policies), unique(logins));
}
