// Finds the stacks of the same pull request that must be applied before this one.
import pMap from 'p-map';
import type { Checkout } from '../../adapters/git/checkout.ts';
import { fetchEnvelope, getArtifact } from '../../adapters/github/artifacts.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import type { Settings } from '../../core/config/settings.ts';
import { describeStack } from '../../core/config/stack-list.ts';
import type { Manifest } from '../../core/formats/manifest.ts';
import { checkEmptyPlan, findPendingUpstreams, type OrderFacts } from '../../core/gate/order.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import type { Attempt, Planned, Recorded } from '../../core/lifecycle/events.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { assessPull } from '../../core/rounds/stack-status.ts';
import type { ChangedFiles } from '../../core/stacks/changed-files.ts';
import { missingFiles } from '../../core/stacks/gaps.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import { readChanges } from '../shared/changes.ts';

export interface UpstreamRequest {
  plan: Recorded<Planned>;
  manifest: Manifest;
  records: Recorded[];
  /** What the pull request changes. Undefined when there is none. */
  changes: ChangedFiles | undefined;
}

export async function readPendingUpstreams(
  github: GitHub,
  { tree }: Checkout,
  { file, key }: Pick<Settings, 'file' | 'key'>,
  { plan, manifest, records, changes }: UpstreamRequest,
): Promise<OrderFacts['pendingUpstreams']> {
  const { directory, settings, upstreams } = manifest;
  const own = describeStack(file, { directory, environment: settings.environment });
  const mayBeOrdered =
    own.after.length > 0 || Boolean(file.environments.get(own.environment)?.after.length);
  if (!changes || (upstreams.length === 0 && !mayBeOrdered)) return [];

  const units = upstreams.flatMap(({ source }) => (source.kind === 'unit' ? source.directory : []));
  const { graph, stackStatuses } = assessPull(tree, file, {
    changes,
    records,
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

  return pMap(
    pending,
    async (upstream) => {
      if (!upstream.plan || upstream.isOrdered) return upstream;
      const artifact = await getArtifact(github, upstream.plan.envelopeArtifact);
      const envelope = await fetchEnvelope(github, artifact, upstream.plan.planId, key);
      return envelope.kind === 'open'
        ? { ...upstream, outputs: envelope.contents.manifest.outputs }
        : upstream;
    },
    { concurrency: 1 },
  );
}

export async function checkEmptyPlanInOrder(
  github: GitHub,
  checkout: Checkout,
  { file }: Pick<Settings, 'file'>,
  { target, records, attempt }: { target: Target; records: Recorded[]; attempt: Recorded<Attempt> },
): Promise<Refusal | undefined> {
  const { reads, unit } = readStackCode(checkout.tree, attempt.scope.directory);
  if (!target.pull || (reads.length === 0 && !unit)) return undefined;
  const changes = await readChanges(github, github.run, target.pull, checkout);
  const { stackStatuses } = assessPull(checkout.tree, file, { changes, records });
  return checkEmptyPlan(
    stackStatuses.find(({ stack }) => stack === attempt.stack),
    stackStatuses,
  );
}
