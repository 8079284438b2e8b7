import type { Random } from '@golare/game';
import type { ServiceParts } from '@golare/host';
import { backoffMs, type TelegramSettings } from '@golare/runtime';
import { LeaseLostError } from '@golare/store';
import type { Activity } from './activity.ts';
import type { Telegram } from './telegram/connect.ts';

export interface GatewayParts extends ServiceParts {
  readonly settings: TelegramSettings;
  readonly quickRoundSeconds: number;
  /** The groups that may play, or null for all. */
  readonly allowedChats: readonly number[] | null;
  readonly telegram: Telegram;
  /** Reaches the gateway's own webhook from outside. */
  readonly fetch: typeof fetch;
  /** The source of chance that deals the roles, so outside tests it must be cryptographic. */
  readonly random: Random;
}

/** What the parts of an active gateway share. Its `store` writes under the lease. */
export interface ActiveGateway extends GatewayParts {
  /** This signal is raised when the gateway stops or loses the lease. */
  readonly ending: AbortSignal;
  readonly activity: Activity;
  /** Returns false once another gateway could have taken over, as after a suspended process. */
  holdsLease(): boolean;
  /** Waits in real time, or until the gateway is no longer active. */
  pause(ms: number): Promise<void>;
  /** Logs a failure that will be tried again. A lost lease raises `ending` instead. */
  report(error: unknown, what: string, fields?: object): void;
}

export const LONGEST_BACKOFF_MS = 2000;

/** Repeats a write until it is stored. It throws only when the gateway is no longer active. */
export async function persist<T>(
  gateway: ActiveGateway,
  what: string,
  write: () => Promise<T>,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await write();
    } catch (error) {
      gateway.report(error, what);
      if (gateway.ending.aborted || error instanceof LeaseLostError) throw error;
      await gateway.pause(backoffMs(failures, LONGEST_BACKOFF_MS));
    }
  }
}
