// What the other stacks mean for the one that is about to be applied.

import type { Comparison } from '../../adapters/github/commits.ts';
import type { ListedPull } from '../../adapters/github/pull-queries.ts';
import type { Manifest } from '../../core/envelope/manifest.ts';
import { issueAsPull } from '../../core/events/pull.ts';
import { createPreviewFinder } from '../../core/gate/branch.ts';
import type { OrderFacts } from '../../core/gate/order.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import { type Attempt, isApply, type Planned, type Recorded } from '../../core/ledger/events.ts';
import type { StackGraph } from '../../core/ledger/graph.ts';
import { mayHaveStack, type Signpost } from '../../core/ledger/signpost.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { knows, latestAttempts } from '../../core/ledger/state.ts';
import { findRecordedEffect } from '../../core/ledger/work.ts';
import type { Branch } from '../../core/rounds/branch.ts';
import { describeEffect } from '../../core/rounds/effect.ts';
import { measureLag } from '../../core/rounds/lag.ts';
import { checkEmptyPlan, findPendingUpstreams } from '../../core/rounds/order.ts';
import {
  assessStacks,
  EVERYWHERE,
  findAllStacks,
  type StackStatus,
} from '../../core/rounds/stack-status.ts';
import { missingFiles } from '../../core/stacks/gaps.ts';
import { listStackVersions, type RuleHistory } from '../../core/stacks/settings/rule-history.ts';
import { listAfter, type ListedStack } from '../../core/stacks/settings/stack-list.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import type { Job } from '../job/services.ts';
import { readIndex } from '../shared/branch-index.ts';
import { readBranch } from '../shared/branch.ts';
import { readBaseDiff } from '../shared/changes.ts';
import { onceForTips, recallMergedPulls, recallOtherPulls } from '../shared/pulls.ts';
import { readChangesAndRules } from '../shared/rules.ts';
import type { ApplyTurn } from './turn.ts';

export interface UpstreamRequest {
  changes: Comparison | undefined;
  history: RuleHistory;
  /** The dependencies of a Terragrunt unit, as its plan has sealed them. */
  dependencies?: Map<string, string[]>;
}

/** Where the stacks of the pull request stand, as this job finds it for itself. */
export async function assessOrder(
  { services, settings, checkout, ref }: ApplyTurn,
  snapshot: Snapshot,
  { changes, history, dependencies }: UpstreamRequest,
): Promise<{ graph: StackGraph; branch: Branch; stackStatuses: StackStatus[] }> {
  const { run, github } = services;
  const { records, ledger } = snapshot;
  const key = [
    'all stacks',
    [...latestAttempts(records).keys()],
    [...(dependencies ?? [])].filter(([, units]) => units.length > 0),
  ];
  const found = await onceForTips(services, snapshot, key, () =>
    Promise.resolve(
      findAllStacks(checkout.tree, records, {
        file: settings.file,
        changes,
        history,
        dependencies,
      }),
    ),
  );

  // The checkout of a stack that is being retired is older than the pull request, so the round's word on its change is taken.
  const isRetiring = ref.attempt?.retiresFrom !== undefined;
  const effect = isRetiring
    ? { touched: [] }
    : describeEffect({ ...found, reverted: [], gone: [], removed: [], ref: '', ledger, records });
  const findPreview = createPreviewFinder(settings, history, snapshot, run);
  const baseDiff = await readBaseDiff(github, snapshot, checkout);
  const branch = await readBranch(services, settings, checkout, snapshot, {
    ...found,
    search: EVERYWHERE,
    effect: snapshot.pull?.isIssue ? { touched: [] } : effect,
    findPreview,
    baseDiff,
    lag: measureLag(snapshot, checkout, baseDiff),
    judgesCode: !isRetiring && checkout.tree.unreadable.size === 0,
    retires: true,
  });
  const { work, graph } = branch;
  const touched = [
    ...(work?.landing?.touched ?? found.touched),
    ...(work?.landing?.retired ?? []).map(({ name }) => name),
  ];
  return {
    graph,
    branch,
    stackStatuses: assessStacks({ graph, touched, records, findPreview, branch, work }),
  };
}

