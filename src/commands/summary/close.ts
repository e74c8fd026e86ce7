// Adds to a ledger what the jobs of a run have left.

import { parseRunId } from '../../core/events/event.ts';
import type { Recorded } from '../../core/ledger/events.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { closeRun, type EndedRun, listUnendedRuns } from '../../core/rounds/results.ts';
import type { Job, Services } from '../job/services.ts';
import { record } from '../publish.ts';

export interface Closing {
  /** Whether the workflow runs the jobs that `discover` lists. */
  hasRounds: boolean;
  /** Whether this run's end is recorded although it has left nothing. */
  closesOwn: boolean;
}

/** Closes this run, and any other whose summary never came. Returns the target as it is afterwards, and the runs that were closed. */
export async function closeRuns(
  services: Services,
  snapshot: Snapshot,
  { hasRounds, closesOwn }: Closing,
): Promise<{ snapshot: Snapshot; runUrls: string[] }> {
  const { run, reports } = services;
  const ended: EndedRun[] = [];
  for (const dead of await listDeadRuns(services, snapshot.ledger)) {
    ended.push({ ...dead, hasRounds, ...(await reports.listOfRun(dead.id)) });
  }

  const own = { ...run, hasRounds, ...(await reports.listOfRun(run.id)) };
  // A commit that nothing has planned needs no ledger.
  const hasReports = own.reports.some(({ report }) => report.pull === snapshot.pull?.number);
  if (hasReports || (closesOwn && (snapshot.pull !== undefined || snapshot.ledger.length > 0))) {
    ended.push(own);
  }
  return {
    snapshot: await record(
      services,
      snapshot,
      ended.flatMap((it) => closeRun(snapshot, it)),
    ),
    runUrls: ended.map(({ url }) => url),
  };
}

/** The other runs that have ended without their end being recorded in this ledger. */
export async function listDeadRuns(
  { run, github }: Job,
  ledger: Recorded[],
): Promise<Pick<EndedRun, 'id' | 'attempt' | 'url'>[]> {
  const dead = [];
  for (const url of listUnendedRuns(ledger, run.url)) {
    const id = parseRunId(url);
    const { hasEnded = true, attempt = 1 } = (await github.readRun(id)) ?? {};
    if (hasEnded) dead.push({ id, attempt, url });
  }
  return dead;
}
