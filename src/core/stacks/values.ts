// What an expression could evaluate to, as far as the code alone tells. The answer is a list of
// texts, in which three control characters stand for what plain text cannot say.
import { basename, normalize } from 'node:path/posix';
import { unique } from '../collections.ts';
import type { Call, Expression, Reference } from './expression.ts';

/** Any text. It stands for a part that only the tool can know. */
export const UNKNOWN = '\u0001';
/** The same, for a part that was read out of a data file, as with `yamldecode`. */
export const FROM_DATA = '\u0002';
/** The repository's root, at the start of a path such as `path.module`. */
export const REPOSITORY_ROOT = '\u0003';

export function anchorPath(path: string): string {
  return `${REPOSITORY_ROOT}/${path}`;
}

/** An expression, with the meaning of the names in it. */
export interface Bound {
  expression: Expression;
  names: Names;
  /** The steps of the reference that are still to be taken into the value. */
  steps: (string | undefined)[];
}

/** What the names and functions of one file mean. */
export interface Names {
  /** All that a reference could stand for. Empty when that is not known. */
  resolve(reference: Reference['steps']): Bound[];
  /** For the functions that only this kind of file has. Undefined for any other. */
  call?(name: string, args: string[]): string[] | undefined;
}

/** With more alternatives than this, or more steps of work, a value counts as unknown. */
const MAX_ALTERNATIVES = 32;
const MAX_WORK = 1000;

/** Functions whose result is one of their arguments, or is made of their items. */
const PASS_THROUGH = new Set(
  `abspath chomp coalesce compact concat distinct flatten merge nonsensitive one pathexpand sensitive
  sort tolist tomap toset tostring trimspace try values`.split(/\s+/),
);
const DECODERS = new Set(['jsondecode', 'yamldecode', 'csvdecode', 'read_tfvars_file', 'run_cmd']);

/** Never empty. For a list or an object, the texts of all that it holds. */
export function possibleTexts(expression: Expression, names: Names): string[] {
  return new Evaluation().texts({ expression, names, steps: [] });
}

/** For an expression that can refer to nothing, as in a var file. */
export const NO_NAMES: Names = { resolve: () => [] };

/** The expression's one value, or undefined when only the tool can know it. */
export function evaluate(expression: Expression | undefined, names: Names): string | undefined {
  const [only, another] = expression ? possibleTexts(expression, names) : [];
  return only !== undefined && another === undefined && isKnown(only) ? only : undefined;
}

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN) && !text.includes(FROM_DATA);
}

/** One evaluation. It counts its work, since locals can refer to each other without end. */
class Evaluation {
  private work = 0;

  texts(bound: Bound): string[] {
    if (++this.work > MAX_WORK) return [UNKNOWN];
    const texts = unique(this.evaluateOnce(bound));
    return texts.length === 0 || texts.length > MAX_ALTERNATIVES ? [UNKNOWN] : texts;
  }

  private evaluateOnce({ expression, names, steps }: Bound): string[] {
    const evaluateEach = (items: Expression[], rest = steps): string[] =>
      items.flatMap((item) => this.texts({ expression: item, names, steps: rest }));
    const [key, ...rest] = steps;

    switch (expression.kind) {
      case 'literal':
        return [expression.text];
      case 'template':
        return this.combine(expression.items, names).map((parts) => parts.join(''));
      case 'reference':
        return names
          .resolve([...expression.steps, ...steps])
          .flatMap((target) => this.texts(target));
      case 'conditional':
        return evaluateEach(expression.items.slice(1));
      case 'tuple':
        return evaluateEach(expression.items, rest);
      case 'object': {
        const entry = key === undefined ? undefined : expression.entries.get(key);
        return evaluateEach(entry ? [entry] : [...expression.entries.values()], rest);
      }
      case 'call':
        if (PASS_THROUGH.has(expression.name)) return evaluateEach(expression.items);
        return this.call(expression, names, steps);
      case 'other':
        return [UNKNOWN];
    }
  }

  private call({ name, items }: Call, names: Names, steps: Bound['steps']): string[] {
    const [first, second, ...others] = items;
    if (DECODERS.has(name)) return [FROM_DATA];
    if ((name === 'lookup' || name === 'element') && first) {
      const key = second?.kind === 'literal' ? second.text : undefined;
      const fallbacks = others.flatMap((expression) => this.texts({ expression, names, steps }));
      return [...this.texts({ expression: first, names, steps: [key, ...steps] }), ...fallbacks];
    }
    if (name === 'join' && first?.kind === 'literal' && second?.kind === 'tuple') {
      return this.combine(second.items, names).map((parts) => parts.join(first.text));
    }
    return this.combine(items, names).flatMap(
      (args) => names.call?.(name, args) ?? callFunction(name, args),
    );
  }

  /** Each way to choose one text for each item. */
  private combine(items: Expression[], names: Names): string[][] {
    let choices: string[][] = [[]];
    for (const expression of items) {
      const texts = this.texts({ expression, names, steps: [] });
      const fitting = choices.length * texts.length > MAX_ALTERNATIVES ? [UNKNOWN] : texts;
      choices = choices.flatMap((choice) => fitting.map((text) => [...choice, text]));
    }
    return choices;
  }
}

function callFunction(name: string, [first = '', ...rest]: string[]): string {
  if (name === 'format') return first.replace(/%[svd]/g, () => rest.shift() ?? UNKNOWN);
  if (name === 'dirname') return `${first}/..`;
  if (name === 'basename' && isKnown(first)) return basename(normalize(first));
  if (name === 'trimsuffix' && rest[0] === '/') return first;
  return UNKNOWN;
}
