// A loopback stand-in for GitHub. The real clients talk to it.
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { ADMINISTRATION_ROUTES } from './administration.ts';
import { serveArtifacts } from './artifact-service.ts';
import { completed, operationNamed } from './description.ts';
import { answerGraphql } from './graphql.ts';
import { ROUTES } from './rest.ts';
import { allows, GitHubState, isWrite, Refusal } from './state.ts';

const ALL_ROUTES = { ...ROUTES, ...ADMINISTRATION_ROUTES };
const OPERATIONS = Object.keys(ALL_ROUTES).map(operationNamed);

export class GitHubStandIn extends GitHubState {
  #servers = [];

  /** Blob storage has an origin of its own, as on GitHub. */
  async listen() {
    [this.url, this.storageUrl] = [await this.#open(), await this.#open()];
    return this;
  }

  async #open() {
    const server = createServer((request, response) => {
      this.#handle(request, response).catch((error) => {
        this.violations.push(`${request.method} ${request.url}: ${error.stack}`);
        response.writeHead(400).end('{}');
      });
    });
    this.#servers.push(server);
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    return `http://127.0.0.1:${server.address().port}`;
  }

  close() {
    for (const server of this.#servers) server.close().closeAllConnections();
  }

  async #handle(incoming, response) {
    const chunks = [];
    for await (const chunk of incoming) chunks.push(chunk);
    const url = new URL(incoming.url, this.url);
    const { method, headers } = incoming;
    const operation = OPERATIONS.find(
      (it) => it.method === method && it.pattern.test(url.pathname),
    );
    const kind = /^\/(twirp|blobs)\//.test(url.pathname) ? 'artifact' : 'api';
    const name =
      operation?.id ??
      (url.pathname.startsWith('/blobs/') ? `blob ${method}` : url.pathname.split('/').at(-1));
    const request = {
      kind,
      name,
      method,
      url,
      headers,
      body: Buffer.concat(chunks),
      time: this.now,
    };
    this.requests.push(request);

    const fault = await this.intercept(request);
    let answer;
    try {
      if (!fault || fault.after || fault.cut) {
        answer =
          kind === 'artifact'
            ? serveArtifacts(this, request)
            : await this.#serveApi(request, operation);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      answer = {
        status: error.status,
        headers: error.headers,
        body: { message: error.message, msg: error.message },
      };
    }
    if (fault?.drop) return response.destroy();
    if (fault?.status) {
      answer = { body: { message: fault.message ?? 'Server Error', msg: fault.message }, ...fault };
    }
    request.answer = answer;
    this.#send(response, request, fault?.cut);
  }

  #send(response, { answer: { status, headers, body = Buffer.alloc(0) }, ...request }, cut) {
    const isJson = !Buffer.isBuffer(body);
    const zips = isJson && /gzip/.test(request.headers['accept-encoding']);
    const text = isJson ? Buffer.from(JSON.stringify(body)) : body;
    const content = zips ? gzipSync(text) : text;
    response.writeHead(status, {
      date: new Date(this.now).toUTCString(),
      ...(isJson && { 'content-type': 'application/json' }),
      ...(zips && { 'content-encoding': 'gzip' }),
      ...headers,
    });
    if (cut) response.write(content.subarray(0, content.length >> 1), () => response.destroy());
    else response.end(content);
  }

  async #serveApi(request, operation) {
    const token = this.tokens.get(request.headers.authorization?.replace(/^(token|bearer) /i, ''));
    if (!token) throw new Refusal(401, 'Bad credentials');

    const body = request.body.length > 0 ? JSON.parse(request.body) : undefined;
    this.#limitRate(request);
    if (request.name === 'graphql') {
      return { status: 200, body: await answerGraphql(this, token, request, body) };
    }
    if (!operation) throw new Error('The stand-in has no such route.');

    const params = Object.fromEntries(
      Object.entries(operation.pattern.exec(request.url.pathname).groups ?? {}).map(
        ([key, value]) => [key, decodeURIComponent(value)],
      ),
    );
    const query = Object.fromEntries(request.url.searchParams);
    const unknown = Object.keys(query).filter((key) => !operation.query.includes(key));
    if (unknown.length > 0 || !operation.accepts(body)) {
      throw new Error(`GitHub's description does not allow this request. ${unknown}`);
    }
    const asksPublicFork = operation.id === 'repos/list-activities' && !this.private;
    if (params.owner && `${params.owner}/${params.repo}` !== this.name && !asksPublicFork) {
      throw new Refusal(404, 'Not Found');
    }
    const [need, handler] = ALL_ROUTES[operation.id];
    if (!allows(token, typeof need === 'function' ? need(this, params) : need)) {
      throw new Refusal(403, 'Resource not accessible by integration');
    }

    const version = request.headers['x-github-api-version'];
    const answer = handler(this, { ...params, query, body, token, version });
    const { status = 200, headers = {}, wrap = (page) => page } = answer;
    const value = answer.list ? wrap(pageOf(answer, request.url, headers)) : answer.body;
    const schema = operation.schemaOf(status);
    return { status, headers, body: schema && completed(schema, value, operation.id) };
  }

  /** The workflow token's limits: 1,000 requests an hour, as many again for GraphQL, and 80 writes a minute. */
  #limitRate(request) {
    const within = (seconds) =>
      this.requests.filter(
        ({ kind, name, time }) =>
          kind === 'api' &&
          (name === 'graphql') === (request.name === 'graphql') &&
          time > this.now - seconds * 1000,
      );
    if (within(3600).reduce((sum, { points = 1 }) => sum + points, 0) > this.hourlyLimit) {
      const reset = String(within(3600)[0].time / 1000 + 3600);
      throw new Refusal(403, 'API rate limit exceeded', {
        'x-ratelimit-remaining': '0',
        'x-ratelimit-reset': reset,
      });
    }
    if (isWrite(request) && within(60).filter(isWrite).length > 80) {
      // The client waits a second, and this clock takes that for the whole minute.
      this.advance(60);
      throw new Refusal(403, 'You have exceeded a secondary rate limit', { 'retry-after': '1' });
    }
  }
}

function pageOf({ list, byCursor }, url, headers) {
  const parameter = byCursor ? 'after' : 'page';
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get(parameter) ?? 1);
  const next = new URL(url);
  next.searchParams.set(parameter, page + 1);
  if (page * size < list.length) headers.link = `<${next}>; rel="next"`;
  return list.slice((page - 1) * size, page * size);
}
