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
  const { octokit, repo } = github;
  const [me, comments] = await Promise.all([
    github.identity(),
    octokit.paginate(octokit.rest.issues.listComments, {
      ...repo,
      issue_number: pull,
      per_page: 100,
    }),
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

export async function rereadComment(
  { octokit, repo }: GitHub,
  id: number,
): Promise<Posted | undefined> {
  const response = await octokit.rest.issues
    .getComment({ ...repo, comment_id: id })
    .catch(ignoreMissing);
  return response && postedOf(response.data);
}

/** Undefined when the comment has been deleted. */
export async function editComment(
  { octokit, repo }: GitHub,
  id: number,
  comment: Comment,
): Promise<Posted | undefined> {
  const response = await octokit.rest.issues
    .updateComment({ ...repo, comment_id: id, body: composeComment(comment) })
    .catch(ignoreMissing);
  return response && { ...comment, id, url: response.data.html_url };
}

/** Edits `existing` in place, or else adds a comment. */
export async function putComment(
  github: GitHub,
  pull: number,
  existing: Posted | undefined,
  comment: Comment,
): Promise<Posted> {
  const { octokit, repo } = github;
  const body = composeComment(comment);
  const create = async (): Promise<Posted> => {
    const { data } = await octokit.rest.issues.createComment({ ...repo, issue_number: pull, body });
    return { ...comment, id: data.id, url: data.html_url };
  };
  const findEarlier = async (): Promise<Posted | undefined> =>
    (await readConversation(github, pull)).own.find((posted) => composeComment(posted) === body);
  return (
    (existing && (await editComment(github, existing.id, comment))) ?? retrying(create, findEarlier)
  );
}

/** Adding the same reaction twice leaves one. */
export async function acknowledge({ octokit, repo }: GitHub, comment: number): Promise<void> {
  await retrying(() =>
    octokit.rest.reactions.createForIssueComment({ ...repo, comment_id: comment, content: 'eyes' }),
  );
}
