// Finds the stacks of the same pull request that must be applied before this one.
import pMap from 'p-map';
import type { Checkout } from '../../adapters/git/checkout.ts';
import { fetchEnvelope, getArtifact } from '../../adapters/github/artifacts.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { listMergedPulls } from '../../adapters/github/merged.ts';
import { listStackVersions } from '../../core/config/rule-history.ts';
import type { Settings } from '../../core/config/settings.ts';
import { listAfter } from '../../core/config/stack-list.ts';
import type { Manifest } from '../../core/formats/manifest.ts';
import { createPreviewFinder } from '../../core/gate/branch.ts';
import { checkEmptyPlan, findPendingUpstreams, type OrderFacts } from '../../core/gate/order.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import type { Attempt, Planned, Recorded } from '../../core/lifecycle/events.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { assessPull } from '../../core/rounds/stack-status.ts';
import type { ChangedFiles } from '../../core/stacks/changed-files.ts';
import { missingFiles } from '../../core/stacks/gaps.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import { readChanges } from '../shared/changes.ts';
import { readRuleHistory } from '../shared/rules.ts';
import type { Services } from '../shared/services.ts';
import type { PlanRules } from './rules.ts';

export interface UpstreamRequest {
  plan: Recorded<Planned>;
  manifest: Manifest;
  target: Target;
  records: Recorded[];
  rules: PlanRules;
  /** What the pull request changes. Undefined when there is none. */
  changes: ChangedFiles | undefined;
}

export interface UpstreamFacts extends Pick<OrderFacts, 'pendingUpstreams'> {
  /** Whether it comes `after` a stack of another directory that has been applied since it was planned. */
  followsLaterApply: boolean;
}

export async function readUpstreamFacts(
  { github, step }: Services,
  { tree }: Checkout,
  settings: Pick<Settings, 'file' | 'key' | 'readSpecOf'>,
  { plan, manifest, target, records, changes, rules: { listed, history } }: UpstreamRequest,
): Promise<UpstreamFacts> {
  const { file, key } = settings;
  const { directory, upstreams } = manifest;
  const mayBeOrdered =
    listAfter(file, listed).length > 0 ||
    listStackVersions(file, history, listed).some(
      ({ stack, version }) => listAfter(version.file, stack).length > 0,
    );
  if (!changes || (upstreams.length === 0 && !mayBeOrdered)) {
    return { pendingUpstreams: [], followsLaterApply: false };
  }

  const units = upstreams.flatMap(({ source }) => (source.kind === 'unit' ? source.directory : []));
  const { graph, stackStatuses } = assessPull(tree, file, {
    changes,
    records,
    history,
    findPreview: createPreviewFinder(settings, history, target, github.run),
    dependencies: new Map([[directory, units]]),
  });
  // A stack that the settings file orders has to be found. One that is only read can be told by its outputs.
  const isSparse = tree.unreadable.size > 0;
  if (isSparse && mayBeOrdered) throw missingFiles([...tree.unreadable]);
  const pending = findPendingUpstreams(
    plan.stack,
    isSparse ? undefined : graph.get(plan.stack),
    stackStatuses,
  );

  const pendingUpstreams = await pMap(
    pending,
    async (upstream) => {
      if (!upstream.plan || upstream.isOrdered) return upstream;
      const artifact = await getArtifact(github, upstream.plan.envelopeArtifact);
      // Another stack's plan must not lie decrypted on the disk while this stack's providers run.
      const scratch = step.scratch.part('upstream');
      const envelope = await fetchEnvelope(github, scratch, artifact, upstream.plan.planId, key);
      scratch.remove();
      return envelope.kind === 'open'
        ? { ...upstream, outputs: envelope.contents.manifest.outputs }
        : upstream;
    },
    { concurrency: 1 },
  );
  const elsewhere = (graph.get(plan.stack)?.upstreams ?? [])
    .filter(({ name, isOrdered }) => isOrdered && graph.get(name)?.directory !== directory)
    .map(({ name }) => name);
  return {
    pendingUpstreams,
    followsLaterApply: await wasAppliedSince(github, elsewhere, { plan, target, records }),
  };
}

/** Looks at this pull request, and at the others that have merged. */
async function wasAppliedSince(
  github: GitHub,
  stacks: string[],
  { plan, target, records }: Pick<UpstreamRequest, 'plan' | 'target' | 'records'>,
): Promise<boolean> {
  const isLaterApply = ({ kind, stack, id }: Recorded): boolean =>
    (kind === 'applied' || kind === 'incomplete') && stacks.includes(stack) && id > plan.id;
  if (records.some(isLaterApply)) return true;
  // GraphQL gives only a stack's newest status, and that may be of a plan which followed an apply.
  const merged = await listMergedPulls(github, target.base ?? '', stacks);
  return merged
    .filter(({ pull }) => pull.number !== target.pull?.number)
    .some(({ statuses }) =>
      [...statuses.values()].some((it) => Date.parse(it.createdAt) >= plan.at),
    );
}

export async function checkEmptyPlanInOrder(
  github: GitHub,
  checkout: Checkout,
  settings: Pick<Settings, 'file' | 'readSpecOf'>,
  { target, records, attempt }: { target: Target; records: Recorded[]; attempt: Recorded<Attempt> },
): Promise<Refusal | undefined> {
  const { reads, unit } = readStackCode(checkout.tree, attempt.scope.directory);
  if (!target.pull || (reads.length === 0 && !unit)) return undefined;
  const changes = await readChanges(github, github.run, target.pull, checkout);
  const history = await readRuleHistory(github, target, changes);
  const { stackStatuses } = assessPull(checkout.tree, settings.file, {
    changes,
    records,
    history,
    findPreview: createPreviewFinder(settings, history, target, github.run),
  });
  return checkEmptyPlan(
    stackStatuses.find(({ stack }) => stack === attempt.stack),
    stackStatuses,
  );
}
