import { posix } from 'node:path';
import type { Checkout } from '../adapters/git/checkout.ts';
import { GitHubFailure } from '../adapters/github/errors.ts';
import type { Log } from '../adapters/runner/log.ts';
import { unique } from '../core/collections.ts';
import { explainFork, holdsPull } from '../core/events/access.ts';
import type { Run } from '../core/events/event.ts';
import type { Pull } from '../core/events/pull.ts';
import { buildBatch, NO_STACK } from '../core/ledger/events.ts';
import { asOfEvent, type Snapshot } from '../core/ledger/snapshot.ts';
import { READY_CONTEXT } from '../core/ledger/statuses.ts';
import { blocks, counted } from '../core/markdown.ts';
import { Failure, green, type Result } from '../core/outcome.ts';
import { discoveryNotes, discoveryPage, explainTooManyJobs } from '../core/render/discovery.ts';
import { PLANNING } from '../core/render/readiness.ts';
import { renderStatus } from '../core/render/stack-statuses.ts';
import { buildMatrix, type StackJob } from '../core/rounds/jobs.ts';
import { listNamedStacks } from '../core/rounds/reach.ts';
import { listCommands, readRequest, type RoundRequest } from '../core/rounds/request.ts';
import { decideRound, type RoundJobs } from '../core/rounds/round.ts';
import {
  discoverStacks,
  type Discovery,
  putInWaves,
  type WaveStack,
} from '../core/stacks/discovery.ts';
import { badInputs } from '../core/stacks/settings/problems.ts';
import {
  MAX_MATRIX,
  MAX_STACKS_THAT_STORE,
  type Settings,
} from '../core/stacks/settings/settings.ts';
import type { TerragruntAnswer } from '../core/stacks/terragrunt/answers.ts';
import type { Services } from './job/services.ts';
import { leavePlanFacts } from './plan/facts.ts';
import { assess, findStacksOf } from './shared/assessment.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { readChanges } from './shared/changes.ts';
import { listEventPulls, readTarget } from './shared/pulls.ts';
const MAX_FILE_ANNOTATIONS = 10;

/** What one pull request, or a commit without one, adds to the run. */
interface Contribution {
  discovery: Discovery;
  /** The stacks for the output `matrix`, and those for this round's jobs. */
  listed: string[];
  round: RoundJobs;
  setUp: { pull: Pull | undefined; ref: string };
}

const NO_JOBS: RoundJobs = { plan: [], apply: [] };

/** Lists the stacks that the event affects, and the jobs of this round. It needs no credentials. */
export async function discover(settings: Settings, services: Services): Promise<Result> {
  const { run, git, log } = services;
  const declined = await authorizeTrigger(services, { accepts: () => true, acknowledges: true });
  if (declined) return declined;

  const checkout = await git.open(settings.stack.workingDirectory, run);
  const numbers = (await listEventPulls(services, settings.prNumber)).filter(
    (it) => it !== undefined,
  );
  const found: Contribution[] = [];
  // One push can land several pull requests, and each has a round of its own.
  for (const number of numbers.length > 0 ? numbers : [undefined]) {
    found.push(await startRoundIfPermitted(services, settings, checkout, number));
  }

  const listJobs = (pick: (contribution: Contribution) => string[]): StackJob[] =>
    found.flatMap((it) => {
      // A stack's wave is its place among all that the event is about, whichever of them have a job now.
      const names = new Set(pick(it));
      const inWaves = putInWaves(it.discovery, [...it.listed, ...names]);
      return inWaves
        .filter(({ name }) => names.has(name))
        .map((stack) => toStackJob(stack, checkout, it.setUp));
    });
  const [plans, applies] = [
    listJobs(({ round }) => round.plan),
    listJobs(({ round }) => round.apply),
  ];
  const listed = [...new Map(listJobs((it) => it.listed).map((job) => [job.stack, job])).values()];
  const include = buildMatrix(listed, settings.maxJobs);
  if (include.length > MAX_MATRIX) throw new Failure(explainTooManyJobs(include.length));

  const pages = found.map((it) => ({
    ...it.discovery,
    affected: putInWaves(it.discovery, it.listed),
  }));
  for (const discovery of pages) warnOfUnplanned(log, discovery);
  return {
    ...green(
      'discovered',
      `${counted(listed.length, 'stack')} affected. This round plans ${plans.length} and applies ${applies.length}.`,
    ),
    outputs: {
      matrix: JSON.stringify({ include }),
      hasChanges: include.length > 0,
      planMatrix: encodeRoundMatrix(plans, settings.maxJobs),
      applyMatrix: encodeRoundMatrix(applies, settings.maxJobs),
    },
    jobSummary: blocks(...pages.map(discoveryPage)),
  };
}

/** A workflow that uses only the output `matrix` need not let this job at the ledger. */
async function startRoundIfPermitted(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  number: number | undefined,
): Promise<Contribution> {
  // Without a pull request there is a round only for a stack that a run by hand names.
  if (number === undefined && !settings.stack.stated.name) {
    return listWithoutLedger(services, settings, checkout, undefined);
  }
  try {
    return await startRound(
      services,
      settings,
      checkout,
      await readTarget(services, number, checkout.head),
    );
  } catch (error) {
    if (!(error instanceof GitHubFailure && error.missingPermission?.startsWith('statuses'))) {
      throw error;
    }
    services.log.annotate(
      'notice',
      '`plan-matrix` and `apply-matrix` are empty, because this job may not write commit statuses. If the workflow uses them, add `statuses: write` to this job’s `permissions`.',
    );
    return listWithoutLedger(
      services,
      settings,
      checkout,
      number === undefined ? undefined : await services.github.getPull(number),
    );
  }
}

