import type { TelegramSettings } from '@golare/runtime';
import type { ActiveGateway } from '../active-gateway.ts';
import { unlessRefused } from '../telegram/api-failure.ts';
import { ALLOWED_UPDATES, apiSignal } from '../telegram/connect.ts';
import type { UpdateFeedStatus } from './update-feed-status.ts';

export type WebhookSettings = NonNullable<TelegramSettings['webhook']>;

const LOOK_EVERY_MS = 500;
const CHECK_EVERY_MS = 30_000;
/** How many pending updates are no backlog, since a busy bot always has a few on their way. */
const NORMAL_PENDING_UPDATES = 40;

/** Sets the webhook, then keeps asking Telegram whether its deliveries are getting through. */
export async function watchWebhook(
  gateway: ActiveGateway,
  webhook: WebhookSettings,
  feed: UpdateFeedStatus,
): Promise<void> {
  const { api } = gateway.telegram;
  const { timers } = gateway;
  const signal = apiSignal(gateway.ending);
  let isSet = false;
  let checkAt = 0;

  async function check(): Promise<void> {
    const options = { secret_token: webhook.secret, allowed_updates: ALLOWED_UPDATES };
    if (!isSet) isSet = await api.setWebhook(webhook.url, options, signal);
    const info = await api.getWebhookInfo(signal).catch(unlessRefused);
    // Where nothing can be learnt, waiting for good news would stop every clock for good.
    if (!info) return feed.markUp();
    const isFailing = (info.last_error_date ?? 0) * 1000 > timers.now() - 2 * CHECK_EVERY_MS;
    if (info.pending_update_count <= (isFailing ? 0 : NORMAL_PENDING_UPDATES)) feed.markUp();
    else if (isFailing) throw new Error(info.last_error_message);
  }

  while (!gateway.ending.aborted) {
    let wait = LOOK_EVERY_MS;
    if (feed.since === null || timers.now() >= checkAt) {
      checkAt = timers.now() + CHECK_EVERY_MS;
      await check().catch((error: unknown) => {
        feed.markDown();
        wait *= 4;
        gateway.report(
          error,
          'The webhook is not working; check that WEBHOOK_URL reaches this port',
        );
      });
    }
    await gateway.pause(wait);
  }
}
