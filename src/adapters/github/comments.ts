import { type Comment, composeComment, type PostedComment } from '../../core/ledger/comment.ts';
import { blocks } from '../../core/markdown.ts';
import { type Client, withRetries } from './client.ts';
import { ignoreMissing } from './errors.ts';

export async function putComment(
  client: Client,
  pull: number,
  id: number | undefined,
  comment: Comment,
): Promise<PostedComment> {
  const body = composeComment(comment);
  const edited =
    id === undefined
      ? undefined
      : await client.rest.issues
          .updateComment({ ...client.repo, comment_id: id, body })
          .catch(ignoreMissing);
  const posted = edited?.data ?? (await addComment(client, pull, body));
  return { ...comment, id: posted.id, url: posted.html_url };
}

export async function putReply(
  client: Client,
  pull: number,
  to: number,
  text: string,
): Promise<void> {
  const marker = `<!-- planseal:reply ${to} -->`;
  if (await findOwnComment(client, pull, (body) => body.endsWith(marker))) return;
  await addComment(client, pull, blocks(text, marker));
}

interface RawComment {
  id: number;
  html_url: string;
}

function addComment(client: Client, pull: number, body: string): Promise<RawComment> {
  return withRetries<RawComment>(
    async () =>
      (await client.rest.issues.createComment({ ...client.repo, issue_number: pull, body })).data,
    () => findOwnComment(client, pull, (text) => text === body),
  );
}

async function findOwnComment(
  client: Client,
  pull: number,
  isWanted: (body: string) => boolean,
): Promise<RawComment | undefined> {
  const ownLogin = await client.getLogin();
  const query = { ...client.repo, issue_number: pull, per_page: 100 };
  const comments = await client.paginate(client.rest.issues.listComments, query);
  return comments.find(
    ({ user, body = '' }) => user?.login.toLowerCase() === ownLogin && isWanted(body),
  );
}

export async function deleteComment(client: Client, id: number): Promise<void> {
  await client.rest.issues.deleteComment({ ...client.repo, comment_id: id }).catch(ignoreMissing);
}

/** Reacts to a command with 👀. Adding the same reaction twice leaves one, so this is safe to repeat. */
export async function acknowledge(client: Client, commentId: number): Promise<void> {
  await withRetries(() =>
    client.rest.reactions.createForIssueComment({
      ...client.repo,
      comment_id: commentId,
      content: 'eyes',
    }),
  );
}
