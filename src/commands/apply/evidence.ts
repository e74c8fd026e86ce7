// Gathers the evidence for `core/gate/checks.ts`. Nothing here runs the checkout's code.

import type { Comparison } from '../../adapters/github/commits.ts';
import { judgeApproval } from '../../core/approval/consent.ts';
import type { DeploymentFacts } from '../../core/approval/deployments.ts';
import { unique } from '../../core/collections.ts';
import type { FetchedEnvelope } from '../../core/envelope/envelope.ts';
import { type Manifest, sealedScope } from '../../core/envelope/manifest.ts';
import { buildProof } from '../../core/envelope/proof.ts';
import { isBot, type Pull } from '../../core/events/pull.ts';
import type { UnmergedApply } from '../../core/gate/base.ts';
import { createPreviewFinder } from '../../core/gate/branch.ts';
import { describeCode, type Evidence, type SealedEvidence } from '../../core/gate/evidence.ts';
import { describeReview } from '../../core/gate/keyless.ts';
import { type Origin, ranReviewedWorkflow } from '../../core/gate/origin.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import { shortSeal } from '../../core/ledger/comment.ts';
import type { Failed, Planned, Recorded } from '../../core/ledger/events.ts';
import type { StackGraph } from '../../core/ledger/graph.ts';
import { countsFewerFiles, migrateRequest } from '../../core/ledger/migrations/plans.ts';
import { type Conversation, listComments, type Snapshot } from '../../core/ledger/snapshot.ts';
import { stackHistory } from '../../core/ledger/state.ts';
import type { Target } from '../../core/ledger/target.ts';
import { findTwinInRecords } from '../../core/ledger/twins.ts';
import { Failure } from '../../core/outcome.ts';
import type { ShownReview } from '../../core/render/review-proof.ts';
import { EVERYTHING, isProtected } from '../../core/review/plan/protect.ts';
import {
  type ApprovalPolicy,
  needsDeploymentApproval,
} from '../../core/stacks/settings/approval.ts';
import { badInputs } from '../../core/stacks/settings/problems.ts';
import type { RuleHistory } from '../../core/stacks/settings/rule-history.ts';
import {
  asksForOtherPlan,
  describeStack,
  type ListedStack,
  type StackPlace,
} from '../../core/stacks/settings/stack-list.ts';
import { findTiming, type Rules, type StackSpec } from '../../core/stacks/settings/stack-spec.ts';
import type { Job } from '../job/services.ts';
import { readConsentFacts } from '../shared/approvals.ts';
import { readBaseDiff } from '../shared/changes.ts';
import { readWholeManifest } from '../shared/first-release.ts';
import { listPolicies, readChangesAndRules, readStackRules } from '../shared/rules.ts';
import { findUndoneApply, readUnmergedApplies } from '../shared/unmerged.ts';
import { isStillRetired } from './retirement.ts';
import type { ApplyTurn } from './turn.ts';
import { assessOrder, readUpstreamFacts } from './upstreams.ts';

/** What is known of a plan once its envelope is open, and does not change afterwards. */
export interface OpenedPlan extends Pick<
  SealedEvidence,
  'manifest' | 'origin' | 'files' | 'checkoutSettings'
> {
  plan: Recorded<Planned>;
  lockFile: Uint8Array | undefined;
}

/** The settings that a plan is applied with, and the rules that it must pass. */
export interface PlanRules {
  /** The job's stack, with the present settings of the plan's directory and environment. */
  stack: StackSpec;
  /** The stack as the checkout's settings file lists it. */
  listed: ListedStack;
  /** The rules of the default branch and of the base, where those differ from the checkout's. */
  others: Rules[];
}

export interface Gathered {
  evidence: Evidence;
  rules: PlanRules;
  changes: Comparison | undefined;
  history: RuleHistory;
  graph: StackGraph;
  undone: UnmergedApply | undefined;
}

export async function openPlan(
  { services, checkout, ref }: ApplyTurn,
  recorded: Recorded<Planned>,
  envelope: Extract<FetchedEnvelope, { kind: 'open' }>,
): Promise<OpenedPlan> {
  const manifest = await readWholeManifest(
    services.github,
    checkout,
    recorded,
    envelope.contents.manifest,
  );
  const origin = await readOrigin(services, envelope.uploadedByRun, ref.target);
  const paths = unique([
    ...checkout.listFiles(sealedScope(manifest)),
    ...Object.keys(manifest.code.files),
  ]);
  const ownReview = manifest.review === null ? 'job' : 'comment';
  return {
    // Any workflow can add to the ledger. So what the envelope says counts, since that is tied to its run.
    plan: {
      ...recorded,
      request: migrateRequest(manifest, origin, recorded),
      shownIn: recorded.shownIn === 'summary' ? 'summary' : ownReview,
      seal: manifest.review === null ? undefined : shortSeal(manifest.review),
    },
    manifest,
    origin,
    lockFile: envelope.contents.lockFile,
    files: await checkout.takeFingerprint(paths, { asGitSees: countsFewerFiles(manifest) }),
    checkoutSettings: await checkout.findSettings(paths),
  };
}

