import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';

export interface RequestError extends Error {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

/** A request that GitHub refused or never answered. */
export class GitHubFailure extends Failure {
  readonly status: number | undefined;
  /** Asking again may work, and this request may have been carried out all the same. */
  readonly transient: boolean;

  constructor(request: string, error: unknown) {
    const { status, message, response } = error as RequestError;
    const answered = response ? status : undefined;
    super({
      reason: 'github',
      cause: `GitHub ${answered ? `answered ${answered} to` : 'did not answer'} ${code(request)}: ${code(message.split(' - https')[0] ?? '')}.`,
      next: remedyFor(request, answered, waitAfter(error, 0) !== undefined),
    });
    this.status = answered;
    this.transient = answered === undefined || answered >= 500;
  }
}

/** How many milliseconds a rate limit asks for. Undefined when the error is no rate limit. */
export function waitAfter(error: unknown, now: number): number | undefined {
  const { status, message, response } = error as RequestError;
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) return undefined;
  if (headers['retry-after']) return Number(headers['retry-after']) * 1000;
  if (headers['x-ratelimit-remaining'] === '0') {
    return Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - now) + 1000;
  }
  return status === 429 || /rate limit/i.test(message) ? 60_000 : undefined;
}

function remedyFor(request: string, status: number | undefined, limited: boolean): string {
  if (limited) {
    return 'The token’s rate limit is used up. Re-run this job within the hour’s next allowance.';
  }
  if (status === 401) return 'Give a `token` that is valid and has not expired.';
  const permission = status === 403 && permissionFor(request);
  return permission
    ? `Add ${code(permission)} to this job’s \`permissions\`, or grant it to the \`token\`.`
    : 'Re-run this job.';
}

function permissionFor(request: string): string | undefined {
  const scopes: [RegExp, string][] = [
    [/\/statuses/, 'statuses'],
    [/\/actions\//, 'actions'],
    [/\/pulls|\/comments/, 'pull-requests'],
    [/\/issues/, 'issues'],
    [/\/(compare|git)\//, 'contents'],
  ];
  const scope = scopes.find(([route]) => route.test(request))?.[1];
  if (scope === undefined) return undefined;
  // Planseal reads most things in order to write them, so one line should cure both.
  return `${scope}: ${scope === 'contents' || (scope === 'actions' && request.startsWith('GET')) ? 'read' : 'write'}`;
}

/** Turns "not there" into undefined, and lets every other failure pass. */
export function ignoreMissing(error: unknown): undefined {
  if (error instanceof GitHubFailure && (error.status === 404 || error.status === 410)) {
    return undefined;
  }
  throw error;
}
