import { backoffMs } from '@golare/runtime';
import { GrammyError } from 'grammy';
import type { ActiveGateway } from '../active-gateway.ts';
import { apiFailureOf, unlessRefused } from '../telegram/api-failure.ts';
import { ALLOWED_UPDATES, apiSignal, LONG_POLL_SECONDS } from '../telegram/connect.ts';
import type { Intake } from './intake.ts';
import type { UpdateFeedStatus } from './update-feed-status.ts';

const BATCH = 100;
/** How long to wait for more updates in a busy spell, which saves most of the round trips. */
const GATHER_MS = 8;
const LONGEST_BACKOFF_MS = 5000;

/** Fetches updates while the gateway is active. Asking for a higher offset confirms a batch. */
export async function poll(
  gateway: ActiveGateway,
  intake: Intake,
  feed: UpdateFeedStatus,
): Promise<void> {
  const { telegram, ending } = gateway;
  // The offset is sent only right after a batch, since ids start anew after an idle week.
  let offset: number | undefined;
  let mayHaveWebhook = true;

  async function fetchBatch(): Promise<void> {
    if (mayHaveWebhook)
      await telegram.api.deleteWebhook({}, apiSignal(ending)).catch(unlessRefused);
    mayHaveWebhook = false;
    const draining = feed.since === null;
    const timeout = draining ? 0 : LONG_POLL_SECONDS;
    const updates = await telegram.polling.getUpdates(
      { offset, limit: BATCH, timeout, allowed_updates: ALLOWED_UPDATES },
      apiSignal(ending),
    );
    await intake(updates);
    const last = updates.at(-1);
    offset = last && last.update_id + 1;
    if (draining && updates.length < BATCH) feed.markUp();
    if (updates.length > 1 && updates.length < BATCH) await gateway.pause(GATHER_MS);
  }

  for (let failures = 0; !ending.aborted; ) {
    try {
      await fetchBatch();
      failures = 0;
    } catch (error) {
      if (ending.aborted) return;
      feed.markDown();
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
