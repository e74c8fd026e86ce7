// The story of a round.
//
// Each run of the team workflow is one round. Its four kinds of job do this:
//
//   1. `discover` (commands/discover.ts) turns the event into a request (request.ts). It reads the ledger
//      of the event's pull request, and those of all unfinished work on its branch, and works out where
//      each stack stands (branch.ts, stack-status.ts). `decideRound` below then chooses the jobs. They are
//      added as a `round` event to the ledger of the pull request that each is for, and all that the
//      plan jobs need to know of GitHub is left for them in an artifact.
//   2. `plan` (commands/plan.ts) asks GitHub nothing. It leaves an envelope for each plan, and one
//      report with its events and its reviews.
//   3. `apply` (commands/apply.ts) trusts neither of those jobs. It reads GitHub for itself, passes the
//      checks (gate/checks.ts), claims its plans in the ledger, applies them, and adds what came of it.
//   4. `summary` (commands/summary.ts) adds the run's reports to the ledgers, with those of any earlier
//      run whose summary died (results.ts). It then renders the comments, the statuses and the overview
//      (commands/publish.ts). If more can be done without a person, it starts the next round.
//
// Before the merge a round only plans, unless a command asks for a stack that is applied then. After it,
// a stack is planned or applied once all that come before it are settled, so a rollout takes one round
// for each step of its order.

import type { Run } from '../events/event.ts';
import { limitsPlan } from '../events/replan-flags.ts';
import {
  isApply,
  isAttempt,
  type Planned,
  type Reach,
  type Recorded,
  type Round,
} from '../ledger/events.ts';
import { listAllUpstreams, type StackGraph } from '../ledger/graph.ts';
import {
  knows,
  latestAttempt,
  listOpenRounds,
  listRounds,
  planState,
  stackHistory,
} from '../ledger/state.ts';
import type { Work } from '../ledger/work.ts';
import type { Timing } from '../stacks/settings/stack-spec.ts';
import { type Branch, isBehind } from './branch.ts';
import { needsPlan } from './position.ts';
import { findReach, isWithin, listNamedStacks, listReleased, type ReachFacts } from './reach.ts';
import type { RoundRequest } from './request.ts';
import type { StackStatus } from './stack-status.ts';

export type RoundJobs = Pick<Round, 'plan' | 'apply'>;

export interface RoundFacts {
  graph: StackGraph;
  stackStatuses: StackStatus[];
  records: Recorded[];
  branch: Branch;
  /** The pull request or issue whose stacks these are. */
  work: Work | undefined;
  getTiming: (stack: string) => Timing;
  /** Whether a plan is known to lack its approval, and whether an emergency has been declared for it. */
  lacksApproval: (plan: Recorded<Planned>) => boolean;
  isEmergency: (plan: Recorded<Planned>) => boolean;
}

/** What a round may do. */
export interface Mandate {
  reach: Reach;
  released: string[];
  /** Whether a person has asked, so that what has failed is tried again. */
  isAsked: boolean;
  /** The stacks that are left to other jobs. */
  taken: Set<string>;
}

/** Throws for a name that is no stack's. */
export function findMandate(
  request: RoundRequest,
  run: Pick<Run, 'attempt' | 'url' | 'trigger'>,
  facts: RoundFacts & ReachFacts,
): Mandate {
  const { continues } = request;
  // Whoever re-runs a round asks for it.
  const isAsked = !continues || run.attempt > 1;
  return {
    reach: continues ? continues.reach : findReach(request, facts),
    released: continues ? (continues.released ?? []) : listReleased(request, facts),
    isAsked,
    taken: givesWay(request, run) ? listTakenStacks(facts.branch, run.url) : new Set(),
  };
}

/** A round that no person has set off by a command leaves a stack to one that is already at work on it. */
export function givesWay(
  { continues }: RoundRequest,
  { attempt, trigger }: Pick<Run, 'attempt' | 'trigger'>,
): boolean {
  return attempt === 1 && (continues !== undefined || trigger.kind === 'push');
}

