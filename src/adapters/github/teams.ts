import { badInputs } from '../../core/config/problems.ts';
import { code } from '../../core/markdown.ts';
import type { GitHub } from './client.ts';
import { GitHubFailure, ignoreMissing } from './errors.ts';

/** Those of the logins that are in each team. `github` has the `members-token`, since the workflow's own cannot read teams. */
export async function readTeamMembers(
  github: GitHub,
  teams: string[],
  logins: string[],
): Promise<Record<string, string[]>> {
  const members: Record<string, string[]> = {};
  for (const team of teams) {
    members[team] = [];
    for (const login of logins) if (await isMember(github, team, login)) members[team].push(login);
  }
  return members;
}

async function isMember(github: GitHub, team: string, username: string): Promise<boolean> {
  const [org = '', slug = ''] = team.split('/');
  try {
    const response = await github.rest.teams
      .getMembershipForUserInOrg({ org, team_slug: slug, username })
      .catch(ignoreMissing);
    // Someone who has only been invited is `pending`.
    return response?.data.state === 'active';
  } catch (error) {
    if (!(error instanceof GitHubFailure && error.isDenied)) throw error;
    throw badInputs([
      `\`members-token\` cannot read the team ${code(team)}. It must be valid, and have the organisation’s permission \`members: read\`.`,
    ]);
  }
}
