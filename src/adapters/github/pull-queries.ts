// Pull requests by GraphQL. That has an allowance of its own, and one query gives what would take five requests.

import { openingParagraph } from '../../core/events/own-words.ts';
import { isBot, issueAsPull, type Pull } from '../../core/events/pull.ts';
import { parseComment, type PostedComment } from '../../core/ledger/comment.ts';
import type { ApprovalEvent, Conversation, Tips } from '../../core/ledger/snapshot.ts';
import {
  BRANCH_CONTEXT,
  type CommitStatus,
  type CommitStatuses,
  LEDGER_CONTEXT,
  type PostedStatus,
} from '../../core/ledger/statuses.ts';
import type { Client } from './client.ts';
import { readTips } from './commits.ts';
import { GitHubFailure, ignoreMissing } from './errors.ts';
import { noSuchPull } from './pulls.ts';

const STATUS_FRAGMENTS = `
fragment actor on Actor { login __typename }
fragment status on StatusContext { context state description targetUrl createdAt creator { ...actor } }`;

const FRAGMENTS = `${STATUS_FRAGMENTS}
fragment statuses on Commit { oid status { contexts { ...status } } }
fragment pull on PullRequest {
  number state mergedAt mergedBy { ...actor } mergeCommit { oid } author { ...actor }
  headRefOid headRefName baseRefOid baseRefName isCrossRepository headRepository { nameWithOwner }
}`;

const COMMENTS = `comments(first: 100, after: $after) {
  nodes { fullDatabaseId url body createdAt lastEditedAt createdViaEmail author { ...actor } }
  pageInfo { hasNextPage endCursor }
}`;

const REVIEWS = `reviews(first: 100, after: $after, states: [APPROVED, CHANGES_REQUESTED, DISMISSED]) {
  nodes { state body submittedAt commit { oid } author { ...actor } }
  pageInfo { hasNextPage endCursor }
}`;

const ONE_PULL = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    defaultBranchRef { name target { oid } }
    pullRequest(number: $number) {
      ...pull mergeable potentialMergeCommit { oid } baseRef { target { oid } }
      ${COMMENTS}
      ${REVIEWS}
      commits(last: 100) { nodes { commit { ...statuses } } }
      dropped: timelineItems(last: 20, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
        nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ...statuses } } }
      }
    }
  }
} ${FRAGMENTS}`;

const LISTED_FRAGMENTS = `
fragment listed on PullRequest {
  ...pull
  head: commits(last: 1) { nodes { commit { ...statuses } } }
  commits(last: 10) { nodes { commit { ...ledger } } }
  dropped: timelineItems(last: 1, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
    nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ...ledger } } }
  }
}
fragment ledger on Commit { oid status { context(name: "${LEDGER_CONTEXT}") { ...status } } } ${FRAGMENTS}`;

const MANY_PULLS = `query ($owner: String!, $repo: String!, $base: String!, $state: PullRequestState!, $first: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: [$state], baseRefName: $base, first: $first, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes { ...listed }
      pageInfo { hasNextPage endCursor }
    }
  }
} ${LISTED_FRAGMENTS}`;

type Actor = { login: string; __typename: string } | null;
type Oid = { oid: string } | null;

interface Connection<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface StatusNode {
  context: string;
  state: string;
  description: string | null;
  targetUrl: string | null;
  createdAt: string;
  creator: Actor;
}

interface Commits {
  nodes: {
    commit: {
      oid: string;
      status: { contexts?: StatusNode[]; context?: StatusNode | null } | null;
    } | null;
  }[];
}

interface PullNode {
  number: number;
  state: 'OPEN' | 'MERGED' | 'CLOSED';
  mergedAt: string | null;
  mergedBy: Actor;
  mergeCommit: Oid;
  author: Actor;
  headRefOid: string;
  headRefName: string;
  baseRefOid: string;
  baseRefName: string;
  isCrossRepository: boolean;
  headRepository: { nameWithOwner: string } | null;
  commits: Commits;
  dropped: Commits;
  head?: Commits;
}

interface CommentNode {
  fullDatabaseId: string;
  url: string;
  body: string;
  createdAt: string;
  lastEditedAt: string | null;
  createdViaEmail: boolean;
  author: Actor;
}

interface ReviewNode {
  state: keyof typeof REVIEW_KINDS;
  body: string;
  submittedAt: string;
  commit: Oid;
  author: Actor;
}

interface WholePull extends PullNode {
  mergeable: string;
  potentialMergeCommit: Oid;
  baseRef: { target: { oid: string } } | null;
  comments: Connection<CommentNode>;
  reviews: Connection<ReviewNode>;
}

const REVIEW_KINDS = {
  APPROVED: 'approval',
  CHANGES_REQUESTED: 'change-request',
  DISMISSED: 'dismissed',
} as const;

export async function readPull(client: Client, number: number): Promise<PullPage> {
  const ownLogin = await client.getLogin();
  const response = await client
    .graphql<{
      repository: {
        defaultBranchRef: { name: string; target: { oid: string } };
        pullRequest: WholePull;
      };
    }>(ONE_PULL, { ...client.repo, number })
    .catch(ignoreMissing);
  if (!response) return readIssue(client, number);
  const { defaultBranchRef, pullRequest: node } = response.repository;

  const readRest = <Node>(field: string, first: Connection<Node>): Promise<Node[]> =>
    readAllPages(first, async (after) => {
      const query = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
        repository(owner: $owner, name: $repo) { pullRequest(number: $number) { page: ${field} } }
      } fragment actor on Actor { login __typename }`;
      type Response = { repository: { pullRequest: { page: Connection<Node> } } };
      const { repository } = await client.graphql<Response>(query, {
        ...client.repo,
        number,
        after,
      });
      return repository.pullRequest.page;
    });
  const comments = await readRest(COMMENTS, node.comments);
  const reviews = await readRest(REVIEWS, node.reviews);

  const { pull, commits } = toListedPull(node);
  return {
    pull: {
      ...pull,
      testMerge: node.potentialMergeCommit?.oid,
      hasConflict: node.mergeable === 'CONFLICTING',
    },
    commits,
    defaultBranch: defaultBranchRef.name,
    defaultTip: defaultBranchRef.target.oid,
    baseTip: node.baseRef?.target.oid,
    conversation: {
      own: comments.filter(({ author }) => toLogin(author) === ownLogin).flatMap(toPostedComment),
      events: [
        ...reviews.filter(isByPerson).map(toReviewEvent),
        ...comments.filter(isByPerson).map(toCommentEvent),
      ],
    },
  };
}

