import * as z from 'zod';
import { compactDigest } from '../digest.ts';
import { collect, isPlainParameter } from './harvest.ts';
import { anyJson, childOf, parseJson, type JsonObject } from './json.ts';

const stateFile = z.object({
  serial: z.number(),
  lineage: z.string(),
  outputs: z
    .record(z.string(), z.object({ value: anyJson, sensitive: z.boolean().optional() }))
    .nullish(),
  resources: z
    .array(
      z.object({
        module: z.string().optional(),
        type: z.string(),
        name: z.string(),
        instances: z.array(
          z.object({
            index_key: z.union([z.string(), z.number()]).optional(),
            status: z.string().optional(),
            attributes: anyJson,
            sensitive_attributes: z.array(z.array(z.object({ value: anyJson }))).nullish(),
          }),
        ),
      }),
    )
    .nullish(),
});

/** A state file, as `state pull` prints it. It holds secrets in the clear. */
export type State = z.infer<typeof stateFile>;

/** Where there is no state yet, some backends print nothing. */
export function parseState(text: string): State | undefined {
  return text.trim() === ''
    ? { serial: 0, lineage: '' }
    : stateFile.safeParse(parseJson(text)).data;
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
