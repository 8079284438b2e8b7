import type { Sql } from '../lab/site.ts';

export const RECORD = { people: 8, seats: 6, games: 12 };
const FIRST_ID = 1_000_000;

/** Results are stored a game at a time, so that a group's rows lie apart, as they do in real use. */
const SEED = `
  with chats as (
    select ${FIRST_ID} + n as number from generate_series(0, $1::integer - 1) n
  ), groups as (
    insert into groups (chat_id, title) select -number, 'Ligan' from chats
  ), consents as (
    insert into consents (chat_id, user_id, listen, since, keeps_record)
    select -number, number * 10 + person, true, 0, true
    from chats, generate_series(0, ${RECORD.people - 1}) person
  )
  insert into results (
    game_id, user_id, chat_id, season, name, side, won, jobs, golade, title, kept, recorded_at)
  select number || '-' || game, number * 10 + (game + seat) % ${RECORD.people}, -number, 1,
    'Spelare ' || (game + seat) % ${RECORD.people}, case when seat < 2 then 'aina' else 'ligan' end,
    (seat < 2) = (game % 3 = 0), '{1}', '{}', (array['nose', 'rock', 'jinx'])[seat], true,
    now() - game * interval '1 week'
  from generate_series(1, ${RECORD.games}) game, chats, generate_series(0, ${RECORD.seats - 1}) seat
  order by game, number`;

/** Stores groups with a season each, and gives each one's chat and first member. */
export async function seedRecords(
  sql: Sql,
  count: number,
): Promise<{ chatId: number; userId: number }[]> {
  await sql(SEED, [count]);
  return Array.from({ length: count }, (_, index) => ({
    chatId: -(FIRST_ID + index),
    userId: (FIRST_ID + index) * 10,
  }));
}
