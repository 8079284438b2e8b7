import {
  mixFits,
  POLICIES,
  type Policy,
  rulesOf,
  type Side,
  type SimulatedSetup,
  simulatedDealer,
  simulateGame,
  type TableSize,
} from '@golare/game';
import { type PlayGame, type Rates, ratesOf } from './rates.ts';
import { bestTactics } from './talking/best-tactics.ts';
import {
  changed,
  DEVIATIONS,
  TABLE_STRATEGIES,
  type TableStrategy,
  type TacticsChange,
} from './talking/changes.ts';
import { talkingGames } from './talking/play.ts';

export type { Rates, TableStrategy };

/** One table size. Its own rates are those of careful, silent play. */
export interface BalanceRow extends Rates {
  seats: number;
  games: number;
  careless: Rates;
  talking: Rates;
  /** Talking players who follow a table strategy. */
  strategies: Record<TableStrategy, Rates>;
}

/** Talking players at one table size, with the best tactics and with each change to them. */
export interface DeviationRow {
  seats: number;
  games: number;
  talking: Rates;
  deviations: (Rates & { name: string; side: Side })[];
}

export interface PlayedGames extends Omit<SimulatedSetup, 'seats'> {
  games: number;
  seed: string;
  /** Every size that can take the optional roles, if left out. */
  seats?: number | undefined;
}

type OnProgress = (done: number, total: number) => void;

/** The ways to play one table size. */
interface Players {
  silent(policy: Policy): Rates;
  talking(change?: TacticsChange): Rates;
}

export function measureBalance(options: PlayedGames, onProgress: OnProgress): BalanceRow[] {
  const samples = 3 + Object.keys(TABLE_STRATEGIES).length;
  return atEachSize(options, { samples, onProgress }, ({ silent, talking }) => ({
    ...silent(POLICIES.careful),
    careless: silent(POLICIES.careless),
    talking: talking(),
    strategies: {
      neighbours: talking(TABLE_STRATEGIES.neighbours),
      comesOut: talking(TABLE_STRATEGIES.comesOut),
      spokesman: talking(TABLE_STRATEGIES.spokesman),
    },
  }));
}

export function measureDeviations(options: PlayedGames, onProgress: OnProgress): DeviationRow[] {
  const changes = Object.entries(DEVIATIONS);
  return atEachSize(options, { samples: 1 + changes.length, onProgress }, ({ talking }) => ({
    talking: talking(),
    deviations: changes.map(([name, change]) => ({
      name,
      side: change.loyal ? ('ligan' as const) : ('aina' as const),
      ...talking(change),
    })),
  }));
}

/** The table sizes to play. There are none if the optional roles fit none that was asked for. */
export function sizesToPlay({ seats, edition, optionalRoles = [] }: PlayedGames): TableSize[] {
  const rules = rulesOf({ edition: edition ?? null });
  return rules.tables.filter(
    (size) => size.seats === (seats ?? size.seats) && mixFits(rules, size.seats, optionalRoles),
  );
}

function atEachSize<Row>(
  options: PlayedGames,
  { samples, onProgress }: { samples: number; onProgress: OnProgress },
  measure: (players: Players) => Row,
): (Row & { seats: number; games: number })[] {
  const { games, seed } = options;
  const sizes = sizesToPlay(options);
  let done = 0;
  const onGame = (): void => onProgress(++done, sizes.length * samples * games);
  return sizes.map((size) => {
    const { seats } = size;
    const setup = { ...options, seats };
    const sample = { games, seed: `${seed} ${seats}`, onGame };
    const row = measure({
      silent: (policy) => ratesOf(silentGames(setup, policy), sample),
      talking: (change = {}) =>
        ratesOf(talkingGames(setup, changed(bestTactics(size), change)), sample),
    });
    return { seats, games, ...row };
  });
}

function silentGames(setup: SimulatedSetup, policy: Policy): PlayGame {
  const deal = simulatedDealer(setup);
  const policies = { ligan: policy, aina: policy };
  return (random) => simulateGame(deal(random).state, { random, policies });
}
