// The `fetch` that Octokit is given. The usual one takes longer to load than all of a step's requests
// take to make, and with it Octokit reads an answer that broke off as an empty one.
import * as http from 'node:http';
import * as https from 'node:https';
import { gunzipSync } from 'node:zlib';
import { getProxyUrl, HttpClient } from '@actions/http-client';

interface Request {
  method: string;
  headers: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

/** As much of a `Response` as Octokit reads. */
interface Answer {
  url: string;
  status: number;
  headers: Map<string, string>;
  text(): Promise<string>;
  arrayBuffer(): Promise<ArrayBuffer>;
}

const MAX_REDIRECTS = 5;

/** Resolves only once the whole answer has arrived. A redirect to another origin loses the token. */
export async function fetchWhole(url: string, request: Request, redirects = 0): Promise<Answer> {
  const answer = await exchange(url, request);
  const location = answer.headers.get('location');
  if (answer.status < 300 || answer.status >= 400 || location === undefined) return answer;
  if (redirects === MAX_REDIRECTS) throw new Error('too many redirects');

  const next = new URL(location, url);
  const headers = { ...request.headers };
  if (next.origin !== new URL(url).origin) delete headers.authorization;
  const seeOther = answer.status === 303 && { method: 'GET', body: undefined };
  return fetchWhole(next.href, { ...request, headers, ...seeOther }, redirects + 1);
}

function exchange(url: string, { method, headers, body, signal }: Request): Promise<Answer> {
  const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
  const options = {
    method,
    headers: { ...headers, ...length, 'accept-encoding': 'gzip' },
    signal,
    agent: getProxyUrl(url) ? new HttpClient().getAgent(url) : undefined,
  };
  return new Promise((resolve, reject) => {
    // A request heeds its signal only once it has a socket, which a stalled proxy never gives it.
    signal?.addEventListener('abort', () => reject(signal.reason as Error));
    const outgoing = (url.startsWith('https:') ? https : http).request(url, options);
    outgoing.on('response', (response) => void answerOf(url, response).then(resolve, reject));
    outgoing.on('error', reject).end(body);
  });
}

async function answerOf(url: string, response: http.IncomingMessage): Promise<Answer> {
  const chunks: Buffer[] = [];
  for await (const chunk of response) chunks.push(chunk as Buffer);
  const received = Buffer.concat(chunks);
  const zipped = response.headers['content-encoding'] === 'gzip' && received.length > 0;
  const content = zipped ? gunzipSync(received) : received;
  return {
    url,
    status: response.statusCode ?? 0,
    headers: new Map(Object.entries(response.headers).map(([name, it]) => [name, String(it)])),
    text: () => Promise.resolve(content.toString()),
    arrayBuffer: () => Promise.resolve(new Uint8Array(content).buffer),
  };
}
