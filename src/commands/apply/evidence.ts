// Gathers the facts for stages 2 and 4 of the gate. Nothing here runs the checkout's code.
import type { Checkout } from '../../adapters/git/checkout.ts';
import { findCheckoutSettings, takeFingerprint } from '../../adapters/git/fingerprint.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import {
  findStackComment,
  findSummaryComment,
  readConversation,
  type Conversation,
} from '../../adapters/github/comments.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import {
  preventsSelfReview,
  readDeploymentApprovals,
  readOrigin,
  readRunCreationTime,
} from '../../adapters/github/runs.ts';
import { readHistory } from '../../adapters/github/statuses.ts';
import { isDirectory } from '../../adapters/runner/machine.ts';
import type { Tool } from '../../adapters/terraform/tool.ts';
import { unique } from '../../core/collections.ts';
import {
  keepsApprovals,
  needsDeploymentApproval,
  readsPullRequest,
  type ApprovalPolicy,
} from '../../core/config/approval.ts';
import type { Settings } from '../../core/config/settings.ts';
import type { FetchedEnvelope } from '../../core/formats/envelope.ts';
import { sealedScope } from '../../core/formats/manifest.ts';
import type { AfterStartFacts } from '../../core/gate/after-start.ts';
import type { Approvals, Maker } from '../../core/gate/approval.ts';
import { findMissingBaseChanges } from '../../core/gate/base.ts';
import { usesKeptApproval } from '../../core/gate/consent.ts';
import {
  isSafeBeforeApproval,
  noUnmergedApplyUndone,
  type EnvelopeFacts,
} from '../../core/gate/envelope.ts';
import { isBot } from '../../core/gate/makers.ts';
import type { OrderFacts } from '../../core/gate/order.ts';
import type { Origin } from '../../core/gate/origin.ts';
import { locateShownPlan } from '../../core/gate/publication.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import type { UnmergedApply } from '../../core/gate/unmerged.ts';
import type { Attempt, Planned, Recorded } from '../../core/lifecycle/events.ts';
import { stackHistory } from '../../core/lifecycle/state.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { buildProof } from '../../core/plan/proof.ts';
import { findTwinInRecords } from '../../core/stacks/shared-state.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { listApprovablePlanIds, readEarlierRecords } from '../shared/earlier-plans.ts';
import { readMakers } from '../shared/makers.ts';
import { readPeople, readTeams } from '../shared/people.ts';
import { refreshTarget } from '../shared/pulls.ts';
import { inferRequest, migrateManifest } from '../shared/released-plans.ts';
import { findUndoneApply, readUnmergedApplies } from '../shared/unmerged.ts';
import type { RunningApply } from './journal.ts';
import type { PlanRules } from './rules.ts';

/** What apply has in hand once the envelope is open. */
export interface OpenedPlan extends Pick<Settings, 'file' | 'freeze' | 'membersToken'> {
  rules: PlanRules;
  pendingUpstreams: OrderFacts['pendingUpstreams'];
  baseDiff: Comparison | undefined;
  /** What the pull request changes. */
  changes: Comparison | undefined;
  unmergedApplies: UnmergedApply[];
  target: Target;
  records: Recorded[];
  plan: Recorded<Planned>;
  envelope: Extract<FetchedEnvelope, { kind: 'open' }>;
  conversation: Conversation;
}

export async function gatherEnvelopeFacts(
  github: GitHub,
  checkout: Checkout,
  tool: Tool,
  opened: OpenedPlan,
): Promise<EnvelopeFacts> {
  const {
    rules,
    baseDiff,
    changes,
    pendingUpstreams,
    target,
    records,
    plan,
    envelope,
    conversation,
  } = opened;
  const { stack, baseRules, settingsChanged } = rules;
  const basePolicies = baseRules.map(({ approval }) => approval);
  const manifest = await migrateManifest(github, checkout, plan, envelope.contents.manifest);
  const scope = sealedScope(manifest);
  const { root, index } = checkout;
  const paths = unique([...checkout.listFiles(scope), ...Object.keys(manifest.code.files)]);
  const origin = await readOrigin(github, envelope.uploadedByRun, {
    commit: plan.commit,
    base: target.base,
  });
  const earlierRecords = await readEarlierRecords(github, {
    target,
    records,
    plans: [stack.rules.approval, ...basePolicies].some(keepsApprovals) ? [plan] : [],
    commits: changes?.commits ?? [],
  });
  const approvals = await readApprovals(github, stack.rules.approval, {
    ...opened,
    basePolicies,
    earlierRecords,
  });
  const mayAskVersion =
    isSafeBeforeApproval(tool.setup.command) && isDirectory(tool.setup.directory);
  return {
    plan,
    history: stackHistory(records, plan.stack),
    manifest,
    job: {
      repository: github.run.repository,
      stack,
      protect: [stack.rules, ...baseRules].flatMap(({ protect }) => protect),
      maxAge: stack.maxAge,
      freeze: opened.freeze,
    },
    settingsChanged,
    basePolicies,
    earlierRecords,
    makers: await readPlanMakers(github, checkout, opened, { origin, logins: approvals.writers }),
    preview: rules.preview,
    twin: findTwinInRecords(opened.file, records, plan),
    proof: buildProof(envelope.contents, changes, rules.listed.matrix),
    pendingUpstreams,
    pull: target.pull,
    now: github.now,
    origin,
    shownPlan: locateShownPlan({
      plan,
      records,
      ownSeal: manifest.review,
      ownComment: findStackComment(conversation, plan.stack, plan.planId),
      summaryComment: findSummaryComment(conversation),
    }),
    files: await takeFingerprint(root, index, paths, { asGitSees: manifest.version === 1 }),
    checkoutSettings: await findCheckoutSettings(root, index, paths),
    missingBaseChanges:
      baseDiff && findMissingBaseChanges(baseDiff, checkout.buildScope(scope), checkout),
    undoneApply: await findUndoneApply(github, checkout, target, scope, opened.unmergedApplies),
    tool: mayAskVersion ? await tool.version() : undefined,
    approvals,
  };
}

