// Begins this run's rounds: that of the event's own pull request, and those of other unfinished work on its branch.

import type { Checkout } from '../../adapters/git/checkout.ts';
import { holdsPull } from '../../core/events/access.ts';
import type { Run } from '../../core/events/event.ts';
import type { Pull } from '../../core/events/pull.ts';
import { buildBatch, NO_STACK, type Round } from '../../core/ledger/events.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { latestAttempt, stackHistory } from '../../core/ledger/state.ts';
import { READY_CONTEXT } from '../../core/ledger/statuses.ts';
import { PLANNING } from '../../core/render/readiness.ts';
import { renderStatus } from '../../core/render/stack-statuses.ts';
import type { RoundRequest } from '../../core/rounds/request.ts';
import { findRound } from '../../core/rounds/results.ts';
import {
  findDueJobs,
  listDueElsewhere,
  listTakenStacks,
  type Mandate,
  type RoundJobs,
} from '../../core/rounds/round.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { describeStack } from '../../core/stacks/settings/stack-list.ts';
import type { Services } from '../job/services.ts';
import { leavePlanFacts } from '../plan/facts.ts';
import { assess, type Assessment, type AssessmentOptions } from '../shared/assessment.ts';
import { readSettingsAt } from '../shared/changes.ts';
import type { Contribution } from './matrix.ts';

export const NO_JOBS: RoundJobs = { plan: [], apply: [] };

/** What the rounds of one run share. */
export interface RoundStart {
  services: Services;
  settings: Settings;
  checkout: Checkout;
  options: AssessmentOptions;
  /** The stacks that have been given a job. */
  given: Set<string>;
}

/** Adds the round to its ledger, and leaves its plan jobs what they need. */
export async function beginRound(
  { services, settings, checkout, given }: RoundStart,
  snapshot: Snapshot,
  assessment: Assessment,
  mandate: Mandate,
  wanted: RoundJobs,
  isAsked: boolean,
): Promise<Omit<Contribution, 'listed'>> {
  const { run, github, ledgers } = services;
  const { pull, records } = snapshot;
  const { discovery, branch, retirements, effect, removed, runnable } = assessment;
  const setUp = { pull, ref: chooseRef(run, checkout, pull, snapshot.baseTip) };
  // A round's record of what was changed is trusted from then on, so it is left to the run of that merge.
  if (branch.lag.lacksOwnMerge) return { discovery, removed, round: NO_JOBS, setUp };

  const pick = (stacks: string[]): string[] =>
    stacks.filter((stack) => runnable.has(stack) && !given.has(stack));
  const round = { plan: pick(wanted.plan), apply: pick(wanted.apply) };
  for (const stack of [...round.plan, ...round.apply]) given.add(stack);

  if (round.plan.length > 0) {
    await leavePlanFacts(services, settings, checkout, snapshot, {
      ref: setUp.ref,
      stacks: round.plan,
      branch,
      retirements,
    });
  }

  // A merge queue's run checks the pull request's plans, and makes none.
  if (pull && run.trigger.kind !== 'queue') {
    const event: Round = {
      kind: 'round',
      ...round,
      // A checkout without the pull request's code still has the stacks that it deletes, so it has no word on their fate.
      ...(assessment.judgesCode ? effect : { touched: effect.touched }),
      reach: mandate.reach,
      released: mandate.released,
      isAsked,
    };
    await ledgers.append(snapshot, [buildBatch(run, snapshot.commit, [[NO_STACK, event]])]);
    // A commit that has no verdict yet cannot be merged anyway.
    const hasVerdict = snapshot.statuses.some(({ context }) => context === READY_CONTEXT);
    if (pull.state === 'open' && round.plan.length > 0 && hasVerdict) {
      await github.createStatus(snapshot.commit, renderStatus(READY_CONTEXT, PLANNING, run.url));
    }
  }

  const retiring: Contribution['retiring'] = [];
  for (const retirement of retirements.filter(
    ({ name }) => round.plan.includes(name) || round.apply.includes(name),
  )) {
    const planned = round.apply.includes(retirement.name)
      ? latestAttempt(stackHistory(records, retirement.name))?.retiresFrom
      : undefined;
    const ref = planned ?? retirement.ref;
    retiring.push({
      ...describeStack((await readSettingsAt(github, ref)) ?? settings.file, retirement),
      name: retirement.name,
      ref,
      versions: retirement.versions,
    });
  }
  const plannedWith = new Map(
    round.apply.map((stack) => {
      const attempt = latestAttempt(stackHistory(records, stack));
      return [stack, attempt?.kind === 'planned' ? attempt.versions : undefined];
    }),
  );
  return { discovery, removed, round, setUp, retiring, plannedWith };
}

