// Keeps the status `planseal-ready` true. Only `summary` can make it green.
import type { GitHub } from '../../adapters/github/client.ts';
import { isRunning } from '../../adapters/github/runs.ts';
import { writeStatus } from '../../adapters/github/statuses.ts';
import { encodeReadyStatus, type ReadyStatus } from '../../core/formats/ready-status.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { listPlanningRuns, type Readiness } from '../../core/rounds/readiness.ts';
import { parseRunId } from '../../core/trigger/event.ts';
import type { PullSources } from './pull-state.ts';

const PLANNING: Readiness = {
  state: 'pending',
  description: 'Plans are being made. The summary job reports on them',
};

/** Takes the verdict back before a commit is planned again. A commit that has none yet cannot be merged anyway. */
export async function announcePlanning(
  github: GitHub,
  { pull, commit }: Target,
  statuses: ReadyStatus[],
): Promise<void> {
  const newest = statuses.at(-1);
  const isAnnounced = newest?.isPlanning && newest.runUrl === github.run.url;
  if (pull?.state !== 'open' || !newest || isAnnounced) return;

  await writeStatus(github, commit, encodeReadyStatus(PLANNING, github.run.url, true));
}

export async function publishReadiness(
  github: GitHub,
  { target, records, ready }: PullSources,
  readiness: Readiness,
): Promise<void> {
  const { url } = github.run;
  let isPlanning = false;
  for (const runUrl of listPlanningRuns(ready, records, url)) {
    isPlanning ||= await isRunning(github, parseRunId(runUrl));
  }

  const status = encodeReadyStatus(
    isPlanning && readiness.state === 'success' ? PLANNING : readiness,
    url,
    false,
  );
  const newest = ready.at(-1);
  if (newest?.state !== status.state || newest.description !== status.description) {
    await writeStatus(github, target.commit, status);
  }
}
