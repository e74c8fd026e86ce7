import type { Checkout } from '../adapters/git/checkout.ts';
import { bestEffort } from '../adapters/runner/best-effort.ts';
import { unique } from '../core/collections.ts';
import { explainFork, holdsPull } from '../core/events/access.ts';
import type { Run } from '../core/events/event.ts';
import { buildBatch, isApply, NO_STACK, type Recorded, type Round } from '../core/ledger/events.ts';
import { findComment, type Snapshot } from '../core/ledger/snapshot.ts';
import { green, type Message, red, type Result } from '../core/outcome.ts';
import { readRequest, type RoundRequest } from '../core/rounds/request.ts';
import { findRound } from '../core/rounds/results.ts';
import { listTakenStacks } from '../core/rounds/round.ts';
import { describeActivity } from '../core/rounds/unfinished.ts';
import type { Settings } from '../core/stacks/settings/settings.ts';
import type { Job, Services } from './job/services.ts';
import { type Display, isOwnWrite, publish } from './publish.ts';
import { askOtherPulls, tellOfApplies, tellOfLandings } from './publish/other-pulls.ts';
import { assess, type Assessment, type AssessmentOptions } from './shared/assessment.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { keepIndex } from './shared/branch-index.ts';
import { listEventPulls, readTarget } from './shared/pulls.ts';
import { closeOtherWork, listAffectedWork, noteFinishedWork } from './summary/branch.ts';
import { closeRuns } from './summary/close.ts';
import { updateHolds } from './summary/holds.ts';
import { keepOverview } from './summary/overview.ts';
import { type SummaryContext, type SummaryView, viewSummary } from './summary/view.ts';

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
  const results = await summarizeTargets(services, settings, checkout, numbers, declined?.message);
  const last = results.at(-1) ?? green('skipped', 'There is nothing to report on.');
  return (
    declined ?? { ...(results.find(({ kind }) => kind === 'red') ?? last), outputs: last.outputs }
  );
}

/** More passes mean that other runs keep changing the branch, and each of those publishes too. */
const MAX_PASSES = 3;

/** A pull request, issue or commit that the event is about, once this run's results are in its ledger. */
interface OwnTarget {
  snapshot: Snapshot;
  request: RoundRequest;
  /** What `discover` gave this run to do for it. */
  round: Recorded<Round> | undefined;
  runUrls: string[];
}

