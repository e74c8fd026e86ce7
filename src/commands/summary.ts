import pMap from 'p-map';
import { openCheckout, type Checkout } from '../adapters/git/checkout.ts';
import { GitHub } from '../adapters/github/client.ts';
import { listSummaryComments } from '../adapters/github/comments.ts';
import { hasWriteAccess } from '../adapters/github/pulls.ts';
import { dispatchWorkflow, readRunCreationTime } from '../adapters/github/runs.ts';
import { writeRecord } from '../adapters/github/statuses.ts';
import type { Step } from '../adapters/runner/step.ts';
import type { Settings } from '../core/config/settings.ts';
import { stackHistory } from '../core/lifecycle/state.ts';
import { chooseTarget, pullTarget, type Target } from '../core/lifecycle/target.ts';
import { Failure, green, red, type Message, type Result } from '../core/outcome.ts';
import { explainOutdatedIds } from '../core/report/approval.ts';
import { classifyCall, isAskedByPerson, listStacksToPlan } from '../core/rounds/call.ts';
import { assessOutlook, isSummarySettled } from '../core/rounds/outlook.ts';
import { decideRound, type RoundCall } from '../core/rounds/round.ts';
import { explainFork } from '../core/trigger/access.ts';
import { listApprovedIds, matchesAnyId } from '../core/trigger/commands.ts';
import type { Run } from '../core/trigger/event.ts';
import type { Pull } from '../core/trigger/pull.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { splitPush } from './shared/changes.ts';
import { listTerragruntUnits } from './shared/discovery.ts';
import {
  readPullSources,
  readPullState,
  type PullOptions,
  type PullSources,
  type PullState,
} from './shared/pull-state.ts';
import { findPushedPull, readNamedPull, refreshTarget } from './shared/pulls.ts';
import type { Services } from './shared/services.ts';
import { reportApprovals } from './summary/approvals.ts';
import { publishSummary } from './summary/publish.ts';

const MAX_REWRITES = 4;

interface SummaryOptions extends PullOptions, Pick<Settings, 'comment' | 'replanWorkflow'> {
  /** In a merge queue, the pull request that is queued. */
  queued: Pull | undefined;
}

/** Keeps one comment for all of a pull request's stacks, is red when any of them is, and starts the next round. */
export async function summary(
  settings: Settings,
  { run, github, step }: Services,
): Promise<Result> {
  const { trigger } = run;
  // An approval that was edited or deleted no longer counts, so that is news too.
  const amended = trigger.kind === 'ignored' ? trigger.amendedPull : undefined;
  // So is `allow-destroy`, which counts without a command.
  const isNews =
    amended !== undefined ||
    (trigger.kind === 'comment' &&
      trigger.commands.length === 0 &&
      trigger.mentionsDestroy === true &&
      (await hasWriteAccess(github, trigger.author)));
  const declined =
    !isNews &&
    (await authorizeTrigger(github, step.log, trigger, {
      accepts: () => true,
      acknowledges: false,
    }));
  if (declined) return declined;

  // In a merge queue the records are on the queue's commit, not on the pull request.
  const checkout = await openCheckout(settings.stack.workingDirectory, run);
  const eventPull = await readNamedPull(github, trigger, amended ?? settings.prNumber);
  const named = trigger.kind === 'queue' ? undefined : eventPull;
  if (trigger.kind === 'pull' && named && named.head !== trigger.pull.head) {
    return green('skipped', 'A newer commit has overtaken this run.');
  }
  if (named?.fork && named.state === 'open') return red(explainFork(named.number));
  const terragrunt = await listTerragruntUnits(step, checkout, eventPull, settings.stack.tool);

  // A push can land several pull requests, and each has its own comment. The last one gives the outputs.
  const summarizePull = (pull: Pull | undefined): Promise<Result> =>
    summarizeUntilSettled(github, step, checkout, chooseTarget(run, pull, checkout.head), {
      ...settings,
      terragrunt,
      isSummary: true,
      queued: named ? undefined : eventPull,
    });
  if (named || trigger.kind !== 'push') return summarizePull(named);
  const tip = await findPushedPull(github, run);
  const [, ...earlier] = await splitPush(github, run, trigger.before, tip);
  const results = await pMap(earlier.toReversed(), ({ pull }) => summarizePull(pull), {
    concurrency: 1,
  });
  const last = await summarizePull(tip);
  return {
    ...last,
    ...(results.find(({ kind }) => kind === 'red') ?? last),
    outputs: last.outputs,
  };
}

