import type { Remark } from '../gate/approval.ts';
import { composeComment, parseComment, type Comment } from '../report/comment.ts';
import { retrying, type GitHub } from './client.ts';
import { ignoreMissing } from './errors.ts';

export interface Posted extends Comment {
  id: number;
  url: string;
}

export interface Conversation {
  /** Planseal's own comments, oldest first. */
  own: Posted[];
  /** What people wrote. */
  remarks: Remark[];
}

export async function readConversation(
  github: GitHub,
  pull: number | undefined,
): Promise<Conversation> {
  if (pull === undefined) return { own: [], remarks: [] };
  const [me, comments] = await Promise.all([
    github.identity(),
    github.list('GET /issues/{issue_number}/comments', { issue_number: pull }),
  ]);
  return {
    own: comments
      .filter(({ user }) => user?.login.toLowerCase() === me)
      .flatMap((comment) => postedOf(comment) ?? []),
    remarks: comments.flatMap(({ user, body = '', created_at: created, updated_at: updated }) =>
      user?.type === 'User'
        ? {
            login: user.login.toLowerCase(),
            kind: 'comment',
            body,
            at: Date.parse(created),
            edited: updated !== created,
          }
        : [],
    ),
  };
}

function postedOf(raw: { id: number; html_url: string; body?: string }): Posted | undefined {
  const comment = parseComment(raw.body ?? '');
  return comment && { ...comment, id: raw.id, url: raw.html_url };
}

export function planComment({ own }: Conversation, stack: string): Posted | undefined {
  return own.findLast(({ marker }) => marker.kind === 'plan' && marker.stack === stack);
}

/** The one comment for all stacks. */
export function overviewComment({ own }: Conversation): Posted | undefined {
  return own.findLast(({ marker }) => marker.kind === 'summary' && marker.stack === '');
}

export async function rereadComment(github: GitHub, id: number): Promise<Posted | undefined> {
  const raw = await github
    .request('GET /issues/comments/{comment_id}', { comment_id: id })
    .catch(ignoreMissing);
  return raw && postedOf(raw);
}

/** Undefined when the comment has been deleted. */
export async function editComment(
  github: GitHub,
  id: number,
  comment: Comment,
): Promise<Posted | undefined> {
  const raw = await github
    .request('PATCH /issues/comments/{comment_id}', {
      comment_id: id,
      body: composeComment(comment),
    })
    .catch(ignoreMissing);
  return raw && { ...comment, id, url: raw.html_url };
}

/** Edits `existing` in place, or else adds a comment. */
export async function putComment(
  github: GitHub,
  pull: number,
  existing: Posted | undefined,
  comment: Comment,
): Promise<Posted> {
  const body = composeComment(comment);
  const create = async (): Promise<Posted> => {
    const raw = await github.request('POST /issues/{issue_number}/comments', {
      issue_number: pull,
      body,
    });
    return { ...comment, id: raw.id, url: raw.html_url };
  };
  const findEarlier = async (): Promise<Posted | undefined> =>
    (await readConversation(github, pull)).own.find((posted) => composeComment(posted) === body);
  return (
    (existing && (await editComment(github, existing.id, comment))) ?? retrying(create, findEarlier)
  );
}

/** Adding the same reaction twice leaves one. */
export async function acknowledge(github: GitHub, comment: number): Promise<void> {
  await retrying(() =>
    github.request('POST /issues/comments/{comment_id}/reactions', {
      comment_id: comment,
      content: 'eyes',
    }),
  );
}