async function startRound(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  now: Snapshot,
): Promise<Contribution> {
  const { run, github, ledgers } = services;
  const { pull } = now;
  const stack = settings.stack.stated.name ? settings.stack.name : undefined;
  const request = readRequest({
    run,
    ownLogin: await github.getLogin(),
    pull,
    records: now.records,
    stack,
  });
  const snapshot = request.action === 'report' ? asOfEvent(now, run.trigger) : now;

  const terragrunt = await listUnits(services, settings, checkout, pull);
  const { discovery } = await findStacksOf(services, settings, checkout, snapshot, terragrunt);
  const listed = listCheckedStacks(settings, request, discovery);
  const setUp = {
    pull: snapshot.pull,
    ref: chooseRef(run, checkout, snapshot.pull, snapshot.baseTip),
  };
  if (request.action === 'report') return { discovery, listed, round: NO_JOBS, setUp };

  const assessment = await assess(services, settings, checkout, snapshot, {
    terragrunt,
    checksStore: false,
  });
  const round = decideRound(request, run.attempt, assessment);
  if (round.plan.length > 0) {
    await leavePlanFacts(services, settings, checkout, snapshot, {
      ref: setUp.ref,
      stacks: round.plan,
    });
  }

  // A merge queue's run checks the pull request's plans, and makes none.
  if (pull && run.trigger.kind !== 'queue') {
    await ledgers.append(snapshot, [buildBatch(run, snapshot.commit, [[NO_STACK, round]])]);
    // A commit that has no verdict yet cannot be merged anyway.
    const hasVerdict = snapshot.statuses.some(({ context }) => context === READY_CONTEXT);
    if (pull.state === 'open' && round.plan.length > 0 && hasVerdict) {
      await github.createStatus(snapshot.commit, renderStatus(READY_CONTEXT, PLANNING, run.url));
    }
  }
  return { discovery, listed, round, setUp };
}

async function listWithoutLedger(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  pull: Pull | undefined,
): Promise<Contribution> {
  const { run, github } = services;
  const { stack, search, file } = settings;
  const terragrunt = await listUnits(services, settings, checkout, pull);
  const changes = await readChanges(services, pull, checkout);
  const discovery = discoverStacks(checkout.tree, search, { changes, terragrunt, file });
  const request = {
    commands: listCommands(run.trigger),
    stack: stack.stated.name ? stack.name : undefined,
  };
  const baseTip = pull?.state === 'merged' ? (await github.readTips(pull.base)).baseTip : undefined;
  return {
    discovery,
    listed: listCheckedStacks(settings, request, discovery),
    round: NO_JOBS,
    setUp: { pull, ref: chooseRef(run, checkout, pull, baseTip) },
  };
}

function listUnits(
  { run, terraform, once }: Services,
  { stack }: Settings,
  checkout: Checkout,
  pull: Pull | undefined,
): Promise<TerragruntAnswer | undefined> {
  // A fork's own run has no rights. A comment's run has, and the fork's settings would choose its roles.
  if (run.trigger.kind === 'comment' && pull?.fork && pull.state === 'open') {
    throw new Failure(explainFork(pull.number));
  }
  return once(['units'], () => terraform.listUnits(checkout, pull, stack.tool));
}

/** The stacks that are asked for by name, or else the affected ones. Throws for what would make each job fail. */
function listCheckedStacks(
  { readSpecOf }: Settings,
  request: Pick<RoundRequest, 'commands' | 'stack'>,
  discovery: Discovery,
): string[] {
  const names = listNamedStacks(request, discovery);
  const problems = unique(
    putInWaves(discovery, names).flatMap((listed) => readSpecOf(listed).problems),
  );
  if (problems.length > 0) throw badInputs(problems);
  return names;
}

function warnOfUnplanned(log: Log, discovery: Discovery): void {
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

/** The one commit that all jobs of the round check out: the test merge, or after the merge the base branch's latest. */
function chooseRef(
  run: Run,
  checkout: Checkout,
  pull: Pull | undefined,
  baseTip: string | undefined,
): string {
  if (!pull || run.trigger.kind === 'queue') return checkout.head;
  if (pull.state === 'merged') return baseTip ?? checkout.head;
  return holdsPull(checkout, pull) ? checkout.head : (pull.testMerge ?? pull.head);
}

function toStackJob(
  { name, directory, environment, inputs, matrix, wave }: WaveStack,
  { path }: Checkout,
  { pull, ref }: Contribution['setUp'],
): StackJob {
  return {
    stack: name,
    directory: posix.join(path, directory),
    wave,
    setUp: {
      environment: inputs.environment?.text ?? environment,
      'pr-number': pull?.number ?? '',
      ref,
    },
    matrix,
  };
}

/** GitHub rejects a matrix with no entry, or with too many. */
function encodeRoundMatrix(stacks: StackJob[], maxJobs: number): string {
  const include = buildMatrix(stacks, maxJobs, MAX_STACKS_THAT_STORE);
  if (include.length > MAX_MATRIX) throw new Failure(explainTooManyJobs(include.length));
  return include.length > 0 ? JSON.stringify({ include }) : '';
}
