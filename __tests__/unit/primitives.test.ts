// What the bundle gives age, against what age would have used.
import { expect, test } from '@jest/globals';
import { chacha20poly1305 as theirs } from '@noble/ciphers/chacha.js';
import * as curves from '@noble/curves/ed25519.js';
import fc from 'fast-check';
import { chacha20poly1305, x25519 } from '../../src/envelope/primitives.ts';

const bytes = (minLength, maxLength = minLength) => fc.uint8Array({ minLength, maxLength });

test('the cipher gives the same bytes, and opens nothing that was altered or cut', () => {
  const property = (key, nonce, plain, place) => {
    const ours = chacha20poly1305(key, nonce);
    const sealed = theirs(key, nonce).encrypt(plain);
    expect([...ours.encrypt(plain)]).toEqual([...sealed]);
    expect([...ours.decrypt(sealed)]).toEqual([...plain]);

    const at = place % sealed.length;
    expect(() => ours.decrypt(sealed.with(at, sealed[at] ^ 1))).toThrow();
    expect(() => ours.decrypt(sealed.subarray(0, at))).toThrow();
  };
  fc.assert(fc.property(bytes(32), bytes(12), bytes(0, 200), fc.nat(), property), { seed: 1 });
});

test('the base point is the curve’s', () => {
  expect([...x25519.GuBytes]).toEqual([...curves.x25519.GuBytes]);
});