/** The stacks that other runs have a job for. With `before`, only those of the rounds that were recorded before that event. */
export function listTakenStacks({ works }: Branch, ownUrl: string, before = Infinity): Set<string> {
  const rounds = works
    .filter(({ landing }) => landing)
    .flatMap(({ records }) => listOpenRounds(records));
  return new Set(
    rounds
      .filter(({ runUrl, id }) => runUrl !== ownUrl && id < before)
      .flatMap(({ plan, apply }) => [...plan, ...apply]),
  );
}

/** What `discover` gives its run to do for the event's own pull request. Throws for a name that is no stack's. */
export function decideRound(
  { action, commands, stack }: RoundRequest,
  mandate: Mandate,
  facts: RoundFacts & ReachFacts,
): RoundJobs {
  if (action === 'advance') return findDueJobs(mandate, facts);
  const replans = commands.filter(({ name }) => name === 'replan');
  return { plan: listNamedStacks({ commands: replans, stack }, facts.names), apply: [] };
}

/** All that can be done now. */
export function findDueJobs(
  { reach, released, isAsked, taken }: Mandate,
  facts: RoundFacts,
): RoundJobs {
  const { stackStatuses, getTiming, isEmergency, work } = facts;
  const isMerged = work?.landing !== undefined;
  // A plan that is not provisional reads no output that is still to change, so an emergency may go first.
  const isInTurn = (status: StackStatus): boolean =>
    status.waitsFor.length === 0 || (status.kind === 'planned' && isEmergency(status.plan));
  const candidates = stackStatuses
    .filter(
      (status) => isWithin(reach, status.stack) && !taken.has(status.stack) && isInTurn(status),
    )
    .filter(
      ({ stack }) => isMerged || (getTiming(stack) === 'before-merge' && released.includes(stack)),
    );
  return {
    plan: candidates.filter((status) => mayPlan(status, isAsked, facts)).map(({ stack }) => stack),
    apply: candidates
      .filter(
        (status) =>
          mayApply(status, isAsked, facts) &&
          (!isHeld(status, facts) || released.includes(status.stack)),
      )
      .map(({ stack }) => stack),
  };
}

/** Whether a merged plan is applied only when `/apply NAME` asks for it. */
export function isHeld({ kind, stack }: StackStatus, { work, getTiming }: RoundFacts): boolean {
  return kind === 'planned' && work?.landing !== undefined && getTiming(stack) === 'on-command';
}

/** Once the stack's turn has come. */
export function mayPlan(status: StackStatus, isAsked: boolean, facts: RoundFacts): boolean {
  if (!needsPlan(status) || listUnmetFlags(status, facts.records).length > 0) return false;
  if (isAsked) return true;
  if (status.kind === 'partly-applied' || status.failure?.isSilent) return false;
  return !hasHadItsPlan(status.stack, facts);
}

/** This is why rounds end: a stack gets one plan after the merge, and one more for each thing that has happened to it since. */
function hasHadItsPlan(stack: string, { graph, records, branch, work }: RoundFacts): boolean {
  const { debts = [], applies = [], host } = branch.standings.get(stack) ?? {};
  const isOwed = host === work && debts.length > 0;
  const upstreams = listAllUpstreams(graph, stack);
  const causes = [
    ...[...upstreams]
      .flatMap((name) => branch.standings.get(name)?.applies ?? [])
      .filter((it) => it.end?.kind === 'applied' && (isOwed || it.work === work)),
    ...applies.filter((it) => isOwed && it.work !== work),
  ].flatMap(({ end }) => end ?? []);
  // Stacks that read each other could go on for ever, so a change of a peer's output earns no further plan.
  const lostOutputs = debts.flatMap((debt) =>
    debt.kind === 'output' && upstreams.has(debt.upstream) ? debt.record : [],
  );
  const landedAt = Math.max(
    0,
    ...debts.map(({ kind, at }) => (isOwed && kind === 'code' ? at : 0)),
  );

  const attempts = stackHistory(records, stack).filter(isAttempt);
  // Before the merge, a plan is made again only for an upstream's apply.
  return attempts
    .filter(({ afterMerge, flags }) => (afterMerge || !work?.landing) && !limitsPlan(flags))
    .some(
      (attempt) =>
        (attempt.checkedAt ?? attempt.at) >= landedAt &&
        [...causes, ...lostOutputs].every((cause) => knows(attempt, cause)),
    );
}

