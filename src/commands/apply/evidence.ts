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
  readDeploymentApprovals,
  readOrigin,
  readRunCreationTime,
} from '../../adapters/github/runs.ts';
import { readHistory } from '../../adapters/github/statuses.ts';
import { isDirectory } from '../../adapters/runner/machine.ts';
import type { Tool } from '../../adapters/terraform/tool.ts';
import { unique } from '../../core/collections.ts';
import {
  needsDeploymentApproval,
  readsPullRequest,
  type ApprovalPolicy,
} from '../../core/config/approval.ts';
import type { FetchedEnvelope } from '../../core/formats/envelope.ts';
import { sealedScope } from '../../core/formats/manifest.ts';
import type { AfterStartFacts } from '../../core/gate/after-start.ts';
import type { Approvals } from '../../core/gate/approval.ts';
import { findMissingBaseChanges } from '../../core/gate/base.ts';
import { isSafeBeforeApproval, type EnvelopeFacts } from '../../core/gate/envelope.ts';
import type { OrderFacts } from '../../core/gate/order.ts';
import { locateShownPlan } from '../../core/gate/publication.ts';
import type { Start } from '../../core/lifecycle/apply-result.ts';
import type { Planned, Recorded } from '../../core/lifecycle/events.ts';
import { stackHistory } from '../../core/lifecycle/state.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { readPeople } from '../shared/people.ts';
import { refreshTarget } from '../shared/pulls.ts';
import { migrateManifest } from '../shared/released-plans.ts';
import type { PlanRules } from './rules.ts';

/** What apply has in hand once the envelope is open. */
export interface OpenedPlan {
  rules: PlanRules;
  pendingUpstreams: OrderFacts['pendingUpstreams'];
  baseDiff: Comparison | undefined;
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
  { rules, baseDiff, pendingUpstreams, target, records, plan, envelope, conversation }: OpenedPlan,
): Promise<EnvelopeFacts> {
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
  const approvals = await readApprovals(
    github,
    stack.rules.approval,
    basePolicies,
    plan,
    conversation,
  );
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
    },
    settingsChanged,
    basePolicies,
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
    tool: mayAskVersion ? await tool.version() : undefined,
    approvals,
  };
}

/** Reads again all that can have changed since stage 2. */
export async function gatherAfterStartFacts(
  github: GitHub,
  earlier: EnvelopeFacts,
  target: Target,
  { startId }: Start,
): Promise<AfterStartFacts & { pull: Pull | undefined }> {
  const { plan, approvals } = earlier;
  const history = await readHistory(github, target, plan.stack);
  const { pull } = await refreshTarget(github, target);
  // GitHub cannot take a deployment's approval back, so only the pull request is read again.
  if (![approvals.policy, ...earlier.basePolicies].some(readsPullRequest)) {
    return { ...earlier, startId, history, pull };
  }
  const conversation = await readConversation(github, plan.pull);
  const people = await readPeople(
    github,
    plan.pull,
    [plan.planId],
    conversation,
    approvals.writers,
  );
  return { ...earlier, startId, history, pull, approvals: { ...approvals, ...people } };
}

/** Reads only the kinds of approval that some policy could count. */
async function readApprovals(
  github: GitHub,
  policy: ApprovalPolicy,
  basePolicies: ApprovalPolicy[],
  plan: Recorded<Planned>,
  conversation: Conversation,
): Promise<Approvals> {
  const policies = [policy, ...basePolicies];
  const people = policies.some(readsPullRequest)
    ? await readPeople(github, plan.pull, [plan.planId], conversation)
    : { events: [], writers: [] };
  const { id, attempt, url } = github.run;
  const byDeployment = policies.some(needsDeploymentApproval);
  const deployments = byDeployment ? await readDeploymentApprovals(github) : [];
  const createdAt =
    byDeployment && plan.runUrl !== url ? await readRunCreationTime(github) : undefined;
  return { policy, ...people, deployments, run: { id, attempt, createdAt } };
}
