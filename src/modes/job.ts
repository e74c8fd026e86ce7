import type { GitHub } from '../github/client.ts';
import { fence } from '../markdown.ts';
import { Failure, type Stop } from '../outcome.ts';
import { loadCheckout, type Checkout } from '../runner/checkout.ts';
import type { Journal } from '../runner/journal.ts';
import type { Log } from '../runner/log.ts';
import { checkoutRootOf } from '../runner/machine.ts';
import type { Summary } from '../runner/outputs.ts';
import type { Step } from '../runner/step.ts';
import type { Run } from '../settings/event.ts';
import type { Settings } from '../settings/settings.ts';

/** All that a mode is given. */
export interface Job extends Step {
  settings: Settings;
  run: Run;
  github: GitHub;
  summary: Summary;
  journal: Journal;
}

export function openCheckout({ settings }: Job): Promise<Checkout> {
  return loadCheckout(checkoutRootOf(settings.stack.given) ?? '.');
}

export function stopFor(error: unknown, log: Log): Stop {
  if (error instanceof Failure) return error.stop;
  return {
    reason: 'internal',
    cause: 'Planseal met an error that it did not expect.',
    next: 'Re-run this job, and report the text below if it happens again.',
    detail: fence(
      log.secrets.scrub(error instanceof Error ? (error.stack ?? error.message) : String(error)),
      'text',
      3000,
    ),
  };
}

/** For work whose failure must not change the step's outcome. Returns whether it worked. */
export async function bestEffort(
  { log }: Job,
  failed: string,
  work: () => Promise<unknown>,
): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    const { cause, next, reason } = stopFor(error, log);
    // Only a step that mends the cause is worth passing on: nothing here calls for a re-run.
    log.warn(
      [failed, cause, reason === 'github' && next.startsWith('Add') && next]
        .filter(Boolean)
        .join(' '),
    );
    return false;
  }
}

/** Starts work whose result is awaited later, or never: its failure surfaces only when awaited. */
export function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined);
  return work;
}