/** Other runs write the same comment, and GitHub cannot make an edit conditional. So each run checks its work, and redoes it if need be. */
async function summarizeUntilSettled(
  github: GitHub,
  step: Step,
  checkout: Checkout,
  target: Target,
  options: SummaryOptions,
): Promise<Result> {
  const { run } = github;
  const { pull } = target;
  const call = classifyCall({ run, pull, namesStack: options.stack.stated.name });
  let sources = await readPullSources(github, target);
  const isReportedOn = sources.records.some(
    ({ kind, runUrl }) => kind === 'summary' || runUrl === run.url,
  );
  if (call === 'report' && pull?.state === 'open' && !isReportedOn) {
    return green('skipped', 'This commit’s own run has yet to report on its plans.');
  }

  for (let rewrite = 1; ; rewrite++) {
    const state = await readStateAfterJobs(github, checkout, sources, call, options);
    const outlook = assessOutlook(state, {
      pull: sources.target.pull,
      runUrl: run.url,
      hasRounds: options.replanWorkflow !== undefined,
    });
    const mistake = findMistake(run, call, state, sources);
    const result = await publishSummary(
      github,
      step,
      { ...sources, records: state.records },
      { state, outlook, mistake, comment: options.comment },
    );

    await reportApprovals(
      github,
      step.log,
      checkout,
      { ...sources, records: state.records },
      { state, outlook, mistake },
      options,
    );

    const refreshed =
      result.outputs?.commentUrl === undefined || rewrite === MAX_REWRITES
        ? undefined
        : await refreshTarget(github, target);
    const now = refreshed?.pull && (await readPullSources(github, pullTarget(refreshed.pull)));
    if (
      now &&
      !isSummarySettled(
        { ...sources, records: state.records },
        { ...now, comments: listSummaryComments(now.conversation) },
      )
    ) {
      sources = now;
      continue;
    }
    if (outlook.startsRound && pull && options.replanWorkflow !== undefined) {
      await dispatchWorkflow(github, options.replanWorkflow, pull.base, {
        'pr-number': String(pull.number),
      });
    }
    return result;
  }
}

/**
 * A job can fail before Planseal runs, as in its cloud login, and then records nothing. Such a job is
 * found by working out what this round was to do, and is recorded here so that no round repeats it.
 */
async function readStateAfterJobs(
  github: GitHub,
  checkout: Checkout,
  sources: PullSources,
  call: RoundCall['kind'],
  options: SummaryOptions,
): Promise<PullState> {
  const { run } = github;
  const state = await readPullState(github, checkout, sources, options);
  if (call !== 'advance' || options.replanWorkflow === undefined) return state;

  const began = await readRunCreationTime(github);
  const before = state.asOf(began);
  const { plan, apply } = decideRound(
    { kind: call, isAsked: isAskedByPerson(run, before.records) },
    before,
  );
  const silent = [...plan, ...apply].filter(
    (stack) =>
      stackHistory(state.records, stack).length === stackHistory(before.records, stack).length,
  );
  for (const stack of silent) {
    await writeRecord(github, sources.target, stack, {
      event: { kind: 'setback', reason: 'incomplete', messageArtifact: undefined },
      description: 'Its job ended without a report',
    });
  }
  return silent.length === 0
    ? state
    : readPullState(github, checkout, await readPullSources(github, sources.target), options);
}

/** A comment's run does not show on the pull request, so its writer would not see that `discover` turned the command down. */
function findMistake(
  { trigger }: Run,
  call: RoundCall['kind'],
  { discovery, records, approvableIds }: PullState,
  { conversation }: PullSources,
): Message | undefined {
  const known = [
    ...approvableIds,
    ...records.flatMap((record) => (record.kind === 'applied' ? record.planId : [])),
  ];
  const ids = trigger.kind === 'comment' ? listApprovedIds(trigger.commands) : [];
  const unknown = ids.filter((id) => !known.some((planId) => matchesAnyId(planId, [id])));
  if (ids.length > 0 && unknown.length === ids.length) return explainOutdatedIds(unknown);

  try {
    if (call === 'plan' && trigger.kind === 'comment') {
      listStacksToPlan(trigger, undefined, discovery, conversation.own);
    }
    return undefined;
  } catch (error) {
    if (error instanceof Failure) return error.explanation;
    throw error;
  }
}
