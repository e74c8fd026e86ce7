// The one value that an expression has for a stack, as the tool would work it out. `values.ts` gives all that
// it could be, which suits the search for files. A state's address needs the value itself, or the word that it is unknown.
import { basename, dirname } from 'node:path/posix';
import type { Call, Expression, Reference } from '../expression.ts';
import { isKnown, type Names, REPOSITORY_ROOT } from '../values.ts';

/** Numbers and booleans are their text. Undefined is what only the tool can know. */
export type Value = string | Value[] | Fields | undefined;

export interface Fields {
  entries: Map<string, Value>;
  /** Whether it may have further keys. */
  isOpen: boolean;
}

/** What the names and functions of one module or file mean. */
export interface Meanings {
  read(steps: Reference['steps']): Value;
  /** For the functions that only this kind of file has. */
  call?(name: string, args: string[]): string | undefined;
}

/** For an expression that can refer to nothing, as in a var file. */
export const NO_MEANINGS: Meanings = { read: () => undefined };

export function isFields(value: Value): value is Fields {
  return typeof value === 'object' && !Array.isArray(value);
}

export function asText(value: Value): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function stepInto(value: Value, steps: Reference['steps']): Value {
  return steps.reduce((outer, key) => {
    if (key === undefined || typeof outer !== 'object') return undefined;
    return Array.isArray(outer) ? outer[Number(key)] : outer.entries.get(key);
  }, value);
}

export function valueOf(expression: Expression | undefined, meanings: Meanings): Value {
  if (!expression) return undefined;
  const evaluateAll = (items: Expression[]): Value[] => items.map((it) => valueOf(it, meanings));
  switch (expression.kind) {
    case 'literal':
      return expression.text;
    case 'template': {
      const parts = evaluateAll(expression.items);
      return parts.length === 1 ? parts[0] : asTexts(parts)?.join('');
    }
    case 'reference': {
      const keys = evaluateAll(expression.items).map(asText);
      return meanings.read(expression.steps.map((step) => step ?? keys.shift()));
    }
    case 'tuple':
      return evaluateAll(expression.items);
    case 'object': {
      // A key that is computed may replace any other.
      if ([...expression.entries.keys()].some((key) => key.startsWith('#'))) return undefined;
      return toFields(expression.entries, meanings);
    }
    case 'conditional': {
      const [condition, yes, no] = evaluateAll(expression.items);
      if (condition === 'true') return yes;
      return condition === 'false' || yes === no ? no : undefined;
    }
    case 'call':
      return call(expression, evaluateAll(expression.items), meanings);
    case 'other': {
      const [left, right] =
        asTexts(expression.comparison ? evaluateAll(expression.items) : []) ?? [];
      if (right === undefined) return undefined;
      return String((left === right) === (expression.comparison === '=='));
    }
  }
}

export function toFields(entries: Map<string, Expression>, meanings: Meanings): Fields {
  const values = [...entries].map(([key, item]) => [key, valueOf(item, meanings)] as const);
  return { entries: new Map(values), isOpen: false };
}

function asTexts(values: Value[]): string[] | undefined {
  return values.every((value) => typeof value === 'string') ? values : undefined;
}

const UNCHANGING = new Set('nonsensitive sensitive tolist tomap toset tostring try'.split(' '));

function call({ name }: Call, args: Value[], meanings: Meanings): Value {
  const [first, second, third] = args;
  if (UNCHANGING.has(name)) return first;
  if (name === 'merge') return merge(args);
  if (name === 'coalesce') return args.find((value) => value !== '');
  if (name === 'lookup' && typeof second === 'string') {
    const isAbsent = isFields(first) && !first.isOpen && !first.entries.has(second);
    return isAbsent ? third : stepInto(first, [second]);
  }
  if (name === 'join' && typeof first === 'string' && Array.isArray(second)) {
    return asTexts(second)?.join(first);
  }
  const texts = asTexts(args);
  return texts && (meanings.call?.(name, texts) ?? callOnTexts(name, texts));
}

/** A later object that is unknown, or open, may replace what the earlier ones have. */
function merge(objects: Value[]): Fields {
  return objects.reduce<Fields>(
    (merged, object) => {
      if (!isFields(object)) return { entries: new Map(), isOpen: true };
      if (object.isOpen) return object;
      return { entries: new Map([...merged.entries, ...object.entries]), isOpen: merged.isOpen };
    },
    { entries: new Map(), isOpen: false },
  );
}

function callOnTexts(name: string, [text = '', ...rest]: string[]): string | undefined {
  const [part = '', replacement = ''] = rest;
  // A path that starts at the repository's root has an absolute start that only the job knows.
  const isPlain = !text.includes(REPOSITORY_ROOT);
  switch (name) {
    case 'format':
      return /%(?![svd])/.test(text) ? undefined : text.replace(/%./g, () => rest.shift() ?? '');
    case 'lower':
      return text.toLowerCase();
    case 'upper':
      return text.toUpperCase();
    case 'trimspace':
      return text.trim();
    case 'trimprefix':
      return text.startsWith(part) ? text.slice(part.length) : text;
    case 'trimsuffix':
      return text.endsWith(part) ? text.slice(0, text.length - part.length) : text;
    case 'replace':
      return /^\/.*\/$|^$/.test(part) || !isPlain ? undefined : text.split(part).join(replacement);
    case 'abspath':
      return isPlain ? undefined : text;
    case 'basename':
      return isPlain ? basename(text) : undefined;
    case 'dirname':
      return isPlain ? dirname(text) : undefined;
    default:
      return undefined;
  }
}

/** A Terragrunt file's locals can refer to each other, and to those of other files, without end. */
const MAX_DEPTH = 12;

export function meaningsOf(names: Names, depth = 0): Meanings {
  return {
    read(steps) {
      const [only, another] = depth < MAX_DEPTH ? names.resolve(steps) : [];
      if (!only || another) return undefined;
      return stepInto(valueOf(only.expression, meaningsOf(only.names, depth + 1)), only.steps);
    },
    call(name, args) {
      const [only, another] = names.call?.(name, args) ?? [];
      return only !== undefined && another === undefined && isKnown(only) ? only : undefined;
    },
  };
}
