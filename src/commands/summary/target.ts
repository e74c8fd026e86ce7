// One pull request, issue or commit that a summary reports on: closing its round, and rendering it.

import type { Checkout } from '../../adapters/git/checkout.ts';
import { explainFork, holdsPull } from '../../core/events/access.ts';
import type { Run } from '../../core/events/event.ts';
import { NO_STACK, type Recorded, type Round } from '../../core/ledger/events.ts';
import { findComment, type Snapshot } from '../../core/ledger/snapshot.ts';
import { green, type Message, red, type Result } from '../../core/outcome.ts';
import { readRequest, type RoundRequest } from '../../core/rounds/request.ts';
import { findRound } from '../../core/rounds/results.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import type { Job, Services } from '../job/services.ts';
import { type Display, isOwnWrite, publish } from '../publish.ts';
import { closeRuns } from './close.ts';
import { type SummaryContext, type SummaryView, viewSummary } from './view.ts';

/** A pull request, issue or commit that the event is about, once this run's results are in its ledger. */
export interface OwnTarget {
  snapshot: Snapshot;
  request: RoundRequest;
  /** What `discover` gave this run to do for it. */
  round: Recorded<Round> | undefined;
  runUrls: string[];
}

/** Returns a result when there is nothing to show. */
export async function closeTarget(
  services: Services,
  { stack, replanWorkflow }: Settings,
  checkout: Checkout,
  first: Snapshot,
  notAllowed: Message | undefined,
): Promise<OwnTarget | Result> {
  const { run, github } = services;
  const { pull } = first;
  if (pull?.fork && pull.state === 'open') return red(explainFork(pull.number));

  // What was asked, and what `discover` made of it.
  const round = findRound(first.ledger, run.url);
  const asked = readRequest({
    run,
    ownLogin: await github.getLogin(),
    pull,
    records: first.records,
    stack: stack.stated.name ? stack.name : undefined,
  });
  const request = { ...asked, refusal: notAllowed ?? (round ? undefined : asked.refusal) };
  const isOnlyReport = !round && (request.action === 'report' || notAllowed !== undefined);

  const { snapshot, runUrls } = await closeRuns(services, first, {
    hasRounds: replanWorkflow !== undefined,
    closesOwn: !isOnlyReport,
  });
  if (isOvertaken(run, checkout, snapshot)) {
    return green('skipped', 'A newer commit has overtaken this run.');
  }
  const isReportedOn = snapshot.records.some(({ kind }) => kind === 'round-ended');
  if (isOnlyReport && pull?.state === 'open' && !isReportedOn && !request.refusal) {
    return green('skipped', 'This commit’s own run has yet to report on its plans.');
  }
  return { snapshot, request, round, runUrls };
}

export interface TargetView extends Pick<SummaryView, 'summary' | 'result'> {
  /** As it was last read. */
  snapshot: Snapshot;
  isOwn?: boolean;
}

export const NO_REQUEST: RoundRequest = {
  action: 'report',
  commands: [],
  stack: undefined,
  continues: undefined,
  refusal: undefined,
};

/** Renders one pull request, until what is on show is of its ledger as it is. */
export async function publishView(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  first: Snapshot,
  context: SummaryContext,
): Promise<TargetView> {
  let view: SummaryView | undefined;
  const snapshot = await publish(services, first, async (current) => {
    view = await viewSummary(services, settings, checkout, current, context);
    return isOvertaken(services.run, checkout, current)
      ? takeBackOwnWrite(services, current, view.display)
      : view.display;
  });
  if (!view) throw new Error('The summary was never rendered.');
  const commentUrl = findComment(snapshot.conversation, NO_STACK)?.url;
  return {
    snapshot,
    summary: view.summary,
    result: { ...view.result, outputs: { ...view.result.outputs, commentUrl } },
  };
}

/** Whether the pull request has had a push since this job's checkout. That push's own run reports on it. */
export function isOvertaken(
  { trigger, sha }: Run,
  checkout: Checkout,
  { pull }: Snapshot,
): boolean {
  if (!pull) return false;
  if (trigger.kind === 'pull') {
    return trigger.pull.number === pull.number && trigger.pull.head !== pull.head;
  }
  // A push with a conflict starts no run.
  return (
    pull.state === 'open' &&
    !pull.hasConflict &&
    checkout.head !== sha &&
    !holdsPull(checkout, pull)
  );
}

/** A job that finds itself overtaken only after it has written may have covered the newer commit's summary. It puts that back, and does no more. */
export function takeBackOwnWrite(job: Job, { records }: Snapshot, { comments }: Display): Display {
  const wasShown = records.some(({ kind, stack }) => kind === 'shown' && stack === NO_STACK);
  const covered = comments.filter(
    ({ existing }) => wasShown && existing.some((it) => isOwnWrite(job, it)),
  );
  return { comments: covered, statuses: [] };
}