/** `own` are the event's pull requests. A person's `/apply` tries again what has failed on other work too. */
export async function beginOtherRounds(
  start: RoundStart,
  lead: Assessment,
  request: RoundRequest,
  own: (number | undefined)[],
  ownMandate: Mandate,
): Promise<Contribution[]> {
  const { services, settings, checkout, options, given } = start;
  const isAsked = request.commands.some(({ name }) => name === 'apply');
  const mandate = {
    ...ownMandate,
    isAsked,
    taken: new Set([...given, ...(isAsked ? [] : listTakenStacks(lead.branch, services.run.url))]),
  };
  const found: Contribution[] = [];
  for (const [number, stacks] of listDueElsewhere(lead, mandate)) {
    if (own.includes(number)) continue;
    const snapshot = await services.ledgers.readPull(number);
    const assessment = await assess(services, settings, checkout, snapshot, options);
    const { plan, apply } = findDueJobs(
      { ...mandate, reach: stacks.filter((stack) => !given.has(stack)) },
      assessment,
    );
    if (plan.length + apply.length === 0) continue;
    found.push({
      ...(await beginRound(
        start,
        snapshot,
        assessment,
        mandate,
        { plan, apply },
        !request.continues,
      )),
      listed: [],
      isOther: true,
    });
  }
  return found;
}

/** Several merges start their runs at once, and each finds the same work. The round that was recorded first does it. */
export async function giveWay(
  { services, settings, checkout, options }: RoundStart,
  lead: Snapshot,
  found: Contribution[],
): Promise<Contribution[]> {
  const { run, ledgers } = services;
  if (found.every(({ round }) => round.plan.length + round.apply.length === 0)) return found;
  ledgers.lookAgain();
  const { branch } = await assess(services, settings, checkout, await ledgers.read(lead), options);

  const kept: Contribution[] = [];
  for (const contribution of found) {
    const {
      setUp: { pull },
      round,
    } = contribution;
    const recorded = findRound(
      branch.works.find((work) => pull && work.pull?.number === pull.number)?.ledger ?? [],
      run.url,
    );
    const taken = recorded ? listTakenStacks(branch, run.url, recorded.id) : new Set<string>();
    const stacks = [...round.plan, ...round.apply].filter((stack) => taken.has(stack));
    if (pull && stacks.length > 0) {
      await ledgers.append(await ledgers.readPull(pull.number), [
        buildBatch(run, pull.head, [[NO_STACK, { kind: 'yielded', stacks }]]),
      ]);
    }
    const isKept = (stack: string): boolean => !stacks.includes(stack);
    kept.push({
      ...contribution,
      round: { plan: round.plan.filter(isKept), apply: round.apply.filter(isKept) },
    });
  }
  return kept;
}

/** The one commit that all jobs of the round check out: the test merge, or after the merge the base branch's latest. */
export function chooseRef(
  run: Run,
  checkout: Checkout,
  pull: Pull | undefined,
  baseTip: string | undefined,
): string {
  if (!pull || run.trigger.kind === 'queue') return checkout.head;
  if (pull.state === 'merged') return baseTip ?? checkout.head;
  return holdsPull(checkout, pull) ? checkout.head : (pull.testMerge ?? pull.head);
}
