import { TELEGRAM_LIMITS } from '@golare/fake-telegram';
import type { GameState } from '@golare/game';
import type { TelegramRates } from '@golare/runtime';
import type { Dice } from './dice.ts';
import { drawOdds, type Odds } from './fault-odds.ts';
import { breaksGame, drawLastingFaults, type LastingFault } from './lasting-faults.ts';

/** All that is decided about a run before it starts. */
export interface Setup {
  readonly pace: GameState['pace'];
  readonly roundSeconds: number;
  readonly rates: TelegramRates;
  /** How many people each group has. Every group plays one game, and they play at once. */
  readonly groupSizes: readonly number[];
  readonly gateways: number;
  readonly workers: number;
  readonly hasModel: boolean;
  readonly hasWebhook: boolean;
  readonly odds: Odds;
  readonly lastingFaults: readonly LastingFault[];
}

const TELEGRAM_SPEED = { rates: TELEGRAM_LIMITS, roundSeconds: 120 };
export const RAISED_SPEED = { rates: { global: 100, chat: 5, group: 300 }, roundSeconds: 48 };

export function drawSetup(dice: Dice): Setup {
  const hasWebhook = dice.chance(0.35);
  const lastingFaults = drawLastingFaults(dice, hasWebhook);
  // A game that breaks shows most beside another, which must not notice.
  const breaksAGame = lastingFaults.some(({ kind }) => breaksGame(kind));
  const others = dice.chance(breaksAGame ? 0.6 : 0.1) ? dice.between(1, 2) : 0;
  return {
    pace: dice.chance(0.15) ? 'klassisk' : 'snabb',
    ...(dice.chance(0.25) ? TELEGRAM_SPEED : RAISED_SPEED),
    groupSizes: [dice.between(3, 8), ...Array.from({ length: others }, () => dice.between(3, 4))],
    gateways: dice.chance(0.3) ? 2 : 1,
    workers: dice.between(1, 3),
    hasModel: dice.chance(0.6),
    hasWebhook,
    odds: drawOdds(dice),
    lastingFaults,
  };
}
