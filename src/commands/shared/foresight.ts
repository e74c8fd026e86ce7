// Gathers what the gate would know of some plans' approvals, for a job that does not apply them.
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { findSummaryComment, type Conversation } from '../../adapters/github/comments.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import { keepsApprovals } from '../../core/config/approval.ts';
import type { RuleHistory } from '../../core/config/rule-history.ts';
import type { Settings } from '../../core/config/settings.ts';
import type { ListedStack } from '../../core/config/stack-list.ts';
import { foreseeConsent, type Foresight, type ForesightFacts } from '../../core/gate/foresight.ts';
import { foreseeSummary, locateShownPlan } from '../../core/gate/publication.ts';
import { findSamePlans } from '../../core/gate/same-plans.ts';
import type { Planned, Recorded } from '../../core/lifecycle/events.ts';
import { stackHistory } from '../../core/lifecycle/state.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { listApprovablePlanIds, readEarlierRecords } from './earlier-plans.ts';
import { readMakers } from './makers.ts';
import { readPeople, readTeams } from './people.ts';
import { readStackRules } from './rules.ts';

export interface ForesightRequest extends Pick<Settings, 'file' | 'readSpecOf' | 'membersToken'> {
  target: Target;
  records: Recorded[];
  conversation: Conversation;
  plans: Recorded<Planned>[];
  describe: (plan: Recorded<Planned>) => ListedStack;
  changes: Comparison | undefined;
  history: RuleHistory;
  /** Whether this job is about to show every plan in the summary comment. */
  isSummary: boolean;
}

export interface Foresights {
  /** With `time`, in milliseconds, only what people had said by then counts. */
  foresee: (plan: Recorded<Planned>, time?: number) => Foresight;
  /** The ids by which those plans can be approved, each with its stack. */
  approvable: Pick<Recorded<Planned>, 'planId' | 'stack'>[];
}

export async function readForesights(
  github: GitHub,
  checkout: Checkout,
  request: ForesightRequest,
): Promise<Foresights> {
  const { target, records, conversation, plans, describe, changes, history } = request;
  const { pull } = target;

  // Which rules must each plan pass?
  const getRules = await readStackRules(github, checkout, request, history, plans.map(describe));
  const listPolicies = (plan: Recorded<Planned>): ForesightFacts['policies'] => {
    const { own, others } = getRules(describe(plan));
    return [own.approval, ...others.map(({ approval }) => approval)];
  };

  // What have people said of them, and of the same plans before them?
  const keeping = plans.filter((plan) => listPolicies(plan).some(keepsApprovals));
  const earlierRecords = await readEarlierRecords(github, {
    target,
    records,
    plans: keeping,
    commits: changes?.commits ?? [],
  });
  const said = await readPeople(github, {
    pull: plans.length > 0 ? pull?.number : undefined,
    planIds: listApprovablePlanIds(plans, earlierRecords),
    conversation,
  });
  const teams = await readTeams(
    github.run,
    request.membersToken,
    plans.flatMap(listPolicies),
    said.writers,
  );
  const getMakers = await readMakers(github, checkout, {
    target,
    records,
    changes,
    plans: plans.map((plan) => ({ plan, place: describe(plan), policies: listPolicies(plan) })),
    logins: said.writers,
  });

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
      policies: listPolicies(plan),
      makers: getMakers(plan),
      people: { teams, writers: said.writers, events: said.events.filter(({ at }) => at <= time) },
    });

  const present = new Map(plans.map((plan) => [plan.planId, foresee(plan)]));
  return {
    foresee: (plan, time) =>
      (time === undefined && present.get(plan.planId)) || foresee(plan, time),
    approvable: plans.flatMap((plan) => [plan, ...findSamePlans(plan, earlierRecords).same]),
  };
}
