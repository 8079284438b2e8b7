import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  Router,
} from 'express';
import { actionSchema, perform } from './actions.ts';
import { streamEvents } from './event-stream.ts';
import { findMessage, type PageContext } from './page-context.ts';

const FOLDER = new URL('../../page/', import.meta.url);
const MAX_BODY_BYTES = 32_768;
const PAGE_PATHS = /^\/(?:$|sandbox\/)/;
const TOO_LARGE = `Send a Content-Length of at most ${MAX_BODY_BYTES} bytes.`;
const NO_ACTION = 'That is no action of the page. Reload it.';
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** Serves the page's own files. They need no game, so they can be served while the rest starts. */
export function pageFiles(): Router {
  const router = Router({ caseSensitive: true, strict: true });
  router.all(PAGE_PATHS, (_request, response, next) => {
    response.set(HEADERS);
    next();
  });
  for (const name of readdirSync(FOLDER)) {
    const body = readFileSync(new URL(name, FOLDER));
    router.get(name === 'index.html' ? '/' : `/sandbox/${name}`, (_request, response) => {
      response.type(extname(name)).end(body);
    });
  }
  return router;
}

/** Creates the routes of the chat page: `/` and all under `/sandbox/`. Other paths are passed on. */
export function createSandboxPage(context: PageContext): Router {
  const readJson = express.json({ limit: MAX_BODY_BYTES, type: () => true, inflate: false });
  return pageFiles()
    .get('/sandbox/events', (_request, response) => streamEvents(context, response))
    .get(/^\/sandbox\/photo\/(\d+)$/, servePhoto(context))
    .post('/sandbox/actions', checkHeaders, readJson, refuseBody, serveAction(context))
    .all(PAGE_PATHS, (_request, response) => refuse(response, 404, 'The chat is at /.'));
}

function servePhoto(context: PageContext): RequestHandler {
  return (request, response, next) => {
    const photo = findMessage(context, Number(request.params[0]))?.photo;
    if (!photo) return next();
    response.type(photo[0] === 0xff ? 'jpeg' : 'png').end(photo);
  };
}

function serveAction(context: PageContext): RequestHandler {
  return async (request, response) => {
    const action = actionSchema.safeParse(request.body);
    if (!action.success) return refuse(response, 400, NO_ACTION);
    const result = await perform(context, action.data).catch(() => null);
    if (!result) return refuse(response, 504, 'The bot did not answer. Try again.');
    response.setHeader('content-type', 'application/json').end(JSON.stringify(result));
  };
}

const checkHeaders: RequestHandler = (request, response, next) => {
  if (!isFromOwnPage(request)) refuse(response, 403, 'Send actions as JSON from the page itself.');
  else if (!request.get('content-length')) refuse(response, 413, TOO_LARGE);
  else next();
};

const refuseBody: ErrorRequestHandler = (error, _request, response, _next) => {
  if (error.status === 413) refuse(response, 413, TOO_LARGE);
  else refuse(response, 400, NO_ACTION);
};

/** Tells by its type and origin, since another site cannot send JSON without a preflight. */
function isFromOwnPage({ headers }: Request): boolean {
  if (!headers['content-type']?.startsWith('application/json')) return false;
  const site = headers['sec-fetch-site'];
  if (site) return site === 'same-origin';
  return !headers.origin || headers.origin.replace(/^https?:\/\//, '') === headers.host;
}

function refuse(response: Response, status: number, text: string): void {
  response.status(status).type('text').end(text);
}
