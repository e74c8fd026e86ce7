// Which work on a branch is finished, and so which ledgers a round has to read.

import { groupBy } from '../collections.ts';
import type { BranchIndex } from '../ledger/branch-index.ts';
import {
  type Attempt,
  NO_STACK,
  type Planned,
  type Recorded,
  type StackEvent,
} from '../ledger/events.ts';
import { listReadLinks } from '../ledger/graph.ts';
import {
  findExpiry,
  findWaitingPlan,
  latestAttempt,
  listOpenRounds,
  stackHistory,
} from '../ledger/state.ts';
import { findRecordedEffect, nameWork, type Work } from '../ledger/work.ts';
import { assessBranch, type Branch, type BranchFacts, findUnmergedApply } from './branch.ts';

/** An issue's applies are looked for by later work, so the index remembers the last few. */
const MAX_FINISHED_ISSUES = 10;

/** Whether a piece of work still has a debt, a run at work, a plan that waits, or an apply that is not merged. */
function isUnderWay(work: Work, { standings }: Branch, now: number): boolean {
  const all = [...standings.values()];
  if (!work.landing) return all.some((standing) => findUnmergedApply(standing)?.work === work);
  const waits = (plan: Recorded<Planned> | undefined): boolean =>
    plan?.request !== undefined && findExpiry(plan, undefined) >= now;
  return (
    all.some(({ debts, host }) => debts.some((debt) => debt.work === work || host === work)) ||
    listOpenRounds(work.records).some(({ plan, apply }) => plan.length + apply.length > 0) ||
    [...groupBy(work.records, ({ stack }) => stack).values()].some((history) =>
      waits(findWaitingPlan(history)),
    )
  );
}

/** The events that note in a ledger what has been finished since it was last looked at. */
export function listFinishedEvents(work: Work, branch: Branch, now: number): StackEvent[] {
  if (!work.pull || work.pull.state === 'open' || work.isFinished) return [];
  const upTo = work.ledger.at(-1)?.id ?? 0;
  const events = [...branch.standings].flatMap(
    ([stack, { debts, paid, settlements }]): StackEvent[] => {
      const last = paid.findLast(({ debt }) => debt.work === work);
      if (!last || debts.some((debt) => debt.work === work)) return [];
      // Its own apply after the merge needs no note, since it is in the same ledger.
      const own = settlements.findLast((it) => it.work === work);
      const isPlain =
        last.by === work &&
        own?.plan.kind === 'planned' &&
        own.holdsUntil >= (work.landing?.at ?? 0);
      return isPlain ? [] : [[stack, { kind: 'finished', upTo, by: last.by?.pull?.number }]];
    },
  );
  return isUnderWay(work, branch, now)
    ? events
    : [...events, [NO_STACK, { kind: 'finished', upTo }]];
}

/**
 * Finished work matters where it may have paid a debt, or made a plan useless. Returns the stacks
 * that this is in question for, each with the time from which it is.
 */
export function listOpenQuestions(facts: BranchFacts, own: Work | undefined): Map<string, number> {
  const withoutEmpty = facts.works.map((work) => ({
    ...work,
    ledger: work.ledger.filter(({ kind }) => kind !== 'empty'),
  }));
  const { standings } = assessBranch({
    ...facts,
    works: withoutEmpty,
    fits: () => false,
    findStaleReason: () => undefined,
  });
  const findStart = (attempt: Recorded<Attempt> | undefined): number =>
    attempt?.checkedAt ?? attempt?.at ?? Infinity;
  const ofDebts = [...standings].flatMap(([stack, { debts }]) =>
    debts.map(({ work, at }) => ({
      stack,
      since: Math.min(at, findStart(latestAttempt(stackHistory(work.records, stack)))),
    })),
  );
  const ofPlans = [...groupBy(own?.records ?? [], ({ stack }) => stack)].flatMap(
    ([stack, history]) => {
      const attempt = own?.landing ? findWaitingPlan(history) : latestAttempt(history);
      return attempt ? { stack, since: findStart(attempt) } : [];
    },
  );
  // A plan of a stack that the pull request renames is of the state that other work applies under the old name.
  const firstPlanned = Math.min(...ofPlans.map(({ since }) => since));
  const oldNames = own && !own.landing ? (findRecordedEffect(own.records)?.removed ?? []) : [];
  const ofOldNames = oldNames.map((stack) => ({ stack, since: firstPlanned }));

  const questions = new Map<string, number>();
  for (const { stack, since } of [...ofDebts, ...ofPlans, ...ofOldNames]) {
    for (const name of [stack, ...listReadLinks(facts.graph, stack).map((link) => link.name)]) {
      questions.set(name, Math.min(since, questions.get(name) ?? Infinity));
    }
  }
  return questions;
}

/** The index for the branch as it is now. `later` are the pushes after `upTo`, which the next reader finds for itself. */
export function buildIndex(
  branch: Branch,
  last: BranchIndex | undefined,
  upTo: BranchIndex['upTo'],
  later: string[],
  now: number,
): BranchIndex {
  const open = branch.works.filter((work) => !work.isFinished && isUnderWay(work, branch, now));
  const issues = branch.works.flatMap((work) =>
    work.pull?.isIssue && (work.ledger.length > 0 || open.includes(work))
      ? {
          number: work.pull.number,
          commit: work.pull.head,
          until: open.includes(work) ? undefined : (work.ledger.at(-1)?.at ?? 0) + 1000,
        }
      : [],
  );
  const all = [
    ...(last?.issues ?? []).filter(
      (it) => !issues.some(({ number, commit }) => it.number === number && it.commit === commit),
    ),
    ...issues,
  ];
  const finished = all
    .filter(({ until }) => until !== undefined)
    .sort((a, b) => (a.until ?? 0) - (b.until ?? 0));
  const owes = (work: Work, stack: string): boolean =>
    branch.standings.get(stack)?.debts.some((debt) => debt.work === work) ?? false;
  return {
    upTo,
    pulls: open
      .flatMap(({ pull }) => (pull && !pull.isIssue ? pull.number : []))
      .sort((a, b) => a - b),
    issues: [
      ...finished.slice(-MAX_FINISHED_ISSUES),
      ...all.filter(({ until }) => until === undefined),
    ],
    pushes: open.flatMap((work) => {
      const { push, landing } = work;
      if (!push || !landing || later.includes(push.commit)) return [];
      return {
        ...push,
        ...landing,
        touched: landing.touched.filter((stack) => owes(work, stack)),
        retired: landing.retired?.filter(({ name }) => owes(work, name)),
      };
    }),
  };
}

/** Equal for two readings of a branch between which nothing has happened to its stacks. */
export function describeActivity({ works }: Branch): string {
  const isNews = (it: Recorded): boolean =>
    it.stack !== NO_STACK && it.kind !== 'shown' && it.kind !== 'finished';
  return works
    .filter(({ ledger, isFinished }) => !isFinished || ledger.some(isNews))
    .map((work) => `${nameWork(work)} ${work.ledger.filter(isNews).length}`)
    .sort()
    .join();
}
