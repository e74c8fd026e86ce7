// Finds out which of the people who approved some plans are also their makers. `core/approval/makers.ts` has the rule.

import type { Checkout } from '../../adapters/git/checkout.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import type { Maker } from '../../core/approval/approval.ts';
import {
  editsStack,
  editsWorkflow,
  listMakers,
  type MakerFacts,
} from '../../core/approval/makers.ts';
import {
  findOutputCauses,
  hasUnaskedChanges,
  isUnfinished,
  listOutputChanges,
} from '../../core/approval/own-work.ts';
import type { Planned, Recorded } from '../../core/ledger/events.ts';
import type { StackGraph } from '../../core/ledger/graph.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { stackHistory } from '../../core/ledger/state.ts';
import type { Debt } from '../../core/rounds/debts.ts';
import {
  type ApprovalPolicy,
  needsReview,
  needsSecondPerson,
} from '../../core/stacks/settings/approval.ts';
import type { StackPlace } from '../../core/stacks/settings/stack-list.ts';
import type { Job } from '../job/services.ts';
import { BranchReader } from './carried-work.ts';
import { onceForTips } from './pulls.ts';
import { readPushers, type Suspects } from './pushers.ts';

export interface PlansOfPull {
  snapshot: Snapshot;
  /** What the pull request changes. */
  changes: Comparison | undefined;
  graph: StackGraph;
  plans: PlanWithRules[];
  /** What a stack is behind its branch by. */
  readDebts: (stack: string) => Promise<Debt[]>;
}

/** `logins` are those with write access who have spoken. Returns each plan's makers, by its id. */
export async function readMakers(
  job: Job,
  checkout: Checkout,
  { snapshot, changes, graph, plans: all, readDebts }: PlansOfPull,
  logins: string[],
): Promise<Map<string, Maker[]>> {
  const { github } = job;
  const { pull, records } = snapshot;
  const plans = all.filter(({ policies }) => policies.some(needsSecondPerson));
  const makers = new Map<string, Maker[]>();
  if (!pull || plans.length === 0) return makers;

  const suspects: Suspects = { logins, moves: [] };
  for (const login of logins) {
    suspects.moves.push(
      ...(await onceForTips(job, snapshot, ['moves', login], () =>
        github.listMovesBy(login, pull.base),
      )),
    );
  }
  const pushers = await onceForTips(job, snapshot, ['pushers', logins], () =>
    readPushers(github, pull, changes?.commits ?? [], suspects),
  );
  const branch = new BranchReader(job, checkout, snapshot, suspects);
  const work = { records, graph };
  const mergedAt = pull.mergedAt ?? Infinity;

  for (const { plan, place, policies } of plans) {
    const changedAt = listOutputChanges(work, plan.stack).at(-1)?.applied.at ?? 0;
    const isCovered = await branch.wasSettledSince(plan.stack, Math.max(mergedAt, changedAt));
    const causes = findOutputCauses(work, plan, mergedAt);
    const facts: MakerFacts = {
      logins,
      author: pull.author,
      pushers,
      request: plan.request,
      upstreamAskers: causes.askers,
      touchesStack:
        editsStack(changes, checkout, plan.scope, place) ||
        hasUnaskedChanges(stackHistory(records, plan.stack)),
      mayAffectStack: editsWorkflow(changes) || causes.hasOwnWork,
      // A plan that was made before the merge has the same makers after it.
      awaitsApply:
        plan.at <= mergedAt ||
        (!isCovered && isUnfinished(work, plan.stack, mergedAt)) ||
        (await readDebts(plan.stack)).some(
          (debt) =>
            !plan.request || (debt.kind === 'code' && debt.work.pull?.number === pull.number),
        ),
      // A plan that destroys everything carries out nothing that the code says.
      carried: plan.flags.includes('-destroy') ? [] : await branch.listCarriedWork(plan, place),
      policies: policies.filter(needsReview),
    };
    makers.set(plan.planId, listMakers(facts));
  }
  return makers;
}

export interface PlanWithRules {
  plan: Recorded<Planned>;
  place: StackPlace;
  /** The checkout's rules, and then every other set that it must pass. */
  policies: [ApprovalPolicy, ...ApprovalPolicy[]];
}
