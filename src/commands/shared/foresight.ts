// Gathers what the gate would know of some plans' approvals, for a job that does not apply them.
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { type Conversation, findSummaryComment } from '../../adapters/github/comments.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import { type ApprovalPolicy, keepsApprovals } from '../../core/config/approval.ts';
import { type OwnersRule, resolveOwners } from '../../core/config/code-owners.ts';
import type { Settings } from '../../core/config/settings.ts';
import { listBaseSelves, type ListedStack } from '../../core/config/stack-list.ts';
import { foreseeConsent, type Foresight, type ForesightFacts } from '../../core/gate/foresight.ts';
import { foreseeSummary, locateShownPlan } from '../../core/gate/publication.ts';
import { findSamePlans } from '../../core/gate/same-plans.ts';
import type { Planned, Recorded } from '../../core/lifecycle/events.ts';
import { stackHistory } from '../../core/lifecycle/state.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { listApprovablePlanIds, readEarlierRecords } from './earlier-plans.ts';
import { readRuleHistory } from './earlier-settings.ts';
import { readCodeOwners, readPeople, readTeams } from './people.ts';

export interface ForesightRequest extends Pick<Settings, 'file' | 'readSpecOf' | 'membersToken'> {
  target: Target;
  records: Recorded[];
  conversation: Conversation;
  plans: Recorded<Planned>[];
  describe: (plan: Recorded<Planned>) => ListedStack;
  changes: Comparison | undefined;
  baseDiff: Comparison | undefined;
  /** Whether this job is about to show every plan in the summary comment. */
  isSummary: boolean;
}

export interface Foresights {
  /** With `time`, in milliseconds, only what people had said by then counts. */
  foresee: (plan: Recorded<Planned>, time?: number) => Foresight;
  /** The ids by which those plans can be approved. */
  approvableIds: string[];
}

export async function readForesights(
  github: GitHub,
  { tree }: Checkout,
  request: ForesightRequest,
): Promise<Foresights> {
  const { target, records, conversation, plans, describe, changes, baseDiff, file, readSpecOf } =
    request;
  const { pull } = target;

  // Which rules must each plan pass?
  const ruleHistory = await readRuleHistory(github, tree, { pull, changes, baseDiff });
  const listPolicies = (
    plan: Recorded<Planned>,
    owners: OwnersRule[],
  ): ForesightFacts['policies'] => {
    const stack = describe(plan);
    const readPolicy = (self: ListedStack): ApprovalPolicy =>
      resolveOwners(readSpecOf(self).spec.rules.approval, self.directory, owners, tree.index);
    return [readPolicy(stack), ...listBaseSelves(file, ruleHistory, stack).map(readPolicy)];
  };
  const owners = await readCodeOwners(
    github,
    plans.flatMap((plan) => listPolicies(plan, [])),
    target,
    changes,
  );

  // What have people said of them, and of the same plans before them?
  const keeping = plans.filter((plan) => listPolicies(plan, owners).some(keepsApprovals));
  const earlierRecords = await readEarlierRecords(github, {
    target,
    records,
    plans: keeping,
    commits: changes?.commits ?? [],
  });
  const said = await readPeople(github, {
    pull: pull?.number,
    planIds: listApprovablePlanIds(plans, earlierRecords),
    conversation,
  });
  const teams = await readTeams(
    github.run,
    request.membersToken,
    plans.flatMap((plan) => listPolicies(plan, owners)),
    said.writers,
  );

  // The summary is judged as it will be once this job has written it.
  const summaryComment = findSummaryComment(conversation);
  const pending = request.isSummary
    ? [foreseeSummary(target.commit, summaryComment, github.now)]
    : [];
  const shownIn = [...records, ...pending];
  const shownEarlierIn = [...earlierRecords, ...pending];

  const foresee = (plan: Recorded<Planned>, time = Infinity): Foresight =>
    foreseeConsent({
      plan,
      pull,
      history: stackHistory(records, plan.stack),
      shownPlan: locateShownPlan({
        plan,
        records: shownIn,
        ownSeal: null,
        ownComment: undefined,
        summaryComment,
      }),
      earlierRecords: shownEarlierIn,
      policies: listPolicies(plan, owners),
      people: { teams, writers: said.writers, events: said.events.filter(({ at }) => at <= time) },
    });

  const present = new Map(plans.map((plan) => [plan.planId, foresee(plan)]));
  return {
    foresee: (plan, time) =>
      (time === undefined && present.get(plan.planId)) || foresee(plan, time),
    approvableIds: plans
      .flatMap((plan) => [plan, ...findSamePlans(plan, earlierRecords).same])
      .map(({ planId }) => planId),
  };
}
