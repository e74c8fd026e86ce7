import {
  composeComment,
  parseComment,
  type Comment,
  type PostedComment,
} from '../../core/formats/comment.ts';
import type { ApprovalEvent } from '../../core/gate/approval.ts';
import { SUMMARY_STACK } from '../../core/lifecycle/events.ts';
import { blocks } from '../../core/markdown.ts';
import { openingParagraph } from '../../core/trigger/own-words.ts';
import { withRetries, type GitHub } from './client.ts';
import { ignoreMissing } from './errors.ts';

type PersonsComment = Extract<ApprovalEvent, { kind: 'comment' }>;

/** A pull request's comments. */
export interface Conversation {
  /** Those that this token wrote and that have Planseal's marker, oldest first. */
  own: PostedComment[];
  /** What people wrote. */
  byPeople: PersonsComment[];
}

/** Without a pull request there is nothing to read, and the conversation is empty. */
export async function readConversation(
  github: GitHub,
  pull: number | undefined,
): Promise<Conversation> {
  const conversation: Conversation = { own: [], byPeople: [] };
  if (pull === undefined) return conversation;
  const ownLogin = await github.getLogin();
  const comments = await github.paginate(github.rest.issues.listComments, {
    ...github.repo,
    issue_number: pull,
    per_page: 100,
  });
  for (const comment of comments) {
    const { user, body = '', created_at: created, updated_at: updated } = comment;
    if (!user) continue;
    const login = user.login.toLowerCase();
    const posted = login === ownLogin ? toPostedComment(comment) : undefined;
    if (posted) conversation.own.push(posted);
    if (user.type === 'User') {
      conversation.byPeople.push({
        kind: 'comment',
        id: comment.id,
        login,
        body,
        at: Date.parse(created),
        edited: updated !== created,
      });
    }
  }
  return conversation;
}

function toPostedComment(raw: {
  id: number;
  html_url: string;
  body?: string;
}): PostedComment | undefined {
  const comment = parseComment(raw.body ?? '');
  return comment && { ...comment, id: raw.id, url: raw.html_url };
}

/** Oldest first. There are several only for a moment, when two first plans have published at once. */
export function listStackComments({ own }: Conversation, stack: string): PostedComment[] {
  return own.filter(({ marker }) => marker.kind === 'plan' && marker.stack === stack);
}

/** The comment that shows the plan, or else the oldest. */
export function findStackComment(
  conversation: Conversation,
  stack: string,
  planId?: string,
): PostedComment | undefined {
  const comments = listStackComments(conversation, stack);
  return (
    comments.find(({ marker }) => planId !== undefined && marker.plan === planId) ?? comments[0]
  );
}

export function listSummaryComments({ own }: Conversation): PostedComment[] {
  return own.filter(({ marker }) => marker.kind === 'summary' && marker.stack === SUMMARY_STACK);
}

export function findSummaryComment(conversation: Conversation): PostedComment | undefined {
  return listSummaryComments(conversation).at(-1);
}

const COMMENT_ORIGINS = `query ($owner: String!, $repo: String!, $pull: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $pull) {
      comments(first: 100, after: $after) {
        nodes { databaseId lastEditedAt createdViaEmail }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

interface CommentOrigins {
  nodes: { databaseId: number | null; lastEditedAt: string | null; createdViaEmail: boolean }[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** REST cannot tell whether a comment was really edited, since `updated_at` also moves without an edit, or came by email. GraphQL can. */
export async function addCommentOrigins(
  github: GitHub,
  pull: number,
  comments: PersonsComment[],
): Promise<PersonsComment[]> {
  if (comments.length === 0) return [];
  const origins: CommentOrigins['nodes'] = [];
  let after: string | null = null;
  do {
    const response: { repository: { pullRequest: { comments: CommentOrigins } | null } } =
      await github.graphql(COMMENT_ORIGINS, {
        ...github.repo,
        pull,
        after,
      });
    const page = response.repository.pullRequest?.comments;
    origins.push(...(page?.nodes ?? []));
    after = page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
  } while (after !== null);

  return comments.map((comment) => {
    const origin = origins.find(({ databaseId }) => databaseId === comment.id);
    if (!origin) return comment;
    const body = origin.createdViaEmail ? openingParagraph(comment.body) : comment.body;
    return { ...comment, body, edited: origin.lastEditedAt !== null };
  });
}

export async function deleteComment(github: GitHub, id: number): Promise<void> {
  await github.rest.issues.deleteComment({ ...github.repo, comment_id: id }).catch(ignoreMissing);
}

/** Returns undefined when the comment has been deleted, or has lost its marker. */
export async function rereadComment(
  github: GitHub,
  id: number,
): Promise<PostedComment | undefined> {
  const response = await github.rest.issues
    .getComment({ ...github.repo, comment_id: id })
    .catch(ignoreMissing);
  return response && toPostedComment(response.data);
}

/** Returns undefined when the comment has been deleted. */
export async function editComment(
  github: GitHub,
  id: number,
  comment: Comment,
): Promise<PostedComment | undefined> {
  const response = await github.rest.issues
    .updateComment({ ...github.repo, comment_id: id, body: composeComment(comment) })
    .catch(ignoreMissing);
  return response && { ...comment, id, url: response.data.html_url };
}

/** Edits `existing` in place. Adds a comment if there is none, or if it has been deleted. */
export async function putComment(
  github: GitHub,
  pull: number,
  existing: PostedComment | undefined,
  comment: Comment,
): Promise<PostedComment> {
  const edited = existing && (await editComment(github, existing.id, comment));
  if (edited) return edited;

  const body = composeComment(comment);
  return withRetries(
    async () => {
      const { data } = await github.rest.issues.createComment({
        ...github.repo,
        issue_number: pull,
        body,
      });
      return { ...comment, id: data.id, url: data.html_url };
    },
    async () => {
      const { own } = await readConversation(github, pull);
      return own.find((posted) => composeComment(posted) === body);
    },
  );
}

/** Answers a comment, unless another job already has. */
export async function putReply(
  github: GitHub,
  pull: number,
  to: number,
  text: string,
): Promise<void> {
  const marker = `<!-- planseal:reply ${to} -->`;
  const issue = { ...github.repo, issue_number: pull };
  const findReply = async (): Promise<unknown> =>
    (await github.paginate(github.rest.issues.listComments, { ...issue, per_page: 100 })).find(
      ({ body }) => body?.endsWith(marker),
    );
  if (await findReply()) return;
  await withRetries<unknown>(
    () => github.rest.issues.createComment({ ...issue, body: blocks(text, marker) }),
    findReply,
  );
}

/** Reacts to a command with 👀. Adding the same reaction twice leaves one, so this is safe to repeat. */
export async function acknowledge(github: GitHub, commentId: number): Promise<void> {
  await withRetries(() =>
    github.rest.reactions.createForIssueComment({
      ...github.repo,
      comment_id: commentId,
      content: 'eyes',
    }),
  );
}
