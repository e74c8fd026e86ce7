// All that the commands ask of GitHub. The tests have a fake of this, which is held to the same contract.

import type { DeploymentApproval } from '../../core/approval/approval.ts';
import type { BranchMove } from '../../core/approval/pushes.ts';
import type { Pull } from '../../core/events/pull.ts';
import type { Comment, PostedComment } from '../../core/ledger/comment.ts';
import type { Tips } from '../../core/ledger/snapshot.ts';
import type { CommitStatus, CommitStatuses, ListedStatus } from '../../core/ledger/statuses.ts';
import type { IndexEntries } from '../git/git.ts';
import { listBranchMoves, listForkMoves, listMovesBy } from './activity.ts';
import type { Client } from './client.ts';
import { acknowledge, deleteComment, putComment, putReply } from './comments.ts';
import {
  compareCommits,
  type Comparison,
  listTree,
  readBlob,
  readFileAt,
  readFirstParent,
  readTips,
} from './commits.ts';
import { listIssues, openIssue, type OwnIssue, updateIssue } from './issues.ts';
import {
  type ListedPull,
  listIndexed,
  listNumbered,
  listPulls,
  type PullPage,
  readPull,
} from './pull-queries.ts';
import { getPull, hasWriteAccess, listPullsOfCommit, listRecentlyMerged } from './pulls.ts';
import {
  dispatchWorkflow,
  preventsSelfReview,
  readDeploymentApprovals,
  readRepository,
  readRun,
  wasRunCancelled,
  type WorkflowRun,
} from './runs.ts';
import { createStatus, listStatuses } from './statuses.ts';
import { isTeamMember } from './teams.ts';

/** Each method throws a `Failure` once trying again has not helped. A write may have been carried out all the same. */
export interface GitHub {
  /** GitHub's clock at its latest response, in milliseconds. The runner's clock is never trusted. */
  now: () => number;
  /** The token's login, in lower case, as it appears on what the token creates. */
  getLogin: () => Promise<string>;
  isPrivate: () => Promise<boolean>;
  hasWriteAccess: (login: string) => Promise<boolean>;
  /** The workflow's own token cannot ask this. */
  isTeamMember: (team: string, login: string) => Promise<boolean>;

  /** One query, which is outside the allowance of REST requests. The number may also be that of the overview or of a drift issue. */
  readPull: (number: number) => Promise<PullPage>;
  /** The pull request alone, for a job that may not read statuses. */
  getPull: (number: number) => Promise<Pull>;
  /** `unmerged` is every open one and the 30 that were closed last. `merged` is the 100 that were updated last. */
  listPulls: (base: string, which: 'unmerged' | 'merged') => Promise<ListedPull[]>;
  /** The same for pull requests of any age, in one query. */
  listNumbered: (numbers: number[]) => Promise<ListedPull[]>;
  listPullsOfCommit: (commit: string) => Promise<Pull[]>;
  listRecentlyMerged: (base: string) => Promise<Pull[]>;

  /** Those of the commits that have a status `planseal-branch`, each with its newest, in one query. */
  listIndexed: (commits: string[]) => Promise<CommitStatuses[]>;
  /** Those with a higher id than `after`, oldest first. */
  listStatuses: (commit: string, after: number) => Promise<ListedStatus[]>;
  /** After a lost answer it is sent again, so a status can be there twice. */
  createStatus: (commit: string, status: CommitStatus) => Promise<void>;

  /** Edits the comment with that id. Adds one if there is none, or if it has been deleted. */
  putComment: (pull: number, id: number | undefined, comment: Comment) => Promise<PostedComment>;
  deleteComment: (id: number) => Promise<void>;
  /** Answers a comment, unless another job already has. */
  putReply: (pull: number, to: number, text: string) => Promise<void>;
  acknowledge: (commentId: number) => Promise<void>;

  /** Every open issue that this token has made, or else its 100 most recently updated closed ones. */
  listIssues: (state: 'open' | 'closed') => Promise<OwnIssue[]>;
  /** These two return the issue's URL. */
  openIssue: (title: string, page: Comment) => Promise<string>;
  updateIssue: (
    number: number,
    title: string,
    page: Comment,
    state: 'open' | 'closed',
  ) => Promise<string>;

  readTips: (base: string | undefined) => Promise<Tips>;
  /** These five take commits and blobs by their ids, so their answers never change. */
  compareCommits: (
    from: string | undefined,
    to: string,
    otherwise?: [string, string],
  ) => Promise<Comparison>;
  listTree: (commit: string) => Promise<IndexEntries | undefined>;
  readFirstParent: (commit: string) => Promise<string | undefined>;
  readFile: (commit: string, path: string) => Promise<string | undefined>;
  readBlob: (blob: string) => Promise<Buffer>;

  /** What has moved a branch, newest first. `latest` asks for only the last hundred moves. */
  listBranchMoves: (branch: string, extent: 'latest' | 'all') => Promise<BranchMove[]>;
  listForkMoves: (pull: Pull) => Promise<BranchMove[] | undefined>;
  listMovesBy: (login: string, base: string) => Promise<BranchMove[]>;

  /** Undefined for a run that has been deleted. */
  readRun: (id: number) => Promise<WorkflowRun | undefined>;
  /** These two are about this job's own run. */
  readDeploymentApprovals: () => Promise<DeploymentApproval[]>;
  wasRunCancelled: () => Promise<boolean>;
  preventsSelfReview: (environment: string) => Promise<boolean>;
  dispatchWorkflow: (
    workflow: string,
    ref: string,
    inputs: Record<string, string>,
  ) => Promise<void>;
}

export function createGitHub(client: Client): GitHub {
  const bind =
    <Args extends unknown[], Answer>(ask: (client: Client, ...args: Args) => Answer) =>
    (...args: Args): Answer =>
      ask(client, ...args);
  return {
    now: () => client.now,
    getLogin: () => client.getLogin(),
    isPrivate: async () => (await readRepository(client)).private,
    hasWriteAccess: bind(hasWriteAccess),
    isTeamMember: bind(isTeamMember),
    readPull: bind(readPull),
    getPull: bind(getPull),
    listPulls: bind(listPulls),
    listNumbered: bind(listNumbered),
    listPullsOfCommit: bind(listPullsOfCommit),
    listRecentlyMerged: bind(listRecentlyMerged),
    listStatuses: bind(listStatuses),
    createStatus: bind(createStatus),
    putComment: bind(putComment),
    deleteComment: bind(deleteComment),
    putReply: bind(putReply),
    acknowledge: bind(acknowledge),
    listIssues: bind(listIssues),
    listIndexed: bind(listIndexed),
    openIssue: bind(openIssue),
    updateIssue: bind(updateIssue),
    readTips: bind(readTips),
    compareCommits: bind(compareCommits),
    listTree: bind(listTree),
    readFirstParent: bind(readFirstParent),
    readFile: bind(readFileAt),
    readBlob: bind(readBlob),
    listBranchMoves: bind(listBranchMoves),
    listForkMoves: bind(listForkMoves),
    listMovesBy: bind(listMovesBy),
    readRun: bind(readRun),
    readDeploymentApprovals: bind(readDeploymentApprovals),
    wasRunCancelled: bind(wasRunCancelled),
    preventsSelfReview: bind(preventsSelfReview),
    dispatchWorkflow: bind(dispatchWorkflow),
  };
}
