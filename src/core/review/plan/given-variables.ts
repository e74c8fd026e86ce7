// A saved plan keeps its variables, whatever the apply job is given. Many workflows give both jobs the
// same ones, so this finds those that differ, and those among them that would do harm.
import { isContainer, type Json, leafValues } from '../../json.ts';
import { descendants, type Expression } from '../../stacks/expression.ts';
import { isSecretName } from '../secrets/heuristics.ts';
import { listWrittenTexts, type PlanDocument, plannedVariables } from './document.ts';

/** A variable as a job gives it. `-var` does not say whether its `text` is a string or HCL, so both readings are kept. */
export interface GivenValue {
  text?: string;
  parsed: Expression | undefined;
  /** Whether it comes from the step's `var` or `var-file`, and is not just found in the job. */
  isInput: boolean;
  /** Whether it comes from a tracked file, which the plan job had too. */
  isCommitted: boolean;
}

export interface WrongVariable {
  name: string;
  /** `other-secret`: the plan writes a secret that the review hid, and the apply job has another. */
  why: 'empty' | 'other-secret';
}

/** A shorter secret is too likely to be part of a longer text by chance. */
const MIN_EMBEDDED_SECRET = 4;

/** GitHub gives an empty text for a secret that the job may not read, and a review hides that like any other. */
export function findEmptySecrets(document: PlanDocument, ephemeral: string[]): string[] {
  return Object.entries(plannedVariables(document, ephemeral))
    .filter(([name, value]) => isSecret(document, name) && plannedTexts(value).includes(''))
    .map(([name]) => name);
}

/** The variables for which the plan has a value that is plainly not meant. */
export function findWrongVariables(
  given: Map<string, GivenValue>,
  document: PlanDocument,
  ephemeral: string[],
): WrongVariable[] {
  const countEmpty = (texts: string[]): number => texts.filter((text) => text === '').length;
  return Object.entries(plannedVariables(document, ephemeral)).flatMap(
    ([name, planned]): WrongVariable[] => {
      const value = given.get(name);
      if (!value || !differs(value, planned)) return [];
      // The plan job saw this file too, and chose to override it.
      if (value.isCommitted && !value.isInput) return [];
      const [before, now] = [plannedTexts(planned), givenTexts(value, planned)];
      if (now.every((text) => text === '')) return [];

      const secret = isSecret(document, name);
      const isUnset = secret && before.length === 0;
      if (isUnset || countEmpty(before) > countEmpty(now)) return [{ name, why: 'empty' }];
      // A secret that only logs a provider in may differ, as when each job gets a token of its own.
      if (!secret || value.isCommitted) return [];
      const replaced = before.filter((text) => text !== '' && !now.includes(text));
      return isWritten(replaced, document) ? [{ name, why: 'other-secret' }] : [];
    },
  );
}

/** The step's inputs that will have no effect. */
export function findIgnoredVariables(
  given: Map<string, GivenValue>,
  document: PlanDocument,
  ephemeral: string[],
): string[] {
  const planned = new Map(Object.entries(plannedVariables(document, ephemeral)));
  return [...given]
    .filter(([name, { isInput }]) => isInput && !ephemeral.includes(name))
    .filter(([name, value]) => {
      const inPlan = planned.get(name);
      return inPlan === undefined ? value.text !== undefined : differs(value, inPlan);
    })
    .map(([name]) => name);
}

function isSecret(document: PlanDocument, name: string): boolean {
  const declared = document.configuration?.root_module?.variables[name];
  return declared?.sensitive === true || isSecretName(name);
}

function isWritten(secrets: string[], document: PlanDocument): boolean {
  return listWrittenTexts(document).some(({ text }) =>
    secrets.some((secret) =>
      secret.length < MIN_EMBEDDED_SECRET ? text === secret : text.includes(secret),
    ),
  );
}

/** Terraform converts a value to its variable's type, so only the strings and numbers in it are compared. */
function differs(given: GivenValue, planned: Json): boolean {
  const key = (texts: string[]): string => JSON.stringify(texts.toSorted());
  return key(givenTexts(given, planned)) !== key(plannedTexts(planned));
}

function plannedTexts(planned: Json): string[] {
  return [...leafValues(planned)].map((text) => text.trim());
}

function givenTexts({ text, parsed }: GivenValue, planned: Json): string[] {
  // The tool takes a text as HCL only for a variable whose type is a collection.
  if (text !== undefined && !isContainer(planned)) {
    return text === 'null' && planned === null ? [] : [text.trim()];
  }
  return [...(parsed ? descendants(parsed) : [])].flatMap((part) =>
    part.kind === 'literal' ? part.text.trim() : [],
  );
}
