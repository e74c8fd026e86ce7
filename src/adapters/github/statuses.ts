import { randomBytes } from 'node:crypto';
import { decodeRecord, encodeRecord, isRecordContext } from '../../core/formats/record.ts';
import type { Entry } from '../../core/lifecycle/consequences.ts';
import type { Recorded } from '../../core/lifecycle/events.ts';
import { stackHistory } from '../../core/lifecycle/state.ts';
import { targetRecords, type Target } from '../../core/lifecycle/target.ts';
import { withRetries, type GitHub } from './client.ts';

export interface RecordList {
  /** The records that this token's identity wrote, of every stack, oldest first. No others are trusted. */
  records: Recorded[];
  /** Another login that has made statuses under Planseal's name. */
  otherWriter: string | undefined;
}

/** Reads a commit's statuses, newest first. With `oldestNeeded`, it stops at the page that has that status. */
export async function readRecords(
  github: GitHub,
  commit: string,
  oldestNeeded = 0,
): Promise<RecordList> {
  const ownLogin = await github.getLogin();
  const statuses = await github.paginate(
    github.rest.repos.listCommitStatusesForRef,
    { ...github.repo, ref: commit, per_page: 100 },
    ({ data: page }, stop) => {
      if (page.some(({ id }) => id <= oldestNeeded)) stop();
      return page.filter(({ context }) => isRecordContext(context));
    },
  );
  const isOwn = (status: (typeof statuses)[number]): boolean =>
    status.creator?.login.toLowerCase() === ownLogin;
  return {
    records: statuses
      .filter(isOwn)
      .flatMap((status) => decodeRecord(status, commit) ?? [])
      .sort((a, b) => a.id - b.id),
    otherWriter: statuses.find((status) => !isOwn(status))?.creator?.login,
  };
}

/** One stack's records for a target, oldest first. */
export async function readHistory(
  github: GitHub,
  target: Target,
  stack: string,
  oldestNeeded?: number,
): Promise<Recorded[]> {
  const { records } = await readRecords(github, target.commit, oldestNeeded);
  return stackHistory(targetRecords(target, records), stack);
}

/** Adds a record to the target's commit, and returns its id. */
export async function writeRecord(
  github: GitHub,
  target: Target,
  stack: string,
  entry: Entry,
): Promise<number> {
  const { repos } = github.rest;
  const nonce = randomBytes(4).toString('hex');
  const status = encodeRecord(entry, { stack, pull: target.pull?.number }, github.run.url, nonce);
  return withRetries(
    async () =>
      (await repos.createCommitStatus({ ...github.repo, sha: target.commit, ...status })).data.id,
    async () => {
      const newest = await repos.listCommitStatusesForRef({
        ...github.repo,
        ref: target.commit,
        per_page: 100,
      });
      return newest.data.find(({ target_url: url }) => url === status.target_url)?.id;
    },
  );
}
