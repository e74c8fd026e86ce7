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

/** Searches every open issue of this token's, or else its 100 most recently updated closed ones. */
export async function findIssue(
  client: Client,
  { kind, stack, plan }: Marker,
  state: 'open' | 'closed',
): Promise<OwnIssue | undefined> {
  const creator = await client.getLogin();
  const { listForRepo } = client.rest.issues;
  const query = { ...client.repo, creator, state, sort: 'updated', per_page: 100 } as const;
  const issues =
    state === 'open' ? await client.paginate(listForRepo, query) : (await listForRepo(query)).data;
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
export function openIssue(client: Client, title: string, page: Comment): Promise<string> {
  const issue = { ...client.repo, title, body: composeComment(page) };
  return withRetries(
    async () => (await client.rest.issues.create(issue)).data.html_url,
    async () => (await findIssue(client, page.marker, 'open'))?.url,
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
