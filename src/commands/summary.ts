import pMap from 'p-map';
import { openCheckout, type Checkout } from '../adapters/git/checkout.ts';
import { GitHub } from '../adapters/github/client.ts';
import { listSummaryComments } from '../adapters/github/comments.ts';
import { hasWriteAccess } from '../adapters/github/pulls.ts';
import { dispatchWorkflow, readRunCreationTime, wasRunCancelled } from '../adapters/github/runs.ts';
import { writeRecord } from '../adapters/github/statuses.ts';
import type { Step } from '../adapters/runner/step.ts';
import type { Settings } from '../core/config/settings.ts';
import { stackHistory } from '../core/lifecycle/state.ts';
import { chooseTarget, pullTarget, type Target } from '../core/lifecycle/target.ts';
import { green, red, type Message, type Result } from '../core/outcome.ts';
import { answerCommands, type Answer } from '../core/rounds/answers.ts';
import { classifyCall, listCommands } from '../core/rounds/call.ts';
import { assessOutlook, isSummarySettled } from '../core/rounds/outlook.ts';
import { decideRound, type RoundCall } from '../core/rounds/round.ts';
import { explainFork } from '../core/trigger/access.ts';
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
import { findRoundRequest, type RoundRequest } from './shared/round-request.ts';
import type { Services } from './shared/services.ts';
import { reportApprovals } from './summary/approvals.ts';
import { publishSummary } from './summary/publish.ts';

const MAX_REWRITES = 4;

interface SummaryOptions extends PullOptions, Pick<Settings, 'comment' | 'replanWorkflow'> {
  /** In a merge queue, the pull request that is queued. */
  queued: Pull | undefined;
  /** Set when the comment's writer may not give commands. */
  refusal: Message | undefined;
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
  if (declined && declined.kind === 'green') return declined;
  const refusal = declined ? declined.message : undefined;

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
      refusal,
    });
  if (named || trigger.kind !== 'push') {
    const result = await summarizePull(named);
    return refusal ? red(refusal) : result;
  }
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
  const call = options.refusal
    ? 'report'
    : classifyCall({ run, pull, namesStack: options.stack.stated.name });
  const hasRounds = options.replanWorkflow !== undefined;
  const mayGoOn = hasRounds && pull?.state === 'merged' && call !== 'report';
  const wasCancelled = mayGoOn && (await wasRunCancelled(github));
  let sources = await readPullSources(github, target);
  const isReportedOn = sources.records.some(
    ({ kind, runUrl }) => kind === 'summary' || runUrl === run.url,
  );
  if (call === 'report' && pull?.state === 'open' && !isReportedOn) {
    return green('skipped', 'This commit’s own run has yet to report on its plans.');
  }

  for (let rewrite = 1; ; rewrite++) {
    const { state, request } = await readStateAfterJobs(github, checkout, sources, call, options);
    const outlook = assessOutlook(state, {
      pull: sources.target.pull,
      runUrl: run.url,
      hasRounds,
      reach: request.reach,
      wasCancelled: wasCancelled || step.cancelled.aborted,
    });
    const answer: Answer = options.refusal
      ? { idle: [{ why: 'turned-down', message: options.refusal }], isPartly: false }
      : answerCommands(listCommands(run.trigger), { ...request.facts, pull, hasRounds });
    const content = { state, outlook, answer, origin: request.origin, comment: options.comment };
    const latest = { ...sources, records: state.records };
    const result = await publishSummary(github, step, latest, content);
    await reportApprovals(github, step.log, checkout, latest, content, options);

    const refreshed =
      result.outputs?.commentUrl === undefined || rewrite === MAX_REWRITES
        ? undefined
        : await refreshTarget(github, target);
    const now = refreshed?.pull && (await readPullSources(github, pullTarget(refreshed.pull)));
    if (
      now &&
      !isSummarySettled(latest, { ...now, comments: listSummaryComments(now.conversation) })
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
): Promise<{ state: PullState; request: RoundRequest }> {
  const { run } = github;
  const { stack, replanWorkflow } = options;
  const state = await readPullState(github, checkout, sources, options);
  const isRound = call === 'advance' && replanWorkflow !== undefined;

  const before = isRound ? state.asOf(await readRunCreationTime(github)) : state;
  const stated = stack.stated.name ? stack.name : undefined;
  const request = findRoundRequest(run, sources, state, before, stated);
  if (!isRound) return { state, request };

  const { plan, apply } = decideRound({ kind: call, ...request }, before);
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
  if (silent.length === 0) return { state, request };
  const now = await readPullSources(github, sources.target);
  return { state: await readPullState(github, checkout, now, options), request };
}
