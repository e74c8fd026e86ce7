import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/core';
import { composePaginateRest } from '@octokit/plugin-paginate-rest';
import type { Run } from '../settings/event.ts';
import { GitHubFailure, waitAfter, type RequestError } from './errors.ts';
import { REPOSITORY, type AnswerTo, type ParametersOf, type Route } from './routes.ts';
import { fetchWhole } from './transport.ts';

const BACKOFF_MS = [500, 2000, 5000];
const MAX_RATE_LIMIT_WAIT_MS = 180_000;
const MAX_RATE_LIMIT_WAITS = 5;
const TIMEOUT_MS = 30_000;
const DOWNLOAD_TIMEOUT_MS = 300_000;
/** Later versions drop a pull request's `merge_commit_sha`. */
const API_VERSION = '2022-11-28';

/**
 * This repository's API, with bounded retries. Octokit's plugins for those are not used: one repeats
 * a POST that may have been carried out, and the other spaces all writes seconds apart.
 */
export class GitHub {
  readonly run: Run;
  /** GitHub's clock at its latest answer, in milliseconds. The runner's clock is never trusted. */
  now = Number.NaN;
  private readonly octokit: Octokit;
  private readonly repo: { owner: string; repo: string };
  private login: Promise<string> | undefined;

  constructor(token: string, run: Run) {
    const [owner = '', repo = ''] = run.repository.split('/');
    this.repo = { owner, repo };
    this.run = run;
    this.octokit = new Octokit({
      auth: token,
      baseUrl: run.apiUrl,
      userAgent: 'planseal',
      request: { fetch: fetchWhole },
    });
    this.octokit.hook.wrap('request', (request, options) => {
      const route = options.url.replace(/^https?:\/\/[^/]+|\?.*/g, '');
      const name = `${options.method} ${route.replace(REPOSITORY, '')}`;
      const timeout = name.endsWith('{archive_format}') ? DOWNLOAD_TIMEOUT_MS : TIMEOUT_MS;
      options.headers['x-github-api-version'] = API_VERSION;
      const send = (): Promise<Awaited<ReturnType<typeof request>>> =>
        this.withinRateLimits(name, async () => {
          options.request = { ...options.request, signal: AbortSignal.timeout(timeout) };
          const response = await request(options);
          this.setClock(response.headers.date);
          return response;
        });
      return options.method === 'POST' && !name.endsWith('/graphql') ? send() : retrying(send);
    });
  }

  async request<R extends Route>(route: R, parameters: ParametersOf<R>): Promise<AnswerTo<R>> {
    const answer = await this.octokit.request(inFull(route), { ...this.repo, ...parameters });
    return answer.data as AnswerTo<R>;
  }

  /** Every page of a list, or those up to the first that is `enough`. */
  async list<R extends Route>(
    route: R,
    parameters: ParametersOf<R>,
    enough?: (page: AnswerTo<R>) => boolean,
  ): Promise<AnswerTo<R>> {
    const query = { ...this.repo, ...parameters, per_page: 100 };
    const items: unknown[] = [];
    for await (const { data } of composePaginateRest.iterator(this.octokit, inFull(route), query)) {
      items.push(...data);
      if (enough?.(data)) break;
    }
    return items;
  }

  /** `$owner` and `$repo` are filled in. */
  query<T>(query: string, variables: Record<string, string>): Promise<T> {
    return this.octokit.graphql<T>(query, { ...this.repo, ...variables });
  }

  /** The token's login, in lower case, as it appears on what the token makes. */
  identity(): Promise<string> {
    return (this.login ??= this.askIdentity());
  }

  private async askIdentity(): Promise<string> {
    const { viewer } = await this.octokit.graphql<{ viewer: { login: string } }>(
      'query { viewer { login } }',
    );
    const login = viewer.login.toLowerCase();
    if (login.endsWith('[bot]')) return login;
    // GraphQL may drop an App's suffix, and a person can have the bare name. Only a person has a /user.
    return this.octokit.request('GET /user').then(
      () => login,
      (error: unknown) => {
        if (error instanceof GitHubFailure && error.status === 403) return `${login}[bot]`;
        throw error;
      },
    );
  }

  private setClock(date: string | undefined): void {
    this.now = Date.parse(date ?? '') || this.now;
  }

  /** A request that was turned away was not carried out, so even a POST may be sent again. */
  private async withinRateLimits<T>(name: string, send: () => Promise<T>): Promise<T> {
    for (let waited = 0, waits = 0; ; waits++) {
      try {
        return await send();
      } catch (error) {
        this.setClock((error as RequestError).response?.headers.date);
        const wait = waitAfter(error, this.now) ?? Infinity;
        waited += wait;
        const patient = waits < MAX_RATE_LIMIT_WAITS && waited <= MAX_RATE_LIMIT_WAIT_MS;
        if (!patient) throw new GitHubFailure(name, error);
        await sleep(wait);
      }
    }
  }
}

function inFull(route: Route): string {
  return route.replace(' ', ` ${REPOSITORY}`);
}

/**
 * Tries again after a fault that may pass. For work that must not be done twice, `findEarlier`
 * looks for what an attempt with a lost answer left behind.
 */
export async function retrying<T>(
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
