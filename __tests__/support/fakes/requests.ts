// What the fakes of GitHub and of the store have in common. Each call counts as the request that the real
// adapter would make, under the same name, so that a test can hold it back or fail it in the same way.

import { MAX_ATTEMPTS } from '../../../src/adapters/github/client.ts';
import { GitHubFailure } from '../../../src/adapters/github/errors.ts';
import { allows, Refusal } from '../github/state.ts';

/** Returns a function that carries out one request, and tries it again as the real client does. */
export function createCaller(github, token, pause) {
  return async (
    name,
    need,
    carryOut,
    { method = 'GET', body, kind = 'api', repeats = 'safely' } = {},
  ) => {
    let answer;
    for (let attempt = 1; ; attempt++) {
      const request = {
        kind,
        name,
        method,
        time: github.now,
        headers: { authorization: token.secret },
        body: JSON.stringify(body) ?? '',
      };
      github.requests.push(request);
      const fault = (await pause?.(request)) || (await github.intercept(request));
      let refusal = fault && { ...fault, message: fault.message ?? 'Server Error' };
      try {
        const lacking = [need].flat().find((it) => !allows(token, it));
        if (lacking) {
          throw Object.assign(new Refusal(403, 'Resource not accessible by integration'), {
            lacking,
          });
        }
        // The real adapter looks for what a lost answer has left behind, where doing it twice would show.
        const isDone = answer && repeats === 'after-looking';
        if ((!fault || fault.after || fault.cut) && !isDone) answer = { value: carryOut() };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusal = error;
      }
      if (!refusal || (answer && repeats === 'after-looking')) return answer.value;

      const { status, message, headers = {}, lacking = '' } = refusal;
      const isTransient =
        status === undefined || status >= 500 || (kind === 'artifact' && !/usage/.test(message));
      if (isTransient && repeats !== 'never' && attempt < MAX_ATTEMPTS) continue;
      const error = Object.assign(new Error(message), { status, response: status && { headers } });
      const limitedUntil = headers['x-ratelimit-reset'] && headers['x-ratelimit-reset'] * 1000;
      const route = lacking
        ? `${lacking.endsWith('write') ? 'POST' : 'GET'} ${ROUTES_OF[lacking.split(':')[0]]}`
        : name;
      throw new GitHubFailure(route, error, limitedUntil);
    }
  };
}

/** The real adapter tells the missing permission from the route. */
const ROUTES_OF = {
  statuses: '/statuses',
  actions: '/actions/',
  'pull-requests': '/pulls',
  issues: '/issues',
  contents: '/contents/',
};
