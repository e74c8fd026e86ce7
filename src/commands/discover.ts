import { join } from 'node:path';
import { openCheckout, type Checkout } from '../adapters/git/checkout.ts';
import type { GitHub } from '../adapters/github/client.ts';
import { readConversation } from '../adapters/github/comments.ts';
import { readBranchTip } from '../adapters/github/commits.ts';
import { GitHubFailure } from '../adapters/github/errors.ts';
import { readRecords } from '../adapters/github/statuses.ts';
import type { Log } from '../adapters/runner/log.ts';
import { portablePath, workspaceDirectory } from '../adapters/runner/machine.ts';
import { unique } from '../core/collections.ts';
import { badInputs } from '../core/config/problems.ts';
import type { Settings } from '../core/config/settings.ts';
import { pullTarget, type Target } from '../core/lifecycle/target.ts';
import { counted } from '../core/markdown.ts';
import { Failure, green, red, type Result } from '../core/outcome.ts';
import { discoveryNotes, discoveryPage, explainTooManyJobs } from '../core/report/discovery.ts';
import { classifyCall, listCommands, listNamedStacks } from '../core/rounds/call.ts';
import {
  buildMatrix,
  MAX_MATRIX,
  MAX_STACKS_THAT_STORE,
  type StackJob,
} from '../core/rounds/jobs.ts';
import { decideRound } from '../core/rounds/round.ts';
import { putInWaves, type Discovery, type WaveStack } from '../core/stacks/discovery.ts';
import { explainFork, holdsPull } from '../core/trigger/access.ts';
import type { Command } from '../core/trigger/commands.ts';
import type { Run } from '../core/trigger/event.ts';
import type { Pull } from '../core/trigger/pull.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { readChanges, splitPush } from './shared/changes.ts';
import { findAffectedStacks, listTerragruntUnits } from './shared/discovery.ts';
import { readPullSources, readPullState, type PullSources } from './shared/pull-state.ts';
import { findPushedPull, readEventPull } from './shared/pulls.ts';
import { announcePlanning } from './shared/ready.ts';
import { findRoundRequest } from './shared/round-request.ts';
import type { Services } from './shared/services.ts';

const MAX_FILE_ANNOTATIONS = 10;

/** Lists the stacks that the event affects, and the jobs of this round. It needs no credentials. */
export async function discover(
  settings: Settings,
  { run, github, step }: Services,
): Promise<Result> {
  const { stack, search, file } = settings;
  const { trigger } = run;
  const declined = await authorizeTrigger(github, step.log, trigger, {
    accepts: () => true,
    acknowledges: true,
  });
  if (declined) return declined;

  const checkout = await openCheckout(stack.workingDirectory, run);
  const pull = await readEventPull(github, trigger, settings.prNumber);
  // A fork's own run has no rights. A comment's run has, and the fork's settings would choose its roles.
  if (trigger.kind === 'comment' && pull?.fork && pull.state === 'open') {
    return red(explainFork(pull.number));
  }
  const terragrunt = await listTerragruntUnits(step, checkout, pull, stack.tool);

  // Find the stacks that the event affects. Those that are asked for by name are listed in any case.
  const pulls = await listEventPulls(github, run, pull);
  const conversations = await Promise.all(
    (trigger.kind === 'queue' ? [] : pulls).map(({ number }) => readConversation(github, number)),
  );
  const comments = conversations.flatMap(({ own }) => own);
  const changes = await readChanges(github, run, pull, checkout);
  const discovery = await findAffectedStacks(github, checkout.tree, {
    search,
    changes,
    comments,
    terragrunt,
    file,
  });
  const stated = stack.stated.name ? stack.name : undefined;
  const commands = listCommands(trigger);
  const listNamed = (some: Command[]): WaveStack[] =>
    putInWaves(discovery, listNamedStacks(some, stated, discovery, comments));
  const selected = listNamed(commands);
  checkListedStacks(step.log, settings, { ...discovery, affected: selected });

  // Work out this round's jobs. One push can land several pull requests, and each has its own.
  const describe = (stacks: WaveStack[], about: MatrixContext): StackJob[] =>
    stacks.map((it) => toStackJob(it, checkout, about));
  const plans: StackJob[] = [];
  const applies: StackJob[] = [];
  const ref = await findRef(github, checkout, pulls.at(-1));
  for (const one of pulls.length > 0 ? pulls : [undefined]) {
    const kind = classifyCall({ run, pull: one, namesStack: stated !== undefined });
    const about = { pull: one, ref };
    if (kind === 'plan') {
      plans.push(...describe(listNamed(commands.filter(({ name }) => name === 'replan')), about));
    }
    if (one?.state === 'open' && plans.length > 0) await withdrawReadiness(github, pullTarget(one));
    if (kind !== 'advance' || !one) continue;
    const sources = await readSourcesIfPermitted(github, step.log, one);
    if (!sources) continue;
    const state = await readPullState(github, checkout, sources, {
      ...settings,
      terragrunt,
      isSummary: false,
    });

    const { isAsked, reach } = findRoundRequest(run, sources, state, state, stated);
    const round = decideRound({ kind, isAsked, reach }, state);
    const inWaves = putInWaves(
      state.discovery,
      state.stackStatuses.map((it) => it.stack),
    );
    plans.push(
      ...describe(
        inWaves.filter(({ name }) => round.plan.includes(name)),
        about,
      ),
    );
    applies.push(
      ...describe(
        inWaves.filter(({ name }) => round.apply.includes(name)),
        about,
      ),
    );
  }

  const include = buildMatrix(describe(selected, { pull: pulls.at(-1), ref }), settings.maxJobs);
  if (include.length > MAX_MATRIX) throw new Failure(explainTooManyJobs(include.length));
  return {
    ...green(
      'discovered',
      `${counted(selected.length, 'stack')} affected. This round plans ${plans.length} and applies ${applies.length}.`,
    ),
    outputs: {
      matrix: JSON.stringify({ include }),
      hasChanges: include.length > 0,
      planMatrix: encodeRoundMatrix(plans, settings.maxJobs),
      applyMatrix: encodeRoundMatrix(applies, settings.maxJobs),
    },
    jobSummary: discoveryPage({ ...discovery, affected: selected }),
  };
}

