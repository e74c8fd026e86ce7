// How things stand with all the stacks of a pull request, which discover and summary must see in the same way.

import type { Checkout } from '../../adapters/git/checkout.ts';
import { type ApprovalVerdict, judgeApproval, passesOrder } from '../../core/approval/consent.ts';
import { findSamePlans } from '../../core/approval/same-plans.ts';
import { groupBy, memoized, remember } from '../../core/collections.ts';
import { holdsPull } from '../../core/events/access.ts';
import type { Run } from '../../core/events/event.ts';
import type { Pull } from '../../core/events/pull.ts';
import { createPreviewFinder, type FindPreview } from '../../core/gate/branch.ts';
import { findRefusal } from '../../core/gate/checks.ts';
import { foreseeEvidence } from '../../core/gate/keyless.ts';
import type {
  Attempt,
  Effect,
  Empty,
  Planned,
  Recorded,
  Retirement,
} from '../../core/ledger/events.ts';
import { withRetired } from '../../core/ledger/graph.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { findExpiry, findWaitingPlan } from '../../core/ledger/state.ts';
import type { Work } from '../../core/ledger/work.ts';
import type { Reason } from '../../core/outcome.ts';
import type { ReadinessFacts } from '../../core/render/readiness.ts';
import { listRetirements } from '../../core/rounds/branch.ts';
import { type BrokenRead, findBrokenReads } from '../../core/rounds/broken-reads.ts';
import { describeEffect } from '../../core/rounds/effect.ts';
import { measureLag } from '../../core/rounds/lag.ts';
import { getUsablePlan } from '../../core/rounds/position.ts';
import type { ReachFacts } from '../../core/rounds/reach.ts';
import type { RoundFacts } from '../../core/rounds/round.ts';
import { assessQueue, assessStacks } from '../../core/rounds/stack-status.ts';
import type { Discovery } from '../../core/stacks/discovery.ts';
import { listEditedAndGone, type RemovedStack } from '../../core/stacks/removed.ts';
import { listStackVersions } from '../../core/stacks/settings/rule-history.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { describeStack, type ListedStack } from '../../core/stacks/settings/stack-list.ts';
import { findTiming } from '../../core/stacks/settings/stack-spec.ts';
import type { TerragruntAnswer } from '../../core/stacks/terragrunt/answers.ts';
import type { Job } from '../job/services.ts';
import { readConsentFacts } from './approvals.ts';
import { type BranchReading, readBranch } from './branch.ts';
import { readBranchDiff } from './changes.ts';
import { findRetirementRef, keepThoseAt } from './removed.ts';
import { listPolicies, readChangesAndRules, readStackRules } from './rules.ts';
import { findStacksOf } from './touched-stacks.ts';

export interface Assessment extends RoundFacts, ReachFacts {
  discovery: Discovery;
  branch: BranchReading;
  /** What the pull request changes on its branch. */
  effect: Effect;
  removed: RemovedStack[];
  /** The stacks that any work is retiring. */
  retirements: Retirement[];
  brokenReads: BrokenRead[];
  /** Whether the pull request brings the workflow. Until that is merged, a comment starts no run. */
  addsWorkflow: boolean;
  /** The stacks that a job can be given. The checkout may still have one that the branch has deleted since. */
  runnable: Set<string>;
  /** Whether the checkout has the code that the plans are for. */
  judgesCode: boolean;
  /** Where other work's stacks stand, with no request made. A plan that was made after its merge is taken to lack its approval. */
  assessWork: (work: Work) => RoundFacts;
  getApproval: (plan: Recorded<Planned>) => ApprovalVerdict;
  findExpiry: ReadinessFacts['findExpiry'];
}

export interface AssessmentOptions {
  terragrunt: TerragruntAnswer | undefined;
  /** Whether to look for the plans' artifacts, which takes `actions: read`. */
  checksStore: boolean;
  /** Whether the workflow is one of rounds, which can retire a stack. */
  retires: boolean;
}

