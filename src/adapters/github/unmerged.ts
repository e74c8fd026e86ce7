// One query finds a stack's statuses on all pull requests that have not merged.
import { appliedMarkerContext, type LinkedStatus } from '../../core/formats/applied-marker.ts';
import { statusContext } from '../../core/formats/record.ts';
import type { PullStatuses } from '../../core/gate/unmerged.ts';
import type { GitHub } from './client.ts';
import { listStatuses } from './statuses.ts';

const QUERY = `query ($owner: String!, $repo: String!, $base: String!, $record: String!, $marker: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    open: pullRequests(states: OPEN, baseRefName: $base, first: 100, after: $after) {
      nodes { ...statuses }
      pageInfo { hasNextPage endCursor }
    }
    closed: pullRequests(states: CLOSED, baseRefName: $base, first: 30, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes { ...statuses }
    }
  }
}
fragment statuses on PullRequest {
  number
  commits(last: 10) {
    nodes {
      commit {
        oid
        status {
          record: context(name: $record) { targetUrl createdAt }
          marker: context(name: $marker) { targetUrl createdAt }
        }
      }
    }
  }
}`;

interface PullNode {
  number: number;
  commits: {
    nodes: {
      commit: { oid: string; status: Record<'record' | 'marker', LinkedStatus | null> | null };
    }[];
  };
}

interface Response {
  repository: {
    open: { nodes: PullNode[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } };
    closed: { nodes: PullNode[] };
  };
}

/** Every open pull request against the branch, and the 30 that were closed last. */
export async function readUnmergedStatuses(
  github: GitHub,
  base: string,
  stack: string,
): Promise<PullStatuses[]> {
  const variables = {
    ...github.repo,
    base,
    record: statusContext(stack),
    marker: appliedMarkerContext(stack),
  };
  const open: PullNode[] = [];

  for (let after: string | null = null; ;) {
    const { repository }: Response = await github.graphql(QUERY, { ...variables, after });
    open.push(...repository.open.nodes);
    after = repository.open.pageInfo.endCursor;

    if (!repository.open.pageInfo.hasNextPage) {
      return [
        ...open.map((node) => toPullStatuses(node, true)),
        ...repository.closed.nodes.map((node) => toPullStatuses(node, false)),
      ];
    }
  }
}

function toPullStatuses({ number, commits }: PullNode, isOpen: boolean): PullStatuses {
  return {
    pull: number,
    isOpen,
    commits: commits.nodes.map(({ commit: { oid, status } }) => ({
      commit: oid,
      record: status?.record ?? undefined,
      marker: status?.marker ?? undefined,
    })),
  };
}

/** The same for one commit, which a forced push may have dropped from its pull request. */
export async function readCommitStatuses(
  github: GitHub,
  commit: string,
  stack: string,
): Promise<PullStatuses['commits'][number]> {
  const all = await listStatuses(github, commit);
  const findNewest = (name: string): LinkedStatus | undefined => {
    const status = all.find(({ context }) => context === name);
    return status && { targetUrl: status.target_url, createdAt: status.created_at };
  };
  return {
    commit,
    record: findNewest(statusContext(stack)),
    marker: findNewest(appliedMarkerContext(stack)),
  };
}
