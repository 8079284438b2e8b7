import type { ClaimTurn, Lane } from '@golare/store';
import type { RateLimits } from './rate-limits.ts';

/** How many calls running games may make before a waiting newcomer gets one. */
const GAME_CALLS_PER_NEWCOMER = 9;
/** The share of the rate that newcomers may fill. The rest is kept free for a game's next move. */
const NEWCOMER_SHARE = 0.8;

export interface ClaimPlan {
  readonly turns: ClaimTurn[];
  /** When a newcomer may use room that games leave, or null if one may now. */
  readonly opensAt: number | null;
}

/**
 * Shares the send rate between running games and newcomers, which are lobbies and strangers. Games
 * go first, but owe the newcomers every tenth call. The two kinds of newcomer take turns, at an even
 * pace, since a burst would use up the room of a whole second. Times are monotonic milliseconds.
 */
export class LaneShares {
  readonly #rate: number;
  readonly #limits: Pick<RateLimits, 'fallsBelowAt'>;
  /** The calls of games that no newcomer's call has made up for. */
  #debt = 0;
  #newcomers: readonly Lane[] = ['lobbies', 'strangers'];
  #pacedUntil = 0;

  constructor(rate: number, limits: Pick<RateLimits, 'fallsBelowAt'>) {
    this.#rate = rate;
    this.#limits = limits;
  }

  /** Shares out room for `limit` calls. */
  plan(limit: number, now: number): ClaimPlan {
    const newcomerTurn = (index: number): ClaimTurn => ({
      lanes: index % 2 === 0 ? this.#newcomers : this.#newcomers.toReversed(),
      most: 1,
    });
    const owed = Math.floor(this.#debt / GAME_CALLS_PER_NEWCOMER);
    const turns = Array.from({ length: owed }, (_, index) => newcomerTurn(index));
    turns.push({ lanes: ['games'], most: limit });
    const opensAt = Math.max(this.#pacedUntil, this.#limits.fallsBelowAt(NEWCOMER_SHARE, now));
    if (opensAt > now) return { turns, opensAt };
    return { turns: owed > 0 ? turns : [...turns, newcomerTurn(0)], opensAt: null };
  }

  /** Counts the rows that a plan has brought, in their order. */
  count(lanes: readonly Lane[], now: number): void {
    // Newcomers are owed nothing for the time when none of them waited.
    if (lanes.every((lane) => lane === 'games')) this.#debt %= GAME_CALLS_PER_NEWCOMER;
    for (const lane of lanes) {
      if (lane === 'games') {
        this.#debt++;
        continue;
      }
      this.#debt = Math.max(this.#debt - GAME_CALLS_PER_NEWCOMER, 0);
      if (lane === this.#newcomers[0]) this.#newcomers = this.#newcomers.toReversed();
      // A call that was a little late does not push back the next.
      const gapMs = 1000 / (this.#rate * NEWCOMER_SHARE);
      this.#pacedUntil = Math.max(this.#pacedUntil, now - gapMs / 2) + gapMs;
    }
  }
}