export async function assess(
  job: Job,
  settings: Settings,
  checkout: Checkout,
  snapshot: Snapshot,
  { terragrunt, checksStore, retires }: AssessmentOptions,
): Promise<Assessment> {
  const { run, github } = job;
  const { file, readSpecOf, search } = settings;
  const { pull, records, ledger } = snapshot;
  const { changes, history } = await readChangesAndRules(job, snapshot, checkout);
  const found = await findStacksOf(job, settings, checkout, snapshot, terragrunt);
  const { discovery } = found;

  // What does the pull request change on its branch, and what else is going on there?
  const findPreview = createPreviewFinder(settings, history, snapshot, run);
  const judgesCode = hasPlannedCode(run, checkout, pull);
  const baseDiff = judgesCode ? await readBranchDiff(github, snapshot, checkout) : undefined;
  const lag = measureLag(snapshot, checkout, baseDiff);
  // A checkout from before the merge would take a stack's earlier name for the heir of its state.
  const removals = lag.lacksOwnMerge ? [] : found.removed;
  const { removed, ref } = await readRemovals(job, snapshot, removals, findPreview);
  const isAfterMerge = changes && pull?.state === 'merged' && lag.knowsStacks;
  const ownEffect = describeEffect({
    ...found,
    gone: isAfterMerge ? listEditedAndGone(checkout.tree, file, changes) : [],
    reverted: discovery.reverted,
    removed,
    ref,
    ledger,
    records,
  });
  const branch = await readBranch(job, settings, checkout, snapshot, {
    ...found,
    search,
    effect: ownEffect,
    findPreview,
    baseDiff,
    lag,
    judgesCode,
    retires,
  });
  const { work } = branch;
  const { touched: changed, removed: lost, retired = [] } = work?.landing ?? ownEffect;
  const effect = { touched: changed, removed: lost, retired: retires && pull ? retired : [] };
  const graph = work?.landing ? branch.graph : withRetired(branch.graph, effect);
  const retirements = [...(work?.landing ? [] : effect.retired), ...listRetirements(branch)];
  const listTouched = (it: Work | undefined, own: string[]): string[] => [
    ...own,
    ...retirements
      .map(({ name }) => name)
      .filter(
        (name) =>
          (it?.landing ?? effect).retired?.some((stack) => stack.name === name) ||
          it?.records.some(({ stack }) => stack === name),
      ),
  ];
  // Without a change every stack counts as affected, but a workflow of rounds then plans none.
  const touched =
    retires && !changes ? [] : listTouched(work, work?.landing?.touched ?? found.touched);

  const listed = new Map(discovery.all.map((stack) => [stack.listed.name, stack.listed]));
  const describeStackOf = (stack: string): ListedStack =>
    listed.get(stack) ??
    describeStack(file, graph.get(stack) ?? { directory: stack, environment: '' });
  const describe = ({ stack }: Recorded<Attempt>): ListedStack => describeStackOf(stack);
  const getTiming = memoized((stack) => {
    const own = describeStackOf(stack);
    return findTiming(
      [own, ...listStackVersions(file, history, own).map((it) => it.stack)].map(
        (it) => readSpecOf(it).spec.rules,
      ),
    );
  });

  // Which plans still fit? The gate's own checks say so, as far as this job has their evidence.
  const code = judgesCode && pull ? { checkout, baseDiff } : undefined;
  const missing = checksStore ? await listMissingPlans(job, snapshot) : undefined;
  const findStaleReason = (attempt: Recorded<Planned | Empty>): Reason | undefined => {
    if (work?.landing) return branch.findStaleReason(attempt, work);
    const { spec } = readSpecOf(describe(attempt));
    const isStored = missing && !missing.has(attempt.stack);
    return findRefusal(
      foreseeEvidence(attempt, snapshot, {
        now: github.now(),
        file,
        index: checkout.tree.index,
        spec,
        code,
        isStored,
      }),
    )?.reason;
  };
  const stackStatuses =
    run.trigger.kind === 'queue' && !pull
      ? assessQueue({ graph, touched }, records)
      : assessStacks({
          graph,
          touched,
          records,
          findPreview: pull && findPreview,
          findStaleReason,
          branch,
          work,
        });

  // Which have their approval?
  const getApproval = await judgeWaitingPlans(job, settings, checkout, snapshot, {
    graph,
    branch,
    stackStatuses,
    describe,
  });

  const others = new Map<Work, RoundFacts>();
  const assessOther = (other: Work): RoundFacts => ({
    graph,
    branch,
    getTiming,
    work: other,
    records: other.records,
    stackStatuses: assessStacks({
      graph,
      branch,
      findPreview,
      work: other,
      records: other.records,
      touched: listTouched(other, other.landing?.touched ?? []),
      findStaleReason: (attempt) => branch.findStaleReason(attempt, other),
    }),
    lacksApproval: ({ afterMerge }) => afterMerge,
    isEmergency: () => false,
  });
  // After the merge, a destroy waits for a checkout that can tell whether some stack has taken its state.
  const runnable = [
    ...[...listed.values()].filter(({ directory }) => !lag.isDeleted(directory)),
    ...(!work?.landing || !baseDiff || lag.knowsStacks ? retirements : []),
  ];
  const usable = stackStatuses.flatMap((status) => getUsablePlan(status) ?? []);
  const own: RoundFacts = {
    graph,
    branch,
    work,
    records,
    stackStatuses,
    getTiming,
    lacksApproval: (plan) => getApproval(plan).kind === 'missing',
    isEmergency: (plan) => passesOrder(getApproval(plan)),
  };
  return {
    ...own,
    branch,
    discovery,
    effect,
    removed,
    retirements,
    runnable: new Set(runnable.map(({ name }) => name)),
    judgesCode,
    addsWorkflow:
      pull?.state === 'open' &&
      (changes?.files ?? []).some(
        ({ path, added }) => added && path === `.github/workflows/${settings.replanWorkflow ?? ''}`,
      ),
    getApproval,
    names: {
      all: [...listed.values(), ...retirements],
      affected: pull?.isIssue
        ? []
        : [...discovery.affected, ...effect.retired].map(({ name }) => name),
    },
    brokenReads:
      pull?.state === 'open'
        ? findBrokenReads(discovery, graph, stackStatuses, retires ? removed : [])
        : [],
    assessWork: (other) =>
      other === work ? own : remember(others, other, () => assessOther(other)),
    approvable: usable.flatMap((plan) => [plan, ...findSamePlans(plan, ledger).same]),
    findExpiry: (plan) => findExpiry(plan, readSpecOf(describe(plan)).spec.maxAge),
  };
}

