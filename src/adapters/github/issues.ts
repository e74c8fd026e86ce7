import {
  type Comment,
  composeComment,
  type Marker,
  parseComment,
} from '../../core/formats/comment.ts';
import { type GitHub, withRetries } from './client.ts';

export interface OwnIssue extends Comment {
  number: number;
  url: string;
}

/** Searches every open issue of this token's, or else its 100 most recently updated closed ones. */
export async function findIssue(
  github: GitHub,
  { kind, stack, plan }: Marker,
  state: 'open' | 'closed',
): Promise<OwnIssue | undefined> {
  const creator = await github.getLogin();
  const { listForRepo } = github.rest.issues;
  const query = { ...github.repo, creator, state, sort: 'updated', per_page: 100 } as const;
  const issues =
    state === 'open' ? await github.paginate(listForRepo, query) : (await listForRepo(query)).data;
  for (const issue of issues) {
    if (issue.pull_request || issue.user?.login.toLowerCase() !== creator) continue;
    const page = parseComment(issue.body ?? '');
    if (page?.marker.kind === kind && page.marker.stack === stack && page.marker.plan === plan) {
      return { ...page, number: issue.number, url: issue.html_url };
    }
  }
  return undefined;
}

/** Returns the issue's URL. */
export function openIssue(github: GitHub, title: string, page: Comment): Promise<string> {
  const issue = { ...github.repo, title, body: composeComment(page) };
  return withRetries(
    async () => (await github.rest.issues.create(issue)).data.html_url,
    async () => (await findIssue(github, page.marker, 'open'))?.url,
  );
}

/** Returns the issue's URL. */
export async function updateIssue(
  github: GitHub,
  number: number,
  title: string,
  page: Comment,
  state: 'open' | 'closed',
): Promise<string> {
  const issue = { ...github.repo, issue_number: number, title, body: composeComment(page), state };
  return (await github.rest.issues.update(issue)).data.html_url;
}
