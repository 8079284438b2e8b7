import {
  alarmAfter,
  type Cancel,
  type Clock,
  systemTimers,
  type Timers,
  UnreachableError,
} from '@golare/runtime';
import { z } from 'zod';
import { createCall, DatabaseAwayError, type Port } from './port.ts';

const READ_EVERY_MS = 10_000;
const IDLE_READ_EVERY_MS = 300_000;
/** The calls that an idle process makes. None of them needs the exact time. */
const ROUTINE_CALLS = new Set(
  ['check_in', 'lease_left', 'read_lease', 'read_gauges', 'prune'].map((name) => `golare_${name}`),
);
/** How the database's clock gets over a step back. `golare_read_clock` explains them. */
const STEP_BACK = { catchUpRate: 0.9, longestLeadMs: 3 * 3_600_000 };
/** When this machine's two clocks part by more than this, it has slept or its time has been set. */
const JUMP_MS = 1000;
/** A reading that is further ahead than this is no longer explained by a slow answer before it. */
const LEAP_MS = 3000;

/** The database's clock, which is the same in every process whatever their machines' clocks say. */
export interface SharedClock extends Clock {
  /** The port to use with it. After a sleep or an idle spell, its calls wait for a new reading. */
  readonly port: Port;
  stop(): void;
}

/** What the database answered, and what this machine's clocks showed then. */
interface Reading {
  readonly time: number;
  readonly monotonic: number;
  readonly wall: number;
}

/** Reads the database's clock now and then, and counts monotonic time in between. */
export async function openSharedClock(
  port: Port,
  timers: Timers = systemTimers,
): Promise<SharedClock> {
  const call = createCall(port, () => STEP_BACK);
  const read = async (args: { atLeast?: number }): Promise<Reading> => ({
    time: await call('read_clock', args, z.number()),
    monotonic: timers.monotonic(),
    wall: timers.now(),
  });
  let last = await read({}).catch((error: unknown) => {
    if (!(error instanceof DatabaseAwayError)) throw error;
    throw new UnreachableError(
      'the database',
      `Cannot read the database's clock (${error.message}).`,
    );
  });
  let latestShown = last.time;
  let reading: Promise<void> | null = null;
  /** Whether work has used the database since the last turn to read the clock. */
  let isInUse = true;
  let hasSkipped = false;
  let cancel: Cancel;
  const leapListeners = new Set<() => void>();

  const elapsed = (): number => timers.monotonic() - last.monotonic;
  const atLeast = (): number => Math.floor(last.time + elapsed() * STEP_BACK.catchUpRate);
  const hasJumped = (): boolean => Math.abs(timers.now() - last.wall - elapsed()) > JUMP_MS;

  function now(): number {
    latestShown = Math.max(latestShown, Math.floor(last.time + elapsed()));
    return latestShown;
  }

  function readAgain(): Promise<void> {
    reading ??= read({ atLeast: atLeast() })
      .then((next) => {
        const hasLeapt = next.time - last.time - elapsed() > LEAP_MS;
        const hasGivenUpLead = next.time < last.time;
        if (hasGivenUpLead) latestShown = next.time;
        // An answer that was long on its way must not hold the clock back.
        last = hasGivenUpLead ? next : { ...next, time: Math.max(next.time, atLeast()) };
        hasSkipped = false;
        if (hasLeapt) for (const listener of leapListeners) listener();
      })
      .finally(() => {
        reading = null;
      });
    return reading;
  }

  function keepReading(): void {
    cancel = timers.after(READ_EVERY_MS, () => {
      keepReading();
      const isDue = isInUse || elapsed() >= IDLE_READ_EVERY_MS || hasJumped();
      isInUse = false;
      // The clock runs on by itself while the database is away, which other calls report.
      if (isDue) readAgain().catch(() => undefined);
      else hasSkipped = true;
    });
  }
  keepReading();

  return {
    now,
    at: (time, callback) => alarmAfter(time - now(), callback, timers),
    onLeap(callback) {
      leapListeners.add(callback);
      return () => void leapListeners.delete(callback);
    },
    stop: () => cancel(),
    port: {
      close: () => port.close(),
      async call(name, args, options) {
        const isWork = !ROUTINE_CALLS.has(name);
        isInUse ||= isWork;
        if (hasJumped() || (isWork && hasSkipped)) await readAgain();
        return port.call(name, args, options);
      },
    },
  };
}
