import { armor, Decrypter, Encrypter, identityToRecipient } from 'age-encryption';
import { unique } from '../collections.ts';
import { asStream, joinChunks } from './bytes.ts';
import type { Key } from './key.ts';

const AGE_HEADER = 'age-encryption.org/v1\n';

/** The kind of key that these bytes were encrypted with. */
export function detectKeyKind(bytes: Uint8Array): Key['kind'] {
  const start = new TextDecoder().decode(bytes.subarray(0, 40));
  if (!start.startsWith(AGE_HEADER)) return 'none';
  return start.startsWith(`${AGE_HEADER}-> scrypt `) ? 'passphrase' : 'age';
}

/** A standard age file. Under the key `none`, the bytes as they are. */
export async function encrypt(bytes: Uint8Array, key: Key): Promise<Uint8Array> {
  if (key.kind === 'none') return bytes;
  const encrypter = new Encrypter();
  if (key.kind === 'passphrase') {
    encrypter.setPassphrase(key.passphrase);
  } else {
    const derived = await Promise.all(
      key.identities.map((identity) => identityToRecipient(identity)),
    );
    for (const recipient of unique([...key.recipients, ...derived])) {
      encrypter.addRecipient(recipient);
    }
  }
  return joinChunks(await encrypter.encrypt(asStream(bytes)));
}

/** Undefined when the key does not fit. A job that has a key never accepts plaintext. */
export async function decrypt(bytes: Uint8Array, key: Key): Promise<Uint8Array | undefined> {
  if (key.kind === 'none') return detectKeyKind(bytes) === 'none' ? bytes : undefined;
  const decrypter = new Decrypter();
  if (key.kind === 'passphrase') decrypter.addPassphrase(key.passphrase);
  else for (const identity of key.identities) decrypter.addIdentity(identity);
  return decrypter
    .decrypt(asStream(bytes))
    .then(joinChunks)
    .catch(() => undefined);
}

/** An age file as text, which `age -d` reads as well. */
export function toArmoredText(encrypted: Uint8Array): string {
  return armor.encode(encrypted);
}
