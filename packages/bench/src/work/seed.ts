import { countLine } from '@golare/behavior';
import { type GameState, nextDueAt, phaseKey } from '@golare/game';
import { userAt } from '@golare/game/samples';
import type { Sql } from '../lab/site.ts';
import { SEATS, TEMPLATE_ID, type Template } from './templates.ts';

/** Where a stored game is. Its players' ids follow `firstUser`, by seat. */
export interface Seeded {
  readonly id: string;
  readonly chatId: number;
  readonly firstUser: number;
  readonly template: Template;
}

const CHUNK = 1000;
const FIRST_ID = 1_000_000;
/** Any number this large in a game's state is a time. */
const EARLIEST_TIME = 1e12;
const READING = {
  tone: 'neutral',
  target: null,
  subject: null,
  mentions: [],
  statements: [],
  toGuzman: false,
} as const;

/** `$1` is the games, and `$2` what they have in common. */
const COPY_GAMES = `
  with g as (
    select * from jsonb_to_recordset($1)
      as g (id text, "chatId" bigint, "firstUser" bigint, state jsonb, due bigint)
  ), t as (
    select * from jsonb_to_record($2) as t (version integer, round integer, phase text,
      since bigint, counter jsonb, reading jsonb, events jsonb, messages jsonb)
  ), seats as (
    select id, "chatId", "firstUser" + seat as person from g, generate_series(0, ${SEATS - 1}) seat
  ), groups as (
    insert into groups (chat_id, title) select "chatId", 'Ligan' from g
  ), games as (
    insert into games (
      id, chat_id, version, state, status, round, phase, next_deadline, seed, heard_since)
    select id, "chatId", version, state, 'running', round, phase, due, md5(id), since from g, t
  ), players as (
    insert into players (user_id, reachable) select person, true from seats
  ), consents as (
    insert into consents select "chatId", person, true, since from seats, t
  ), seated as (
    insert into game_players select id, person, true, since from seats, t
  ), lines as (
    insert into player_messages (game_id, user_id, round, at, text, reading)
    select id, person, 1, since, 'Jag kör på det här laget', reading from seats, t
  ), counters as (
    insert into player_counters (game_id, user_id, round, counter)
    select id, person, 1, counter from seats, t
  ), events as (
    insert into game_events (game_id, version, position, event, at)
    select id, e.version, position, event, since
    from g, t, jsonb_to_recordset(events) as e (version integer, position integer, event jsonb)
    where e.version > t.version - 10
  ), receipts as (
    insert into receipts select 'seeded/' || id || '/' || n from g, t, generate_series(1, 5) n
  ), tasks as (
    insert into tasks (key, queue, game_id, payload, status, retry_at, finished_at)
    select 'seeded/' || id || '/' || n, 'writing', id, '{}', 'done', since, now()
    from g, t, generate_series(1, 3) n
  )
  insert into outbound (key, game_id, chat_id, status, content, message_id, shown_revision, pinned,
    send_priority, edit_priority, gate, queued_at, settled_at, finished_at)
  select id || '/' || key, id, "chatId", 'sent', content, "messageId",
    1, content ? 'pinned', 0, 0, gate, since, since, now()
  from g, t, jsonb_to_recordset(messages)
    as m (key text, seat integer, content jsonb, "messageId" bigint, gate text)
  where seat is null`;

function stateOf({ id, firstUser, template }: Seeded): GameState {
  const shift = template.now === null ? 0 : Date.now() - template.now;
  return JSON.parse(JSON.stringify(template.state), (key, value: unknown) => {
    if (typeof value !== 'number') return value === TEMPLATE_ID ? id : value;
    if (key === 'userId' || key === 'host') return value - userAt(0) + firstUser;
    return value > EARLIEST_TIME ? value + shift : value;
  });
}

/** Messages are numbered in the order of the template, as `gather` does on the Bot API server. */
function commonTo({ steps, state, messages }: Template): object {
  const since = Date.now() - 60_000;
  return {
    version: steps.length,
    round: state.rounds.length,
    phase: phaseKey(state),
    since,
    reading: READING,
    counter: countLine(
      { text: 'Hej', at: since, hour: 1 },
      { ...READING, mentions: [], statements: [] },
    ),
    events: steps.flatMap(({ events }, index) =>
      events.map((event, position) => ({ version: index + 1, position, event })),
    ),
    messages: [...messages].map(([key, { to, content, gate }], index) => ({
      key,
      gate,
      seat: to === 'group' ? null : to - userAt(0),
      messageId: index + 1,
      content: { v: 1, text: content.text, pinned: content.pinned || undefined },
    })),
  };
}

/** Stores copies of a game, each with its people, its group's messages and its latest history. */
export async function seedGames(sql: Sql, template: Template, count: number): Promise<Seeded[]> {
  const [stored] = await sql<{ n: number }>('select count(*)::integer as n from groups');
  const games = Array.from({ length: count }, (_, index): Seeded => {
    const number = FIRST_ID + (stored?.n ?? 0) + index;
    return { id: `gam${number}`, chatId: -number, firstUser: number * 10, template };
  });
  const common = JSON.stringify(commonTo(template));
  const copies: Promise<unknown>[] = [];
  for (let from = 0; from < count; from += CHUNK) {
    const rows = games.slice(from, from + CHUNK).map((game) => {
      const state = stateOf(game);
      return { ...game, template: undefined, state, due: nextDueAt(state) };
    });
    copies.push(sql(COPY_GAMES, [JSON.stringify(rows), common]));
  }
  await Promise.all(copies);
  return games;
}

/** Runs Postgres's upkeep now, so that it does not start in the middle of a measurement. */
export async function settleDatabase(sql: Sql): Promise<void> {
  await sql('vacuum analyze');
  await sql('checkpoint');
}
