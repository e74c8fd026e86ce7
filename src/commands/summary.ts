import type { Checkout } from '../adapters/git/checkout.ts';
import { explainFork, holdsPull } from '../core/events/access.ts';
import { parseRunId, type Run } from '../core/events/event.ts';
import { type Batch, buildBatch, NO_STACK } from '../core/ledger/events.ts';
import { findComment, type Snapshot } from '../core/ledger/snapshot.ts';
import { green, type Message, red, type Result } from '../core/outcome.ts';
import { readRequest } from '../core/rounds/request.ts';
import { closeRun, type EndedRun, findRound, listUnendedRuns } from '../core/rounds/results.ts';
import type { Settings } from '../core/stacks/settings/settings.ts';
import type { Job, Services } from './job/services.ts';
import { type Display, isOwnWrite, publish, record } from './publish.ts';
import { askOtherPulls, tellOtherPulls } from './publish/other-pulls.ts';
import { findStacksOf } from './shared/assessment.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { listEventPulls, readTarget } from './shared/pulls.ts';
import { type SummaryView, viewSummary } from './summary/view.ts';

/** Closes the round: records what its jobs have left, renders all that people see, and starts the next round. */
export async function summary(settings: Settings, services: Services): Promise<Result> {
  const { run, github, git } = services;
  const { trigger } = run;

  // An approval that was edited or deleted no longer counts, so that is news too.
  const amended = trigger.kind === 'ignored' ? trigger.amendedPull : undefined;
  // So is `allow-destroy`, which counts without a command.
  const isNews =
    amended !== undefined ||
    (trigger.kind === 'comment' &&
      trigger.commands.length === 0 &&
      trigger.mentionsDestroy === true &&
      (await github.hasWriteAccess(trigger.author)));
  const declined = isNews
    ? undefined
    : await authorizeTrigger(services, { accepts: () => true, acknowledges: false });
  if (declined?.kind === 'green') return declined;

  // In a merge queue the events are on the queue's commit. A push can land several pull requests, and each has its own comment.
  const checkout = await git.open(settings.stack.workingDirectory, run);
  const numbers =
    trigger.kind === 'queue'
      ? [undefined]
      : await listEventPulls(services, amended ?? settings.prNumber);
  const results: Result[] = [];
  for (const number of numbers) {
    results.push(
      await summarizeTarget(
        services,
        settings,
        checkout,
        await readTarget(services, number, checkout.head),
        declined?.message,
      ),
    );
  }
  const last = results.at(-1) ?? green('skipped', 'There is nothing to report on.');
  return (
    declined ?? { ...(results.find(({ kind }) => kind === 'red') ?? last), outputs: last.outputs }
  );
}

/** `notAllowed` is set when the comment's writer may not give commands. */
async function summarizeTarget(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  first: Snapshot,
  notAllowed: Message | undefined,
): Promise<Result> {
  const { run, github, ledgers, terraform } = services;
  const { stack, replanWorkflow } = settings;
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
  const hasRounds = replanWorkflow !== undefined;

  // Record what this run's jobs have left, and those of any run whose summary never came.
  const closed = await closeRuns(services, first, { hasRounds, closesOwn: !isOnlyReport });
  let snapshot = await record(services, first, closed.batches);
  if (isOvertaken(run, checkout, snapshot)) {
    return green('skipped', 'A newer commit has overtaken this run.');
  }
  const isReportedOn = snapshot.records.some(({ kind }) => kind === 'round-ended');
  if (isOnlyReport && pull?.state === 'open' && !isReportedOn && !request.refusal) {
    return green('skipped', 'This commit’s own run has yet to report on its plans.');
  }

  const queued =
    run.trigger.kind === 'queue' ? await ledgers.readPull(run.trigger.number) : undefined;
  const terragrunt = await services.once(['units'], () =>
    terraform.listUnits(checkout, (queued ?? snapshot).pull, stack.tool),
  );
  const { graph } = await findStacksOf(services, settings, checkout, snapshot, terragrunt);
  if (snapshot.pull?.state === 'open') {
    snapshot = await askOtherPulls(services, stack, snapshot, graph);
  }

  // Render, until what is on show is of the ledger as it is.
  const mayGoOn = hasRounds && round !== undefined && snapshot.pull?.state === 'merged';
  const wasCancelled = services.cancelled.aborted || (mayGoOn && (await github.wasRunCancelled()));
  const end = {
    runUrls: round ? closed.runUrls : [],
    hasRounds,
    reach: round ? round.reach : [],
    wasCancelled,
  };
  let view: SummaryView | undefined;
  const published = await publish(services, snapshot, async (current) => {
    view = await viewSummary(services, settings, checkout, current, {
      request,
      round,
      end,
      terragrunt,
      queued,
    });
    return isOvertaken(run, checkout, current)
      ? takeBackOwnWrite(services, current, view.display)
      : view.display;
  });
  if (!view) throw new Error('The summary was never rendered.');

  await tellOtherPulls(services, stack, published, closed.runUrls, () => graph);
  if (view.summary.nextRound.length > 0 && published.pull && replanWorkflow !== undefined) {
    await ledgers.append(published, [
      buildBatch(run, published.commit, [[NO_STACK, { kind: 'next-round', reach: end.reach }]]),
    ]);
    await github.dispatchWorkflow(replanWorkflow, published.pull.base, {
      'pr-number': String(published.pull.number),
    });
  }
  const commentUrl = findComment(published.conversation, NO_STACK)?.url;
  return { ...view.result, outputs: { ...view.result.outputs, commentUrl } };
}

async function closeRuns(
  { run, github, reports }: Services,
  snapshot: Snapshot,
  { hasRounds, closesOwn }: { hasRounds: boolean; closesOwn: boolean },
): Promise<{ batches: Batch[]; runUrls: string[] }> {
  const ended: EndedRun[] = [];
  for (const url of listUnendedRuns(snapshot.ledger, run.url)) {
    const id = parseRunId(url);
    const { hasEnded = true, attempt = 1 } = (await github.readRun(id)) ?? {};
    if (hasEnded) ended.push({ id, attempt, url, hasRounds, ...(await reports.listOfRun(id)) });
  }
  const own = { ...run, hasRounds, ...(await reports.listOfRun(run.id)) };
  // A commit that nothing has planned needs no ledger.
  const hasNews =
    own.reports.length > 0 ||
    (closesOwn && (snapshot.pull !== undefined || snapshot.ledger.length > 0));
  if (hasNews) ended.push(own);

  return {
    batches: ended.flatMap((it) => closeRun(snapshot, it)),
    runUrls: ended.map(({ url }) => url),
  };
}

/** Whether the pull request has had a push since this job's checkout. That push's own run reports on it. */
function isOvertaken({ trigger, sha }: Run, checkout: Checkout, { pull }: Snapshot): boolean {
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
function takeBackOwnWrite(job: Job, { records }: Snapshot, { comments }: Display): Display {
  const wasShown = records.some(({ kind, stack }) => kind === 'shown' && stack === NO_STACK);
  const covered = comments.filter(
    ({ existing }) => wasShown && existing.some((it) => isOwnWrite(job, it)),
  );
  return { comments: covered, statuses: [] };
}
