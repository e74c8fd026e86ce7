import { isContainer, type Json, type JsonObject, jsonText } from '../../json.ts';
import { isNamedSecret } from '../secrets/heuristics.ts';
import type { Secrets } from '../secrets/secrets.ts';

/** The root outputs that hold no secret. One that holds any is left out whole, and listed in `withheld` unless it is declared sensitive. */
export function publicOutputs(
  { outputs }: { outputs: Record<string, { sensitive?: boolean; value?: Json }> },
  secrets: Secrets,
): { values: JsonObject; withheld: string[] } {
  const holdsSecret = (value: Json): boolean => {
    if (isContainer(value)) {
      return Object.entries(value).some(
        ([key, item]) => isNamedSecret(value, key) || holdsSecret(key) || holdsSecret(item),
      );
    }
    const text = typeof value === 'string' ? value : jsonText(value);
    return secrets.scrub(text) !== text;
  };
  const plain = Object.entries(outputs).flatMap(([name, { sensitive, value = null }]) =>
    sensitive ? [] : { name, value, isSecret: holdsSecret({ [name]: value }) },
  );
  return {
    values: Object.fromEntries(plain.filter((it) => !it.isSecret).map((it) => [it.name, it.value])),
    withheld: plain.filter((it) => it.isSecret).map((it) => it.name),
  };
}