/** Where the workflow came from that uploaded an envelope. */
function readOrigin(
  { github, once }: Job,
  runId: number,
  { commit, base }: Target,
): Promise<Origin> {
  return once(['origin', runId, commit], async () => {
    const run = await github.readRun(runId);
    if (!run) {
      throw new Failure({
        reason: 'github',
        cause: 'The run that made this plan has been deleted.',
        next: 'Re-run this job.',
      });
    }
    const origin = { ...run, onTrunk: false };
    // Looking into a branch's history costs requests, so it is done only when the answer depends on it.
    if (ranReviewedWorkflow(origin, commit)) return origin;
    const { defaultBranch, defaultTip, baseTip } = await github.readTips(base);
    const tip = new Map([
      [defaultBranch, defaultTip],
      [base, baseTip],
    ]).get(run.branch ?? '');
    // The name alone proves nothing: a tag can be called `main` too.
    const onTrunk =
      tip !== undefined &&
      (tip === run.commit || (await github.compareCommits(run.commit, tip)).contains);
    return { ...origin, onTrunk };
  });
}

/** An approval is kept only with `mayKeep`, since the plan file is checked against its proof only if the first verdict rested on that. */
export async function gatherEvidence(
  turn: ApplyTurn,
  opened: OpenedPlan,
  snapshot: Snapshot,
  { mayKeep, ownClaim }: { mayKeep: boolean; ownClaim?: number },
): Promise<Gathered> {
  const { services, settings, checkout } = turn;
  const { run, github } = services;
  const { file } = settings;
  const { manifest } = opened;
  const { pull, records, ledger, conversation } = snapshot;
  const scope = sealedScope(manifest);

  const { changes: ofEvent, history } = await readChangesAndRules(services, snapshot, checkout);
  const changes = pull && ofEvent;
  const rules = await readPlanRules(
    turn,
    { directory: manifest.directory, environment: manifest.settings.environment },
    history,
  );
  const policies = listPolicies({ own: rules.stack.rules, others: rules.others });
  const { graph, pendingUpstreams } = await readUpstreamFacts(turn, snapshot, {
    ...opened,
    changes,
    history,
    listed: rules.listed,
  });
  const unmerged = await readUnmergedApplies(
    services,
    checkout,
    snapshot,
    [opened.plan.stack],
    ownClaim,
  );
  const undone = findUndoneApply(checkout, scope, unmerged.get(opened.plan.stack));

  const retires = opened.plan.retiresFrom !== undefined;
  const protect = retires
    ? EVERYTHING
    : [manifest, rules.stack.rules, ...rules.others].flatMap((it) => it.protect);
  const baseDiff = await readBaseDiff(github, snapshot, checkout);
  const protectedAddresses = manifest.changes
    .filter((change) => isProtected(change, protect))
    .map(({ address }) => services.log.secrets.scrubAddress(address));
  const plan = {
    ...opened.plan,
    destroysProtected: retires || protectedAddresses.length > 0,
    proof: mayKeep ? buildProof(opened, changes, rules.listed.matrix) : undefined,
  };
  const deployment = await readDeploymentFacts(services, policies, manifest, pull);
  const facts = await readConsentFacts(services, checkout, {
    snapshot,
    changes,
    graph,
    plans: [{ plan, place: rules.listed, policies }],
    membersToken: settings.membersToken,
    deployers: deployment?.given.map(({ login }) => login),
    readDebts: async (stack) =>
      (await assessOrder(turn, snapshot, { changes, history })).branch.standings.get(stack)
        ?.debts ?? [],
  });
  const consentFacts = facts.get(plan.planId);

  const evidence: Evidence = {
    attempt: plan,
    history: stackHistory(records, plan.stack),
    pull,
    now: github.now(),
    maxAge: rules.stack.maxAge,
    isStored: true,
    place: {
      preview: createPreviewFinder(settings, history, snapshot, run)(rules.listed),
      twin: findTwinInRecords({ file, index: checkout.tree.index, since: baseDiff }, records, plan),
    },
    review: describeReview(plan, ledger, conversation),
    code: describeCode(checkout, scope, baseDiff),
    sealed: {
      ...opened,
      repository: run.repository,
      stack: rules.stack,
      settingsChanged:
        rules.listed.environment !== manifest.settings.environment ||
        asksForOtherPlan(file, rules.listed, manifest.settings.inputs),
      undoesPull: undone?.pull.state === 'open' ? undone.pull.number : undefined,
      policies,
      pendingUpstreams,
      isTooEarly:
        turn.ref.inRound &&
        pull?.state === 'open' &&
        findTiming([rules.stack.rules, ...rules.others]) !== 'before-merge',
      isRetired:
        retires &&
        (await isStillRetired(turn, snapshot, {
          plan,
          listed: rules.listed,
          baseDiff,
          changes,
          history,
        })),
    },
    approval:
      consentFacts &&
      judgeApproval({
        ...consentFacts,
        isOutOfTurn: pendingUpstreams.some(({ isOrdered }) => isOrdered),
        freeze: settings.freeze,
        deployment,
        protectedAddresses,
      }),
  };
  return { evidence, rules, changes, history, graph, undone };
}

