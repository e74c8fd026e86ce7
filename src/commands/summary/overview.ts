// Keeps the issue "Infrastructure status", and closes the drift issues that an apply has mended.

import { GitHubFailure } from '../../adapters/github/errors.ts';
import { isSameIssue, type OwnIssue } from '../../adapters/github/issues.ts';
import { composeComment, type Marker } from '../../core/ledger/comment.ts';
import { NO_STACK } from '../../core/ledger/events.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { driftTitle, renderMended } from '../../core/render/drift-issue.ts';
import { overviewTitle, renderOverview } from '../../core/render/overview.ts';
import type { Branch } from '../../core/rounds/branch.ts';
import {
  digestRows,
  type DriftIssue,
  listOverviewRows,
  type OverviewRow,
} from '../../core/rounds/overview.ts';
import type { Job } from '../job/services.ts';
import type { Assessment } from '../shared/assessment.ts';

/** A commit holds 1,000 statuses of one name, so an overview whose ledger has grown this long starts a new one. */
const LONG_LEDGER = 200;

/** It does nothing in a job that may not write issues. `busy` are the stacks that a round is at work on. */
export async function keepOverview(
  job: Job,
  snapshot: Snapshot,
  assessment: Assessment,
  busy: string[],
): Promise<void> {
  try {
    const issues = await job.github.listIssues('open');
    const drift = await closeMended(job, snapshot, assessment.branch, issues);
    await writeOverview(
      job,
      snapshot,
      assessment,
      issues,
      listOverviewRows({ ...assessment, busy: new Set(busy), drift }),
    );
  } catch (error) {
    if (!(error instanceof GitHubFailure && error.missingPermission?.startsWith('issues'))) {
      throw error;
    }
    job.log.info('There is no overview, because this job lacks `issues: write`.');
  }
}

/** Returns the branch's drift issues that stay open. */
async function closeMended(
  { github }: Job,
  { base, defaultBranch }: Snapshot,
  { standings }: Branch,
  issues: OwnIssue[],
): Promise<DriftIssue[]> {
  const open: DriftIssue[] = [];
  for (const { number, marker } of issues) {
    if (marker.kind !== 'drift' || (marker.branch ?? defaultBranch) !== base) continue;
    const { stack } = marker;
    const since = Number(marker.at ?? github.now());
    // A plan that was made before the check may not have seen the drift.
    const mending = standings
      .get(stack)
      ?.settlements.findLast(({ plan }) => (plan.checkedAt ?? plan.at) > since);
    if (mending) {
      const page = {
        ...renderMended(stack, mending.work.pull?.number, mending.record.runUrl),
        marker: { ...marker, digest: undefined },
      };
      await github.updateIssue(number, driftTitle(stack, 'in-sync'), page, 'closed');
    } else open.push({ number, stack, since });
  }
  return open;
}

async function writeOverview(
  { github }: Job,
  snapshot: Snapshot,
  { work }: Assessment,
  issues: OwnIssue[],
  rows: OverviewRow[],
): Promise<void> {
  const { base, baseTip, defaultBranch } = snapshot;
  if (base === undefined) return;
  const branch = base === defaultBranch ? undefined : base;
  const title = overviewTitle(branch);
  const digests = digestRows(rows);
  const marker: Marker = {
    kind: 'overview',
    stack: NO_STACK,
    branch,
    commit: baseTip,
    digest: digests.join('.'),
  };
  const pick = (all: OwnIssue[]): OwnIssue[] =>
    all.filter((it) => isSameIssue(it.marker, marker)).sort((a, b) => a.number - b.number);

  // Two summaries can open the first one at the same moment.
  const [open, ...duplicates] = pick(issues);
  for (const { number, ...page } of duplicates) {
    await github.updateIssue(
      number,
      title,
      {
        ...page,
        marker: { kind: 'notice', stack: NO_STACK },
        status: `See #${open?.number ?? ''}.`,
        review: '',
      },
      'closed',
    );
  }
  const issue = open ?? pick(await github.listIssues('closed'))[0];
  const isSpent =
    work?.pull?.number === issue?.number &&
    work?.isFinished === true &&
    work.ledger.length > LONG_LEDGER;
  const page = {
    ...renderOverview(rows, base),
    marker: { ...marker, commit: isSpent ? baseTip : (issue?.marker.commit ?? baseTip) },
  };
  if (!issue) {
    await github.openIssue(title, page);
    return;
  }
  const known = issue.marker.digest?.split('.') ?? [];
  const isDue = open
    ? composeComment(open) !== composeComment(page)
    : digests.some((digest) => !known.includes(digest));
  if (isDue) await github.updateIssue(issue.number, title, page, 'open');
}
