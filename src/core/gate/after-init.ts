// What only running the tool can tell of a plan. The checks are separate functions, in
// the order in which they run, because each must pass before it is safe to gather the next one's
// facts. A refresh, for example, would run the code of a module that has changed.
import { differingKeys } from '../collections.ts';
import type { Manifest } from '../envelope/manifest.ts';
import type { PolicyRun } from '../envelope/plan-result.ts';
import type { Drift } from '../review/plan/drift.ts';
import { isProviderMismatch } from '../review/plan/ending.ts';
import type { Diagnostic } from '../review/plan/transcript.ts';
import { changedOutputs, type UpstreamReading } from '../review/plan/upstream.ts';
import type { Secrets } from '../review/secrets/secrets.ts';
import type { Rules } from '../stacks/settings/stack-spec.ts';
import type { Refusal } from './refusal.ts';

/** A plan that was made with Terragrunt's mock outputs would write those made-up values to real resources. */
export function checkNoMocks({
  mocked,
  upstreams,
}: Pick<Manifest, 'mocked' | 'upstreams'>): Refusal | undefined {
  // Version 1 of the manifest shows mocks only by a dependency that had no outputs at all.
  const withoutOutputs = upstreams.filter(
    ({ source, outputs }) => source.kind === 'unit' && Object.keys(outputs).length === 0,
  );
  const [upstream] = mocked ?? withoutOutputs.map(({ name }) => name);
  return upstream === undefined
    ? undefined
    : { reason: 'upstream-changed', why: 'mocked', upstream };
}

/** `init` runs with the plan's lock file, so it fails when it cannot install exactly those providers. */
export function checkProviders(initErrors: Diagnostic[]): Refusal | undefined {
  return initErrors.some(isProviderMismatch) ? { reason: 'providers-changed' } : undefined;
}

/** Both arguments map each downloaded module to a digest of its files. */
export function checkRemoteModules(
  planned: Record<string, string>,
  installed: Record<string, string>,
): Refusal | undefined {
  const names = differingKeys(planned, installed);
  return names.length > 0 ? { reason: 'code-changed', what: 'modules', names } : undefined;
}

/** Terraform does not notice when another stack's output, which the plan read, has changed since. */
export function checkUpstreams(readings: UpstreamReading[], secrets: Secrets): Refusal | undefined {
  for (const { upstream, current } of readings) {
    const outputs = changedOutputs(upstream, current);
    if (outputs.length > 0) {
      return {
        reason: 'upstream-changed',
        why: 'outputs',
        upstream: secrets.scrubAddress(upstream.name),
        outputs,
      };
    }
  }
  return undefined;
}

/** A kept approval rests on what the manifest says of the plan file. `digest` is taken from the file itself. */
export function checkProof(
  { proof }: Pick<Manifest, 'proof'>,
  digest: string | undefined,
): Refusal | undefined {
  return digest !== undefined && digest === proof?.plan
    ? undefined
    : { reason: 'tampered', what: 'proof' };
}

export function checkPolicy(run: PolicyRun): Refusal | undefined {
  return run.exitCode === 0 ? undefined : { reason: 'policy', run };
}

/** What may have let the world move on since a plan was made. */
export interface PlanExposure {
  /** In milliseconds, by GitHub's clock. */
  planAge: number;
  /** Whether the stack comes `after` one of another directory that has been applied since. */
  followsLaterApply: boolean;
}

const HOUR_MS = 3_600_000;

/** Several sets of rules can apply to a plan, and the strictest holds. */
export function needsLiveCheck(
  rules: Pick<Rules, 'verifyLive'>[],
  { planAge, followsLaterApply }: PlanExposure,
): boolean {
  return rules.some(({ verifyLive }) => verifyLive ?? (planAge > HOUR_MS || followsLaterApply));
}

export interface LiveFacts {
  /** What the plan rests on that is now different, in a way that alters its changes. */
  drift: Drift[];
  stateVersion: { planned: string; current: string };
}

/** For `verify-live`. */
export function checkLiveResources({ drift, stateVersion }: LiveFacts): Refusal | undefined {
  if (drift.length === 0) return undefined;
  // If the state has moved too, another apply made the difference, not someone outside Terraform.
  if (stateVersion.planned !== stateVersion.current) return { reason: 'state-changed' };
  return { reason: 'live-drift', drift };
}
