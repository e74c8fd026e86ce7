import { fence } from '../markdown.ts';
import { Failure, type Message } from '../outcome.ts';
import type { Secrets } from '../review/secrets/secrets.ts';

/** Whatever was thrown, in words. Anything but a `Failure` is a fault in Planseal itself. */
export function explainError(error: unknown, secrets: Secrets): Message {
  if (error instanceof Failure) return error.explanation;
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return {
    reason: 'internal',
    cause: 'Planseal met an error that it did not expect.',
    next: 'Re-run this job, and report the text below if it happens again.',
    detail: fence(secrets.scrub(text), 'text', 3000),
  };
}
