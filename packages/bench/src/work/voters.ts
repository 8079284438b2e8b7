import type { Vote } from '@golare/game';
import { encodeTap } from '@golare/screens';
import { checkInOrder, checkSame } from '../checks.ts';
import type { Sql } from '../lab/site.ts';
import { cycle, type SeatedGame } from './tables.ts';
import { SEATS } from './templates.ts';

/** Casts a vote, and gives the time until the tap was answered. */
export async function castVote(game: SeatedGame, seat: number, vote: Vote): Promise<number> {
  const { rounds, attempt } = game.template.state;
  const ballot = game.earlier.get(`ballot-${rounds.length}-${attempt}`);
  if (!ballot) throw new Error(`${game.id} has no ballot`);
  const data = encodeTap({ kind: 'vote', game: game.id, round: rounds.length, attempt, vote });
  const start = performance.now();
  const answer = await cycle(game.people, seat).tap(ballot, { data });
  const ms = performance.now() - start;
  checkSame(`a vote is accepted: ${answer.text}`, answer.alert, false);
  return ms;
}

/** People who vote, game by game. One seat never does, so the ballots stay open for changes. */
export class Voters {
  readonly #games: readonly SeatedGame[];
  readonly #cast: [game: string, seat: number][] = [];

  constructor(games: readonly SeatedGame[]) {
    this.#games = games;
  }

  /** A vote that repeats the last is refused, so one that is lost or doubled shows in the next. */
  readonly vote = (): Promise<number> => {
    const game = cycle(this.#games, this.#cast.length);
    const turn = Math.floor(this.#cast.length / this.#games.length);
    const seat = turn % (SEATS - 1);
    this.#cast.push([game.id, seat]);
    return castVote(game, seat, Math.floor(turn / (SEATS - 1)) % 2 === 0 ? 'ja' : 'nej');
  };

  async check(sql: Sql): Promise<void> {
    const events = await sql<{ game: string; seat: number }>(
      `select game_id as game, event->'seat' as seat from game_events
       where game_id = any ($1) and version > $2 and event->>'type' = 'vote_cast' order by version`,
      [this.#games.map(({ id }) => id), cycle(this.#games, 0).template.steps.length],
    );
    const stored = events.map(({ game, seat }) => [game, seat] as const);
    checkInOrder('every vote is stored once and in order', stored, this.#cast);
  }
}
