// One query finds the newest statuses of some stacks on the pull requests that merged last.
import type { LinkedStatus } from '../../core/formats/applied-marker.ts';
import { statusContext } from '../../core/formats/record.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { GitHub } from './client.ts';
import { toListedPull, type ListedPull } from './pulls.ts';

/** Each stack adds a field to every pull request, and GitHub ends a query after ten seconds. */
const STACKS_IN_QUERY = 50;

export interface MergedPull {
  pull: Pull;

  /** The newest status of each stack that has one. */
  statuses: Map<string, LinkedStatus>;
}

interface PullNode extends ListedPull {
  mergedAt: string | null;
  headRepository: { nameWithOwner: string } | null;
  commits: { nodes: { commit: { status: Record<string, LinkedStatus | null> | null } }[] };
}

function buildQuery(stacks: string[]): string {
  const fields = stacks.map(
    (stack, at) =>
      `s${at}: context(name: ${JSON.stringify(statusContext(stack))}) { targetUrl createdAt }`,
  );
  return `query ($owner: String!, $repo: String!, $base: String!) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: MERGED, baseRefName: $base, first: 100, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes {
        number mergedAt headRefOid headRefName baseRefOid isCrossRepository author { login }
        headRepository { nameWithOwner }
        commits(last: 1) { nodes { commit { status { ${fields.join(' ')} } } } }
      }
    }
  }
}`;
}

/** The 100 merged pull requests of the branch that were updated last. */
export async function listMergedPulls(
  github: GitHub,
  base: string,
  stacks: string[],
): Promise<MergedPull[]> {
  const merged = new Map<number, MergedPull>();
  for (let start = 0; start < stacks.length; start += STACKS_IN_QUERY) {
    const some = stacks.slice(start, start + STACKS_IN_QUERY);
    const { repository } = await github.graphql<{
      repository: { pullRequests: { nodes: PullNode[] } };
    }>(buildQuery(some), { ...github.repo, base });

    for (const node of repository.pullRequests.nodes) {
      const found = merged.get(node.number) ?? {
        pull: {
          ...toListedPull(node, base, 'merged'),
          mergedAt: node.mergedAt === null ? undefined : Date.parse(node.mergedAt),
          headRepository: node.headRepository?.nameWithOwner,
        },
        statuses: new Map<string, LinkedStatus>(),
      };
      some.forEach((stack, at) => {
        const status = node.commits.nodes[0]?.commit.status?.[`s${at}`];
        if (status) found.statuses.set(stack, status);
      });
      merged.set(node.number, found);
    }
  }
  return [...merged.values()];
}
