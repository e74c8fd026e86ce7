// A pull request's own ledger tells only a part of where its stacks stand. Once it has merged, the branch has the last word.

import type { Attempt, Recorded } from '../ledger/events.ts';
import type { StackGraph } from '../ledger/graph.ts';
import { findJobFailure, latestAttempt } from '../ledger/state.ts';
import type { Work } from '../ledger/work.ts';
import { type Reason, RED_OUTCOMES } from '../outcome.ts';
import { isDestroy } from './applies.ts';
import { type Branch, findOvertaking, mayChangeInput, type StackStanding } from './branch.ts';
import type { Debt } from './debts.ts';
import { isSettled, type Position } from './position.ts';

export interface MergedFacts {
  stack: string;
  work: Work;
  /** The stack's events on the pull request. */
  history: Recorded[];
  branch: Branch;
  graph: StackGraph;
}

/** `own` is where the pull request's own ledger puts the stack. Returns undefined when it is no part of the pull request. */
export function considerOtherWork(
  own: Position | undefined,
  facts: MergedFacts,
): Position | undefined {
  const { stack, work, history, branch } = facts;
  const standing = branch.standings.get(stack);
  if (!standing || own?.kind === 'preview' || (own?.kind === 'applying' && !own.isLost)) return own;
  const { debts, host, offer } = standing;
  const attempt = latestAttempt(history);
  const isOwed = debts.some((debt) => debt.work === work || host === work);
  if (!isOwed) return findSettledPosition(own, standing, facts);

  const retires = debts.some(({ kind }) => kind === 'retirement') && host === work;
  const current =
    standing.isGone && retires !== (attempt?.retiresFrom !== undefined)
      ? undefined
      : withBranchNews(own, facts);
  const position = current && !isSettled(current) ? current : undefined;
  if (position?.kind === 'planned' && (retires || !standing.isGone)) return position;
  if (
    position?.kind === 'unverified' &&
    debts.every(({ kind, work: owner }) => kind === 'verification' && owner === work)
  ) {
    return position;
  }

  // A plan that someone asked for here, and that failed, stays here until other work has got further.
  const isLatestRequest =
    position?.kind === 'failed' &&
    attempt?.request &&
    !offer &&
    attempt.at >= (host?.landing?.at ?? 0);
  const by = host ?? standing.remover;
  if (by && by !== work && !isLatestRequest) {
    return { kind: 'carried', by, plan: offer, setback: findSetback(own, history) };
  }
  // Work that took a stack away owes it nothing, unless an older checkout cannot tell what it has become.
  const isUnexplained = by === work && debts.some((debt) => debt.work === work);
  if (standing.isGone && !retires && !isUnexplained) return { kind: 'gone' };
  if (position && position.kind !== 'unverified' && position.kind !== 'needs-plan-later') {
    return position;
  }
  return explainDebts(debts, attempt);
}

/** What the applies of other work, and those that are still to come, mean for a plan that is waiting. */
function withBranchNews(
  own: Position | undefined,
  { stack, work, branch, graph }: MergedFacts,
): Position | undefined {
  if (own?.kind !== 'planned') return own;
  const overtaking = findOvertaking(
    own.plan,
    work,
    graph,
    (name) => branch.standings.get(name)?.applies ?? [],
  );
  if (overtaking === stack) return { kind: 'stale', reason: 'state-changed' };
  const upstream =
    overtaking ?? graph.get(stack)?.upstreams.find((link) => mayChangeInput(branch, link))?.name;
  return upstream === undefined ? own : { kind: 'provisional', upstream };
}

/** For a stack that is behind, although its own ledger has no complaint. */
function explainDebts(debts: Debt[], attempt: Recorded<Attempt> | undefined): Position {
  const last = debts.at(-1);
  if (attempt && isDestroy(attempt) && attempt.retiresFrom === undefined) {
    return { kind: 'limited' };
  }
  if (last?.kind === 'output') return { kind: 'provisional', upstream: last.upstream };
  if (!attempt) return { kind: 'unplanned' };
  return { kind: 'stale', reason: last?.kind === 'code' ? 'code-changed' : 'state-changed' };
}

/** For a stack to which the pull request owes nothing. */
function findSettledPosition(
  own: Position | undefined,
  { paid, isGone, settlements }: StackStanding,
  facts: MergedFacts,
): Position | undefined {
  const { work, history } = facts;
  const attempt = latestAttempt(history);
  const note = history.findLast((record) => record.kind === 'finished');
  const payment = paid.findLast(({ debt }) => debt.work === work);
  const by = payment ? payment.by?.pull?.number : note?.by;
  const paidAt = payment
    ? (settlements.findLast((it) => it.work === payment.by)?.record.id ?? Infinity)
    : note?.upTo;

  // A plan that someone has asked for since is a matter of its own.
  const isAskedSince = attempt?.request !== undefined && attempt.id > (paidAt ?? 0);
  if (own?.kind === 'applied' && (by === undefined || by === work.pull?.number || isAskedSince)) {
    return own;
  }
  if (isGone && by === undefined) return attempt || own ? { kind: 'gone' } : undefined;
  // Once a stack has been renamed or taken away, the only plan of it that can still be applied is its destroy.
  const canGoOn = !isGone || attempt?.retiresFrom !== undefined;
  if ((isAskedSince && canGoOn) || paidAt === undefined) {
    return work.isFinished && own?.kind === 'unplanned' ? undefined : withBranchNews(own, facts);
  }
  if (own?.kind === 'needs-plan-later') return own;
  if (by === undefined || by === work.pull?.number) {
    if (attempt?.kind === 'empty') {
      return own?.kind === 'provisional' && !work.isFinished ? own : { kind: 'empty' };
    }
    return isGone ? { kind: 'gone' } : withBranchNews(own, facts);
  }
  return { kind: 'finished', by, setback: findSetback(own, history) };
}

function findSetback(own: Position | undefined, history: Recorded[]): Reason | undefined {
  if (own?.kind === 'failed' || own?.kind === 'partly-applied') return own.reason;
  if (own?.kind === 'applying') return 'interrupted';
  const reason = findJobFailure(history)?.reason;
  return reason && RED_OUTCOMES[reason] === 'failed' ? reason : undefined;
}
