import { seededRandom } from '@golare/game';
import { byKey, checkInOrder } from '../checks.ts';
import type { Sql } from '../lab/site.ts';
import { cycle, type SeatedGame } from './tables.ts';

/** How many of a player's counted lines are kept. */
const RING = 10;

const LINES = [
  'NAME är golare, jag svär',
  'varför röstade du nej igår NAME?',
  'det var inte jag, jag säkrade hela tiden',
  'ta med NAME i laget så ser vi vad som händer',
  'haha vad är det här för kaos 😂',
  'sitter på bussen, röstar om en stund',
  'jag litar inte på NAME efter förra rundan, alldeles för tyst',
  'ok vi kör',
];

/** People who chat. Each line is from a random seat of a random game, which batches worst. */
export class Talkers {
  readonly #games: readonly SeatedGame[];
  readonly #random = seededRandom('talk');
  readonly #said: [userId: number, text: string][] = [];

  constructor(games: readonly SeatedGame[]) {
    this.#games = games;
  }

  readonly say = (): void => {
    const { group, people } = this.#pick(this.#games);
    const speaker = this.#pick(people);
    const words = this.#pick(LINES).replace('NAME', this.#pick(people).name);
    const text = `${words} (${this.#said.length})`;
    this.#said.push([speaker.id, text]);
    speaker.say(group, text);
  };

  /** Each player's counters hold the line that was seeded, and every line since. */
  async check(sql: Sql): Promise<void> {
    const said = [...byKey(this.#said)];
    const rows = await sql<{ id: number; counted: number; ring: string[] }>(
      `select p.user_id::float8 as id,
         (select sum((counter->'messages')::integer)::integer - 1 from player_counters c
          where (c.game_id, c.user_id) = (p.game_id, p.user_id)) as counted,
         array(select text from player_messages m
          where (m.game_id, m.user_id) = (p.game_id, p.user_id) and reading is not null
            and text like '%)' order by id) as ring
       from game_players p where game_id = any ($1)`,
      [this.#games.map(({ id }) => id)],
    );
    checkInOrder(
      'every line is counted once, and the last are kept in order',
      rows.flatMap(({ id, ...heard }) => (heard.counted === 0 ? [] : [[id, heard] as const])),
      said.map(([id, lines]) => [id, { counted: lines.length, ring: lines.slice(-RING) }] as const),
    );
  }

  #pick<T>(items: readonly T[]): T {
    return cycle(items, Math.floor(this.#random() * items.length));
  }
}
