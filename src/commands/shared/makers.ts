// Finds out which of the people who approved some plans are also their makers. `gate/makers.ts` has the rule.
import pMap from 'p-map';
import type { Checkout } from '../../adapters/git/checkout.ts';
import { listMovesBy } from '../../adapters/github/activity.ts';
import { GitHub } from '../../adapters/github/client.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import { needsReview, needsSecondPerson, type ApprovalPolicy } from '../../core/config/approval.ts';
import type { StackPlace } from '../../core/config/stack-list.ts';
import type { Maker } from '../../core/gate/approval.ts';
import { editsStack, editsWorkflow, listMakers, type MakerFacts } from '../../core/gate/makers.ts';
import { findOutputCauses, hasUnaskedChanges, isUnfinished } from '../../core/gate/own-work.ts';
import type { Planned, Recorded } from '../../core/lifecycle/events.ts';
import { stackHistory } from '../../core/lifecycle/state.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { readBranchPast } from './carried-work.ts';
import { readPushers } from './pushers.ts';

interface PlanToTrace {
  plan: Recorded<Planned>;
  place: StackPlace;
  /** Every set of rules that it must pass. */
  policies: ApprovalPolicy[];
}

export interface MakersRequest {
  target: Target;
  records: Recorded[];
  /** What the pull request changes. */
  changes: Comparison | undefined;
  plans: PlanToTrace[];
  /** Those with write access who have spoken. */
  logins: string[];
}

/** Returns a function that gives a plan's makers. */
export async function readMakers(
  github: GitHub,
  checkout: Checkout,
  { target: { pull }, records, changes, plans: all, logins }: MakersRequest,
): Promise<(plan: Recorded<Planned>) => Maker[]> {
  const plans = all.filter(({ policies }) => policies.some(needsSecondPerson));
  if (!pull || plans.length === 0) return () => [];

  const moves = (
    await pMap(logins, (login) => listMovesBy(github, login, pull.base), { concurrency: 1 })
  ).flat();
  const suspects = { logins, moves };
  const pushers = await readPushers(github, pull, changes?.commits ?? [], suspects);
  const past = await readBranchPast(github, checkout, { pull, records, plans, suspects });

  const makers = new Map(
    plans.map(({ plan, place, policies }) => {
      const history = stackHistory(records, plan.stack);
      const { carried = [], coversPull = false } = past.get(plan.stack) ?? {};
      const mergedAt = pull.mergedAt ?? Infinity;
      const causes = findOutputCauses(records, plan, mergedAt);
      const facts: MakerFacts = {
        logins,
        author: pull.author,
        pushers,
        request: plan.request,
        upstreamAskers: causes.askers,
        touchesStack:
          editsStack(changes, checkout, plan.scope, place) || hasUnaskedChanges(history),
        mayAffectStack: editsWorkflow(changes) || causes.hasOwnWork,
        awaitsApply:
          pull.state !== 'merged' || (!coversPull && isUnfinished(records, plan.stack, mergedAt)),
        // A plan that destroys everything carries out nothing that the code says.
        carried: plan.flags.includes('-destroy') ? [] : carried,
        policies: policies.filter(needsReview),
      };
      return [plan.planId, listMakers(facts)];
    }),
  );
  return ({ planId }) => makers.get(planId) ?? [];
}
