// A command does what it says, and no more. This works out which stacks a request is for, and which a
// round may act on because of it.

import { unique } from '../collections.ts';
import { isNameOf, listApprovedIds, matchesAnyId, splitStackNames } from '../events/commands.ts';
import { checkReplanFlags } from '../events/replan-flags.ts';
import type { Planned, Reach, Recorded } from '../ledger/events.ts';
import { listAllUpstreams, type StackGraph } from '../ledger/graph.ts';
import type { Work } from '../ledger/work.ts';
import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import { findNearest } from '../stacks/settings/problems.ts';
import type { ListedStack } from '../stacks/settings/stack-list.ts';
import type { RoundRequest } from './request.ts';
import type { StackStatus } from './stack-status.ts';

type Ask = Pick<RoundRequest, 'commands' | 'stack'>;

/** The stacks that a name can stand for, and those that a command without one is for. */
export interface StackNames {
  all: Pick<ListedStack, 'name' | 'directory' | 'environment'>[];
  affected: string[];
}

export interface ReachFacts {
  graph: StackGraph;
  names: StackNames;
  stackStatuses: StackStatus[];
  work: Work | undefined;
  /** The plans that an id may stand for. */
  approvable: Pick<Recorded<Planned>, 'planId' | 'stack'>[];
}

export function isWithin(reach: Reach, stack: string): boolean {
  return reach?.includes(stack) ?? true;
}

/**
 * `/apply` reaches the stacks that it names. An approval or a new plan lets its stacks go on, so it
 * also reaches those that have been waiting for them. Throws for a wrong name.
 */
export function findReach(
  { commands, stack }: Ask,
  { graph, names, approvable, stackStatuses, work }: ReachFacts,
): Reach {
  if (commands.length === 0 && stack === undefined) return null;

  // A round either plans or applies, so beside a `/replan` an `/apply` is turned down.
  const replans = commands.filter(({ name }) => name === 'replan');
  const applies = replans.length > 0 ? [] : commands.filter((command) => command.name === 'apply');
  const isForAll = applies.some((command) => command.stack === undefined);
  if (isForAll && work?.pull?.isIssue) return null;

  const ids = listApprovedIds(commands);
  const moved = new Set([
    ...(isForAll ? stackStatuses.flatMap((status) => [status.stack, ...status.waitsFor]) : []),
    ...(replans.length > 0 || stack !== undefined
      ? listNamedStacks({ commands: replans, stack }, names)
      : []),
    ...approvable.filter(({ planId }) => matchesAnyId(planId, ids)).map((plan) => plan.stack),
  ]);
  return unique([
    ...(applies.length > 0 ? listNamedStacks({ commands: applies, stack }, names) : []),
    ...[...graph.keys()].filter((name) =>
      [name, ...listAllUpstreams(graph, name)].some((it) => moved.has(it)),
    ),
  ]);
}

/** The stacks that `/apply` names. Without a name it releases none. Throws for a wrong name. */
export function listReleased({ commands }: Ask, { names }: Pick<ReachFacts, 'names'>): string[] {
  const named = commands.filter(
    (command) => command.name === 'apply' && command.stack !== undefined,
  );
  const isTurnedDown = commands.some(({ name }) => name === 'replan');
  return named.length === 0 || isTurnedDown
    ? []
    : listNamedStacks({ commands: named, stack: undefined }, names);
}

/** The stacks that a dispatch or a comment names. A command without a name, like any other event, is for the affected ones. Throws for a wrong name or flag. */
export function listNamedStacks({ commands, stack }: Ask, { all, affected }: StackNames): string[] {
  if (stack !== undefined) return resolveStackNames(stack, 'replan', all);
  if (commands.length === 0) return affected;
  return unique(
    commands.flatMap((command) => {
      if (command.name === 'replan') checkReplanFlags([command]);
      return 'stack' in command && command.stack !== undefined
        ? resolveStackNames(command.stack, command.name, all)
        : affected;
    }),
  );
}

/** A directory stands for all its stacks. Throws for a name that is no stack's. */
function resolveStackNames(
  words: string,
  command: 'apply' | 'replan',
  stacks: StackNames['all'],
): string[] {
  const findMatches = (typed: string): StackNames['all'] | undefined =>
    [
      stacks.filter(({ name }) => isNameOf(typed, name)),
      stacks.filter(({ directory }) => isNameOf(typed, directory)),
      stacks.filter(
        ({ environment }) => command === 'apply' && environment !== '' && environment === typed,
      ),
    ].find(({ length }) => length > 0);

  const resolveWord = (typed: string): StackNames['all'] => {
    const matches = findMatches(typed);
    if (matches) return matches;
    const nearest = findNearest(
      typed,
      stacks.map(({ name }) => name),
    );
    throw new Failure({
      reason: 'bad-input',
      cause: `${code(typed)} is no stack${command === 'apply' ? ' or environment' : ''}, and there is no root module in such a directory. The nearest is ${code(nearest)}.`,
      next: 'Ask again, with the stack’s name.',
    });
  };

  const matches = findMatches(words) ?? splitStackNames(words).flatMap(resolveWord);
  return matches.map(({ name }) => name);
}
