import {
  type Comment,
  composeComment,
  type Marker,
  parseComment,
} from '../../core/ledger/comment.ts';
import { type Client, withRetries } from './client.ts';

export interface OwnIssue extends Comment {
  number: number;
  url: string;
}

export async function listIssues(client: Client, state: 'open' | 'closed'): Promise<OwnIssue[]> {
  const creator = await client.getLogin();
  const { listForRepo } = client.rest.issues;
  const query = { ...client.repo, creator, state, sort: 'updated', per_page: 100 } as const;
  const issues =
    state === 'open' ? await client.paginate(listForRepo, query) : (await listForRepo(query)).data;
  return issues.flatMap(({ pull_request: pull, user, body, number, html_url: url }) => {
    const page = !pull && user?.login.toLowerCase() === creator && parseComment(body ?? '');
    return page ? { ...page, number, url } : [];
  });
}

/** Whether two markers are those of one issue, whatever it says. */
export function isSameIssue(one: Marker, other: Marker): boolean {
  return (
    one.kind === other.kind &&
    one.stack === other.stack &&
    one.plan === other.plan &&
    (one.kind !== 'overview' || one.branch === other.branch)
  );
}

/** Returns the issue's URL. */
export function openIssue(client: Client, title: string, page: Comment): Promise<string> {
  const issue = { ...client.repo, title, body: composeComment(page) };
  return withRetries(
    async () => (await client.rest.issues.create(issue)).data.html_url,
    async () =>
      (await listIssues(client, 'open')).find(({ marker }) => isSameIssue(marker, page.marker))
        ?.url,
  );
}

/** Returns the issue's URL. */
export async function updateIssue(
  client: Client,
  number: number,
  title: string,
  page: Comment,
  state: 'open' | 'closed',
): Promise<string> {
  const issue = { ...client.repo, issue_number: number, title, body: composeComment(page), state };
  return (await client.rest.issues.update(issue)).data.html_url;
}
