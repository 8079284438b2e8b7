import { type GameState, type Random, seededRandom } from '@golare/game';
import { wilsonInterval } from './wilson-interval.ts';

/** Shares of all games played, from 0 to 1. */
export interface Rates {
  ainaWinRate: number;
  /** The 95% interval of `ainaWinRate`. */
  interval: [number, number];
  /** Games whose result Sista Chansen turned, by the side that it gave the win to. */
  turned: { toAina: number; toLigan: number };
  /** Both of those together. */
  turnedRate: number;
}

/** Plays one game, and gives its last state. */
export type PlayGame = (random: Random) => GameState;

export interface GameSample {
  games: number;
  seed: string;
  onGame: () => void;
}

/** Plays a sample. Each game has a seed of its own, so samples with one seed get the same deals. */
export function ratesOf(play: PlayGame, { games, seed, onGame }: GameSample): Rates {
  const turned = { aina: 0, ligan: 0 };
  let ainaWins = 0;
  for (let game = 0; game < games; game++) {
    const { phase } = play(seededRandom(`${seed} ${game}`));
    if (phase.step !== 'ended' || !phase.winner) throw new Error('A simulated game had no winner');
    if (phase.winner === 'aina') ainaWins++;
    if (phase.lastChance?.hit) turned[phase.winner]++;
    onGame();
  }
  return {
    ainaWinRate: ainaWins / games,
    interval: wilsonInterval(ainaWins, games),
    turned: { toAina: turned.aina / games, toLigan: turned.ligan / games },
    turnedRate: (turned.aina + turned.ligan) / games,
  };
}
