// How things stand with all the stacks of a pull request, which discover and summary must see in the same way.
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import {
  findStackComment,
  readConversation,
  type Conversation,
} from '../../adapters/github/comments.ts';
import { readRecords } from '../../adapters/github/statuses.ts';
import type { Settings } from '../../core/config/settings.ts';
import { describeStack, type ListedStack } from '../../core/config/stack-list.ts';
import type { ReadyStatus } from '../../core/formats/ready-status.ts';
import { createPreviewFinder } from '../../core/gate/branch.ts';
import { findMisfit } from '../../core/gate/misfit.ts';
import { sealFoundPage } from '../../core/gate/publication.ts';
import { getPlanId, type Attempt, type Recorded } from '../../core/lifecycle/events.ts';
import { findExpiry } from '../../core/lifecycle/state.ts';
import { targetRecords, type Target } from '../../core/lifecycle/target.ts';
import { buildGraph } from '../../core/rounds/graph.ts';
import type { ReadinessFacts } from '../../core/rounds/readiness.ts';
import type { RoundFacts } from '../../core/rounds/round.ts';
import {
  assessQueue,
  assessStacks,
  listPlannedDirectories,
  type StackStatus,
} from '../../core/rounds/stack-status.ts';
import type { Discovery } from '../../core/stacks/discovery.ts';
import { findTwinInRecords } from '../../core/stacks/shared-state.ts';
import type { TerragruntAnswer } from '../../core/stacks/terragrunt/answers.ts';
import { holdsPull } from '../../core/trigger/access.ts';
import { readBaseDiff, readChanges } from './changes.ts';
import { findAffectedStacks } from './discovery.ts';
import { readForesights, type Foresights } from './foresight.ts';
import { readRuleHistory } from './rules.ts';

export interface PullSources {
  target: Target;
  records: Recorded[];
  conversation: Conversation;
  ready: ReadyStatus[];
}

export async function readPullSources(github: GitHub, target: Target): Promise<PullSources> {
  const conversation = await readConversation(github, target.pull?.number);
  const { records, ready } = await readRecords(github, target.commit);
  return { target, records: targetRecords(target, records), conversation, ready };
}

export interface PullState extends RoundFacts, Foresights {
  discovery: Discovery;
  findExpiry: ReadinessFacts['findExpiry'];
  /** The same facts as they were at an earlier time, in milliseconds. */
  asOf: (time: number) => RoundFacts;
}

export interface PullOptions extends Pick<
  Settings,
  'stack' | 'search' | 'file' | 'readSpecOf' | 'membersToken'
> {
  terragrunt: TerragruntAnswer | undefined;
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
  const history = await readRuleHistory(github, target, changes);
  const discovery = await findAffectedStacks(github, checkout.tree, {
    ...options,
    history,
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
  // A comment's run checks out the default branch, which says nothing of the code of another base.
  const isOtherBranch =
    pull?.state === 'merged' &&
    checkout.head === run.sha &&
    (run.branch ?? pull.base) !== pull.base;
  const findPreview = pull && createPreviewFinder(options, history, target, run);
  const assess = (known: Recorded[], now: number): StackStatus[] =>
    run.trigger.kind === 'queue' && !pull
      ? assessQueue(pullGraph, known)
      : assessStacks({
          ...pullGraph,
          records: known,
          endedRun: isSummary ? run.url : undefined,
          findPreview,
          findMisfit: (attempt) =>
            findMisfit(attempt, {
              twin: findTwinInRecords(file, known, attempt),
              pull,
              now,
              spec: readSpecOf(describe(attempt)).spec,
              checkout: isOtherBranch ? undefined : checkout,
              baseDiff,
              ownSeal: sealFoundPage(
                findStackComment(conversation, attempt.stack, getPlanId(attempt)),
              ),
            }),
        });
  const stackStatuses = assess(records, github.now);

  // Which plans have their approval?
  const plans = stackStatuses.flatMap((status) => (status.kind === 'planned' ? status.plan : []));
  const { foresee, approvable } = await readForesights(github, checkout, {
    ...options,
    target,
    records,
    conversation,
    plans,
    describe,
    changes,
    history,
  });

  const { graph } = pullGraph;
  return {
    discovery,
    graph,
    records,
    stackStatuses,
    foresee,
    approvable,
    findExpiry: (plan) => findExpiry(plan, readSpecOf(describe(plan)).spec.maxAge),
    lacksApproval: (plan) => foresee(plan).kind === 'missing',
    asOf: (time) => {
      const known = records.filter(({ at, runUrl }) => at <= time && runUrl !== run.url);

      return {
        graph,
        records: known,
        stackStatuses: assess(known, time),
        lacksApproval: (plan) => foresee(plan, time).kind === 'missing',
      };
    },
  };
}
