import { explainUnreadable } from '@golare/queues';
import { type Cancel, startWakeLoop, type WakeLoop } from '@golare/runtime';
import {
  type ClaimedMessage,
  contentSchema,
  type StoredContent,
  unlessUnreadable,
} from '@golare/store';
import { LRUCache } from 'lru-cache';
import { type ActiveGateway, persist } from '../active-gateway.ts';
import { tellSetAside } from '../set-aside.ts';
import { apiFailureOf } from '../telegram/api-failure.ts';
import { LaneShares } from './lane-shares.ts';
import { needsDrawing, nextCall } from './next-call.ts';
import { RateLimits } from './rate-limits.ts';
import { returnUndeliveredNote } from './returned-note.ts';
import { handleSendFailure, type SendFailureParts, type SendOutcome } from './send-failure.ts';

const MOST_IN_FLIGHT = 200;
const MOST_FAILING_CHATS = 10_000;
/** How often stray rows are looked for, since a claim that seemed to fail may commit later. */
const FIND_STRAYS_EVERY_MS = 10_000;

export interface SenderParts extends SendFailureParts {
  /** Is called when a message is blocked or gets through again, which may hold or release a game. */
  onBlockChange(): void;
}

export interface Sender extends Pick<WakeLoop, 'wake' | 'stop'> {
  /** Tries a chat that has refused messages again at once, since something has happened there. */
  retryChat(chatId: number): Promise<void>;
}

/** Starts the sender, which turns outbound rows into Bot API calls, one at a time in each chat. */
export function startSender(gateway: ActiveGateway, parts: SenderParts): Sender {
  const { store, queues, telegram, clock, timers, log, metrics, ending } = gateway;
  const limits = new RateLimits(gateway.settings.rates);
  const shares = new LaneShares(gateway.settings.rates.global, limits);
  const inFlight = new Map<number, { id: number; done: Promise<void> }>();
  /** The chats whose last message did not get through. */
  const failingChats = new LRUCache<number, true>({ max: MOST_FAILING_CHATS });
  let hasRetriedAll = false;
  let findStraysAt = 0;
  let cancelTimer: Cancel | undefined;

  async function attempt(
    row: ClaimedMessage,
    content: StoredContent | undefined,
    onAnswer: () => void,
  ): Promise<SendOutcome> {
    if (!content) return { outcome: 'parked', error: explainUnreadable(row.content) };
    if (content.once && row.shownRevision > 0 && row.messageId === null) {
      return { outcome: 'dropped', error: 'its message is out of reach' };
    }
    const { kind, make } = nextCall(row, content);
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
    const content = contentSchema.safeParse(row.content).data;
    if (content && needsDrawing(row, content)) {
      return queues.enqueue(await store.outbound.requestPicture(row));
    }
    const answered = limits.spend(row.chatId, timers.monotonic(), row.lane);
    const { waitMs, ...result } = await attempt(row, content, () => answered(timers.monotonic()));
    if (waitMs) limits.blockUntil(row.chatId, timers.monotonic() + waitMs);
    await persist(gateway, 'Could not return a note', () =>
      returnUndeliveredNote(parts.runner, row, result),
    );
    const { outcome } = result;
    if (outcome === 'blocked' || outcome === 'parked') failingChats.set(row.chatId, true);
    if (outcome === 'parked')
      await persist(gateway, 'Could not tell a group', () => tellGroup(row));
    const record = (): Promise<boolean> => store.outbound.finish(row, result);
    if (await persist(gateway, 'Could not record a send', record)) parts.onBlockChange();

    const fields = { trace: row.trace, game: row.gameId, message: row.id, ...result };
    if (outcome === 'parked') log.error(fields, 'Parked a message; see `golare jobs list`');
    else log.info(fields, 'Made a Bot API call');
    metrics.sends.inc({ outcome });
    if (outcome === 'shown') {
      metrics.sendDelay.observe({ priority: row.priority }, (clock.now() - row.queuedAt) / 1000);
    }
  }

  /** Tells a game's group of a message that was given up on. Buttons hold the game instead. */
  async function tellGroup(row: ClaimedMessage): Promise<void> {
    const { gameId, priority, messageId, gate } = row;
    // A note is its sender's secret, and they are told themselves.
    if (row.authorId !== null) return;
    if (gameId === null || priority === 'gossip' || messageId !== null || gate !== null) return;
    const game = await parts.runner.load(gameId).catch(unlessUnreadable);
    if (game && game.state.phase.step !== 'ended')
      await tellSetAside(store, game.chatId, 'message');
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
    // Trying every blocked row once shows a new gateway which chats are failing.
    if (!hasRetriedAll) await store.outbound.retryBlocked();
    hasRetriedAll = true;
    if (timers.monotonic() >= findStraysAt) await findStrays();

    const now = timers.monotonic();
    const { room, busy, thrifty, changesAt } = limits.allowance(now);
    const limit = Math.min(room, MOST_IN_FLIGHT - inFlight.size);
    const { turns, opensAt } = shares.plan(limit, now);
    const wakeAt = Math.min(changesAt ?? Infinity, opensAt ?? Infinity);
    cancelTimer?.();
    if (wakeAt < Infinity) cancelTimer = timers.after(Math.ceil(wakeAt - now), loop.wake);
    if (limit <= 0) return null;
    const request = {
      limit,
      turns,
      busy: [...busy, ...inFlight.keys()],
      thrifty,
      crowd: gateway.settings.rates.global,
    };
    const { rows, nextAt } = await store.outbound.claim(request);
    const lanes = rows.map(({ lane }) => lane);
    shares.count(lanes, now);
    // A turn gives a newcomer one row, so there may be more.
    if (lanes.some((lane) => lane !== 'games')) loop.wake();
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
    async retryChat(chatId) {
      if (!failingChats.delete(chatId)) return;
      await store.outbound
        .retryBlocked(chatId)
        .catch((error: unknown) => gateway.report(error, 'Could not try a chat again'));
      loop.wake();
    },
    async stop() {
      await loop.stop();
      cancelTimer?.();
      await Promise.all([...inFlight.values()].map(({ done }) => done));
    },
  };
}
