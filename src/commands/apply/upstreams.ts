// What the other stacks mean for the one that is about to be applied.

import type { Comparison } from '../../adapters/github/commits.ts';
import type { Manifest } from '../../core/envelope/manifest.ts';
import { createPreviewFinder } from '../../core/gate/branch.ts';
import type { OrderFacts } from '../../core/gate/order.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import { type Attempt, isApply, type Planned, type Recorded } from '../../core/ledger/events.ts';
import type { StackGraph } from '../../core/ledger/graph.ts';
import { mayHaveStack } from '../../core/ledger/signpost.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { checkEmptyPlan, findPendingUpstreams } from '../../core/rounds/order.ts';
import { assessPull } from '../../core/rounds/stack-status.ts';
import { missingFiles } from '../../core/stacks/gaps.ts';
import { listStackVersions, type RuleHistory } from '../../core/stacks/settings/rule-history.ts';
import { listAfter, type ListedStack } from '../../core/stacks/settings/stack-list.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import { recallOtherPulls } from '../shared/pulls.ts';
import { readChangesAndRules } from '../shared/rules.ts';
import type { ApplyTurn } from './turn.ts';

interface UpstreamRequest {
  changes: Comparison | undefined;
  history: RuleHistory;
  plan: Recorded<Planned>;
  manifest: Manifest;
  listed: ListedStack;
}

/** The stacks of the same pull request that must be applied first. The graph is empty when this stack follows no other. */
export async function readUpstreamFacts(
  { services, settings, checkout: { tree } }: ApplyTurn,
  snapshot: Snapshot,
  { plan, manifest: { directory, upstreams }, changes, history, listed }: UpstreamRequest,
): Promise<Pick<OrderFacts, 'pendingUpstreams'> & { graph: StackGraph }> {
  const { run, store, reports, once } = services;
  const { file, key } = settings;
  const mayBeOrdered =
    listAfter(file, listed).length > 0 ||
    listStackVersions(file, history, listed).some(
      ({ stack, version }) => listAfter(version.file, stack).length > 0,
    );
  if (!changes || (upstreams.length === 0 && !mayBeOrdered)) {
    return { pendingUpstreams: [], graph: new Map() };
  }

  const units = upstreams.flatMap(({ source }) => (source.kind === 'unit' ? source.directory : []));
  const { graph, stackStatuses } = assessPull(tree, file, {
    changes,
    records: snapshot.records,
    history,
    findPreview: createPreviewFinder(settings, history, snapshot, run),
    dependencies: new Map([[directory, units]]),
  });
  // A stack that the settings file orders has to be found. One that is only read can be told by its outputs.
  const isSparse = tree.unreadable.size > 0;
  if (isSparse && mayBeOrdered) throw missingFiles([...tree.unreadable]);

  const pendingUpstreams: OrderFacts['pendingUpstreams'] = [];
  for (const upstream of findPendingUpstreams(
    plan.stack,
    isSparse ? undefined : graph.get(plan.stack),
    stackStatuses,
  )) {
    const theirs = upstream.isOrdered ? undefined : upstream.plan;
    const outputs =
      theirs &&
      (await once(['outputs', theirs.planId], async () => {
        const artifact = await reports.findArtifact(theirs.envelopeArtifact, theirs, 1);
        return (await store.readManifest(artifact, theirs.planId, key))?.outputs;
      }));
    pendingUpstreams.push({ ...upstream, outputs });
  }
  return { pendingUpstreams, graph };
}

/** Whether the stack comes `after` one of another directory that has been applied since it was planned, by this pull request or another. */
export async function followsLaterApply(
  { services }: ApplyTurn,
  snapshot: Snapshot,
  plan: Recorded<Planned>,
  graph: StackGraph,
): Promise<boolean> {
  const stacks = (graph.get(plan.stack)?.upstreams ?? [])
    .filter(
      ({ name, isOrdered }) => isOrdered && graph.get(name)?.directory !== plan.scope.directory,
    )
    .map(({ name }) => name);
  const hasLaterApply = ({ ledger }: Snapshot): boolean =>
    ledger.some((it) => isApply(it) && stacks.includes(it.stack) && it.id > plan.seen);
  if (stacks.length === 0 || hasLaterApply(snapshot)) return stacks.length > 0;

  for (const { pull, signpost } of await recallOtherPulls(services, snapshot, 'merged')) {
    const mayHaveOne =
      signpost?.hasApplies &&
      signpost.until > plan.at &&
      stacks.some((stack) => mayHaveStack(signpost, stack));
    if (mayHaveOne && hasLaterApply(await services.ledgers.recallPull(pull.number))) return true;
  }
  return false;
}

export async function checkEmptyPlanInOrder(
  { services, settings, checkout }: ApplyTurn,
  snapshot: Snapshot,
  attempt: Recorded<Attempt>,
): Promise<Refusal | undefined> {
  const { reads, unit } = readStackCode(checkout.tree, attempt.scope.directory);
  if (!snapshot.pull || (reads.length === 0 && !unit)) return undefined;
  const { changes, history } = await readChangesAndRules(services, snapshot, checkout);
  const findPreview = createPreviewFinder(settings, history, snapshot, services.run);
  const { stackStatuses } = assessPull(checkout.tree, settings.file, {
    changes,
    records: snapshot.records,
    history,
    findPreview,
  });
  return checkEmptyPlan(attempt.stack, stackStatuses);
}
