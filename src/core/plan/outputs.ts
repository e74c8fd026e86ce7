import { isContainer, jsonText, type Json, type JsonObject } from '../json.ts';
import { isNamedSecret } from '../secrets/heuristics.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { Transcript } from './transcript.ts';

/** The root outputs that hold no secret. One that holds any is left out whole. */
export function publicOutputs({ outputs }: Transcript, secrets: Secrets): JsonObject {
  const holdsSecret = (value: Json): boolean => {
    if (isContainer(value)) {
      return Object.entries(value).some(
        ([key, item]) => isNamedSecret(value, key) || holdsSecret(key) || holdsSecret(item),
      );
    }
    const text = typeof value === 'string' ? value : jsonText(value);
    return secrets.scrub(text) !== text;
  };
  return Object.fromEntries(
    Object.entries(outputs).flatMap(([name, { sensitive, value = null }]) =>
      sensitive || holdsSecret({ [name]: value }) ? [] : [[name, value]],
    ),
  );
}
