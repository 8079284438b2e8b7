import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { json } from 'node:stream/consumers';
import { actionSchema, perform } from './actions.ts';
import { streamEvents } from './event-stream.ts';
import { findMessage, type Visit } from './visit.ts';

/** Serves a request and resolves to true, or leaves one that is not the page's and gives false. */
export type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<boolean>;

interface Reply {
  readonly status: number;
  readonly type: string;
  readonly body: string | Uint8Array;
}

const FOLDER = new URL('../../page/', import.meta.url);
const MAX_BODY_BYTES = 32_768;
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

export function createSandboxPage(visit: Visit): PageHandler {
  const files = readFiles();
  return async (request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    if (path !== '/' && !path.startsWith('/sandbox/')) return false;
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    const route = `${request.method === 'HEAD' ? 'GET' : request.method} ${path}`;
    if (route === 'GET /sandbox/events') {
      await streamEvents(visit, response);
      return true;
    }
    const reply =
      route === 'POST /sandbox/actions'
        ? await act(visit, request).catch(() => problem(504, 'The bot did not answer. Try again.'))
        : (files.get(route) ?? photo(visit, route) ?? problem(404, 'The chat is at /.'));
    response.writeHead(reply.status, { 'content-type': reply.type }).end(reply.body);
    return true;
  };
}

function readFiles(): Map<string, Reply> {
  return new Map(
    readdirSync(FOLDER).map((name) => [
      name === 'index.html' ? 'GET /' : `GET /sandbox/${name}`,
      {
        status: 200,
        type: TYPES[extname(name)] ?? 'application/octet-stream',
        body: readFileSync(new URL(name, FOLDER)),
      },
    ]),
  );
}

function photo(visit: Visit, route: string): Reply | undefined {
  const key = /^GET \/sandbox\/photo\/(\d+)$/.exec(route)?.[1];
  const body = findMessage(visit, Number(key))?.photo;
  return body && { status: 200, type: body[0] === 0xff ? 'image/jpeg' : 'image/png', body };
}

async function act(visit: Visit, request: IncomingMessage): Promise<Reply> {
  if (!isFromOwnPage(request)) return problem(403, 'Send actions as JSON from the page itself.');
  if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) {
    return problem(413, `Send a Content-Length of at most ${MAX_BODY_BYTES} bytes.`);
  }
  const action = actionSchema.safeParse(await json(request).catch(() => null));
  if (!action.success) return problem(400, 'That is no action of the page. Reload it.');
  const body = JSON.stringify(await perform(visit, action.data));
  return { status: 200, type: 'application/json', body };
}

/** Another site cannot send JSON without a preflight, and a browser says where a request is from. */
function isFromOwnPage({ headers }: IncomingMessage): boolean {
  if (!headers['content-type']?.startsWith('application/json')) return false;
  const site = headers['sec-fetch-site'];
  if (site) return site === 'same-origin';
  return !headers.origin || headers.origin.replace(/^https?:\/\//, '') === headers.host;
}

function problem(status: number, body: string): Reply {
  return { status, type: 'text/plain; charset=utf-8', body };
}
