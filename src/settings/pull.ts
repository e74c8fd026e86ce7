import * as z from 'zod';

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
  fork: boolean;
}

const end = z.object({
  ref: z.string().default(''),
  sha: z.string().default(''),
  repo: z.object({ full_name: z.string().optional() }).nullish(),
});

/** A pull request, as events and the REST API both describe it. */
export const pullSchema = z.object({
  number: z.number(),
  state: z.string().default('open'),
  merged_at: z.string().nullish(),
  merge_commit_sha: z.string().nullish(),
  user: z.object({ login: z.string() }).nullish(),
  head: end,
  base: end,
});

export function pullOf(raw: z.infer<typeof pullSchema>, repository: string): Pull {
  const { number, head, base, merged_at: mergedAt } = raw;
  // A fork that has been deleted leaves null.
  const from = head.repo === null ? '' : (head.repo?.full_name ?? repository);
  return {
    number,
    state: mergedAt ? 'merged' : raw.state === 'open' ? 'open' : 'closed',
    author: raw.user?.login.toLowerCase() ?? '',
    head: head.sha,
    headBranch: head.ref,
    base: base.ref,
    baseSha: base.sha,
    mergeCommit: mergedAt ? (raw.merge_commit_sha ?? undefined) : undefined,
    fork: from.toLowerCase() !== repository.toLowerCase(),
  };
}
