// Terraform marks a whole string when any part of it is sensitive. When that string is a JSON or
// YAML document, or a script, most of it is ordinary settings, which other resources share.
import { unique } from '../../collections.ts';
import { embeddedJson } from '../../json.ts';
import { embeddedDocument } from '../../yaml.ts';
import { decodeFully } from './encodings.ts';
import { couldBeCredential, isOrdinarySetting } from './neighbours.ts';
import { findLikelyParts, findNamedParts } from './parts.ts';
import { Secrets } from './secrets.ts';
import { listDigests, MIN_SUBSTRING_SECRET } from './spellings.ts';

/** The secret values that have been found in a plan or a state. */
export class FoundSecrets {
  /** Declared sensitive, or read from a secret store. */
  readonly declared = new Set<string>();
  /** Marked by Terraform, perhaps only because a secret was put into them. */
  readonly marked = new Set<string>();
  /** Only named like secrets. */
  readonly named = new Set<string>();
  /** Unmarked strings, which may be files or scripts with a credential in them. */
  readonly texts = new Set<string>();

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
      ...[...this.texts].flatMap(findCredentials),
    ]);
  }
}

/** A start-up script is often in base64. */
function isDocument(value: string): boolean {
  const text = decodeFully(value).trim();
  return (text.includes('\n') || text.startsWith('{')) && !text.startsWith('-----BEGIN');
}

/** A name in a text is a weak hint, so only what also looks like a credential is hidden elsewhere. */
function findCredentials(text: string): string[] {
  return findLikelyParts(decodeFully(text)).filter(
    (part) =>
      couldBeCredential(part) &&
      !/^[$|>]|\n/.test(part) &&
      !isOrdinarySetting({ name: '', text: part }),
  );
}

/** As a service account's key file does. */
export function holdsPrivateKey(value: string): boolean {
  return findNamedParts(embeddedJson(decodeFully(value))).some((part) =>
    part.includes('PRIVATE KEY-----'),
  );
}

/** A digest of the whole would let a reader test guesses at the secret in it, so its digests stay hidden. */
function reduceDocument(value: string): string[] {
  const text = decodeFully(value);
  const parts = [...findNamedParts(embeddedDocument(text)), ...findLikelyParts(text)];
  return [
    ...parts.filter((part) => part.length >= MIN_SUBSTRING_SECRET),
    ...unique([value, text]).flatMap(listDigests),
  ];
}

/** Of a document that is only named like a secret, such as `GOOGLE_CREDENTIALS`, the parts with such names. */
export function narrowNamedSecret(value: string): string[] {
  const parts = findNamedParts(embeddedDocument(decodeFully(value)));
  return parts.length > 0 ? parts : [value];
}
