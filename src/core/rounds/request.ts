// What an event asks for. This is why the workflow needs no rules about events.

import { unique } from '../collections.ts';
import type { Command } from '../events/commands.ts';
import type { Run, Trigger } from '../events/event.ts';
import { isBot, type Pull } from '../events/pull.ts';
import { checkReplanFlags } from '../events/replan-flags.ts';
import type { Recorded, Round } from '../ledger/events.ts';
import { code } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import type { FlagRequest } from '../review/findings/findings.ts';

export interface RoundRequest {
  /**
   * `plan` makes new plans. `advance` does all that can be done after a merge, or what `/apply NAME` asks for before it. `report` only brings the
   * comment and the statuses up to date.
   */
  action: 'plan' | 'advance' | 'report';
  commands: Command[];
  /** The stack that a run by hand names. */
  stack: string | undefined;
  /** Set when nobody asked, and the round before started this one: how far it may go. */
  continues: Pick<Round, 'reach' | 'released'> | undefined;
  /** Set when the request cannot be met as a whole. */
  refusal: Message | undefined;
}

export interface RequestFacts {
  run: Pick<Run, 'event' | 'trigger' | 'attempt' | 'actor' | 'url'>;
  /** The token's login. */
  ownLogin: string;
  pull: Pick<Pull, 'state' | 'fork' | 'hasConflict' | 'base' | 'head'> | undefined;
  records: Recorded[];
  /** The step's input `stack`. */
  stack: string | undefined;
}

export function readRequest(facts: RequestFacts): RoundRequest {
  const { run, stack } = facts;
  const commands = listCommands(run.trigger);
  const continues = stack === undefined ? findContinuation(facts) : undefined;
  const action = chooseAction(facts, commands, continues);
  const refusal = commands.length > 0 ? explainUnmetCommands(facts, action) : undefined;
  return {
    action: refusal ? 'report' : action,
    commands,
    stack,
    continues: action === 'advance' && !refusal ? continues : undefined,
    refusal,
  };
}

/** Why a comment's commands cannot be met, whichever stacks they name. */
function explainUnmetCommands(
  { pull, records }: RequestFacts,
  action: RoundRequest['action'],
): Message | undefined {
  if (pull?.state !== 'open') return undefined;
  const hasHadRun = records.some(({ commit }) => commit === pull.head);
  if (pull.hasConflict && (action !== 'report' || !hasHadRun)) {
    return {
      reason: 'base-moved',
      cause: `This pull request has a conflict with ${code(pull.base)}, so there is no merged code to plan.`,
      next: 'Resolve the conflict. That push plans again.',
    };
  }
  if (action !== 'report' || hasHadRun) return undefined;
  return {
    reason: 'no-plan',
    cause:
      'No run has planned the newest commit. A push starts none during a conflict, or with `[skip ci]`.',
    next: 'Unless one is about to start, comment `/replan`.',
  };
}

function chooseAction(
  { run: { event, trigger }, pull, stack }: RequestFacts,
  commands: Command[],
  continues: RoundRequest['continues'],
): RoundRequest['action'] {
  if (trigger.kind === 'ignored' || event.startsWith('pull_request_review')) return 'report';
  if (trigger.kind === 'pull' && (trigger.isReworded || isOutdatedEvent(trigger.pull, pull))) {
    return 'report';
  }
  if (pull?.state === 'closed' || (pull?.state === 'open' && pull.fork)) return 'report';

  const asksForPlan = stack !== undefined || commands.some(({ name }) => name === 'replan');
  if (asksForPlan || trigger.kind === 'queue') return 'plan';
  if (pull?.state === 'merged') {
    return trigger.kind === 'comment' && commands.length === 0 ? 'report' : 'advance';
  }
  if (!pull) return trigger.kind === 'push' ? 'advance' : 'report';
  if (continues || commands.some((it) => it.name === 'apply' && it.stack !== undefined)) {
    return 'advance';
  }
  return trigger.kind === 'comment' ? 'report' : 'plan';
}

/** Whatever has changed the pull request since has started a run of its own. */
function isOutdatedEvent(then: Pull, now: RequestFacts['pull']): boolean {
  return (
    now !== undefined &&
    (now.head !== then.head || now.base !== then.base || now.state !== then.state)
  );
}

/**
 * A dispatch carries no word of the round that sent it. So a dispatched run takes up all that summaries
 * have asked for since the last such run. A person's token also serves its owner's runs by hand, which
 * are told apart by there being nothing to take up.
 */
function findContinuation({
  run,
  ownLogin,
  records,
  pull,
}: RequestFacts): RoundRequest['continues'] {
  const actor = run.actor.toLowerCase();
  if (run.trigger.kind !== 'other' || !(isBot(actor) || actor === ownLogin)) return undefined;

  const rounds = records.filter((record) => record.kind === 'round');
  const own = rounds.find(({ runUrl }) => runUrl === run.url);
  if (own) return own.isAsked ? undefined : own;

  const asked = records.filter((record) => record.kind === 'next-round');
  const since = rounds.findLast(({ isAsked }) => !isAsked)?.id ?? 0;
  const waiting = asked.filter(({ id }) => id > since);
  if (waiting.length === 0) {
    // Another round has taken it up, along with what it released.
    const last = isBot(actor) && pull?.state === 'merged' ? asked.at(-1) : undefined;
    return last && { reach: last.reach };
  }
  const reaches = waiting.map(({ reach }) => reach);
  return {
    reach: reaches.includes(null) ? null : unique(reaches.flatMap((it) => it ?? [])),
    released: unique(waiting.flatMap(({ released = [] }) => released)),
  };
}

export function listCommands(trigger: Trigger): Command[] {
  return trigger.kind === 'comment' ? trigger.commands : [];
}

/** The flags that a comment gives a plan job. Throws for any that it may not give. */
export function readFlagRequest(
  trigger: Trigger,
  isForJob: (command: Command) => boolean,
): FlagRequest | undefined {
  if (trigger.kind !== 'comment') return undefined;
  const flags = checkReplanFlags(
    trigger.commands.filter(isForJob).filter((command) => command.name === 'replan'),
  );
  return flags.length > 0 ? { by: trigger.author, flags } : undefined;
}
