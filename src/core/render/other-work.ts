// The words for what other work on the branch means to a pull request.

import { passesOrder } from '../approval/consent.ts';
import { groupBy, unique } from '../collections.ts';
import { writeReplanCommand } from '../events/replan-flags.ts';
import { nameWork, type Work } from '../ledger/work.ts';
import { andMore, code, codeList } from '../markdown.ts';
import type { BrokenRead } from '../rounds/broken-reads.ts';
import type { StackSummary } from '../rounds/pull-summary.ts';
import type { StackStatus } from '../rounds/stack-status.ts';
import type { RemovedStack } from '../stacks/removed.ts';
import { SETTINGS_FILE } from '../stacks/settings/settings-file.ts';

/** Such as "#1, #2 and 3 more". */
export function nameWorks(works: Work[], limit = 3): string {
  return works.slice(0, limit).map(nameWork).join(', ') + andMore(works.length - limit);
}

/** `planseal-ready` is known to be held back by these words. */
export const HOLD_WORDS = 'Would wait for';

/** Such as "`staging`, which #1 has left unfinished". Undefined unless other work holds the stack back. */
export function describeHold({ heldBy: [first] }: Pick<StackStatus, 'heldBy'>): string | undefined {
  return (
    first &&
    `${code(first.stack)}, which ${nameWorks(unique(first.standing.debts.map(({ work }) => work)))} left unfinished`
  );
}

/** The stacks that other work holds back. An emergency passes that. */
export function listHeldBack(stacks: StackSummary[]): StackSummary[] {
  return stacks.filter(({ heldBy, consent }) => heldBy.length > 0 && !passesOrder(consent));
}

/** One line for each set of stacks whose plans carry the same merged work. */
export function listCarriedNotes(stacks: StackStatus[]): string {
  const carrying = stacks.filter(
    (status) => status.carries.length > 0 && status.kind === 'planned',
  );
  return [...groupBy(carrying, ({ carries }) => nameWorks(carries, 10))]
    .slice(0, 5)
    .map(
      ([works, same]) =>
        `- ${codeList(same.map(({ stack }) => stack))}: the plan also carries what is merged and not applied, from ${works}.`,
    )
    .join('\n');
}

/** The step for a merged pull request that waits for other work. Undefined when it does not. */
export function describeOtherWorkStep(stacks: StackSummary[]): string | undefined {
  const [held] = listHeldBack(stacks);
  const [first] = held?.heldBy ?? [];
  if (held && first) {
    const { host } = first.standing;
    const step = host
      ? `Go on with that on ${nameWork(host)}.`
      : `To plan that here, comment ${code(writeReplanCommand([first.stack]))}.`;
    return `${code(held.stack)} waits for ${describeHold(held) ?? ''}. ${step}`;
  }
  const carried = stacks.filter((status) => status.kind === 'carried');
  const [{ by } = {}] = carried;
  const names = carried.filter((it) => it.by === by).map(({ stack }) => stack);
  if (!by) return undefined;
  const { touched = [], retired = [] } = by.landing ?? {};
  const command = writeReplanCommand([...touched, ...retired.map(({ name }) => name)].slice(0, 5));
  const step = by.pull
    ? `Go on with that on ${nameWork(by)}.`
    : `To plan that here, comment ${code(command)}.`;
  return `The work on ${codeList(names)} is now a part of ${nameWork(by)}. ${step}`;
}

export function describeBrokenRead({ reader, upstream, outputs }: BrokenRead): string {
  const what =
    outputs.length > 0
      ? `${codeList(outputs, 2)} from ${code(upstream)}`
      : `the state of ${code(upstream)}`;
  return `${code(reader)} still reads ${what}, which this takes away`;
}

export function removalNote(stack: RemovedStack): string {
  const name = code(stack.name);
  switch (stack.fate) {
    case 'destroyed':
      return `**${name} is retired, which destroys its resources.** Its plan is made from the base’s code. To leave them alone instead, give ${code(stack.directory)} \`ignore: true\` in ${code(SETTINGS_FILE)}.`;
    case 'moved':
      return `**${name} goes on as ${code(stack.to)},** which uses its state. Nothing is destroyed for that.`;
    case 'divided':
      return `**${name} now has a stack for each environment:** ${codeList(stack.into)}. That destroys nothing, and changes no state.`;
    case 'ignored':
      return `**${name} is ignored from now on.** Its resources are left alone, and no edit of it is planned or applied, also not this pull request’s.`;
  }
}
