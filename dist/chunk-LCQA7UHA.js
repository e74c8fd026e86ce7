import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Failure,
  code,
  formatTime
} from "./chunk-J6HYBO6D.js";
import {
  HttpClient,
  getOctokit,
  require_undici
} from "./chunk-3ENLBBT5.js";
import {
  __toESM
} from "./chunk-NV5WPINZ.js";

// src/adapters/github/errors.ts
var GitHubFailure = class extends Failure {
  status;
  /** Asking again may work, and this request may have been carried out all the same. */
  transient;
  /** The token is not valid, or may not do this. */
  isDenied;
  /** The line that the job's `permissions` lack, if that is the cause. */
  missingPermission;
  /** `limitedUntil` is set when the cause is a rate limit. */
  constructor(route, error, limitedUntil) {
    const { message, response } = error;
    const status = response && error.status;
    const { path = "" } = error;
    const permission = status === 403 && limitedUntil === void 0 ? requiredPermission(route + path) : void 0;
    const responded = route.endsWith("/graphql") ? "reported an error for" : `responded with ${status ?? ""} to`;
    const what = status ? responded : "did not respond to";
    const [words = ""] = message.split(" - https");
    super({
      reason: "github",
      cause: `GitHub ${what} ${code(route)}: ${code(words)}.`,
      next: chooseNextStep(status, permission, limitedUntil)
    });
    this.status = status;
    this.transient = status === void 0 || status >= 500;
    this.isDenied = status === 401 || status === 403 && limitedUntil === void 0;
    this.missingPermission = permission;
  }
};
function chooseNextStep(status, permission, limitedUntil) {
  if (limitedUntil !== void 0) {
    const nextMinute = Math.ceil(limitedUntil / 6e4) * 6e4;
    return `The token\u2019s rate limit is used up. Re-run this job after ${formatTime(nextMinute)}, when the limit resets.`;
  }
  if (permission) {
    return `Add ${code(permission)} to this job\u2019s \`permissions\`, or grant it to the \`token\`.`;
  }
  return status === 401 ? "Give a `token` that is valid and has not expired." : "Re-run this job.";
}
function requiredPermission(route) {
  const has = (...parts) => parts.some((part) => route.includes(part));
  if (has("/status")) return "statuses: write";
  if (has("/defaultBranchRef")) return "contents: read";
  if (has("/actions/", "/environments/")) {
    return route.startsWith("GET") ? "actions: read" : "actions: write";
  }
  if (has("/repository/issue")) return "issues: write";
  if (has("/pulls", "/comments", "/graphql")) return "pull-requests: write";
  if (has("/issues")) return "issues: write";
  if (has("/compare/", "/git/", "/contents/", "/activity")) return "contents: read";
  return void 0;
}
function rateLimitWait(error, now) {
  const { status, message, response } = error;
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) return void 0;
  if (headers["retry-after"]) return Number(headers["retry-after"]) * 1e3;
  if (headers["x-ratelimit-remaining"] === "0") {
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1e3 - now) + 1e3;
  }
  return status === 429 || /rate limit/i.test(message) ? 6e4 : void 0;
}
var GRAPHQL_STATUSES = {
  RATE_LIMIT: 429,
  RATE_LIMITED: 429,
  FORBIDDEN: 403,
  NOT_FOUND: 404
};
function throwGraphqlErrors(response) {
  const { errors: [first] = [] } = response.data;
  if (!first) return;
  throw Object.assign(new Error(first.message), {
    // A secondary limit has no type of its own.
    status: GRAPHQL_STATUSES[first.type ?? ""] ?? (/rate limit/i.test(first.message) ? 429 : 500),
    path: ["", ...first.path ?? []].join("/"),
    response
  });
}
function ignoreMissing(error) {
  if (error instanceof GitHubFailure && (error.status === 404 || error.status === 410)) {
    return void 0;
  }
  throw error;
}

// src/adapters/github/client.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/adapters/github/fetch.ts
var import_undici = __toESM(require_undici(), 1);
var dispatcher = new import_undici.Agent({
  factory: (origin) => new HttpClient().getAgentDispatcher(String(origin)) ?? new import_undici.Pool(origin)
});
async function fetchWhole(url, request) {
  const response = await (0, import_undici.fetch)(url, { ...request, dispatcher });
  await response.clone().body?.pipeTo(new WritableStream());
  return response;
}
function fetchInto(take) {
  return async (url, request) => {
    const response = await (0, import_undici.fetch)(url, { ...request, dispatcher });
    if (response.ok && response.body) await take(response.body);
    return response;
  };
}

