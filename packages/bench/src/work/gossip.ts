import { checkSame } from '../checks.ts';
import type { Sql } from '../lab/site.ts';
import type { SeatedGame } from './tables.ts';

const PER_GAME = 4;

/** Queues whispers as a worker leaves them, more than can be sent before the rush. */
export async function queueGossip(sql: Sql, games: readonly SeatedGame[]): Promise<void> {
  await sql(
    `insert into outbound (
       key, game_id, chat_id, content, send_priority, edit_priority, expires_at, queued_at)
     select 'gossip/' || user_id, game_id, user_id, '{"v": 1, "text": "Psst."}', 3, 3,
       $2::bigint + 3600000, $2
     from game_players where game_id = any ($1) and user_id % 10 < ${PER_GAME}`,
    [games.map(({ id }) => id), Date.now()],
  );
}

/** Each whisper has arrived once, or still waits. Gives how many wait. */
export async function checkGossip(sql: Sql, games: readonly SeatedGame[]): Promise<number> {
  const rows = await sql<{ id: number; status: string }>(
    `select chat_id::float8 as id, status from outbound where key like 'gossip/%'`,
  );
  const statuses = new Map(rows.map(({ id, status }) => [id, status]));
  for (const { id, dm } of games.flatMap(({ people }) => people.slice(0, PER_GAME))) {
    const expected = dm.botMessages.length === 0 ? ['pending', 0] : ['sent', 1];
    checkSame(`the whisper to ${id}`, [statuses.get(id), dm.botMessages.length], expected);
  }
  return rows.filter(({ status }) => status === 'pending').length;
}
