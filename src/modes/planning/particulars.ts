import { join } from 'node:path';
import { differingKeys } from '../../collections.ts';
import { isZip } from '../../envelope/archive.ts';
import type { Manifest } from '../../envelope/manifest.ts';
import { variablesOf, type PlanDocument } from '../../plan/document.ts';
import { changesVersions, type Findings } from '../../plan/findings.ts';
import { jsonText, marksAny } from '../../plan/json.ts';
import { remoteStatesOf } from '../../plan/upstream.ts';
import { portablePath } from '../../runner/machine.ts';
import { remoteModuleDigests } from '../../terraform/layout.ts';
import type { Job } from '../job.ts';
import type { Made } from './make.ts';
import type { Site } from './site.ts';

/** What the manifest says about the plan itself, as opposed to its publication. */
export type Particulars = Omit<
  Manifest,
  | 'version'
  | 'carried'
  | 'nonce'
  | 'repository'
  | 'pullRequest'
  | 'commit'
  | 'run'
  | 'lifetime'
  | 'review'
>;

export async function particularsOf(
  { settings }: Job,
  { checkout: { root }, stack }: Site,
  made: Made,
  findings: Findings,
): Promise<Particulars> {
  const { tool, where, survey, files } = made;
  const { document, dossier } = survey;
  const carried = new Set(made.carried.map(({ path }) => join(root, path)));
  const rewritten = differingKeys(files.before, files.after);
  const ephemeral = stack.variables.filter((it) => it.ephemeral).map(({ name }) => name);
  const code = stack.files.map(({ text }) => text);
  const plaintext = {
    variables: jsonText(variablesOf(document, ephemeral)),
    secrets: [...survey.secrets, ...settings.redact],
  };
  return {
    stack: settings.stack.name,
    directory: stack.directory,
    workspace: settings.stack.workspace,
    tool: { command: tool.setup.command, ...(await tool.version()) },
    code: {
      ...made.extras,
      files: files.before,
      rewritten: Object.fromEntries(rewritten.map((path) => [path, files.after[path] ?? ''])),
      remoteModules: await remoteModuleDigests(where, made.hasRemoteSource, carried),
    },
    location: { checkout: root, toolDirectory: portablePath(root, where) },
    changes: plannedSteps(document),
    counts: dossier.review.counts,
    protect: settings.protect,
    changesProviders: changesVersions(findings.providerChanges),
    computesOutputs: Object.values(document.output_changes).some((it) =>
      marksAny(it.after_unknown),
    ),
    showValues: dossier.showValues,
    initArgs: settings.args.init,
    backendConfig: made.backendConfig,
    ephemeralVariables: ephemeral,
    plaintext: isZip(made.plan) ? plaintext : null,
    upstreams: [...made.dependencies, ...remoteStatesOf(document, code)],
  };
}

/** With addresses as they are, since `protect` must match those that the review hides. */
function plannedSteps(document: PlanDocument): Manifest['changes'] {
  return document.resource_changes
    .filter(({ mode, change }) => mode === 'managed' && change.actions.join() !== 'no-op')
    .map(({ address, type, change, previous_address: movedFrom }) => ({
      address,
      type,
      steps: change.actions,
      movedFrom,
    }));
}
