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
  const [me, statuses] = await Promise.all([
    github.identity(),
    github.list('GET /commits/{ref}/statuses', { ref: commit }, (page) =>
      page.some(({ id }) => id <= after),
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
  const status = toStatus(stack, entry, words, github.run.url, randomBytes(4).toString('hex'));
  return retrying(
    async () => (await github.request('POST /statuses/{sha}', { sha: commit, ...status })).id,
    async () => {
      const newest = await github.request('GET /commits/{ref}/statuses', {
        ref: commit,
        per_page: 100,
      });
      return newest.find(({ target_url: url }) => url === status.target_url)?.id;
    },
  );
}
