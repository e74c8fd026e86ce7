import { randomBytes } from 'node:crypto';
import { fromStatus, toStatus, type Entry, type Recorded } from '../gate/record.ts';
import { retrying, type GitHub } from './client.ts';

export interface Ledger {
  /** Planseal's own records, of every stack, oldest first. */
  records: Recorded[];
  /** Another identity that has made statuses under Planseal's name. */
  stranger: string | undefined;
}

/** With `after`, paging stops once it has reached that status. */
export async function readLedger(github: GitHub, commit: string, after = 0): Promise<Ledger> {
  const { octokit, repo } = github;
  const [me, statuses] = await Promise.all([
    github.identity(),
    octokit.paginate(
      octokit.rest.repos.listCommitStatusesForRef,
      { ...repo, ref: commit, per_page: 100 },
      ({ data }, done) => {
        if (data.some(({ id }) => id <= after)) done();
        return data;
      },
    ),
  ]);
  const named = statuses.filter(({ context }) => /^planseal(\/|$)/.test(context));
  const isMine = (status: (typeof named)[number]): boolean =>
    status.creator?.login.toLowerCase() === me;
  return {
    records: named
      .filter(isMine)
      .flatMap((status) => fromStatus(status, commit) ?? [])
      .sort((a, b) => a.id - b.id),
    stranger: named.find((status) => !isMine(status))?.creator?.login,
  };
}

export interface Writing {
  commit: string;
  stack: string;
  entry: Entry;
  /** What people read. */
  words: string;
}

export async function writeRecord(
  github: GitHub,
  { commit, stack, entry, words }: Writing,
): Promise<number> {
  const { octokit, repo, run } = github;
  const status = toStatus(stack, entry, words, run.url, randomBytes(4).toString('hex'));
  return retrying(
    async () =>
      (await octokit.rest.repos.createCommitStatus({ ...repo, sha: commit, ...status })).data.id,
    async () => {
      const { data } = await octokit.rest.repos.listCommitStatusesForRef({
        ...repo,
        ref: commit,
        per_page: 100,
      });
      return data.find(({ target_url: url }) => url === status.target_url)?.id;
    },
  );
}
