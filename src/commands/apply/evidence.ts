// Gathers the facts for stage 2 of the gate. Nothing here decides, and nothing runs the checkout's code.
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import {
  findStackComment,
  findSummaryComment,
  type Conversation,
} from '../../adapters/github/comments.ts';
import { hasWriteAccess, readReviews } from '../../adapters/github/pulls.ts';
import {
  readDeploymentApprovals,
  readOrigin,
  readRunCreationTime,
} from '../../adapters/github/runs.ts';
import { isDirectory } from '../../adapters/runner/machine.ts';
import type { ToolSetup } from '../../adapters/terraform/cli.ts';
import type { Tool } from '../../adapters/terraform/tool.ts';
import { unique } from '../../core/collections.ts';
import { needsDeploymentApproval, type ApprovalPolicy } from '../../core/config/approval.ts';
import type { StackSpec } from '../../core/config/stack-spec.ts';
import type { FetchedEnvelope } from '../../core/formats/envelope.ts';
import { couldAffectPlan, type ApprovalEvent, type Approvals } from '../../core/gate/approval.ts';
import { findMissingBaseChanges } from '../../core/gate/base.ts';
import type { EnvelopeFacts } from '../../core/gate/envelope.ts';
import { locateReview } from '../../core/gate/publication.ts';
import type { Planned, Recorded } from '../../core/lifecycle/events.ts';
import { stackHistory } from '../../core/lifecycle/state.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { readBaseDiff } from '../shared/changes.ts';

/** What apply has in hand once the envelope is open. */
export interface OpenedPlan {
  stack: StackSpec;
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
  { stack, target, records, plan, envelope, conversation }: OpenedPlan,
): Promise<EnvelopeFacts> {
  const { manifest } = envelope.contents;
  const scope = {
    directory: manifest.directory,
    paths: manifest.code.paths,
    watch: manifest.code.watch,
  };
  const origin = await readOrigin(github, envelope.uploadedByRun, {
    commit: plan.commit,
    base: target.base,
  });
  const approvals = await readApprovals(github, stack.rules.approval, plan, conversation);
  const baseDiff = await readBaseDiff(github, target.base, checkout);
  return {
    plan,
    history: stackHistory(records, plan.stack),
    manifest,
    job: {
      repository: github.run.repository,
      stack,
      protect: stack.rules.protect,
      maxAge: stack.maxAge,
    },
    pull: target.pull,
    now: github.now,
    origin,
    review: locateReview({
      plan,
      records,
      ownSeal: manifest.review,
      ownComment: findStackComment(conversation, plan.stack),
      summaryComment: findSummaryComment(conversation),
    }),
    files: checkout.fingerprintAsFound(scope),
    missingBaseChanges:
      baseDiff && findMissingBaseChanges(baseDiff, checkout.buildScope(scope), checkout),
    tool: isSafeToAsk(tool.setup) ? await tool.version() : undefined,
    approvals,
  };
}

/** Terragrunt runs a unit's hooks even for `version`, and a tool that is given by its path may be the pull request's own. */
function isSafeToAsk({ command, directory }: ToolSetup): boolean {
  return (command === 'terraform' || command === 'tofu') && isDirectory(directory);
}

/** Reads only the kinds of approval that the policy could count. */
async function readApprovals(
  github: GitHub,
  policy: ApprovalPolicy,
  plan: Recorded<Planned>,
  conversation: Conversation,
): Promise<Approvals> {
  const events: ApprovalEvent[] = [];
  if (plan.pull !== undefined && policy.kind !== 'environment') {
    events.push(...(await readReviews(github, plan.pull)), ...conversation.byPeople);
  }
  const writers: string[] = [];
  const relevant = events.filter((event) => couldAffectPlan(event, plan.planId));
  for (const login of unique(relevant.map((event) => event.login))) {
    if (await hasWriteAccess(github, login)) writers.push(login);
  }

  const { id, attempt, url } = github.run;
  const byDeployment = needsDeploymentApproval(policy);
  const deployments = byDeployment ? await readDeploymentApprovals(github) : [];
  const createdAt =
    byDeployment && plan.runUrl !== url ? await readRunCreationTime(github) : undefined;
  return { policy, events, writers, deployments, run: { id, attempt, createdAt } };
}
