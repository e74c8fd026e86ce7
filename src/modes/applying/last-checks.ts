// The checks that need the tool, and so come after the gate and `init`.
import type { Contents } from '../../envelope/envelope.ts';
import type { Manifest } from '../../envelope/manifest.ts';
import type { Objection } from '../../gate/objection.ts';
import { Failure } from '../../outcome.ts';
import { liveDriftOf } from '../../plan/drift.ts';
import { stateVersionOf } from '../../plan/state.ts';
import { changedOutputs } from '../../plan/upstream.ts';
import type { Checkout } from '../../runner/checkout.ts';
import { runPolicy } from '../../runner/policy.ts';
import { refresh, plannedStateVersion } from '../../terraform/refresh.ts';
import type { Shown, Tool } from '../../terraform/tool.ts';
import { currentOutputs } from '../../terraform/upstreams.ts';
import type { Job } from '../job.ts';

export async function checkUpstreams(
  job: Job,
  { root }: Checkout,
  { upstreams }: Manifest,
  tool: Tool,
): Promise<Objection | undefined> {
  const now = await currentOutputs(job, tool, root, upstreams);
  for (const upstream of upstreams) {
    const outputs = changedOutputs(upstream, now.get(upstream.name) ?? {});
    if (outputs.length > 0) {
      return {
        reason: 'upstream-changed',
        upstream: job.log.secrets.scrubAddress(upstream.name),
        outputs,
      };
    }
  }
  return undefined;
}

/** This job's own `policy-command`, and `verify-live`. */
export async function checkPlan(
  job: Job,
  { manifest, plan }: Contents,
  tool: Tool,
  shown: Shown,
): Promise<Objection | undefined> {
  const { settings, log } = job;
  const refusal =
    settings.policyCommand.length > 0
      ? (await runPolicy(job, settings.policyCommand, shown.json())).refusal
      : undefined;
  if (refusal) throw new Failure(refusal);
  if (!settings.verifyLive) return undefined;

  const live = await refresh(tool, 'Verify the live objects');
  const drift = liveDriftOf(shown.document, live.document, {
    secrets: log.secrets,
    showValues: settings.showValues ?? manifest.showValues,
  });
  if (drift.length === 0) return undefined;
  const byAnotherApply =
    (await plannedStateVersion(plan, tool)) !== stateVersionOf((await tool.pullState()).state);
  return byAnotherApply ? { reason: 'state-changed' } : { reason: 'live-drift', drift };
}
