// Providers have far more attributes than any list could hold. But they name them in ordinary words, and
// give them ordinary values. The rules in this folder go by those, and so also hold for types that they have never met.
import { isContainer, type Json, leafValues } from '../../../json.ts';
import type { Setting } from '../changed-settings.ts';
import type { RiskChange, RiskKind } from '../risk.ts';

/** Without `change`, the row gives the old value and the new. Undefined when the rule has nothing against the change. */
export type Judgement = RiskKind | { kind: RiskKind; change: RiskChange } | undefined;
export type Meaning = (setting: Setting) => Judgement;

/** Matches a name that has one of these as whole words. They are separated by white space, and `*` stands for any letters. */
export function anyWord(words: string): RegExp {
  const choices = words.trim().split(/\s+/).join('|').replaceAll('*', '[a-z\\d]*');
  return new RegExp(`(?<![a-z\\d])(?:${choices})(?![a-z\\d])`);
}

/** A single value as a text. Undefined for a list, a block or none. */
export function readScalar(value: Json | undefined): string | undefined {
  return isContainer(value) || value === undefined || value === null ? undefined : value.toString();
}

export function listTexts(value: Json | undefined): string[] {
  return [...leafValues(value)].filter((text) => text !== '');
}

/** The texts that only the first value has. */
export function listMissing(from: Json | undefined, other: Json | undefined): string[] {
  const kept = new Set(listTexts(other));
  return listTexts(from).filter((text) => !kept.has(text));
}

/** The first kind whose words the name has. */
export function findKind(kinds: [RegExp, RiskKind][], name: string): RiskKind | undefined {
  return kinds.find(([words]) => words.test(name))?.[1];
}
