import * as v from 'valibot';

export interface Pull {
  number: number;
  state: 'open' | 'merged' | 'closed';
  /** In lower case. */
  author: string;
  head: string;
  headBranch: string;
  base: string;
  baseSha: string;
  /** Once merged: the commit that it put at the tip of the base branch. */
  mergeCommit: string | undefined;
  /** When that was, in milliseconds. */
  mergedAt?: number;
  /** Who merged it, where that is known. */
  mergedBy?: string;
  /** Set for one of Planseal's issues. It takes commands like a merged pull request that changed nothing. */
  isIssue?: boolean;
  /** While it is open: its test merge, once GitHub has made that. */
  testMerge?: string;
  /** Whether GitHub has found that it cannot be merged. */
  hasConflict?: boolean;
  fork: boolean;
  /** The `owner/name` that its branch is in, where that is known. */
  headRepository?: string;
}

const branchEnd = v.object({
  ref: v.optional(v.string(), ''),
  sha: v.optional(v.string(), ''),
  repo: v.nullish(v.object({ full_name: v.optional(v.string()) })),
});

/** A pull request, as events and the REST API both describe it. */
export const pullSchema = v.object({
  number: v.number(),
  state: v.optional(v.string(), 'open'),
  merged_at: v.nullish(v.string()),
  merge_commit_sha: v.nullish(v.string()),
  user: v.nullish(v.object({ login: v.string() })),
  head: branchEnd,
  base: branchEnd,
});

export function toPull(raw: v.InferOutput<typeof pullSchema>, repository: string): Pull {
  const { number, head, base, merged_at: mergedAt } = raw;
  // A fork that has been deleted leaves null.
  const from = head.repo === null ? '' : (head.repo?.full_name ?? repository);
  const unmergedState = raw.state === 'open' ? 'open' : 'closed';
  return {
    number,
    state: mergedAt ? 'merged' : unmergedState,
    author: raw.user?.login.toLowerCase() ?? '',
    head: head.sha,
    headBranch: head.ref,
    base: base.ref,
    baseSha: base.sha,
    mergeCommit: mergedAt ? (raw.merge_commit_sha ?? undefined) : undefined,
    mergedAt: mergedAt ? Date.parse(mergedAt) : undefined,
    testMerge: mergedAt ? undefined : (raw.merge_commit_sha ?? undefined),
    fork: from.toLowerCase() !== repository.toLowerCase(),
    headRepository: from || undefined,
  };
}

export function isBot(login: string): boolean {
  return login.endsWith('[bot]');
}

/** `commit` holds the issue's ledger. */
export function issueAsPull(number: number, commit: string, base: string): Pull {
  return {
    number,
    state: 'merged',
    isIssue: true,
    author: '',
    head: commit,
    headBranch: '',
    base,
    baseSha: commit,
    mergeCommit: undefined,
    mergedAt: 0,
    fork: false,
  };
}
