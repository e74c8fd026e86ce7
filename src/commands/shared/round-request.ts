// What a round is to do. Discover and summary must see that in the same way.
import type { RoundOrigin } from '../../core/lifecycle/events.ts';
import { findWrongWords } from '../../core/rounds/answers.ts';
import { findStartingSummary, resolveStackNames } from '../../core/rounds/call.ts';
import {
  describeOrigin,
  findReach,
  recallAsk,
  type Ask,
  type Reach,
  type ReachFacts,
} from '../../core/rounds/reach.ts';
import type { RoundFacts } from '../../core/rounds/round.ts';
import { getUsablePlan } from '../../core/rounds/stack-status.ts';
import type { Run } from '../../core/trigger/event.ts';
import type { PullSources, PullState } from './pull-state.ts';

export interface RoundRequest {
  /** Whether a person started this round, as opposed to the round before it. */
  isAsked: boolean;
  origin: RoundOrigin | undefined;
  reach: Reach;
  /** The facts that it was worked out from. */
  facts: RoundFacts & ReachFacts;
}

/** `before` is how things stood when the run began, and `stated` the stack that a run by hand names. */
export function findRoundRequest(
  run: Run,
  { records, conversation }: PullSources,
  { discovery, approvable }: PullState,
  before: RoundFacts,
  stated: string | undefined,
): RoundRequest {
  const starter = stated === undefined ? findStartingSummary(run, records) : undefined;
  const origin = starter ? starter.origin : describeOrigin(run.trigger, stated);
  const ask: Ask =
    run.trigger.kind === 'comment'
      ? { commands: run.trigger.commands }
      : recallAsk(origin, conversation.byPeople);

  // An id counts only while its plan is current. By a later round, that plan has been applied.
  const current = before.stackStatuses.flatMap((status) => getUsablePlan(status) ?? []);
  const ofEarlierRounds = starter ? records.filter((record) => record.kind === 'planned') : [];
  const facts = {
    ...before,
    plans: [...approvable, ...current, ...ofEarlierRounds],
    touched: discovery.affected.map(({ name }) => name),
    resolve: (typed: string, command: 'apply' | 'replan'): string[] =>
      resolveStackNames(typed, command, discovery.all, conversation.own),
  };
  const reach = findWrongWords(ask, facts) ? (): boolean => false : findReach(ask, facts);
  return { isAsked: !starter || run.attempt > 1, origin, reach, facts };
}