/** A job that has only a `plan-id` learns its directory and environment from the plan. */
export async function readPlanRules(
  { services, settings, checkout }: ApplyTurn,
  planned: StackPlace,
  history: RuleHistory,
): Promise<PlanRules> {
  const { stack: job, file, readSpecOf } = settings;
  const { directory } = planned;
  const environment = (job.directory === directory && job.environment) || planned.environment;
  const listed = describeStack(file, { directory, environment });
  const { spec, problems } = readSpecOf(listed);
  if (problems.length > 0) throw badInputs(problems);
  const { own, others } = (
    await readStackRules(services.github, checkout, settings, history, [listed])
  )(listed);
  return { stack: { ...job, ...spec, rules: own }, listed, others };
}

/** Undefined when no rule asks for a deployment's approval. GitHub cannot take one back, so they are read once. */
async function readDeploymentFacts(
  { run, github, once }: Job,
  policies: ApprovalPolicy[],
  manifest: Manifest,
  pull: Pull | undefined,
): Promise<DeploymentFacts | undefined> {
  const environments = unique(policies.filter(needsDeploymentApproval).map((it) => it.environment));
  if (environments.length === 0) return undefined;
  const given = await once(['deployments'], github.readDeploymentApprovals);
  const isOwnPlan = manifest.run.id === run.id && manifest.run.approvals !== undefined;
  const createdAt = isOwnPlan
    ? undefined
    : (await once(['own run'], () => github.readRun(run.id)))?.createdAt;

  // "Prevent self-review" bars whoever started the run. A round, or a new plan that Planseal asks for, is
  // started by a token. So where that setting is on, the person behind the plan is barred here.
  const isBarring =
    isBot(run.actor) &&
    (await Promise.all(environments.map((name) => github.preventsSelfReview(name)))).includes(true);
  const asked = manifest.request?.by.filter((login) => !isBot(login)) ?? [];
  const behind = asked.length > 0 ? asked : [pull?.author ?? ''];
  return {
    given,
    barred: isBarring ? behind : [],
    run: { id: run.id, attempt: run.attempt, createdAt },
    planningRun: manifest.run,
  };
}

/** The reviews that people could read. Undefined when the plan's report is gone, so that nobody can tell what the summary comment showed. */
export async function readShownReviews(
  { reports }: Job,
  plan: Recorded<Planned>,
  conversation: Conversation,
): Promise<ShownReview[] | undefined> {
  // The comment that names the plan counts, even if the envelope says that there is none.
  const shown = listComments(conversation, plan.stack)
    .filter(({ marker }) => marker.plan === plan.planId)
    .map((page): ShownReview => ({ kind: 'comment', page }));
  if (plan.shownIn !== 'summary') return shown;
  const brief = (await reports.findText(plan))?.brief;
  return brief && [...shown, { kind: 'brief', brief }];
}

/** An attempt that was itself stopped by another pull request's apply left no plan. While that still holds, it is the better reason. */
export async function checkStillUnmerged(
  { services, checkout }: ApplyTurn,
  snapshot: Snapshot,
  attempt: Recorded<Failed>,
): Promise<Refusal | undefined> {
  if (attempt.reason !== 'unmerged-apply') return undefined;
  const applies = await readUnmergedApplies(services, checkout, snapshot, [attempt.stack]);
  const pull = findUndoneApply(checkout, attempt.scope, applies.get(attempt.stack))?.pull;
  return pull?.state === 'open' ? { reason: 'unmerged-apply', pull: pull.number } : undefined;
}
