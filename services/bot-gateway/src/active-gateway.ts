import type { Random } from '@golare/game';
import type { ServiceParts } from '@golare/host';
import { backoffMs, type TelegramSettings } from '@golare/runtime';
import { LeaseLostError } from '@golare/store';
import type { Telegram } from './telegram/connect.ts';

export interface GatewayParts extends ServiceParts {
  readonly settings: TelegramSettings;
  readonly quickRoundSeconds: number;
  readonly telegram: Telegram;
  /** Draws a recap as a PNG. */
  readonly draw: (recap: unknown) => Promise<Uint8Array>;
  /** Deals the roles, so outside tests it must be cryptographic. */
  readonly random: Random;
}

/** What the parts of an active gateway share. Its `store` writes under the lease. */
export interface ActiveGateway extends GatewayParts {
  /** Raised when the gateway stops, or loses the lease. */
  readonly ending: AbortSignal;
  /** False once another gateway could have taken over, as after this process was suspended. */
  holdsLease(): boolean;
  /** Waits in real time, or until the duty ends. */
  pause(ms: number): Promise<void>;
  /** Logs a failure that will be tried again. A lost lease ends the duty instead. */
  report(error: unknown, what: string, fields?: object): void;
}

export const LONGEST_BACKOFF_MS = 2000;

/** Repeats a write until it is stored. It throws only when the duty is over. */
export async function persist<T>(
  duty: ActiveGateway,
  what: string,
  write: () => Promise<T>,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await write();
    } catch (error) {
      duty.report(error, what);
      if (duty.ending.aborted || error instanceof LeaseLostError) throw error;
      await duty.pause(backoffMs(failures, LONGEST_BACKOFF_MS));
    }
  }
}
