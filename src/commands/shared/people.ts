// Who has said what about a pull request's plans, and who they are.
import { GitHub } from '../../adapters/github/client.ts';
import { addCommentOrigins, type Conversation } from '../../adapters/github/comments.ts';
import { readFileAt } from '../../adapters/github/commits.ts';
import { hasWriteAccess, readReviews } from '../../adapters/github/pulls.ts';
import { readRepository } from '../../adapters/github/runs.ts';
import { readTeamMembers } from '../../adapters/github/teams.ts';
import { unique } from '../../core/collections.ts';
import { type ApprovalPolicy, CODE_OWNERS, listTeams } from '../../core/config/approval.ts';
import {
  CODE_OWNERS_FILES,
  type OwnersRule,
  parseCodeOwners,
} from '../../core/config/code-owners.ts';
import { type ApprovalEvent, couldAffectPlans, type People } from '../../core/gate/approval.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import type { ChangedFiles } from '../../core/stacks/changed-files.ts';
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

export async function readTeams(
  run: Run,
  membersToken: string | undefined,
  policies: ApprovalPolicy[],
  logins: string[],
): Promise<People['teams']> {
  if (membersToken === undefined) return undefined;
  return readTeamMembers(new GitHub(membersToken, run), listTeams(policies), unique(logins));
}

/** The base branch's CODEOWNERS, without this pull request's edits. It is read only if a policy asks for it. */
export async function readCodeOwners(
  github: GitHub,
  policies: ApprovalPolicy[],
  { pull, base }: Target,
  changes: ChangedFiles | undefined,
): Promise<OwnersRule[]> {
  if (!policies.some((it) => [...it.approvers, ...it.emergencyApprovers].includes(CODE_OWNERS))) {
    return [];
  }

  const mayEditFile =
    !changes?.complete || changes.files.some(({ path }) => CODE_OWNERS_FILES.includes(path));
  const ref =
    pull?.state === 'merged' && mayEditFile
      ? pull.baseSha
      : (base ?? (await readRepository(github)).defaultBranch);

  for (const path of CODE_OWNERS_FILES) {
    const text = await readFileAt(github, ref, path);
    if (text !== undefined) return parseCodeOwners(text);
  }
  return [];
}
