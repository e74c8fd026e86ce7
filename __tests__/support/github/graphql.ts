// Queries run against GitHub's own published schema.
import { readFileSync } from 'node:fs';
import { buildClientSchema, graphql } from 'graphql';
import { repositoryOf } from './rest.ts';

const SCHEMA = new URL(
  '../../../node_modules/@octokit/graphql-schema/schema.json',
  import.meta.url,
);
let schema;

export function answerGraphql(github, token, allows, { query, variables }) {
  schema ??= buildClientSchema(JSON.parse(readFileSync(SCHEMA, 'utf8')), { assumeValid: true });
  const need = (permission) => {
    if (!allows(permission)) throw new Error('Resource not accessible by integration');
  };
  const context = (sha, name) => {
    need('statuses:read');
    const status = github.statuses.findLast(
      (it) => it.sha === sha && it.context.toLowerCase() === name.toLowerCase(),
    );
    return status && { targetUrl: status.target_url, createdAt: status.createdAt };
  };
  const pullRequests = ({ states, baseRefName, first, after = null }) => {
    need('pull-requests:read');
    if (!(first <= 100)) throw new Error('A connection needs `first`, of at most 100.');
    const pulls = github.pulls.filter(
      (it) =>
        states.includes(it.mergedAt ? 'MERGED' : it.state.toUpperCase()) && it.base === baseRefName,
    );
    const nodes = pulls
      .reverse()
      .slice(Number(after), Number(after) + first)
      .map(({ number, mergedAt = null, head, branch, baseSha, fork, author }) => ({
        number,
        mergedAt,
        headRefOid: head,
        headRefName: branch,
        baseRefOid: baseSha,
        isCrossRepository: fork,
        headRepository: { nameWithOwner: repositoryOf(github, fork).full_name },
        author: { __typename: 'User', login: author },
        commits: ({ last }) => ({
          nodes: github.repository
            .ask('rev-list', '--reverse', `${baseSha}..${head}`)
            .split('\n')
            .filter(Boolean)
            .slice(-last)
            .map((oid) => ({
              commit: {
                oid,
                status: github.statuses.some(({ sha }) => sha === oid)
                  ? { context: ({ name }) => context(oid, name) }
                  : null,
              },
            })),
        }),
      }));
    const end = Number(after) + first;
    return { nodes, pageInfo: { hasNextPage: end < pulls.length, endCursor: String(end) } };
  };
  const pullRequest = ({ number }) => ({
    comments({ first, after = null }) {
      need('pull-requests:read');
      if (!(first <= 100)) throw new Error('A connection needs `first`, of at most 100.');
      const all = github.comments.filter((it) => it.number === number);
      const [start, end] = [Number(after), Number(after) + first];
      return {
        nodes: all.slice(start, end).map(({ id, editedAt = null, viaEmail = false }) => ({
          databaseId: id,
          lastEditedAt: editedAt,
          createdViaEmail: viaEmail,
        })),
        pageInfo: { hasNextPage: end < all.length, endCursor: String(end) },
      };
    },
  });
  const rootValue = {
    viewer: {
      login: github.readings.viewerHasBotSuffix ? token.login : token.login.replace('[bot]', ''),
    },
    repository: ({ owner, name }) =>
      `${owner}/${name}` === github.name ? { pullRequests, pullRequest } : null,
  };
  return graphql({ schema, source: query, variableValues: variables, rootValue });
}
