// Queries run against GitHub's own published schema.

import { buildClientSchema, graphql, parse as parseQuery } from 'graphql';

import { readFileSync } from 'node:fs';
import { allows, Refusal } from './state.ts';

const SCHEMA = new URL(
  '../../../node_modules/@octokit/graphql-schema/schema.json',
  import.meta.url,
);
let schema;

/** Also notes on `request` how many `points` of the allowance it costs. */
export async function answerGraphql(github, token, request, { query, variables }) {
  schema ??= buildClientSchema(JSON.parse(readFileSync(SCHEMA, 'utf8')), { assumeValid: true });
  request.points = countPoints(parseQuery(query), variables);
  const { repository } = github;
  const need = (permission, value) => {
    if (!allows(token, permission)) {
      throw new Refusal('FORBIDDEN', 'Resource not accessible by integration');
    }
    return value;
  };

  // An App's login has no `[bot]` here.
  const actorOf = (login) => ({
    __typename: login.endsWith('[bot]') ? 'Bot' : 'User',
    login: login.replace('[bot]', ''),
  });
  const commitOf = (oid) => ({
    __typename: 'Commit',
    oid,
    status() {
      const contexts = need('statuses:read', github.listNewestStatuses(oid)).map((status) => ({
        ...status,
        state: status.state.toUpperCase(),
        targetUrl: status.target_url,
        creator: actorOf(status.login),
      }));
      const context = ({ name }) =>
        contexts.find((it) => it.context.toLowerCase() === name.toLowerCase());
      return contexts.length > 0 ? { contexts, context } : null;
    },
  });
  const refOf = (name) => {
    const tip = need('contents:read', repository.resolve(`refs/heads/${name}`));
    return tip && { name, target: commitOf(tip) };
  };
  const commentsOf = (owner) => (page) =>
    connect(
      page,
      github.comments.filter(({ number }) => number === owner.number),
      (comment) => ({
        ...comment,
        fullDatabaseId: String(comment.id),
        url: github.commentUrl(comment),
        lastEditedAt: comment.editedAt,
        createdViaEmail: comment.viaEmail ?? false,
        author: actorOf(comment.login),
      }),
    );
  const pullOf = (pull) => ({
    number: pull.number,
    state: pull.mergedAt ? 'MERGED' : pull.state.toUpperCase(),
    mergedAt: pull.mergedAt,
    mergedBy: pull.mergedBy && actorOf(pull.mergedBy),
    mergeCommit: pull.mergeCommit && commitOf(pull.mergeCommit),
    mergeable: () => (pull.hasConflict ? 'CONFLICTING' : 'MERGEABLE'),
    potentialMergeCommit: pull.lastTestMerge && commitOf(pull.lastTestMerge),
    author: actorOf(pull.author),
    headRefOid: pull.head,
    headRefName: pull.branch,
    baseRefOid: pull.baseSha,
    baseRefName: pull.base,
    baseRef: () => refOf(pull.base),
    isCrossRepository: pull.fork,
    headRepository: { nameWithOwner: github.nameOf(pull.fork) },
    commits: (page) => connect(page, pull.listCommits(), (oid) => ({ commit: commitOf(oid) })),
    timelineItems: (page) =>
      connect(page, github.listDropped(pull), (oid) => ({
        __typename: 'HeadRefForcePushedEvent',
        beforeCommit: commitOf(oid),
      })),
    comments: commentsOf(pull),
    reviews: ({ states, ...page }) =>
      connect(
        page,
        pull.reviews.filter(({ state }) => states.includes(state)),
        (review) => ({
          ...review,
          submittedAt: review.submitted_at,
          commit: commitOf(review.commit_id),
          author: actorOf(review.login),
        }),
      ),
  });

  const fields = {
    defaultBranchRef: () => refOf('main'),
    object: ({ oid }) => (need('contents:read', repository.resolve(oid)) ? commitOf(oid) : null),
    issue({ number }) {
      const issue = need('issues:read', github.issues).find((it) => it.number === number);
      if (!issue) {
        throw new Refusal(
          'NOT_FOUND',
          `Could not resolve to an Issue with the number of ${number}.`,
        );
      }
      return { body: issue.body, author: actorOf(issue.login), comments: commentsOf(issue) };
    },
    pullRequest({ number }) {
      const pull = need('pull-requests:read', github.pulls).find((it) => it.number === number);
      if (!pull) {
        throw new Refusal(
          'NOT_FOUND',
          `Could not resolve to a PullRequest with the number of ${number}.`,
        );
      }
      return pullOf(pull);
    },
    pullRequests({ states, baseRefName, ...page }) {
      const isWanted = (it) =>
        states.includes(it.mergedAt ? 'MERGED' : it.state.toUpperCase()) && it.base === baseRefName;
      return connect(
        page,
        need('pull-requests:read', github.pulls).filter(isWanted).reverse(),
        pullOf,
      );
    },
  };
  const rootValue = {
    viewer: {
      login: github.readings.viewerHasBotSuffix ? token.login : token.login.replace('[bot]', ''),
    },
    repository: ({ owner, name }) => (`${owner}/${name}` === github.name ? fields : null),
  };
  const { data, errors } = await graphql({
    schema,
    source: query,
    variableValues: variables,
    rootValue,
  });
  const unexpected = errors?.find(({ originalError }) => !(originalError instanceof Refusal));
  if (unexpected) throw unexpected;
  return {
    data,
    errors: errors?.map(({ message, path, originalError }) => ({
      type: originalError.status,
      message,
      path,
    })),
  };
}

function connect({ first, last, after }, all, toNode) {
  if (!((first ?? last) <= 100)) {
    throw new Error('A connection needs `first` or `last`, of at most 100.');
  }
  const start = last ? Math.max(0, all.length - last) : Number(after ?? 0);
  const end = start + (first ?? last);
  return {
    nodes: all.slice(start, end).map(toNode),
    pageInfo: { hasNextPage: end < all.length, endCursor: String(end) },
  };
}

/** As GitHub documents it: the requests that its connections would need if each were full, in hundreds, and at least 1. */
function countPoints({ definitions }, variables = {}) {
  const count = ({ selectionSet }, parents) =>
    (selectionSet?.selections ?? []).reduce((sum, field) => {
      if (field.kind === 'FragmentSpread') {
        return (
          sum +
          count(
            definitions.find(({ name }) => name?.value === field.name.value),
            parents,
          )
        );
      }
      const size = field.arguments?.find(({ name }) =>
        ['first', 'last'].includes(name.value),
      )?.value;
      return size
        ? sum + parents + count(field, parents * Number(size.value ?? variables[size.name.value]))
        : sum + count(field, parents);
    }, 0);
  return Math.max(1, Math.round(count(definitions[0], 1) / 100));
}
