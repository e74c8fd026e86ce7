// What the summary comment says of commands that had no effect.
import { unique } from '../collections.ts';
import { shortId } from '../digest.ts';
import { nameWork } from '../ledger/work.ts';
import { code, codeChoices, codeList } from '../markdown.ts';
import type { Answer, IdleCommand } from '../rounds/answers.ts';
import { isSettled } from '../rounds/position.ts';
import type { StackStatus } from '../rounds/stack-status.ts';

/** Undefined when every command did what it says. */
export function describeAnswer({ idle, isPartly }: Answer): string | undefined {
  if (idle.length === 0) return undefined;
  const headline = isPartly ? 'Part of that comment did nothing.' : 'That command did nothing.';
  return `⚠️ **${headline}** ${unique(idle.map(explainIdle)).slice(0, 5).join(' ')}`;
}

export function explainIdle(command: IdleCommand): string {
  switch (command.why) {
    case 'turned-down':
      return `${command.message.cause} ${command.message.next}`;
    case 'no-id':
      return `${code(`/${command.command}`)} needs a plan’s short id straight after it.`;
    case 'unknown-ids':
      return `${codeList(command.ids.map(shortId), 3)} names no plan that can be applied. Only a current plan can be approved.`;
    case 'applied-ids':
      return `${codeList(command.ids.map(shortId), 3)} has been applied already.`;
    case 'not-merged':
      return command.early.length > 0
        ? `Before the merge, \`/apply\` takes only the name of a stack with \`apply: before-merge\`: ${codeChoices(command.early)}.`
        : '`/apply` applies nothing before the merge.';
    case 'closed':
      return 'The pull request was closed without merging.';
    case 'beside-replan':
      return 'A round either plans or applies, so give `/apply` a comment of its own.';
    case 'nothing-to-plan':
      return 'The pull request touches no stack, so `/replan` needs the name of one.';
    case 'no-round':
      return 'The job `discover` did not get as far as starting a round. Its log says why. Then give the command again.';
    case 'nothing-due':
      return explainNothingDue(command.stacks.filter((stack) => !isSettled(stack)));
  }
}

function explainNothingDue(unsettled: (StackStatus & { isHeld: boolean })[]): string {
  if (unsettled.length === 0) return 'This pull request has nothing left to apply there.';
  return unsettled
    .slice(0, 3)
    .map((status) => `${code(status.stack)} ${explainHold(status)}.`)
    .join(' ');
}

function explainHold(status: StackStatus & { isHeld: boolean }): string {
  if (status.kind === 'carried') return `goes on with ${nameWork(status.by)}`;
  if (status.isHeld && status.waitsFor.length === 0) return 'is held until `/apply` names it';
  if (status.kind === 'preview') {
    return `is applied only from ${code(status.preview.branch)} (\`wrong-branch\`)`;
  }
  if (status.waitsFor.length > 0) return `waits for ${codeList(status.waitsFor, 3)}`;
  if (status.kind === 'applying') return 'has an apply that has begun';
  return status.kind === 'planned' ? 'waits for its approval' : 'needs a new plan';
}
