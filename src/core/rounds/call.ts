// What a run's event calls for. This is why the workflow needs no rules about events.
import { unique } from '../collections.ts';
import { findNearest } from '../config/problems.ts';
import type { ListedStack } from '../config/stack-list.ts';
import type { Comment } from '../formats/comment.ts';
import { showsPlanOf } from '../lifecycle/comment-repair.ts';
import type { Recorded } from '../lifecycle/events.ts';
import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import type { Discovery } from '../stacks/discovery.ts';
import type { FoundStack } from '../stacks/roots.ts';
import { isNameOf, splitStackNames, type Command } from '../trigger/commands.ts';
import type { Run, Trigger } from '../trigger/event.ts';
import type { Pull } from '../trigger/pull.ts';
import { checkReplanFlags, type FlagRequest } from '../trigger/replan-flags.ts';
import type { RoundCall } from './round.ts';

export interface CallFacts {
  run: Pick<Run, 'event' | 'trigger' | 'attempt'>;
  pull: Pick<Pull, 'state' | 'fork'> | undefined;
  /** Whether the step has the input `stack`, as from a dispatch. */
  namesStack: boolean;
}

export function classifyCall({
  run: { event, trigger },
  pull,
  namesStack,
}: CallFacts): RoundCall['kind'] {
  if (trigger.kind === 'ignored' || event.startsWith('pull_request_review')) return 'report';
  if (trigger.kind === 'pull' && trigger.isReworded) return 'report';
  if (pull?.state === 'closed' || (pull?.state === 'open' && pull.fork)) return 'report';
  const commands = trigger.kind === 'comment' ? trigger.commands : [];
  if (namesStack || trigger.kind === 'queue' || commands.some(({ name }) => name === 'replan')) {
    return 'plan';
  }
  if (pull?.state === 'merged') {
    return trigger.kind === 'comment' && commands.length === 0 ? 'report' : 'advance';
  }
  return pull && trigger.kind !== 'comment' ? 'plan' : 'report';
}

/** A dispatch is a person's, unless the last summary has said that it starts a round. A re-run is always a person's. */
export function isAskedByPerson(
  { trigger, attempt }: CallFacts['run'],
  records: Recorded[],
): boolean {
  const lastSummary = records.findLast((record) => record.kind === 'summary');
  return trigger.kind !== 'other' || attempt > 1 || !lastSummary?.startsRound;
}

/** The stacks that a dispatch or a comment names, as typed. A command without a name, like any other event, is for the affected ones. */
export function listNamedStacks(
  trigger: Trigger,
  stated: string | undefined,
): { names: string[]; alsoAffected: boolean } {
  if (stated !== undefined) return { names: [stated], alsoAffected: false };
  if (trigger.kind !== 'comment') return { names: [], alsoAffected: true };
  const named = trigger.commands.map((command) =>
    command.name === 'replan' || command.name === 'apply' ? command.stack : undefined,
  );
  return {
    names: named.filter((name) => name !== undefined),
    alsoAffected: named.includes(undefined),
  };
}

/** The stacks that a comment's `/replan` lines, or else the event, ask to plan. Throws for a wrong name or flag. */
export function listStacksToPlan(
  trigger: Trigger,
  stated: string | undefined,
  { all, affected }: Pick<Discovery, 'all' | 'affected'>,
  comments: Comment[],
): string[] {
  const commands =
    trigger.kind === 'comment'
      ? trigger.commands.filter((command) => command.name === 'replan')
      : [];
  for (const command of commands) checkReplanFlags([command]);
  const { names, alsoAffected } = listNamedStacks(
    trigger.kind === 'comment' ? { ...trigger, commands } : trigger,
    stated,
  );
  return unique([
    ...(alsoAffected ? affected.map(({ name }) => name) : []),
    ...resolveStackNames(names, all, comments),
  ]);
}

/** Throws for a name that is no stack's. */
export function resolveStackNames(
  names: string[],
  all: FoundStack[],
  comments: Comment[],
): string[] {
  const stacks = all.map(({ listed }) => listed);
  // A directory stands for all its stacks. A workflow may also have given one a workspace, or a name of its own.
  const findMatches = (typed: string): ListedStack[] | undefined =>
    [
      stacks.filter(({ name }) => isNameOf(typed, name)),
      stacks.filter(({ directory }) => isNameOf(typed, directory)),
      stacks.filter(({ name }) => isNameOf(typed.replace(/:[^/\s]*$/, ''), name)),
      stacks.filter(({ name }) => comments.some(({ marker }) => showsPlanOf(marker, typed, name))),
    ].find(({ length }) => length > 0);

  const resolveWord = (typed: string): ListedStack[] => {
    const matches = findMatches(typed);
    if (matches) return matches;
    const nearest = findNearest(
      typed,
      stacks.map(({ name }) => name),
    );
    throw new Failure({
      reason: 'bad-input',
      cause: `${code(typed)} is no stack, and there is no root module in such a directory. The nearest is ${code(nearest)}.`,
      next: 'Ask again, with the stack’s name.',
    });
  };
  return names
    .flatMap((typed) => findMatches(typed) ?? splitStackNames(typed).flatMap(resolveWord))
    .map(({ name }) => name);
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
