// A command does what it says, and no more. This works out which stacks a round may act on, for the
// round that a person asks for and for every round that follows from it.
import { sha256 } from '../digest.ts';
import type { Planned, Recorded, RoundOrigin } from '../lifecycle/events.ts';
import { matchesAnyId, parseCommands, type Command } from '../trigger/commands.ts';
import type { Trigger } from '../trigger/event.ts';
import { listAllUpstreams, type StackGraph } from './graph.ts';

/** What a person asked for. Without either part, as with a merge, it is all that can be done. */
export interface Ask {
  /** The commands of their comment. */
  commands?: Command[];
  /** The stack that a run by hand names. */
  stack?: string;
}

export type Reach = (stack: string) => boolean;

export interface ReachFacts {
  graph: StackGraph;
  /** The stacks that a command's words stand for. Throws for a word that stands for none. */
  resolve: (typed: string, command: 'apply' | 'replan') => string[];
  /** The plans that an id may stand for. */
  plans: Pick<Recorded<Planned>, 'planId' | 'stack'>[];
  /** The stacks that the pull request's change affects. */
  touched: string[];
}

/**
 * `/apply` reaches the stacks that it names. An approval or a new plan lets its stacks go on, so it
 * also reaches those that have been waiting for them.
 */
export function findReach({ commands, stack }: Ask, facts: ReachFacts): Reach {
  const { graph, resolve, plans, touched } = facts;
  if (commands === undefined && stack === undefined) return () => true;

  const named = new Set<string>();
  const released = stack === undefined ? [] : resolve(stack, 'replan');
  for (const command of commands ?? []) {
    if (command.name === 'apply') {
      // A round either plans or applies, so beside a `/replan` this command is turned down.
      if (commands?.some(({ name }) => name === 'replan')) continue;
      if (command.stack === undefined) return () => true;
      for (const name of resolve(command.stack, 'apply')) named.add(name);
    } else if (command.name === 'replan') {
      released.push(...(command.stack === undefined ? touched : resolve(command.stack, 'replan')));
    } else {
      const approved = plans.filter(({ planId }) => matchesAnyId(planId, command.ids));
      released.push(...approved.map((plan) => plan.stack));
    }
  }
  return (name) =>
    named.has(name) || [name, ...listAllUpstreams(graph, name)].some((it) => released.includes(it));
}

/** What a summary records, so that the round which it starts knows what was asked for. */
export function describeOrigin(
  trigger: Trigger,
  stack: string | undefined,
): RoundOrigin | undefined {
  if (stack !== undefined) return { kind: 'stack', name: stack };
  if (trigger.kind !== 'comment') return undefined;
  return { kind: 'comment', id: trigger.id, digest: digestCommands(trigger.commands) };
}

function digestCommands(commands: Command[]): string {
  return sha256(JSON.stringify(commands)).slice(0, 16);
}

/** A comment that has been deleted, or whose commands have been edited, no longer asks for anything. */
export function recallAsk(
  origin: RoundOrigin | undefined,
  comments: { id: number; body: string }[],
): Ask {
  if (origin?.kind !== 'comment') return { stack: origin?.name };
  const commands = parseCommands(comments.find(({ id }) => id === origin.id)?.body ?? '');
  return { commands: digestCommands(commands) === origin.digest ? commands : [] };
}
