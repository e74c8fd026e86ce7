// What a plan read from other stacks. Terraform does not notice when that has since changed.
import { differingKeys } from '../../collections.ts';
import { sha256 } from '../../digest.ts';
import { getChild, isObject, type Json, type JsonObject, jsonText } from '../../json.ts';
import type { SourceFile } from '../../stacks/source-tree.ts';
import { findUsedOutputs } from '../../stacks/used-outputs.ts';
import { type PlanDocument, priorResources } from './document.ts';

export interface Upstream {
  /** The address of the data source, or the name of the Terragrunt dependency. */
  name: string;
  /** `settings` is the data source's configuration, as JSON. */
  source: { kind: 'state'; settings: string } | { kind: 'unit'; directory: string; file?: string };
  /** The outputs that the code names. Null when it takes them all. */
  used: string[] | null;
  /** The digest of each output. */
  outputs: Record<string, string>;
}

export function digestOutputs(outputs: Json | undefined): Record<string, string> {
  const entries = Object.entries(isObject(outputs) ? outputs : {});
  return Object.fromEntries(entries.map(([name, value]) => [name, sha256(jsonText(value))]));
}

export function findRemoteStates(document: PlanDocument, files: SourceFile[]): Upstream[] {
  return priorResources(document)
    .filter(({ mode, type }) => mode === 'data' && type === 'terraform_remote_state')
    .map(({ address, name, values }) => {
      const settings: JsonObject = {};
      for (const key of ['backend', 'config', 'workspace', 'defaults']) {
        settings[key] = getChild(values, key) ?? null;
      }
      return {
        name: address,
        source: { kind: 'state', settings: jsonText(settings) },
        used: findUsedRemoteOutputs(files, name),
        outputs: digestOutputs(getChild(values, 'outputs')),
      };
    });
}

/** An upstream as the plan saw it, and the digests of its outputs now. */
export interface UpstreamReading {
  upstream: Upstream;
  current: Record<string, string>;
}

/** The outputs that differ, of those that the code reads. */
export function changedOutputs({ used, outputs }: Upstream, now: Record<string, string>): string[] {
  return differingKeys(outputs, now).filter((name) => used?.includes(name) ?? true);
}

/** A data source that none of these files mentions lies in a remote module, which may read any output. */
function findUsedRemoteOutputs(files: SourceFile[], name: string): string[] | null {
  const used = findUsedOutputs(files, ['terraform_remote_state', name]);
  return used?.length === 0 ? null : used;
}

/** What a plan means for the stacks that read its outputs. */
export function describeOutputs(document: PlanDocument): {
  before: Record<string, string>;
  changed: string[];
} {
  const outputs = Object.entries(document.output_changes);
  const existing = outputs.flatMap(([name, { before }]) =>
    before === undefined || before === null ? [] : [[name, before] as const],
  );
  return {
    before: digestOutputs(Object.fromEntries(existing)),
    changed: outputs.filter(([, { actions }]) => actions.join() !== 'no-op').map(([name]) => name),
  };
}

export function listRemovedOutputs(document: PlanDocument): string[] {
  return Object.entries(document.output_changes)
    .filter(([, { actions }]) => actions.join() === 'delete')
    .map(([name]) => name);
}

const MAX_LISTED_OUTPUTS = 40;

/** For a record, which has little room. Null stands for every output. */
export function digestOutputNames(names: string[]): string[] | null {
  return names.length > MAX_LISTED_OUTPUTS ? null : names.map(digestOutputName);
}

function digestOutputName(name: string): string {
  return sha256(name).slice(0, 5);
}

/** Whether a plan's record lists one of these outputs as changed. In both, null stands for every output. */
export function changesAnyOutput(changed: string[] | null, read: string[] | null): boolean {
  if (changed === null || read === null) return changed?.length !== 0 && read?.length !== 0;
  return read.some((name) => changed.includes(digestOutputName(name)));
}
