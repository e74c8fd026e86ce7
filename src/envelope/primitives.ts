// What the bundle gives age in place of two JavaScript packages, under their names.
import { createCipheriv, createDecipheriv } from 'node:crypto';

const CIPHER = 'chacha20-poly1305';
const TAG_BYTES = 16;

/** Node's own, from OpenSSL, which is about three times as fast. `decrypt` throws unless the tag fits. */
export function chacha20poly1305(
  key: Uint8Array,
  nonce: Uint8Array,
): Record<'encrypt' | 'decrypt', (bytes: Uint8Array) => Uint8Array> {
  const options = { authTagLength: TAG_BYTES };
  return {
    encrypt(plain) {
      const cipher = createCipheriv(CIPHER, key, nonce, options);
      return Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    },
    decrypt(sealed) {
      const decipher = createDecipheriv(CIPHER, key, nonce, options);
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(sealed.subarray(0, -TAG_BYTES)), decipher.final()]);
    },
  };
}

/** On Node, age leaves X25519 to WebCrypto, and reads only the curve's base point: 9, by RFC 7748. */
export const x25519 = { GuBytes: new Uint8Array(32).fill(9, 0, 1) };
