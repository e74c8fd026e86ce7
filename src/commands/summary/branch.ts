// After a merge, a summary's work goes beyond its own pull request: its round had jobs for any unfinished
// work on the branch, and what they did can finish, release or hold back other pull requests.

import { bestEffort } from '../../adapters/runner/best-effort.ts';
import { unique } from '../../core/collections.ts';
import { buildBatch, isAttempt, NO_STACK } from '../../core/ledger/events.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { holdsEveryPlan } from '../../core/ledger/work.ts';
import { findRound } from '../../core/rounds/results.ts';
import { listDueElsewhere, type Mandate } from '../../core/rounds/round.ts';
import { listFinishedEvents } from '../../core/rounds/unfinished.ts';
import type { Services } from '../job/services.ts';
import { record } from '../publish.ts';
import type { Assessment } from '../shared/assessment.ts';
import type { BranchReading } from '../shared/branch.ts';
import { closeRuns, listDeadRuns } from './close.ts';

/** Each costs about ten requests. The others' comments are brought up to date by a later round. */
const MAX_OTHERS_RENDERED = 20;

/** Closes this run's rounds on other work, and the runs that have died there. Returns their numbers, and the runs. */
export async function closeOtherWork(
  services: Services,
  { works, work: own }: BranchReading,
  hasRounds: boolean,
): Promise<{ numbers: number[]; runUrls: string[] }> {
  const { run, ledgers } = services;
  const closed = { numbers: [] as number[], runUrls: [] as string[] };
  for (const { pull, ledger, landing } of works.filter((work) => work !== own)) {
    const closesOwn = findRound(ledger, run.url) !== undefined;
    if (!pull || !landing || (!closesOwn && (await listDeadRuns(services, ledger)).length === 0)) {
      continue;
    }
    const { runUrls } = await closeRuns(services, await ledgers.readPull(pull.number), {
      hasRounds,
      closesOwn,
    });
    closed.numbers.push(pull.number);
    closed.runUrls.push(...runUrls);
  }
  return closed;
}

/**
 * Notes in each ledger what has been finished. Returns the numbers of those whose comment has to say so.
 * A note is final, so a run whose checkout is behind the branch leaves it to the run of the later change.
 * And no later run looks at finished work, so `show` must have brought its comment up to date first.
 */
export async function noteFinishedWork(
  services: Services,
  { branch }: Assessment,
  show: (snapshot: Snapshot) => Promise<Snapshot>,
): Promise<number[]> {
  const { run, github, ledgers, log } = services;
  if (!branch.lag.isCurrent(branch.works)) return [];
  const news = branch.works
    .map((work) => ({ pull: work.pull, events: listFinishedEvents(work, branch, github.now()) }))
    .filter(({ events }) => events.length > 0);
  const numbers: number[] = [];
  for (const { pull, events } of news.slice(0, MAX_OTHERS_RENDERED)) {
    if (!pull) continue;
    await bestEffort(log, `What is finished could not be noted on #${pull.number}.`, async () => {
      let snapshot = await ledgers.readPull(pull.number);
      if (snapshot.commit !== pull.head) return;
      const wasUnsettled = snapshot.records.some(isAttempt) && !holdsEveryPlan(snapshot.records);
      if (wasUnsettled || events.some(([stack]) => stack !== NO_STACK)) {
        numbers.push(pull.number);
        snapshot = await show(snapshot);
      }
      // Another job may have added to the ledger meanwhile, and then the signpost has to say so again.
      await ledgers.append(
        await record(services, snapshot, [buildBatch(run, pull.head, events)]),
        [],
      );
    });
  }
  return numbers;
}

/** The other work whose comment may be out of date: that which has something due, and that which shares a stack with these runs or their merge. */
export function listAffectedWork(
  assessment: Assessment,
  runUrls: string[],
  mandate: Mandate,
): number[] {
  const { branch, work: own, assessWork } = assessment;
  const moved = new Set([
    ...branch.works.flatMap(({ records }) =>
      records.filter(({ runUrl }) => runUrls.includes(runUrl)).map(({ stack }) => stack),
    ),
    ...branch.works.flatMap((work) =>
      work === own || (work.push && !own)
        ? [...(work.landing?.touched ?? []), ...(work.landing?.removed ?? [])]
        : [],
    ),
  ]);
  const due = listDueElsewhere(assessment, mandate);
  const sharing = branch.works
    .filter((work) => work !== own && work.landing && work.pull && !work.isFinished)
    .filter((work) =>
      assessWork(work).stackStatuses.some(({ stack, waitsFor }) =>
        [stack, ...waitsFor].some((it) => moved.has(it)),
      ),
    );
  const numbers = unique([...due.keys(), ...sharing.flatMap(({ pull }) => pull?.number ?? [])]);
  const unknown = branch.works.filter(branch.lag.cannotRead).map(({ pull }) => pull?.number);
  return numbers.filter((number) => !unknown.includes(number)).slice(0, MAX_OTHERS_RENDERED);
}
