import { explainError } from '../../core/render/errors.ts';
import { GitHubFailure } from '../github/errors.ts';
import type { Log } from './log.ts';

export type Effort<T> = { kind: 'done'; value: T } | { kind: 'failed' };

/** For work whose failure must not change the step's outcome. It becomes a warning that starts with `warning`. */
export async function bestEffort<T>(
  log: Log,
  warning: string,
  work: () => Promise<T>,
): Promise<Effort<T>> {
  try {
    return { kind: 'done', value: await work() };
  } catch (error) {
    const { cause, next } = explainError(error, log.secrets);
    // Most next steps say to re-run, which would be wrong here. A missing permission is worth passing on.
    const lacksPermission = error instanceof GitHubFailure && error.missingPermission !== undefined;
    log.warn(lacksPermission ? `${warning} ${cause} ${next}` : `${warning} ${cause}`);
    return { kind: 'failed' };
  }
}
