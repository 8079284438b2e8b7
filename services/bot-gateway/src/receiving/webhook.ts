import { pause, type TelegramSettings } from '@golare/runtime';
import type { WebhookInfo } from 'grammy/types';
import type { ActiveGateway } from '../active-gateway.ts';
import { apiFailureOf, unlessRefused } from '../telegram/api-failure.ts';
import { ALLOWED_UPDATES, apiSignal } from '../telegram/connect.ts';
import { untilEither } from '../until-either.ts';
import { HARMLESS_BREAK_MS, type UpdateFeedStatus } from './update-feed-status.ts';
import { SECRET_HEADER } from './webhook-route.ts';

export type WebhookSettings = NonNullable<TelegramSettings['webhook']>;

const CHECK_EVERY_MS = 10_000;
const RETRY_MS = 1000;
/** How long updates that are on their way get to arrive, before Telegram is asked again. */
const ARRIVAL_MS = 200;
const SELF_TEST_MS = 3000;

/** Sets the webhook, and proves now and then, and for each deadline, that it delivers. */
export async function watchWebhook(
  gateway: ActiveGateway,
  webhook: WebhookSettings,
  feed: UpdateFeedStatus,
): Promise<void> {
  const { telegram, timers, log, ending } = gateway;
  const signal = apiSignal(ending);
  let isSet = false;
  /** The last error that Telegram has told of. Those from before this gateway are no news. */
  let errorDate: number | null = null;
  /** How many updates had arrived when deliveries were last seen to fail, until that is over. */
  let failedAtCount: number | null = null;

  function noteErrors({ last_error_date: date = 0 }: WebhookInfo): void {
    const { count, lastAt } = feed.arrivals;
    if (errorDate !== null && date > errorDate) {
      failedAtCount = lastAt > (date + 1) * 1000 ? count - 1 : count;
    }
    errorDate = date;
  }

  /** Whether all that Telegram had when it answered has been delivered. */
  async function isDelivered({ pending_update_count: pending }: WebhookInfo): Promise<boolean> {
    const { count } = feed.arrivals;
    if (pending > 0) {
      await gateway.pause(ARRIVAL_MS);
      // A busy bot always has some on their way. After a failure, newer ones may pass older.
      return failedAtCount === null && feed.arrivals.count >= count + pending;
    }
    // Telegram drops the taps that it cannot deliver, so an empty queue does not end a failure.
    if (failedAtCount === count) await postToSelf(gateway, webhook);
    return failedAtCount !== feed.arrivals.count;
  }

  async function isWorking(): Promise<boolean> {
    const options = { secret_token: webhook.secret, allowed_updates: ALLOWED_UPDATES };
    if (!isSet) isSet = await telegram.api.setWebhook(webhook.url, options, signal);
    const info = await telegram.api.getWebhookInfo(signal).catch(unlessRefused);
    // Where nothing can be learnt, waiting for good news would stop every clock for good.
    if (!info) return true;
    if (info.url !== webhook.url) {
      log.warn(
        'The webhook was removed or replaced by another user of BOT_TOKEN; setting it again',
      );
      feed.markDown(feed.heardUntil ?? undefined);
      isSet = false;
      await gateway.pause(ARRIVAL_MS);
      return false;
    }
    noteErrors(info);
    return isDelivered(info);
  }

  async function prove(): Promise<void> {
    const giveUpAt = timers.monotonic() + HARMLESS_BREAK_MS;
    const { count } = feed.arrivals;
    while (timers.monotonic() < giveUpAt && !ending.aborted) {
      const question = feed.ask();
      if (await isWorking()) {
        failedAtCount = null;
        return feed.markHeard(question);
      }
      if (failedAtCount === feed.arrivals.count) break;
    }
    if (feed.arrivals.count === count) failedAtCount = count;
    throw new Error('Telegram has updates that it has not delivered');
  }

  while (!ending.aborted) {
    try {
      await prove();
      const waitMs = feed.since === null ? ARRIVAL_MS : CHECK_EVERY_MS;
      await untilEither([ending, feed.proofWanted], (either) => pause(waitMs, either, timers));
    } catch (error) {
      feed.markDown(feed.heardUntil ?? undefined);
      gateway.report(error, 'The webhook is not working; check that WEBHOOK_URL reaches this port');
      const failure = apiFailureOf(error);
      await gateway.pause(failure.kind === 'flood' ? failure.retryAfterMs : RETRY_MS);
    }
  }
}

/** Posts an empty update to the public address. If it arrives, so can Telegram's. */
async function postToSelf(
  { fetch }: ActiveGateway,
  { url, secret }: WebhookSettings,
): Promise<void> {
  await fetch(url, {
    method: 'POST',
    redirect: 'manual',
    headers: { 'content-type': 'application/json', [SECRET_HEADER]: secret },
    body: JSON.stringify({ update_id: 0 }),
    signal: AbortSignal.timeout(SELF_TEST_MS),
  }).then(
    (response) => response.body?.cancel(),
    () => undefined,
  );
}
