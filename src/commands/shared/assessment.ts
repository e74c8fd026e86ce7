// How things stand with all the stacks of a pull request, which discover and summary must see in the same way.

import type { Checkout } from '../../adapters/git/checkout.ts';
import { type ApprovalVerdict, judgeApproval } from '../../core/approval/consent.ts';
import { findSamePlans } from '../../core/approval/same-plans.ts';
import { groupBy } from '../../core/collections.ts';
import { holdsPull } from '../../core/events/access.ts';
import type { Run } from '../../core/events/event.ts';
import type { Pull } from '../../core/events/pull.ts';
import { createPreviewFinder } from '../../core/gate/branch.ts';
import { findRefusal } from '../../core/gate/checks.ts';
import { foreseeEvidence } from '../../core/gate/keyless.ts';
import type { Attempt, Empty, Planned, Recorded } from '../../core/ledger/events.ts';
import { buildGraph, type PullGraph } from '../../core/ledger/graph.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { findExpiry, findWaitingPlan } from '../../core/ledger/state.ts';
import type { Reason } from '../../core/outcome.ts';
import type { ReadinessFacts } from '../../core/render/readiness.ts';
import type { ReachFacts } from '../../core/rounds/reach.ts';
import type { RoundFacts } from '../../core/rounds/round.ts';
import {
  assessQueue,
  assessStacks,
  getUsablePlan,
  listOpenStacks,
  listPlannedDirectories,
} from '../../core/rounds/stack-status.ts';
import { discoverStacks, type Discovery } from '../../core/stacks/discovery.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { describeStack, type ListedStack } from '../../core/stacks/settings/stack-list.ts';
import type { TerragruntAnswer } from '../../core/stacks/terragrunt/answers.ts';
import type { Job } from '../job/services.ts';
import { readConsentFacts } from './approvals.ts';
import { readBaseDiff } from './changes.ts';
import { onceForTips } from './pulls.ts';
import { listPolicies, readChangesAndRules, readStackRules } from './rules.ts';

export interface Assessment extends RoundFacts, ReachFacts {
  discovery: Discovery;
  getApproval: (plan: Recorded<Planned>) => ApprovalVerdict;
  findExpiry: ReadinessFacts['findExpiry'];
}

export interface AssessmentOptions {
  terragrunt: TerragruntAnswer | undefined;
  /** Whether to look for the plans' artifacts, which takes `actions: read`. */
  checksStore: boolean;
}

type StackSearch = Pick<Settings, 'stack' | 'search' | 'file'>;

/** The stacks that there are, and those that the change touches. */
export async function findStacksOf(
  job: Job,
  { stack, search, file }: StackSearch,
  checkout: Checkout,
  snapshot: Snapshot,
  terragrunt: TerragruntAnswer | undefined,
): Promise<PullGraph & { discovery: Discovery }> {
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
  return {
    discovery,
    ...buildGraph(isForOneStack ? { ...discovery, affected: [] } : discovery, snapshot.records),
  };
}

export async function assess(
  job: Job,
  settings: Settings,
  checkout: Checkout,
  snapshot: Snapshot,
  { terragrunt, checksStore }: AssessmentOptions,
): Promise<Assessment> {
  const { run, github } = job;
  const { file, readSpecOf, membersToken } = settings;
  const { pull, records } = snapshot;
  const { changes, history } = await readChangesAndRules(job, snapshot, checkout);
  const { discovery, graph, touched } = await findStacksOf(
    job,
    settings,
    checkout,
    snapshot,
    terragrunt,
  );
  const listed = new Map(discovery.all.map((stack) => [stack.listed.name, stack.listed]));
  const describe = ({ stack, scope }: Recorded<Attempt>): ListedStack =>
    listed.get(stack) ?? describeStack(file, { directory: scope.directory, environment: '' });

  // Which plans still fit? The gate's own checks say so, as far as this job has their evidence.
  const code = hasPlannedCode(run, checkout, pull)
    ? { checkout, baseDiff: await readBaseDiff(github, snapshot, checkout) }
    : undefined;
  const missing = checksStore ? await listMissingPlans(job, snapshot) : undefined;
  const findStaleReason = (attempt: Recorded<Planned | Empty>): Reason | undefined => {
    const { spec } = readSpecOf(describe(attempt));
    const isStored = missing && !missing.has(attempt.stack);
    return findRefusal(
      foreseeEvidence(attempt, snapshot, { now: github.now(), file, spec, code, isStored }),
    )?.reason;
  };
  const findPreview = pull && createPreviewFinder(settings, history, snapshot, run);
  const stackStatuses =
    run.trigger.kind === 'queue' && !pull
      ? assessQueue({ graph, touched }, records)
      : assessStacks({ graph, touched, records, findPreview, findStaleReason });

  // Which have their approval?
  const waiting = stackStatuses.flatMap((status) => (status.kind === 'planned' ? status.plan : []));
  const getRules = await readStackRules(github, checkout, settings, history, waiting.map(describe));
  const plans = waiting.map((plan) => ({
    plan,
    place: describe(plan),
    policies: listPolicies(getRules(describe(plan))),
  }));
  const facts = await readConsentFacts(job, checkout, {
    snapshot,
    changes,
    graph,
    plans,
    membersToken,
  });
  const verdicts = new Map([...facts].map(([planId, it]) => [planId, judgeApproval(it)]));
  const getApproval = ({ planId }: Recorded<Planned>): ApprovalVerdict => {
    const verdict = verdicts.get(planId);
    if (!verdict) throw new Error('Only a waiting plan has its approval judged.');
    return verdict;
  };

  const usable = stackStatuses.flatMap((status) => getUsablePlan(status) ?? []);
  return {
    discovery,
    graph,
    records,
    stackStatuses,
    getApproval,
    approvable: usable.flatMap((plan) => [plan, ...findSamePlans(plan, snapshot.ledger).same]),
    findExpiry: (plan) => findExpiry(plan, readSpecOf(describe(plan)).spec.maxAge),
    lacksApproval: (plan) => getApproval(plan).kind === 'missing',
  };
}

/** A comment's run checks out the default branch, which says nothing of an open pull request's code, or of another base's. */
function hasPlannedCode(run: Run, checkout: Checkout, pull: Pull | undefined): boolean {
  if (pull?.state !== 'merged') return pull?.state === 'open' && holdsPull(checkout, pull);
  return checkout.head !== run.sha || (run.branch ?? pull.base) === pull.base;
}

/** The stacks whose waiting plan has lost its envelope, or the report that apply proves its review with. */
async function listMissingPlans(
  { reports, once }: Job,
  { records }: Snapshot,
): Promise<Set<string>> {
  const plans = [...groupBy(records, ({ stack }) => stack).values()].flatMap(
    (history) => findWaitingPlan(history) ?? [],
  );
  const missing = new Set<string>();
  for (const plan of plans) {
    for (const id of [
      plan.envelopeArtifact,
      ...(plan.shownIn === 'summary' ? [plan.report ?? 0] : []),
    ]) {
      const artifact = await once(['artifact', id], () =>
        reports.findArtifact(id, plan, plans.length * 2),
      );
      if (!artifact) missing.add(plan.stack);
    }
  }
  return missing;
}
