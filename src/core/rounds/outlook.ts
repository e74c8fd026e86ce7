// What lies ahead for each stack once a round has ended, and whether that takes a person.
import type { IdleRule } from '../config/idle-rules.ts';
import { sealVisiblePage, type Page } from '../formats/comment.ts';
import type { Foresight } from '../gate/foresight.ts';
import type { Planned, Recorded } from '../lifecycle/events.ts';
import type { Target } from '../lifecycle/target.ts';
import type { Discovery } from '../stacks/discovery.ts';
import type { Pull } from '../trigger/pull.ts';
import type { Reach } from './reach.ts';
import { decideRound, listUnmetFlags, madeProgress, mayPlan, type RoundFacts } from './round.ts';
import type { Position, StackStatus } from './stack-status.ts';

export type StackOutlook = StackStatus & {
  /** Set when the stack has a plan that can be applied. */
  consent: Foresight | undefined;
  /** Whether it needs a new plan, and a round will make that without being asked. */
  isPlannedByRounds: boolean;
  /** The flags that a new plan must be asked for with. */
  flags: string[];
  /** Whether the summary is red for it. */
  isTrouble: boolean;
};

export interface Outlook {
  stacks: StackOutlook[];
  pull: Pick<Pull, 'number' | 'state'> | undefined;
  /** The rules that the pull request adds, and that match no stack. */
  newIdleRules: IdleRule[];
  /** Whether the workflow is one of rounds, and so takes every command. */
  hasRounds: boolean;
  startsRound: boolean;
  /** Why no round starts although more could be done: this one was cancelled, or its command named only some stacks. */
  stoppedBy: 'cancellation' | 'command' | undefined;
}

export interface RoundEnd extends Pick<Outlook, 'pull' | 'hasRounds'> {
  runUrl: string;
  reach: Reach;
  wasCancelled: boolean;
}

export function assessOutlook(
  facts: RoundFacts & {
    foresee: (plan: Recorded<Planned>) => Foresight;
    discovery: Pick<Discovery, 'idleRules'>;
  },
  { pull, runUrl, hasRounds, reach, wasCancelled }: RoundEnd,
): Outlook {
  const isMerged = pull?.state === 'merged';
  const next = decideRound({ kind: 'advance', isAsked: false, reach: () => true }, facts);
  const due =
    hasRounds && isMerged && madeProgress(facts.records, runUrl)
      ? [...next.plan, ...next.apply]
      : [];
  const startsRound = !wasCancelled && due.some(reach);
  const cause = wasCancelled ? 'cancellation' : 'command';
  const stacks = facts.stackStatuses.map((status): StackOutlook => {
    const consent = status.kind === 'planned' ? facts.foresee(status.plan) : undefined;
    const isPlannedByRounds =
      hasRounds &&
      (status.kind === 'foreseen' ||
        mayPlan(status, false, facts) ||
        isRenewedByUpstream(status, facts));
    const isMoot = isOvercome(status, consent) || (status.kind === 'preview' && isMerged);
    const setback = isMoot ? undefined : status.setback;
    return {
      ...status,
      setback,
      consent,
      isPlannedByRounds,
      flags: listUnmetFlags(status, facts.records),
      isTrouble: setback !== undefined || (isWrong(status) && !(isMerged && isPlannedByRounds)),
    };
  });
  return {
    stacks,
    pull,
    newIdleRules: facts.discovery.idleRules.filter(({ isNew }) => isNew),
    hasRounds,
    startsRound,
    stoppedBy: due.length > 0 && !startsRound ? cause : undefined,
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
  return ['unplanned', 'stale', 'failed', 'incomplete'].includes(position.kind);
}

/** Whether what a job was refused for has since been put right. */
function isOvercome({ setback, waitsFor }: StackStatus, consent: Foresight | undefined): boolean {
  if (setback?.reason === 'upstream-pending') return waitsFor.length === 0;
  return (
    (setback?.reason === 'unapproved' || setback?.reason === 'protected') &&
    consent?.kind === 'approved'
  );
}

/** The stacks that need a plan on the next push even if the pull request no longer changes them: all whose last plan was not empty. */
export function listOpenStacks(
  stackStatuses: StackStatus[],
): { name: string; directory: string }[] {
  return stackStatuses
    .filter(({ kind, attempt }) => (attempt ? attempt.kind !== 'empty' : kind === 'unplanned'))
    .map(({ stack, directory }) => ({ name: stack, directory }));
}

/** Whether a summary that was made from `before` can stay, given how things are `now` that it has been written. */
export function isSummarySettled(
  before: { target: Target; records: Recorded[] },
  now: { target: Target; records: Recorded[]; comments: Page[] },
): boolean {
  const lastSummary = now.records.findLast((record) => record.kind === 'summary');
  const [comment, ...duplicates] = now.comments;
  const moved = now.target.commit !== before.target.commit;
  // A newer commit that has no summary yet will get one from its own run.
  if (moved && !lastSummary) return true;
  const newest = (records: Recorded[]): number | undefined =>
    records.findLast(({ kind }) => kind !== 'summary')?.id;
  const isSealed =
    comment !== undefined &&
    duplicates.length === 0 &&
    lastSummary?.seal === sealVisiblePage(comment);
  return isSealed && (moved || newest(before.records) === newest(now.records));
}
