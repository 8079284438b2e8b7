import type { Clock } from './clock.ts';
import { type Cancel, systemTimers, type Timers } from './timers.ts';

/** Runs one piece of work, one run at a time, whenever it is woken or its own alarm rings. */
export interface WakeLoop {
  /** Runs the step now, or once more after the run in progress. */
  wake(): void;
  /** Makes sure of a run at `time` or before. */
  wakeAt(time: number): void;
  stop(): Promise<void>;
}

export interface WakeLoopOptions {
  readonly clock: Clock;
  readonly timers?: Timers;
  /** Does what is due, and says when to run next if nothing wakes it before. */
  readonly step: () => Promise<number | null>;
  readonly onError: (error: unknown) => void;
}

const RETRY_MS = 1000;

export function startWakeLoop({
  clock,
  timers = systemTimers,
  step,
  onError,
}: WakeLoopOptions): WakeLoop {
  let running: Promise<void> | null = null;
  let wokenAgain = false;
  let stopped = false;
  let alarm: { time: number; cancel: Cancel } | null = null;
  let cancelRetry: Cancel | null = null;

  function clearAlarms(): void {
    alarm?.cancel();
    alarm = null;
    cancelRetry?.();
  }

  async function run(): Promise<void> {
    do {
      wokenAgain = false;
      clearAlarms();
      try {
        const next = await step();
        if (next !== null) wakeAt(next);
      } catch (error) {
        onError(error);
        if (!stopped) cancelRetry = timers.after(RETRY_MS, wake);
      }
    } while (wokenAgain && !stopped);
    running = null;
  }

  function wake(): void {
    if (running) wokenAgain = true;
    // Starting on a later tick lets the caller finish wiring, and merges wakes that come together.
    else if (!stopped) running = Promise.resolve().then(run);
  }

  function wakeAt(time: number): void {
    if (stopped || (alarm && alarm.time <= time)) return;
    alarm?.cancel();
    alarm = { time, cancel: clock.at(time, wake) };
  }

  wake();
  return {
    wake,
    wakeAt,
    async stop() {
      stopped = true;
      clearAlarms();
      await running;
    },
  };
}