/** The stacks that must be applied first. The graph is empty when this stack follows no other. */
export async function readUpstreamFacts(
  turn: ApplyTurn,
  snapshot: Snapshot,
  {
    plan,
    manifest: { directory, upstreams },
    changes,
    history,
    listed,
  }: UpstreamRequest & { plan: Recorded<Planned>; manifest: Manifest; listed: ListedStack },
): Promise<Pick<OrderFacts, 'pendingUpstreams'> & { graph: StackGraph }> {
  const { store, reports, once } = turn.services;
  const { file, key } = turn.settings;
  const { tree } = turn.checkout;
  const mayBeOrdered =
    plan.retiresFrom !== undefined ||
    listAfter(file, listed).length > 0 ||
    listStackVersions(file, history, listed).some(
      ({ stack, version }) => listAfter(version.file, stack).length > 0,
    );
  if (!changes || (upstreams.length === 0 && !mayBeOrdered)) {
    return { pendingUpstreams: [], graph: new Map() };
  }

  const units = upstreams.flatMap(({ source }) => (source.kind === 'unit' ? source.directory : []));
  const { graph, stackStatuses } = await assessOrder(turn, snapshot, {
    changes,
    history,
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
    const theirs = upstream.isOrdered && !upstream.readsOutputs ? undefined : upstream.plan;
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
  const hasLaterApply = (ledger: Recorded[]): boolean =>
    ledger.some((it) => isApply(it) && stacks.includes(it.stack) && !knows(plan, it));
  if (stacks.length === 0 || hasLaterApply(snapshot.ledger)) return stacks.length > 0;
  for (const other of await listAppliers(
    services,
    snapshot,
    (until, signpost) =>
      until > plan.at &&
      (!signpost || (signpost.hasApplies && stacks.some((it) => mayHaveStack(signpost, it)))),
  )) {
    if (hasLaterApply(await services.ledgers.recallLedger(other))) return true;
  }
  return false;
}

/** The other pull requests and issues that may have applied something. `until` is a time after their last event. An issue has no signpost. */
export async function listAppliers(
  job: Job,
  snapshot: Snapshot,
  isWanted: (until: number, signpost?: Signpost) => boolean,
): Promise<ListedPull[]> {
  // Only a workflow of rounds has an index.
  const { index } = findRecordedEffect(snapshot.ledger) ? await readIndex(job, snapshot) : {};
  const pulls = [
    ...(await recallMergedPulls(job, snapshot, index)),
    ...(await recallOtherPulls(job, snapshot, 'unmerged')),
  ];
  const issues = (index?.issues ?? []).filter(
    ({ number, until = Infinity }) => number !== snapshot.pull?.number && isWanted(until),
  );
  return [
    ...pulls.filter(
      ({ pull, signpost }) =>
        signpost &&
        (pull.state === 'merged' || signpost.hasApplies) &&
        isWanted(signpost.until, signpost),
    ),
    ...issues.map(({ number, commit }) => ({
      pull: issueAsPull(number, commit, snapshot.base ?? ''),
      commits: [],
    })),
  ];
}

export async function checkEmptyPlanInOrder(
  turn: ApplyTurn,
  snapshot: Snapshot,
  attempt: Recorded<Attempt>,
): Promise<Refusal | undefined> {
  const { reads, unit } = readStackCode(turn.checkout.tree, attempt.scope.directory);
  if (!snapshot.pull || (reads.length === 0 && !unit)) return undefined;
  const { stackStatuses } = await assessOrder(
    turn,
    snapshot,
    await readChangesAndRules(turn.services, snapshot, turn.checkout),
  );
  return checkEmptyPlan(attempt.stack, stackStatuses);
}
