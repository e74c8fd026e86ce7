import {
  composeComment,
  parseComment,
  type Comment,
  type PostedComment,
} from '../../core/formats/comment.ts';
import type { ApprovalEvent } from '../../core/gate/approval.ts';
import { withRetries, type GitHub } from './client.ts';
import { ignoreMissing } from './errors.ts';

/** A pull request's comments. */
export interface Conversation {
  /** Those that this token wrote and that have Planseal's marker, oldest first. */
  own: PostedComment[];
  /** What people wrote. */
  byPeople: ApprovalEvent[];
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

export function findStackComment({ own }: Conversation, stack: string): PostedComment | undefined {
  return own.findLast(({ marker }) => marker.kind === 'plan' && marker.stack === stack);
}

export function findSummaryComment({ own }: Conversation): PostedComment | undefined {
  return own.findLast(({ marker }) => marker.kind === 'summary' && marker.stack === '');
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
