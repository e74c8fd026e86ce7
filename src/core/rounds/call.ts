// What a run's event calls for. This is why the workflow needs no rules about events.
import { unique } from '../collections.ts';
import { findNearest } from '../config/problems.ts';
import type { ListedStack } from '../config/stack-list.ts';
import type { Comment } from '../formats/comment.ts';
import { isBot } from '../gate/makers.ts';
import { showsPlanOf } from '../lifecycle/comment-repair.ts';
import type { Recorded, Summarized } from '../lifecycle/events.ts';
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
  const commands = listCommands(trigger);
  if (namesStack || trigger.kind === 'queue' || commands.some(({ name }) => name === 'replan')) {
    return 'plan';
  }
  if (pull?.state === 'merged') {
    return trigger.kind === 'comment' && commands.length === 0 ? 'report' : 'advance';
  }
  return pull && trigger.kind !== 'comment' ? 'plan' : 'report';
}

/**
 * The summary that started this run as its next round. Undefined for a run that a person started.
 * With a person's token, only the last summary's word tells the two kinds of dispatch apart.
 */
export function findStartingSummary(
  { trigger, actor, url }: Pick<Run, 'trigger' | 'actor' | 'url'>,
  records: Recorded[],
): Summarized | undefined {
  if (trigger.kind !== 'other') return undefined;
  const summaries = records.filter((record) => record.kind === 'summary');
  // An earlier attempt of this run has already worked that out.
  const own = summaries.find(({ runUrl }) => runUrl === url);
  if (own) return own;
  if (isBot(actor)) return summaries.findLast(({ startsRound }) => startsRound);
  return summaries.slice(-1).find(({ startsRound }) => startsRound);
}

/**
 * The stacks that a dispatch or a comment names. A command without a name, like any other event, is
 * for the affected ones. Throws for a wrong name or flag.
 */
export function listNamedStacks(
  commands: Command[],
  stated: string | undefined,
  { all, affected }: Pick<Discovery, 'all' | 'affected'>,
  comments: Comment[],
): string[] {
  if (stated !== undefined) return resolveStackNames(stated, 'replan', all, comments);
  const everyAffected = affected.map(({ name }) => name);
  if (commands.length === 0) return everyAffected;
  return unique(
    commands.flatMap((command) => {
      if (command.name === 'replan') checkReplanFlags([command]);
      return 'stack' in command && command.stack !== undefined
        ? resolveStackNames(command.stack, command.name, all, comments)
        : everyAffected;
    }),
  );
}

export function listCommands(trigger: Trigger): Command[] {
  return trigger.kind === 'comment' ? trigger.commands : [];
}

/** Throws for a name that is no stack's. */
export function resolveStackNames(
  words: string,
  command: 'apply' | 'replan',
  all: FoundStack[],
  comments: Comment[],
): string[] {
  const stacks = all.map(({ listed }) => listed);
  // A directory stands for all its stacks. A workflow may also have given one a workspace, or a name of its own.
  const findMatches = (typed: string): ListedStack[] | undefined =>
    [
      stacks.filter(({ name }) => isNameOf(typed, name)),
      stacks.filter(({ directory }) => isNameOf(typed, directory)),
      stacks.filter(
        ({ environment }) => command === 'apply' && environment !== '' && environment === typed,
      ),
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
      cause: `${code(typed)} is no stack${command === 'apply' ? ' or environment' : ''}, and there is no root module in such a directory. The nearest is ${code(nearest)}.`,
      next: 'Ask again, with the stack’s name.',
    });
  };
  const matches = findMatches(words) ?? splitStackNames(words).flatMap(resolveWord);
  return matches.map(({ name }) => name);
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
