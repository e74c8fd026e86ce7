import type { Checkout } from '../adapters/git/checkout.ts';
import { bestEffort } from '../adapters/runner/best-effort.ts';
import { unique } from '../core/collections.ts';
import { buildBatch, isApply, NO_STACK } from '../core/ledger/events.ts';
import type { Snapshot } from '../core/ledger/snapshot.ts';
import { green, type Message, type Result } from '../core/outcome.ts';
import { findRound } from '../core/rounds/results.ts';
import { listTakenStacks } from '../core/rounds/round.ts';
import { describeActivity } from '../core/rounds/unfinished.ts';
import type { Settings } from '../core/stacks/settings/settings.ts';
import type { Services } from './job/services.ts';
import { askOtherPulls, tellOfApplies, tellOfLandings } from './publish/other-pulls.ts';
import { assess, type Assessment, type AssessmentOptions } from './shared/assessment.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { keepIndex } from './shared/branch-index.ts';
import { listEventPulls, readTarget } from './shared/pulls.ts';
import { closeOtherWork, listAffectedWork, noteFinishedWork } from './summary/branch.ts';
import { updateHolds } from './summary/holds.ts';
import { keepOverview } from './summary/overview.ts';
import {
  closeTarget,
  NO_REQUEST,
  type OwnTarget,
  publishView,
  type TargetView,
} from './summary/target.ts';
import type { SummaryContext } from './summary/view.ts';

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

/** What the steps of one summary share. */
interface Closing {
  services: Services;
  settings: Settings;
  checkout: Checkout;
  options: AssessmentOptions;
  targets: OwnTarget[];
  /** The last of them, from which the branch is judged. */
  lead: OwnTarget;
  /** In a merge queue, the pull request whose plans are checked. */
  queued: Snapshot | undefined;
  /** Whether the run has the code of a branch, and so speaks for all the work on it. */
  isOnBranch: boolean;
}

type RoundEnd = Omit<SummaryContext['end'], 'dueElsewhere'>;

/** `notAllowed` is set when the comment's writer may not give commands. */
async function summarizeTargets(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  numbers: (number | undefined)[],
  notAllowed: Message | undefined,
): Promise<Result[]> {
  const { stack, replanWorkflow } = settings;

  // Record what this run's jobs have left, and those of any run whose summary never came.
  const targets: OwnTarget[] = [];
  for (const number of numbers) {
    const first = await readTarget(services, number, checkout.head);
    const closed = await closeTarget(services, settings, checkout, first, notAllowed);
    if ('kind' in closed) return [closed];
    targets.push(closed);
  }
  const lead = targets.at(-1);
  if (!lead) return [];
  const closing = await beginClosing({ services, settings, checkout, targets, lead });

  let assessment = await assessLead(closing);
  if (lead.snapshot.pull?.state === 'open') {
    await askOtherPulls(services, stack, lead.snapshot, assessment.branch);
  }
  const others = closing.isOnBranch
    ? await closeOtherWork(services, assessment.branch, replanWorkflow !== undefined)
    : { numbers: [], runUrls: [] };
  if (others.numbers.length > 0) assessment = await assessLead(closing);
  const end = await describeEnd(closing, others.runUrls);

  // Render, until what is on show is of the branch as it is.
  let views: TargetView[] = [];
  const toRender = new Set(others.numbers);
  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    for (const number of await listOtherPages(closing, assessment, end)) toRender.add(number);
    const otherNumbers = [...toRender].filter((number) => !numbers.includes(number));
    views = await publishPages(closing, assessment, end, otherNumbers);

    const isHeld = views.some(({ summary }) => summary.stacks.some((it) => it.heldBy.length > 0));
    if (closing.isOnBranch && replanWorkflow !== undefined) await showBranch(closing, views);
    else if (!isHeld) break;

    const before = describeActivity(assessment.branch);
    services.ledgers.lookAgain();
    if (lead.snapshot.pull) await services.ledgers.readPull(lead.snapshot.pull.number);
    assessment = await assessLead(closing);
    if (describeActivity(assessment.branch) === before) break;
  }

  const snapshots = views.map(({ snapshot }) => snapshot);
  await tellOfApplies(services, stack, snapshots, end.runUrls, () => assessment.graph);
  await startNextRun(closing, assessment, end, views);
  return views.filter(({ isOwn }) => isOwn).map(({ result }) => result);
}

async function beginClosing(
  known: Omit<Closing, 'options' | 'queued' | 'isOnBranch'>,
): Promise<Closing> {
  const { run, ledgers, terraform } = known.services;
  const { stack, replanWorkflow } = known.settings;
  const { snapshot, round } = known.lead;
  const queued =
    run.trigger.kind === 'queue' ? await ledgers.readPull(run.trigger.number) : undefined;
  const terragrunt = await terraform.listUnits(
    known.checkout,
    (queued ?? snapshot).pull,
    stack.tool,
  );
  return {
    ...known,
    queued,
    options: { terragrunt, checksStore: false, retires: replanWorkflow !== undefined },
    isOnBranch: snapshot.pull
      ? snapshot.pull.state === 'merged' && round !== undefined
      : run.branch !== undefined && run.trigger.kind !== 'queue' && !stack.stated.name,
  };
}

