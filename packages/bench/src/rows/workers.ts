import { openRedisQueues } from '@golare/queues';
import { createLogger } from '@golare/runtime';
import { openServer } from '@golare/store';
import { until } from '@golare/testing';
import { checkInOrder, checkSame } from '../checks.ts';
import type { Figure } from '../figure.ts';
import { type Lab, own } from '../lab/lab.ts';
import { openSite, PATIENCE_MS, type Site } from '../lab/site.ts';
import { timeMs } from '../work/pace.ts';
import { seedGames, settleDatabase } from '../work/seed.ts';
import { gather, type SeatedGame } from '../work/tables.ts';
import { atTheVote } from '../work/templates.ts';
import { planWhispers } from '../work/whispers.ts';

const MODEL_MS = 500;
const CONCURRENCY = 4;
const WORKERS = 4;
/** Whispers for each worker. */
const [WARM_UP, BACKLOG] = [16 * CONCURRENCY, 24 * CONCURRENCY];

export async function workers(lab: Lab): Promise<Figure[]> {
  const site = await openSite(lab, { limited: false, modelMs: 0 });
  const { sql, databaseUrl: url, redisUrl } = site;
  const close = (opened: { close(): unknown }): unknown => opened.close();
  const port = await own(lab.teardown, openServer({ kind: 'postgres', url }), close);
  const queues = await own(lab.teardown, openRedisQueues(redisUrl, createLogger('warn')), close);
  const needed = (1 + WORKERS) * (WARM_UP + BACKLOG);
  // A game whispers to one player or two.
  const games = gather(site.api, await seedGames(sql, atTheVote(), Math.ceil(needed * 0.75)));
  const planned = await planWhispers({ port, sql }, games);
  checkSame('enough whispers were planned', planned.length >= needed, true);
  await settleDatabase(sql);
  await site.start('gateway');

  async function workOff(count: number, delayMs: number): Promise<number> {
    site.model.always({ kind: 'default', delayMs });
    const backlog = planned.splice(0, count);
    const ids = backlog.map(({ id }) => id);
    const undone = `select from tasks where id = any ($1) and status <> 'done' limit 1`;
    const isDone = async (): Promise<boolean> => (await sql(undone, [ids])).length === 0;
    const ms = await timeMs(async () => {
      queues.enqueue(backlog);
      // Asking the database all along would take CPU from the workers.
      const asked = site.model.requests.length + count;
      await until('the model calls', () => site.model.requests.length >= asked, PATIENCE_MS);
      await until('the whispers', isDone, PATIENCE_MS);
    });
    return (1000 * count) / ms;
  }

  let running = 0;
  async function rateWith(count: number): Promise<number> {
    lab.say(`${count * BACKLOG} whispers on ${count}`);
    const env = { WORKER_CONCURRENCY: String(CONCURRENCY) };
    await Promise.all(Array.from({ length: count - running }, () => site.start('worker', { env })));
    running = count;
    await workOff(count * WARM_UP, 100);
    return workOff(count * BACKLOG, MODEL_MS);
  }

  const baseline = await rateWith(1);
  const value = await rateWith(WORKERS);
  await checkWhispers(site, games, needed);
  await site.checkUntroubled();
  return [{ name: 'workers', value, baseline, unit: 'whispers/s', atLeast: 3.7 }];
}

async function checkWhispers(site: Site, games: SeatedGame[], count: number): Promise<void> {
  const delivered = `select user_id::float8 as id, source from whispers where delivered`;
  const rows = await until('the whispers to arrive', async () => {
    const found = await site.sql<{ id: number; source: string }>(delivered);
    return found.length >= count && found;
  });
  checkSame('each whisper took one model call', site.model.requests.length, count);
  const arrived = games
    .flatMap(({ people }) => people)
    .flatMap(({ id, dm }) => dm.botMessages.map(() => [id, 'model'] as const));
  const worded = rows.map(({ id, source }) => [id, source] as const);
  checkInOrder("each whisper arrived once, in the model's words", worded, arrived);
}
