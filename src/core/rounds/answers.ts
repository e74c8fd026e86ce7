// The commands of a comment that have no effect, and why. A comment's run does not show on the pull
// request, so the summary comment has to say so.
import { groupBy } from '../collections.ts';
import { Failure, type Message } from '../outcome.ts';
import { matchesAnyId, type Command } from '../trigger/commands.ts';
import type { Pull } from '../trigger/pull.ts';
import { checkReplanFlags } from '../trigger/replan-flags.ts';
import { findReach, type Ask, type ReachFacts } from './reach.ts';
import { decideRound, type RoundFacts } from './round.ts';
import type { StackStatus } from './stack-status.ts';

export type IdleCommand =
  /** The whole comment is turned down: for its writer, for a word that is no stack, or for a flag. */
  | { why: 'turned-down'; message: Message }
  | { why: 'no-id'; command: 'approve' | 'emergency' }
  | { why: 'unknown-ids' | 'applied-ids'; ids: string[] }
  | { why: 'not-merged' | 'closed' | 'beside-replan' | 'nothing-to-plan' }
  /** `stacks` are those of the pull request that `/apply` reaches. */
  | { why: 'nothing-due'; stacks: StackStatus[] };

export interface Answer {
  idle: IdleCommand[];
  /** Whether the rest of the comment had an effect. */
  isPartly: boolean;
}

/** How things stood when the comment was written. */
export interface AnswerFacts extends RoundFacts, ReachFacts {
  pull: Pick<Pull, 'state'> | undefined;
  /** Another kind of workflow may apply an open pull request. */
  hasRounds: boolean;
}

export function answerCommands(commands: Command[], facts: AnswerFacts): Answer {
  const message = findWrongWords({ commands }, facts);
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

export function findWrongWords(
  { commands = [], stack }: Ask,
  { resolve }: ReachFacts,
): Message | undefined {
  try {
    if (stack !== undefined) resolve(stack, 'replan');
    for (const command of commands) {
      if (command.name === 'replan') checkReplanFlags([command]);
      if ('stack' in command && command.stack !== undefined) resolve(command.stack, command.name);
    }
    return undefined;
  } catch (error) {
    if (error instanceof Failure) return error.explanation;
    throw error;
  }
}

function answerApproval(
  { name, ids }: Extract<Command, { ids: string[] }>,
  { plans, records }: AnswerFacts,
): Answer {
  if (ids.length === 0) return { idle: [{ why: 'no-id', command: name }], isPartly: false };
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
  const { pull, hasRounds, touched, stackStatuses } = facts;
  if (pull?.state === 'closed') return { why: 'closed' };
  if (command.name === 'replan') {
    return command.stack === undefined && touched.length === 0
      ? { why: 'nothing-to-plan' }
      : undefined;
  }
  if (!hasRounds) return undefined;
  if (pull?.state === 'open') return { why: 'not-merged' };
  if (commentPlans) return { why: 'beside-replan' };

  const reach = findReach({ commands: [command] }, facts);
  const { plan, apply } = decideRound({ kind: 'advance', isAsked: true, reach }, facts);
  if (plan.length + apply.length > 0) return undefined;
  return { why: 'nothing-due', stacks: stackStatuses.filter(({ stack }) => reach(stack)) };
}