/** The flags that a comment asked for, if their plan has not been carried out. A round would plan without them, and might then call the stack settled although, say, nothing was destroyed. */
export function listUnmetFlags({ attempt, kind }: StackStatus, records: Recorded[]): string[] {
  if (!attempt || kind === 'limited' || attempt.retiresFrom !== undefined) return [];
  return planState(stackHistory(records, attempt.stack), attempt).kind === 'applied'
    ? []
    : attempt.flags;
}

function mayApply(status: StackStatus, isAsked: boolean, facts: RoundFacts): boolean {
  const { failure } = status;
  if (!isAsked && failure && failure.reason !== 'upstream-pending') return false;
  if (status.kind !== 'planned') return status.kind === 'unverified';
  // A plan that was merged without its approval is listed all the same, so that its refusal is red.
  return !facts.lacksApproval(status.plan) || wasOfferedBeforeMerge(status, facts);
}

/** If an upstream that it reads was planned after the merge, its own plan was provisional until then. */
function wasOfferedBeforeMerge(
  { stack, attempt }: StackStatus,
  { graph, records, work }: RoundFacts,
): boolean {
  const read = (graph.get(stack)?.upstreams ?? []).filter(({ reads }) => reads.length > 0);
  const attempts = [attempt, ...read.map(({ name }) => latestAttempt(stackHistory(records, name)))];
  return work?.landing !== undefined && !attempts.some((it) => it?.afterMerge);
}

/** Whether these runs have moved some stack on since a round last followed from them. A round that has not must not start another. */
export function madeProgress({ works }: Branch, runUrls: string[]): boolean {
  const records = works.flatMap((work) => work.records).sort((a, b) => a.id - b.id);
  const rounds = listRounds(records);
  const lastFollower = rounds.findLast(({ isAsked }) => !isAsked)?.id ?? 0;
  const own = records.filter(({ runUrl }) => runUrls.includes(runUrl));
  const since = own.findLast(({ kind, id }) => kind === 'next-round' && id < lastFollower)?.id ?? 0;
  const isProgress = (it: Recorded): boolean =>
    it.kind === 'job-failed'
      ? it.reason !== 'upstream-pending'
      : isAttempt(it) || isApply(it) || it.kind === 'stale' || it.kind === 'verified';
  if (own.some((it) => it.id > since && isProgress(it))) return true;

  // Other runs have left these rounds their stacks, so whatever those have done meanwhile counts too.
  const first = rounds.find(
    ({ runUrl, plan, apply }) => runUrls.includes(runUrl) && plan.length + apply.length > 0,
  );
  if (!first || since > 0) return false;
  return (
    records.some((it) => it.id > first.id && isProgress(it)) ||
    works.some(({ landing }) => landing && landing.at >= first.at)
  );
}

/**
 * By the number of each other pull request or issue: its stacks that may be due. Whether a plan has its
 * approval is not looked at, so that work still has to be assessed in full. Work that only hosts a request
 * has no plan made again unasked.
 */
export function listDueElsewhere(
  {
    branch,
    work: own,
    assessWork,
  }: Pick<RoundFacts, 'branch' | 'work'> & { assessWork: (work: Work) => RoundFacts },
  mandate: Mandate,
): Map<number, string[]> {
  const hosts = new Set([...branch.standings.values()].flatMap(({ host }) => host ?? []));
  return new Map(
    branch.works
      .filter((work) => work !== own && work.landing && (!work.isFinished || hosts.has(work)))
      .flatMap((work) => {
        const { plan, apply } = findDueJobs(mandate, {
          ...assessWork(work),
          lacksApproval: () => false,
        });
        const stacks = [...plan.filter((stack) => isBehind(branch, stack)), ...apply];
        return work.pull && stacks.length > 0 ? [[work.pull.number, stacks] as const] : [];
      }),
  );
}