// src/adapters/github/client.ts
var BACKOFF_MS = [500, 2e3, 5e3];
var MAX_ATTEMPTS = BACKOFF_MS.length + 1;
var MAX_RATE_LIMIT_WAIT_MS = 18e4;
var MAX_RATE_LIMIT_WAITS = 5;
var TIMEOUT_MS = 3e4;
var DOWNLOAD_TIMEOUT_MS = 3e5;
var API_VERSION = "2022-11-28";
var Client = class {
  run;
  /** The parameters that nearly every route takes. */
  repo;
  rest;
  paginate;
  graphql;
  /** GitHub's clock at its latest response, in milliseconds. The runner's clock is never trusted. */
  now = Number.NaN;
  login;
  constructor(token, run) {
    const [owner = "", repo = ""] = run.repository.split("/");
    const octokit = getOctokit(token, {
      baseUrl: run.apiUrl,
      userAgent: "planseal",
      request: { fetch: fetchWhole }
    });
    octokit.hook.wrap("request", (request, options) => {
      const route = describeRoute(options.method, options.url);
      const timeout = route.endsWith("{archive_format}") ? DOWNLOAD_TIMEOUT_MS : TIMEOUT_MS;
      options.headers["x-github-api-version"] = API_VERSION;
      const send = () => this.withinRateLimits(route, async () => {
        options.request = { ...options.request, signal: AbortSignal.timeout(timeout) };
        const response = await request(options);
        this.setClock(response.headers.date);
        if (route.endsWith("/graphql")) throwGraphqlErrors(response);
        return response;
      });
      const creates = options.method === "POST" && !route.endsWith("/graphql");
      return creates ? send() : withRetries(send);
    });
    this.run = run;
    this.repo = { owner, repo };
    this.rest = octokit.rest;
    this.paginate = octokit.paginate;
    this.graphql = octokit.graphql;
  }
  /** The token's login, in lower case, as it appears on what the token creates. Asked for once. */
  getLogin() {
    return this.login ??= this.requestLogin();
  }
  async requestLogin() {
    const { viewer } = await this.graphql(
      "query { viewer { login } }"
    );
    const login = viewer.login.toLowerCase();
    if (login.endsWith("[bot]")) return login;
    try {
      await this.rest.users.getAuthenticated();
      return login;
    } catch (error) {
      if (error instanceof GitHubFailure && error.status === 403) return `${login}[bot]`;
      throw error;
    }
  }
  setClock(date) {
    this.now = Date.parse(date ?? "") || this.now;
  }
  /** A request that a rate limit turned away was not carried out, so even a POST may be sent again. */
  async withinRateLimits(route, send) {
    let waited = 0;
    for (let waits = 0; ; waits++) {
      try {
        return await send();
      } catch (error) {
        const { cause } = error;
        if (cause instanceof Failure) throw cause;
        this.setClock(error.response?.headers.date);
        const wait = rateLimitWait(error, this.now);
        if (wait === void 0) throw new GitHubFailure(route, error);
        waited += wait;
        if (waits === MAX_RATE_LIMIT_WAITS || waited > MAX_RATE_LIMIT_WAIT_MS) {
          throw new GitHubFailure(route, error, this.now + wait);
        }
        await sleep(wait);
      }
    }
  }
};
function describeRoute(method, url) {
  const path = url.replace(/^https?:\/\/[^/]+|\?.*/g, "");
  return `${method} ${path.replace("/repos/{owner}/{repo}", "")}`;
}
async function withRetries(work, findEarlier) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await work(attempt);
    } catch (error) {
      if (!(error instanceof GitHubFailure && error.transient)) throw error;
      const pause = BACKOFF_MS[attempt];
      if (pause !== void 0) await sleep(pause);
      const earlier = await findEarlier?.();
      if (earlier !== void 0) return earlier;
      if (pause === void 0) throw error;
    }
  }
}

export {
  GitHubFailure,
  ignoreMissing,
  fetchInto,
  MAX_ATTEMPTS,
  Client,
  withRetries
};
