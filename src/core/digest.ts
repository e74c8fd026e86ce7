import { hash } from 'node:crypto';

/** A plan's id is the SHA-256 of its envelope, in hex. */
export const PLAN_ID_LENGTH = 64;
export const SHORT_ID_LENGTH = 12;

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content);
}

/** 128 bits, for places where space is tight. */
export function compactDigest(content: string | Uint8Array): string {
  return sha256(content).slice(0, 32);
}

/** The form of a plan id that people see and type. */
export function shortId(planId: string): string {
  return planId.slice(0, SHORT_ID_LENGTH);
}

/** Tells one thing from others that say the same. */
export function randomWord(): string {
  return crypto.randomUUID().slice(-12);
}

/** One digest of some files, each given with its git mode and blob id. */
export function digestFiles(files: Record<string, string>): string {
  return compactDigest(JSON.stringify(files));
}
