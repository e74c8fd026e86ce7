// Gathers what `core/approval/consent.ts` judges by: who has said what, who they are, and who made each plan.

import type { Checkout } from '../../adapters/git/checkout.ts';
import type { People } from '../../core/approval/approval.ts';
import type { ConsentFacts } from '../../core/approval/consent.ts';
import { locateShownPlan } from '../../core/approval/publication.ts';
import { listApprovablePlanIds } from '../../core/approval/same-plans.ts';
import { unique } from '../../core/collections.ts';
import { listTeams, readsPullRequest } from '../../core/stacks/settings/approval.ts';
import type { Job } from '../job/services.ts';
import { type PlansOfPull, readMakers } from './makers.ts';
import { readPeople } from './people.ts';

export interface ApprovalRequest extends PlansOfPull {
  membersToken: string | undefined;
  /** Those who have approved this run's deployment. */
  deployers?: string[];
}

/** By the plans' ids. */
export async function readConsentFacts(
  job: Job,
  checkout: Checkout,
  request: ApprovalRequest,
): Promise<Map<string, ConsentFacts>> {
  const { snapshot, plans, membersToken, deployers = [] } = request;
  const { pull, ledger, conversation } = snapshot;
  const policies = plans.flatMap((it) => it.policies);

  const planIds = plans.flatMap(({ plan }) => listApprovablePlanIds(plan, ledger));
  const said = await readPeople(
    job.github,
    policies.some(readsPullRequest) ? conversation.events : [],
    planIds,
  );
  const teams =
    membersToken === undefined
      ? undefined
      : await readTeams(
          job,
          membersToken,
          listTeams(policies),
          unique([...said.writers, ...deployers]),
        );
  const makers = await readMakers(job, checkout, request, said.writers);

  return new Map(
    plans.map(({ plan, policies: [policy, ...basePolicies] }) => [
      plan.planId,
      {
        plan,
        ledger,
        pull,
        shownPlan: locateShownPlan(plan, ledger),
        approvals: { ...said, teams, policy },
        basePolicies,
        makers: makers.get(plan.planId) ?? [],
      },
    ]),
  );
}

/** Those of the logins that are in each team. */
async function readTeams(
  { once, connectAs }: Job,
  token: string,
  teams: string[],
  logins: string[],
): Promise<People['teams']> {
  const members: Record<string, string[]> = {};
  for (const team of teams) {
    members[team] = [];
    for (const login of logins) {
      if (await once(['member', team, login], () => connectAs(token).isTeamMember(team, login))) {
        members[team].push(login);
      }
    }
  }
  return members;
}
