import * as v from 'valibot';
import { compactDigest } from '../../digest.ts';
import { getChild, type JsonObject, parseJson } from '../../json.ts';
import { anyJson, dictionary, parseAs } from '../../schema.ts';
import { collectSecrets, isPlainParameter } from '../secrets/collect.ts';
import { FoundSecrets } from '../secrets/found.ts';

const stateFile = v.object({
  serial: v.number(),
  lineage: v.string(),
  outputs: v.nullish(dictionary(v.object({ value: anyJson, sensitive: v.optional(v.boolean()) }))),
  resources: v.nullish(
    v.array(
      v.object({
        module: v.optional(v.string()),
        type: v.string(),
        name: v.string(),
        instances: v.array(
          v.object({
            index_key: v.optional(v.union([v.string(), v.number()])),
            status: v.optional(v.string()),
            attributes: anyJson,
            sensitive_attributes: v.nullish(v.array(v.array(v.object({ value: anyJson })))),
          }),
        ),
      }),
    ),
  ),
});

/** A state file, as `state pull` prints it. It holds secrets in the clear. */
export type State = v.InferOutput<typeof stateFile>;

export type StateVersion = Pick<State, 'lineage' | 'serial'>;

/** Returns undefined for a text that is no state. Some backends print nothing while there is no state yet. */
export function parseState(text: string): State | undefined {
  return text.trim() === '' ? { serial: 0, lineage: '' } : parseAs(stateFile, parseJson(text));
}

/** Differs whenever Terraform would call a plan of the earlier state stale. */
export function digestStateVersion({ serial, lineage }: StateVersion): string {
  // A backend invents a lineage for a state that was never written.
  return compactDigest(serial === 0 ? '' : `${lineage} ${serial}`).slice(0, 16);
}

export function stateOutputs(state: State): JsonObject {
  return Object.fromEntries(
    Object.entries(state.outputs ?? {}).map(([name, { value }]) => [name, value ?? null]),
  );
}

export function secretsInState(state: State): string[] {
  const found = new FoundSecrets();
  for (const { value, sensitive } of Object.values(state.outputs ?? {})) {
    collectSecrets(value, sensitive, found);
  }
  const instances = (state.resources ?? []).flatMap((resource) =>
    resource.instances.filter(({ attributes }) => !isPlainParameter(resource.type, attributes)),
  );
  for (const { attributes, sensitive_attributes } of instances) {
    collectSecrets(attributes, undefined, found);
    for (const path of sensitive_attributes ?? []) {
      const marked = path.reduce((value, step) => {
        const key = getChild(step.value, 'value') ?? step.value;
        return typeof key === 'string' || typeof key === 'number' ? getChild(value, key) : value;
      }, attributes);
      collectSecrets(marked, true, found);
    }
  }
  return found.list();
}

export function taintedAddresses(state: State): string[] {
  return (state.resources ?? []).flatMap(({ module, type, name, instances }) => {
    const resource = [module, type, name].filter(Boolean).join('.');
    return instances
      .filter(({ status }) => status === 'tainted')
      .map(({ index_key: key }) =>
        key === undefined ? resource : `${resource}[${JSON.stringify(key)}]`,
      );
  });
}
