import type { CommitStatus, ListedStatus } from '../../core/ledger/statuses.ts';
import { code } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import { type Client, withRetries } from './client.ts';
import { GitHubFailure } from './errors.ts';

/** GitHub lists the newest first, so reading ends with the page that reaches `after`. */
export async function listStatuses(
  client: Client,
  commit: string,
  after: number,
): Promise<ListedStatus[]> {
  const query = { ...client.repo, ref: commit, per_page: 100 };
  const statuses = new Map<number, ListedStatus>();
  for await (const { data } of client.paginate.iterator(
    client.rest.repos.listCommitStatusesForRef,
    query,
  )) {
    // A status that is added meanwhile shifts the pages, so one can come twice.
    for (const {
      id,
      context,
      state,
      description,
      target_url: link,
      creator,
      created_at: at,
    } of data) {
      if (id <= after) continue;
      statuses.set(id, {
        id,
        context,
        state: state as CommitStatus['state'],
        description: description ?? '',
        link: link ?? '',
        creator: creator?.login.toLowerCase() ?? '',
        at: Date.parse(at),
      });
    }
    if (data.some(({ id }) => id <= after)) break;
  }
  return [...statuses.values()].sort((a, b) => a.id - b.id);
}

export async function createStatus(
  client: Client,
  commit: string,
  { link, ...status }: CommitStatus,
): Promise<void> {
  const request = { ...client.repo, sha: commit, ...status, target_url: link };
  try {
    await withRetries(() => client.rest.repos.createCommitStatus(request));
  } catch (error) {
    // GitHub gives every invalid status the same 422, so its text has to tell the causes apart.
    if (!(error instanceof GitHubFailure && /maximum number of statuses/i.test(error.message))) {
      throw error;
    }
    throw new Failure({
      reason: 'github',
      cause: `This commit has 1,000 statuses named ${code(status.context)}, and GitHub takes no more.`,
      next: 'Push a commit, which starts a new list. If the pull request has merged, open another that touches the stack.',
    });
  }
}
