// What a run's jobs have left, turned into what the ledger takes of it.

import { unique } from '../collections.ts';
import { PLAN_ID_LENGTH } from '../digest.ts';
import { envelopeArtifactName } from '../envelope/artifact-names.ts';
import {
  type Batch,
  buildBatch,
  NO_STACK,
  type Recorded,
  type Round,
  type StackEvent,
} from '../ledger/events.ts';
import type { Report } from '../ledger/report.ts';
import type { Snapshot } from '../ledger/snapshot.ts';
import { latestAttempts, listOpenClaims, listOpenRounds, listRounds } from '../ledger/state.ts';

/** A report, with the artifact that it was found in. `at` is when that was stored, in milliseconds. */
export interface FoundReport {
  report: Report;
  artifact: number;
  at: number | undefined;
}

export interface EndedRun {
  id: number;
  attempt: number;
  url: string;
  reports: FoundReport[];
  artifacts: { id: number; name: string }[];
  /** Whether its workflow runs the jobs that `discover` lists. Only then can one of them be missed. */
  hasRounds: boolean;
}

/** The other runs that have begun a round or claimed a plan, and whose end has not been recorded. */
export function listUnendedRuns(ledger: Recorded[], ownUrl: string): string[] {
  const urls = [...listOpenRounds(ledger), ...listOpenClaims(ledger)].map(({ runUrl }) => runUrl);
  return unique(urls).filter((url) => url !== ownUrl);
}

export function findRound(ledger: Recorded[], runUrl: string): Recorded<Round> | undefined {
  return listRounds(ledger).findLast((it) => it.runUrl === runUrl);
}

/** The batches that close a run: its jobs' own, and one for the jobs that left nothing and for its end. */
export function closeRun({ ledger, commit, pull }: Snapshot, run: EndedRun): Batch[] {
  const round = findRound(ledger, run.url);
  const reports = run.reports.filter(({ report }) => report.pull === pull?.number);
  const batches = reports.map(({ report: { batch }, artifact, at }) => ({
    ...batch,
    run: run.id,
    report: artifact,
    at,
    runAttempt: Math.min(batch.runAttempt, run.attempt),
    events: batch.events.filter((event) => isJobsOwn(event, round, ledger, run)),
  }));

  // A job can fail before Planseal runs, as in its cloud login. That is recorded, so that no round repeats it unasked.
  const since = ledger.filter(({ runUrl, id }) => runUrl === run.url && id > (round?.id ?? 0));
  const heard = new Set([
    ...reports.flatMap(({ report }) => report.stacks),
    ...since.map(({ stack }) => stack),
  ]);
  const jobs =
    round && run.hasRounds && pull?.state === 'merged' ? [...round.plan, ...round.apply] : [];
  const attempts = latestAttempts(
    ledger.filter((it) => it.commit === round?.commit && it.id < round.id),
  );
  const silent = jobs
    .filter((stack) => !heard.has(stack))
    .map((stack): StackEvent => [
      stack,
      {
        kind: 'job-failed',
        reason: 'incomplete',
        isSilent: true,
        attempt: attempts.get(stack)?.id,
      },
    ]);
  return [
    ...batches,
    buildBatch(run, round?.commit ?? commit, [...silent, [NO_STACK, { kind: 'round-ended' }]]),
  ];
}

/**
 * Code that runs during a plan can upload an artifact of its own to the run. So a report counts only
 * for the stacks that its run had a job for. It can say nothing of an apply that the run never claimed,
 * and cannot pass off another artifact, such as a receipt, as an envelope that is to be deleted one day.
 */
function isJobsOwn(
  [stack, event]: StackEvent,
  round: Recorded<Round> | undefined,
  ledger: Recorded[],
  run: EndedRun,
): boolean {
  switch (event.kind) {
    case 'planned':
    case 'empty':
    case 'failed': {
      const isEnvelope = ({ id, name }: EndedRun['artifacts'][number]): boolean =>
        event.kind === 'planned' &&
        id === event.envelopeArtifact &&
        name.startsWith(envelopeArtifactName(event.planId));
      const isPlanId = event.kind !== 'planned' || event.planId.length === PLAN_ID_LENGTH;
      if (!isPlanId || (event.kind === 'planned' && !run.artifacts.some(isEnvelope))) return false;
      return (
        !round ||
        (round.plan.includes(stack) && event.shownIn === 'summary' && event.seen < round.id)
      );
    }
    case 'queued':
      return !round;
    case 'verified':
    case 'stale':
    case 'job-failed':
      return round?.apply.includes(stack) ?? true;
    case 'withdrawn':
    case 'applied':
    case 'partly-applied':
      return ledger.some(
        (it) =>
          it.kind === 'started' &&
          it.runUrl === run.url &&
          it.stack === stack &&
          it.planId === event.planId &&
          (event.kind !== 'withdrawn' || event.claim === it.claim),
      );
    default:
      return false;
  }
}
