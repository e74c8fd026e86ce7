// What Planseal's schemas need beyond valibot's own parts. Its `object` takes an array too, so a
// stored format must have a required field.
import * as v from 'valibot';
import { isObject, type Json } from './json.ts';

/** Undefined when the input does not fit. The reasons are dropped, since they quote the input. */
export function parseAs<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(schema, input, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** A part of a parsed document that is passed on unread. */
export const anyJson = v.optional(v.unknown() as v.GenericSchema<Json>);

/** A whole number that is written as text. */
export const numericString = v.pipe(v.string(), v.transform(Number), v.safeInteger());

/** `v.record` drops keys such as `constructor`, and a file, a variable or an output may have that name. */
export function dictionary<Value>(
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<string, Value>> {
  return v.pipe(
    v.custom<Record<string, unknown>>((input) => isObject(input as Json)),
    v.transform((input) => Object.entries(input)),
    v.array(v.tuple([v.string(), value])),
    v.transform((entries) => Object.fromEntries(entries)),
  );
}
