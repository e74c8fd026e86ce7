// What lies ahead for each stack once a round has ended, and whether that takes a person.
import type { ApprovalVerdict } from '../approval/consent.ts';
import type { Pull } from '../events/pull.ts';
import type { Planned, Reach, Recorded } from '../ledger/events.ts';
import type { Discovery } from '../stacks/discovery.ts';
import type { IdleRule } from '../stacks/settings/idle-rules.ts';
import { isWithin } from './reach.ts';
import { findDueJobs, listUnmetFlags, madeProgress, mayPlan, type RoundFacts } from './round.ts';
import type { Position, StackStatus } from './stack-status.ts';

export type StackSummary = StackStatus & {
  /** Set when the stack has a plan that can be applied. */
  consent: ApprovalVerdict | undefined;
  /** Whether it needs a new plan, and a round will make that without being asked. */
  isPlannedByRounds: boolean;
  /** The flags that a new plan must be asked for with. */
  flags: string[];
  /** Whether the summary is red for it. */
  isTrouble: boolean;
};

export interface PullSummary {
  stacks: StackSummary[];
  pull: Pick<Pull, 'number' | 'state'> | undefined;
  /** The rules that the pull request adds, and that match no stack. */
  newIdleRules: IdleRule[];
  /** Whether the workflow is one of rounds, and so takes every command. */
  hasRounds: boolean;
  /** The stacks that the next round is started for. Empty when there is none. */
  nextRound: string[];
  /** Why no round starts although more could be done: this one was cancelled, or its command named only some stacks. */
  stoppedBy: 'cancellation' | 'command' | undefined;
}

export interface RoundEnd extends Pick<PullSummary, 'pull' | 'hasRounds'> {
  /** This run, and those that it has closed in place of their own summary. */
  runUrls: string[];
  reach: Reach;
  wasCancelled: boolean;
}

export function summarizePull(
  facts: RoundFacts & {
    getApproval: (plan: Recorded<Planned>) => ApprovalVerdict;
    discovery: Pick<Discovery, 'idleRules'>;
  },
  { pull, runUrls, hasRounds, reach, wasCancelled }: RoundEnd,
): PullSummary {
  const isMerged = pull?.state === 'merged';
  const next = findDueJobs(null, false, facts);
  const due =
    hasRounds && isMerged && madeProgress(facts.records, runUrls)
      ? [...next.plan, ...next.apply]
      : [];
  const nextRound = wasCancelled ? [] : due.filter((stack) => isWithin(reach, stack));
  const cause = wasCancelled ? 'cancellation' : 'command';
  const stacks = facts.stackStatuses.map((status): StackSummary => {
    const consent = status.kind === 'planned' ? facts.getApproval(status.plan) : undefined;
    const isPlannedByRounds =
      hasRounds &&
      (status.kind === 'needs-plan-later' ||
        mayPlan(status, false, facts) ||
        isRenewedByUpstream(status, facts));
    const isMoot = isOvercome(status, consent) || (status.kind === 'preview' && isMerged);
    const failure = isMoot ? undefined : status.failure;
    return {
      ...status,
      failure,
      consent,
      isPlannedByRounds,
      flags: listUnmetFlags(status, facts.records),
      isTrouble: failure !== undefined || (isWrong(status) && !(isMerged && isPlannedByRounds)),
    };
  });
  return {
    stacks,
    pull,
    newIdleRules: facts.discovery.idleRules.filter(({ isNew }) => isNew),
    hasRounds,
    nextRound,
    stoppedBy: due.length > 0 && nextRound.length === 0 ? cause : undefined,
  };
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
