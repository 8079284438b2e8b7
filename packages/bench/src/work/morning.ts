import { setTimeout as sleep } from 'node:timers/promises';
import type { BotApi } from '@golare/fake-telegram';
import { isPicker } from '@golare/sandbox';
import { until } from '@golare/testing';
import { checkSame } from '../checks.ts';
import { PATIENCE_MS, type Sql } from '../lab/site.ts';
import type { Seeded } from './seed.ts';
import { newsIn, type SeatedGame } from './tables.ts';

/** A gateway finds rows that others have written at its next sweep, within 2 s, or 5 s if idle. */
export const NOTICE_MS = { busy: 2500, idle: 5500 };

/** Makes it 09:00 for these games in a moment, and gives that time. */
export async function scheduleOpening(
  sql: Sql,
  games: readonly Seeded[],
  at = Date.now() + NOTICE_MS.busy,
): Promise<number> {
  await sql(
    `update games set next_deadline = $2, state = jsonb_set(state, '{phase,deadline}', to_jsonb($2::bigint))
     where id = any ($1)`,
    [games.map(({ id }) => id), at],
  );
  return at;
}

export function sleepUntil(at: number): Promise<void> {
  return sleep(Math.max(at - Date.now(), 0));
}

/** Waits until every group has its mission and then its picker, and gives when the last came. */
export async function untilOpened(api: BotApi, games: readonly SeatedGame[]): Promise<number> {
  const waiting = [...games];
  const isOver = (): boolean => {
    while (waiting[0] && newsIn(waiting[0]).length >= 2) waiting.shift();
    return waiting.length === 0;
  };
  await until('every mission and picker', isOver, PATIENCE_MS);
  const chats = new Set(games.map(({ chatId }) => chatId));
  const last = api.calls.findLast(
    ({ method, chatId = 0 }) => method === 'sendMessage' && chats.has(chatId),
  );
  return last?.at ?? Number.NaN;
}

export function checkOpened(games: readonly SeatedGame[]): void {
  for (const game of games) {
    const kinds = newsIn(game).map((message) => {
      if (isPicker(message)) return 'picker';
      return /^.*\b2\b/.test(message.text) ? 'mission' : message.text;
    });
    checkSame(`${game.id} got its round once and in order`, kinds, ['mission', 'picker']);
  }
}
