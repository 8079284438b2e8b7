import { TELEGRAM_LIMITS } from '@golare/fake-telegram';
import { type Figure, leastSendingMs } from '../figure.ts';
import type { Site } from '../lab/site.ts';
import { queueGossip } from './gossip.ts';
import { scheduleOpening, untilOpened } from './morning.ts';
import type { SeatedGame } from './tables.ts';

export const RUSH_GAMES = 300;
const MESSAGES_PER_GAME = 2;

/** Queues gossip, which starts to go out, and gives the time at which all these games will open. */
export async function scheduleRush({ sql }: Site, games: readonly SeatedGame[]): Promise<number> {
  await queueGossip(sql, games);
  return scheduleOpening(sql, games);
}

/** The time from `start` until the last picker, beside the least that the limits allowed. */
export async function timeRush(
  { api }: Site,
  games: readonly SeatedGame[],
  start: number,
): Promise<Pick<Figure, 'value' | 'baseline' | 'unit'>> {
  const end = await untilOpened(api, games);
  const spent = api.calls.filter(({ method }) => /^(send|edit)/.test(method)).map(({ at }) => at);
  const limit = { rate: TELEGRAM_LIMITS.global, start, spent };
  const leastMs = leastSendingMs(games.length * MESSAGES_PER_GAME, limit);
  return { value: (end - start) / 1000, baseline: leastMs / 1000, unit: 's' };
}
