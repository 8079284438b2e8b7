import type { ServiceFailure } from './failure.ts';

/** The part of pino's logger that is used here. */
export interface Log {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
}

export interface Breaker {
  isOpen(model: string): boolean;
  succeeded(model: string): void;
  failed(model: string, failure: ServiceFailure): void;
}

interface Policy {
  /** How many failures in a row open the breaker. */
  readonly after: number;
  readonly pauseMs: number;
  /** What is paused: every model on the key, or only the one that failed. */
  readonly scope: 'account' | 'model';
  readonly remedy: string;
}

const MINUTE = 60_000;

const UNREACHABLE: Policy = {
  after: 3,
  pauseMs: MINUTE,
  scope: 'account',
  remedy: "The provider does not answer; check OPENAI_BASE_URL and the provider's status",
};

const POLICIES: Readonly<Record<ServiceFailure, Policy>> = {
  timeout: UNREACHABLE,
  outage: UNREACHABLE,
  quota: {
    after: 1,
    pauseMs: 15 * MINUTE,
    scope: 'account',
    remedy: 'The account is out of credit (insufficient_quota, or status 402); add credit to it',
  },
  bad_key: {
    after: 1,
    pauseMs: 15 * MINUTE,
    scope: 'account',
    remedy: 'The provider refuses the key; check OPENAI_API_KEY',
  },
  retired: {
    after: 1,
    pauseMs: 60 * MINUTE,
    scope: 'model',
    remedy: 'The model is unknown or retired; change OPENAI_MODEL or TONE_MODEL',
  },
  bad_request: {
    after: 3,
    pauseMs: 15 * MINUTE,
    scope: 'model',
    remedy: 'The provider refuses the requests; choose a model with structured output',
  },
};

interface FailureStreak {
  readonly failures: number;
  /** It is set from the first opening until a call succeeds, so that one outage is one log line. */
  readonly pausedUntil?: number;
}

const ACCOUNT = Symbol('account');

/** Stops calls for a while once they are bound to fail. `now` is a monotonic clock. */
export function createBreaker({ now, log }: { now: () => number; log: Log }): Breaker {
  const streaks = new Map<string | symbol, FailureStreak>();

  return {
    isOpen: (model) =>
      [ACCOUNT, model].some((key) => now() < (streaks.get(key)?.pausedUntil ?? -Infinity)),

    succeeded(model) {
      for (const key of [ACCOUNT, model]) {
        const { pausedUntil } = streaks.get(key) ?? {};
        // A slow call from before the pause says nothing about the present.
        if (pausedUntil !== undefined && now() < pausedUntil) continue;
        if (pausedUntil !== undefined) log.info({ model }, 'Model calls work again');
        streaks.delete(key);
      }
    },

    failed(model, failure) {
      const { after, pauseMs, scope, remedy } = POLICIES[failure];
      const key = scope === 'account' ? ACCOUNT : model;
      const before = streaks.get(key) ?? { failures: 0 };
      const failures = before.failures + 1;
      if (failures < after) return void streaks.set(key, { ...before, failures });
      streaks.set(key, { failures, pausedUntil: now() + pauseMs });
      if (before.pausedUntil === undefined) {
        log.warn({ model, failure, pauseMs }, `${remedy}. Guzman speaks offline meanwhile.`);
      }
    },
  };
}
