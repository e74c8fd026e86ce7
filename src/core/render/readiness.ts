// The status `planseal-ready` answers one question before the merge: will merging this apply?
import type { Planned, Recorded } from '../ledger/events.ts';
import type { CommitStatus } from '../ledger/statuses.ts';
import { andMore, clip, counted, formatTime } from '../markdown.ts';
import type { BrokenRead } from '../rounds/broken-reads.ts';
import type { StackSummary } from '../rounds/pull-summary.ts';
import type { IdleRule } from '../stacks/settings/idle-rules.ts';
import { describeAwaited, listUncounted } from './consent.ts';
import { nameIdleRule } from './discovery.ts';
import { describeBrokenRead, describeHold, HOLD_WORDS, listHeldBack } from './other-work.ts';

export interface Readiness {
  state: CommitStatus['state'];
  /** Markdown, which a status shows as plain text. */
  description: string;
}

export interface ReadinessFacts {
  stacks: StackSummary[];
  /** When a plan expires, in milliseconds. */
  findExpiry: (plan: Recorded<Planned>) => number;
  newIdleRules: IdleRule[];
  brokenReads: BrokenRead[];
  /** What was wrong with the command that started this run. */
  mistake?: string;
  /** Whether another run is making plans for this commit. */
  isPlanning?: boolean;
}

export const PLANNING: Readiness = {
  state: 'pending',
  description: 'Plans are being made. The summary job reports on them',
};

export function judgeReadiness({
  stacks: all,
  findExpiry,
  newIdleRules,
  brokenReads,
  mistake,
  isPlanning,
}: ReadinessFacts): Readiness {
  const [idle] = newIdleRules;
  if (idle) return { state: 'failure', description: `No stack matches ${nameIdleRule(idle)}.` };

  const [broken] = brokenReads;
  if (broken) return { state: 'failure', description: `${describeBrokenRead(broken)}.` };
  const stacks = all.filter(({ kind }) => kind !== 'preview');
  const failing = stacks.flatMap((stack) => withStack(stack, findFailure(stack)));
  if (failing.length > 0) return { state: 'failure', description: describeFirst(failing) };

  const waiting = stacks.flatMap((stack) => withStack(stack, findAwaited(stack)));
  if (waiting.length > 0) {
    return {
      state: 'pending',
      description: [describeFirst(waiting), mistake].filter(Boolean).join(' '),
    };
  }

  if (isPlanning) return PLANNING;

  // This comes last, so that the summary which finishes the other work knows that nothing else was in the way.
  const held = listHeldBack(stacks).flatMap((stack) =>
    withStack(stack, `${HOLD_WORDS} ${describeHold(stack) ?? ''}`),
  );
  if (held.length > 0) return { state: 'pending', description: describeFirst(held) };

  const plans = stacks.flatMap((stack) => (stack.kind === 'planned' ? stack.plan : []));
  if (plans.length === 0) {
    const previews = all.length - stacks.length;
    const note = previews > 0 ? `. ${counted(previews, 'plan')} only for preview` : '';
    return { state: 'success', description: `Nothing to apply${note}` };
  }

  const expiry = Math.min(...plans.map(findExpiry));
  const until = Number.isFinite(expiry) ? `, until ${formatTime(expiry)}` : '';
  return {
    state: 'success',
    description: `${counted(plans.length, 'plan')} can be applied${until}`,
  };
}

function findFailure(stack: StackSummary): string | undefined {
  if (stack.consent?.kind === 'ownerless') return 'Its directory has no code owner';
  if (stack.kind === 'planned' && stack.plan.usesMocks) return 'Its plan uses mock outputs';
  if (!stack.isTrouble) return undefined;

  if (stack.kind === 'unplanned') return 'It has no plan';
  if (stack.kind === 'stale') return `Its plan is stale (${stack.reason})`;
  const reason =
    stack.kind === 'failed' || stack.kind === 'partly-applied'
      ? stack.reason
      : stack.failure?.reason;
  return `Its job failed (${reason ?? 'no result'})`;
}

/** A provisional plan is made again after the merge, and cannot be approved before. So it is not waited for. */
function findAwaited({ kind, consent }: StackSummary): string | undefined {
  if (kind === 'applying' || kind === 'unverified') return 'It is being applied';
  if (kind === 'limited') {
    return 'Its plan was limited to a part. Comment `/replan` for a whole one';
  }
  if (consent?.kind === 'undecided') {
    return 'The summary job needs `members-token` to judge its approval';
  }
  if (consent?.kind !== 'missing') return undefined;
  return [`Waits for ${describeAwaited(consent)}`, ...listUncounted(consent)]
    .join('. ')
    .replace(/\.(?=\.|$)/g, '');
}

interface Remark {
  stack: string;
  text: string;
}

function withStack({ stack }: StackSummary, text: string | undefined): Remark[] {
  return text === undefined ? [] : [{ stack, text }];
}

/** A description has 140 characters. The longest remark is the one that says most, such as why an approval did not count. */
function describeFirst(remarks: Remark[]): string {
  const { stack, text } = remarks.reduce((longest, remark) =>
    remark.text.length > longest.text.length ? remark : longest,
  );
  return `${clip(stack, 40)}${andMore(remarks.length - 1)}: ${text}.`;
}

/**
 * A merge queue's commit is ready when the reviewed plans still fit it, and their pull request is ready.
 * No review starts a queue's run again, so waiting would only hold up the queue.
 */
export function judgeQueueReadiness(ofCommit: Readiness, ofPull: Readiness): Readiness {
  if (ofCommit.state === 'failure') return ofCommit;
  return ofPull.state === 'pending' ? { ...ofPull, state: 'failure' } : ofPull;
}
