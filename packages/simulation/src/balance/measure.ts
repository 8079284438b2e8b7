import {
  NEWEST_RULES,
  POLICIES,
  type PolicyName,
  publicView,
  seededRandom,
  simulateGame,
} from '@golare/game';
import { wilsonInterval } from './wilson-interval.ts';

/** Shares of all games played, from 0 to 1. */
export interface Rates {
  ainaWinRate: number;
  /** The 95% interval of `ainaWinRate`. */
  interval: [number, number];
  /** Games whose result Sista Chansen turned, by the side that it gave the win to. */
  turned: { toAina: number; toLigan: number };
}

/** Careful play at one table size, with careless play beside it. */
export interface BalanceRow extends Rates {
  seats: number;
  games: number;
  careless: Rates;
}

export interface PlayedGames {
  games: number;
  seed: string;
  /** Every size, if left out. */
  seats?: number | undefined;
}

export function measureBalance(
  { games, seed, seats: only }: PlayedGames,
  onProgress: (done: number, total: number) => void,
): BalanceRow[] {
  const sizes = only === undefined ? NEWEST_RULES.tables.map(({ seats }) => seats) : [only];
  let done = 0;
  const onGame = (): void => onProgress(++done, sizes.length * games * 2);
  return sizes.map((seats) => ({
    seats,
    games,
    ...playSample('careful', { games, seed, seats }, onGame),
    careless: playSample('careless', { games, seed, seats }, onGame),
  }));
}

function playSample(
  policy: PolicyName,
  { games, seed, seats }: PlayedGames & { seats: number },
  onGame: () => void,
): Rates {
  const policies = { ligan: POLICIES[policy], aina: POLICIES[policy] };
  const random = seededRandom(`${seed} ${seats} ${policy}`);
  const turned = { aina: 0, ligan: 0 };
  let ainaWins = 0;
  for (let game = 0; game < games; game++) {
    const { ending } = publicView(simulateGame(seats, { random, policies }));
    if (!ending?.winner) throw new Error('A simulated game ended with no winner');
    if (ending.winner === 'aina') ainaWins++;
    if (ending.lastChance?.hit) turned[ending.winner]++;
    onGame();
  }
  return {
    ainaWinRate: ainaWins / games,
    interval: wilsonInterval(ainaWins, games),
    turned: { toAina: turned.aina / games, toLigan: turned.ligan / games },
  };
}
