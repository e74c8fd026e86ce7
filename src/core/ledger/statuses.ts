// Commit statuses, as Planseal writes them and as GitHub gives them back.

import { NO_STACK } from './events.ts';

/** These two hold a ledger and a branch's index. They are the only statuses that a decision reads. */
export const LEDGER_CONTEXT = 'planseal-ledger';
export const BRANCH_CONTEXT = 'planseal-branch';
export const READY_CONTEXT = 'planseal-ready';
export const MAX_DESCRIPTION = 140;

export interface CommitStatus {
  context: string;
  state: 'success' | 'failure' | 'pending';
  description: string;
  link: string;
}

export interface PostedStatus extends CommitStatus {
  /** In lower case. */
  creator: string;
  /** In milliseconds. */
  at: number;
}

/** Only a commit's own list of statuses gives their ids, and their history. */
export interface ListedStatus extends PostedStatus {
  id: number;
}

/** A commit, with the newest status of each of its contexts. */
export interface CommitStatuses {
  commit: string;
  statuses: PostedStatus[];
}

export function statusContext(stack: string): string {
  return stack === NO_STACK ? 'planseal' : `planseal/${stack}`;
}

export function splitLink(link: string): {
  runUrl: string;
  values: Partial<Record<string, string>>;
} {
  const [runUrl = '', fragment] = link.split('#');
  return { runUrl, values: Object.fromEntries(new URLSearchParams(fragment)) };
}
