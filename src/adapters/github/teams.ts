import { code } from '../../core/markdown.ts';
import type { Failure } from '../../core/outcome.ts';
import { badInputs } from '../../core/stacks/settings/problems.ts';
import type { Client } from './client.ts';
import { GitHubFailure, ignoreMissing } from './errors.ts';

/** `client` has the `members-token`, since the workflow's own cannot read teams. */
export async function isTeamMember(
  client: Client,
  team: string,
  username: string,
): Promise<boolean> {
  const [org = '', slug = ''] = team.split('/');
  try {
    const response = await client.rest.teams
      .getMembershipForUserInOrg({ org, team_slug: slug, username })
      .catch(ignoreMissing);
    // Someone who has only been invited is `pending`.
    return response?.data.state === 'active';
  } catch (error) {
    if (!(error instanceof GitHubFailure && error.isDenied)) throw error;
    throw cannotReadTeam(team);
  }
}

export function cannotReadTeam(team: string): Failure {
  return badInputs([
    `\`members-token\` cannot read the team ${code(team)}. It must be valid, and have the organisation’s permission \`members: read\`.`,
  ]);
}