/** `notAllowed` is set when the comment's writer may not give commands. */
async function summarizeTargets(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  numbers: (number | undefined)[],
  notAllowed: Message | undefined,
): Promise<Result[]> {
  const { run, github, ledgers, terraform, log } = services;
  const { stack, replanWorkflow } = settings;
  const hasRounds = replanWorkflow !== undefined;

  // Record what this run's jobs have left, and those of any run whose summary never came.
  const targets: OwnTarget[] = [];
  for (const number of numbers) {
    const closed = await closeTarget(
      services,
      settings,
      checkout,
      await readTarget(services, number, checkout.head),
      notAllowed,
    );
    if ('kind' in closed) return [closed];
    targets.push(closed);
  }
  const lead = targets.at(-1);
  if (!lead) return [];
  const { pull } = lead.snapshot;
  const queued =
    run.trigger.kind === 'queue' ? await ledgers.readPull(run.trigger.number) : undefined;
  const terragrunt = await terraform.listUnits(
    checkout,
    (queued ?? lead.snapshot).pull,
    stack.tool,
  );
  const options = { terragrunt, checksStore: false, retires: hasRounds };
  const recall = async ({ snapshot }: OwnTarget): Promise<Snapshot> =>
    snapshot.pull ? ledgers.recallPull(snapshot.pull.number) : snapshot;
  const assessLead = async (): Promise<Assessment> =>
    assess(services, settings, checkout, await recall(lead), options);

  let assessment = await assessLead();
  const isOnBranch = pull
    ? pull.state === 'merged' && lead.round !== undefined
    : run.branch !== undefined && run.trigger.kind !== 'queue' && !stack.stated.name;
  if (pull?.state === 'open') {
    await askOtherPulls(services, stack, lead.snapshot, assessment.branch);
  }
  const others = isOnBranch
    ? await closeOtherWork(services, assessment.branch, hasRounds)
    : { numbers: [], runUrls: [] };
  if (others.numbers.length > 0) assessment = await assessLead();

  // A round goes on only as far as its command reaches.
  const hasRound = lead.round !== undefined || (!pull && run.trigger.kind === 'push');
  const mayGoOn = hasRounds && hasRound && (isOnBranch || Boolean(lead.round?.released?.length));
  const end = {
    runUrls: hasRound
      ? unique([...targets.flatMap(({ runUrls }) => runUrls), ...others.runUrls])
      : [],
    ownUrl: run.url,
    hasRounds,
    reach: lead.round?.reach ?? (hasRound ? null : []),
    released: lead.round?.released ?? [],
    wasCancelled: services.cancelled.aborted || (mayGoOn && (await github.wasRunCancelled())),
  };

  // Render, until what is on show is of the branch as it is.
  let views: TargetView[] = [];
  const toRender = new Set(others.numbers);
  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    const finished = isOnBranch ? await noteFinishedWork(services, assessment) : [];
    const taken = listTakenStacks(assessment.branch, run.url);
    const affected = isOnBranch
      ? listAffectedWork(assessment, end.runUrls, { ...end, isAsked: false, taken })
      : undefined;
    for (const number of [...finished, ...(affected?.numbers ?? [])]) toRender.add(number);
    const jobs = assessment.branch.works
      .flatMap(({ ledger }) => findRound(ledger, run.url) ?? [])
      .flatMap(({ plan, apply }) => [...plan, ...apply]);
    const context = {
      terragrunt,
      queued,
      movedElsewhere: jobs,
      end: { ...end, dueElsewhere: [] as string[] },
    };

    // The others come first, since this pull request's comment says whether the next round does what it waits for.
    views = [];
    for (const number of [...toRender].filter((it) => !numbers.includes(it))) {
      const effort = await bestEffort(
        log,
        `The comment on #${number} could not be brought up to date.`,
        async () => {
          const snapshot = await ledgers.readPull(number);
          return publishView(services, settings, checkout, snapshot, {
            ...context,
            request: NO_REQUEST,
            round: findRound(snapshot.ledger, run.url),
          });
        },
      );
      if (effort.kind === 'done') views.push(effort.value);
    }
    const dueElsewhere = views.flatMap(({ summary }) => summary.nextRound);
    for (const target of targets) {
      const own = { ...context, ...target, end: { ...end, dueElsewhere } };
      views.push({
        ...(await publishView(services, settings, checkout, await recall(target), own)),
        isOwn: true,
      });
    }
    const before = describeActivity(assessment.branch);
    if (isOnBranch && hasRounds) {
      await showBranch(
        services,
        settings,
        checkout,
        await recall(lead),
        await assessLead(),
        options,
        views,
      );
    } else if (
      !views.some(({ summary }) => summary.stacks.some(({ heldBy }) => heldBy.length > 0))
    ) {
      break;
    }

    ledgers.lookAgain();
    if (pull) await ledgers.readPull(pull.number);
    assessment = await assessLead();
    if (describeActivity(assessment.branch) === before) break;
  }

  await tellOfApplies(
    services,
    stack,
    views.map(({ snapshot }) => snapshot),
    end.runUrls,
    () => assessment.graph,
  );
  const next = views.findLast(({ summary }) => summary.nextRound.length > 0)?.snapshot;
  if (next?.pull && replanWorkflow !== undefined) {
    const { reach, released } = end;
    await ledgers.append(next, [
      buildBatch(run, next.commit, [[NO_STACK, { kind: 'next-round', reach, released }]]),
    ]);
    await github.dispatchWorkflow(replanWorkflow, next.pull.base, {
      'pr-number': String(next.pull.number),
    });
  } else if (
    pull?.state === 'open' &&
    replanWorkflow !== undefined &&
    assessment.records.some((it) => isApply(it) && it.runUrl === run.url)
  ) {
    // The overview has to list this apply, and is made from a checkout of the branch. A run without inputs does only that.
    await github.dispatchWorkflow(replanWorkflow, pull.base, {});
  }
  return views.filter(({ isOwn }) => isOwn).map(({ result }) => result);
}

/** Returns a result when there is nothing to show. */
async function closeTarget(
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

interface TargetView extends Pick<SummaryView, 'summary' | 'result'> {
  /** As it was last read. */
  snapshot: Snapshot;
  isOwn?: boolean;
}

const NO_REQUEST: RoundRequest = {
  action: 'report',
  commands: [],
  stack: undefined,
  continues: undefined,
  refusal: undefined,
};

/** Renders one pull request, until what is on show is of its ledger as it is. */
async function publishView(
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

/** What the branch shows beyond its merged pull requests: its index, its overview, and the verdicts of the open ones. */
async function showBranch(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  snapshot: Snapshot,
  assessment: Assessment,
  options: AssessmentOptions,
  views: TargetView[],
): Promise<void> {
  const { log, comment, run } = services;
  const { branch } = assessment;
  const busy = [
    ...listTakenStacks(branch, run.url),
    ...views.flatMap(({ summary }) => summary.nextRound),
  ];
  await keepIndex(services, checkout, snapshot, branch);
  await tellOfLandings(services, settings.stack, checkout, snapshot, branch);
  await bestEffort(log, 'The open pull requests could not be told what they would wait for.', () =>
    updateHolds(services, settings, checkout, snapshot, assessment, options, busy.length === 0),
  );
  if (comment !== 'never') await keepOverview(services, snapshot, assessment, busy);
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