const ONE_ISSUE = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    defaultBranchRef { name target { oid } }
    issue(number: $number) { body author { ...actor } ${COMMENTS} }
  }
} fragment actor on Actor { login __typename }`;

interface IssueResponse {
  repository: {
    defaultBranchRef: { name: string; target: { oid: string } };
    issue: { body: string; author: Actor; comments: Connection<CommentNode> };
  };
}

/** Only an issue that this token has made takes commands. */
async function readIssue(client: Client, number: number): Promise<PullPage> {
  const ownLogin = await client.getLogin();
  const ask = (after: string | null): Promise<IssueResponse> =>
    client.graphql<IssueResponse>(ONE_ISSUE, { ...client.repo, number, after });
  const first = await ask(null).catch((error: unknown) => {
    // A number that was typed by hand is more likely wrong than an issue's.
    if (error instanceof GitHubFailure && error.isDenied && client.run.trigger.kind !== 'comment') {
      return undefined;
    }
    ignoreMissing(error);
  });
  const { issue, defaultBranchRef } = first?.repository ?? {};
  const marker =
    issue && toLogin(issue.author) === ownLogin ? parseComment(issue.body)?.marker : undefined;
  if (!issue || !defaultBranchRef || marker?.commit === undefined) throw noSuchPull(number);

  const comments = await readAllPages(
    issue.comments,
    async (after) => (await ask(after)).repository.issue.comments,
  );
  const {
    name: defaultBranch,
    target: { oid: defaultTip },
  } = defaultBranchRef;
  const base = marker.branch ?? defaultBranch;
  return {
    ...(base === defaultBranch
      ? { defaultBranch, defaultTip, baseTip: defaultTip }
      : await readTips(client, base)),
    pull: issueAsPull(number, marker.commit, base),
    commits: [],
    conversation: {
      own: comments.filter(({ author }) => toLogin(author) === ownLogin).flatMap(toPostedComment),
      events: comments.filter(isByPerson).map(toCommentEvent),
    },
  };
}

export async function listIndexed(client: Client, commits: string[]): Promise<CommitStatuses[]> {
  const query = `query ($owner: String!, $repo: String!, ${commits.map((_, at) => `$c${at}: GitObjectID`).join(', ')}) {
    repository(owner: $owner, name: $repo) { ${commits.map((_, at) => `c${at}: object(oid: $c${at}) { ...index }`).join(' ')} }
  }
  fragment index on Commit { oid status { context(name: "${BRANCH_CONTEXT}") { ...status } } }
  ${STATUS_FRAGMENTS}`;
  const variables = {
    ...client.repo,
    ...Object.fromEntries(commits.map((commit, at) => [`c${at}`, commit])),
  };
  const { repository } = await client.graphql<{
    repository: Record<string, Commits['nodes'][number]['commit']>;
  }>(query, variables);
  return Object.values(repository).flatMap((it) =>
    it?.status?.context ? { commit: it.oid, statuses: [toStatus(it.status.context)] } : [],
  );
}

export async function listNumbered(client: Client, numbers: number[]): Promise<ListedPull[]> {
  const query = `query ($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { ${numbers.map((number, at) => `p${at}: pullRequest(number: ${number}) { ...listed }`).join(' ')} }
  } ${LISTED_FRAGMENTS}`;
  const { repository } = await client.graphql<{ repository: Record<string, PullNode> }>(
    query,
    client.repo,
  );
  return Object.values(repository).map(toListedPull);
}

export async function listPulls(
  client: Client,
  base: string,
  which: 'unmerged' | 'merged',
): Promise<ListedPull[]> {
  const readPage = async (
    state: PullNode['state'],
    first: number,
    after: string | null = null,
  ): Promise<Connection<PullNode>> => {
    type Response = { repository: { pullRequests: Connection<PullNode> } };
    const variables = { ...client.repo, base, state, first, after };
    return (await client.graphql<Response>(MANY_PULLS, variables)).repository.pullRequests;
  };
  if (which === 'merged') return (await readPage('MERGED', 100)).nodes.map(toListedPull);
  const open = await readAllPages(await readPage('OPEN', 100), (after) =>
    readPage('OPEN', 100, after),
  );
  return [...open, ...(await readPage('CLOSED', 30)).nodes].map(toListedPull);
}

async function readAllPages<Node>(
  first: Connection<Node>,
  readNext: (after: string | null) => Promise<Connection<Node>>,
): Promise<Node[]> {
  const nodes = [...first.nodes];
  for (let page = first; page.pageInfo.hasNextPage;) {
    page = await readNext(page.pageInfo.endCursor);
    nodes.push(...page.nodes);
  }
  return nodes;
}

/** GraphQL leaves out an App's `[bot]`, and a person can have the bare name. */
function toLogin(actor: Actor): string {
  const login = actor?.login.toLowerCase() ?? '';
  return actor?.__typename === 'Bot' && !isBot(login) ? `${login}[bot]` : login;
}

function isByPerson({ author }: { author: Actor }): boolean {
  return author !== null && !isBot(toLogin(author));
}

function toListedPull(node: PullNode): ListedPull {
  const isMerged = node.state === 'MERGED';
  const commits = [node.dropped, node.commits, node.head]
    .flatMap((list) => list?.nodes ?? [])
    .flatMap(({ commit }) => commit ?? [])
    .map(({ oid, status }) => ({
      commit: oid,
      statuses: (status?.contexts ?? (status?.context ? [status.context] : [])).map(toStatus),
    }));
  return {
    pull: {
      number: node.number,
      state: node.state.toLowerCase() as Pull['state'],
      author: toLogin(node.author),
      head: node.headRefOid,
      headBranch: node.headRefName,
      base: node.baseRefName,
      baseSha: node.baseRefOid,
      mergeCommit: isMerged ? node.mergeCommit?.oid : undefined,
      mergedAt: isMerged ? Date.parse(node.mergedAt ?? '') : undefined,
      mergedBy: node.mergedBy ? toLogin(node.mergedBy) : undefined,
      fork: node.isCrossRepository,
      headRepository: node.headRepository?.nameWithOwner,
    },
    commits: [...new Map(commits.map((it) => [it.commit, it])).values()],
  };
}

function toStatus({
  context,
  state,
  description,
  targetUrl,
  createdAt,
  creator,
}: StatusNode): PostedStatus {
  return {
    context,
    state: state.toLowerCase() as CommitStatus['state'],
    description: description ?? '',
    link: targetUrl ?? '',
    creator: toLogin(creator),
    at: Date.parse(createdAt),
  };
}

function toPostedComment({ fullDatabaseId, url, body }: CommentNode): PostedComment[] {
  const comment = parseComment(body);
  return comment ? [{ ...comment, id: Number(fullDatabaseId), url }] : [];
}

function toCommentEvent(node: CommentNode): ApprovalEvent {
  return {
    kind: 'comment',
    id: Number(node.fullDatabaseId),
    login: toLogin(node.author),
    body: node.createdViaEmail ? openingParagraph(node.body) : node.body,
    at: Date.parse(node.createdAt),
    edited: node.lastEditedAt !== null,
  };
}

function toReviewEvent({ state, body, submittedAt, commit, author }: ReviewNode): ApprovalEvent {
  return {
    kind: REVIEW_KINDS[state],
    login: toLogin(author),
    body,
    at: Date.parse(submittedAt),
    commit: commit?.oid ?? null,
  };
}

/** A pull request, and the newest statuses on its latest commits and on those that a forced push dropped. */
export interface ListedPull {
  pull: Pull;
  /** Oldest first. Only the head is sure to have every context. The others have at least the ledger's. */
  commits: CommitStatuses[];
}

export interface PullPage extends ListedPull, Tips {
  conversation: Conversation;
}
