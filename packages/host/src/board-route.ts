import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { isIPv4 } from 'node:net';
import type { BullQueues } from '@golare/queues';
import { isSameSecret, type Settings } from '@golare/runtime';
import { answer, pathOf, type Route } from './http-server.ts';

type Access = Pick<Settings['http'], 'host' | 'adminToken'>;

const PATH = '/queues';
const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'via'];
const HEADERS = {
  // The board's page would fetch its fonts from Google.
  'content-security-policy':
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
};

function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host) || (isIPv4(host) && host.startsWith('127.'));
}

/** A site can point its own name at 127.0.0.1, and a webhook's proxy brings in the whole world. */
function isLocal({ headers }: IncomingMessage): boolean {
  const name = (headers.host ?? '').toLowerCase().replace(/:\d+$/, '');
  return isLoopback(name) && !PROXY_HEADERS.some((header) => header in headers);
}

/** A bearer token, or the password of any user name, which is what a browser asks for. */
function tokenOf({ headers }: IncomingMessage): string {
  const [, scheme = '', value = ''] =
    /^(Basic|Bearer) +(.*)$/i.exec(headers.authorization ?? '') ?? [];
  if (scheme.toLowerCase() === 'bearer') return value;
  const pair = Buffer.from(value, 'base64').toString();
  return pair.slice(pair.indexOf(':') + 1);
}

/** Answers a request that may not see the board, and tells whether it did. */
function refuse(request: IncomingMessage, response: ServerResponse, access: Access): boolean {
  if (access.adminToken === null) {
    if (!isLoopback(access.host) || !isLocal(request)) {
      return answer(response, 403, 'Set ADMIN_TOKEN to see the queues from beyond loopback.');
    }
  } else if (!isSameSecret(tokenOf(request), access.adminToken)) {
    response.setHeader('www-authenticate', 'Basic realm="Golare", charset="UTF-8"');
    return answer(response, 401, 'Give ADMIN_TOKEN as the password, or as a bearer token.');
  }
  // With no writes at all, another site has none to forge.
  if (request.method === 'GET' || request.method === 'HEAD') return false;
  response.setHeader('allow', 'GET, HEAD');
  return answer(response, 405, 'The board is read-only. Use `golare jobs retry`.');
}

/** `/queues`: bull-board, which is loaded when somebody first looks. */
export function boardRoute(queues: BullQueues, access: Access): Route {
  let board: Promise<RequestListener> | undefined;
  return async (request, response) => {
    if (!`${pathOf(request)}/`.startsWith(`${PATH}/`)) return false;
    if (refuse(request, response, access)) return true;
    if (!queues.isConnected()) return answer(response, 503, 'Redis does not answer');
    board ??= import('@golare/queues/board').then(({ createBoard }) => createBoard(queues, PATH));
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    (await board)(request, response);
    return true;
  };
}