/** The stacks that the pull request takes away from its branch, and a commit that has their code. */
async function readRemovals(
  { github }: Job,
  { pull, baseTip }: Snapshot,
  found: RemovedStack[],
  findPreview: FindPreview,
): Promise<{ removed: RemovedStack[]; ref: string }> {
  if (!pull || found.length === 0) return { removed: [], ref: '' };
  const ref = await findRetirementRef(github, pull, baseTip);
  const ofBranch = found.filter((stack) => !findPreview(stack));
  return { removed: await keepThoseAt(github, ref, ofBranch), ref };
}

interface WaitingFacts extends Pick<Assessment, 'graph' | 'branch' | 'stackStatuses'> {
  describe: (plan: Recorded<Planned>) => ListedStack;
}

async function judgeWaitingPlans(
  job: Job,
  settings: Settings,
  checkout: Checkout,
  snapshot: Snapshot,
  { graph, branch, stackStatuses, describe }: WaitingFacts,
): Promise<Assessment['getApproval']> {
  const { changes, history } = await readChangesAndRules(job, snapshot, checkout);
  const waiting = stackStatuses.filter((status) => status.kind === 'planned');
  const places = waiting.map(({ plan }) => describe(plan));
  const getRules = await readStackRules(job.github, checkout, settings, history, places);
  const facts = await readConsentFacts(job, checkout, {
    snapshot,
    changes,
    graph,
    plans: waiting.map(({ plan }) => ({
      plan,
      place: describe(plan),
      policies: listPolicies(getRules(describe(plan))),
    })),
    membersToken: settings.membersToken,
    readDebts: (stack) => Promise.resolve(branch.standings.get(stack)?.debts ?? []),
  });
  const verdicts = new Map(
    waiting.map(({ plan, waitsFor }) => {
      const known = facts.get(plan.planId);
      return [plan.planId, known && judgeApproval({ ...known, isOutOfTurn: waitsFor.length > 0 })];
    }),
  );
  return ({ planId }) => {
    const verdict = verdicts.get(planId);
    if (!verdict) throw new Error('Only a waiting plan has its approval judged.');
    return verdict;
  };
}

/** A comment's run checks out the default branch, which says nothing of an open pull request's code, or of another base's. */
function hasPlannedCode(run: Run, checkout: Checkout, pull: Pull | undefined): boolean {
  if (!pull) return run.branch !== undefined && run.trigger.kind !== 'queue';
  if (pull.state !== 'merged') return pull.state === 'open' && holdsPull(checkout, pull);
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
