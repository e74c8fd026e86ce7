import * as v from 'valibot';
import { compactDigest } from '../digest.ts';
import { collect, isPlainParameter } from './harvest.ts';
import { childOf, parseJson, type JsonObject } from './json.ts';
import { anyJson, readAs, recordOf } from './schema.ts';

const stateFile = v.object({
  serial: v.number(),
  lineage: v.string(),
  outputs: v.nullish(recordOf(v.object({ value: anyJson, sensitive: v.optional(v.boolean()) }))),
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

/** Where there is no state yet, some backends print nothing. */
export function parseState(text: string): State | undefined {
  return text.trim() === '' ? { serial: 0, lineage: '' } : readAs(stateFile, parseJson(text));
}

/** Differs whenever Terraform would call a plan of the earlier state stale. */
export function stateVersionOf({ serial, lineage }: State): string {
  // A backend invents a lineage for a state that was never written.
  return compactDigest(serial === 0 ? '' : `${lineage} ${serial}`).slice(0, 16);
}

export function outputsOf(state: State): JsonObject {
  return Object.fromEntries(
    Object.entries(state.outputs ?? {}).map(([name, { value }]) => [name, value ?? null]),
  );
}

export function secretsInState(state: State): Set<string> {
  const found = new Set<string>();
  for (const { value, sensitive } of Object.values(state.outputs ?? {})) {
    collect(value, sensitive, found);
  }
  const objects = (state.resources ?? []).flatMap(({ type, instances }) =>
    instances.filter(({ attributes }) => !isPlainParameter(type, attributes)),
  );
  for (const { attributes, sensitive_attributes } of objects) {
    collect(attributes, undefined, found);
    for (const path of sensitive_attributes ?? []) {
      const marked = path.reduce((value, step) => {
        const key = childOf(step.value, 'value') ?? step.value;
        return typeof key === 'string' || typeof key === 'number' ? childOf(value, key) : value;
      }, attributes);
      collect(marked, true, found);
    }
  }
  return found;
}

export function taintedIn(state: State): string[] {
  return (state.resources ?? []).flatMap(({ module, type, name, instances }) =>
    instances
      .filter(({ status }) => status === 'tainted')
      .map(
        ({ index_key: key }) =>
          `${module ? `${module}.` : ''}${type}.${name}${key === undefined ? '' : `[${JSON.stringify(key)}]`}`,
      ),
  );
}