/** Warns of what no plan will cover. Throws for what would make each job fail. */
function checkListedStacks(
  log: Log,
  { readSpecOf }: Pick<Settings, 'readSpecOf'>,
  discovery: Discovery,
): void {
  const problems = unique(discovery.affected.flatMap((listed) => readSpecOf(listed).problems));
  if (problems.length > 0) throw badInputs(problems);
  for (const note of discoveryNotes(discovery)) log.warn(note);
  // An annotation on a file shows in the pull request's diff, also in a workflow that has no summary job.
  for (const path of discovery.unowned.slice(0, MAX_FILE_ANNOTATIONS)) {
    log.annotate(
      'notice',
      'This file belongs to no stack, so nothing is planned for this change.',
      { file: path },
    );
  }
}

/** The pull request that the event names, or those that a push has brought, oldest first. */
async function listEventPulls(github: GitHub, run: Run, named: Pull | undefined): Promise<Pull[]> {
  const { trigger } = run;
  if (named || trigger.kind !== 'push') return named ? [named] : [];
  const stretches = await splitPush(github, run, trigger.before, await findPushedPull(github, run));
  return stretches.flatMap(({ pull }) => pull ?? []).toReversed();
}

/** The commit for the jobs to check out: the test merge, or after the merge the base branch's latest. */
async function findRef(
  github: GitHub,
  checkout: Checkout,
  pull: Pull | undefined,
): Promise<string> {
  if (!pull || github.run.trigger.kind === 'queue') return checkout.head;
  if (pull.state === 'merged') return (await readBranchTip(github, pull.base)) ?? checkout.head;
  return holdsPull(checkout, pull) ? checkout.head : (pull.testMerge ?? pull.head);
}

/** A job that may not write statuses leaves that to the plan jobs, which do it when they publish. */
async function withdrawReadiness(github: GitHub, target: Target): Promise<void> {
  try {
    await announcePlanning(github, target, (await readRecords(github, target.commit)).ready);
  } catch (error) {
    if (!(error instanceof GitHubFailure && error.isDenied)) throw error;
  }
}

/** A workflow that uses only the output `matrix` need not let this job read the records. */
async function readSourcesIfPermitted(
  github: GitHub,
  log: Log,
  pull: Pull,
): Promise<PullSources | undefined> {
  try {
    return await readPullSources(github, pullTarget(pull));
  } catch (error) {
    if (!(error instanceof GitHubFailure && error.missingPermission?.startsWith('statuses'))) {
      throw error;
    }
    log.annotate(
      'notice',
      '`plan-matrix` and `apply-matrix` are empty, because this job may not read commit statuses. If the workflow uses them, add `statuses: read` to this job’s `permissions`.',
    );
    return undefined;
  }
}

interface MatrixContext {
  pull: Pull | undefined;
  ref: string;
}

function toStackJob(
  { name, directory, environment, inputs, matrix, wave }: WaveStack,
  { root }: Checkout,
  { pull, ref }: MatrixContext,
): StackJob {
  return {
    stack: name,
    directory: portablePath(workspaceDirectory(), join(root, directory)),
    wave,
    setUp: {
      environment: inputs.environment?.text ?? environment,
      'pr-number': pull?.number ?? '',
      ref,
    },
    matrix,
  };
}

/** GitHub rejects a matrix with no entry, or with too many. What does not fit is left to the next round. */
function encodeRoundMatrix(stacks: StackJob[], maxJobs: number): string {
  const include = buildMatrix(stacks, maxJobs, MAX_STACKS_THAT_STORE).slice(0, MAX_MATRIX);
  return include.length > 0 ? JSON.stringify({ include }) : '';
}
