import { HttpClient } from '@actions/http-client';
import { Agent, fetch, Pool, type RequestInit, type Response } from 'undici';

/**
 * `getOctokit` picks one proxy for all URLs. But an artifact's download is redirected to another
 * host, which `no_proxy` may treat differently, so the toolkit is asked about each host.
 */
const dispatcher = new Agent({
  factory: (origin) => new HttpClient().getAgentDispatcher(String(origin)) ?? new Pool(origin),
});

/** The `fetch` for Octokit, which would read a body that broke off as an empty one. This throws instead. */
export async function fetchWhole(url: string, request: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...request, dispatcher });
  await response.clone().body?.pipeTo(new WritableStream());
  return response;
}

/** A `fetch` for a body that is too large for memory. Octokit gets the response once `take` has had the body. */
export function fetchInto(
  take: (body: ReadableStream<Uint8Array>) => Promise<void>,
): typeof fetchWhole {
  return async (url, request) => {
    const response = await fetch(url, { ...request, dispatcher });
    if (response.ok && response.body) await take(response.body as ReadableStream<Uint8Array>);
    return response;
  };
}
