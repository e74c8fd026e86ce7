// Finds out which of the people who approved some plans are also their makers. `gate/makers.ts` has the rule.
import type { Checkout } from '../../adapters/git/checkout.ts';
import { GitHub } from '../../adapters/github/client.ts';
import { needsReview, needsSecondPerson, type ApprovalPolicy } from '../../core/config/approval.ts';
import type { StackPlace } from '../../core/config/stack-list.ts';
import { editsStack, listMakers, mayAffectUnseen, type Maker } from '../../core/gate/makers.ts';
import type { Planned, Recorded } from '../../core/lifecycle/events.ts';
import { stackHistory } from '../../core/lifecycle/state.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import type { ChangedFiles } from '../../core/stacks/changed-files.ts';
import { readCarriedWork } from './carried-work.ts';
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
  changes: ChangedFiles | undefined;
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

  const pushers = await readPushers(github, pull, logins);
  // A plan that destroys everything carries out nothing that the code says.
  const carrying = plans.filter(({ plan }) => !plan.flags.includes('-destroy'));
  const carried = await readCarriedWork(github, checkout, { pull, plans: carrying, logins });

  const makers = new Map(
    plans.map(({ plan, place, policies }) => [
      plan.planId,
      listMakers({
        logins,
        author: pull.author,
        pushers,
        request: plan.request,
        touchesStack:
          editsStack(changes, checkout, plan.scope, place) ||
          mayAffectUnseen(changes, stackHistory(records, plan.stack)),
        carried: carried.get(plan.stack) ?? [],
        required: Math.max(...policies.filter(needsReview).map(({ required }) => required)),
      }),
    ]),
  );
  return ({ planId }) => makers.get(planId) ?? [];
}
