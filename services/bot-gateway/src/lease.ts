import { randomUUID } from 'node:crypto';
import { type Logger, pause, type Timers } from '@golare/runtime';
import type { Store } from '@golare/store';

const LEASE_MS = 8000;
const RENEW_EVERY_MS = 2000;
const ASK_EVERY_MS = 500;

/** The right to be the one active gateway. It runs out unless it is renewed. */
export interface Lease {
  readonly epoch: number;
  /**
   * Returns false when renewals have stopped for so long that another gateway may have taken over.
   */
  isFresh(): boolean;
  /** Renews until the signal is raised or the lease is lost. */
  keep(signal: AbortSignal): Promise<void>;
  release(): Promise<void>;
}

export interface LeaseRequest {
  readonly store: Store;
  readonly botId: number;
  /** Whether no other gateway can use this database, so that a crashed one's lease can be taken. */
  readonly alone: boolean;
  readonly timers: Timers;
  readonly log: Logger;
  readonly onWaiting: () => void;
}

/** Waits until this gateway is the active one. It gives null if it is told to stop first. */
export async function awaitLease(
  leaseRequest: LeaseRequest,
  stopping: AbortSignal,
): Promise<Lease | null> {
  const { store, botId, alone, timers, log } = leaseRequest;
  const holder = randomUUID();
  for (let tries = 0; !stopping.aborted; tries++) {
    const sinceAsked = startStopwatch(timers);
    const epoch = await store.lease
      .acquire({ holder, botId, ms: LEASE_MS, force: alone })
      .catch(
        (err: unknown) =>
          void (tries % 20 === 0 && log.warn({ err }, 'Could not ask for the lease')),
      );
    if (epoch) return hold({ epoch, sinceAsked }, leaseRequest);
    if (tries === 0) leaseRequest.onWaiting();
    await pause(ASK_EVERY_MS, stopping, timers);
  }
  return null;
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
    async keep(signal) {
      for (let hasFailed = false; ; ) {
        await pause(hasFailed ? ASK_EVERY_MS : RENEW_EVERY_MS, signal, timers);
        if (signal.aborted || !isFresh()) return;
        const sinceAsked = startStopwatch(timers);
        const held = await store.lease.renew(epoch, LEASE_MS).catch(() => null);
        if (held === false) return;
        hasFailed = held === null;
        if (held) sinceRenewed = sinceAsked;
      }
    },
    async release() {
      // If this fails, the lease runs out by itself.
      await store.lease.renew(epoch, 0).catch(() => undefined);
    },
  };
}
