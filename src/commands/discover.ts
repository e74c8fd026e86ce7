import type { Checkout } from '../adapters/git/checkout.ts';
import { GitHubFailure } from '../adapters/github/errors.ts';
import { unique } from '../core/collections.ts';
import { explainFork } from '../core/events/access.ts';
import type { Pull } from '../core/events/pull.ts';
import { asOfEvent, type Snapshot } from '../core/ledger/snapshot.ts';
import { Failure, type Result } from '../core/outcome.ts';
import { listNamedStacks, type StackNames } from '../core/rounds/reach.ts';
import { listCommands, readRequest, type RoundRequest } from '../core/rounds/request.ts';
import { decideRound, findMandate, givesWay } from '../core/rounds/round.ts';
import { discoverStacks, type Discovery, putInWaves } from '../core/stacks/discovery.ts';
import type { RemovedStack } from '../core/stacks/removed.ts';
import { badInputs } from '../core/stacks/settings/problems.ts';
import type { Settings } from '../core/stacks/settings/settings.ts';
import type { TerragruntAnswer } from '../core/stacks/terragrunt/answers.ts';
import { type Contribution, describeJobs } from './discover/matrix.ts';
import { beginOtherRounds, beginRound, chooseRef, giveWay, NO_JOBS } from './discover/rounds.ts';
import type { Services } from './job/services.ts';
import { tellOfLandings } from './publish/other-pulls.ts';
import { assess, type AssessmentOptions } from './shared/assessment.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { keepIndex, readIndex } from './shared/branch-index.ts';
import { readChanges } from './shared/changes.ts';
import { listEventPulls, readTarget } from './shared/pulls.ts';
import { findStacksOf } from './shared/touched-stacks.ts';

/** Lists the stacks that the event affects, and the jobs of this round. It needs no credentials. */
export async function discover(settings: Settings, services: Services): Promise<Result> {
  const { run, git, log } = services;
  const declined = await authorizeTrigger(services, { accepts: () => true, acknowledges: true });
  if (declined) return declined;

  const checkout = await git.open(settings.stack.workingDirectory, run);
  const numbers = (await listEventPulls(services, settings.prNumber)).filter(
    (it) => it !== undefined,
  );
  const found = await startRoundsIfPermitted(
    services,
    settings,
    checkout,
    numbers.length > 0 ? numbers : [undefined],
  );
  return describeJobs(found, checkout, settings.maxJobs, log);
}

/** A workflow that uses only the output `matrix` need not let this job at the ledger. */
async function startRoundsIfPermitted(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  numbers: (number | undefined)[],
): Promise<Contribution[]> {
  const { run, github, log } = services;
  // Without a pull request, a round is for the stack that a run by hand names, or for the branch's unfinished work.
  const isForBranch = numbers[0] === undefined && !settings.stack.stated.name;
  if (
    !isForBranch ||
    (run.branch !== undefined && (run.trigger.kind === 'push' || run.event === 'schedule'))
  ) {
    try {
      return await startRounds(services, settings, checkout, numbers);
    } catch (error) {
      const missing = error instanceof GitHubFailure ? error.missingPermission : undefined;
      if (missing === undefined || !(isForBranch || missing.startsWith('statuses'))) throw error;
      if (!isForBranch) {
        log.annotate(
          'notice',
          '`plan-matrix` and `apply-matrix` are empty, because this job may not write commit statuses. If the workflow uses them, add `statuses: write` to this job’s `permissions`.',
        );
      }
    }
  }
  const found: Contribution[] = [];
  for (const number of numbers) {
    found.push(
      await listWithoutLedger(
        services,
        settings,
        checkout,
        number === undefined ? undefined : await github.getPull(number),
      ),
    );
  }
  return found;
}

async function startRounds(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  numbers: (number | undefined)[],
): Promise<Contribution[]> {
  const { run, github, ledgers } = services;
  const stack = settings.stack.stated.name ? settings.stack.name : undefined;
  const given = new Set<string>();
  const found: Contribution[] = [];

  // One push can land several pull requests, and each has a round of its own.
  for (const number of numbers) {
    const now = await readTarget(services, number, checkout.head);
    const request = readRequest({
      run,
      ownLogin: await github.getLogin(),
      pull: now.pull,
      records: now.records,
      stack,
    });
    const snapshot = request.action === 'report' ? asOfEvent(now, run.trigger) : now;
    const options = {
      terragrunt: await listUnits(services, settings, checkout, now.pull),
      checksStore: false,
      retires: true,
    };
    if (request.action === 'report') {
      found.push(await listWithoutRound(services, settings, checkout, snapshot, request, options));
      continue;
    }

    const assessment = await assess(services, settings, checkout, snapshot, options);
    const listed = listCheckedStacks(settings, request, assessment.discovery, assessment.names);
    const start = { services, settings, checkout, options, given };
    const mandate = findMandate(request, run, assessment);
    const jobs = decideRound(request, mandate, assessment);
    found.push({
      ...(await beginRound(start, snapshot, assessment, mandate, jobs, mandate.isAsked)),
      listed,
    });
    if (
      number !== numbers.at(-1) ||
      (!assessment.judgesCode && !snapshot.pull) ||
      snapshot.pull?.state === 'open' ||
      run.trigger.kind === 'queue'
    ) {
      continue;
    }

    // An issue has no signpost, so other jobs find its ledger only through the index.
    if (snapshot.pull?.isIssue) {
      await keepIndex(
        services,
        checkout,
        snapshot,
        (await assess(services, settings, checkout, await ledgers.read(snapshot), options)).branch,
      );
    }
    if (request.action !== 'advance') continue;
    found.push(...(await beginOtherRounds(start, assessment, request, numbers, mandate)));
    if (run.trigger.kind === 'push') {
      await tellOfLandings(services, settings.stack, checkout, snapshot, assessment.branch);
    }
    if (givesWay(request, run)) return giveWay(start, snapshot, found);
  }
  return found;
}

/** For an event that asks for no job. */
async function listWithoutRound(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  snapshot: Snapshot,
  request: RoundRequest,
  options: AssessmentOptions,
): Promise<Contribution> {
  const { run } = services;
  const { discovery, removed } = await findStacksOf(
    services,
    settings,
    checkout,
    snapshot,
    options.terragrunt,
  );
  // GitHub deletes a status when its retention ends. The scheduled run writes the index again, so that unfinished work is not lost with it.
  if (run.event === 'schedule' && (await readIndex(services, snapshot)).index) {
    await keepIndex(
      services,
      checkout,
      snapshot,
      (await assess(services, settings, checkout, snapshot, options)).branch,
      { renew: true },
    );
  }
  return {
    discovery,
    removed,
    listed: listCheckedStacks(settings, request, discovery, listNames(discovery, removed)),
    round: NO_JOBS,
    setUp: { pull: snapshot.pull, ref: chooseRef(run, checkout, snapshot.pull, snapshot.baseTip) },
  };
}

function listNames({ all, affected }: Discovery, removed: RemovedStack[] = []): StackNames {
  return {
    all: [...all.map(({ listed }) => listed), ...removed],
    affected: affected.map(({ name }) => name),
  };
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
    listed: listCheckedStacks(settings, request, discovery, listNames(discovery)),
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
  known: StackNames,
): string[] {
  const found = new Set(discovery.all.map(({ listed }) => listed.name));
  const names = listNamedStacks(request, known).filter((name) => found.has(name));
  const problems = unique(
    putInWaves(discovery, names).flatMap((listed) => readSpecOf(listed).problems),
  );
  if (problems.length > 0) throw badInputs(problems);
  return names;
}
