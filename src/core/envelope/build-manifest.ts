import { isZip } from '../archive.ts';
import { differingKeys, unique } from '../collections.ts';
import { sha256 } from '../digest.ts';
import { jsonText, marksAny } from '../json.ts';
import { changesVersions } from '../review/findings/findings.ts';
import { findDestroyedKind, isReportable } from '../review/plan/changes.ts';
import { findListedProvisioners } from '../review/plan/configuration.ts';
import { type PlanDocument, plannedVariables } from '../review/plan/document.ts';
import { withoutKeys } from '../review/plan/provisioners.ts';
import { describeOutputs } from '../review/plan/upstream.ts';
import { hasFlag } from '../stacks/settings/arguments.ts';
import type { StackSpec } from '../stacks/settings/stack-spec.ts';
import type { Manifest, UnsealedManifest } from './manifest.ts';
import type { PlanResult } from './plan-result.ts';

/** What a manifest says about where and how its plan was published. */
export type ManifestHeader = Pick<
  Manifest,
  'nonce' | 'repository' | 'pullRequest' | 'commit' | 'run' | 'request' | 'lifetime' | 'review'
>;

/** Everything that apply needs to judge the plan and to run it, without repeating the plan job's inputs. */
export function buildManifest(
  header: ManifestHeader,
  stack: StackSpec,
  result: PlanResult,
  redact: string[],
): UnsealedManifest {
  const { document, reviewInput, scope, files, ephemeralVariables } = result;
  const rewritten = differingKeys(files.before, files.after);
  const plaintext = {
    variables: jsonText(plannedVariables(document, ephemeralVariables)),
    secrets: [...result.secrets, ...redact],
  };
  return {
    ...header,
    stack: stack.name,
    directory: stack.directory,
    workspace: stack.workspace,
    settings: { environment: stack.environment, inputs: stack.fileSettings },
    tool: result.tool,
    code: {
      paths: scope.paths,
      modules: scope.modules,
      watch: scope.watch,
      others: scope.others,
      files: files.before,
      rewritten: Object.fromEntries(rewritten.map((path) => [path, files.after[path] ?? ''])),
      remoteModules: result.remoteModules,
    },
    location: result.location,
    changes: listPlannedSteps(document),
    reviewed: digestReviewed(document),
    counts: reviewInput.review.counts,
    protect: stack.rules.protect,
    changesProviders: changesVersions(reviewInput.findings.providerChanges),
    computesOutputs: Object.values(document.output_changes).some((output) =>
      marksAny(output.after_unknown),
    ),
    refreshed: !hasFlag(reviewInput.findings.planArgs, 'refresh', 'false'),
    showValues: reviewInput.showValues,
    initArgs: stack.args.init,
    backendConfig: result.backendConfig,
    ephemeralVariables,
    // A plan file is a zip, unless OpenTofu has encrypted it.
    plaintext: isZip(result.planFile) ? plaintext : null,
    upstreams: result.upstreams,
    outputs: describeOutputs(document),
    proof: result.proof,
    mocked: reviewInput.findings.mockedDependencies,
  };
}

/** The review hides secret instance keys, but `protect` must match the real addresses, so these are not scrubbed. */
export function listPlannedSteps(document: PlanDocument): Manifest['changes'] {
  return document.resource_changes
    .filter(({ mode, change }) => mode === 'managed' && change.actions.join() !== 'no-op')
    .map((resource) => ({
      address: resource.address,
      type: resource.type,
      steps: resource.change.actions,
      movedFrom: resource.previous_address,
      kind: findDestroyedKind(resource),
    }));
}

/** A digest of all that a review is made from. The same plan file always gives the same one. */
export function digestReviewed(document: PlanDocument): string {
  const resources = unique(document.resource_changes.map(({ address }) => withoutKeys(address)));
  const parts = [
    ...document.resource_changes.filter(isReportable),
    ...document.resource_drift,
    ...Object.entries(document.output_changes),
    ...document.action_invocations,
    ...resources.map((resource) => [resource, findListedProvisioners(document, resource)]),
  ];
  return sha256(
    parts
      .map((part) => sha256(JSON.stringify(part)))
      .sort()
      .join(),
  );
}
