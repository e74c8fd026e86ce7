// What lies ahead for each stack once a round has ended, and whether that takes a person.
import type { ApprovalVerdict } from '../approval/consent.ts';
import type { Pull } from '../events/pull.ts';
import type { Planned, Reach, Recorded } from '../ledger/events.ts';
import type { Discovery } from '../stacks/discovery.ts';
import type { IdleRule } from '../stacks/settings/idle-rules.ts';
import type { Timing } from '../stacks/settings/stack-spec.ts';
import type { BrokenRead } from './broken-reads.ts';
import type { Position } from './position.ts';
import { isWithin } from './reach.ts';
import {
  findDueJobs,
  isHeld,
  listTakenStacks,
  listUnmetFlags,
  madeProgress,
  mayPlan,
  type RoundFacts,
} from './round.ts';
import type { StackStatus } from './stack-status.ts';

export type StackSummary = StackStatus & {
  /** Set when the stack has a plan that can be applied. */
  consent: ApprovalVerdict | undefined;
  /** Whether it needs a new plan, and a round will make that without being asked. */
  isPlannedByRounds: boolean;
  /** Whether its plan is stale, and the base has renamed or deleted the stack, so that no other can be made. */
  isGoneFromBase: boolean;
  /** The flags that a new plan must be asked for with. */
  flags: string[];
  /** Whether its plan waits for `/apply NAME`. */
  isHeld: boolean;
  timing: Timing;
  /** Whether the summary is red for it. */
  isTrouble: boolean;
};

export interface PullSummary {
  stacks: StackSummary[];
  pull: Pick<Pull, 'number' | 'state'> | undefined;
  /** The rules that the pull request adds, and that match no stack. */
  newIdleRules: IdleRule[];
  /** Before the merge: the stacks that could no longer be planned after it. */
  brokenReads: BrokenRead[];
  /** Whether the workflow is one of rounds, and so takes every command. */
  hasRounds: boolean;
  /** Whether the pull request brings the workflow, which takes no command until it is merged. */
  addsWorkflow: boolean;
  /** The stacks that the next round is started for. Empty when there is none. */
  nextRound: string[];
  /** The stacks of any pull request that another run is at work on, or that the next round is for. */
  busy: string[];
  /** Why no round starts although more could be done: this one was cancelled, or its command named only some stacks. */
  stoppedBy: 'cancellation' | 'command' | undefined;
}

export interface RoundEnd extends Pick<PullSummary, 'pull' | 'hasRounds'> {
  /** This run, and those that it has closed in place of their own summary. */
  runUrls: string[];
  ownUrl: string;
  reach: Reach;
  released: string[];
  /** The stacks that the next round is for on other pull requests. */
  dueElsewhere: string[];
  wasCancelled: boolean;
}

export function summarizePull(
  facts: RoundFacts & {
    getApproval: (plan: Recorded<Planned>) => ApprovalVerdict;
    discovery: Pick<Discovery, 'idleRules'>;
    brokenReads: BrokenRead[];
    addsWorkflow: boolean;
    runnable: Set<string>;
  },
  { pull, runUrls, ownUrl, hasRounds, reach, released, dueElsewhere, wasCancelled }: RoundEnd,
): PullSummary {
  const isMerged = pull?.state === 'merged';
  const taken = listTakenStacks(facts.branch, ownUrl);
  const next = findDueJobs({ reach: null, released, isAsked: false, taken }, facts);
  const due = hasRounds && madeProgress(facts.branch, runUrls) ? [...next.plan, ...next.apply] : [];
  const nextRound = wasCancelled ? [] : due.filter((stack) => isWithin(reach, stack));
  const cause = wasCancelled ? 'cancellation' : 'command';
  const stacks = facts.stackStatuses.map((status): StackSummary => {
    const consent = status.kind === 'planned' ? facts.getApproval(status.plan) : undefined;
    const isPlannedByRounds =
      hasRounds &&
      (status.kind === 'needs-plan-later' ||
        (isMerged ? mayPlan(status, false, facts) : isPlannedAfterMerge(status, facts)) ||
        isRenewedByUpstream(status, facts));
    const isMoot = isOvercome(status, consent) || (status.kind === 'preview' && isMerged);
    const failure = isMoot ? undefined : status.failure;
    return {
      ...status,
      failure,
      consent,
      isPlannedByRounds,
      isGoneFromBase:
        hasRounds &&
        pull?.state === 'open' &&
        status.kind === 'stale' &&
        !facts.runnable.has(status.stack),
      flags: listUnmetFlags(status, facts.records),
      isHeld: isHeld(status, facts),
      timing: facts.getTiming(status.stack),
      isTrouble: failure !== undefined || (isWrong(status) && !(isMerged && isPlannedByRounds)),
    };
  });
  return {
    stacks,
    pull,
    newIdleRules: facts.discovery.idleRules.filter(({ isNew }) => isNew),
    brokenReads: facts.brokenReads,
    addsWorkflow: facts.addsWorkflow,
    hasRounds,
    nextRound,
    busy: [...taken, ...nextRound, ...dueElsewhere],
    stoppedBy: due.length > 0 && nextRound.length === 0 ? cause : undefined,
  };
}

function isPlannedAfterMerge(status: StackStatus, facts: RoundFacts): boolean {
  return status.kind !== 'partly-applied' && mayPlan(status, true, facts);
}

/** An upstream's apply gives a stack one more plan. */
function isRenewedByUpstream(status: StackStatus, { records }: RoundFacts): boolean {
  return (
    status.kind === 'provisional' &&
    status.waitsFor.length > 0 &&
    listUnmetFlags(status, records).length === 0
  );
}

function isWrong(position: Position): boolean {
  if (position.kind === 'applying') return position.isLost;
  return ['unplanned', 'stale', 'failed', 'partly-applied'].includes(position.kind);
}

/** Whether what a job was refused for has since been put right. */
function isOvercome(
  { failure, waitsFor }: StackStatus,
  consent: ApprovalVerdict | undefined,
): boolean {
  if (failure?.reason === 'upstream-pending') return waitsFor.length === 0;
  return (
    (failure?.reason === 'unapproved' || failure?.reason === 'protected') &&
    consent?.kind === 'approved'
  );
}
