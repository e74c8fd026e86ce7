import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import type { Run } from '../../core/events/event.ts';
import { Failure } from '../../core/outcome.ts';
import { GitHubFailure, rateLimitWait, type RequestError, throwGraphqlErrors } from './errors.ts';
import { fetchWhole } from './fetch.ts';

type Octokit = ReturnType<typeof getOctokit>;

const BACKOFF_MS = [500, 2000, 5000];
export const MAX_ATTEMPTS = BACKOFF_MS.length + 1;
const MAX_RATE_LIMIT_WAIT_MS = 180_000;
const MAX_RATE_LIMIT_WAITS = 5;
const TIMEOUT_MS = 30_000;
const DOWNLOAD_TIMEOUT_MS = 300_000;
/** Later versions drop a pull request's `merge_commit_sha`. */
const API_VERSION = '2022-11-28';

/**
 * The API of the repository that this run is in. Every request waits out rate limits, and throws a
 * `GitHubFailure` when it fails for good. Octokit's own plugins for that are not used: one repeats a
 * POST that may have been carried out, and the other spaces all writes seconds apart.
 */
export class Client<Place extends Pick<Run, 'repository' | 'apiUrl'> = Run> {
  readonly run: Place;
  /** The parameters that nearly every route takes. */
  readonly repo: { owner: string; repo: string };
  readonly rest: Octokit['rest'];
  readonly paginate: Octokit['paginate'];
  readonly graphql: Octokit['graphql'];
  /** GitHub's clock at its latest response, in milliseconds. The runner's clock is never trusted. */
  now = Number.NaN;
  private login: Promise<string> | undefined;

  constructor(token: string, run: Place) {
    const [owner = '', repo = ''] = run.repository.split('/');
    const octokit = getOctokit(token, {
      baseUrl: run.apiUrl,
      userAgent: 'planseal',
      request: { fetch: fetchWhole },
    });
    octokit.hook.wrap('request', (request, options) => {
      const route = describeRoute(options.method, options.url);
      const timeout = route.endsWith('{archive_format}') ? DOWNLOAD_TIMEOUT_MS : TIMEOUT_MS;
      options.headers['x-github-api-version'] = API_VERSION;
      const send = (): Promise<Awaited<ReturnType<typeof request>>> =>
        this.withinRateLimits(route, async () => {
          options.request = { ...options.request, signal: AbortSignal.timeout(timeout) };
          const response = await request(options);
          this.setClock(response.headers.date);
          if (route.endsWith('/graphql')) throwGraphqlErrors(response);
          return response;
        });
      // A POST creates something, so only its caller knows whether it is safe to repeat.
      const creates = options.method === 'POST' && !route.endsWith('/graphql');
      return creates ? send() : withRetries(send);
    });
    this.run = run;
    this.repo = { owner, repo };
    this.rest = octokit.rest;
    this.paginate = octokit.paginate;
    this.graphql = octokit.graphql;
  }

  /** The token's login, in lower case, as it appears on what the token creates. Asked for once. */
  getLogin(): Promise<string> {
    return (this.login ??= this.requestLogin());
  }

  private async requestLogin(): Promise<string> {
    const { viewer } = await this.graphql<{ viewer: { login: string } }>(
      'query { viewer { login } }',
    );
    const login = viewer.login.toLowerCase();
    if (login.endsWith('[bot]')) return login;
    // GraphQL may drop an App's `[bot]` suffix, and a person can have the bare name. Only a person
    // may ask for `/user`, which tells the two apart.
    try {
      await this.rest.users.getAuthenticated();
      return login;
    } catch (error) {
      if (error instanceof GitHubFailure && error.status === 403) return `${login}[bot]`;
      throw error;
    }
  }

  private setClock(date: string | undefined): void {
    this.now = Date.parse(date ?? '') || this.now;
  }

  /** A request that a rate limit turned away was not carried out, so even a POST may be sent again. */
  private async withinRateLimits<T>(route: string, send: () => Promise<T>): Promise<T> {
    let waited = 0;
    for (let waits = 0; ; waits++) {
      try {
        return await send();
      } catch (error) {
        // Octokit wraps whatever `fetch` throws, such as a disk that has no room for a download.
        const { cause } = error as RequestError;
        if (cause instanceof Failure) throw cause;
        this.setClock((error as RequestError).response?.headers.date);
        const wait = rateLimitWait(error, this.now);
        if (wait === undefined) throw new GitHubFailure(route, error);
        waited += wait;
        if (waits === MAX_RATE_LIMIT_WAITS || waited > MAX_RATE_LIMIT_WAIT_MS) {
          throw new GitHubFailure(route, error, this.now + wait);
        }
        await sleep(wait);
      }
    }
  }
}

/** Such as `GET /pulls/{pull_number}`. The URL of a list's later page comes whole, with host and query. */
function describeRoute(method: string, url: string): string {
  const path = url.replace(/^https?:\/\/[^/]+|\?.*/g, '');
  return `${method} ${path.replace('/repos/{owner}/{repo}', '')}`;
}

/**
 * Tries again after a transient failure. A request whose response was lost may have been carried out.
 * For work that must not be done twice, `findEarlier` looks for what such an attempt left behind.
 */
export async function withRetries<T>(
  work: (attempt: number) => Promise<T>,
  findEarlier?: () => Promise<T | undefined>,
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await work(attempt);
    } catch (error) {
      if (!(error instanceof GitHubFailure && error.transient)) throw error;
      const pause = BACKOFF_MS[attempt];
      if (pause !== undefined) await sleep(pause);
      const earlier = await findEarlier?.();
      if (earlier !== undefined) return earlier;
      if (pause === undefined) throw error;
    }
  }
}
