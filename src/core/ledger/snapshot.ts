// All that can change on a pull request, as one reading found it.

import type { Trigger } from '../events/event.ts';
import type { PostedComment } from './comment.ts';
import { NO_STACK, type Recorded } from './events.ts';
import { selectRecords } from './state.ts';
import type { PostedStatus } from './statuses.ts';
import { pullTarget, type Target } from './target.ts';

/** Something that a person did on the pull request. Logins are in lower case, times in milliseconds. */
export type ApprovalEvent = { login: string; body: string; at: number } & (
  | { kind: 'approval' | 'change-request' | 'dismissed'; commit: string | null }
  | { kind: 'comment'; id: number; edited: boolean }
);

export interface Conversation {
  /** The comments that this token wrote and that have Planseal's marker, oldest first. */
  own: PostedComment[];
  /** People's comments, and those of their reviews that take a side. */
  events: ApprovalEvent[];
}

/** The commits that the branches are at. Whatever is read from a branch is read at these. */
export interface Tips {
  defaultBranch: string;
  defaultTip: string;
  /** Undefined for a tag, and for a branch that has been deleted. */
  baseTip: string | undefined;
}

export interface Snapshot extends Target, Tips {
  /** The events of all its commits, and those that bear on `commit`. */
  ledger: Recorded[];
  records: Recorded[];
  /** A time before which all that had merged is in `baseTip`, in milliseconds. */
  readAt: number;
  /** The commits that hold the ledger. */
  homes: string[];
  conversation: Conversation;
  /** The newest status of each context that this token has written on the head. */
  statuses: PostedStatus[];
  /** Another login that has made statuses under Planseal's name. */
  otherWriter: string | undefined;
}

/** The snapshot for a job whose event is about the pull request as it was then. */
export function asOfEvent(snapshot: Snapshot, trigger: Trigger): Snapshot {
  if (trigger.kind !== 'pull' || trigger.pull.number !== snapshot.pull?.number) return snapshot;
  const records = selectRecords(snapshot.ledger, trigger.pull.head);
  return { ...snapshot, ...pullTarget(trigger.pull), records };
}

/** Oldest first. There are several only for a moment, when two jobs have written the first at once. */
export function listComments({ own }: Pick<Conversation, 'own'>, stack: string): PostedComment[] {
  const kind = stack === NO_STACK ? 'summary' : 'plan';
  return own.filter(({ marker }) => marker.kind === kind && marker.stack === stack);
}

/** The stack's comment that shows the plan, or else its oldest. Under `NO_STACK`, the summary comment. */
export function findComment(
  conversation: Pick<Conversation, 'own'>,
  stack: string,
  planId?: string,
): PostedComment | undefined {
  const comments = listComments(conversation, stack);
  return (
    comments.find(({ marker }) => planId !== undefined && marker.plan === planId) ?? comments[0]
  );
}

/** Whether what was rendered from one snapshot still holds for a later one. */
export function isSameSnapshot(before: Snapshot, after: Snapshot): boolean {
  const describe = ({
    commit,
    base,
    pull,
    baseTip,
    defaultTip,
    ledger,
    conversation,
  }: Snapshot): string =>
    JSON.stringify([
      [commit, base, pull?.state, baseTip, defaultTip, ledger.length],
      conversation.events,
      conversation.own.map(({ id }) => id),
    ]);
  return describe(before) === describe(after);
}
