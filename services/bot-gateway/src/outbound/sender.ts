import { explainUnreadable } from '@golare/queues';
import { type Cancel, startWakeLoop, type WakeLoop } from '@golare/runtime';
import { type ClaimedMessage, contentSchema } from '@golare/store';
import { type ActiveGateway, persist } from '../active-gateway.ts';
import { apiFailureOf } from '../telegram/api-failure.ts';
import { nextCall } from './next-call.ts';
import { RateLimits } from './rate-limits.ts';
import { handleSendFailure, type SendFailureParts, type SendOutcome } from './send-failure.ts';

const MOST_IN_FLIGHT = 200;
/** How often stray rows are looked for, since a claim that seemed to fail may commit later. */
const FIND_STRAYS_EVERY_MS = 10_000;

/** Starts the sender, which turns outbound rows into Bot API calls, one at a time in each chat. */
export function startSender(
  gateway: ActiveGateway,
  parts: SendFailureParts,
): Pick<WakeLoop, 'wake' | 'stop'> {
  const { store, telegram, clock, timers, log, metrics, ending } = gateway;
  const limits = new RateLimits(gateway.settings.rates);
  const inFlight = new Map<number, { id: number; done: Promise<void> }>();
  let findStraysAt = 0;
  let cancelTimer: Cancel | undefined;

  async function attempt(row: ClaimedMessage, onAnswer: () => void): Promise<SendOutcome> {
    const content = contentSchema.safeParse(row.content).data;
    if (!content) return { outcome: 'parked', error: explainUnreadable(row.content) };
    const { kind, make } = await nextCall(row, content, gateway);
    // A gateway that took over may have sent this row, and perhaps a newer revision.
    if (!gateway.holdsLease()) return { outcome: 'retry', attempts: 0, waitMs: 1000 };
    try {
      return await make(telegram.api).finally(onAnswer);
    } catch (error) {
      if (apiFailureOf(error).kind === 'flood') metrics.rateLimited.inc();
      const call = { row, kind, error, pinned: content.pinned ?? false };
      return persist(gateway, 'Could not act on a refused call', () =>
        handleSendFailure(parts, call),
      );
    }
  }

  async function send(row: ClaimedMessage): Promise<void> {
    const answered = limits.spend(row.chatId, timers.monotonic());
    const { waitMs, ...result } = await attempt(row, () => answered(timers.monotonic()));
    if (waitMs) limits.blockUntil(row.chatId, timers.monotonic() + waitMs);
    await persist(gateway, 'Could not record a send', () => store.outbound.finish(row, result));

    const { outcome } = result;
    const fields = { trace: row.trace, game: row.gameId, message: row.id, ...result };
    if (outcome === 'parked') log.error(fields, 'Parked a message; see `golare jobs list`');
    else log.info(fields, 'Made a Bot API call');
    metrics.sends.inc({ outcome });
    if (outcome === 'shown') {
      metrics.sendDelay.observe({ priority: row.priority }, (clock.now() - row.queuedAt) / 1000);
    }
  }

  function launch(row: ClaimedMessage): void {
    const done = send(row)
      .catch((error: unknown) => {
        findStraysAt = 0;
        gateway.report(error, 'Could not send a message');
      })
      .then(() => {
        inFlight.delete(row.chatId);
        loop.wake();
      });
    inFlight.set(row.chatId, { id: row.id, done });
  }

  /** Frees rows marked as sending by an earlier gateway, or by a claim whose answer was lost. */
  function findStrays(): Promise<void> {
    findStraysAt = timers.monotonic() + FIND_STRAYS_EVERY_MS;
    return store.outbound.recover([...inFlight.values()].map(({ id }) => id));
  }

  async function step(): Promise<number | null> {
    if (ending.aborted) return null;
    if (timers.monotonic() >= findStraysAt) await findStrays();

    const { room, busy, thrifty, changesAt } = limits.allowance(timers.monotonic());
    cancelTimer?.();
    if (changesAt) cancelTimer = timers.after(Math.ceil(changesAt - timers.monotonic()), loop.wake);
    const limit = Math.min(room, MOST_IN_FLIGHT - inFlight.size);
    if (limit <= 0) return null;
    const request = {
      limit,
      busy: [...busy, ...inFlight.keys()],
      thrifty,
      crowd: gateway.settings.rates.global,
    };
    const { rows, nextAt } = await store.outbound.claim(request);
    rows.forEach(launch);
    return nextAt;
  }

  const loop = startWakeLoop({
    clock,
    timers,
    step,
    onError(error) {
      findStraysAt = 0;
      gateway.report(error, 'Could not look for messages to send');
    },
  });

  return {
    wake: loop.wake,
    async stop() {
      await loop.stop();
      cancelTimer?.();
      await Promise.all([...inFlight.values()].map(({ done }) => done));
    },
  };
}
