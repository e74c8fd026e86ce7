// The stacks that a checkout has, and which of them the job's pull request or push touches or takes away.

import type { Checkout } from '../../adapters/git/checkout.ts';
import { buildGraph, type PullGraph } from '../../core/ledger/graph.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { withMovedStates } from '../../core/rounds/effect.ts';
import { listOpenStacks, listPlannedDirectories } from '../../core/rounds/stack-status.ts';
import { discoverStacks, type Discovery } from '../../core/stacks/discovery.ts';
import { findRemovedStacks, type RemovedStack } from '../../core/stacks/removed.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import type { TerragruntAnswer } from '../../core/stacks/terragrunt/answers.ts';
import type { Job } from '../job/services.ts';
import { onceForTips } from './pulls.ts';
import { readChangesAndRules } from './rules.ts';

type StackSearch = Pick<Settings, 'stack' | 'search' | 'file'>;

export async function findStacksOf(
  job: Job,
  { stack, search, file }: StackSearch,
  checkout: Checkout,
  snapshot: Snapshot,
  terragrunt: TerragruntAnswer | undefined,
): Promise<PullGraph & { discovery: Discovery; removed: RemovedStack[] }> {
  const { changes, history } = await readChangesAndRules(job, snapshot, checkout);
  const planned = listPlannedDirectories(snapshot.records);
  const open = job.run.trigger.kind === 'queue' ? [] : listOpenStacks(snapshot.ledger);
  const discovery = await onceForTips(job, snapshot, ['discovery', planned, open], () =>
    Promise.resolve(
      discoverStacks(checkout.tree, search, { changes, open, terragrunt, file, planned, history }),
    ),
  );
  // A run by hand that names a stack and no pull request is about that stack alone.
  const isForOneStack = !changes && stack.stated.name;
  const touchesNone = isForOneStack || snapshot.pull?.isIssue;
  const removed = await onceForTips(job, snapshot, ['removed'], () =>
    Promise.resolve(
      changes ? findRemovedStacks(checkout.tree, search, file, changes, discovery) : [],
    ),
  );
  return {
    discovery,
    removed: withMovedStates(removed, { file, index: checkout.tree.index }, snapshot.records),
    ...buildGraph(touchesNone ? { ...discovery, affected: [] } : discovery, snapshot.records),
  };
}