/** Any workflow can add a record, so who asked for the plan is taken from the envelope, which is tied to its run. */
async function readPlanMakers(
  github: GitHub,
  checkout: Checkout,
  { target, records, changes, rules, plan, envelope }: OpenedPlan,
  { origin, logins }: { origin: Origin; logins: string[] },
): Promise<Maker[]> {
  const { manifest } = envelope.contents;
  const request = manifest.version < 3 ? inferRequest(origin, plan) : manifest.request;
  const policies = [rules.stack.rules, ...rules.baseRules].map(({ approval }) => approval);
  const plans = [{ plan: { ...plan, request }, place: rules.listed, policies }];
  return (await readMakers(github, checkout, { target, records, changes, plans, logins }))(plan);
}

/** Reads again all that can have changed since stage 2. Who is in a team is taken as it was. */
export async function gatherAfterStartFacts(
  github: GitHub,
  checkout: Checkout,
  opened: OpenedPlan,
  earlier: EnvelopeFacts,
  target: Target,
  { start, consent }: Pick<RunningApply, 'start' | 'consent'>,
): Promise<AfterStartFacts & { pull: Pull | undefined }> {
  const { plan, approvals } = earlier;
  const history = await readHistory(github, target, plan.stack);
  const { pull } = await refreshTarget(github, target);

  // Stage 3 has checked the plan file against its proof only if stage 2 relied on a kept approval.
  const earlierRecords = usesKeptApproval(consent) ? earlier.earlierRecords : [];
  const facts = { ...earlier, startId: start.startId, history, pull, earlierRecords };

  // GitHub cannot take a deployment's approval back, so only the pull request is read again.
  if (![approvals.policy, ...earlier.basePolicies].some(readsPullRequest)) return facts;

  const people = await readPeople(github, {
    pull: plan.pull,
    planIds: listApprovablePlanIds([plan], earlierRecords),
    conversation: await readConversation(github, plan.pull),
    knownWriters: approvals.writers,
  });
  const makers = people.writers.every((login) => approvals.writers.includes(login))
    ? earlier.makers
    : await readPlanMakers(github, checkout, opened, {
        origin: earlier.origin,
        logins: people.writers,
      });
  return { ...facts, makers, approvals: { ...approvals, ...people } };
}

type ApprovalSources = Pick<
  OpenedPlan,
  'plan' | 'target' | 'envelope' | 'conversation' | 'membersToken'
> &
  Pick<EnvelopeFacts, 'basePolicies' | 'earlierRecords'>;

/** Reads only the kinds of approval that some policy could count. */
async function readApprovals(
  github: GitHub,
  policy: ApprovalPolicy,
  sources: ApprovalSources,
): Promise<Approvals> {
  const { plan, conversation, membersToken, basePolicies, earlierRecords } = sources;
  const policies = [policy, ...basePolicies];
  const people = await readPeople(github, {
    pull: policies.some(readsPullRequest) ? plan.pull : undefined,
    planIds: listApprovablePlanIds([plan], earlierRecords),
    conversation,
  });

  const { id, attempt, url } = github.run;
  const byDeployment = policies.some(needsDeploymentApproval);
  const deployments = byDeployment ? await readDeploymentApprovals(github) : [];
  const createdAt =
    byDeployment && plan.runUrl !== url ? await readRunCreationTime(github) : undefined;

  const teams = await readTeams(github.run, membersToken, policies, [
    ...people.writers,
    ...deployments.map(({ login }) => login),
  ]);
  const barredFromDeployment = byDeployment ? await readBarred(github, policies, sources) : [];
  return {
    policy,
    ...people,
    teams,
    deployments,
    barredFromDeployment,
    run: { id, attempt, createdAt },
  };
}

/**
 * "Prevent self-review" bars whoever started the run. A round, or a new plan that Planseal asks for, is
 * started by a token. So where that setting is on, the person behind the plan is barred here.
 */
async function readBarred(
  github: GitHub,
  policies: ApprovalPolicy[],
  { target, envelope }: ApprovalSources,
): Promise<string[]> {
  if (!isBot(github.run.actor)) return [];
  const environments = unique(policies.filter(needsDeploymentApproval).map((it) => it.environment));
  const settings = await Promise.all(environments.map((name) => preventsSelfReview(github, name)));
  if (!settings.includes(true)) return [];
  const asked = envelope.contents.manifest.request?.by.filter((login) => !isBot(login)) ?? [];
  return asked.length > 0 ? asked : [target.pull?.author ?? ''];
}

/** An attempt that was itself stopped by another pull request's apply left no plan. While that still holds, it is the better reason. */
export async function checkStillUnmerged(
  github: GitHub,
  checkout: Checkout,
  target: Target,
  attempt: Recorded<Attempt>,
): Promise<Refusal | undefined> {
  if (attempt.kind !== 'failed' || attempt.reason !== 'unmerged-apply') return undefined;

  const applies = await readUnmergedApplies(github, target, attempt.stack);
  return noUnmergedApplyUndone({
    undoneApply: await findUndoneApply(github, checkout, target, attempt.scope, applies),
  });
}
