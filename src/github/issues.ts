import { composeComment, parseComment, type Comment } from '../report/comment.ts';
import { retrying, type GitHub } from './client.ts';

export interface DriftIssue extends Comment {
  number: number;
  url: string;
}

/** Every open issue is searched, and of the closed ones the 100 most recently updated. */
export async function findDriftIssue(
  github: GitHub,
  stack: string,
  state: 'open' | 'closed',
): Promise<DriftIssue | undefined> {
  const creator = await github.identity();
  const query = { creator, state, sort: 'updated', per_page: 100 } as const;
  const issues =
    state === 'open'
      ? await github.list('GET /issues', query)
      : await github.request('GET /issues', query);
  for (const { number, html_url: url, body, user, pull_request: isPull } of issues) {
    const page =
      !isPull && user?.login.toLowerCase() === creator ? parseComment(body ?? '') : undefined;
    if (page?.marker.kind === 'drift' && page.marker.stack === stack) {
      return { ...page, number, url };
    }
  }
  return undefined;
}

/** Returns the issue's address. */
export function openIssue(github: GitHub, title: string, page: Comment): Promise<string> {
  const issue = { title, body: composeComment(page) };
  return retrying(
    async () => (await github.request('POST /issues', issue)).html_url,
    async () => (await findDriftIssue(github, page.marker.stack, 'open'))?.url,
  );
}

export async function updateIssue(
  github: GitHub,
  number: number,
  title: string,
  page: Comment,
  state: 'open' | 'closed',
): Promise<string> {
  const issue = { issue_number: number, title, body: composeComment(page), state };
  return (await github.request('PATCH /issues/{issue_number}', issue)).html_url;
}
