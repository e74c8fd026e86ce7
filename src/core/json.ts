/** A number that a double cannot hold. It keeps its digits. */
class ExactNumber {
  private readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
  }

  toString(): string {
    return this.digits;
  }

  toJSON(): unknown {
    return (JSON as JSON & { rawJSON(text: string): unknown }).rawJSON(this.digits);
  }
}

export type Json = null | boolean | number | ExactNumber | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

/** Values that are nested deeper are not taken apart. */
export const MAX_DEPTH = 64;
/** Longer strings are not compared or shown. */
export const MAX_COMPARED_LENGTH = 1_000_000;

const LONG_NUMBER = /[:,[]\s*-?(?:[\d.]{16}|[\d.]+[eE][+-]?\d{3})/;

/** Returns undefined for bad JSON. A parser's own message is never passed on: it quotes the input. */
export function parseJson(text: string): Json | undefined {
  try {
    // A reviver makes parsing several times slower, and few documents need it.
    return JSON.parse(text, LONG_NUMBER.test(text) ? keepDigits : undefined) as Json;
  } catch {
    return undefined;
  }
}

function keepDigits(_key: string, value: unknown, { source }: { source?: string } = {}): unknown {
  const isRounded = typeof value === 'number' && source !== undefined && String(value) !== source;
  return isRounded ? new ExactNumber(source) : value;
}

/** The object or array that a string holds, if it holds one that is not too deep to take apart. */
export function embeddedJson(value: Json | undefined): Json | undefined {
  const parsed = typeof value === 'string' && /^\s*[[{]/.test(value) ? parseJson(value) : undefined;
  return isTooDeep(parsed) ? undefined : parsed;
}

export function isTooDeep(value: Json | undefined, levelsLeft = MAX_DEPTH): boolean {
  if (!isContainer(value)) return false;
  return levelsLeft === 0 || Object.values(value).some((item) => isTooDeep(item, levelsLeft - 1));
}

export function jsonText(value: Json): string {
  return JSON.stringify(value);
}

/** Absent counts as null. */
export function isSame(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a === 'string' || typeof b === 'string') return false;
  return jsonText(a ?? null) === jsonText(b ?? null);
}

export function isObject(value: Json | undefined): value is JsonObject {
  return isContainer(value) && !Array.isArray(value);
}

export function isContainer(value: Json | undefined): value is Json[] | JsonObject {
  return typeof value === 'object' && value !== null && !(value instanceof ExactNumber);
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

/** The items of a list. Any other value has none. */
export function asList(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

export function objectKeys(value: Json | undefined): string[] {
  return isObject(value) ? Object.keys(value) : [];
}
