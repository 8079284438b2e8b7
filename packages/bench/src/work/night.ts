import { RAISED_RATES } from '@golare/e2e/process';
import { until } from '@golare/testing';
import { checkSame } from '../checks.ts';
import { PATIENCE_MS, type Site, type Sql } from '../lab/site.ts';
import type { Seeded } from './seed.ts';

/**
 * Has the missions of games at dawn worded ahead, in seconds instead of an hour. It takes a gateway
 * of its own, since one that had these games cached would not see their morning being moved.
 */
export async function passNight(site: Site, games: readonly Seeded[]): Promise<void> {
  const gateway = await site.start('gateway', { env: RAISED_RATES });
  const unworded = `select from games where id = any ($1) and not guzman_context ? 'nextMission'`;
  const isOver = async (): Promise<boolean> =>
    (await site.sql(`${unworded} limit 1`, [games.map(({ id }) => id)])).length === 0;
  await until('every mission to be worded ahead', isOver, PATIENCE_MS);
  await gateway.stop();
}

/** Most missions went in the night's words. The others no longer fitted the morning's chat. */
export async function checkWordedAhead(sql: Sql, games: readonly Seeded[]): Promise<void> {
  const rows = await sql<{ summary: string }>(
    `select result->>'summary' as summary from tasks
     where game_id = any ($1) and payload->>'kind' = 'narrate'`,
    [games.map(({ id }) => id)],
  );
  const countBy = (source: string): number =>
    rows.filter(({ summary }) => summary === `Worded the mission (${source})`).length;
  const ahead = countBy('model, ahead');
  checkSame('no mission waited for the model', ahead + countBy('offline'), games.length);
  checkSame("most missions were the model's", ahead > games.length / 2, true);
}
