import { randomUUID } from 'node:crypto';
import { type Logger, pause, type Timers } from '@golare/runtime';
import type { Store } from '@golare/store';
import type { Activity } from './activity.ts';

const LEASE_MS = 8000;
const RENEW_EVERY_MS = 2000;
const IDLE_RENEW_EVERY_MS = 5000;
/** Work that falls due this soon counts already, since the next renewal might come too late for it. */
const LOOK_AHEAD_MS = IDLE_RENEW_EVERY_MS + 1000;
const ASK_EVERY_MS = 500;
/** For about a minute, a new gateway expects the old one to hand over at any moment. */
const EAGER_TRIES = 120;

/** The right to be the one active gateway. It runs out unless it is renewed. */
export interface Lease {
  readonly epoch: number;
  /**
   * Returns false when renewals have stopped for so long that another gateway may have taken over.
   */
  isFresh(): boolean;
  /** Renews until the signal is raised or the lease is lost, and tells `activity` of stored work. */
  keep(signal: AbortSignal, activity: Activity): Promise<void>;
  release(): Promise<void>;
}

export interface LeaseRequest {
  readonly store: Store;
  readonly botId: number;
  /** Whether no other gateway can use this database, so that a crashed one's lease can be taken. */
  readonly isEmbedded: boolean;
  readonly timers: Timers;
  readonly log: Logger;
  readonly onWaiting: () => void;
}

/** Waits until this gateway is the active one. It gives null if it is told to stop first. */
export async function awaitLease(
  leaseRequest: LeaseRequest,
  stopping: AbortSignal,
): Promise<Lease | null> {
  const { store, botId, isEmbedded, timers, log } = leaseRequest;
  const holder = randomUUID();
  for (let tries = 0; !stopping.aborted; tries++) {
    const sinceAsked = startStopwatch(timers);
    const epoch = await store.lease
      .acquire({ holder, botId, ms: LEASE_MS, force: isEmbedded })
      .catch(
        (err: unknown) =>
          void (tries % 20 === 0 && log.warn({ err }, 'Could not ask for the lease')),
      );
    if (epoch) return hold({ epoch, sinceAsked }, leaseRequest);
    if (tries === 0) leaseRequest.onWaiting();
    await pause(ASK_EVERY_MS, stopping, timers);
    if (tries >= EAGER_TRIES) await untilRunOut(leaseRequest, stopping);
  }
  return null;
}

/** Waits while another gateway goes on renewing, and looks only when its lease would end. */
async function untilRunOut({ store, timers }: LeaseRequest, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    const leftMs = await store.lease.left().catch(() => 0);
    // A longer one is from before the clock stepped back, and asking for it cuts it short.
    if (leftMs === 0 || leftMs > LEASE_MS) return;
    await pause(leftMs, stopping, timers);
  }
}

/**
 * Gives the time since this call, by whichever clock shows more. The monotonic one stands still
 * while a machine sleeps, and the other can be set back.
 */
function startStopwatch(timers: Timers): () => number {
  const [wall, monotonic] = [timers.now(), timers.monotonic()];
  return () => Math.max(timers.now() - wall, timers.monotonic() - monotonic);
}

function hold(
  grant: { epoch: number; sinceAsked: () => number },
  { store, timers }: LeaseRequest,
): Lease {
  const { epoch } = grant;
  let sinceRenewed = grant.sinceAsked;
  const isFresh = (): boolean => sinceRenewed() < LEASE_MS;
  return {
    epoch,
    isFresh,
    async keep(signal, activity) {
      for (let hasFailed = false; ; ) {
        await pause(hasFailed ? ASK_EVERY_MS : RENEW_EVERY_MS, signal, timers);
        if (!hasFailed) await activity.rest(IDLE_RENEW_EVERY_MS - RENEW_EVERY_MS);
        if (signal.aborted || !isFresh()) return;
        const sinceAsked = startStopwatch(timers);
        const answer = await store.lease
          .checkIn({ epoch, ms: LEASE_MS, lookAheadMs: LOOK_AHEAD_MS })
          .catch(() => null);
        if (answer?.held === false) return;
        hasFailed = answer === null;
        if (answer) sinceRenewed = sinceAsked;
        if (answer?.hasWork) activity.mark();
      }
    },
    async release() {
      // If this fails, the lease runs out by itself.
      await store.lease.renew(epoch, 0).catch(() => undefined);
    },
  };
}
