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
    const askedAt = timers.now();
    const epoch = await store.lease
      .acquire({ holder, botId, ms: LEASE_MS, force: alone })
      .catch(
        (err: unknown) =>
          void (tries % 20 === 0 && log.warn({ err }, 'Could not ask for the lease')),
      );
    if (epoch) return hold({ epoch, askedAt }, leaseRequest);
    if (tries === 0) leaseRequest.onWaiting();
    await pause(ASK_EVERY_MS, stopping, timers);
  }
  return null;
}

function hold(grant: { epoch: number; askedAt: number }, { store, timers }: LeaseRequest): Lease {
  const { epoch } = grant;
  // This uses the wall clock, since the monotonic one stands still while a machine sleeps.
  let renewedAt = grant.askedAt;
  const isFresh = (): boolean => timers.now() - renewedAt < LEASE_MS;
  return {
    epoch,
    isFresh,
    async keep(signal) {
      for (;;) {
        await pause(RENEW_EVERY_MS, signal, timers);
        if (signal.aborted || !isFresh()) return;
        const askedAt = timers.now();
        const held = await store.lease.renew(epoch, LEASE_MS).catch(() => null);
        if (held === false) return;
        if (held) renewedAt = askedAt;
      }
    },
    async release() {
      // If this fails, the lease runs out by itself.
      await store.lease.renew(epoch, 0).catch(() => undefined);
    },
  };
}
