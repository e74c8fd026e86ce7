// An edit of a comment notifies nobody. So when merged work comes to need a person, a new comment mentions them.

import { groupBy, unique } from '../collections.ts';
import { sha256 } from '../digest.ts';
import type { Pull } from '../events/pull.ts';
import type { Comment } from '../ledger/comment.ts';
import { NO_STACK } from '../ledger/events.ts';
import { type Conversation, findComment } from '../ledger/snapshot.ts';
import { codeList } from '../markdown.ts';
import type { PullSummary, StackSummary } from '../rounds/pull-summary.ts';
import { capitalize } from './next-steps.ts';

/** Undefined when nothing is needed that the earlier notices have not told of, or there is nobody to tell. */
export function renderNotice(
  summary: PullSummary,
  { author, mergedBy }: Pull,
  { own }: Conversation,
): Comment | undefined {
  const summaryComment = findComment({ own }, NO_STACK);
  const people = unique([author, mergedBy ?? '']).filter((login) => /^[\w-]+$/.test(login));
  const needs = summary.stacks.flatMap((stack) => {
    const words = describeNeed(stack, summary);
    return words
      ? {
          stack: stack.stack,
          words,
          digest: sha256(`${stack.stack} ${stack.attempt?.id ?? 0} ${words}`).slice(0, 6),
        }
      : [];
  });
  const told = own.flatMap(({ marker }) =>
    marker.kind === 'notice' ? (marker.digest?.split('.') ?? []) : [],
  );
  const news = needs.filter(({ digest }) => !told.includes(digest));
  if (!summaryComment || people.length === 0 || news.length === 0) return undefined;

  const sentences = [...groupBy(news, ({ words }) => words)].map(
    ([words, same]) => `${capitalize(words)}: ${codeList(same.map(({ stack }) => stack))}.`,
  );
  return {
    marker: { kind: 'notice', stack: NO_STACK, digest: news.map(({ digest }) => digest).join('.') },
    heading: `${people.map((login) => `@${login}`).join(' ')} This has merged, and is not fully applied.`,
    status: `${sentences.join(' ')} [The summary](${summaryComment.url}) has the next step.`,
    review: '',
  };
}

/** Whoever has asked for a plan is looking at it already. */
function describeNeed(stack: StackSummary, { busy }: PullSummary): string | undefined {
  if (busy.includes(stack.stack) || stack.attempt?.request) return undefined;
  if (
    stack.kind === 'planned' &&
    stack.consent?.kind === 'missing' &&
    stack.waitsFor.length === 0
  ) {
    return 'waiting for approval';
  }
  if (stack.isTrouble) return 'failed or stopped';
  if (stack.waitsFor.length > 0) {
    const isStuck = ({ stack: upstream }: { stack: string }): boolean => !busy.includes(upstream);
    return stack.heldBy.some(isStuck) ? 'held back by other work' : undefined;
  }
  return stack.isHeld ? 'held until it is asked for' : undefined;
}
