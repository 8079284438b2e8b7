import { backoffMs } from '@golare/runtime';
import { GrammyError } from 'grammy';
import type { Update } from 'grammy/types';
import type { ActiveGateway } from '../active-gateway.ts';
import { apiFailureOf, unlessRefused } from '../telegram/api-failure.ts';
import { ALLOWED_UPDATES, apiSignal, LONG_POLL_SECONDS } from '../telegram/connect.ts';
import { untilEither } from '../until-either.ts';
import type { Intake } from './intake.ts';
import type { Question, UpdateFeedStatus } from './update-feed-status.ts';

const BATCH = 100;
const REQUEST = { limit: BATCH, allowed_updates: ALLOWED_UPDATES };
/** The least time between two batches in a busy spell. What comes meanwhile shares a round trip. */
const GATHER_MS = 3;
/** Telegram gets this long to see a poll end, or it would take the next for a rival's. */
const HANG_UP_MS = 8;
const LONGEST_BACKOFF_MS = 5000;

/**
 * Fetches updates while the gateway is active. Asking for a higher offset confirms a batch. A batch
 * that is not full proves that nothing older waits, so a deadline cuts the long poll short to get one.
 */
export async function poll(
  gateway: ActiveGateway,
  intake: Intake,
  feed: UpdateFeedStatus,
): Promise<void> {
  const { telegram, timers, ending } = gateway;
  // The offset is sent only right after a batch, since ids start anew after an idle week.
  let offset: number | undefined;
  let mayHaveWebhook = true;
  /** When the long poll began that was last cut short. It may have been dead all along. */
  let silentSince: number | null = null;

  /** Gives null if a deadline wanted proof before any update came. */
  async function waitForUpdates(): Promise<Update[] | null> {
    const { proofWanted } = feed;
    const request = { ...REQUEST, offset, timeout: LONG_POLL_SECONDS };
    return untilEither([ending, proofWanted], (signal) =>
      telegram.polling.getUpdates(request, apiSignal(signal)),
    ).catch((error: unknown) => (proofWanted.aborted ? null : Promise.reject(error)));
  }

  async function fetchBatch(question: Question): Promise<void> {
    const updates = await (feed.since === null || feed.proofWanted.aborted
      ? telegram.api.getUpdates({ ...REQUEST, offset, timeout: 0 }, apiSignal(ending))
      : waitForUpdates());
    if (!updates) {
      silentSince = question.askedAt;
      return gateway.pause(HANG_UP_MS);
    }
    // A poll that was alive would have brought these.
    if (silentSince !== null && updates.length > 0) feed.markDown(silentSince);
    silentSince = null;
    const gatheredAt = timers.monotonic() + GATHER_MS;
    await intake(updates);
    const last = updates.at(-1);
    offset = last && last.update_id + 1;
    if (updates.length < BATCH) feed.markHeard(question);
    const waitMs = Math.round(gatheredAt - timers.monotonic());
    if (waitMs > 0 && updates.length > 1 && updates.length < BATCH) await gateway.pause(waitMs);
  }

  for (let failures = 0; !ending.aborted; ) {
    const question = feed.ask();
    const startedAt = timers.monotonic();
    try {
      if (mayHaveWebhook)
        await telegram.api.deleteWebhook({}, apiSignal(ending)).catch(unlessRefused);
      mayHaveWebhook = false;
      await fetchBatch(question);
      failures = 0;
    } catch (error) {
      if (ending.aborted) return;
      // A call that was never answered has heard nothing since it was made.
      const hasHung = timers.monotonic() - startedAt > LONG_POLL_SECONDS * 1000;
      feed.markDown(silentSince ?? (hasHung ? question.askedAt : undefined));
      const isConflict = error instanceof GrammyError && error.error_code === 409;
      mayHaveWebhook ||= isConflict;
      const remedy = isConflict ? '; stop the other program that uses this BOT_TOKEN' : '';
      gateway.report(error, `Could not fetch updates${remedy}`);
      const failure = apiFailureOf(error);
      const backoff = backoffMs(++failures, LONGEST_BACKOFF_MS);
      await gateway.pause(failure.kind === 'flood' ? failure.retryAfterMs : backoff);
    }
  }
}
