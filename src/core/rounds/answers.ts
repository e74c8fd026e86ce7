// The commands of a comment that have no effect, and why. A comment's run does not show on the pull
// request, so the summary comment has to say so.
import { groupBy } from '../collections.ts';
import { type Command, matchesAnyId } from '../events/commands.ts';
import type { Pull } from '../events/pull.ts';
import { latestAttempts } from '../ledger/state.ts';
import { Failure, type Message } from '../outcome.ts';
import { findReach, isWithin, listNamedStacks, listReleased, type ReachFacts } from './reach.ts';
import type { RoundRequest } from './request.ts';
import { isHeld, type RoundFacts } from './round.ts';
import type { StackStatus } from './stack-status.ts';

export type IdleCommand =
  /** The whole comment is turned down: for its writer, for a word that is no stack, or for a flag. */
  | { why: 'turned-down'; message: Message }
  | { why: 'no-id'; command: 'approve' | 'emergency' }
  | { why: 'unknown-ids' | 'applied-ids'; ids: string[] }
  /** `early` are the stacks that `/apply NAME` could apply before the merge. */
  | { why: 'not-merged'; early: string[] }
  | { why: 'closed' | 'beside-replan' | 'nothing-to-plan' | 'no-round' }
  /** `stacks` are those of the pull request that `/apply` reaches. */
  | { why: 'nothing-due'; stacks: (StackStatus & { isHeld: boolean })[] };

export interface Answer {
  idle: IdleCommand[];
  /** Whether the rest of the comment had an effect. */
  isPartly: boolean;
}

export interface AnswerFacts extends ReachFacts, RoundFacts {
  pull: Pick<Pull, 'state'> | undefined;
  /** Another kind of workflow may apply an open pull request. */
  hasRounds: boolean;
  /** The stacks that the comment's round had a job for, and those that it starts another round for. Undefined when there was no round. */
  moved: string[] | undefined;
}

export function answerRequest({ commands, refusal }: RoundRequest, facts: AnswerFacts): Answer {
  const message = refusal ?? findWrongWords(commands, facts);
  if (message) return { idle: [{ why: 'turned-down', message }], isPartly: false };

  const plans = commands.some(({ name }) => name === 'replan');
  const answers = commands.map((command): Answer => {
    if (command.name === 'approve' || command.name === 'emergency') {
      return answerApproval(command, facts);
    }
    const idle = findWhyIdle(command, plans, facts);
    return { idle: idle ? [idle] : [], isPartly: !idle };
  });
  return {
    idle: answers.flatMap(({ idle }) => idle),
    isPartly: answers.some(({ isPartly }) => isPartly),
  };
}

function findWrongWords(commands: Command[], { names }: ReachFacts): Message | undefined {
  try {
    listNamedStacks({ commands, stack: undefined }, names);
    return undefined;
  } catch (error) {
    if (error instanceof Failure) return error.explanation;
    throw error;
  }
}

function answerApproval(
  { name, ids }: Extract<Command, { ids: string[] }>,
  { approvable, records, moved = [] }: AnswerFacts,
): Answer {
  if (ids.length === 0) return { idle: [{ why: 'no-id', command: name }], isPartly: false };
  // The round may have applied the plan by now, or found it stale.
  const used = [...latestAttempts(records).values()].filter((it) => it.kind === 'planned');
  const plans = [...approvable, ...used.filter(({ stack }) => moved.includes(stack))];
  const idleIds = ids.filter((id) => !plans.some(({ planId }) => matchesAnyId(planId, [id])));
  const byCause = groupBy(idleIds, (id) =>
    records.some((it) => it.kind === 'applied' && matchesAnyId(it.planId, [id]))
      ? ('applied-ids' as const)
      : ('unknown-ids' as const),
  );
  return {
    idle: [...byCause].map(([why, some]) => ({ why, ids: some })),
    isPartly: idleIds.length < ids.length,
  };
}

function findWhyIdle(
  command: Extract<Command, { name: 'apply' | 'replan' }>,
  commentPlans: boolean,
  facts: AnswerFacts,
): IdleCommand | undefined {
  const { pull, hasRounds, names, stackStatuses, moved, getTiming } = facts;
  if (pull?.state === 'closed') return { why: 'closed' };
  if (command.name === 'replan') {
    if (command.stack === undefined && names.affected.length === 0) {
      return { why: 'nothing-to-plan' };
    }
    return hasRounds && !moved ? { why: 'no-round' } : undefined;
  }
  if (!hasRounds) return undefined;
  if (pull?.state === 'open') {
    const early = stackStatuses
      .map(({ stack }) => stack)
      .filter((stack) => getTiming(stack) === 'before-merge');
    const named = listReleased({ commands: [command], stack: undefined }, facts);
    if (!named.some((stack) => early.includes(stack))) return { why: 'not-merged', early };
  }
  if (commentPlans) return { why: 'beside-replan' };
  if (!moved) return { why: 'no-round' };
  const reach = findReach({ commands: [command], stack: undefined }, facts);
  if (moved.some((stack) => isWithin(reach, stack))) return undefined;
  const reached = stackStatuses.filter(({ stack }) => isWithin(reach, stack));
  return {
    why: 'nothing-due',
    stacks: reached.map((status) => ({
      ...status,
      isHeld: command.stack === undefined && isHeld(status, facts),
    })),
  };
}
