import { randomBytes } from 'node:crypto';
import {
  decodeReadyStatus,
  READY_CONTEXT,
  type ReadyStatus,
} from '../../core/formats/ready-status.ts';
import {
  type CommitStatus,
  decodeRecord,
  encodeRecord,
  isRecordContext,
  NONCE_LENGTH,
} from '../../core/formats/record.ts';
import type { Entry } from '../../core/lifecycle/consequences.ts';
import type { Recorded } from '../../core/lifecycle/events.ts';
import { stackHistory } from '../../core/lifecycle/state.ts';
import { type Target, targetRecords } from '../../core/lifecycle/target.ts';
import { Failure } from '../../core/outcome.ts';
import { type GitHub, withRetries } from './client.ts';
import { GitHubFailure } from './errors.ts';

export interface RecordList {
  /** The records that this token's identity wrote, of every stack, oldest first. No others are trusted. */
  records: Recorded[];
  /** Another login that has made statuses under Planseal's name. */
  otherWriter: string | undefined;
  /** The statuses `planseal-ready`, oldest first. */
  ready: ReadyStatus[];
}

type RawStatus = Awaited<
  ReturnType<GitHub['rest']['repos']['listCommitStatusesForRef']>
>['data'][number];

/** Newest first. */
export function listStatuses(github: GitHub, commit: string): Promise<RawStatus[]> {
  return github.paginate(github.rest.repos.listCommitStatusesForRef, {
    ...github.repo,
    ref: commit,
    per_page: 100,
  });
}

/** For a status that is no record. Only its newest copy matters, so it is safe to repeat. */
export async function writeStatus(
  github: GitHub,
  commit: string,
  status: CommitStatus,
): Promise<void> {
  await withRetries(() =>
    github.rest.repos.createCommitStatus({ ...github.repo, sha: commit, ...status }),
  );
}

export async function readRecords(github: GitHub, commit: string): Promise<RecordList> {
  const ownLogin = await github.getLogin();
  const all = await listStatuses(github, commit);
  const statuses = all.filter(({ context }) => isRecordContext(context));
  const isOwn = (status: (typeof statuses)[number]): boolean =>
    status.creator?.login.toLowerCase() === ownLogin;
  return {
    records: statuses
      .filter(isOwn)
      .flatMap((status) => decodeRecord(status, commit) ?? [])
      .sort((a, b) => a.id - b.id),
    otherWriter: statuses.find((status) => !isOwn(status))?.creator?.login,
    ready: all
      .filter((status) => status.context === READY_CONTEXT && isOwn(status))
      .map(decodeReadyStatus)
      .sort((a, b) => a.id - b.id),
  };
}

/** One stack's records for a target, oldest first. */
export async function readHistory(
  github: GitHub,
  target: Target,
  stack: string,
): Promise<Recorded[]> {
  const { records } = await readRecords(github, target.commit);
  return stackHistory(targetRecords(target, records), stack);
}

/** Adds a record to the target's commit, and returns its id. Throws unless GitHub has kept it whole. */
export async function writeRecord(
  github: GitHub,
  target: Target,
  stack: string,
  entry: Entry,
): Promise<number> {
  const { repos } = github.rest;
  const nonce = randomBytes(NONCE_LENGTH / 2).toString('hex');
  const status = encodeRecord(entry, { stack, pull: target.pull?.number }, github.run.url, nonce);
  const written = await withRetries<{ id: number; target_url: string | null }>(
    async () =>
      (await repos.createCommitStatus({ ...github.repo, sha: target.commit, ...status })).data,
    async () => {
      const newest = await repos.listCommitStatusesForRef({
        ...github.repo,
        ref: target.commit,
        per_page: 100,
      });
      return newest.data.find(({ target_url: url }) => url === status.target_url);
    },
  ).catch((error: unknown) => {
    throw explainRejectedStatus(error, status.target_url);
  });
  if (written.target_url !== status.target_url) throw linkTooLong(status.target_url);
  return written.id;
}

/** GitHub gives every invalid status the same 422, so its text has to tell the causes apart. */
function explainRejectedStatus(error: unknown, link: string): unknown {
  if (!(error instanceof GitHubFailure && error.status === 422)) return error;
  if (/target.?url/i.test(error.message)) return linkTooLong(link);
  if (!/maximum number of statuses/i.test(error.message)) return error;
  return new Failure({
    reason: 'github',
    cause: 'This commit has 1,000 statuses for the stack, and GitHub takes no more.',
    next: 'Push a commit, which starts a new list. If the pull request has merged, open another that touches the stack.',
  });
}

function linkTooLong(link: string): Failure {
  return new Failure({
    reason: 'github',
    cause: `Planseal keeps a plan’s record in the link of a commit status, and GitHub did not keep this one of ${link.length} characters whole.`,
    next: 'The link holds the `watch` globs and the paths of var files, so use fewer or shorter ones, and commit that.',
  });
}
