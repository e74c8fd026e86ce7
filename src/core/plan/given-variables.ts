// Which of an apply job's variables will be ignored. Many workflows give both jobs the same ones, which is no cause for a warning.
import { getChild, type Json } from '../json.ts';
import { descendants, type Expression } from '../stacks/expression.ts';
import { jsonToExpression } from '../stacks/json-syntax.ts';

/** A variable as a job gives it. `-var` does not say whether its `text` is a string or HCL, so both readings are kept. */
export interface GivenValue {
  text?: string;
  parsed: Expression | undefined;
}

export function findIgnoredVariables(
  given: Map<string, GivenValue>,
  planned: Json | undefined,
  ephemeral: string[],
): string[] {
  return [...given]
    .filter(([name]) => !ephemeral.includes(name))
    .filter(([name, { text, parsed }]) => {
      const value = getChild(planned, name);
      if (value === undefined) return text !== undefined;
      return text !== value && !(parsed && haveSameLiterals(parsed, jsonToExpression(value)));
    })
    .map(([name]) => name);
}

/** Terraform converts a value to its variable's type, so only the strings and numbers in it are compared. */
function haveSameLiterals(a: Expression, b: Expression): boolean {
  const list = (expression: Expression): string =>
    JSON.stringify(
      [...descendants(expression)]
        .flatMap((part) => (part.kind === 'literal' ? part.text.trim() : []))
        .sort(),
    );
  return list(a) === list(b);
}
