import type { IncomingMessage, ServerResponse } from 'node:http';
import { isSameSecret, type TelegramSettings } from '@golare/runtime';
import type { Update } from 'grammy/types';
import { z } from 'zod';
import type { ActiveGateway } from '../active-gateway.ts';
import { unlessRefused } from '../telegram/api-failure.ts';
import { ALLOWED_UPDATES, apiSignal } from '../telegram/connect.ts';
import type { Intake } from './intake.ts';
import type { UpdateFeedStatus } from './update-feed-status.ts';

export type WebhookSettings = NonNullable<TelegramSettings['webhook']>;

const MOST_BYTES = 256 * 1024;
const LOOK_EVERY_MS = 500;
const CHECK_EVERY_MS = 30_000;
/** A busy bot always has a few updates on their way, which is no backlog. */
const ON_THEIR_WAY = 40;

const updateSchema = z.looseObject({ update_id: z.int() });

/** Answers Telegram's POST. Anything but 200 makes it send the update again. */
export async function serveWebhook(
  request: IncomingMessage,
  response: ServerResponse,
  { secret, intake }: { secret: string; intake: Intake | null },
): Promise<void> {
  const status = await receive(request, secret, intake).catch(() => 503);
  // The rest of a refused body is not worth reading.
  response.writeHead(status, status === 200 ? {} : { connection: 'close' }).end();
}

async function receive(
  request: IncomingMessage,
  secret: string,
  intake: Intake | null,
): Promise<number> {
  if (!isSameSecret(String(request.headers['x-telegram-bot-api-secret-token'] ?? ''), secret)) {
    return 401;
  }
  if (!intake) return 503;
  const body = await readBody(request);
  if (body === null) return 413;
  const update = parseUpdate(body);
  if (!update) return 400;
  await intake([update]);
  return 200;
}

/** Reads to the end, so that the sender gets to see the answer, but keeps no more than the limit. */
async function readBody(request: IncomingMessage): Promise<string | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MOST_BYTES) chunks.push(chunk);
  }
  return size > MOST_BYTES ? null : Buffer.concat(chunks).toString();
}

function parseUpdate(body: string): Update | null {
  try {
    return updateSchema.parse(JSON.parse(body));
  } catch {
    return null;
  }
}

/** Sets the webhook, then keeps asking Telegram whether its deliveries are getting through. */
export async function watchWebhook(
  duty: ActiveGateway,
  webhook: WebhookSettings,
  hearing: UpdateFeedStatus,
): Promise<void> {
  const { api } = duty.telegram;
  const { timers } = duty;
  const signal = apiSignal(duty.ending);
  let isSet = false;
  let checkAt = 0;

  async function check(): Promise<void> {
    const options = { secret_token: webhook.secret, allowed_updates: ALLOWED_UPDATES };
    if (!isSet) isSet = await api.setWebhook(webhook.url, options, signal);
    const info = await api.getWebhookInfo(signal).catch(unlessRefused);
    // Where nothing can be learnt, waiting for good news would stop every clock for good.
    if (!info) return hearing.regain();
    const isFailing = (info.last_error_date ?? 0) * 1000 > timers.now() - 2 * CHECK_EVERY_MS;
    if (info.pending_update_count <= (isFailing ? 0 : ON_THEIR_WAY)) hearing.regain();
    else if (isFailing) throw new Error(info.last_error_message);
  }

  while (!duty.ending.aborted) {
    let wait = LOOK_EVERY_MS;
    if (hearing.since === null || timers.now() >= checkAt) {
      checkAt = timers.now() + CHECK_EVERY_MS;
      await check().catch((error: unknown) => {
        hearing.lose();
        wait *= 4;
        duty.report(error, 'The webhook is not working; check that WEBHOOK_URL reaches this port');
      });
    }
    await duty.pause(wait);
  }
}
