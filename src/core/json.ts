import { LosslessNumber, parse, stringify } from 'lossless-json';

/** Numbers that a double cannot hold keep their digits, as a `LosslessNumber`. */
export type Json = null | boolean | number | LosslessNumber | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

const LONG_NUMBER = /[:,[]\s*-?(?:[\d.]{16}|[\d.]+[eE][+-]?\d{3})/;

/** Returns undefined for bad JSON. A parser's own message is never passed on: it quotes the input. */
export function parseJson(text: string): Json | undefined {
  try {
    if (!LONG_NUMBER.test(text)) return JSON.parse(text) as Json;
    return parse(text, null, (digits) =>
      String(Number(digits)) === digits ? Number(digits) : new LosslessNumber(digits),
    ) as Json;
  } catch {
    return undefined;
  }
}

/** The object or array that a string holds, if it holds one. */
export function embeddedJson(value: Json | undefined): Json | undefined {
  return typeof value === 'string' && /^\s*[[{]/.test(value) ? parseJson(value) : undefined;
}

export function jsonText(value: Json): string {
  if (value instanceof LosslessNumber) return value.toString();
  return typeof value === 'object' ? (stringify(value) ?? '') : JSON.stringify(value);
}

/** Absent counts as null. */
export function isSame(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  return typeof (a ?? null) === typeof (b ?? null) && jsonText(a ?? null) === jsonText(b ?? null);
}

export function isObject(value: Json | undefined): value is JsonObject {
  return isContainer(value) && !Array.isArray(value);
}

export function isContainer(value: Json | undefined): value is Json[] | JsonObject {
  return typeof value === 'object' && value !== null && !(value instanceof LosslessNumber);
}

export function getChild(value: Json | undefined, key: string | number): Json | undefined {
  if (!isContainer(value) || !Object.hasOwn(value, key)) return undefined;
  return (value as JsonObject)[key];
}

/** Absent, null, '', [] or {}: providers swap these for one another without meaning anything. */
export function isEmpty(value: Json | undefined): boolean {
  return isContainer(value) ? Object.keys(value).length === 0 : (value ?? '') === '';
}

/** A text that is the same for values that differ only in empty attributes, or in the order of keys. */
export function canonicalText(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(canonicalText).join()}]`;
  if (!isObject(value)) return jsonText(value);
  const entries = Object.entries(value).filter(([, item]) => !isEmpty(item));
  return `{${entries
    .map(([key, item]) => `${JSON.stringify(key)}:${canonicalText(item)}`)
    .sort()
    .join()}}`;
}

/** Whether a tree of marks, such as `after_unknown`, marks anything. */
export function marksAny(marks: Json | undefined): boolean {
  return marks === true || (isContainer(marks) && Object.values(marks).some(marksAny));
}

/** Every string and number in a value, as text. */
export function* leafValues(value: Json | undefined): Generator<string> {
  if (isContainer(value)) for (const item of Object.values(value)) yield* leafValues(item);
  else if (value !== undefined && value !== null) yield value.toString();
}
