// Terraform marks a whole string when any part of it is sensitive. When that string is a JSON or
// YAML document, or a script, most of it is ordinary settings, which other resources share.
import { unique } from '../collections.ts';
import { embeddedJson } from '../json.ts';
import { embeddedDocument } from '../yaml.ts';
import { findLikelySecrets } from './heuristics.ts';
import { Secrets } from './secrets.ts';
import { findNamedParts, listDigests, MIN_SUBSTRING_SECRET } from './spellings.ts';

/** The secret values that have been found in a plan or a state. */
export class FoundSecrets {
  /** Declared sensitive, or read from a secret store. */
  readonly declared = new Set<string>();
  /** Marked by Terraform, perhaps only because a secret was put into them. */
  readonly marked = new Set<string>();
  /** Only named like secrets. */
  readonly named = new Set<string>();

  /** The values to hide everywhere. Where it is clear why a document is secret, only that part of it is listed. */
  list(): string[] {
    const atoms = [...this.declared, ...this.marked].filter(
      (value) => value.length >= MIN_SUBSTRING_SECRET && !isDocument(value),
    );
    const known = new Secrets([...this.marked].some(isDocument) ? atoms : []);
    const isExplained = (value: string): boolean =>
      isDocument(value) && !this.declared.has(value) && known.occursIn(value);

    return unique([
      ...[...this.declared, ...this.marked].flatMap((value) =>
        isExplained(value) || holdsPrivateKey(value) ? reduceDocument(value) : [value],
      ),
      ...[...this.named].flatMap(narrowNamedSecret),
    ]);
  }
}

function isDocument(value: string): boolean {
  return /\S\s*\n\s*\S|^\s*\{/.test(value) && !value.startsWith('-----BEGIN');
}

/** As a service account's key file does. */
export function holdsPrivateKey(value: string): boolean {
  return findNamedParts(embeddedJson(value)).some((part) => part.includes('PRIVATE KEY-----'));
}

/** A digest of the whole would let a reader test guesses at the secret in it, so its digests stay hidden. */
function reduceDocument(text: string): string[] {
  const likely = findLikelySecrets(text).map(([start, end]) => text.slice(start, end));
  const parts = [...findNamedParts(embeddedDocument(text)), ...likely];
  return [...parts.filter((part) => part.length >= MIN_SUBSTRING_SECRET), ...listDigests(text)];
}

/** Of a document that is only named like a secret, such as `GOOGLE_CREDENTIALS`, the parts with such names. */
export function narrowNamedSecret(value: string): string[] {
  const parts = findNamedParts(embeddedDocument(value));
  return parts.length > 0 ? parts : [value];
}
