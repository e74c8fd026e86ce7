import { code, formatTime } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';

/** What Octokit throws. Without `response`, nothing came back. */
export interface RequestError extends Error {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
  /** Of a GraphQL query: the fields that it could not give, such as `/repository/pullRequest`. */
  path?: string;
}

/** A request that GitHub refused or never responded to. */
export class GitHubFailure extends Failure {
  readonly status: number | undefined;
  /** Asking again may work, and this request may have been carried out all the same. */
  readonly transient: boolean;
  /** The token is not valid, or may not do this. */
  readonly isDenied: boolean;
  /** The line that the job's `permissions` lack, if that is the cause. */
  readonly missingPermission: string | undefined;

  /** `limitedUntil` is set when the cause is a rate limit. */
  constructor(route: string, error: unknown, limitedUntil?: number) {
    const { message, response } = error as RequestError;
    const status = response && (error as RequestError).status;
    const { path = '' } = error as RequestError;
    const permission =
      status === 403 && limitedUntil === undefined ? requiredPermission(route + path) : undefined;
    const responded = route.endsWith('/graphql')
      ? 'reported an error for'
      : `responded with ${status ?? ''} to`;
    const what = status ? responded : 'did not respond to';
    // Octokit appends a link to GitHub's documentation.
    const [words = ''] = message.split(' - https');
    super({
      reason: 'github',
      cause: `GitHub ${what} ${code(route)}: ${code(words)}.`,
      next: chooseNextStep(status, permission, limitedUntil),
    });
    this.status = status;
    this.transient = status === undefined || status >= 500;
    this.isDenied = status === 401 || (status === 403 && limitedUntil === undefined);
    this.missingPermission = permission;
  }
}

function chooseNextStep(status?: number, permission?: string, limitedUntil?: number): string {
  if (limitedUntil !== undefined) {
    const nextMinute = Math.ceil(limitedUntil / 60_000) * 60_000;
    return `The token’s rate limit is used up. Re-run this job after ${formatTime(nextMinute)}, when the limit resets.`;
  }
  if (permission) {
    return `Add ${code(permission)} to this job’s \`permissions\`, or grant it to the \`token\`.`;
  }
  return status === 401 ? 'Give a `token` that is valid and has not expired.' : 'Re-run this job.';
}

/** Planseal reads most things in order to write them, so it asks for `write` even when a read failed. */
function requiredPermission(route: string): string | undefined {
  const has = (...parts: string[]): boolean => parts.some((part) => route.includes(part));
  if (has('/status')) return 'statuses: write';
  if (has('/defaultBranchRef')) return 'contents: read';
  if (has('/actions/', '/environments/')) {
    return route.startsWith('GET') ? 'actions: read' : 'actions: write';
  }
  if (has('/repository/issue')) return 'issues: write';
  if (has('/pulls', '/comments', '/graphql')) return 'pull-requests: write';
  if (has('/issues')) return 'issues: write';
  if (has('/compare/', '/git/', '/contents/', '/activity')) return 'contents: read';
  return undefined;
}

/** How many milliseconds a rate limit asks us to wait. Undefined when the error is no rate limit. */
export function rateLimitWait(error: unknown, now: number): number | undefined {
  const { status, message, response } = error as RequestError;
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) return undefined;
  if (headers['retry-after']) return Number(headers['retry-after']) * 1000;
  if (headers['x-ratelimit-remaining'] === '0') {
    return Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - now) + 1000;
  }
  // A secondary limit can come as a 403 without headers. Only its text tells it from a missing permission.
  return status === 429 || /rate limit/i.test(message) ? 60_000 : undefined;
}

const GRAPHQL_STATUSES: Partial<Record<string, number>> = {
  RATE_LIMIT: 429,
  RATE_LIMITED: 429,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
};

/** GraphQL sends its errors in a 200. This throws the first as REST would have sent it, so that both are handled alike. */
export function throwGraphqlErrors(response: { headers: object; data: unknown }): void {
  const { errors: [first] = [] } = response.data as {
    errors?: { type?: string; message: string; path?: (string | number)[] }[];
  };
  if (!first) return;
  throw Object.assign(new Error(first.message), {
    // A secondary limit has no type of its own.
    status: GRAPHQL_STATUSES[first.type ?? ''] ?? (/rate limit/i.test(first.message) ? 429 : 500),
    path: ['', ...(first.path ?? [])].join('/'),
    response,
  });
}

/** For `catch`: turns "not found" into undefined, and throws every other failure on. */
export function ignoreMissing(error: unknown): undefined {
  if (error instanceof GitHubFailure && (error.status === 404 || error.status === 410)) {
    return undefined;
  }
  throw error;
}
