import type { RequestListener } from 'node:http';
import { isIPv4 } from 'node:net';
import type { BullQueues } from '@golare/queues';
import { isSameSecret, type Settings } from '@golare/runtime';
import type { Store } from '@golare/store';
import type { Request, RequestHandler, Router } from 'express';
import { boardHistory } from './board-history.ts';
import { answer, exactRouter } from './http-server.ts';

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

/**
 * Tells whether a request was made on this machine. Its address would not show that: a site can
 * point its own name at 127.0.0.1, and a webhook's proxy passes on requests from anywhere.
 */
function isLocal({ headers, hostname = '' }: Request): boolean {
  return isLoopback(hostname.toLowerCase()) && !PROXY_HEADERS.some((header) => header in headers);
}

/** Reads the bearer token, or the password of any user name, which is what a browser asks for. */
function tokenOf({ headers }: Request): string {
  const [, scheme = '', value = ''] =
    /^(Basic|Bearer) +(.*)$/i.exec(headers.authorization ?? '') ?? [];
  if (scheme.toLowerCase() === 'bearer') return value;
  const pair = Buffer.from(value, 'base64').toString();
  return pair.slice(pair.indexOf(':') + 1);
}

/** Lets through those who have ADMIN_TOKEN, or only local requests if none is set. */
function requireAdmin({ host, adminToken }: Access): RequestHandler {
  return (request, response, next) => {
    if (adminToken === null) {
      if (isLoopback(host) && isLocal(request)) return next();
      return answer(response, 403, 'Set ADMIN_TOKEN to see the queues from beyond loopback.');
    }
    if (isSameSecret(tokenOf(request), adminToken)) return next();
    response.set('www-authenticate', 'Basic realm="Golare", charset="UTF-8"');
    answer(response, 401, 'Give ADMIN_TOKEN as the password, or as a bearer token.');
  };
}

/** Refuses every write, so that another site has none to forge. */
const refuseWrites: RequestHandler = ({ method }, response, next) => {
  if (method === 'GET' || method === 'HEAD') return next();
  response.set('allow', 'GET, HEAD');
  answer(response, 405, 'The board is read-only. Use `golare jobs retry`.');
};

/** Serves bull-board at `/queues`. It is loaded when somebody first looks. */
export function boardRoute(
  { queues, store }: { queues: BullQueues; store: Pick<Store, 'board'> },
  access: Access,
): Router {
  let board: Promise<RequestListener> | undefined;
  return exactRouter().use(PATH, requireAdmin(access), refuseWrites, async (request, response) => {
    if (!(await queues.answers())) return answer(response, 503, 'Redis does not answer');
    board ??= import('@golare/queues/board').then(({ createBoard }) =>
      createBoard(queues, boardHistory(store), PATH),
    );
    (await board)(request, response.set(HEADERS));
  });
}
