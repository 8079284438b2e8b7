import { isSameSecret, type TelegramSettings } from '@golare/runtime';
import express, {
  type ErrorRequestHandler,
  type RequestHandler,
  type Response,
  Router,
} from 'express';
import type { Update } from 'grammy/types';
import { z } from 'zod';
import type { Intake } from './intake.ts';

export const SECRET_HEADER = 'x-telegram-bot-api-secret-token';
const MAX_BODY_BYTES = 256 * 1024;

const updateSchema = z.looseObject({ update_id: z.int() });

/**
 * Creates the route that takes Telegram's POST. Anything but 200 makes Telegram send the update
 * again. `currentIntake` gives null while this gateway is standing by.
 */
export function webhookRoute(
  { url, secret }: NonNullable<TelegramSettings['webhook']>,
  currentIntake: () => Intake | null,
): Router {
  const { pathname } = new URL(url);

  const admit: RequestHandler = (request, response, next) => {
    // The path is compared as text, since Express would take a `:` or `*` in it for a pattern.
    if (request.method !== 'POST' || request.path !== pathname) return next('router');
    const given = request.get(SECRET_HEADER) ?? '';
    if (!isSameSecret(given, secret)) return refuse(response, 401);
    if (!currentIntake()) return refuse(response, 503);
    next();
  };

  const store: RequestHandler = async (request, response) => {
    const update = parseUpdate(String(request.body));
    if (!update) return refuse(response, 400);
    const intake = currentIntake();
    if (!intake) return refuse(response, 503);
    try {
      await intake([update]);
      response.end();
    } catch {
      refuse(response, 503);
    }
  };

  const readBody = express.raw({ limit: MAX_BODY_BYTES, type: () => true, inflate: false });
  return Router().use(admit, readBody, refuseBody, store);
}

const refuseBody: ErrorRequestHandler = (error, _request, response, _next) =>
  refuse(response, error.status === 413 ? 413 : 400);

/** Also closes the connection, since the rest of a refused body is not worth reading. */
function refuse(response: Response, status: number): void {
  response.status(status).set('connection', 'close').end();
}

function parseUpdate(body: string): Update | null {
  try {
    return updateSchema.parse(JSON.parse(body));
  } catch {
    return null;
  }
}