async function recall({ services }: Closing, { snapshot }: OwnTarget): Promise<Snapshot> {
  return snapshot.pull ? services.ledgers.recallPull(snapshot.pull.number) : snapshot;
}

async function assessLead(closing: Closing): Promise<Assessment> {
  const { services, settings, checkout, lead, options } = closing;
  return assess(services, settings, checkout, await recall(closing, lead), options);
}

/** A round goes on only as far as its command reaches. `otherRunUrls` are the runs that were closed on other work. */
async function describeEnd(
  { services: { run, github, cancelled }, settings, targets, lead, isOnBranch }: Closing,
  otherRunUrls: string[],
): Promise<RoundEnd> {
  const { round, snapshot } = lead;
  const hasRounds = settings.replanWorkflow !== undefined;
  const hasRound = round !== undefined || (!snapshot.pull && run.trigger.kind === 'push');
  const mayGoOn = hasRounds && hasRound && (isOnBranch || Boolean(round?.released?.length));
  return {
    runUrls: hasRound
      ? unique([...targets.flatMap(({ runUrls }) => runUrls), ...otherRunUrls])
      : [],
    ownUrl: run.url,
    hasRounds,
    reach: round?.reach ?? (hasRound ? null : []),
    released: round?.released ?? [],
    wasCancelled: cancelled.aborted || (mayGoOn && (await github.wasRunCancelled())),
  };
}

/** Notes what has been finished. Returns the numbers of the work whose comment may be out of date. */
async function listOtherPages(
  closing: Closing,
  assessment: Assessment,
  end: RoundEnd,
): Promise<number[]> {
  const { services, isOnBranch, targets } = closing;
  if (!isOnBranch) return [];
  // If the run's own comment cannot be written, this job is red, and its re-run writes it.
  const finished = await noteFinishedWork(services, assessment, async (snapshot) =>
    targets.some((it) => it.snapshot.pull?.number === snapshot.pull?.number)
      ? snapshot
      : (await publishOther(closing, end, snapshot)).snapshot,
  );
  const taken = listTakenStacks(assessment.branch, services.run.url);
  return [
    ...finished,
    ...listAffectedWork(assessment, end.runUrls, { ...end, isAsked: false, taken }),
  ];
}

/** For work that this run's event is not about. It has no command to answer, so what has moved elsewhere does not matter. */
function publishOther(
  { services, settings, checkout, options, queued }: Closing,
  end: RoundEnd,
  snapshot: Snapshot,
): Promise<TargetView> {
  return publishView(services, settings, checkout, snapshot, {
    terragrunt: options.terragrunt,
    queued,
    movedElsewhere: [],
    end: { ...end, dueElsewhere: [] },
    request: NO_REQUEST,
    round: findRound(snapshot.ledger, services.run.url),
  });
}

/** The others come first, since the run's own comment says whether the next round does what it waits for. */
async function publishPages(
  closing: Closing,
  { branch }: Assessment,
  end: RoundEnd,
  otherNumbers: number[],
): Promise<TargetView[]> {
  const { services, settings, checkout, options, queued, targets } = closing;
  const { run, ledgers, log } = services;
  const movedElsewhere = branch.works
    .flatMap(({ ledger }) => findRound(ledger, run.url) ?? [])
    .flatMap(({ plan, apply }) => [...plan, ...apply]);
  const context = { terragrunt: options.terragrunt, queued, movedElsewhere };

  const views: TargetView[] = [];
  for (const number of otherNumbers) {
    await bestEffort(
      log,
      `The comment on #${number} could not be brought up to date.`,
      async () => {
        views.push(await publishOther(closing, end, await ledgers.readPull(number)));
      },
    );
  }
  const dueElsewhere = views.flatMap(({ summary }) => summary.nextRound);
  for (const target of targets) {
    const own = { ...context, ...target, end: { ...end, dueElsewhere } };
    const snapshot = await recall(closing, target);
    views.push({
      ...(await publishView(services, settings, checkout, snapshot, own)),
      isOwn: true,
    });
  }
  return views;
}

/** What the branch shows beyond its merged pull requests: its index, its overview, and the verdicts of the open ones. */
async function showBranch(closing: Closing, views: TargetView[]): Promise<void> {
  const { services, settings, checkout, options, lead } = closing;
  const { log, comment, run } = services;
  const snapshot = await recall(closing, lead);
  const assessment = await assessLead(closing);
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

async function startNextRun(
  { services: { run, github, ledgers }, settings: { replanWorkflow }, lead }: Closing,
  { records }: Assessment,
  { reach, released }: RoundEnd,
  views: TargetView[],
): Promise<void> {
  if (replanWorkflow === undefined) return;
  const { pull } = lead.snapshot;
  const next = views.findLast(({ summary }) => summary.nextRound.length > 0)?.snapshot;
  if (next?.pull) {
    await ledgers.append(next, [
      buildBatch(run, next.commit, [[NO_STACK, { kind: 'next-round', reach, released }]]),
    ]);
    await github.dispatchWorkflow(replanWorkflow, next.pull.base, {
      'pr-number': String(next.pull.number),
    });
  } else if (pull?.state === 'open' && records.some((it) => isApply(it) && it.runUrl === run.url)) {
    // The overview has to list this apply, and is made from a checkout of the branch. A run without inputs does only that.
    await github.dispatchWorkflow(replanWorkflow, pull.base, {});
  }
}
