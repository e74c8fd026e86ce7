// How things stand with all the stacks of a pull request, which discover and summary must see in the same way.
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import {
  findSummaryComment,
  readConversation,
  type Conversation,
} from '../../adapters/github/comments.ts';
import { readRecords } from '../../adapters/github/statuses.ts';
import type { ApprovalPolicy } from '../../core/config/approval.ts';
import type { Settings } from '../../core/config/settings.ts';
import { describeStack, listBaseSelves, type ListedStack } from '../../core/config/stack-list.ts';
import type { ApprovalEvent } from '../../core/gate/approval.ts';
import { foreseeConsent, type Foresight } from '../../core/gate/consent.ts';
import { findMisfit } from '../../core/gate/misfit.ts';
import { locateShownPlan, onceSummarized } from '../../core/gate/publication.ts';
import type { Attempt, Planned, Recorded } from '../../core/lifecycle/events.ts';
import { stackHistory } from '../../core/lifecycle/state.ts';
import { targetRecords, type Target } from '../../core/lifecycle/target.ts';
import { buildGraph } from '../../core/rounds/graph.ts';
import type { RoundFacts } from '../../core/rounds/round.ts';
import {
  assessQueue,
  assessStacks,
  listPlannedDirectories,
  type Standing,
} from '../../core/rounds/standing.ts';
import type { Discovery } from '../../core/stacks/discovery.ts';
import type { TerragruntSurvey } from '../../core/stacks/terragrunt/answers.ts';
import { holdsPull } from '../../core/trigger/access.ts';
import { readBaseDiff, readChanges } from './changes.ts';
import { findAffectedStacks } from './discovery.ts';
import { readRuleHistory } from './earlier-settings.ts';
import { readPeople } from './people.ts';

export interface PullSources {
  target: Target;
  records: Recorded[];
  conversation: Conversation;
}

export async function readPullSources(github: GitHub, target: Target): Promise<PullSources> {
  const conversation = await readConversation(github, target.pull?.number);
  const records = targetRecords(target, (await readRecords(github, target.commit)).records);
  return { target, records, conversation };
}

export interface PullState extends RoundFacts {
  discovery: Discovery;
  foresee: (plan: Recorded<Planned>) => Foresight;
  /** The same facts as they were at an earlier time, in milliseconds. */
  asOf: (time: number) => RoundFacts;
}

export interface PullOptions extends Pick<Settings, 'stack' | 'search' | 'file' | 'readSpecOf'> {
  terragrunt: TerragruntSurvey | undefined;
  /** Whether this job is the last of its run, and is about to show every plan in the summary comment. */
  isSummary: boolean;
}

export async function readPullState(
  github: GitHub,
  checkout: Checkout,
  { target, records, conversation }: PullSources,
  options: PullOptions,
): Promise<PullState> {
  const { run } = github;
  const { pull } = target;
  const { file, readSpecOf, isSummary } = options;

  // Which stacks are there, and which does the change touch?
  const changes = await readChanges(github, run, pull, checkout);
  const discovery = await findAffectedStacks(github, checkout.tree, {
    ...options,
    changes,
    comments: conversation.own,
    planned: listPlannedDirectories(records),
  });
  // A run by hand that names a stack and no pull request is about that stack alone.
  const isForOneStack = !changes && options.stack.stated.name;
  const pullGraph = buildGraph(isForOneStack ? { ...discovery, affected: [] } : discovery, records);
  const listed = new Map(discovery.all.map((stack) => [stack.listed.name, stack.listed]));
  const describe = ({ stack, scope }: Recorded<Attempt>): ListedStack =>
    listed.get(stack) ?? describeStack(file, { directory: scope.directory, environment: '' });

  // Where does each stand?
  const isOpen = pull?.state === 'open';
  const baseDiff =
    isOpen && holdsPull(checkout, pull) ? await readBaseDiff(github, target, checkout) : undefined;
  const assess = (known: Recorded[], now: number): Standing[] =>
    run.trigger.kind === 'queue'
      ? assessQueue(pullGraph, known)
      : assessStacks({
          ...pullGraph,
          records: known,
          endedRun: isSummary ? run.url : undefined,
          findMisfit: (attempt) =>
            findMisfit(attempt, {
              pull,
              now,
              spec: readSpecOf(describe(attempt)).spec,
              checkout,
              baseDiff,
            }),
        });
  const standings = assess(records, github.now);

  // Which plans have their approval?
  const plans = standings.flatMap((standing) => (standing.kind === 'planned' ? standing.plan : []));
  const ruleHistory = await readRuleHistory(github, checkout.tree, { pull, changes, baseDiff });
  const people = await readPeople(
    github,
    pull?.number,
    plans.map(({ planId }) => planId),
    conversation,
  );
  const foreseeWith = (plan: Recorded<Planned>, events: ApprovalEvent[]): Foresight => {
    const stack = describe(plan);
    const policyOf = (self: ListedStack): ApprovalPolicy => readSpecOf(self).spec.rules.approval;
    const shownPlan = locateShownPlan({
      plan,
      records,
      ownSeal: null,
      ownComment: undefined,
      summaryComment: findSummaryComment(conversation),
    });
    return foreseeConsent({
      plan,
      history: stackHistory(records, plan.stack),
      pull,
      shownPlan: isSummary ? onceSummarized(shownPlan, plan, github.now) : shownPlan,
      policies: [policyOf(stack), ...listBaseSelves(file, ruleHistory, stack).map(policyOf)],
      people: { ...people, events },
    });
  };
  const foresights = new Map(plans.map((plan) => [plan.planId, foreseeWith(plan, people.events)]));
  const foresee: PullState['foresee'] = (plan) =>
    foresights.get(plan.planId) ?? foreseeWith(plan, people.events);

  const { graph } = pullGraph;
  return {
    discovery,
    graph,
    records,
    standings,
    foresee,
    lacksApproval: (plan) => foresee(plan).kind === 'missing',
    asOf: (time) => {
      const known = records.filter(({ at, runUrl }) => at <= time && runUrl !== run.url);
      const events = people.events.filter(({ at }) => at <= time);
      return {
        graph,
        records: known,
        standings: assess(known, time),
        lacksApproval: (plan) => foreseeWith(plan, events).kind === 'missing',
      };
    },
  };
}
