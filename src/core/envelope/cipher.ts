import { armor, Decrypter, Encrypter, identityToRecipient } from 'age-encryption';
import { unique } from '../collections.ts';
import type { Key } from '../key.ts';
import { asStream, joinChunks } from './bytes.ts';

const AGE_HEADER = 'age-encryption.org/v1\n';

/** The kind of key that a file was encrypted with. Its first 40 bytes are enough. */
export function detectKeyKind(bytes: Uint8Array): Key['kind'] {
  const start = new TextDecoder().decode(bytes.subarray(0, 40));
  if (!start.startsWith(AGE_HEADER)) return 'none';
  return start.startsWith(`${AGE_HEADER}-> scrypt `) ? 'passphrase' : 'age';
}

/** A standard age file. Under the key `none`, the bytes as they are. */
export async function encryptStream(
  bytes: ReadableStream<Uint8Array>,
  key: Key,
): Promise<ReadableStream<Uint8Array>> {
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
  return encrypter.encrypt(bytes);
}

export async function encrypt(bytes: Uint8Array, key: Key): Promise<Uint8Array> {
  return joinChunks(await encryptStream(asStream(bytes), key));
}

/** Undefined when the key does not fit. Under the key `none`, the bytes as they are. */
export async function decryptStream(
  bytes: ReadableStream<Uint8Array>,
  key: Key,
): Promise<ReadableStream<Uint8Array> | undefined> {
  if (key.kind === 'none') return bytes;
  const decrypter = new Decrypter();
  if (key.kind === 'passphrase') decrypter.addPassphrase(key.passphrase);
  else for (const identity of key.identities) decrypter.addIdentity(identity);
  return decrypter.decrypt(bytes).catch(() => undefined);
}

/** An age file as text, which `age -d` reads as well. */
export function toArmoredText(encrypted: Uint8Array): string {
  return armor.encode(encrypted);
}
