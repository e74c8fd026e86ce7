// The status `planseal-ready` answers one question before the merge: will merging this apply?
import { unique } from '../collections.ts';
import type { IdleRule } from '../config/idle-rules.ts';
import type { ReadyStatus } from '../formats/ready-status.ts';
import type { CommitStatus } from '../formats/record.ts';
import type { Planned, Recorded } from '../lifecycle/events.ts';
import { andMore, clip, counted, formatTime } from '../markdown.ts';
import { describeAwaited, listUncounted } from '../report/consent.ts';
import { nameIdleRule } from '../report/discovery.ts';
import type { StackOutlook } from './outlook.ts';

export interface Readiness {
  state: CommitStatus['state'];
  /** Markdown, which a status shows as plain text. */
  description: string;
}

export interface ReadinessFacts {
  stacks: StackOutlook[];
  /** When a plan expires, in milliseconds. */
  findExpiry: (plan: Recorded<Planned>) => number;
  newIdleRules: IdleRule[];
  /** What was wrong with the command that started this run. */
  mistake?: string;
}

export function judgeReadiness({
  stacks: all,
  findExpiry,
  newIdleRules,
  mistake,
}: ReadinessFacts): Readiness {
  const [idle] = newIdleRules;
  if (idle) return { state: 'failure', description: `No stack matches ${nameIdleRule(idle)}.` };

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

function findFailure(stack: StackOutlook): string | undefined {
  if (stack.consent?.kind === 'ownerless') return 'Its directory has no code owner';
  if (stack.kind === 'planned' && stack.plan.usesMocks) return 'Its plan uses mock outputs';
  if (!stack.isTrouble) return undefined;

  if (stack.kind === 'unplanned') return 'It has no plan';
  if (stack.kind === 'stale') return `Its plan is stale (${stack.reason})`;
  const reason =
    stack.kind === 'failed' || stack.kind === 'incomplete' ? stack.reason : stack.setback?.reason;
  return `Its job failed (${reason ?? 'no result'})`;
}

/** A provisional plan is made again after the merge, and cannot be approved before. So it is not waited for. */
function findAwaited({ kind, consent }: StackOutlook): string | undefined {
  if (kind === 'applying') return 'It is being applied';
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

function withStack({ stack }: StackOutlook, text: string | undefined): Remark[] {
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

/** The other runs that began to plan this commit, and whose summary has not come. */
export function listPlanningRuns(
  statuses: ReadyStatus[],
  records: Recorded[],
  ownRunUrl: string,
): string[] {
  const isOver = ({ runUrl, id }: ReadyStatus): boolean =>
    runUrl === ownRunUrl ||
    records.some(
      (record) => record.kind === 'summary' && record.runUrl === runUrl && record.id > id,
    );
  return unique(
    statuses.filter((status) => status.isPlanning && !isOver(status)).map(({ runUrl }) => runUrl),
  );
}
