// Who asked for a plan. That makes them one of its makers, if the plan is theirs more than the pull request's.
import { unique } from '../collections.ts';
import type { Run } from '../events/event.ts';
import { isBot } from '../events/pull.ts';
import { limitsPlan } from '../events/replan-flags.ts';
import type { PlanRequest, Recorded } from '../ledger/events.ts';
import { latestAttempt, planState } from '../ledger/state.ts';

export interface PlanRequestFacts {
  run: Pick<Run, 'trigger' | 'actor' | 'triggeringActor' | 'attempt'>;
  /** Whether the comment that started the run has a `/replan` for this stack, and whether that has flags. */
  isReplanned: boolean;
  hasFlags: boolean;
  /** Whether the job comes from a round's matrix. */
  hasRoundInputs: boolean;
  /** The stack's records so far. */
  history: Recorded[];
}

/** Undefined when nobody did, as with the plan of a push or of a round that follows an apply. */
export function findPlanRequest(facts: PlanRequestFacts): PlanRequest | undefined {
  const { run, isReplanned, hasFlags, hasRoundInputs, history } = facts;
  const { trigger } = run;
  // A re-run repeats what was asked for, at the wish of whoever starts it.
  const askedBy = (login: string, isCustom: boolean): PlanRequest => ({
    by: unique(
      [login, ...(run.attempt > 1 ? [run.triggeringActor] : [])].map((it) => it.toLowerCase()),
    ),
    isCustom,
  });
  if (trigger.kind === 'comment' && isReplanned) return askedBy(trigger.author, hasFlags);

  const inputs = trigger.kind === 'other' ? trigger.inputs : undefined;
  const isCustom = inputs?.some((name) => name !== 'pr-number' && name !== 'stack') ?? false;
  const isDispatched =
    inputs !== undefined && (!hasRoundInputs || inputs.includes('stack') || isCustom);
  if (isDispatched && (isCustom || !isBot(run.actor))) return askedBy(run.actor, isCustom);

  // A plan that Planseal makes again by itself, as after an expiry, is still the one that they asked for.
  const previous = latestAttempt(history);
  const isStillWanted =
    previous && previous.kind !== 'empty' && planState(history, previous).kind !== 'applied';
  if (previous?.request && (isStillWanted || limitsPlan(previous.flags))) {
    // Whoever sets that off wants it too.
    const others = [
      ...(trigger.kind === 'comment' ? [trigger.author] : []),
      ...(inputs ? [run.actor] : []),
      ...(run.attempt > 1 ? [run.triggeringActor] : []),
    ]
      .map((login) => login.toLowerCase())
      .filter((login) => !isBot(login));
    return { by: unique([...previous.request.by, ...others]), isCustom: false };
  }
  return isDispatched ? askedBy(run.actor, false) : undefined;
}
